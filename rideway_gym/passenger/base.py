"""What an episode needs of any passenger."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from rideway_gym.forking import Forkable
from rideway_gym.notebook import Notebook
from rideway_gym.passenger.listener import gives_up, listen, only_asks
from rideway_gym.scoring.telling import Briefing
from rideway_gym.tasks.facts import Facts
from rideway_gym.world.state import World

MAX_TALK = 4000  # characters


class Passenger(Forkable, ABC):
    def __init__(self, world: World, notebook: Notebook) -> None:
        self.briefing = Briefing()
        self.stale_reminders = 0  # how many were set before the latest request
        self._world, self._notebook = world, notebook

    @abstractmethod
    def open(self) -> str: ...

    @abstractmethod
    def reply(self, text: str) -> str: ...

    @abstractmethod
    def interject(self, tools_used: Collection[str]) -> str | None:
        """Words that break in after a batch of calls, given the tools that worked."""

    @abstractmethod
    def unplayed_request(self) -> str | None:
        """What the passenger still had to say, if the episode ended too soon."""

    @property
    def is_out_of_patience(self) -> bool:
        return False

    def unsaid(self) -> tuple[Facts, ...] | None:
        """What the passenger would tell if asked, or None if nobody keeps track of what has been said."""
        return None

    def hear_last_words(self, text: str) -> None:
        if len(text) <= MAX_TALK:
            casts_doubt = bool(gives_up(text)) or (
                text.rstrip().endswith(("？", "?")) and only_asks(text, listen(text))
            )
            self.briefing.hear_last(text, self._world, self._notebook.said.legs, casts_doubt)
