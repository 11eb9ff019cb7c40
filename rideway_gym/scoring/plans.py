"""Every way of riding that would satisfy some facts, resolved against the world."""

from datetime import timedelta
from itertools import permutations, product

from rideway_gym.tasks.cars import usual_place
from rideway_gym.tasks.facts import SHORT_STAY, Facts, Search
from rideway_gym.tasks.itinerary import Leg, Waypoint, itinerary, leg_route, split_into_legs
from rideway_gym.world.places import Place, detour_km, road_km, straight_km
from rideway_gym.world.records import Flight
from rideway_gym.world.state import World

NEAR_ENOUGH_KM = 0.3  # of the nearest branch, or of the least detour
TOUR_TOLERANCE = 1.1  # times the shortest order of visits
_DRIVER_WAITS = timedelta(minutes=SHORT_STAY)

Plan = list[Leg]


def plans_for(facts: Facts, world: World) -> list[Plan]:
    """The acceptable plans, or none while the facts leave a place or the time open."""
    flight = world.flights.get(facts.flight_number) if facts.flight else None
    places = _places(facts, world, flight)
    if facts.time_is_open or not all(places):
        return []
    start, *stops, end = itinerary(facts, places, flight, world.now)
    tours = [[start, *stops, end]]
    if facts.any_order:
        tours = [[start, *order, end] for order in permutations(stops)]
        lengths = [road_km(leg_route(tour)) for tour in tours]
        limit = min(lengths) * TOUR_TOLERANCE
        tours = [tour for tour, km in zip(tours, lengths, strict=True) if km <= limit]
    return [split_into_legs(points) for tour in tours for points in product(*map(_treatments, tour))]


def _treatments(point: Waypoint) -> list[Waypoint]:
    is_borderline = not point.ends_leg and point.stay > _DRIVER_WAITS
    return [point, point._replace(ends_leg=True)] if is_borderline else [point]


def _places(facts: Facts, world: World, flight: Flight | None) -> list[tuple[Place, ...]]:
    references = [facts.start, *[stop.place for stop in facts.stops], facts.end]
    places = [_named(reference, world, flight) if isinstance(reference, str) else () for reference in references]
    for index, search in enumerate(references):
        if isinstance(search, Search):
            before = places[index - 1] if index else (world.setting.saved["here"],)
            before = _named(search.near, world, flight) if search.near else before
            after = next(filter(None, places[index + 1 :]), ())
            places[index] = _searched(search, world, before, after)
    return places


def _named(name: str, world: World, flight: Flight | None) -> tuple[Place, ...]:
    if name == "flight":
        return (flight.terminal,) if flight else ()
    if name == "usual":
        return (usual_place(world.setting.history),)
    found = world.find(name)
    return found if len(found) == 1 else ()


def _searched(search: Search, world: World, before: tuple[Place, ...], after: tuple[Place, ...]) -> tuple[Place, ...]:
    hits = world.find(search.find)
    if search.pick == "any":
        return hits
    if search.pick == "nearest" and before:
        costs = sorted((straight_km(before[0], hit), hit) for hit in hits)
    elif before and after:
        costs = sorted((detour_km(before[0], hit, after[0]), hit) for hit in hits if hit not in (before[0], after[0]))
    else:
        return ()
    return tuple([hit for km, hit in costs if km <= costs[0][0] + NEAR_ENOUGH_KM])
