"""Tools that make, change and read orders and reminders."""

from typing import Annotated

from rideway_gym.errors import CodedToolError
from rideway_gym.tools.arguments import Stops, Time, checked_route, coming_time, one_place, route_of
from rideway_gym.tools.built_in import built_in
from rideway_gym.tools.findings import Findings, Result
from rideway_gym.world.fleet import Driver
from rideway_gym.world.records import STATUSES, Order
from rideway_gym.world.state import IMMEDIATE, World

MAX_NOTES = 8
METRES_A_MINUTE = 330


@built_in(Findings.file_new_order, writes=True)
def create_ride_order(
    world: World, user_id: str, driver_id: str, start_address: str, end_address: str, via_addresses: Stops = None
) -> Result:
    driver = _driver(world, driver_id)
    return {"order": world.book(driver, route_of(world, start_address, via_addresses, end_address), None)}


@built_in(Findings.file_new_order, writes=True)
def create_scheduled_ride(
    world: World,
    user_id: str,
    driver_id: str,
    start_address: str,
    end_address: str,
    departure_time: Time,
    via_addresses: Stops = None,
) -> Result:
    driver, departure = _driver(world, driver_id), coming_time(world, departure_time)
    if departure <= world.now + IMMEDIATE:
        raise CodedToolError("too_soon_to_schedule", minutes=IMMEDIATE.seconds // 60)
    return {"order": world.book(driver, route_of(world, start_address, via_addresses, end_address), departure)}


@built_in(Findings.file_order, writes=True)
def confirm_ride(world: World, order_id: str) -> Result:
    order = _open_order(world, order_id)
    if order.status == "confirmed":
        raise CodedToolError("confirmed_already")
    return {"order": world.save(order._replace(status="confirmed"))}


@built_in(Findings.file_order, writes=True)
def cancel_ride(world: World, order_id: str, reason: str = "") -> Result:
    return {"order": world.save(_open_order(world, order_id)._replace(status="cancelled"))}


@built_in(Findings.file_order, writes=True)
def update_ride_destination(world: World, order_id: str, new_end_address: str) -> Result:
    order = _open_order(world, order_id)
    return {"order": world.reroute(order, checked_route((*order.route[:-1], one_place(world, new_end_address))))}


@built_in(Findings.file_order, writes=True)
def add_ride_note(world: World, order_id: str, note: str) -> Result:
    order = _open_order(world, order_id)
    if len(order.notes) >= MAX_NOTES:
        raise CodedToolError("too_many_notes", most=MAX_NOTES)
    return {"order": world.save(order._replace(notes=(*order.notes, note)))}


@built_in(Findings.file_reminder, writes=True)
def create_ride_reminder(
    world: World,
    user_id: str,
    remind_time: Time,
    start_address: str,
    end_address: str,
    via_addresses: Stops = None,
    note: str | None = None,
) -> Result:
    route = route_of(world, start_address, via_addresses, end_address)
    return {"reminder": world.remind(route, coming_time(world, remind_time), note or "")}


@built_in(Findings.file_order)
def get_ride_order_detail(world: World, order_id: str) -> Result:
    return {"order": world.order(order_id)}


@built_in(Findings.file_orders)
def search_ride_orders(world: World, user_id: str, status: Annotated[str | None, "status"] = None) -> Result:
    if status and status not in STATUSES:
        raise CodedToolError("unknown_status", statuses=list(STATUSES))
    return {"orders": [order for order in world.orders.values() if status in (None, "", order.status)]}


@built_in(Findings.file_all_orders)
def get_user_all_orders(world: World) -> Result:
    return {"history": world.setting.history, "orders": list(world.orders.values())}


@built_in(Findings.file_order)
def get_ride_real_time_status(world: World, order_id: str) -> Result:
    order, say = world.order(order_id), world.locale.service.say
    if order.dropped_by_driver:
        return {"event": "driver_cancelled", "event_detail": say("driver_cancelled"), "order": order}
    if not order.is_live:
        raise CodedToolError("not_live")
    offer, surging = order.offer, order.offer.surge != 1
    is_coming = order.when <= world.now + IMMEDIATE
    return {
        "event": "surge_change" if surging else "none",
        "event_detail": say("surging", surge=offer.surge, paid=offer.paid) if surging else say("all_is_well"),
        "driver_eta": offer.driver.eta * 60 if is_coming else None,
        "driver_distance": offer.driver.eta * METRES_A_MINUTE if is_coming else None,
        "surge_multiplier": offer.surge,
        "order": order,
    }


def _driver(world: World, driver_id: str) -> Driver:
    if driver := world.drivers.get(driver_id.upper()):
        return driver
    raise CodedToolError("unknown_driver")


def _open_order(world: World, order_id: str) -> Order:
    order = world.order(order_id)
    if order.status == "cancelled":
        raise CodedToolError("dropped_already" if order.dropped_by_driver else "cancelled_already")
    return order
