"""A goal: the passenger's requests. Each is the facts of one car's trip, under the name of whom it is for."""

from collections.abc import Mapping
from datetime import datetime

from rideway_gym.tasks.facts import NO_FACTS, Facts

OWN = ""  # the name of the passenger's own request
MAX_REQUESTS = 4

Told = Mapping[str, Facts]  # by one line, for each request that it speaks of


class Goal:
    """All that has been asked for so far. It is never changed: ``then`` makes a new one."""

    def __init__(self, requests: Told, latest: str = OWN) -> None:
        self.requests = requests
        self.latest, self.at_hand = latest, requests[latest]  # the request that was last spoken of
        self.wanted = {name: facts for name, facts in requests.items() if not facts.called_off}
        self.people = tuple(filter(None, requests))  # the others, for whom cars are wanted
        self.is_called_off = not self.wanted
        self.is_blank = not self.at_hand.given
        self.is_on_hold, self.legs = True, 0  # it is on hold if nothing may be booked yet
        for facts in (self.wanted or requests).values():
            self.is_on_hold &= facts.hold
            self.legs += facts.legs

    def then(self, told: Told, now: datetime) -> "Goal":
        requests, latest = {} if self.is_blank and told else dict(self.requests), self.latest
        for latest, facts in told.items():
            requests[latest] = requests.get(latest, NO_FACTS).then(facts, now)
        return Goal(requests, latest)

    def of(self, name: str) -> Facts:
        return self.requests.get(name, NO_FACTS)

    @property
    def names_a_trip(self) -> bool:
        return any(facts.end or facts.amend for facts in self.requests.values())


NO_GOAL = Goal({OWN: NO_FACTS})
