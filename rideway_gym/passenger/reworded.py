"""The passenger for whom a model hears and words, while the script still decides."""

import re
from typing import Literal

import orjson
from pydantic import BaseModel

from rideway_gym.chinese import NUMBER, clocks_in, read_number
from rideway_gym.errors import UnreadableReplyError
from rideway_gym.models.model import Model, json_in
from rideway_gym.notebook import Notebook
from rideway_gym.passenger.brief import PROMPTS, persona_of
from rideway_gym.passenger.listener import TOPICS, Hearing, Offer, listen
from rideway_gym.passenger.player import ScriptedPassenger
from rideway_gym.tasks.carrying import CARRIERS
from rideway_gym.tasks.script import Topic
from rideway_gym.tasks.task import Task
from rideway_gym.world.fleet import TARIFFS
from rideway_gym.world.state import World

# Carriers that everyday speech is full of, so that their presence says nothing. ``_SIGNS`` has sharper ones.
_TOO_COMMON = ("here", "any", "now", "hold", "release", "fast", "called_off", "needs_quiet", "night_alone")
_SIGNS = (
    "先别|先不|别急|不急|等我|暂时|不忙|别[订叫约]|不要[订叫约下]",
    "再见|拜拜",
    "取消|不去|算了",
    "现在就?走|马上|这就",
    "最快|越快",
    "吵|电话会|补个?觉|睡",
    "一个人|独自",
    "(?<!不)(?:可以|没问题|行[，。]|好的|同意)",
    "不用|不需要|不行|不可以",
    "最好|尽量|优先",
    "车牌",
    "几点",
    *["早上|上午|凌晨", "下午|傍晚|晚上"],
    *[f"(?:周|星期|礼拜){day}" for day in ("一", "二", "三", "四", "五", "六", "[日天]")],
)
_CODES = re.compile(r"[A-Za-z0-9]{2}\d{3,4}|[Tt]\d|[东南西北](?=进站口|门|广场|院|校区)")
_NEGATION = re.compile("[不别没]")


class _Heard(BaseModel):
    asks: list[Topic | Literal["choose", "confirm", "anything_else"]]
    about: list[Topic] = []
    offer: Offer | None = None
    refusal: bool = False


class RewordedPassenger(ScriptedPassenger):
    """The model sees only what is due to be said. Its wording is used only if it has the gist of the script's."""

    def __init__(self, task: Task, world: World, notebook: Notebook, model: Model) -> None:
        super().__init__(task, world, notebook)
        self._task, self._model = task, model
        self._agent_said = ""
        self._is_refusal: bool | None = None

    def reply(self, text: str) -> str:
        self._agent_said = text
        return self._reworded(super().reply(text))

    def _listen(self, text: str) -> Hearing:
        by_rule = listen(text)
        try:
            message = orjson.dumps({"message": text}).decode()
            heard = self._model.ask(PROMPTS.say("hear"), message, lambda reply: _Heard.model_validate(json_in(reply)))
        except UnreadableReplyError:  # an agent must not be able to void its episode by confusing the model
            self._is_refusal = None
            return by_rule
        self._is_refusal = heard.refusal
        topics = [topic for topic in TOPICS if topic in (*heard.asks, *heard.about)]
        offer = (heard.offer or "check") if "confirm" in heard.asks else None
        is_about_a_place = "choose" in heard.asks and not {"origin", "destination"}.isdisjoint(heard.about)
        return Hearing(set(heard.asks), topics, is_about_a_place, offer, (by_rule.questions or text) * bool(heard.asks))

    def _hears_refusal(self, text: str) -> bool:
        return super()._hears_refusal(text) if self._is_refusal is None else self._is_refusal

    def _reworded(self, draft: str) -> str:
        speeches = [speech for _, speech in self._task.speeches()]
        fragile = [text for s in speeches for text in (*s.recalls, *[s.say] * bool(s.sums or s.recalls))]
        if any(text in draft for text in fragile):
            return draft  # what is left to be worked out would not survive a paraphrase for certain
        view = orjson.dumps({"assistant": self._agent_said[-1000:], "draft": draft}).decode()
        try:
            words = self._model.ask(PROMPTS.say("reword", persona=persona_of(self._task)), view, str, tries=1)
        except UnreadableReplyError:
            return draft
        is_faithful = len(draft) // 3 <= len(words) <= 2 * len(draft) + 40 and self._gist(words) == self._gist(draft)
        self._notebook.words = words if is_faithful else draft
        return self._notebook.words

    def _gist(self, text: str) -> list[object]:
        """All in a text that could bear on the ride: places in order, times, numbers, and wishes with their sign."""
        city, told = self._world.setting.city, [speech.tells for _, speech in self._task.speeches()]
        names = {name for p in city.places for name in (p.name, p.group, p.branch.rstrip("店"), *p.aliases) if name}
        places = sorted((text.find(name), name) for name in names if name in text)
        wishes = [pattern for key, pattern in CARRIERS.items() if key not in _TOO_COMMON] + list(TARIFFS)
        own = [(*f.need, *f.avoid, *f.prefer, *[word for note in f.note for word in note.keywords]) for f in told]
        wishes += [re.escape(word) for words in own for word in words]
        signed = [
            [_NEGATION.search(re.split("[，。？！]", text[: match.start()])[-1][-6:]) is None for match in found[:1]]
            for found in (list(re.finditer(pattern, text)) for pattern in wishes)
        ]
        numbers = sorted(number for number in map(read_number, re.findall(NUMBER, text)) if number > 1)
        signs = [re.search(pattern, text) is not None for pattern in _SIGNS]
        return [[name for _, name in places], clocks_in(text), numbers, _CODES.findall(text.upper()), signed, signs]
