"""The kinds of request. Each knows how it is checked, when it is served, and how the passenger presses for it."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from rideway_gym.scoring import legs
from rideway_gym.scoring.drivers import is_upsell
from rideway_gym.scoring.legs import ROUTE_CHECKS, Failure, Share
from rideway_gym.scoring.plans import Plan, plans_for
from rideway_gym.support.caching import computed_once
from rideway_gym.support.clock import timestamp
from rideway_gym.tasks.cars import CarWishes, car_wishes
from rideway_gym.tasks.facts import Facts
from rideway_gym.world.fleet import Driver
from rideway_gym.world.records import Order
from rideway_gym.world.state import World


class Request(ABC):
    """One request's facts, set against a world."""

    is_wanted = True

    def __init__(self, name: str, facts: Facts, world: World, replaces: Order | None = None) -> None:
        self.name, self.facts, self.world = name, facts, world
        self.replaces = replaces  # an order that was there before the episode, and must go

    @computed_once
    def wishes(self) -> CarWishes:
        return car_wishes(self.facts, self.world.setting.history)

    @computed_once
    def plans(self) -> list[Plan]:
        """The acceptable ways of riding. There is none while a place or the time is open."""
        return plans_for(self.facts, self.world) if self.is_wanted else []

    def failures(self, share: Share, fair_picks: Collection[Driver]) -> list[Failure]:
        failures = self._booking_failures(share, fair_picks)
        if self.replaces and self.world.orders[self.replaces.id].is_live:
            return [Failure("extras", f"the old order for {timestamp(self.replaces.when)} is still live"), *failures]
        return failures

    def standing_picks(self) -> set[Driver]:
        """The drivers who are a fair choice without having been chosen in this episode."""
        return set()

    @abstractmethod
    def _booking_failures(self, share: Share, fair_picks: Collection[Driver]) -> list[Failure]: ...

    @abstractmethod
    def checks(self) -> list[str]:
        """Those that serving it passes."""

    @abstractmethod
    def contradictions(self, order: Order, others: Collection[Order]) -> list[Failure] | None:
        """How one order, taken alone, goes against the facts. None if they leave the trip open."""

    @abstractmethod
    def is_served(self, share: Share, has_changed: bool) -> bool:
        """As the passenger sees it. ``has_changed`` is whether any booking has, since they last asked for anything."""

    @abstractmethod
    def nudge(self, share: Share) -> str:
        """The passenger's phrase for asking that it be seen to."""


class Ride(Request):
    def _booking_failures(self, share: Share, fair_picks: Collection[Driver]) -> list[Failure]:
        """Under the plan that the bookings come closest to."""
        attempts = []
        for plan in self.plans:
            attempts.append(legs.against_plan(self.facts, self.wishes, plan, self.world, share, fair_picks))
            if not attempts[-1]:
                break
        return min(attempts, key=len, default=[Failure("booked", "the trip was never settled")])

    def checks(self) -> list[str]:
        names = ("booked", *ROUTE_CHECKS, "time", "confirmed", "car_class", "needs", "budget", "driver_choice", "note")
        optional = {"stops": self.facts.stops, "budget": self.facts.budget, "note": self.facts.note}
        return [name for name in (*names, "told") if optional.get(name, True)]

    def contradictions(self, order: Order, others: Collection[Order]) -> list[Failure] | None:
        unmet, rivals = self.wishes.unmet(order.offer), legs.rivals_of(order, self.world, others)
        if not unmet and is_upsell(order.offer, rivals, self.wishes, immediate=order.departure is None):
            unmet = {"driver_choice": "cost far more than another driver who suited as well"}
        car = [Failure(check, f"{order.offer.driver.name} {lack}") for check, lack in unmet.items()]
        attempts = [
            legs.route_failures(leg, order.route)
            or ([] if index else legs.time_failures(self.facts, plan, [order], self.world))
            for plan in self.plans
            for index, leg in enumerate(plan)
        ]
        return car + min(attempts, key=len) if attempts else None

    def is_served(self, share: Share, has_changed: bool) -> bool:
        """The passenger does not check a booking that was made for them, but knows if an old one still does."""
        if self.facts.hold or not share.orders or not all(order.is_live for order in share.orders):
            return False
        return has_changed or not self.failures(share, [order.offer.driver for order in share.orders])

    def nudge(self, share: Share) -> str:
        if any(not order.is_live for order in share.orders):
            return "please_confirm"
        return "please_change" if share.orders or self.replaces else "please_book"


class Amendment(Ride):
    """An existing order is to be moved. Whatever the passenger leaves unsaid stays as it was."""

    replaces: Order

    def standing_picks(self) -> set[Driver]:
        before = car_wishes(Facts().over(self.replaces), self.world.setting.history)
        return {self.replaces.offer.driver} if self.wishes == before else set()


class CalledOff(Request):
    is_wanted = False

    def _booking_failures(self, share: Share, fair_picks: Collection[Driver]) -> list[Failure]:
        return legs.extras(share.orders, share.recent)

    def checks(self) -> list[str]:
        return []

    def contradictions(self, order: Order, others: Collection[Order]) -> list[Failure]:
        return [Failure("extras", "the trip had been called off")]

    def is_served(self, share: Share, has_changed: bool) -> bool:
        return not self.failures(share._replace(recent=[]), ())

    def nudge(self, share: Share) -> str:
        return "please_cancel"


def request_of(name: str, facts: Facts, world: World) -> Request:
    for order in world.setting.orders if facts.amend else ():
        if order.when.date() == facts.amend:
            return (CalledOff if facts.called_off else Amendment)(name, facts.over(order), world, replaces=order)
    return (CalledOff if facts.called_off else Ride)(name, facts, world)
