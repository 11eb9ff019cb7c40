"""When a driver is on the road, and so cannot take another ride."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from rideway_gym.world.fleet import Driver
from rideway_gym.world.places import Route, drive_minutes, is_peak, road_km
from rideway_gym.world.records import Order

NO_MARGIN = timedelta()
TURNAROUND = timedelta(hours=1)  # a careful operator would not count on one driver for two people's rides this close


class Shift(NamedTuple):
    driver: Driver
    route: Route
    start: datetime

    @classmethod
    def of(cls, order: Order) -> "Shift":
        return cls(order.offer.driver, order.route, order.when)


def drivers_engaged(shifts: Iterable[Shift], route: Route, start: datetime, margin: timedelta) -> list[Driver]:
    """Those whose shift overlaps this ride, or comes within the margin of it."""
    return [
        shift.driver
        for shift in shifts
        if start < _end(shift.route, shift.start) + margin and shift.start < _end(route, start) + margin
    ]


def _end(route: Route, start: datetime) -> datetime:
    return start + timedelta(minutes=drive_minutes(road_km(route), is_peak(start)))
