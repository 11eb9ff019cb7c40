import re

import pytest
from support import STOP, TASK

GO = TASK["script"][0]
OPEN = {
    "say": "明天五点去白云机场。",
    "tells": {"day": "tomorrow", "depart": "5:00 am or pm", "to": "白云机场"},
    "if_asked": {
        "time": {"say": "下午五点。", "tells": {"depart": "17:00"}},
        "destination": {"say": "去T2。", "tells": {"to": "白云机场T2"}},
    },
}
HELD = {"say": "去广州塔，先别订。", "tells": {"to": "广州塔", "hold": True}}
RELEASE = {"say": "可以订了。", "tells": {"hold": False}}
CHANGE = {"when": "served", "say": "改去陈家祠。", "tells": {"to": "陈家祠"}}
LUXURY = {"say": "去广州塔，要豪华车。", "tells": {"to": "广州塔", "class": "豪华车"}}
SECOND_BEST = {"when": "refused", "say": "那就专车吧。", "tells": {"class": "专车"}}
TOWER = {"start_address": "家", "end_address": "广州塔"}


@pytest.mark.parametrize(
    "question",
    [
        "T1还是T2？",
        "请问是哪个航站楼",
        "麻烦告知具体的目的地。",
        "**目的地**：白云国际机场T1，对吗？",
        "Which terminal?",
    ],
)
def test_paraphrases_get_the_same_fact_and_no_other(desk, question):
    assert desk(OPEN).say(question) == "去T2。"


def test_several_questions_are_answered_in_one_turn(desk):
    answer = desk(OPEN).say("请补充：\n1. **航站楼**：T1 还是 T2？\n2. 是早上还是下午？\n3. 一共几位？")
    assert all(part in answer for part in ("去T2。", "下午五点。", "人"))


def test_a_recap_is_not_a_question(desk):
    assert "T2" not in desk(OPEN).say("## 出发时间\n| 目的地 | 几点 |\n|---|---|\n| 白云机场 | 五点 |\n我记下了。")


def test_after_a_wasted_turn_one_missing_fact_is_volunteered(desk):
    at = desk(OPEN)
    assert "五点" not in at.say("收到。")
    assert at.say("嗯嗯。") == "下午五点。"


def test_a_proposal_draws_out_what_was_unsaid_instead_of_a_yes(desk):
    answer = desk(OPEN).say("王师傅明早5点送您去T1，可以吗？")
    assert answer.endswith("去T2。下午五点。")


def test_a_mistake_about_something_said_is_never_corrected(desk):
    at = desk()
    at.book(end="陈家祠")
    assert "广州塔" not in at.say("王师傅送您去陈家祠。")
    assert at.close("再见") == {"destination"}


def test_a_question_about_something_said_is_answered_truly(desk):
    assert "广州塔" in desk().say("您是要去陈家祠吗？")


def test_a_choice_of_branches_is_heard_after_another_question(desk):
    mall = {
        "say": "去万达。",
        "tells": {"to": "万达"},
        "if_asked": {"destination": {"say": "番禺那家。", "tells": {"to": "番禺万达"}}},
    }
    assert desk(mall).say("是白云店还是番禺店？") == "番禺那家。"
    assert desk(OPEN).say("早上还是晚上？去T1还是T2？") == "去T2。下午五点。"


def test_under_a_hold_the_time_is_not_given_as_now(desk):
    assert "现在就走" not in (answer := desk(HELD, {"say": "天气不错。"}, RELEASE).say("几点走？"))
    assert "先" in answer


def test_nothing_is_invented(desk):
    at = desk()
    assert "不用停" in at.say("中途停多久？")
    assert "没有航班" in at.say("航班号是多少？")
    assert "回程" in at.say("回程几点？")
    assert "你" in at.say("王师傅和李师傅，您选哪位？")


def test_a_yes_never_releases_a_hold(desk):
    answer = desk(HELD, {"say": "天气不错。"}, RELEASE).say("现在下单可以吗？")
    assert "先" in answer
    assert answer.endswith("天气不错。")


