"""The world of one episode. A method that refuses raises before it changes anything."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from rideway_gym.errors import CodedToolError
from rideway_gym.locales import DEFAULT_LOCALE, Locale
from rideway_gym.support.forking import Forkable
from rideway_gym.world.city import City
from rideway_gym.world.fleet import Driver, Offer, make_offer
from rideway_gym.world.places import Place, Route, road_km
from rideway_gym.world.records import Flight, Order, PastRide, Reminder
from rideway_gym.world.shifts import NO_MARGIN, Shift, drivers_engaged

MAX_BOOKINGS = 30
IMMEDIATE = timedelta(minutes=5)


class Setting(NamedTuple):
    """The world as an episode finds it."""

    city: City
    now: datetime
    user_id: str
    saved: dict[str, Place]  # "here", and "home" and "work" where they are set
    fleet: tuple[Driver, ...]
    history: tuple[PastRide, ...] = ()
    flights: tuple[Flight, ...] = ()
    orders: tuple[Order, ...] = ()


def record_id(prefix: str, user_id: str, serial: int) -> str:
    return prefix + blake2b(f"{prefix}{user_id}/{serial}".encode(), digest_size=5).hexdigest()


@lru_cache(maxsize=1024)  # an episode asks about the same few names over and over
def _saved_place_named(text: str, locale: Locale) -> str | None:
    match = locale.patterns["saved_place"].fullmatch(text)
    return match and match.lastgroup


class World(Forkable):
    def __init__(self, setting: Setting, locale: Locale = DEFAULT_LOCALE) -> None:
        self.setting, self.locale = setting, locale
        self.now = setting.now
        self.drivers = {driver.id: driver for driver in setting.fleet}
        self.flights = {flight.number: flight for flight in setting.flights}
        self.orders = {order.id: order for order in setting.orders}
        self.reminders: list[Reminder] = []
        self.surges: dict[str, float] = {}
        self.selected_car_types: tuple[str, ...] = ()
        self.revision = 0  # counts the changes to live orders and reminders
        self.changes = 0  # counts those to any order or reminder
        self._offers: dict[Route, tuple[Offer, ...]] = {}  # until a price or the fleet changes

    def find(self, text: str) -> tuple[Place, ...]:
        """The places that a name, or a word for a saved place, may mean."""
        if key := _saved_place_named(text, self.locale):
            return (self.setting.saved[key],) if key in self.setting.saved else ()
        return self.setting.city.find(text)

    def offer(self, driver: Driver, km: float) -> Offer:
        return make_offer(driver, km, self.surges.get(driver.car_type, 1.0))

    def offers(self, route: Route) -> tuple[Offer, ...]:
        if (offers := self._offers.get(route)) is None:
            km, start, fleet = road_km(route), route[0], self.drivers.values()
            near = [d for d in fleet if not d.area or d.area in start.name + start.address or start.name in d.area]
            offers = self._offers[route] = tuple([self.offer(driver, km) for driver in near or fleet])
        return offers

    def order(self, order_id: str) -> Order:
        if order := self.orders.get(order_id.strip()):
            return order
        raise CodedToolError("unknown_order")

    def new_orders(self) -> list[Order]:
        """The orders made in this episode that are not cancelled."""
        made = list(self.orders.values())[len(self.setting.orders) :]
        return [order for order in made if order.status != "cancelled"]

    def new_live_orders(self) -> list[Order]:
        return [order for order in self.new_orders() if order.is_live]

    def book(self, driver: Driver, route: Route, departure: datetime | None) -> Order:
        self._check_room()
        order_id = record_id("RH", self.setting.user_id, len(self.orders))
        offer = self.offer(driver, road_km(route))
        order = Order(order_id, offer, route, "scheduled" if departure else "waiting_confirm", self.now, departure)
        self._check_driver_is_free(order)
        return self.save(order)

    def reroute(self, order: Order, route: Route) -> Order:
        changed = order._replace(route=route, offer=self.offer(order.offer.driver, road_km(route)))
        self._check_driver_is_free(changed)
        return self.save(changed)

    def save(self, order: Order) -> Order:
        before = self.orders.get(order.id)
        self.revision += order.is_live or (before is not None and before.is_live)
        self.changes += 1
        self.orders[order.id] = order
        return order

    def remind(self, route: Route, when: datetime, note: str) -> Reminder:
        self._check_room()
        self.reminders.append(Reminder(record_id("RM", self.setting.user_id, len(self.reminders)), route, when, note))
        self.revision += 1
        self.changes += 1
        return self.reminders[-1]

    def driver_cancels(self, orders: Iterable[Order]) -> None:
        """The driver of the next of these rides drops it, and every other order of theirs, and goes off duty."""
        if live := [order for order in orders if order.is_live]:
            driver = self.drivers.pop(min(live, key=lambda order: order.when).offer.driver.id)
            self._offers.clear()
            for order in self.new_orders():
                if order.offer.driver == driver:
                    self.save(order._replace(status="cancelled", dropped_by_driver=True))

    def surge(self, multipliers: dict[str, float]) -> None:
        self.surges.update(multipliers)
        self._offers.clear()
        for order in self.new_orders():
            self.save(order._replace(offer=self.offer(order.offer.driver, road_km(order.route))))

    def delay_flights(self, minutes: int) -> None:
        delay = timedelta(minutes=minutes)
        for number, flight in self.flights.items():
            self.flights[number] = flight._replace(
                departure=flight.departure._replace(time=flight.departure.time + delay),
                arrival=flight.arrival._replace(time=flight.arrival.time + delay),
                delay_minutes=flight.delay_minutes + minutes,
            )

    def _check_room(self) -> None:
        if len(self.orders) + len(self.reminders) >= MAX_BOOKINGS:
            raise CodedToolError("too_many_bookings", most=MAX_BOOKINGS)

    def _check_driver_is_free(self, order: Order) -> None:
        for other in self.orders.values():
            is_rival = other.id != order.id and other.status != "cancelled" and other.offer.driver == order.offer.driver
            if is_rival and drivers_engaged([Shift.of(other)], order.route, order.when, NO_MARGIN):
                raise CodedToolError("driver_is_taken", order_id=other.id)
