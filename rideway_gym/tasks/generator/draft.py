"""A task in the making, which the generator's parts fill in by turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar

from rideway_gym.documents import read_data
from rideway_gym.world.city import City
from rideway_gym.world.places import Place, Route, straight_km

Item = TypeVar("Item")
Document = dict[str, Any]

TEST_SHARE = 4  # every fourth wording of each phrase is kept for the test split
RIDE_KM = (2.0, 22.0)  # in a straight line


class Unfit(Exception):  # noqa: N818 (it is control flow, not an error)
    """The city has no places that suit this draft, so another is started."""


class Clause(NamedTuple):
    """Some words, and the facts that they carry."""

    words: str
    tells: Document
    sums: tuple[str, ...] = ()


class Spot(NamedTuple):
    """A place, how the passenger names it, and how the facts do."""

    place: Place
    words: str
    fact: str | Document


@cache
def wordings(is_test: bool) -> dict[str, list[Any]]:
    folder = Path(__file__).parent
    phrases = read_data(folder / "phrases.yaml") | read_data(folder / "small_talk.yaml")
    return {
        name: [wording for number, wording in enumerate(every, 1) if (number % TEST_SHARE == 0) == is_test]
        for name, every in phrases.items()
    }


@dataclass
class Car:
    """What the fleet must be able to offer at one time or another, and what it must not."""

    classes: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    shunned: list[str] = field(default_factory=list)  # tags that the passenger avoids
    absent: list[str] = field(default_factory=list)  # tags and classes that no driver has
    six_seats: bool = False
    min_score: int = 0
    class_is_free: bool = True  # nothing has been said that a change of class would clash with


@dataclass
class Draft:
    random: Random
    city: City
    mechanics: frozenset[str]
    is_test: bool

    setting: Document = field(default_factory=dict)
    saved: dict[str, Place] = field(default_factory=dict)
    used: list[Place] = field(default_factory=list)
    now: datetime = datetime.min
    departure: datetime = datetime.min

    route: list[Spot] = field(default_factory=list)
    legs: list[Route] = field(default_factory=list)
    hours: tuple[int, int] = (8, 20)  # when it makes sense to set off
    trip: Document = field(default_factory=dict)  # the facts of the route and the time
    phrase: str = ""  # for the trip, with its slots
    slots: dict[str, str] = field(default_factory=dict)
    sums: list[str] = field(default_factory=list)  # how those facts are worked out
    remarks: list[str] = field(default_factory=list)  # said right after the trip
    if_asked: dict[str, Clause] = field(default_factory=dict)

    car: Car = field(default_factory=Car)
    wishes: list[Clause] = field(default_factory=list)
    twists: list[Document] = field(default_factory=list)  # whole lines

    def has(self, *mechanics: str) -> bool:
        return not self.mechanics.isdisjoint(mechanics)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, items: Sequence[Item]) -> Item:
        if not items:
            raise Unfit
        return items[int(self.random.random() * len(items))]

    def between(self, low: int, high: int) -> int:
        return self.pick(range(low, high + 1))

    def wording(self, phrase: str) -> Any:
        return self.pick(wordings(self.is_test)[phrase])

    def say(self, phrase: str, **slots: object) -> str:
        words: str = self.wording(phrase).format_map(slots)
        return words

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

    def named(self, place: Place) -> Spot:
        name = self.pick([place.name.replace("(", "").replace(")", ""), *place.aliases])
        return Spot(place, name, name)

    def save(self, key: str, place: Place) -> Spot:
        self.saved[key] = place
        return Spot(place, {"home": "家", "work": "公司", "here": "这儿"}[key], key)
