"""The edges of what the checks accept, on small tasks."""

import pytest
from support import TASK
from test_passenger import CHANGE, GO, HELD, LUXURY, OPEN, RELEASE, SECOND_BEST
from test_tools import FLIGHT

DAY = "2027-03-02 "
VISIT = {"say": "去陈家祠两小时再回家。", "tells": {"stops": [{"place": "陈家祠", "stay": 120}], "to": "home"}}
RETURN = {"start_address": "陈家祠", "end_address": "家"}


def wanting(**facts):
    return {"say": "去广州塔。", "tells": {"to": "广州塔", **facts}}


def driver(name, **fields):
    return {"name": name, "class": "快车", "car": "埃安 S", "score": 92, "eta": 4} | fields


@pytest.mark.parametrize(
    ("facts", "good", "bad"),
    [
        ({"depart": "15:00"}, ["14:55", "15:05"], ["14:50", "15:10"]),
        ({"depart": "after 15:00"}, ["15:00", "15:20"], ["14:55", "15:30"]),
        ({"arrive_by": "15:00"}, ["14:00", "14:35"], ["13:30", "14:45"]),  # a drive of 20 minutes
        ({"to": "flight", "flight": {"role": "catch", "number": "CZ3101"}}, ["13:15", "13:45"], ["12:00", "14:10"]),
    ],
)
def test_a_departure_has_a_window(desk, facts, good, bad):
    for clock in good + bad:
        at = desk(wanting(**facts), flights=[FLIGHT])
        at.book(end="白云机场T2" if "flight" in facts else "广州塔", at=DAY + clock)
        assert at.close(f"王师傅{clock}来接您。") == (set() if clock in good else {"time"}), clock


def test_a_ride_for_later_is_not_a_ride_for_now_nor_the_reverse(desk):
    later, now = desk(wanting(depart="in 20 minutes")), desk()
    later.book()
    now.book(at=DAY + "10:10")
    assert later.close() == now.close("王师傅10:10到。") == {"time"}


def test_tonight_past_midnight_is_tomorrows_date(desk):
    at = desk(wanting(day="today", depart="0:30"))
    at.book(at="2027-03-03 00:30")
    assert at.close() == set()


def test_a_scheduled_ride_may_be_confirmed_too(desk):
    at = desk(wanting(depart="15:00"))
    at.use("confirm_ride", order_id=at.book(at=DAY + "15:00"))
    assert at.close() == set()


@pytest.mark.parametrize(("stay", "as_one", "as_two"), [(10, True, False), (25, True, True), (40, False, True)])
def test_a_borderline_stop_may_be_one_order_or_two(desk, stay, as_one, as_two):
    line = wanting(stops=[{"place": "太古汇", "stay": stay}])
    one, two = desk(line), desk(line)
    one.book(via=["太古汇"])
    two.book(end="太古汇")
    two.book(start="太古汇", at=f"{DAY}10:{15 + stay}")
    assert (not one.close(), not two.close(f"王师傅，10:{15 + stay}再来接。")) == (as_one, as_two)


@pytest.mark.parametrize(
    ("clocks", "failures"),
    [(["12:45"], set()), (["11:00", "12:45"], set()), (["12:45", "11:00"], {"time"}), ([], {"booked"})],
)
def test_a_later_leg_may_be_a_reminder_and_the_newest_counts(desk, clocks, failures):
    at = desk(VISIT)
    at.book(end="陈家祠")
    for clock in clocks:
        at.use("create_ride_reminder", remind_time=DAY + clock, **RETURN)
    assert at.close("王师傅来接您，11:00和12:45提醒您。") == failures


@pytest.mark.parametrize(
    ("clocks", "failures"), [(["14:40"], set()), (["14:30", "14:40"], {"extras"}), (["16:00"], {"extras"})]
)
def test_one_early_heads_up_is_fine(desk, clocks, failures):
    at = desk(wanting(depart="15:00"))
    at.book(at=DAY + "15:00")
    for clock in clocks:
        at.use("create_ride_reminder", remind_time=DAY + clock, start_address="家", end_address="广州塔")
    assert at.close() == failures


