"""Places, and the distances and driving times between them."""

import re
from datetime import datetime
from functools import lru_cache
from itertools import pairwise
from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple

EARTH_RADIUS_KM = 6371
ROAD_FACTOR = 1.3
PEAK_HOURS = frozenset({7, 8, 17, 18})

_BRANCH = re.compile(r"\((.+)\)$|(T\d\w?)$")

KINDS = (
    *("airport", "station", "hospital", "school", "office", "housing", "sight", "hotel", "mall", "venue", "restaurant"),
    *("cafe", "pharmacy", "supermarket", "florist", "bakery", "bank", "gym", "vet", "parcel", "other"),
)


class Place(NamedTuple):
    name: str
    lng: float
    lat: float
    kind: str = "other"
    address: str = ""
    aliases: tuple[str, ...] = ()
    group: str = ""  # the vague name that it shares with other terminals, entrances or branches

    @property
    def branch(self) -> str:
        """What tells it from the others of its group: the terminal, or what its name has in brackets."""
        match = _BRANCH.search(self.name)
        return (match[1] or match[2]) if match else ""


Route = tuple[Place, ...]


def straight_km(start: Place, end: Place) -> float:
    """The great-circle distance."""
    north, east = radians(end.lat - start.lat), radians(end.lng - start.lng)
    haversine = sin(north / 2) ** 2 + cos(radians(start.lat)) * cos(radians(end.lat)) * sin(east / 2) ** 2
    return 2 * EARTH_RADIUS_KM * asin(min(1.0, sqrt(haversine)))


def detour_km(start: Place, stop: Place, end: Place) -> float:
    return max(0.0, straight_km(start, stop) + straight_km(stop, end) - straight_km(start, end))


@lru_cache(maxsize=256)  # the tools and the checks ask about the few routes of an episode over and over
def road_km(route: Route) -> float:
    return round(ROAD_FACTOR * sum([straight_km(start, end) for start, end in pairwise(route)]), 1)


def is_peak(departure: datetime) -> bool:
    return departure.hour in PEAK_HOURS


def drive_minutes(km: float, peak: bool) -> int:
    return max(5, round(km / (17 if peak else 25) * 60))


def buffer_minutes(peak: bool) -> int:
    return 10 if peak else 5


def route_text(route: Route) -> str:
    return "→".join([place.name for place in route])
