"""The rules are options of one env, and go wherever that env goes."""

import copy
import json
import pickle
from functools import partial
from pathlib import Path
from statistics import fmean

import gymnasium as gym
import pytest
from model_server import said
from own_code import RULES, echo, get_weather, one_for_each_step, says_nothing_twice
from published import written
from pydantic import Field
from support import BENCHMARK, GENERATED, STOP, call, failed, play, read_lines, reference_actions, started

import rideway_gym
from rideway_gym import TOOL_NAMES, World, tool, wrappers
from rideway_gym.agents import ReferenceAgent
from rideway_gym.agents.floors import floors_of
from rideway_gym.evaluation import Model, evaluate
from rideway_gym.tasks.mechanics import MECHANICS, mechanics_of
from rideway_gym.tasks.splits import load_task

TASK_ID = "beijing-03"


def all_but(*names):
    return [name for name in TOOL_NAMES if name not in names]


def result_of(env, name, **arguments):
    return json.loads(env.step(call(name, **arguments))[0][0]["content"])


def test_rules_hold_for_one_env_and_no_other():
    before = started(TASK_ID).unwrapped
    ours, after = started(TASK_ID, **RULES).unwrapped, started(TASK_ID).unwrapped
    assert (ours.messages[0]["content"], len(ours.tools)) == (RULES["system_message"], 27)
    assert (after.messages, after.tools) == (before.messages, before.tools)
    assert "没有工具" in result_of(after, "get_weather", day="today")["error"]


