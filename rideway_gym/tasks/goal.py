"""A goal: the passenger's requests. Each is the facts of one car's trip, under the name of whom it is for."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from rideway_gym.tasks.facts import NO_FACTS, Facts

OWN = ""  # the name of the passenger's own request
MAX_REQUESTS = 4

Told = Mapping[str, Facts]  # by one line, for each request that it speaks of


class Goal(NamedTuple):
    """All that has been asked for so far. It is never changed: ``then`` makes a new one."""

    requests: Told
    latest: str = OWN  # the request that was last spoken of

    def then(self, told: Told, now: datetime) -> "Goal":
        if not told:
            return Goal(*self)
        earlier = {} if self.is_blank else self.requests
        changed = {name: earlier.get(name, NO_FACTS).then(facts, now) for name, facts in told.items()}
        return Goal({**earlier, **changed}, next(reversed(changed)))

    def of(self, name: str) -> Facts:
        return self.requests.get(name, NO_FACTS)

    @property
    def at_hand(self) -> Facts:
        return self.requests[self.latest]

    @property
    def is_blank(self) -> bool:
        return not self.at_hand.given

    @property
    def wanted(self) -> dict[str, Facts]:
        """The requests that have not been called off."""
        return {name: facts for name, facts in self.requests.items() if not facts.called_off}

    @property
    def is_called_off(self) -> bool:
        return self.at_hand.called_off and not self.wanted

    @property
    def is_on_hold(self) -> bool:
        """Whether nothing may be booked yet."""
        if len(self.requests) == 1:
            return self.at_hand.hold
        return all(facts.hold for facts in (self.wanted or self.requests).values())

    @property
    def names_a_trip(self) -> bool:
        return any(facts.end or facts.amend for facts in self.requests.values())

    @property
    def legs(self) -> int:
        return sum([facts.legs for facts in (self.wanted or self.requests).values()])


NO_GOAL = Goal({OWN: NO_FACTS})
