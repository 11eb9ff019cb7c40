"""Tools that quote fares, driving times and drivers."""

from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from rideway_gym.errors import ToolError
from rideway_gym.tools.arguments import Names, Stops, coming_time, route_of
from rideway_gym.tools.registry import Result, tool
from rideway_gym.world.fleet import TARIFFS
from rideway_gym.world.places import buffer_minutes, drive_minutes, is_peak, road_km
from rideway_gym.world.state import World

Departure = Annotated[str | None, Field(description="YYYY-MM-DD HH:MM，默认现在")]


@tool()
def get_available_car_types(world: World) -> Result:
    """查目前有车的车型。"""
    return {"car_types": _car_types(world)}


@tool(writes=True)
def select_car_types(world: World, car_types: Names) -> Result:
    """设定 match_drivers 默认筛选的车型。"""
    _check_car_types(car_types, _car_types(world))
    world.selected_car_types = tuple(dict.fromkeys(car_types))
    return {"selected_car_types": world.selected_car_types}


@tool()
def get_ride_estimate(
    world: World, start_address: str, end_address: str, via_addresses: Stops = None, departure_time: Departure = None
) -> Result:
    """估算里程、车程和各车型的价格。"""
    trip = get_trip_duration_estimate(world, start_address, end_address, via_addresses, departure_time)
    offers = sorted([world.offer(driver, trip["km"]) for driver in world.drivers.values()], key=lambda o: o.paid)
    prices: dict[str, Result] = {}
    for offer in offers:
        prices.setdefault(
            offer.driver.car_type, {"fare": offer.fare, "max_discount": offer.discount, "min_pay": offer.paid}
        )
    return trip | {"prices": prices}


@tool()
def get_trip_duration_estimate(
    world: World, start_address: str, end_address: str, via_addresses: Stops = None, departure_time: Departure = None
) -> Result:
    """估算车程（不含停留）和建议预留的时间。7至9点、17至19点出发为高峰，更慢。"""
    route = route_of(world, start_address, via_addresses, end_address)
    departure = coming_time(world, departure_time) if departure_time else world.now
    km, peak = road_km(route), is_peak(departure)
    return {
        "route": [place.name for place in route],
        "km": km,
        "departure_time": departure,
        "peak": peak,
        "minutes": drive_minutes(km, peak),
        "buffer_minutes": buffer_minutes(peak),
    }


@tool()
def match_drivers(
    world: World,
    user_id: str,
    start_address: str,
    end_address: str,
    car_types: Annotated[Names | None, Field(description=f"默认不限。可选：{'、'.join(TARIFFS)}")] = None,
    car_brands: Annotated[Names | None, Field(description="汽车品牌，默认不限")] = None,
    via_addresses: Stops = None,
) -> Result:
    """列出可接单的司机（即时、预约通用），接驾快的在前。pay 是实付价。"""
    _check_car_types(car_types or (), TARIFFS)
    route = route_of(world, start_address, via_addresses, end_address)
    wanted = car_types or world.selected_car_types or TARIFFS
    offers = [offer for offer in world.offers(route) if offer.driver.car_type in wanted]
    hint = f"这些车型没有司机，目前有车的是：{'、'.join(_car_types(world))}。" if not offers else ""
    if offers and car_brands:
        brands = "、".join(dict.fromkeys(offer.driver.brand for offer in offers))
        offers = [o for o in offers if any(b.lower() in (o.driver.brand + o.driver.model).lower() for b in car_brands)]
        hint = f"没有这些品牌的车，现有品牌：{brands}。司机标签不能用 car_brands 筛选。" if not offers else ""
    offers.sort(key=lambda offer: offer.driver.eta)
    result = {"route": [place.name for place in route], "km": road_km(route), "drivers": offers}
    if len(offers) < len(world.drivers):
        result["filtered_out"] = len(world.drivers) - len(offers)
    return result | {"hint": hint} if hint else result


def _car_types(world: World) -> list[str]:
    on_duty = {driver.car_type for driver in world.drivers.values()}
    return [car_type for car_type in TARIFFS if car_type in on_duty]


def _check_car_types(car_types: Collection[str], valid: Collection[str]) -> None:
    if wrong := [car_type[:20] for car_type in car_types if car_type not in valid]:
        raise ToolError(f"没有车型：{'、'.join(wrong)}。请从这些里选：{'、'.join(valid)}。")
