"""The paper's passenger: a model that plays freely from a prose brief."""

import re
from collections.abc import Collection

from rideway_gym.chinese import with_weekday
from rideway_gym.models.model import Model
from rideway_gym.notebook import Notebook
from rideway_gym.passenger.base import MAX_TALK, Passenger
from rideway_gym.passenger.brief import PROMPTS, brief_of, persona_of
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.task import Task
from rideway_gym.tools import to_json
from rideway_gym.world.state import World

GOODBYE = "[再见]"
MAX_REPLIES = 60
DIALOGUE_CHARACTERS = 20_000  # of the agent's words, so that no agent can overflow the passenger's context

_GOODBYE = re.compile(r"[\[【]再见[\]】]")
_SPOKEN_GOODBYE = re.compile(r"(?:再见|拜拜)\W{0,4}$")
_MARKUP = re.compile(r"###[A-Z-]+###|^乘客[:：]")


class RoleplayPassenger(Passenger):
    def __init__(self, task: Task | PublishedTask, world: World, notebook: Notebook, model: Model) -> None:
        super().__init__(world, notebook)
        self._task, self._model = task, model
        self._dialogue: list[tuple[str, str]] = []
        self._steps = 0
        self._events = list(task.events) if isinstance(task, PublishedTask) else []
        # A model cannot be trusted to make things happen, so the world cues the lines of ours that bring news.
        self._news = (
            [line for line in task.script if line.happens and line.when != "next"] if isinstance(task, Task) else []
        )
        self._news_at = 0

    @property
    def is_out_of_patience(self) -> bool:
        return len(self._dialogue) > 2 * MAX_REPLIES

    def unplayed_request(self) -> str | None:
        has_left = self._notebook.act == "goodbye" and not self._news
        return None if has_left else "the rest of their script, and goodbye"

    def open(self) -> str:
        opener = self._task.opener if isinstance(self._task, PublishedTask) else self._task.script[0].say
        return self._said(opener or self._improvise())

    def reply(self, text: str) -> str:
        self._steps += 2
        self.briefing.hear(text[:MAX_TALK], self._world, self._notebook.said.legs)
        self._dialogue.append(("助手", text[:MAX_TALK]))
        self.stale_reminders = len(self._world.reminders)  # any reply may be a change of plan
        return self._said(self._due_events(()) or self._improvise())

    def interject(self, tools_used: Collection[str]) -> str | None:
        self._steps += 2
        words, world = self._due_events(tools_used), self._world
        if self._news and world.revision > self._news_at and any(order.is_live for order in world.new_orders()):
            line = self._news.pop(0)
            if line.happens:
                line.happens.apply(world)
            words, self._news_at = words + line.say, world.revision
        return self._said(words) if words else None

    def _due_events(self, tools_used: Collection[str]) -> str:
        due = [e for e in self._events if (e.after_tool in tools_used if e.after_tool else e.after_step < self._steps)]
        self._events = [event for event in self._events if event not in due]
        if due:
            self._notebook.act = "request"
        return "\n".join(event.words for event in due)

    def _said(self, words: str) -> str:
        self._dialogue.append(("乘客", words))
        self._notebook.words = words
        return words

    def _improvise(self) -> str:
        world, task = self._world, self._task
        now = with_weekday(world.now)
        slots = {"now": now, "city": world.setting.city.name, "persona": persona_of(task), "brief": brief_of(task)}
        share = DIALOGUE_CHARACTERS // max(1, len(self._dialogue) // 2)
        dialogue = [{who: words if who == "乘客" else words[-share:]} for who, words in self._dialogue]
        view = to_json(
            {"dialogue": dialogue, "orders": list(world.orders.values())[-8:], "reminders": world.reminders[-8:]}
        )
        words, is_leaving = self._model.ask(PROMPTS.say("roleplay", goodbye=GOODBYE, **slots), view, _spoken)
        self._notebook.act = "goodbye" if is_leaving else "request"
        return words


def _spoken(text: str) -> tuple[str, bool]:
    is_leaving = bool(_GOODBYE.search(text) or _SPOKEN_GOODBYE.search(text))
    words = _MARKUP.sub("", _GOODBYE.sub("", text)).strip() or "再见。" * is_leaving
    if not 0 < len(words) <= MAX_TALK:
        raise ValueError("the passenger's words are empty or overlong")
    return words, is_leaving
