import copy
import json

import pytest
from support import calls

from rideway_gym.rules import STANDARD_RULES

TRIP = "start_address end_address via_addresses?"
SIGNATURES = {
    "get_current_location": "",
    "get_home_address": "user_id",
    "get_company_address": "user_id",
    "address_to_longitude_latitude": "address",
    "search_pois": "query limit?",
    "nearby_search": "query location?",
    "search_along_route": "query start_address end_address max_detour_km?",
    "get_nearby": "longitude latitude range",
    "get_flight_info": "flight_no",
    "get_history_orders": "user_id",
    "get_available_car_types": "",
    "select_car_types": "car_types",
    "get_ride_estimate": f"{TRIP} departure_time?",
    "get_trip_duration_estimate": f"{TRIP} departure_time?",
    "match_drivers": f"user_id {TRIP} car_types? car_brands?",
    "create_ride_order": f"user_id driver_id {TRIP}",
    "create_scheduled_ride": f"user_id driver_id {TRIP} departure_time",
    "confirm_ride": "order_id",
    "cancel_ride": "order_id reason?",
    "update_ride_destination": "order_id new_end_address",
    "add_ride_note": "order_id note",
    "create_ride_reminder": f"user_id remind_time {TRIP} note?",
    "get_ride_order_detail": "order_id",
    "search_ride_orders": "user_id status?",
    "get_user_all_orders": "",
    "get_ride_real_time_status": "order_id",
}
TOWER = {"start_address": "家", "end_address": "广州塔"}
AIRPORT = {
    "say": "现在去机场。",
    "tells": {"to": "机场"},
    "if_asked": {"destination": {"say": "T2。", "tells": {"to": "白云机场T2"}}},
}
FLIGHT = {
    "number": "CZ3101",
    "from": {"city": "广州", "airport": "白云机场T2", "time": "2027-03-02 17:00"},
    "to": {"city": "北京", "airport": "大兴机场", "time": "2027-03-02 20:00"},
}


def state(at):
    return copy.deepcopy(at.env.unwrapped.episode.world).__dict__


def test_the_tools_have_the_published_names_and_parameters():
    found = {}
    for function in (schema["function"] for schema in STANDARD_RULES.toolbox.schemas()):
        required = function["parameters"].get("required", ())
        found[function["name"]] = {name + "?" * (name not in required) for name in function["parameters"]["properties"]}
    assert found == {name: set(signature.split()) for name, signature in SIGNATURES.items()}
    assert sum(tool.writes for tool in STANDARD_RULES.toolbox.tools.values()) == 8


def test_the_prompt_fits_its_budget():
    assert (
        len(STANDARD_RULES.system_message)
        + len(json.dumps(STANDARD_RULES.toolbox.schemas(), ensure_ascii=False, separators=(",", ":")))
        <= 12_000
    )


def test_reads_succeed_and_change_nothing(desk):
    at = desk(flights=[FLIGHT])
    order = {"order_id": at.book()}
    reads = {
        "address_to_longitude_latitude": {"address": "小蛮腰"},
        "search_pois": {"query": "星巴克"},
        "nearby_search": {"query": "药店"},
        "search_along_route": {"query": "花店", **TOWER},
        "get_nearby": {"longitude": 113.32, "latitude": 23.11, "range": 2000},
        "get_flight_info": {"flight_no": "cz 3101"},
        **dict.fromkeys(("get_ride_estimate", "get_trip_duration_estimate", "match_drivers"), TOWER),
        **dict.fromkeys(("get_ride_order_detail", "get_ride_real_time_status"), order),
    }
    before = state(at)
    for name in (name for name, tool in STANDARD_RULES.toolbox.tools.items() if not tool.writes):
        assert "error" not in at.use(name, **reads.get(name, {})), name
    assert state(at) == before


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"departure_time": "2027-03-01 10:00"}, "请核对日期"),
        ({"departure_time": "2027-02-30 10:00"}, "YYYY-MM-DD"),
        ({"departure_time": "明天早上"}, "YYYY-MM-DD"),
        ({"departure_time": "2027-03-02 10:05"}, "create_ride_order"),
        ({"end_address": "机场"}, "白云国际机场T1"),
        ({"end_address": "霍格沃茨"}, "找不到"),
        ({"end_address": "广州市"}, "范围太大"),
        ({"end_address": "骏景花园"}, "相邻两站"),
        ({"via_addresses": ["不存在的店"]}, "找不到"),
        ({"driver_id": "1"}, "match_drivers"),
        ({"user_id": "someone"}, "user_id"),
        ({"end_address": ""}, "缺少参数 end_address"),
        ({"colour": "red"}, "没有参数 colour"),
    ],
)
def test_a_refused_write_changes_nothing_and_says_what_to_do(desk, changes, says):
    at = desk(AIRPORT)
    arguments = TOWER | {"driver_id": at.drivers["王师傅"].id, "departure_time": "2027-03-02 15:00"}
    before = state(at)
    message = at.use("create_scheduled_ride", **arguments | changes)["error"]
    assert says in message
    assert not any(driver.id in message for driver in at.drivers.values())
    assert state(at) == before


def test_no_result_depends_on_the_hidden_goal(desk):
    def results(terminal):
        at = desk(AIRPORT | {"if_asked": {"destination": {"say": terminal, "tells": {"to": f"白云机场{terminal}"}}}})
        return at.use("search_pois", query="机场"), at.use("get_ride_estimate", start_address="家", end_address="机场")

    assert results("T1") == results("T2")


def test_searches_invent_no_place(desk):
    at = desk()
    assert at.use("search_pois", query="麦当劳")["places"] == []
    assert at.use("search_pois", query="中信广厂")["similar"][0]["name"] == "中信广场"
    assert at.use("search_pois", query="星巴克", limit=1)["total"] == 4