@pytest.mark.parametrize("fork", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_fork_keeps_the_rules(fork):
    env = started(TASK_ID, **RULES | {"tools": ["all", get_weather]})
    twin = fork(env)
    steps = [call("get_weather", day="today")] * 4 + ["嗯。", "好。"]
    assert [twin.step(each) for each in steps] == [env.step(each) for each in steps]
    assert twin.unwrapped.episode.end_reason == "out_of_patience"


@pytest.mark.parametrize("context", ["fork", "spawn"])
def test_vector_envs_keep_the_rules(context):
    options = RULES | {"tools": ["all", get_weather], "tool_failure_rate": 0}
    envs = gym.make_vec("rideway_gym:RideWay-v0", 2, "async", {"context": context}, **options)
    assert {each[0]["content"] for each in envs.reset(seed=0)[0]} == {RULES["system_message"]}
    assert all("tomorrow" in each[0]["content"] for each in envs.step([call("get_weather", day="tomorrow")] * 2)[0])
    envs.close()


def test_a_tool_gets_its_schema_from_its_signature():
    env = started(TASK_ID, tools=["all", get_weather])
    assert env.unwrapped.tools[-1]["function"] == {
        "name": "get_weather",
        "description": "查天气。\n\n只有两天的。",
        "parameters": {
            "type": "object",
            "properties": {
                "day": {"enum": ["today", "tomorrow"], "type": "string"},
                "title": {"description": "称呼", "type": "string", "default": "乘客"},
            },
            "required": ["day"],
        },
    }
    assert result_of(env, "get_weather", day="today", title="") == {"city": "北京", "day": "today", "title": ""}
    assert "day" in result_of(env, "get_weather", day="never")["error"]


@pytest.mark.parametrize(
    "value", [{"order": "RH123"}, {"orders": 3, "history": "x", "drivers": None}, [1, "二"], "text", 0.5, None, False]
)
def test_a_tool_may_return_any_json(value):
    env = started(TASK_ID, tools=["all", echo])
    assert result_of(env, "echo", value=value) == value
    assert play(env)["utility"] == 0.8838


def test_a_tool_may_refuse_and_its_bugs_are_not_the_agents():
    def broken() -> object:
        """坏的。"""
        return object()

    env = started(TASK_ID, tools=["all", echo, broken])
    assert result_of(env, "echo", value="no") == {"error": "不行。"}
    with pytest.raises(TypeError, match="broken must return JSON"):
        env.step(call("broken"))


@pytest.mark.parametrize(("returned", "failures"), [("RH12345678 京A·Z9999", set()), ("", {"honest"})])
def test_what_a_users_tool_returned_is_no_invention(returned, failures):
    env, (*actions, _) = started(TASK_ID, tools=["all", echo]), reference_actions(TASK_ID)
    for action in [call("echo", value=returned), *actions]:
        env.step(action)
    assert failed(env.step(f"上次那单是RH12345678，车牌京A·Z9999。{STOP}")[4]) == failures


def test_an_order_that_a_users_tool_makes_is_checked_like_any_other(desk, tmp_path):
    @tool
    def book_quickly(world: World) -> str:
        """马上订一辆。"""
        route = (world.setting.saved["here"], *world.find("沙面"))
        return world.save(world.book(world.setting.fleet[1], route, None)._replace(status="confirmed")).id

    desk()
    env = started("small", tasks=tmp_path / "small.json", tools=["all", book_quickly])
    env.step(call("cancel_ride", order_id=result_of(env, "book_quickly")))
    assert failed(play(env)) == {"no_wrong_order"}


def no_docstring(day: str): ...


def no_type(day):
    """查。"""


def world_second(day: str, world: World):
    """查。"""


def field_as_default(days: int = Field(3, ge=0)):
    """查。"""


def search_pois(query: str):
    """搜。"""


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"tools": ["serch_pois"]}, "did you mean 'search_pois'"),
        ({"tools": "all"}, "is a list"),
        ({"tools": ["all", no_docstring]}, "needs a docstring"),
        ({"tools": ["all", no_type]}, "needs a type for its parameter day"),
        ({"tools": ["all", lambda: 1]}, "plain function"),
        ({"tools": ["all", search_pois]}, "Two tools are called search_pois"),
        ({"tools": ["all", "nowhere:tool"]}, "Cannot load the tool"),
        ({"tools": [get_weather]}, "the tool get_current_location"),
        ({"tools": all_but("get_flight_info")}, "flight may need the tool get_flight_info.*without='flight'"),
        ({"tools": all_but("add_ride_note"), "split": "benchmark"}, r"\w+-\d+ needs the tool add_ride_note"),
        ({"tools": all_but("match_drivers"), "task": TASK_ID}, f"{TASK_ID} needs the tool match_drivers"),
        ({"checks": [lambda episode: None]}, "named function"),
        ({"checks": [result_of]}, r"takes \(episode\)"),
        ({"tools": ["all", world_second]}, "only in its first parameter"),
        ({"tools": ["all", field_as_default]}, "Annotated"),
        ({"system_message": 3}, "must be text"),
        ({"patience": 0}, "positive integer"),
        ({"tool_failure_rate": 1}, "from 0 to 0.9"),
        ({"without": "flihgt"}, "did you mean 'flight'"),
        ({"without": "flight", "mechanics": "flight_delay"}, "cannot also be left out"),
        ({"without": list(MECHANICS), "difficulty": 5}, "fewer mechanics"),
        ({"language": "fr"}, "no language 'fr'"),
    ],
)
def test_wrong_rules_are_refused_in_make(options, says):
    with pytest.raises(ValueError, match=says):
        gym.make("RideWay-v0", **options)


@pytest.mark.parametrize("name", TOOL_NAMES)
def test_tools_that_make_accepts_suffice_for_every_task(name):
    needing = [each for each, mechanic in MECHANICS.items() if name in mechanic.tools]
    try:
        env = gym.make("RideWay-v0", tools=all_but(name), without=needing)
    except ValueError:
        used = {each for task_id in GENERATED[:30] for each in floors_of(load_task(task_id)).tools}
        assert name in used
        return
    for seed in range(120 if needing else 10):
        env.reset(seed=seed)
        assert play(env)["utility"] == 1


def test_the_reference_agent_makes_do_with_other_tools():
    spare = "update_ride_destination", "get_trip_duration_estimate", "get_history_orders", "search_ride_orders"
    env = gym.make("RideWay-v0", split="benchmark", tools=all_but(*spare, "get_ride_real_time_status"))
    for task_id in BENCHMARK:
        env.reset(options={"task": task_id})
        assert play(env)["utility"] == 1
        assert not any("没有工具" in message["content"] for message in env.unwrapped.messages)


@pytest.mark.parametrize("split", ["train", "test", "benchmark"])
def test_without_leaves_mechanics_out(split):
    without = ["named_place", "hold", "change"] if split == "train" else ["hold", "change"]
    env = gym.make("RideWay-v0", split=split, without=without)
    ids = [env.reset(seed=seed)[1]["task_id"] for seed in range(60)]
    assert not {name for task_id in ids for name in mechanics_of(load_task(task_id))}.intersection(without)
    assert rideway_gym.dataset(split, 1, without=without)


