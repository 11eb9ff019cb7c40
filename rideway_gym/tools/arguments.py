"""Parameters that several tools share, and how their text becomes places, routes and times."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from rideway_gym.chinese import timestamp
from rideway_gym.errors import ToolError
from rideway_gym.world.places import Place, Route, straight_km
from rideway_gym.world.state import World

MAX_CANDIDATES = 8
HORIZON = timedelta(days=60)

Names = Annotated[list[str], Field(max_length=12)]
Stops = Annotated[Names | None, Field(description="途经点，按先后顺序")]
Time = Annotated[str, Field(description="YYYY-MM-DD HH:MM")]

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
        names = "、".join(place.name for place in found[:MAX_CANDIDATES])
        raise ToolError(f"“{text}”对应多个地点：{names}。请写明是哪一个，不确定就问乘客。")
    city = world.setting.city
    if city.is_area(text):
        raise ToolError(f"“{text}”范围太大，请给出具体地点。")
    similar = "、".join(place.name for place in city.similar(text))
    advice = f"名称相近的有：{similar}。" if similar else ""
    raise ToolError(f"在{city.name}找不到“{text}”。{advice}请用 search_pois 搜索，或向乘客问清。")


def checked_route(route: Route) -> Route:
    for start, end in pairwise(route):
        if start == end:
            raise ToolError(f"相邻两站都是{start.name}，请检查起点、途经点和终点；往返行程把要去的地方写成途经点。")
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
        raise ToolError(f"时间“{text}”无效，请写成 YYYY-MM-DD HH:MM。")
    if not world.now <= moment <= world.now + HORIZON:
        raise ToolError(f"时间须在现在（{timestamp(world.now)}）之后的 {HORIZON.days} 天内，请核对日期。")
    return moment
