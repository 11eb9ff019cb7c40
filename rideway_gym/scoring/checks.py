"""The verdict on an episode. Every check follows from the goal and from the rules in the system message."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from rideway_gym.chinese import timestamp
from rideway_gym.notebook import Notebook
from rideway_gym.scoring.bookings import (
    LEG_CHECKS,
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


class Verdict(NamedTuple):
    failures: list[Failure]
    checks_passed: float

    @property
    def success(self) -> bool:
        return not self.failures


def service_failures(
    goal: Facts, world: World, commitments: Sequence[Commitment], briefing: Briefing, stale_reminders: int
) -> list[Failure]:
    """What is wrong with the final bookings, or missing from what the passenger was told of them."""
    failures = review(goal, world, _fair_picks(goal, world, commitments), stale_reminders)
    cars, times = briefing.untold(with_amended_order(goal, world), world)
    failures += [Failure("told", f"the passenger was never told that {o.offer.driver.name} is coming") for o in cars]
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
    """Checks that merely forbid something count only when they fail, so that doing nothing earns no share."""
    failed = {failure.check for failure in failures}
    earned = {"finished"} if goal.called_off else {"finished", "told", *LEG_CHECKS}
    earned -= {
        name for name, applies in (("stops", goal.stops), ("budget", goal.budget), ("note", goal.note)) if not applies
    }
    passed = earned - failed - ({"told", *LEG_CHECKS} if "booked" in failed else set())
    return Verdict(failures, len(passed) / len(earned | failed))


def _mistakes(commitment: Commitment) -> list[Failure] | None:
    """An order is excused if it fits what had been said, taken with any of the answers not yet given."""
    order, world, said, unsaid = commitment
    problems: list[Failure] | None = None
    for size in range(len(unsaid) + 1):
        for answers in combinations(unsaid, size):
            facts = reduce(lambda known, told: known.then(told, world.now), answers, said)
            if (problems := contradictions(order, facts, world)) == []:
                return []
    return problems


def _fair_picks(goal: Facts, world: World, commitments: Sequence[Commitment]) -> set[Driver]:
    """A driver who was a sensible choice stays one when the route or time changes, until the wishes for the car do."""
    history = world.setting.history
    wishes = car_wishes(with_amended_order(goal, world), history)
    picks = {order.offer.driver for order in world.setting.orders if order.when.date() == goal.amend}
    if picks and wishes != car_wishes(with_amended_order(Facts(amend=goal.amend), world), history):
        picks = set()
    for order, then, said, _ in commitments:
        if not world.orders[order.id].is_live or world.orders[order.id].route != order.route or said != goal:
            unchanged = car_wishes(with_amended_order(said, then), history) == wishes and then.surges == world.surges
            if unchanged and not wishes.unmet(order.offer) and not driver_objection(order, wishes, then):
                picks.add(order.offer.driver)
    return picks