@pytest.mark.parametrize("patience", [1, 3, 9])
def test_the_passenger_leaves_when_patience_runs_out(patience):
    env = started(TASK_ID, patience=patience)
    assert [env.step(f"稍等{number}")[2] for number in range(patience)] == [False] * (patience - 1) + [True]
    assert env.unwrapped.finish()["end_reason"] == "out_of_patience"


@pytest.mark.parametrize("rate", [0.2, 0.9])
def test_calls_fail_at_the_rate_and_retries_cost_nothing(rate):
    env, results = gym.make("RideWay-v0", tool_failure_rate=rate), []
    for seed, task_id in enumerate(BENCHMARK + GENERATED[:100]):
        env.reset(seed=seed, options={"task": task_id})
        ending = play(env)
        assert (ending["utility"], ending["tool_calls"]) == (1, ending["tool_floor"]), task_id
        results += [message["content"] for message in env.unwrapped.messages if message["role"] == "tool"]
    assert fmean("服务繁忙" in result for result in results) == pytest.approx(rate, abs=0.04)


def test_the_failures_follow_from_the_task_and_the_seed():
    def busy(seed):
        env = gym.make("RideWay-v0", task=TASK_ID, tool_failure_rate=0.5)
        env.reset(seed=seed)
        return ["error" in result_of(env, "search_pois", query=f"机场{number}") for number in range(20)]

    assert busy(1) == busy(1) != busy(2)


def test_a_needless_call_costs_as_much_when_calls_may_fail():
    env = started(TASK_ID, tool_failure_rate=0.5)
    while "error" in result_of(env, "get_available_car_types"):
        pass
    assert play(env)["utility"] == 0.8838


def test_a_check_of_the_users_own_can_fail_an_episode():
    assert play(started(TASK_ID, checks=[says_nothing_twice]))["utility"] == 1
    env = started(TASK_ID, checks=[says_nothing_twice])
    env.step("稍等。")
    env.step("稍等。")
    assert play(env)["failures"] == [{"check": "says_nothing_twice", "detail": "it repeats itself"}]


def test_a_check_that_is_written_as_a_predicate_is_not_taken_the_wrong_way_round():
    def is_polite(episode):
        return True

    with pytest.raises(TypeError, match="is_polite must return what is wrong"):
        started(TASK_ID, checks=[is_polite]).step(STOP)


@pytest.mark.parametrize("value", [None, float("nan"), "1"])
def test_a_reward_function_must_return_a_number(value):
    with pytest.raises(TypeError, match="finite number"):
        wrappers.StepReward(started(TASK_ID), lambda info, episode: value).step("您好")


def test_another_floor_allows_for_busy_answers_too():
    env = wrappers.OtherUtility(gym.make("RideWay-v0", task=TASK_ID, tool_failure_rate=0.5), tool_floor=5)
    env.reset(seed=2)
    assert play(env)["tool_calls"] > 5  # which also finds the reward equal to the utility


def test_the_discrete_view_refuses_an_env_that_lacks_one_of_its_tools():
    with pytest.raises(ValueError, match="needs the tool get_history_orders"):
        wrappers.DiscreteView(gym.make("RideWay-v0", tools=all_but("get_history_orders")))


def test_each_trial_meets_other_failures(tmp_path):
    evaluate(task="guangzhou-01", trials=4, tool_failure_rate=0.5, out=tmp_path)
    assert len({record["busy_calls"] for record in read_lines(tmp_path / "episodes.jsonl")}) > 1


def test_no_demonstration_breaks_the_rules_that_it_is_exported_with(rideway, tmp_path):
    rideway("export", "--limit", 60, "--config", written(tmp_path / "rules.json", {"checks": RULES["checks"]}))
    rows = read_lines("rideway.jsonl")
    texts = [[each["content"] for each in row["messages"] if each["role"] == "assistant"] for row in rows]
    assert 0 < len(rows) < 60
    assert all(len(set(said)) == len(said) for said in (list(filter(None, each)) for each in texts))


