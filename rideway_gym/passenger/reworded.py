"""The passenger for whom a model hears and words, while the script still decides."""

import re

import orjson

from rideway_gym.errors import UnreadableReplyError
from rideway_gym.models.model import Model
from rideway_gym.notebook import Notebook
from rideway_gym.passenger.brief import persona_of
from rideway_gym.passenger.scripted import ScriptedPassenger
from rideway_gym.speech import Speech
from rideway_gym.speech.model_reader import read_with_model
from rideway_gym.tasks.task import Task
from rideway_gym.world.fleet import TARIFFS
from rideway_gym.world.state import World

# Carriers that everyday speech is full of, so that their presence says nothing. The locale's signs are sharper.
_TOO_COMMON = ("here", "any", "now", "hold", "release", "fast", "called_off", "needs_quiet", "night_alone")


class RewordedPassenger(ScriptedPassenger):
    """The model sees only what is due to be said. Its wording is used only if it has the gist of the script's."""

    def __init__(self, task: Task, world: World, notebook: Notebook, model: Model) -> None:
        super().__init__(task, world, notebook)
        self._model = model
        self._agent_said = ""

    def read(self, text: str) -> Speech:
        self._agent_said = text
        return read_with_model(self._model, text, self.world, self.notebook.said.people)

    def reply(self, speech: Speech) -> str:
        self.notebook.words = self._reworded(super().reply(speech))
        return self.notebook.words

    def _reworded(self, draft: str) -> str:
        utterances, locale = [each for _, each in self.task.utterances()], self.world.locale
        fragile = [text for each in utterances if each.sums or each.recalls for text in (*each.recalls, each.say)]
        if any(text in draft for text in fragile):
            return draft  # what is left to be worked out would not survive a paraphrase for certain
        prompt = locale.passenger_prompts.say("reword", persona=persona_of(self.task, locale))
        view = orjson.dumps({"assistant": self._agent_said[-1000:], "draft": draft}).decode()
        try:
            words = self._model.ask(prompt, view, str, locale, tries=1)
        except UnreadableReplyError:
            return draft
        is_faithful = len(draft) // 3 <= len(words) <= 2 * len(draft) + 40 and self._gist(words) == self._gist(draft)
        return words if is_faithful else draft

    def _gist(self, text: str) -> list[object]:
        """All in a text that could bear on the ride: places in order, times, numbers, and wishes with their sign."""
        locale, patterns = self.world.locale, self.world.locale.patterns
        names = {
            name
            for place in self.world.setting.city.places
            for name in (place.name, place.group, patterns["shop_ending"].sub("", place.branch), *place.aliases)
        }
        places = [name for _, name in sorted((text.find(name), name) for name in names if name and name in text)]
        numbers = sorted(number for number in locale.numbers_in(text) if number > 1)
        signs = [patterns[name].search(text) is not None for name in patterns.sources if name.startswith("sign_of_")]
        wishes = [self._stance_on(wish, text) for wish in self._wish_patterns()]
        return [places, locale.clocks_in(text), numbers, patterns["code"].findall(text.upper()), wishes, signs]

    def _wish_patterns(self) -> list[str]:
        locale, words = self.world.locale, [*TARIFFS, *self.task.goal.requests]
        for facts in (facts for _, each in self.task.utterances() for facts in each.told.values()):
            words += [
                *facts.need,
                *facts.avoid,
                *facts.prefer,
                *[word for note in facts.note for word in note.keywords],
            ]
        carriers = [pattern for key, pattern in locale.carriers.sources.items() if key not in _TOO_COMMON]
        return carriers + [re.escape(name) for name in locale.names_of(words) if name]

    def _stance_on(self, wish: str, text: str) -> bool | None:
        """Whether its first mention is for it or against it. None if there is no mention."""
        if not (match := re.search(wish, text)):
            return None
        patterns = self.world.locale.patterns
        return patterns["negation"].search(patterns["end_of_clause"].split(text[: match.start()])[-1][-6:]) is None
