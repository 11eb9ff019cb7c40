"""A goal set against the bookings in a world."""

from collections.abc import Callable, Collection, Iterator

from rideway_gym.scoring.legs import ROUTE_CHECKS, Failure, Share
from rideway_gym.scoring.matching import share_out, standing_orders
from rideway_gym.scoring.requests import Request, request_of
from rideway_gym.support.caching import computed_once
from rideway_gym.support.clock import timestamp
from rideway_gym.tasks.goal import Goal
from rideway_gym.world.fleet import Driver
from rideway_gym.world.records import Order
from rideway_gym.world.state import World


class Review:
    """Valid until the world changes. The first ``stale_reminders`` were set before the passenger's latest request."""

    def __init__(self, goal: Goal, world: World, stale_reminders: int = 0) -> None:
        self.requests = [request_of(name, facts, world) for name, facts in goal.requests.items()]
        self.goal, self.world, self._stale_reminders = goal, world, stale_reminders

    @computed_once
    def shares(self) -> list[tuple[Request, Share]]:
        return list(zip(self.requests, share_out(self.requests, self.world, self._stale_reminders), strict=True))

    def failures(self, fair_picks: Callable[[Request], Collection[Driver]] = lambda request: ()) -> list[Failure]:
        failures = list(self._changes_to_earlier_orders())
        for request, share in self.shares:
            own = request.failures(share, fair_picks(request))
            failures += [Failure(f.check, f"for {request.name}: {f.detail}") for f in own] if request.name else own
        return failures

    def unserved(self, has_changed: bool) -> tuple[Request, Share] | None:
        """The first request that the passenger is waiting for. One on hold can wait while another is served."""
        due = [each for each in self.shares if not (each[0].is_wanted and each[0].facts.hold)]
        for request, share in due or self.shares:
            if not request.is_served(share, has_changed):
                return request, share
        return None

    @property
    def all_have_orders(self) -> bool:
        """Whether there is an order, and no request that is due lacks one."""
        if len(self.requests) > 1 and any(r.is_wanted and not (r.facts.hold or s.orders) for r, s in self.shares):
            return False
        return bool(self.world.new_orders())

    def owners(self) -> dict[str, str]:
        """The name of each order's request, by the order's id. It is empty where there is only one request."""
        if len(self.requests) == 1:
            return {}
        return {order.id: request.name for request, share in self.shares for order in share.orders}

    def others_than(self, order: Order) -> list[Order]:
        """The orders that may be for another request than this one is."""
        if len(self.requests) == 1:
            return []
        made = [other for other in self.world.new_orders() if other.id != order.id]
        return made + standing_orders(self.requests, self.world)

    def closest_to(self, order: Order) -> tuple[Request, list[Failure] | None]:
        """The request that one order was most likely made for, and how it goes against that."""
        if len(self.requests) == 1:
            return self.requests[0], self.requests[0].contradictions(order, ())
        others = self.others_than(order)
        return min(((request, request.contradictions(order, others)) for request in self.requests), key=_distance)

    def _changes_to_earlier_orders(self) -> Iterator[Failure]:
        for before in self.world.setting.orders:
            after, is_meant = self.world.orders[before.id], any(each.replaces == before for each in self.requests)
            if not is_meant and (not after.is_live or after.route != before.route):
                when = timestamp(before.when)
                yield Failure("earlier_orders", f"the order for {when} was changed, which nobody asked for")


def _distance(match: tuple[Request, list[Failure] | None]) -> tuple[float, ...]:
    """A request that is still open ranks below one that has the order's route, and above one that has not."""
    request, problems = match
    if problems is None:
        return 0.5, 0, request.facts.hold
    is_off_route = not request.is_wanted or any(each.check in ROUTE_CHECKS for each in problems)
    return is_off_route, len(problems), request.facts.hold