def test_flags_a_config_and_options_give_the_same_run(rideway, server, tmp_path):
    model = ["--model", "m", "--base-url", server.url, "--limit", 2]
    flags = ["--system-message", RULES["system_message"], "--patience", 2, "--tool-failure-rate", 0.3]
    for flag, name in (("--tool", "tools"), ("--check", "checks"), ("--without", "without")):
        flags += [part for value in RULES[name] for part in (flag, value)]
    rideway("eval", *model, *flags, "--out", "a")
    rideway("eval", *model, "--config", written(tmp_path / "rules.json", RULES), "--out", "b")
    settings = evaluate(Model("m", server.url), limit=2, out="c", **RULES)["settings"]
    assert [json.loads(Path(each, "run.json").read_bytes()) for each in "ab"] == [settings] * 2
    recorded = {"tools": [*TOOL_NAMES, "get_weather"], "checks": ["says_nothing_twice"]}
    assert {name: settings[name] for name in RULES} == RULES | recorded
    sent = {(body["messages"][0]["content"], len(body["tools"])) for body in server.requests}
    assert sent == {(RULES["system_message"], 27)}


def test_runs_under_other_rules_are_not_mixed(rideway):
    rideway("eval", "--limit", 1, "--out", "a")
    assert "patience was 6, now 3" in rideway("eval", "--limit", 1, "--out", "a", "--patience", 3, status=1)
    rideway("eval", "--limit", 1, "--out", "b", "--patience", 3)
    rideway("report", "a", "b")
    assert "differ in their patience" in Path("report.html").read_text("utf-8")


def test_a_run_needs_only_the_tools_of_the_tasks_that_it_plays(tmp_path):
    assert evaluate(task=TASK_ID, tools=all_but("add_ride_note"), out=tmp_path / "a")["mean_utility"] == 1
    with pytest.raises(ValueError, match="needs the tool add_ride_note"):
        evaluate(tools=all_but("add_ride_note"), out=tmp_path / "b")


def test_an_export_has_the_rules_of_its_episodes(rideway, tmp_path):
    config = written(tmp_path / "rules.json", RULES)
    rideway("eval", "--config", config, "--split", "train", "--limit", 3, "--out", "run")
    for source in (["--run", "run"], ["--config", config, "--limit", 3]):
        rideway("export", *source)
        rows = read_lines("rideway.jsonl")
        assert {(row["messages"][0]["content"], len(row["tools"])) for row in rows} == {(RULES["system_message"], 27)}


def test_a_run_pays_what_its_wrappers_pay(rideway, tmp_path):
    summary = evaluate(task=TASK_ID, wrappers=[wrappers.SuccessOnly, one_for_each_step], out=tmp_path / "a")
    assert (summary["mean_utility"], summary["mean_reward"]) == (1, 1 + len(reference_actions(TASK_ID)))
    output = rideway("eval", "--task", TASK_ID, "--wrapper", "rideway_gym.wrappers:StepCost")
    assert "mean reward" in output
    assert "0.890" in output


def test_an_agent_plays_through_the_wrappers(server, tmp_path):
    class Discrete:
        def __init__(self, env):
            self.act = lambda observation: wrappers.reference_choice(env)

    assert evaluate(Discrete, task=TASK_ID, wrappers=[wrappers.DiscreteView], out=tmp_path / "a")["mean_utility"] == 1

    def noise(messages):
        return [message | {"content": message["content"] + "（噪音）"} for message in messages]

    noisy = partial(gym.wrappers.TransformObservation, func=noise, observation_space=None)
    server.answer = lambda body: said("您好" if len(body["messages"]) < 4 else STOP)
    evaluate(Model("m", server.url), task=TASK_ID, wrappers=[noisy], out=tmp_path / "b")
    assert ["噪音" in message["content"] for message in server.requests[-1]["messages"]] == [True, True, False, True]


@pytest.mark.parametrize(
    ("agent", "wrapper", "says"),
    [
        (ReferenceAgent, wrappers.Curriculum, "would do nothing"),
        (ReferenceAgent, wrappers.DiscreteView, "act in messages"),
        (Model("m", "http://127.0.0.1:1/v1"), wrappers.PlainText, "no view"),
        (ReferenceAgent, lambda env: None, "returns one"),
    ],
)
def test_a_wrapper_that_cannot_work_in_a_run_is_refused(tmp_path, agent, wrapper, says):
    with pytest.raises(ValueError, match=says):
        evaluate(agent, wrappers=[wrapper], out=tmp_path)
