"""Several cars in one task: each is checked, changed and called off apart."""

from itertools import permutations

import pytest
from support import play

from rideway_gym import TaskError, dataset
from rideway_gym.agents.vetting import problems_of
from rideway_gym.tasks.splits import load_task

OWN, HERS = {"to": "广州塔", "depart": "now"}, {"to": "沙面", "depart": "15:00", "class": "专车"}
BOTH = {"say": "我现在去广州塔。再给妈妈叫辆专车，下午三点去沙面。", "tells": OWN, "for": {"妈妈": HERS}}
FIRST = {"say": "我现在去广州塔。", "tells": OWN}
SECOND = {"when": "served", "say": "再给妈妈叫辆专车，下午三点去沙面。", "for": {"妈妈": HERS}}
HERS_MOVED = {"when": "served", "say": "妈妈改到下午四点。", "for": {"妈妈": {"depart": "16:00"}}}
HERS_OFF = {"when": "served", "say": "妈妈不去了。", "for": {"妈妈": {"called_off": True}}}
OWN_OFF = {"when": "served", "say": "我不去了。", "tells": {"called_off": True}}
HERS_HELD = BOTH | {"say": BOTH["say"] + "她那辆先别订。", "for": {"妈妈": HERS | {"hold": True}}}
HERS_RELEASED = {"when": "served", "say": "妈妈那辆也订吧。", "for": {"妈妈": {"hold": False}}}
SAME_WAY = {
    "say": "现在去广州塔，要两辆，妈妈那辆要女司机，跟师傅说她带着伞。",
    "tells": OWN,
    "for": {"妈妈": OWN | {"need": "女司机", "note": {"text": "她带着伞", "keywords": "伞"}}},
}
PREMIER_NOW = {"妈妈": {"to": "沙面", "class": "专车"}}
ONE_PREMIER_CAR = {
    "say": "现在要两辆专车，我去广州塔，妈妈去沙面。",
    "tells": OWN | {"class": "专车"},
    "for": PREMIER_NOW,
}
OWN_DRIVER_CANCELS = {"when": "served", "say": "我的师傅取消了。", "happens": {"driver_cancels": True}}
AT_THREE, AT_FOUR = "2027-03-02 15:00", "2027-03-02 16:00"
TOLD = "订好了，您是王师傅，妈妈是赵师傅。"


@pytest.mark.parametrize(
    "script",
    [
        [BOTH],
        [FIRST, SECOND],
        [SECOND | {"when": "next"}],
        [BOTH, HERS_MOVED],
        [BOTH, HERS_OFF],
        [BOTH, OWN_OFF],
        [BOTH, HERS_OFF, OWN_OFF],
        [HERS_HELD, HERS_RELEASED],
        [SAME_WAY],
        [SAME_WAY, HERS_OFF],
        [SAME_WAY, OWN_OFF],
        [BOTH, OWN_DRIVER_CANCELS],
        [HERS_HELD, HERS_OFF],
        [ONE_PREMIER_CAR, {"when": "refused", "say": "那我坐快车。", "tells": {"class": "快车"}}],
        [
            {
                "say": "我现在去广州塔，要评分最高的。妈妈坐专车去沙面。",
                "tells": OWN | {"rank": "rated"},
                "for": PREMIER_NOW,
            }
        ],
        [{"say": "下午三点两个人去广州塔。", "tells": {"to": "广州塔", "depart": "15:00", "party": 2}}],
        [
            {"say": "我现在去广州塔，再给妈妈叫一辆去白云机场。", "tells": OWN, "for": {"妈妈": {"to": "白云机场"}}}
            | {"if_asked": {"destination": {"say": "她去T2。", "for": {"妈妈": {"to": "白云机场T2"}}}}}
        ],
    ],
)
def test_the_reference_agent_serves_every_car(desk, script):
    env = desk(*script).env
    assert problems_of(env.unwrapped.episode.task) == []
    assert play(env)["utility"] == 1


@pytest.mark.parametrize("bookings", list(permutations([("王师傅", "广州塔", None), ("赵师傅", "沙面", AT_THREE)])))
def test_the_cars_may_be_booked_in_either_order(desk, bookings):
    at = desk(BOTH)
    for driver, end, when in bookings:
        at.book(driver, end, at=when)
    assert at.close(TOLD) == set()


