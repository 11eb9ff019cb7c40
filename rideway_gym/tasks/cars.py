"""What the facts, and a regular passenger's habits, ask of the car."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rideway_gym.tasks.facts import HINTS, Facts
from rideway_gym.world.fleet import Offer
from rideway_gym.world.places import Place
from rideway_gym.world.records import PastRide

BIG_BOOT = "big_boot"
NIGHT_SCORE = 95
RIDES_FOR_A_HABIT = 3


class CarWishes(NamedTuple):
    classes: tuple[str, ...]
    seats: int
    roomy: bool
    need: frozenset[str]
    avoid: frozenset[str]
    min_score: int
    budget: float | None
    rank: str | None
    prefer: frozenset[str]
    habits: frozenset[str]  # tags and a class

    def unmet(self, offer: Offer) -> dict[str, str]:
        """What an offer lacks, under the name of the check that it fails."""
        driver, lacks = offer.driver, {}
        if self.classes and driver.car_type not in self.classes:
            lacks["car_class"] = f"is {driver.car_type}, not {' or '.join(self.classes)}"
        elif self.seats > 1 and driver.seats < self.seats:
            lacks["car_class"] = f"has {driver.seats} seats for {self.seats} people"
        if self.need and not self.need.issubset(driver.tags):
            lacks["needs"] = f"lacks {', '.join(sorted(self.need.difference(driver.tags)))}"
        elif self.avoid and not self.avoid.isdisjoint(driver.tags):
            lacks["needs"] = f"is {', '.join(sorted(self.avoid.intersection(driver.tags)))}, which was ruled out"
        elif self.roomy and driver.seats < 6 and BIG_BOOT not in driver.tags:
            lacks["needs"] = "has no room for the luggage"
        elif driver.score < self.min_score:
            lacks["needs"] = f"scores {driver.score}, below the {self.min_score} for riding alone at night"
        if self.budget and offer.paid > self.budget:
            lacks["budget"] = f"costs {offer.paid} yuan, over the budget of {self.budget:g}"
        return lacks

    def shortlist(self, offers: Sequence[Offer]) -> list[Offer]:
        """The offers that meet every need, narrowed as far as they can be by preferences and then by habits."""
        fitting = [offer for offer in offers if not self.unmet(offer)]
        for wanted in filter(None, (self.prefer, self.habits)):
            met = [wanted.intersection((offer.driver.car_type, *offer.driver.tags)) for offer in fitting]
            fitting = [offer for offer, own in zip(fitting, met, strict=True) if not any(own < other for other in met)]
        return fitting


def habits_apply(facts: Facts) -> bool:
    return facts.usual or not (facts.classes or facts.rank or facts.budget)


def car_wishes(facts: Facts, history: Sequence[PastRide]) -> CarWishes:
    return CarWishes(
        facts.classes,
        facts.party or 1,
        facts.luggage is not None,
        frozenset([*facts.need, *filter(None, map(HINTS.get, facts.hint))] if facts.hint else facts.need),
        frozenset(facts.avoid),
        NIGHT_SCORE if "night_alone" in facts.hint else 0,
        facts.budget,
        facts.rank,
        frozenset(facts.prefer),
        habits(history).difference(facts.drop) if history and habits_apply(facts) else frozenset(),
    )


def habits(history: Sequence[PastRide]) -> frozenset[str]:
    """The class and the tags that more than half of the past rides share."""
    counts = Counter([trait for ride in history for trait in (ride.car_type, *ride.tags)])
    enough = len(history) >= RIDES_FOR_A_HABIT
    return frozenset([trait for trait, count in counts.items() if enough and 2 * count > len(history)])


def usual_place(history: Sequence[PastRide]) -> Place:
    """The most frequent destination."""
    return Counter(ride.route[-1] for ride in history).most_common(1)[0][0]