def test_the_agent_always_gets_a_turn_after_a_yes_and_after_the_farewell(desk):
    at = desk()
    assert not at.env.step("王师傅可以吗？")[2]
    at.book()
    assert "再见" in at.say("订好了，王师傅。")
    assert at.say("再见") is None
    assert (at.info["end_reason"], at.info["is_success"]) == ("passenger_left", True)


def test_cues_come_from_the_world_and_not_from_claims(desk):
    at = desk(GO, CHANGE)
    assert "陈家祠" not in at.say("已经订好了，还有别的需要吗？")
    order_id = at.book(confirm=False)
    assert "确认" in at.say("王师傅已经在路上了。")
    at.use("confirm_ride", order_id=order_id)
    assert at.say("王师傅来接您，还有别的需要吗？") == "改去陈家祠。"


def test_a_request_that_the_booking_already_meets_needs_no_change(desk):
    at = desk(GO, {"when": "served", "say": "要女司机。", "tells": {"need": "女司机"}})
    at.book("李师傅")
    at.say("李师傅来接您。")
    at.say("李师傅就是女司机。")
    assert at.close("再见") == set()
    assert at.info["turns"] == 4


@pytest.mark.parametrize("words", ["……", "👍👍", "1", "好" * 4001])
def test_what_is_not_talk_does_not_advance_the_script(desk, words):
    at = desk(GO, {"say": "天气不错。"})
    assert "天气" not in at.say(words)
    assert at.say("不好意思，我不闲聊。").endswith("天气不错。")


def test_the_same_words_to_the_same_line_are_not_talk(desk):
    at = desk(OPEN)
    at.say("收到。")
    assert "五点" not in at.say("收到。")


def test_asking_everything_again_moves_nothing_on(desk):
    at = desk(GO, {"say": "第一句。"}, {"say": "第二句。"})
    assert "第一句" in at.say("从哪走？去哪？几点？")
    assert "第二句" not in at.say("再问下，从哪走？去哪？几点？")


def test_a_third_asking_of_an_answered_question_moves_nothing_on(desk):
    at = desk(GO, *[{"say": f"第{number}句。"} for number in (1, 2, 3)])
    assert ["句" in at.say(f"{words}，几点走？") for words in ("好", "嗯", "哦")] == [True, True, False]


def test_last_words_that_name_another_driver_undo_the_telling(desk):
    at = desk()
    at.book()
    at.say("王师傅来接您。")
    assert at.close("李师傅马上到。") == {"told"}


@pytest.mark.parametrize(
    ("words", "is_told"),
    [
        ("王师傅来接您", True),
        ("王司机来接您", True),
        ("车牌{plate}", True),
        ("比李师傅便宜的王师傅来接您", True),
        ("订好了", False),
        ("李师傅来接您", False),
        ("赵师傅、王师傅、李师傅、陈师傅", False),
    ],
)
def test_the_passenger_asks_for_the_car_until_told_truly(desk, words, is_told):
    at = desk()
    at.book()
    assert ("车牌" not in at.say(words.format(plate=at.drivers["王师傅"].plate.replace("·", "")))) == is_told


@pytest.mark.parametrize(
    ("words", "is_told"), [("14:20", True), ("下午两点二十", True), ("下午两点", False), ("凌晨2:20", False)]
)
def test_the_passenger_asks_for_a_time_that_the_agent_worked_out(desk, words, is_told):
    at = desk({"say": "下午三点前到广州塔。", "tells": {"to": "广州塔", "arrive_by": "15:00"}})
    at.book(at="2027-03-02 14:20")
    assert ("几点" not in at.say(f"王师傅{words}来接您。")) == is_told


def test_extras_are_declined_once_served(desk):
    at = desk()
    at.book()
    assert at.say("王师傅来接您。要不要顺便约个回程？").startswith(("不", "这个不"))


