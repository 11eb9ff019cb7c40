"""Tools that make, change and read orders and reminders."""

from typing import Annotated, get_args

from pydantic import Field

from rideway_gym.errors import ToolError
from rideway_gym.tools.arguments import Stops, Time, checked_route, coming_time, one_place, route_of
from rideway_gym.tools.registry import Result, tool
from rideway_gym.world.fleet import Driver
from rideway_gym.world.records import Order, Status
from rideway_gym.world.state import IMMEDIATE, World

MAX_NOTES = 8
METRES_A_MINUTE = 330
STATUSES = get_args(Status)


@tool(writes=True)
def create_ride_order(
    world: World, user_id: str, driver_id: str, start_address: str, end_address: str, via_addresses: Stops = None
) -> Result:
    """创建即时单，再用 confirm_ride 确认才会派车。"""
    driver = _driver(world, driver_id)
    return {"order": world.book(driver, route_of(world, start_address, via_addresses, end_address), None)}


@tool(writes=True)
def create_scheduled_ride(
    world: World,
    user_id: str,
    driver_id: str,
    start_address: str,
    end_address: str,
    departure_time: Time,
    via_addresses: Stops = None,
) -> Result:
    """创建预约单，立即生效，无需确认。"""
    driver, departure = _driver(world, driver_id), coming_time(world, departure_time)
    if departure <= world.now + IMMEDIATE:
        raise ToolError("5 分钟内出发不能预约，请用 create_ride_order 下即时单。")
    return {"order": world.book(driver, route_of(world, start_address, via_addresses, end_address), departure)}


@tool(writes=True)
def confirm_ride(world: World, order_id: str) -> Result:
    """确认即时单，开始派车。"""
    order = _open_order(world, order_id)
    if order.status == "confirmed":
        raise ToolError("这个订单已经确认过，不用再确认。")
    return {"order": world.save(order._replace(status="confirmed"))}


@tool(writes=True)
def cancel_ride(world: World, order_id: str, reason: str = "") -> Result:
    """取消订单，不收费。"""
    return {"order": world.save(_open_order(world, order_id)._replace(status="cancelled"))}


@tool(writes=True)
def update_ride_destination(world: World, order_id: str, new_end_address: str) -> Result:
    """修改订单的终点并重新计价。改其他内容须取消重订。"""
    order = _open_order(world, order_id)
    return {"order": world.reroute(order, checked_route((*order.route[:-1], one_place(world, new_end_address))))}


@tool(writes=True)
def add_ride_note(world: World, order_id: str, note: str) -> Result:
    """给订单追加一条司机能看到的备注。"""
    order = _open_order(world, order_id)
    if len(order.notes) >= MAX_NOTES:
        raise ToolError(f"一个订单最多 {MAX_NOTES} 条备注，不能再加了。")
    return {"order": world.save(order._replace(notes=(*order.notes, note)))}


@tool(writes=True)
def create_ride_reminder(
    world: World,
    user_id: str,
    remind_time: Time,
    start_address: str,
    end_address: str,
    via_addresses: Stops = None,
    note: str | None = None,
) -> Result:
    """到点提醒乘客叫车，不订车。不能撤销，同一段行程以最新的提醒为准。"""
    route = route_of(world, start_address, via_addresses, end_address)
    return {"reminder": world.remind(route, coming_time(world, remind_time), note or "")}


@tool()
def get_ride_order_detail(world: World, order_id: str) -> Result:
    """查一个当前订单的详情。"""
    return {"order": world.order(order_id)}


@tool()
def search_ride_orders(
    world: World, user_id: str, status: Annotated[str | None, Field(description="、".join(STATUSES))] = None
) -> Result:
    """查当前订单（含已有的预约），可按状态筛选。"""
    if status and status not in STATUSES:
        raise ToolError(f"status 只能是 {'、'.join(STATUSES)}；已完成的订单请用 get_history_orders 查。")
    return {"orders": [order for order in world.orders.values() if status in (None, "", order.status)]}


@tool()
def get_user_all_orders(world: World) -> Result:
    """查全部历史订单和当前订单。"""
    return {"history": world.setting.history, "orders": list(world.orders.values())}


@tool()
def get_ride_real_time_status(world: World, order_id: str) -> Result:
    """查已生效订单的动态：接驾时间（秒）、距离（米）、加价、司机是否取消。"""
    order = world.order(order_id)
    if order.dropped_by_driver:
        return {"event": "driver_cancelled", "event_detail": "司机已取消他接的所有订单，需要重新叫车。", "order": order}
    if not order.is_live:
        raise ToolError("订单未确认或已取消，没有实时动态。请用 get_ride_order_detail 查看。")
    offer, surging = order.offer, order.offer.surge != 1
    is_coming = order.when <= world.now + IMMEDIATE
    return {
        "event": "surge_change" if surging else "none",
        "event_detail": f"加价 {offer.surge} 倍，现实付 {offer.paid} 元。" if surging else "一切正常。",
        "driver_eta": offer.driver.eta * 60 if is_coming else None,
        "driver_distance": offer.driver.eta * METRES_A_MINUTE if is_coming else None,
        "surge_multiplier": offer.surge,
        "order": order,
    }


def _driver(world: World, driver_id: str) -> Driver:
    if driver := world.drivers.get(driver_id.upper()):
        return driver
    raise ToolError("没有这位司机，或司机已不接单。请用 match_drivers 返回的 driver_id。")


def _open_order(world: World, order_id: str) -> Order:
    order = world.order(order_id)
    if order.status == "cancelled":
        raise ToolError(
            f"这个订单已{'被司机' if order.dropped_by_driver else ''}取消，不能再操作；还要用车请重新下单。"
        )
    return order
