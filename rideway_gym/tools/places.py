"""Tools that look up places, flights and the passenger's profile."""

from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from rideway_gym.errors import CodedToolError
from rideway_gym.tools.arguments import candidates, one_place
from rideway_gym.tools.built_in import built_in
from rideway_gym.tools.findings import Findings, Result
from rideway_gym.tools.views import with_hint
from rideway_gym.world.city import normalise
from rideway_gym.world.places import Place, detour_km, road_km, straight_km
from rideway_gym.world.state import World

MAX_HITS = 5
MAX_LISTED = 20


@built_in(partial(Findings.file_saved_place, key="here"))
def get_current_location(world: World) -> Result:
    return {"place": world.setting.saved["here"]}


@built_in(partial(Findings.file_saved_place, key="home"))
def get_home_address(world: World, user_id: str) -> Result:
    return _saved(world, "home")


@built_in(partial(Findings.file_saved_place, key="work"))
def get_company_address(world: World, user_id: str) -> Result:
    return _saved(world, "work")


@built_in()
def address_to_longitude_latitude(world: World, address: str) -> Result:
    return {"place": one_place(world, address)}


@built_in(Findings.file_search)
def search_pois(world: World, query: str, limit: Annotated[int, Field(ge=1)] = MAX_HITS) -> Result:
    if found := candidates(world, query):
        return {"query": query, "total": len(found), "places": found[: min(limit, MAX_LISTED)]}
    result = {"query": query, "total": 0, "places": [], "similar": world.setting.city.similar(query)}
    return with_hint(result, world, "no_hits")


@built_in(Findings.file_nearest)
def nearby_search(
    world: World,
    query: str,
    location: Annotated[
        dict[str, Any] | None,
        BeforeValidator(lambda value: {"place_name": value} if isinstance(value, str) else value),
        "centre",
    ] = None,
) -> Result:
    centre = _centre(world, location) if location else world.setting.saved["here"]
    found = sorted(world.find(query), key=lambda place: straight_km(centre, place))[:MAX_HITS]
    hits = [{"place": place, "km": round(straight_km(centre, place), 1)} for place in found]
    result = {"query": query, "near": centre.name, "places": hits}
    return result if hits else with_hint(result, world, "no_hits")


@built_in(Findings.file_least_detour)
def search_along_route(
    world: World, query: str, start_address: str, end_address: str, max_detour_km: float = 2.0
) -> Result:
    start, end = one_place(world, start_address), one_place(world, end_address)
    detours = sorted((detour_km(start, place, end), place) for place in world.find(query) if place not in (start, end))
    within = [(km, place) for km, place in detours[:MAX_HITS] if km <= max_detour_km]
    hits = [
        {"place": place, "detour_km": round(km, 1), "total_km": road_km((start, place, end))}
        for km, place in within or detours[:1]
    ]
    result = {"query": query, "start": start.name, "end": end.name, "places": hits}
    return result if within else with_hint(result, world, "none_within_detour" if hits else "no_hits")


@built_in()
def get_nearby(
    world: World, longitude: float, latitude: float, range: Annotated[float, Field(ge=0), "radius"]
) -> Result:
    centre = _point(longitude, latitude)
    by_distance = sorted((straight_km(centre, place), place.name) for place in world.setting.city.places)
    within = [{"name": name, "km": round(km, 1)} for km, name in by_distance if km * 1000 <= range]
    return {"total": len(within), "places": within[:MAX_LISTED]}


@built_in(Findings.file_flight)
def get_flight_info(world: World, flight_no: str) -> Result:
    if flight := world.flights.get(normalise(flight_no).upper()):
        return {"flight": flight}
    raise CodedToolError("unknown_flight", number=flight_no)


@built_in(Findings.file_history)
def get_history_orders(world: World, user_id: str) -> Result:
    return {"history": world.setting.history}


def _saved(world: World, key: str) -> Result:
    place = world.setting.saved.get(key)
    return {"place": place} if place else with_hint({"place": None}, world, "not_saved")


def _centre(world: World, location: dict[str, Any]) -> Place:
    lng, lat = location.get("lng", location.get("longitude")), location.get("lat", location.get("latitude"))
    if lng and lat:
        return _point(lng, lat)
    name = location.get("place_name") or location.get("city_name")
    if not isinstance(name, str) or len(name) > 200:
        raise CodedToolError("bad_location")
    return one_place(world, name)


def _point(lng: Any, lat: Any) -> Place:
    try:
        lng, lat = float(lng), float(lat)
    except (TypeError, ValueError):
        raise CodedToolError("coordinates_not_numbers") from None
    if not (abs(lng) <= 180 and abs(lat) <= 90):
        raise CodedToolError("coordinates_out_of_range")
    return Place(f"{lng},{lat}", lng, lat)
