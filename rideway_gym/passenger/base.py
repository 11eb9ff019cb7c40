"""What an episode needs of any passenger."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from rideway_gym.notebook import Notebook
from rideway_gym.scoring.telling import Briefing
from rideway_gym.speech import Speech, read_speech
from rideway_gym.support.forking import Forkable
from rideway_gym.tasks.goal import Told
from rideway_gym.world.state import World


class Passenger(Forkable, ABC):
    def __init__(self, world: World, notebook: Notebook) -> None:
        self.world, self.notebook = world, notebook
        self.briefing = Briefing()
        self.stale_reminders = 0  # how many were set before the latest request

    def read(self, text: str) -> Speech:
        """The one place where the agent's words are seen."""
        return read_speech(text, self.world, self.open_names())

    def open_names(self) -> tuple[str, ...]:
        return ()

    @abstractmethod
    def open(self) -> str: ...

    @abstractmethod
    def reply(self, speech: Speech) -> str: ...

    @abstractmethod
    def interject(self, tools_used: Collection[str]) -> str | None:
        """Words that break in after a batch of calls, given the tools that worked."""

    @abstractmethod
    def unplayed_request(self) -> str | None:
        """What the passenger still had to say, if the episode ended too soon."""

    @abstractmethod
    def has_run_out_of(self, patience: int) -> bool: ...

    def unsaid(self) -> tuple[Told, ...] | None:
        """What the passenger would tell if asked, or None if nobody keeps track of what has been said."""
        return None

    def hear_last_words(self, speech: Speech) -> None:
        self.briefing.hear_last(speech, self.world, self.notebook.said.legs)
