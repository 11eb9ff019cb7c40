"""Parameters that several tools share, and how their text becomes places, routes and times."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from rideway_gym.errors import CodedToolError
from rideway_gym.support.clock import timestamp
from rideway_gym.world.places import Place, Route, straight_km
from rideway_gym.world.state import World

MAX_CANDIDATES = 8
HORIZON = timedelta(days=60)

Names = Annotated[list[str], Field(max_length=12)]
Stops = Annotated[Names | None, "stops"]
Time = Annotated[str, "time"]

_TIME = re.compile(r"(\d{4})\D(\d\d?)\D(\d\d?)\D{1,3}(\d\d?)[:：](\d\d)(?::\d\d(?:\.0+)?)?(?:\+08:?00)?")


def candidates(world: World, text: str) -> list[Place]:
    """What the text may mean, nearest to the passenger first."""
    here = world.setting.saved["here"]
    found = world.find(text)
    return sorted(found, key=lambda place: straight_km(here, place)) if len(found) > 1 else list(found)


def one_place(world: World, text: str) -> Place:
    found = candidates(world, text)
    if len(found) == 1:
        return found[0]
    if found:
        raise CodedToolError("ambiguous_place", text=text, names=[place.name for place in found[:MAX_CANDIDATES]])
    city = world.setting.city
    if city.is_area(text):
        raise CodedToolError("place_too_wide", text=text)
    similar = [place.name for place in city.similar(text)]
    raise CodedToolError("misspelt_place" if similar else "unknown_place", city=city.name, text=text, names=similar)


def checked_route(route: Route) -> Route:
    for start, end in pairwise(route):
        if start == end:
            raise CodedToolError("same_place_twice", name=start.name)
    return route


def route_of(world: World, start: str, stops: list[str] | None, end: str) -> Route:
    return checked_route(tuple([one_place(world, text) for text in (start, *filter(None, stops or ()), end)]))


def coming_time(world: World, text: str) -> datetime:
    """A time from now up to the booking horizon."""
    moment = None
    if match := _TIME.fullmatch(text):
        year, month, day, hour, minute = map(int, match.groups())
        with suppress(ValueError):
            moment = datetime(year, month, day, hour, minute)
    if moment is None:
        raise CodedToolError("bad_time", text=text)
    if not world.now <= moment <= world.now + HORIZON:
        raise CodedToolError("time_out_of_range", now=timestamp(world.now), days=HORIZON.days)
    return moment
