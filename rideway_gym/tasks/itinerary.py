"""Facts made concrete: which places are meant, and by when the passenger must leave or arrive.

The checks feed this from the world, and the reference agent from what its tools returned.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from rideway_gym.tasks.facts import Facts
from rideway_gym.world.places import Place, Route
from rideway_gym.world.records import Flight

BEFORE_TAKE_OFF = timedelta(minutes=90)
AFTER_LANDING = timedelta(minutes=40)


class Waypoint(NamedTuple):
    places: tuple[Place, ...]  # any of them will do; the first is the best
    stay: timedelta = timedelta()
    ends_leg: bool = False
    leave_at: datetime | None = None
    deadline: datetime | None = None


Leg = tuple[Waypoint, ...]


def flight_time(facts: Facts, flight: Flight | None, now: datetime) -> datetime | None:
    """The take-off or the landing: by the timetable if the flight is known, or else by the passenger's word."""
    said = facts.flight.time if facts.flight else None
    return flight.time if flight else facts.moment(said, now) if said else None


def itinerary(
    facts: Facts, places: Sequence[tuple[Place, ...]], flight: Flight | None, now: datetime
) -> list[Waypoint]:
    """The start, the stops and the end, given the places that each stands for. With no start time, leave now."""
    start, depart, plan = None, facts.depart, facts.flight
    if depart and depart.kind in ("at", "after"):
        start = facts.moment(depart.clock, now)
    elif depart and depart.kind == "now":
        start = now
    by_flight = plan and flight_time(facts, flight, now)
    if plan and by_flight and plan.role == "land":
        start = start or by_flight + AFTER_LANDING

    points, latest = [Waypoint(places[0], leave_at=start)], start or now
    for stop, found in zip(facts.stops, places[1:], strict=False):
        deadline = facts.moment(stop.arrive_by, latest) if stop.arrive_by else None
        leave_at = facts.moment(stop.leave_at, deadline or latest) if stop.leave_at else None
        points.append(Waypoint(found, timedelta(minutes=stop.stay or 0), stop.ends_leg, leave_at, deadline))
        latest = leave_at or deadline or latest
    points.append(Waypoint(places[-1], deadline=facts.moment(facts.arrive_by, latest) if facts.arrive_by else None))

    if plan and by_flight and plan.role != "land":
        airports = [index for index, point in enumerate(points) if index and point.places[0].kind == "airport"]
        index = airports[0] if airports else -1
        due = by_flight - BEFORE_TAKE_OFF if plan.role == "catch" else by_flight + AFTER_LANDING
        points[index] = points[index]._replace(deadline=points[index].deadline or due)
    if start is None and not any(point.deadline for point in points):
        points[0] = points[0]._replace(leave_at=now)
    return points


def split_into_legs(points: Sequence[Waypoint]) -> list[Leg]:
    """Each leg is one ride. A long stay ends one leg and starts the next."""
    if len(points) == 2:
        return [tuple(points)]
    ends = [index for index, point in enumerate(points) if point.ends_leg or index in (0, len(points) - 1)]
    return [tuple(points[start : end + 1]) for start, end in pairwise(ends)]


def leg_route(points: Sequence[Waypoint]) -> Route:
    return tuple([point.places[0] for point in points])


def waiting_time(leg: Leg) -> timedelta:
    """How long the driver waits at the stops of a leg."""
    return sum([point.stay for point in leg[1:-1]], timedelta())