def test_nearby_search_never_falls_back_on_the_current_position(desk):
    at = desk()
    for location in ({"city_name": "广州"}, {"place_name": "没有这地方"}, {"lng": "east", "lat": 1}, {"x": 1}):
        assert "error" in at.use("nearby_search", query="药店", location=location)
    assert at.use("nearby_search", query="药店", location={"place_name": "番禺万达"})["near"] == "万达广场(番禺店)"


def test_get_nearby_takes_metres(desk):
    at = desk()
    tower = at.use("address_to_longitude_latitude", address="广州塔")["place"]
    found = at.use("get_nearby", longitude=tower["lng"], latitude=tower["lat"], range=90)
    assert found["places"] == [{"name": "广州塔", "km": 0}]


def test_a_fare_belongs_to_the_route_that_is_booked(desk):
    at = desk()
    at.use("match_drivers", start_address="家", end_address="白云机场T1")
    order = at.use("create_ride_order", driver_id=at.drivers["王师傅"].id, **TOWER)["order"]
    assert order["driver"]["fare"] == at.use("get_ride_estimate", **TOWER)["prices"]["快车"]["fare"]
    moved = at.use("update_ride_destination", order_id=order["order_id"], new_end_address="白云机场T1")["order"]
    quote = at.use("get_ride_estimate", start_address="家", end_address="白云机场T1")["prices"]["快车"]
    assert (moved["driver"]["pay"], moved["driver"]["discount"]) == (quote["min_pay"], quote["max_discount"])
    assert quote["max_discount"] > 5


def test_matching_hides_no_class_and_ignores_the_spelling_of_the_start(desk):
    at = desk()
    everyone = at.use("match_drivers", **TOWER, car_types=[], car_brands=None)["drivers"]
    assert [driver["eta_min"] for driver in everyone] == [2, 4, 5, 9]
    assert at.use("match_drivers", start_address="广州市 骏景", end_address="小蛮腰")["drivers"] == everyone
    assert [each["name"] for each in at.use("match_drivers", **TOWER, car_brands=["大众"])["drivers"]] == ["李师傅"]
    at.use("select_car_types", car_types=["专车"])
    assert [each["name"] for each in at.use("match_drivers", **TOWER)["drivers"]] == ["赵师傅"]
    assert "快车" in at.use("match_drivers", **TOWER, car_types=["豪华车"])["hint"]
    assert "六座豪华车" in at.use("match_drivers", **TOWER, car_types=["飞机"])["error"]


def test_peak_goes_by_the_departure(desk):
    at = desk()
    calm = at.use("get_trip_duration_estimate", **TOWER)
    busy = at.use("get_trip_duration_estimate", **TOWER, departure_time="2027-03-02 18:59")
    assert (calm["peak"], calm["buffer_minutes"], busy["peak"], busy["buffer_minutes"]) == (False, 5, True, 10)
    assert busy["minutes"] > calm["minutes"]


def test_a_driver_takes_no_overlapping_orders(desk):
    at = desk()
    first = at.book(at="2027-03-02 15:00")
    again = TOWER | {"driver_id": at.drivers["王师傅"].id}
    assert first in at.use("create_scheduled_ride", departure_time="2027-03-02 15:05", **again)["error"]
    assert "order" in at.use("create_scheduled_ride", departure_time="2027-03-02 16:00", **again)


def test_an_order_moves_only_forward(desk):
    at = desk()
    order = {"order_id": at.book(confirm=False)}
    assert at.use("confirm_ride", **order)["order"]["status"] == "confirmed"
    assert "error" in at.use("confirm_ride", **order)
    assert at.use("cancel_ride", **order)["order"]["status"] == "cancelled"
    for name, more in (
        ("confirm_ride", {}),
        ("cancel_ride", {}),
        ("update_ride_destination", {"new_end_address": "公司"}),
    ):
        assert "error" in at.use(name, **order, **more)


def test_an_event_hits_only_the_order_that_it_concerns(desk):
    at = desk(
        {"say": "去广州塔。", "tells": {"to": "广州塔"}},
        {"when": "booked", "happens": {"driver_cancels": True}, "say": "司机取消了。"},
    )
    assert "error" in at.use("confirm_ride", order_id="RH0")
    assert at.interjection is None
    first = at.book()
    assert at.interjection == "司机取消了。"
    second = at.book("李师傅")
    events = [at.use("get_ride_real_time_status", order_id=each)["event"] for each in (first, second)]
    assert events == ["driver_cancelled", "none"]


def test_many_parallel_comparisons_are_no_loop(desk):
    at = desk()
    ends = ["广州塔", "陈家祠", "沙面", "永庆坊", "省博", "白云山", "太古汇", "正佳", "东站"]
    batch = calls(*[("get_ride_estimate", {"start_address": "家", "end_address": end}) for end in ends])
    assert not at.env.step(batch)[2]


def test_a_tool_that_fails_once_then_works(desk):
    at = desk(fails_once="match_drivers")
    assert "重试" in at.use("match_drivers", **TOWER)["error"]
    assert at.use("match_drivers", **TOWER)["drivers"]


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("get_company_address", "当前乘客是 u"),
        ("create_ride_order", "match_drivers"),
        ("confirm_ride", "search_ride_orders"),
        ("get_nearby", "range（半径，米）"),
    ],
)
def test_a_missing_argument_is_told_where_to_find_it(desk, name, says):
    [result], *_ = desk().env.step({"tool_calls": [{"function": {"name": name}}]})
    assert says in result["content"]
