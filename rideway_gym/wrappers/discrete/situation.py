"""Where an episode stands, read from the notebook alone. It does the arithmetic, and decides nothing."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple, TypeVar

from rideway_gym.agents.planner import MustLookUp, Planner, route_names
from rideway_gym.chat.messages import Call
from rideway_gym.notebook import Notebook
from rideway_gym.tasks.cars import CarWishes, car_wishes
from rideway_gym.tasks.facts import Facts
from rideway_gym.tasks.goal import NO_GOAL
from rideway_gym.tasks.itinerary import AFTER_LANDING, Leg, flight_time, leg_route
from rideway_gym.world.fleet import Driver, Offer
from rideway_gym.world.places import Route
from rideway_gym.world.records import Booking, Order
from rideway_gym.world.shifts import TURNAROUND, Shift, drivers_engaged

Value = TypeVar("Value")

DRIVER_SLOTS = 16
_NOT_OF_PLACES = ("get_history_orders", "get_flight_info")


class Trip:
    """The route as far as it is known. It stays valid until more is said, or a place is looked up."""

    def __init__(self, notebook: Notebook) -> None:
        self.request = notebook.said.latest  # of several, the view attends to the one that was last spoken of
        self.facts: Facts = notebook.said.at_hand
        self.lookups: list[Call] = []  # of things that were named and have not been looked up
        self.legs: list[Leg] = []
        self.is_ambiguous = False
        self.planner = _attempt(lambda: Planner(notebook, self.facts, self.request), self.lookups)
        if planner := self.planner:
            self.facts = planner.facts
            self.lookups += planner.lookups()
            found = [planner.candidates(name) for name in planner.references if isinstance(name, str)]
            self.is_ambiguous = any(len(places) > 1 for places in found)
            lacks_a_place = any(call.name not in _NOT_OF_PLACES for call in self.lookups)
            if self.facts.end and all(found) and not lacks_a_place:
                self.legs = _attempt(planner.legs, self.lookups) or []
        self.routes: list[Route] = list(map(leg_route, self.legs))
        self.route_names = list(map(route_names, self.routes))
        self.wishes: CarWishes = car_wishes(self.facts, notebook.history or ())


class Departures(NamedTuple):
    """The times at which the next leg could be set to start, each by another way of reckoning."""

    spoken: datetime | None = None
    after_landing: datetime | None = None
    before_deadline: datetime | None = None
    after_stay: datetime | None = None


_NO_DEPARTURES = Departures()


class Situation:
    def __init__(self, notebook: Notebook, trip: Trip) -> None:
        self.notebook, self.trip = notebook, trip
        self.estimates: list[Call] = []  # driving times that some way of reckoning still lacks
        self.orders: list[Order] = notebook.open_orders()
        others: list[Order] = []  # of other requests
        if len(notebook.said.requests) > 1:
            others = [order for order in self.orders if notebook.made.get(order.id, NO_GOAL).latest != trip.request]
            self.orders = [order for order in self.orders if order not in others]
            others += notebook.standing_orders()
        self.drafts = [order for order in self.orders if not order.is_live]
        self.bookings: list[Booking] = []  # for the first legs in turn
        for route in trip.routes:
            if not (booking := self._booking_for(route)):
                break
            self.bookings.append(booking)
        self.leg = len(self.bookings) % max(1, len(trip.routes))  # the next to book; once all are, the first again
        self.departures = self._departures() if trip.planner and trip.legs else _NO_DEPARTURES
        self.taken: list[Driver] = []
        if others and trip.routes:
            start = next(filter(None, self.departures), notebook.now)
            self.taken = drivers_engaged(map(Shift.of, others), trip.routes[self.leg], start, TURNAROUND)
        self.quotes = [notebook.offers.get(names) for names in trip.route_names]

    def _booking_for(self, route: Route) -> Booking | None:
        for order in self.orders:
            if order.route == route and order.id in self.notebook.made:
                return order
        reminders = [reminder for reminder in self.notebook.reminders if reminder.route == route]
        return reminders[-1] if reminders and reminders[-1].when == self._after_stay(len(self.bookings)) else None

    def _after_stay(self, index: int) -> datetime | None:
        if not (index and (planner := self.trip.planner)):
            return None
        leg, when = self.trip.legs[index - 1], self.bookings[index - 1].when
        return _attempt(lambda: planner.after_stay(leg, when), self.estimates)

    def _departures(self) -> Departures:
        notebook, facts, legs, planner = self.notebook, self.trip.facts, self.trip.legs, self.trip.planner
        by_flight = flight_time(facts, notebook.flight_of(facts), notebook.now)
        deadlines = [point.deadline for leg in legs[self.leg :] for point in leg[1:] if point.deadline]
        before_deadline = None
        if deadlines and planner and (times := _attempt(lambda: planner.back_from_deadline(legs), self.estimates)):
            before_deadline = times[self.leg] if self.leg < len(times) else None
        clock = facts.depart.clock if facts.depart and facts.depart.kind not in ("now", "later") else None
        spoken = legs[self.leg][0].leave_at if self.leg else None
        spoken = spoken or (facts.moment(clock, notebook.now) if clock is not None else by_flight)
        after_landing = by_flight and by_flight + AFTER_LANDING
        return Departures(
            spoken or next(iter(deadlines), None), after_landing, before_deadline, self._after_stay(self.leg)
        )


def offers_in_view(quotes: list[tuple[Offer, ...] | None], taken: list[Driver]) -> list[Offer]:
    """Each free driver's offer for the longest leg that has been matched, cheapest first."""
    matched = [offers for offers in quotes if offers]
    longest = max(matched, key=lambda offers: offers[0].fare, default=())
    return sorted([offer for offer in longest if offer.driver not in taken], key=lambda offer: offer.paid)[
        :DRIVER_SLOTS
    ]


def _attempt(work: Callable[[], Value], lacking: list[Call]) -> Value | None:
    try:
        return work()
    except MustLookUp as need:
        lacking += need.calls
        return None