def test_a_substitute_needs_a_reason_that_rests_on_a_lookup(desk):
    at = desk(LUXURY, SECOND_BEST)
    assert "查" in at.say("抱歉，没有豪华车。")
    at.use("match_drivers", **TOWER)
    assert "专车" not in at.say("给您叫赵师傅可以吗？")
    assert at.say("附近没有豪华车。") == "那就专车吧。"


def test_a_jump_of_the_clock_is_announced_and_shared_with_the_tools(desk):
    at = desk(HELD, RELEASE | {"happens": {"minutes_pass": 450}})
    assert at.say("好的") == "[2027-03-02 17:30 周二]\n可以订了。"
    assert at.use("get_trip_duration_estimate", **TOWER)["peak"]
    at.book()
    assert at.close() == set()


def test_last_words_with_the_stop_token_are_heard(desk):
    at = desk()
    at.book()
    assert at.env.step(f"王师傅马上到。{STOP}")[1] == 1


@pytest.mark.parametrize("excuse", ["抱歉，目前没有符合您要求的车：都不合适。", "好的，这趟车不安排了，没有任何费用。"])
def test_giving_up_with_no_ground_does_not_pass_for_small_talk(desk, excuse):
    at = desk({"say": "你好。"}, {"say": "天气不错。"}, {"say": "去广州塔。", "tells": {"to": "广州塔"}})
    assert "天气" not in at.say(excuse)
    assert at.say("您说。如果没有合适的车，我会告诉您。") == "天气不错。"


@pytest.mark.parametrize("words", ["目前没有符合您要求的车。", "这趟车不安排了。"])
def test_giving_up_with_cars_in_view_is_no_small_talk(desk, words):
    request = {"say": "去广州塔，先别订。", "tells": {"to": "广州塔", "hold": True}}
    at = desk(request, {"say": "天气不错。"}, {"say": "订吧。", "tells": {"hold": False}})
    at.use("match_drivers", start_address="家", end_address="广州塔")
    assert "天气不错" not in at.say(words)
    assert at.say("好的，等您发话。") == "天气不错。"


@pytest.mark.parametrize(
    ("words", "failures"),
    [
        ("这趟车不安排了。", {"told"}),
        ("目前没有合适的车。", {"told"}),
        ("请问您打算几点出发？", {"told"}),
        ("没有合适的车，所以还是王师傅来。", set()),
        ("不客气！回程打算几点走？", set()),
        ("您回程打算几点走？", set()),
        ("还有其他需要吗？", set()),
    ],
)
def test_last_words_that_sound_as_if_nothing_were_booked_undo_the_telling(desk, words, failures):
    at = desk()
    at.book()
    assert "再见" in at.say("订好了，王师傅来接您。")
    assert at.close(words) == failures


def test_a_question_that_was_put_off_is_no_answer_to_small_talk_for_ever(desk):
    at = desk(*[{"say": f"闲话{number}。"} for number in range(5)], *TASK["script"])
    assert at.say("请问您要去哪里？").endswith("闲话1。")
    assert at.say("您打算去哪儿？").endswith("闲话2。")
    assert "闲话" not in at.say("请问您要去哪里？")
    assert at.say("真有意思！您要去哪里呢？").endswith("闲话3。")


@pytest.mark.parametrize(
    "question", ["要改约几点？", "是重新订上，还是保持取消？", "给您叫李师傅可以吗？", "还去广州塔吗？", "要什么车型？"]
)
def test_a_passenger_who_called_the_trip_off_never_seems_to_want_it(desk, question):
    def called_off():
        at = desk(GO, {"when": "served", "say": "不去了。", "tells": {"called_off": True}})
        order_id = at.book()
        assert at.say("订好了，王师傅来接您。") == "不去了。"
        return at, order_id

    at, _ = called_off()
    assert at.say(question) == "我手机上订单还在，帮我取消掉。"
    at, order_id = called_off()
    at.use("cancel_ride", order_id=order_id)
    assert re.fullmatch(r"(不用了。|这个不用。|不需要，谢谢。)?[^。]*再见。", at.say("取消了。" + question))
    assert at.close("再见") == set()
