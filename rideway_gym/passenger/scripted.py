"""The passenger who plays a script. Cues come from the world, never from the agent's claims."""

from collections.abc import Collection

from rideway_gym.notebook import Notebook
from rideway_gym.passenger.replies import reply_to
from rideway_gym.passenger.state import ScriptState
from rideway_gym.speech import Speech
from rideway_gym.tasks.task import Task
from rideway_gym.world.state import World


class ScriptedPassenger(ScriptState):
    def __init__(self, task: Task, world: World, notebook: Notebook) -> None:
        super().__init__(task, world, notebook)
        self._idle_turns = 0  # in a row, that moved nothing on
        self._progress: tuple[int, ...] = ()

    def has_run_out_of(self, patience: int) -> bool:
        return self._idle_turns >= patience

    def open(self) -> str:
        return self._said(self.play_line())

    def interject(self, tools_used: Collection[str]) -> str | None:
        """A line that breaks in as soon as a ride is booked, before the agent can speak."""
        line = self.next_line
        if line and line.when == "booked" and self.bookings_have_changed and self.has_rides:
            return self._said(self.play_line())
        return None

    def reply(self, speech: Speech) -> str:
        self.variant += 1
        self.notebook.act, self.notebook.has_news = "request", False
        return self._said(reply_to(speech, self, was_idle=self._idle_turns > 0))

    def _said(self, words: str) -> str:
        cars, times = self.untold() if self.world.revision else ([], [])
        progress = self.position, len(self.withheld), self.world.revision, len(cars) + len(times)
        is_idle = progress == self._progress and self.notebook.act != "goodbye"
        self._idle_turns, self._progress = self._idle_turns + 1 if is_idle else 0, progress
        self.notebook.words = words
        return words
