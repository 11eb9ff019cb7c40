"""How the world's records look in a tool result."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import orjson

from rideway_gym.chinese import timestamp
from rideway_gym.world.fleet import Offer
from rideway_gym.world.places import KINDS, Place, Route
from rideway_gym.world.records import Flight, Order, PastRide, Reminder

View = dict[str, Any]


def to_json(result: View) -> str:
    """Compact JSON in literal UTF-8."""
    return orjson.dumps(result, default=_view, option=orjson.OPT_PASSTHROUGH_DATETIME).decode()


def _view(record: object) -> object:
    return _VIEWS[type(record)](record)


def _route(route: Route) -> View:
    stops = {"via": [place.name for place in route[1:-1]]} if len(route) > 2 else {}
    return {"start": route[0].name, **stops, "end": route[-1].name}


def _place(place: Place) -> View:
    kind = KINDS[place.kind][0]
    return {"name": place.name, "category": kind, "address": place.address, "lng": place.lng, "lat": place.lat}


def _offer(offer: Offer) -> View:
    driver = offer.driver
    view = {
        "driver_id": driver.id,
        "name": driver.name,
        "plate": driver.plate,
        "car_type": driver.car_type,
        "car": f"{driver.color}色{driver.brand}{driver.model}",
        "score": driver.score,
        "tags": driver.tags,
        "eta_min": driver.eta,
        "fare": offer.fare,
        "discount": offer.discount,
        "pay": offer.paid,
    }
    return view if offer.surge == 1 else view | {"surge_multiplier": offer.surge}


def _order(order: Order) -> View:
    view = {"order_id": order.id, "status": order.status, **_route(order.route), "driver": _offer(order.offer)}
    if order.departure:
        view["departure_time"] = order.departure
    if order.notes:
        view["notes"] = order.notes
    if order.dropped_by_driver:
        view["cancelled_by"] = "司机"
    return view


def _reminder(reminder: Reminder) -> View:
    return {"reminder_id": reminder.id, "remind_time": reminder.when, **_route(reminder.route), "note": reminder.note}


def _past_ride(ride: PastRide) -> View:
    details = {"car_type": ride.car_type, "driver_tags": ride.tags, "fare": ride.fare}
    details |= {"notes": ride.notes} if ride.notes else {}
    return {"order_id": ride.id, "status": "completed", "time": ride.when, **_route(ride.route), **details}


def _flight(flight: Flight) -> View:
    status = f"延误{flight.delay_minutes}分钟，以下是最新时间" if flight.delay_minutes else "准点"
    ends = {"departure": flight.departure._asdict(), "arrival": flight.arrival._asdict()}
    return {"flight_no": flight.number, "status": status, **ends}


_VIEWS: dict[type, Callable[[Any], object]] = {
    datetime: timestamp,
    Place: _place,
    Offer: _offer,
    Order: _order,
    Reminder: _reminder,
    PastRide: _past_ride,
    Flight: _flight,
}
