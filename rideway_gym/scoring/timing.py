"""The window in which a leg may start. It takes in every reading of the rules in the system message."""

from datetime import datetime, timedelta
from typing import NamedTuple

from rideway_gym.tasks.facts import Facts
from rideway_gym.tasks.itinerary import Leg, waiting_time
from rideway_gym.world.places import PEAK_HOURS, Route, drive_minutes, is_peak, road_km
from rideway_gym.world.records import Booking, Reminder

MINUTE = timedelta(minutes=1)
# Minutes before and after a time that was given, by how it was given.
EXACT, AFTER_WORK, AFTER_FLIGHT, AFTER_STAY = (5, 5), (0, 20), (15, 20), (10, 45)
EARLY_FOR_DEADLINE = 40  # minutes, the suggested buffer included
EARLY_PER_LEG = 15
REMINDER_LEAD = 15  # a reminder may ring in time to call a car


class Window(NamedTuple):
    earliest: datetime
    latest: datetime


def start_window(facts: Facts, legs: list[Leg], bookings: list[Booking], now: datetime) -> Window:
    """The window for the last of ``bookings``, which cover the first of ``legs`` in turn."""
    index = len(bookings) - 1
    leg, booking = legs[index], bookings[index]
    earliest, latest = now, datetime.max
    if given := leg[0].leave_at:
        before, after = _tolerance(facts) if index == 0 else EXACT
        earliest, latest = given - before * MINUTE, given + after * MINUTE
    elif index:
        earliest, latest = _after_stay(legs[index - 1], bookings[index - 1], now)

    is_anchored = any(earlier[0].leave_at for earlier in legs[: index + 1])
    for stop, point in enumerate(leg):
        if stop and point.deadline:
            quickest, slowest = _drive(booking.route[: stop + 1], booking.when, now)
            due = point.deadline - waiting_time(leg[: stop + 1])
            if not given:  # a time that the passenger chose stands, even if it is tight
                latest = min(latest, max(due - quickest, now))
            if not is_anchored:
                slack = EARLY_FOR_DEADLINE + EARLY_PER_LEG * index
                earliest = max(earliest, due - slowest - slack * MINUTE)
    if isinstance(booking, Reminder):
        earliest -= REMINDER_LEAD * MINUTE
    return Window(earliest, latest)


def _tolerance(facts: Facts) -> tuple[int, int]:
    if facts.depart and facts.depart.kind != "later":
        return AFTER_WORK if facts.depart.kind == "after" else EXACT
    return AFTER_FLIGHT if facts.flight else EXACT


def _after_stay(leg: Leg, booking: Booking, now: datetime) -> Window:
    quickest, slowest = _drive(booking.route, booking.when, now)
    setting_off = booking.when + waiting_time(leg)
    latest_arrival = max([setting_off + slowest, *[point.deadline for point in leg[1:] if point.deadline]])
    stay, (before, after) = leg[-1].stay, AFTER_STAY
    return Window(setting_off + quickest + stay - before * MINUTE, latest_arrival + stay + after * MINUTE)


def _drive(route: Route, departure: datetime, now: datetime) -> tuple[timedelta, timedelta]:
    """The quickest and the slowest estimate that a careful agent may have gone by.

    That is the one for now, the one for the departure, or the peak one if the drive comes near a peak.
    """
    km = road_km(route)
    hours_around = range(-1, drive_minutes(km, peak=True) // 60 + 2)
    may_be_peak = is_peak(now) or any((departure.hour + hours) % 24 in PEAK_HOURS for hours in hours_around)
    return drive_minutes(km, is_peak(departure) and is_peak(now)) * MINUTE, drive_minutes(km, may_be_peak) * MINUTE
