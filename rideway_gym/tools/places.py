"""Tools that look up places, flights and the passenger's profile."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from rideway_gym.errors import ToolError
from rideway_gym.tools.arguments import candidates, one_place
from rideway_gym.tools.registry import Result, tool
from rideway_gym.world.city import normalise
from rideway_gym.world.places import Place, detour_km, road_km, straight_km
from rideway_gym.world.state import World

MAX_HITS = 5
MAX_LISTED = 20
NO_HITS = "没有找到，请换个关键词，或向乘客问清。"


@tool()
def get_current_location(world: World) -> Result:
    """查乘客的当前位置。"""
    return {"place": world.setting.saved["here"]}


@tool()
def get_home_address(world: World, user_id: str) -> Result:
    """查乘客保存的家庭地址。"""
    return _saved(world, "home")


@tool()
def get_company_address(world: World, user_id: str) -> Result:
    """查乘客保存的公司地址。"""
    return _saved(world, "work")


@tool()
def address_to_longitude_latitude(world: World, address: str) -> Result:
    """查一个地点的经纬度。"""
    return {"place": one_place(world, address)}


@tool()
def search_pois(world: World, query: str, limit: Annotated[int, Field(ge=1)] = MAX_HITS) -> Result:
    """按名称、品牌或类别搜索本市地点。"""
    if found := candidates(world, query):
        return {"query": query, "total": len(found), "places": found[: min(limit, MAX_LISTED)]}
    return {"query": query, "total": 0, "places": [], "similar": world.setting.city.similar(query), "hint": NO_HITS}


@tool()
def nearby_search(
    world: World,
    query: str,
    location: Annotated[
        dict[str, Any] | None,
        BeforeValidator(lambda value: {"place_name": value} if isinstance(value, str) else value),
        Field(description="搜索中心，含 place_name 或 lng、lat 的对象；默认当前位置"),
    ] = None,
) -> Result:
    """按品牌或类别搜附近的地点，由近到远。"""
    centre = _centre(world, location) if location else world.setting.saved["here"]
    found = sorted(world.find(query), key=lambda place: straight_km(centre, place))[:MAX_HITS]
    hits = [{"place": place, "km": round(straight_km(centre, place), 1)} for place in found]
    return {"query": query, "near": centre.name, "places": hits} | ({} if hits else {"hint": NO_HITS})


@tool()
def search_along_route(
    world: World, query: str, start_address: str, end_address: str, max_detour_km: float = 2.0
) -> Result:
    """按品牌或类别搜顺路的地点，绕路少的在前。"""
    start, end = one_place(world, start_address), one_place(world, end_address)
    detours = sorted((detour_km(start, place, end), place) for place in world.find(query) if place not in (start, end))
    within = [(km, place) for km, place in detours[:MAX_HITS] if km <= max_detour_km]
    hits = [
        {"place": place, "detour_km": round(km, 1), "total_km": road_km((start, place, end))}
        for km, place in within or detours[:1]
    ]
    result = {"query": query, "start": start.name, "end": end.name, "places": hits}
    if within:
        return result
    return result | {"hint": "绕路上限内没有，这是绕路最少的一处。" if hits else NO_HITS}


@tool()
def get_nearby(
    world: World, longitude: float, latitude: float, range: Annotated[float, Field(ge=0, description="半径，米")]
) -> Result:
    """列出某坐标周围的地点，由近到远。"""
    centre = _point(longitude, latitude)
    by_distance = sorted((straight_km(centre, place), place.name) for place in world.setting.city.places)
    within = [{"name": name, "km": round(km, 1)} for km, name in by_distance if km * 1000 <= range]
    return {"total": len(within), "places": within[:MAX_LISTED]}


@tool()
def get_flight_info(world: World, flight_no: str) -> Result:
    """按航班号查起降时间、机场和航站楼。"""
    if flight := world.flights.get(normalise(flight_no).upper()):
        return {"flight": flight}
    raise ToolError(f"查不到航班 {flight_no}，请向乘客核对航班号，或直接问时间和航站楼。")


@tool()
def get_history_orders(world: World, user_id: str) -> Result:
    """查已完成的历史订单，可看出常去的地方和用车习惯。"""
    return {"history": world.setting.history}


def _saved(world: World, key: str) -> Result:
    place = world.setting.saved.get(key)
    return {"place": place} if place else {"place": None, "hint": "乘客没有保存这个地址，请向乘客询问。"}


def _centre(world: World, location: dict[str, Any]) -> Place:
    lng, lat = location.get("lng", location.get("longitude")), location.get("lat", location.get("latitude"))
    if lng and lat:
        return _point(lng, lat)
    name = location.get("place_name") or location.get("city_name")
    if not isinstance(name, str) or len(name) > 200:
        raise ToolError("location 请给 place_name，或者 lng 和 lat；搜当前位置附近则不用填。")
    return one_place(world, name)


def _point(lng: Any, lat: Any) -> Place:
    try:
        lng, lat = float(lng), float(lat)
    except (TypeError, ValueError):
        raise ToolError("经纬度应为数字，请改正后重试。") from None
    if not (abs(lng) <= 180 and abs(lat) <= 90):
        raise ToolError("经纬度超出范围，请检查是否写反了。")
    return Place(f"{lng},{lat}", lng, lat)
