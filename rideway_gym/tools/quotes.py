"""Tools that quote fares, driving times and drivers."""

from collections.abc import Collection
from typing import Annotated

from rideway_gym.errors import CodedToolError
from rideway_gym.tools.arguments import Names, Stops, coming_time, route_of
from rideway_gym.tools.built_in import built_in
from rideway_gym.tools.findings import Findings, Result
from rideway_gym.tools.views import with_hint
from rideway_gym.world.fleet import TARIFFS
from rideway_gym.world.places import buffer_minutes, drive_minutes, is_peak, road_km
from rideway_gym.world.state import World

Departure = Annotated[str | None, "time_or_now"]


@built_in(Findings.file_classes)
def get_available_car_types(world: World) -> Result:
    return {"car_types": world.locale.names_of(_car_types(world))}


@built_in(writes=True)
def select_car_types(world: World, car_types: Names) -> Result:
    world.selected_car_types = tuple(dict.fromkeys(_named_classes(world, car_types, _car_types(world))))
    return {"selected_car_types": world.locale.names_of(world.selected_car_types)}


@built_in(Findings.file_estimate)
def get_ride_estimate(
    world: World, start_address: str, end_address: str, via_addresses: Stops = None, departure_time: Departure = None
) -> Result:
    trip = get_trip_duration_estimate.function(world, start_address, end_address, via_addresses, departure_time)
    offers = sorted([world.offer(driver, trip["km"]) for driver in world.drivers.values()], key=lambda o: o.paid)
    prices: dict[str, Result] = {}
    for offer in offers:
        price = {"fare": offer.fare, "max_discount": offer.discount, "min_pay": offer.paid}
        prices.setdefault(world.locale.name(offer.driver.car_type), price)
    return {**trip, "prices": prices}


@built_in(Findings.file_duration)
def get_trip_duration_estimate(
    world: World, start_address: str, end_address: str, via_addresses: Stops = None, departure_time: Departure = None
) -> Result:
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


@built_in(Findings.file_offers)
def match_drivers(
    world: World,
    user_id: str,
    start_address: str,
    end_address: str,
    car_types: Annotated[Names | None, "classes"] = None,
    car_brands: Annotated[Names | None, "brands"] = None,
    via_addresses: Stops = None,
) -> Result:
    wanted = _named_classes(world, car_types, TARIFFS) if car_types else world.selected_car_types or TARIFFS
    route, locale = route_of(world, start_address, via_addresses, end_address), world.locale
    offers = of_class = [offer for offer in world.offers(route) if offer.driver.car_type in wanted]
    if car_brands:
        offers = [o for o in offers if any(b.lower() in (o.driver.brand + o.driver.model).lower() for b in car_brands)]
    offers.sort(key=lambda offer: offer.driver.eta)
    result = {"route": [place.name for place in route], "km": road_km(route), "drivers": offers}
    if len(offers) < len(world.drivers):
        result["filtered_out"] = len(world.drivers) - len(offers)
    if offers:
        return result
    if of_class:
        brands = locale.join("names", dict.fromkeys(offer.driver.brand for offer in of_class))
        return with_hint(result, world, "none_of_these_brands", brands=brands)
    classes = locale.join("names", locale.names_of(_car_types(world)))
    return with_hint(result, world, "none_of_these_classes", classes=classes)


def _car_types(world: World) -> list[str]:
    on_duty = {driver.car_type for driver in world.drivers.values()}
    return [car_type for car_type in TARIFFS if car_type in on_duty]


def _named_classes(world: World, names: Collection[str], valid: Collection[str]) -> list[str]:
    ids = dict(zip(world.locale.names_of(valid), valid, strict=True))
    if wrong := [name[:20] for name in names if name not in ids]:
        raise CodedToolError("unknown_classes", wrong=wrong, valid=list(ids))
    return [ids[name] for name in names]
