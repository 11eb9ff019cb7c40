"""The paper's passenger: a model that plays freely from a prose brief."""

from collections.abc import Collection

from rideway_gym.models.model import Model
from rideway_gym.notebook import Notebook
from rideway_gym.passenger.base import Passenger
from rideway_gym.passenger.brief import brief_of, persona_of
from rideway_gym.speech import MAX_TALK, Speech
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.task import Task
from rideway_gym.tools import to_json
from rideway_gym.world.state import World

MAX_REPLIES = 60
DIALOGUE_CHARACTERS = 20_000  # of the agent's words, so that no agent can overflow the passenger's context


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

    def has_run_out_of(self, patience: int) -> bool:
        """Nothing tells which of a model's turns are idle, so only their number is limited."""
        return len(self._dialogue) > 2 * MAX_REPLIES

    def unplayed_request(self) -> str | None:
        has_left = self.notebook.act == "goodbye" and not self._news
        return None if has_left else "the rest of their script, and goodbye"

    def open(self) -> str:
        opener = self._task.opener if isinstance(self._task, PublishedTask) else self._task.script[0].say
        return self._said(opener or self._improvise())

    def read(self, text: str) -> Speech:
        self._dialogue.append(("assistant", text[:MAX_TALK]))
        return super().read(text[:MAX_TALK])

    def reply(self, speech: Speech) -> str:
        self._steps += 2
        self.briefing.hear(speech, self.world, self.notebook.said)
        self.stale_reminders = len(self.world.reminders)  # any reply may be a change of plan
        return self._said(self._due_events(()) or self._improvise())

    def interject(self, tools_used: Collection[str]) -> str | None:
        self._steps += 2
        words, world = self._due_events(tools_used), self.world
        if self._news and world.revision > self._news_at and any(order.is_live for order in world.new_orders()):
            line = self._news.pop(0)
            if line.happens and isinstance(self._task, Task):
                self.bring_about(line.happens, self._task.goal)
            words, self._news_at = words + line.say, world.revision
        return self._said(words) if words else None

    def _due_events(self, tools_used: Collection[str]) -> str:
        due = [e for e in self._events if (e.after_tool in tools_used if e.after_tool else e.after_step < self._steps)]
        self._events = [event for event in self._events if event not in due]
        if due:
            self.notebook.act = "request"
        return "\n".join(event.words for event in due)

    def _said(self, words: str) -> str:
        self._dialogue.append(("passenger", words))
        self.notebook.words = words
        return words

    def _improvise(self) -> str:
        world, task, locale = self.world, self._task, self.world.locale
        say, share = locale.passenger_prompts.say, DIALOGUE_CHARACTERS // max(1, len(self._dialogue) // 2)
        slots = {"persona": persona_of(task, locale), "brief": brief_of(task, locale), "goodbye": say("goodbye_mark")}
        prompt = say("roleplay", now=locale.say_moment(world.now), city=world.setting.city.name, **slots)
        dialogue = [{say(who): words if who == "passenger" else words[-share:]} for who, words in self._dialogue]
        view = {"dialogue": dialogue, "orders": list(world.orders.values())[-8:], "reminders": world.reminders[-8:]}
        words, is_leaving = self._model.ask(prompt, to_json(view, locale), self._spoken, locale)
        self.notebook.act = "goodbye" if is_leaving else "request"
        return words

    def _spoken(self, text: str) -> tuple[str, bool]:
        locale, patterns = self.world.locale, self.world.locale.patterns
        is_leaving = bool(patterns["goodbye_mark"].search(text) or patterns["spoken_goodbye"].search(text))
        words = patterns["stage_markup"].sub("", patterns["goodbye_mark"].sub("", text)).strip()
        if is_leaving and not words:
            words = locale.passenger_prompts.say("bare_goodbye")
        if not 0 < len(words) <= MAX_TALK:
            raise ValueError("the passenger's words are empty or overlong")
        return words, is_leaving