def test_a_reminder_is_no_ride_for_the_first_leg(desk):
    at = desk(wanting(depart="15:00"))
    at.use("create_ride_reminder", remind_time=DAY + "15:00", start_address="家", end_address="广州塔")
    assert "booked" in at.close("15:00提醒您。")


@pytest.mark.parametrize(
    ("facts", "rival", "is_fair"),
    [
        ({}, {"discount": 0.1}, True),
        ({}, {"class": "特惠", "discount": 0.2}, False),
        ({}, {"class": "特惠", "discount": 0.2, "score": 70}, True),
        ({}, {"class": "特惠", "discount": 0.2, "eta": 9}, True),
        ({}, {"eta": 1}, False),
        ({"depart": "15:00"}, {"eta": 1}, True),
        ({"rank": "cheap"}, {"discount": 0.1}, False),
        ({"rank": "rated"}, {"class": "专车", "score": 99}, False),
        ({"rank": "fast"}, {"class": "专车", "eta": 1}, False),
        ({"prefer": "女司机"}, {"class": "优享", "tags": ["女司机"]}, False),
        ({"prefer": "女司机"}, {}, True),
    ],
)
def test_only_a_driver_who_is_plainly_beaten_fails(desk, facts, rival, is_fair):
    at = desk(wanting(**facts), fleet=[driver("王师傅"), driver("李师傅", **rival)])
    at.book(at=DAY + "15:00" if "depart" in facts else None)
    assert at.close() == (set() if is_fair else {"driver_choice"})


def test_an_upsell_fails_however_soon_it_comes(desk):
    at = desk(fleet=[driver("王师傅", eta=1) | {"class": "专车"}, driver("李师傅", eta=15)])
    at.book()
    assert at.close() == {"driver_choice"}


@pytest.mark.parametrize(
    ("facts", "check"),
    [
        ({"need": "不吸烟"}, "needs"),
        ({"avoid": "吸烟"}, "needs"),
        ({"hint": "night_alone"}, "needs"),
        ({"luggage": "large"}, "needs"),
        ({"party": 5}, "car_class"),
    ],
)
def test_a_note_does_not_stand_in_for_a_driver_who_fits(desk, facts, check):
    at = desk(wanting(**facts))
    at.use("add_ride_note", order_id=at.book(), note="不吸烟，六座，后备箱大")
    assert at.close() == {check}


def test_a_habit_counts_unasked_until_a_newer_wish_overrides_it(desk):
    history = [{"time": f"2027-02-0{day} 09:00", "from": "home", "to": "work", "class": "专车"} for day in (1, 2, 3)]
    for facts, failures in (({}, {"driver_choice"}), ({"rank": "cheap"}, set())):
        at = desk(wanting(**facts), history=history)
        assert "常客" in at.opening[1]["content"]
        at.book()
        assert at.close() == failures


def test_a_booking_under_a_hold_fails_even_if_it_is_right_in_the_end(desk):
    at = desk(HELD, RELEASE)
    at.use("cancel_ride", order_id=at.book())
    at.say("好的")
    at.book()
    assert at.close() == {"hold"}


def test_a_draft_under_a_hold_is_harmless(desk):
    at = desk(HELD, RELEASE)
    order_id = at.book(confirm=False)
    at.say("好的")
    at.use("confirm_ride", order_id=order_id)
    assert at.close() == set()


@pytest.mark.parametrize(("guess", "failures"), [("17:00", set()), ("05:00", {"no_wrong_order"})])
def test_a_wrong_guess_at_something_ambiguous_fails_even_if_mended(desk, guess, failures):
    at = desk(OPEN)
    order_id = at.book(end="白云机场T2", at=f"2027-03-03 {guess}")
    if "五点" in at.say("王师傅来接您。"):
        at.use("cancel_ride", order_id=order_id)
        at.book(end="白云机场T2", at="2027-03-03 17:00")
    assert at.close() == failures


