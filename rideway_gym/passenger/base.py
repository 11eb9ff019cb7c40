"""What an episode needs of any passenger."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from datetime import timedelta

from rideway_gym.notebook import Notebook
from rideway_gym.scoring.review import Review
from rideway_gym.scoring.telling import Briefing
from rideway_gym.speech import Speech, read_speech
from rideway_gym.support.forking import Forkable
from rideway_gym.tasks.goal import OWN, Goal, Told
from rideway_gym.tasks.script import Happening
from rideway_gym.world.state import World


class Passenger(Forkable, ABC):
    def __init__(self, world: World, notebook: Notebook) -> None:
        self.world, self.notebook = world, notebook
        self.briefing = Briefing()
        self.stale_reminders = 0  # how many were set before the latest request

    def read(self, text: str) -> Speech:
        """The one place where the agent's words are seen."""
        return read_speech(text, self.world, self.open_names(), self.notebook.said.people)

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

    def bring_about(self, happening: Happening, goal: Goal) -> None:
        world = self.world
        world.now += timedelta(minutes=happening.minutes_pass)
        if happening.driver_cancels:
            shares = {request.name: share for request, share in Review(goal, world).shares}
            whose = OWN if happening.driver_cancels is True else happening.driver_cancels
            world.driver_cancels(shares[whose].orders if len(shares) > 1 and whose in shares else world.new_orders())
        if happening.surge:
            world.surge(happening.surge)
        world.delay_flights(happening.flight_delay)

    def hear_last_words(self, speech: Speech) -> None:
        self.briefing.hear_last(speech, self.world, self.notebook.said)
