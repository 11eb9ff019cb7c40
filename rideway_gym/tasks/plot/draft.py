"""A plot in the making, which the generator's steps and the task's mechanics fill in by turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import Any, NamedTuple, TypeVar

from rideway_gym.tasks.plot.words import Speaker, Text, Words, later
from rideway_gym.tasks.script import Cue
from rideway_gym.world.city import City
from rideway_gym.world.places import Place, Route, straight_km

Item = TypeVar("Item")
Document = dict[str, Any]  # a part of a task file, which may hold Words

RIDE_KM = (2.0, 22.0)  # in a straight line


class Unfit(Exception):  # noqa: N818 (it is control flow, not an error)
    """The city has no places that suit this draft, so another is started."""


class Clause(NamedTuple):
    """Some words, and the facts that they carry."""

    words: Text
    tells: Document
    sums: tuple[str, ...] = ()


class Spot(NamedTuple):
    """A place, how the passenger names it, and how the facts do."""

    place: Place
    words: Text
    fact: Text | Document

    @property
    def is_named(self) -> bool:
        """As opposed to saved, searched for or known from the past."""
        return isinstance(self.fact, Words)


@dataclass
class Car:
    """What the fleet must be able to offer at one time or another, and what it must not."""

    classes: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    shunned: list[str] = field(default_factory=list)  # tags that the passenger avoids
    absent: list[str] = field(default_factory=list)  # tags and classes that no driver has
    six_seats: bool = False
    min_score: int = 0


@dataclass
class Draft:
    random: Random
    city: City
    mechanics: frozenset[str]
    ruled_out: set[str]  # turns that the plot could take, but not with these mechanics

    # A mechanic may take over one of these jobs. None stands for the usual way.
    plan_route: Callable[["Draft"], None] | None = None
    plan_time: Callable[["Draft"], None] | None = None
    pick_end: Callable[["Draft", Place], Spot] | None = None
    pick_destination: Callable[["Draft", Sequence[str], Place, tuple[float, float]], Spot] | None = None
    find_shop: Callable[["Draft", Sequence[str], Place, Place | None], Spot] | None = None
    deal_lines: Callable[["Draft"], list[Document]] | None = None

    # What the mechanics have settled beforehand.
    is_later: bool = False
    starts_saved: bool = False
    saved_starts: Sequence[str] = ("home", "home", "work")
    end_kinds: Sequence[str] = ()
    leaves_sums: bool = False  # the passenger leaves the agent some arithmetic
    gives_up: bool = False  # a refusal ends the trip
    cue: Cue = "served"  # of the next twist

    setting: Document = field(default_factory=dict)
    saved: dict[str, Place] = field(default_factory=dict)
    used: list[Place] = field(default_factory=list)
    now: datetime = datetime.min
    departure: datetime = datetime.min

    route: list[Spot] = field(default_factory=list)
    stays: list[int] = field(default_factory=list)  # at each stop
    legs: list[Route] = field(default_factory=list)
    hours: tuple[int, int] = (8, 20)  # when it makes sense to set off
    trip: Document = field(default_factory=dict)  # the facts of the route and the time
    phrase: str = ""  # for the trip, with its slots
    slots: dict[str, Text] = field(default_factory=dict)
    sums: list[str] = field(default_factory=list)  # how those facts are worked out
    remarks: list[Text] = field(default_factory=list)  # said right after the trip
    if_asked: dict[str, Clause] = field(default_factory=dict)

    car: Car = field(default_factory=Car)
    wishes: list[Clause] = field(default_factory=list)
    fleet: list[Document] = field(default_factory=list)  # those who fit come first, two for each class
    budget: int = 0  # as first told
    chat: list[Document] = field(default_factory=list)  # whole lines
    twists: list[Document] = field(default_factory=list)  # whole lines

    def has(self, mechanic: str) -> bool:
        return mechanic in self.mechanics

    def allows(self, option: str) -> bool:
        return option not in self.ruled_out

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, items: Sequence[Item]) -> Item:
        if not items:
            raise Unfit
        return items[int(self.random.random() * len(items))]

    def pick_allowed(self, options: Sequence[str]) -> str:
        return self.pick([option for option in options if option not in self.ruled_out])

    def between(self, low: int, high: int) -> int:
        return self.pick(range(low, high + 1))

    def place(
        self,
        kinds: Sequence[str],
        near: Place | None = None,
        km: tuple[float, float] = RIDE_KM,
        where: Callable[[Place], object] = bool,
    ) -> Place:
        """A place that the task has not used yet, a sensible ride from ``near``."""
        kind = self.pick(kinds)
        options = [place for place in self.city.by_kind.get(kind, ()) if place not in self.used and where(place)]
        reach = km[1] * (3 if kind == "airport" else 1)
        while True:
            place = self.pick(options)
            if near is None or km[0] <= straight_km(near, place) <= reach:
                self.used.append(place)
                return place
            options.remove(place)

    def save(self, key: str, place: Place) -> Spot:
        self.saved[key] = place
        return Spot(place, later(Speaker.saved_place, key), key)

    def take_cue(self) -> Cue:
        """Only the first twist can break in on the booking."""
        cue, self.cue = self.cue, "served"
        return cue


def named(place: Place) -> Spot:
    """The facts have the name that the passenger says, so that the reference agent looks up what it heard."""
    words = later(Speaker.place, place)
    return Spot(place, words, words)
