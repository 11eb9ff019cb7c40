import copy
import json
import pickle

import gymnasium as gym
import pytest
from model_server import error, said
from published import data_of, endpoint
from support import BENCHMARK, STOP, failed, play, reference_actions, started

from rideway_gym import ServiceError
from rideway_gym.passenger import questions_in

TROUPE = "guangzhou-01"  # its terminal and its half of the day are held back
ANSWERS = "票上写的T2。晚上六点半，我们坐夜机。"


def with_model(server, kind, task_id=TROUPE):
    return started(task_id, passenger=kind, passenger_model=endpoint(server, "passenger"))


def hearing_and_wording(reword, **heard):
    def answer(body):
        data = data_of(body)
        if "draft" in data:
            return said(reword(data["draft"]))
        return said(
            json.dumps(heard or {"asks": sorted(questions_in(data["message"])), "offer": "book", "refusal": True})
        )

    return answer


def test_the_model_hears_what_the_rules_would_miss_and_words_the_answer(server):
    server.answer = hearing_and_wording(lambda draft: f"<think>别说漏</think>哦，{draft}", asks=["destination", "time"])
    assert with_model(server, "llm").step("还有两处没对上。")[0][0]["content"] == f"哦，{ANSWERS}"
    assert not any("七点一刻" in json.dumps(body, ensure_ascii=False) for body in server.requests)


@pytest.mark.parametrize(
    "wording",
    [
        "晚上六点半，我们坐夜机。",
        "票上写的T1。晚上六点半，我们坐夜机。",
        "票上写的T2。六点半，我们坐夜机。",
        ANSWERS + "可能推到七点一刻。",
        ANSWERS + "要女司机。",
        ANSWERS + "先去趟广州塔。",
        ANSWERS + "先别订。",
        ANSWERS + "再见。",
        "",
    ],
)
def test_a_wording_that_drops_changes_or_adds_a_fact_never_reaches_the_agent(server, wording):
    server.answer = hearing_and_wording(lambda draft: wording, asks=["destination", "time"])
    assert with_model(server, "llm").step("哪个航站楼？几点？")[0][0]["content"] == ANSWERS


def test_a_wish_cannot_change_its_sign(server, desk, tmp_path):
    desk(
        {"say": "去广州塔，先别订。", "tells": {"to": "广州塔", "hold": True}},
        {"say": "订吧，不要油车。", "tells": {"hold": False, "avoid": "油车"}},
    )
    server.answer = hearing_and_wording(lambda draft: "订吧，要油车。", asks=[])
    env = gym.make("RideWay-v0", tasks=tmp_path / "small.json", passenger="llm", passenger_model=endpoint(server, "p"))
    env.reset()
    assert env.step("好的")[0][0]["content"] == "订吧，不要油车。"


def test_the_script_still_decides_and_an_unreadable_hearing_falls_back_on_the_rules(server):
    server.answer = lambda body: said("我不明白")
    for task_id in BENCHMARK[::6]:
        assert play(with_model(server, "llm", task_id))["utility"] == 1


@pytest.mark.parametrize("kind", ["llm", "roleplay"])
def test_an_outage_raises_and_leaves_the_episode_unchanged(server, kind):
    env, twin = with_model(server, kind), with_model(server, kind)
    working = hearing_and_wording(str) if kind == "llm" else lambda body: said(f"第{len(data_of(body)['dialogue'])}句")
    server.answer = lambda body: working(body) if "message" in data_of(body) else error(503, "down")
    with pytest.raises(ServiceError):
        env.step("几点出发？")
    server.answer = working
    forks = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert [each.step("几点出发？") for each in (env, *forks)] == [twin.step("几点出发？")] * 3


def test_the_role_player_gets_the_brief_its_own_opener_and_its_orders(server):
    server.answer = lambda body: said("<think>剧本说推到七点一刻</think>乘客：好的###STOP###")
    env = with_model(server, "roleplay")
    for action in reference_actions(TROUPE):
        answers = env.step(action)[0]
        if "已为您订好" in action["content"] or "安排好了" in action["content"]:
            break
    assert answers == [{"role": "user", "content": "好的"}]
    request = server.requests[-1]
    assert all(part in request["messages"][0]["content"] for part in ("梁教练", "被问到目的地", "七点一刻"))
    assert "狮队" in data_of(request)["dialogue"][0]["乘客"]
    assert [order["status"] for order in data_of(request)["orders"]] == ["cancelled", "scheduled"]


@pytest.mark.parametrize(("last_words", "failures"), [("好，下单吧，再见。", set()), ("等一下。", {"finished"})])
def test_after_a_role_played_goodbye_the_agent_still_gets_its_turn(server, last_words, failures):
    server.answer = lambda body: said(last_words)
    env, actions = with_model(server, "roleplay", "beijing-03"), reference_actions("beijing-03")
    for action in actions[:-2]:
        assert not env.step(action)[2]
    assert failed(env.step(actions[-2]["content"] + STOP)[4]) == failures


def test_the_world_cues_news_for_a_role_player(server):
    server.answer = lambda body: said("好的")
    env = with_model(server, "roleplay", "guangzhou-03")
    for action in reference_actions("guangzhou-03"):
        answers = env.step(action)[0]
        if "confirm_ride" in json.dumps(action):
            break
    assert "师傅把单取消了" in answers[-1]["content"]
    assert env.unwrapped.episode.world.new_orders() == []


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"passenger": "llm"}, "needs a model"),
        ({"passenger_model": {"model": "m"}}, "needs no model"),
        ({"passenger": "llm", "passenger_model": {"model": "m", "url": "x"}}, "did you mean 'base_url'"),
        ({"judges": "gpt"}, "is a list"),
        ({"judges": [{"model": "m", "api_key_env": "NOT_SET_ANYWHERE"}]}, "is not set"),
    ],
)
def test_a_wrong_cast_is_refused_in_make(options, says):
    with pytest.raises(ValueError, match=says):
        gym.make("RideWay-v0", **options)
