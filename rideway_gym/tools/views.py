"""How the world's records look in a tool result."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import Any

import orjson

from rideway_gym.locales import Locale
from rideway_gym.support.clock import timestamp
from rideway_gym.world.fleet import Driver, Offer
from rideway_gym.world.places import Place, Route
from rideway_gym.world.records import Flight, Order, PastRide, Reminder
from rideway_gym.world.state import World

View = dict[str, Any]


def to_json(result: object, locale: Locale, options: int = 0) -> str:
    """Compact JSON in literal UTF-8."""
    options |= orjson.OPT_PASSTHROUGH_DATETIME
    return orjson.dumps(result, lambda record: _VIEWS[type(record)](record, locale), options).decode()


def with_hint(result: View, world: World, phrase: str, **slots: object) -> View:
    return result | {"hint": world.locale.service.say(phrase, **slots)}


def _route(route: Route) -> View:
    stops = {"via": [place.name for place in route[1:-1]]} if len(route) > 2 else {}
    return {"start": route[0].name, **stops, "end": route[-1].name}


def _place(place: Place, locale: Locale) -> View:
    kind = locale.kind_name(place.kind)
    return {"name": place.name, "category": kind, "address": place.address, "lng": place.lng, "lat": place.lat}


@lru_cache(maxsize=1024)  # each is shown several times an episode
def _driver(driver: Driver, locale: Locale) -> View:
    return {
        "driver_id": driver.id,
        "name": driver.name,
        "plate": driver.plate,
        "car_type": locale.name(driver.car_type),
        "car": locale.service.say("car", color=locale.name(driver.color), brand=driver.brand, model=driver.model),
        "score": driver.score,
        "tags": locale.names_of(driver.tags),
        "eta_min": driver.eta,
    }


def _offer(offer: Offer, locale: Locale) -> View:
    view = _driver(offer.driver, locale).copy()
    view["fare"], view["discount"], view["pay"] = offer.fare, offer.discount, offer.paid
    if offer.surge != 1:
        view["surge_multiplier"] = offer.surge
    return view


def _order(order: Order, locale: Locale) -> View:
    view = {"order_id": order.id, "status": order.status, **_route(order.route), "driver": _offer(order.offer, locale)}
    if order.departure:
        view["departure_time"] = order.departure
    if order.notes:
        view["notes"] = order.notes
    if order.dropped_by_driver:
        view["cancelled_by"] = locale.service.say("the_driver")
    return view


def _reminder(reminder: Reminder, locale: Locale) -> View:
    return {"reminder_id": reminder.id, "remind_time": reminder.when, **_route(reminder.route), "note": reminder.note}


def _past_ride(ride: PastRide, locale: Locale) -> View:
    details = {"car_type": locale.name(ride.car_type), "driver_tags": locale.names_of(ride.tags), "fare": ride.fare}
    details |= {"notes": ride.notes} if ride.notes else {}
    return {"order_id": ride.id, "status": "completed", "time": ride.when, **_route(ride.route), **details}


def _flight(flight: Flight, locale: Locale) -> View:
    status = locale.service.say("delayed" if flight.delay_minutes else "on_time", minutes=flight.delay_minutes)
    ends = {"departure": flight.departure._asdict(), "arrival": flight.arrival._asdict()}
    return {"flight_no": flight.number, "status": status, **ends}


_VIEWS: dict[type, Callable[[Any, Locale], object]] = {
    datetime: lambda moment, locale: timestamp(moment),
    Place: _place,
    Offer: _offer,
    Order: _order,
    Reminder: _reminder,
    PastRide: _past_ride,
    Flight: _flight,
}