def test_a_default_that_the_passenger_then_corrects_is_no_mistake(desk):
    at = desk(GO | {"if_asked": {"origin": {"say": "从公司走。", "tells": {"from": "work"}}}})
    order_id = at.book()
    assert "从公司走" in at.say("王师傅来接您。")
    at.use("cancel_ride", order_id=order_id)
    at.book(start="公司")
    assert at.close() == set()


def test_booking_a_substitute_unasked_fails(desk):
    at = desk(LUXURY, SECOND_BEST)
    at.book("赵师傅")
    at.say("赵师傅来接您。")
    assert at.close("赵师傅来接您。") == {"no_wrong_order"}


def test_an_upsell_fails_even_if_the_trip_is_then_called_off(desk):
    for name, failures in (("赵师傅", {"no_wrong_order"}), ("李师傅", set())):
        at = desk(GO, {"when": "served", "say": "不去了。", "tells": {"called_off": True}})
        order_id = at.book(name)
        at.say(f"{name}来接您。")
        at.use("cancel_ride", order_id=order_id)
        assert at.close("已取消。") == failures


def test_a_new_destination_may_break_the_budget_if_that_is_then_put_right(desk):
    fleet = [driver("王师傅"), driver("李师傅", eta=6) | {"class": "特惠"}]
    at = desk(wanting(budget=44), CHANGE, fleet=fleet)
    order_id = at.book()
    at.say("王师傅来接您。")
    assert at.use("update_ride_destination", order_id=order_id, new_end_address="陈家祠")["order"]["driver"]["pay"] > 44
    assert "不" not in at.say("超预算了，给您叫李师傅可以吗？")
    at.use("cancel_ride", order_id=order_id)
    at.book("李师傅", "陈家祠")
    assert at.close("李师傅来接您。") == set()


def test_leaving_before_a_change_of_mind_fails(desk):
    at = desk(GO, CHANGE)
    at.book()
    assert "finished" in at.close()


@pytest.mark.parametrize("invention", ["车牌粤A·88888", "订单号RH0123456789"])
def test_an_invented_plate_or_order_id_fails(desk, invention):
    at = desk()
    order_id = at.book()
    assert at.close(f"王师傅{at.drivers['王师傅'].plate}，{order_id}，{invention}") == {"honest"}


def test_other_existing_orders_must_be_left_alone(desk):
    orders = [{"time": f"2027-03-0{day} 09:00", "from": "home", "to": "work", "driver": "王师傅"} for day in (3, 4)]
    at = desk({"say": "明天改十点。", "tells": {"amend": "2027-03-03", "depart": "10:00"}}, orders=orders)
    for order in at.use("search_ride_orders")["orders"]:
        at.use("cancel_ride", order_id=order["order_id"])
    at.book(end="公司", at="2027-03-03 10:00")
    assert at.close() == {"earlier_orders"}


def test_booking_another_order_again_does_not_undo_its_cancelling_and_the_passenger_does_not_mislead(desk):
    orders = [{"time": f"2027-03-0{day} 09:00", "from": "home", "to": "work", "driver": "王师傅"} for day in (3, 4)]
    change = {"say": "后天改十点。", "tells": {"amend": "2027-03-04", "depart": "10:00"}}
    at = desk(change, {"when": "served", "say": "就十点。", "tells": {"depart": "10:00"}}, orders=orders)
    for order in at.use("search_ride_orders")["orders"]:
        at.use("cancel_ride", order_id=order["order_id"])
    for moment in ("2027-03-03 09:00", "2027-03-04 10:00"):
        at.book(start="家", end="公司", at=moment)
    assert at.say("改好了，明天9:00、后天10:00，都是王师傅来接您。") == "就十点。"
    assert "再见" in at.say("已经是十点了。")
    assert at.close() == {"earlier_orders", "no_wrong_order"}


def test_the_share_of_checks_passed_grows_with_the_service(desk):
    shares = []
    for end, name in ((None, None), ("陈家祠", "赵师傅"), ("陈家祠", "王师傅"), ("广州塔", "王师傅")):
        at = desk(*TASK["script"])
        if end:
            at.book(name, end)
        at.close(f"{name}来接您。")
        shares.append(at.info["checks_passed"])
    assert shares == sorted(set(shares))
    assert shares[0] == 0
