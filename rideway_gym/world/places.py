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

# The words by which people search for each kind of place; the first is its name.
KINDS = {
    "airport": ("机场", "飞机场", "航站楼"),
    "station": ("火车站", "高铁站", "车站"),
    "hospital": ("医院",),
    "school": ("学校",),
    "office": ("写字楼", "办公楼"),
    "housing": ("小区", "住宅"),
    "sight": ("景点", "景区"),
    "hotel": ("酒店", "宾馆"),
    "mall": ("商场", "购物中心"),
    "venue": ("场馆",),
    "restaurant": ("餐厅", "饭店", "餐馆", "饭馆"),
    "cafe": ("咖啡店", "咖啡馆", "咖啡厅", "咖啡"),
    "pharmacy": ("药店", "药房"),
    "supermarket": ("超市",),
    "florist": ("花店", "鲜花店", "鲜花"),
    "bakery": ("蛋糕店", "面包店", "烘焙店", "蛋糕"),
    "bank": ("银行",),
    "gym": ("健身房", "健身"),
    "vet": ("宠物医院", "动物医院", "宠物诊所"),
    "parcel": ("快递点", "快递站", "快递", "快递网点", "快递驿站"),
    "other": ("其他地点",),
}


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
        """What tells it from the others of its group: T2, 东进站口, 天河城店."""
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