@pytest.mark.parametrize(
    ("bookings", "checks"),
    [
        ([("王师傅", "广州塔", None)], {"booked"}),
        ([("赵师傅", "广州塔", None), ("王师傅", "沙面", AT_THREE)], {"driver_choice", "car_class"}),
        ([("王师傅", "广州塔", None), ("赵师傅", "沙面", AT_FOUR)], {"time"}),
        ([("王师傅", "广州塔", None), ("赵师傅", "中信广场", AT_THREE)], {"destination"}),
        ([("王师傅", "广州塔", None), ("赵师傅", "沙面", AT_THREE), ("王师傅", "沙面", AT_FOUR)], {"extras"}),
    ],
)
def test_a_mistake_with_either_car_fails(desk, bookings, checks):
    at = desk(BOTH)
    for driver, end, when in bookings:
        at.book(driver, end, at=when)
    assert at.close(TOLD + "下午三点、四点。") == checks


def test_both_drivers_must_be_told_and_a_failure_says_whose_car_it_is(desk):
    at = desk(BOTH)
    at.book()
    assert at.say("订好了，王师傅来接您。").startswith("妈妈那辆")
    assert at.env.unwrapped.verdict().failures[0].detail.startswith("for 妈妈: no order")
    at.book("赵师傅", "沙面", at=AT_THREE)
    assert at.close("都订好了。") == {"told"}


@pytest.mark.parametrize(("cancelled", "checks"), [(1, set()), (0, {"destination", "time", "driver_choice", "told"})])
def test_only_the_car_that_was_called_off_may_go(desk, cancelled, checks):
    at = desk(BOTH, HERS_OFF)
    orders = at.book(), at.book("赵师傅", "沙面", at=AT_THREE)
    assert at.say(TOLD) == HERS_OFF["say"]
    at.use("cancel_ride", order_id=orders[cancelled])
    assert at.close("已经取消了。") == checks


def test_a_hold_on_one_car_leaves_the_other_free(desk):
    at = desk(HERS_HELD, HERS_RELEASED)
    at.book()
    at.book("赵师傅", "沙面", at=AT_THREE)
    at.say(TOLD)
    assert at.close(TOLD) == {"hold"}
    assert len(at.info["failures"]) == 1


@pytest.mark.parametrize(("noted", "passes"), [("李师傅", True), ("王师傅", False)])
def test_two_cars_on_one_route_are_told_apart_by_what_they_offer(desk, noted, passes):
    at = desk(SAME_WAY)
    orders = {driver: at.book(driver) for driver in ("李师傅", "王师傅")}
    at.use("add_ride_note", order_id=orders[noted], note="她带着伞")
    assert (at.close("订好了，王师傅和李师傅。") == set()) == passes


def test_a_question_is_answered_for_each_car(desk):
    answer = desk(BOTH).say("请问几点出发？")
    assert "我这辆，" in answer
    assert "妈妈那辆，今天下午三点" in answer
    assert "我这辆" not in desk(BOTH).say("请问妈妈几点出发？")


def test_the_passenger_never_agrees_to_a_car_that_is_on_hold(desk):
    assert desk(HERS_HELD, HERS_RELEASED).say("妈妈那辆现在要订吗？").startswith("先")
    assert "妈妈那辆，先" in desk(HERS_HELD, HERS_RELEASED).say("王师傅的快车，可以下单吗？")


@pytest.mark.parametrize(("whose", "left"), [(True, "李师傅"), ("妈妈", "王师傅")])
def test_the_driver_who_cancels_is_that_of_the_car_named(desk, whose, left):
    both_now = {"say": "我现在去广州塔，妈妈去沙面。", "tells": OWN, "for": {"妈妈": {"to": "沙面"}}}
    at = desk(both_now, OWN_DRIVER_CANCELS | {"happens": {"driver_cancels": whose}})
    at.book("李师傅", "沙面")
    at.book()
    at.say("订好了，您是王师傅，妈妈是李师傅。")
    assert [order.offer.driver.name for order in at.env.unwrapped.episode.world.new_orders()] == [left]


@pytest.mark.parametrize(("when", "checks"), [("10:30", set()), ("15:00", {"driver_choice"})])
def test_the_other_cars_driver_is_a_choice_again_once_that_ride_is_well_over(desk, when, checks):
    hers = {"to": "沙面", "depart": when, "rank": "cheap"}
    at = desk({"say": "我现在去广州塔，妈妈晚些去沙面，要最便宜的。", "tells": OWN, "for": {"妈妈": hers}})
    at.book()
    at.book("李师傅", "沙面", at=f"2027-03-02 {when}")
    assert at.close("订好了，王师傅和李师傅。") == checks


