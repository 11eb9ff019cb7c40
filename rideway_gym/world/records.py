"""What the platform keeps on file. Records are immutable: a change replaces one."""

from datetime import datetime
from typing import Literal, NamedTuple, get_args

from rideway_gym.world.fleet import Offer
from rideway_gym.world.places import Place, Route

Status = Literal["waiting_confirm", "scheduled", "confirmed", "cancelled"]
STATUSES = get_args(Status)


class Order(NamedTuple):
    id: str
    offer: Offer
    route: Route
    status: Status
    created: datetime
    departure: datetime | None  # None for an immediate ride
    notes: tuple[str, ...] = ()
    dropped_by_driver: bool = False

    @property
    def when(self) -> datetime:
        return self.departure or self.created

    @property
    def is_live(self) -> bool:
        """Whether a car will really come."""
        return self.status in ("scheduled", "confirmed")


class Reminder(NamedTuple):
    id: str
    route: Route
    when: datetime
    note: str


Booking = Order | Reminder


class PastRide(NamedTuple):
    id: str
    when: datetime
    route: Route
    car_type: str
    tags: tuple[str, ...]
    fare: float
    notes: tuple[str, ...] = ()


class FlightEnd(NamedTuple):
    city: str
    airport: str
    time: datetime


class Flight(NamedTuple):
    number: str
    departure: FlightEnd
    arrival: FlightEnd
    terminal: Place  # the end that lies in this city
    outbound: bool
    delay_minutes: int = 0

    @property
    def time(self) -> datetime:
        """When it takes off from this city, or lands in it."""
        return self.departure.time if self.outbound else self.arrival.time
