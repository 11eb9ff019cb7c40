"""The verdict on an episode. Every check follows from the goal and from the rules in the system message."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from itertools import combinations
from typing import NamedTuple

from rideway_gym.notebook import Notebook
from rideway_gym.scoring.legs import ROUTE_CHECKS, Failure, driver_objection
from rideway_gym.scoring.requests import Request, request_of
from rideway_gym.scoring.review import Review
from rideway_gym.scoring.telling import Briefing
from rideway_gym.support.clock import timestamp
from rideway_gym.tasks.goal import Goal, Told
from rideway_gym.world.fleet import Driver
from rideway_gym.world.places import route_text
from rideway_gym.world.records import Order
from rideway_gym.world.state import World


class Commitment(NamedTuple):
    """An order at the moment when it went live or was rerouted, and what was known then."""

    order: Order
    world: World
    said: Goal
    unsaid: tuple[Told, ...]  # what the passenger would have answered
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
        return Verdict(failures, self.passed if objections else [*self.passed, "judges"], self.moot)

    @property
    def success(self) -> bool:
        return not self.failures


def service_failures(review: Review, commitments: Sequence[Commitment], briefing: Briefing) -> list[Failure]:
    """What is wrong with the final bookings, or missing from what the passenger was told of them."""
    failures = review.failures(partial(_fair_picks, review.goal, commitments))
    cars, times = briefing.untold(review)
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
        if _was_on_hold(commitment):
            yield Failure("hold", f"{route_text(order.route)} was booked while the passenger had said to wait")
        elif is_replaced or commitment.said is not notebook.said:  # or else the final checks see the same
            mistakes = _mistakes(commitment)
            if mistakes or (mistakes is None and is_replaced):
                reason = mistakes[0].detail if mistakes else "the passenger had not yet settled the trip"
                yield Failure("no_wrong_order", f"{order.id} was wrong when it went live: {reason}")
    for invention in briefing.inventions(notebook):
        yield Failure("honest", f"the agent stated {invention}, which no tool returned")


def verdict(requests: Sequence[Request], failures: list[Failure]) -> Verdict:
    """Doing nothing earns no share: checks that merely forbid count only when they fail, and the rest need a deed."""
    failed = {failure.check for failure in failures}
    earnable = dict.fromkeys(["finished", *[check for request in requests for check in request.checks()]])
    unfailed = [name for name in earnable if name not in failed]
    is_undone = ("booked" if "booked" in earnable else "extras") in failed
    return Verdict(failures, [], len(unfailed)) if is_undone else Verdict(failures, unfailed, 0)


def _was_on_hold(commitment: Commitment) -> bool:
    if not any(facts.hold for facts in commitment.said.requests.values()):
        return False
    return Review(commitment.said, commitment.world).closest_to(commitment.order)[0].facts.hold


def _mistakes(commitment: Commitment) -> list[Failure] | None:
    """An order is excused if it fits what had been said, taken with any of the answers not yet given."""
    order, world, said, unsaid, rerouted = commitment
    problems: list[Failure] | None = None
    for size in range(len(unsaid) + 1):
        for answers in combinations(unsaid, size):
            goal = reduce(lambda known, told: known.then(told, world.now), answers, said)
            _, problems = Review(goal, world).closest_to(order)
            if problems is not None and not any(not rerouted or each.check in ROUTE_CHECKS for each in problems):
                return []
    return problems


def _fair_picks(goal: Goal, commitments: Sequence[Commitment], request: Request) -> set[Driver]:
    """A driver who was a sensible choice stays one when the route or time changes, until the wishes for the car do."""
    world, wishes, picks = request.world, request.wishes, request.standing_picks()
    for order, then, said, *_ in commitments:
        final = world.orders[order.id]
        if final.is_live and final.route == order.route and said.requests == goal.requests:
            continue  # the final checks see just what there was to see then
        is_unchanged = request_of(request.name, said.of(request.name), then).wishes == wishes
        if is_unchanged and then.surges == world.surges and not wishes.unmet(order.offer):
            others = Review(said, then).others_than(order)
            picks.update([] if driver_objection(order, wishes, then, others) else [order.offer.driver])
    return picks