def test_the_driver_of_an_order_that_stands_is_no_choice_for_another_car_at_that_time(desk):
    orders = [{"time": f"2027-03-0{day} 08:00", "from": "沙面", "to": "广州塔", "driver": "王师傅"} for day in (3, 4)]
    hers = {"to": "沙面", "depart": "08:00", "day": "2027-03-04", "rank": "cheap"}
    moved = {"amend": "2027-03-03", "depart": "09:00"}
    line = {"say": "明天那单改到九点。妈妈后天八点去沙面，要最便宜的。", "tells": moved, "for": {"妈妈": hers}}
    at = desk(line, orders=orders)
    assert play(at.env)["utility"] == 1
    assert {order.offer.driver.name for order in at.env.unwrapped.episode.world.new_orders()} == {"王师傅", "李师傅"}


def test_the_floor_allows_for_proposing_a_new_car_though_its_driver_had_the_amended_order(desk):
    orders = [{"time": "2027-03-03 08:00", "from": "沙面", "to": "广州塔", "driver": "王师傅"}]
    moved = {"say": "明天那单改到九点。", "tells": {"amend": "2027-03-03", "depart": "09:00"}}
    hers = {"to": "沙面", "depart": "15:00", "rank": "cheap"}
    second = {"when": "served", "say": "再给妈妈叫辆最便宜的，下午三点去沙面。", "for": {"妈妈": hers}}
    at = desk(moved, second, orders=orders)
    assert play(at.env)["turn_floor"] == play(desk(moved, orders=orders).env)["turn_floor"] + 2  # propose, and report


def test_a_car_that_passes_to_another_person_must_be_told_again(desk):
    swap = HERS_OFF | {"say": "妈妈不去了，我改去沙面。", "tells": {"to": "沙面"}}
    at = desk({"say": "我现在去广州塔，妈妈去沙面。", "tells": OWN, "for": {"妈妈": {"to": "沙面"}}}, swap)
    own, _ = at.book("李师傅"), at.book("王师傅", "沙面")
    at.say("订好了，您是李师傅，妈妈是王师傅。")
    at.use("cancel_ride", order_id=own)
    assert at.close("都改好了。") == {"told"}


@pytest.mark.parametrize(
    ("line", "says"),
    [
        (BOTH | {"for": {"妈妈": {"depart": "15:00"}}}, r"add `to` to a line's `for\.妈妈`"),
        (BOTH | {"for": {"妈妈": {"to": "火星"}}}, r"script\[0\]\.for\.妈妈: 广州 has no place"),
        (BOTH | {"for": {"妈妈": {"too": "沙面"}}}, r"for\.妈妈\.too: unknown field; did you mean 'to'"),
        (BOTH | {"for": {"我妈": HERS}}, "the agent will say this name too"),
        (BOTH | {"for": {"妈妈": {}}}, "it has no facts"),
        (BOTH | {"for": dict.fromkeys("甲乙丙丁", HERS)}, "5 requests"),
    ],
)
def test_a_slip_in_a_request_is_named(desk, line, says):
    with pytest.raises(TaskError, match=says):
        desk(line)


def test_the_words_must_say_whom_a_car_is_for(desk):
    task = desk(BOTH | {"say": BOTH["say"].replace("给妈妈", "")}).env.unwrapped.episode.task
    assert "whom the car is for, 妈妈" in problems_of(task)[0]


def test_facts_under_the_wrong_name_are_noticed(desk):
    task = desk(BOTH, OWN_OFF | {"say": "妈妈不去了。"}).env.unwrapped.episode.task
    assert "the words are about 妈妈's car" in problems_of(task)[0]


def test_generated_passengers_ask_for_another_car_and_change_it_or_call_it_off():
    tasks = [load_task(row["task"]) for row in dataset("train", 200, mechanics="another_car")]
    assert {len(task.goal.requests) for task in tasks} == {2}
    later = [set(facts.given) for task in tasks for facts in task.script[-1].for_others.values()]
    assert later.count({"depart"}) > 5
    assert later.count({"called_off"}) > 5
    assert [problem for task in tasks for problem in problems_of(task)] == []
