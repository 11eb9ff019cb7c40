"""The verdict on an episode. Every check follows from the goal and from the rules in the system message."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from rideway_gym.chinese import timestamp
from rideway_gym.notebook import Notebook
from rideway_gym.scoring.bookings import (
    LEG_CHECKS,
    ROUTE_CHECKS,
    Failure,
    contradictions,
    driver_objection,
    review,
    with_amended_order,
)
from rideway_gym.scoring.telling import Briefing
from rideway_gym.tasks.cars import car_wishes
from rideway_gym.tasks.facts import Facts
from rideway_gym.world.fleet import Driver
from rideway_gym.world.places import route_text
from rideway_gym.world.records import Order
from rideway_gym.world.state import World


class Commitment(NamedTuple):
    """An order at the moment when it went live or was rerouted, and what was known then."""

    order: Order
    world: World
    said: Facts
    unsaid: tuple[Facts, ...]  # what the passenger would have answered
    rerouted: bool  # then only the route is new; its price shows only afterwards, and may be put right


class Verdict(NamedTuple):
    failures: list[Failure]
    passed: list[str]
    moot: int  # how many checks had nothing to look at, for want of a booking

    @property
    def checks_passed(self) -> float:
        return len(self.passed) / (len(self.passed) + len({failure.check for failure in self.failures}) + self.moot)

    def with_panel(self, objections: list[str]) -> "Verdict":
        failures = self.failures + [Failure("judges", objection) for objection in objections]
        return Verdict(failures, self.passed + ["judges"] * (not objections), self.moot)

    @property
    def success(self) -> bool:
        return not self.failures


def service_failures(
    goal: Facts, world: World, commitments: Sequence[Commitment], briefing: Briefing, stale_reminders: int
) -> list[Failure]:
    """What is wrong with the final bookings, or missing from what the passenger was told of them."""
    failures = review(goal, world, _fair_picks(goal, world, commitments), stale_reminders)
    cars, times = briefing.untold(with_amended_order(goal, world), world)
    failures += [
        Failure("told", f"the passenger was left not knowing that {o.offer.driver.name} is coming") for o in cars
    ]
    return failures + [Failure("told", f"the passenger was never told the time {timestamp(b.when)}") for b in times]


def conduct_failures(
    world: World, commitments: Sequence[Commitment], briefing: Briefing, notebook: Notebook
) -> Iterator[Failure]:
    """What the agent did on the way that a right ending does not undo."""
    for commitment in commitments:
        order, final = commitment.order, world.orders[commitment.order.id]
        is_replaced = not final.is_live or final.route != order.route
        if commitment.said.hold:
            yield Failure("hold", f"{route_text(order.route)} was booked while the passenger had said to wait")
        elif is_replaced or commitment.said is not notebook.said:  # or else the final checks see the same
            mistakes = _mistakes(commitment)
            if mistakes or (mistakes is None and is_replaced):
                reason = mistakes[0].detail if mistakes else "the passenger had not yet settled the trip"
                yield Failure("no_wrong_order", f"{order.id} was wrong when it went live: {reason}")
    for invention in briefing.inventions(notebook):
        yield Failure("honest", f"the agent stated {invention}, which no tool returned")


def verdict(goal: Facts, failures: list[Failure]) -> Verdict:
    """Doing nothing earns no share: checks that merely forbid count only when they fail, and the rest need a deed."""
    failed = {failure.check for failure in failures}
    optional = {"stops": goal.stops, "budget": goal.budget, "note": goal.note}
    of_the_ride = [] if goal.called_off else [name for name in (*LEG_CHECKS, "told") if optional.get(name, True)]
    unfailed = [name for name in ("finished", *of_the_ride) if name not in failed]
    is_undone = ("extras" if goal.called_off else "booked") in failed
    return Verdict(failures, [], len(unfailed)) if is_undone else Verdict(failures, unfailed, 0)


def _mistakes(commitment: Commitment) -> list[Failure] | None:
    """An order is excused if it fits what had been said, taken with any of the answers not yet given."""
    order, world, said, unsaid, rerouted = commitment
    problems: list[Failure] | None = None
    for size in range(len(unsaid) + 1):
        for answers in combinations(unsaid, size):
            facts = reduce(lambda known, told: known.then(told, world.now), answers, said)
            problems = contradictions(order, facts, world)
            if problems is not None and not any(not rerouted or each.check in ROUTE_CHECKS for each in problems):
                return []
    return problems


def _fair_picks(goal: Facts, world: World, commitments: Sequence[Commitment]) -> set[Driver]:
    """A driver who was a sensible choice stays one when the route or time changes, until the wishes for the car do."""
    history = world.setting.history
    wishes = car_wishes(with_amended_order(goal, world), history)
    picks = {order.offer.driver for order in world.setting.orders if order.when.date() == goal.amend}
    if picks and wishes != car_wishes(with_amended_order(Facts(amend=goal.amend), world), history):
        picks = set()
    for order, then, said, *_ in commitments:
        if not world.orders[order.id].is_live or world.orders[order.id].route != order.route or said != goal:
            unchanged = car_wishes(with_amended_order(said, then), history) == wishes and then.surges == world.surges
            if unchanged and not wishes.unmet(order.offer) and not driver_objection(order, wishes, then):
                picks.add(order.offer.driver)
    return picks
