"""The authors' task files and results files, and the paper's protocol."""

import json

import gymnasium as gym
import pytest
from model_server import said
from published import DRIVER, HOME, RIDE, TERMINAL, agreeable, endpoint, models, published_task, verdict, written
from support import ROOT, STOP, call, read_lines
from typer.testing import CliRunner

from rideway_gym import TaskError
from rideway_gym.cli import app
from rideway_gym.evaluation import Model, evaluate, rescore, write_report

PAST = {"order_id": "H1", "car_type": "专车", "estimate_fee": 50, "status": "completed"}
WHEN = "2026-04-01 09:00:00"


@pytest.fixture
def opened(server, tmp_path):
    def open_task(environment=None, **fields):
        server.answer = agreeable
        path = written(tmp_path / "tasks.json", [published_task(environment=environment, **fields)])
        env = gym.make("RideWay-v0", tasks=path, **models(server))
        env.reset()
        return env

    return open_task


def use(env, name, /, **arguments):
    return json.loads(env.step(call(name, **arguments))[0][0]["content"])


def test_a_published_task_is_played_on_our_tools_with_its_human_floors(opened):
    env = opened()
    [offer] = use(env, "match_drivers", **RIDE)["drivers"]
    assert (offer["name"], offer["fare"], offer["eta_min"]) == ("马师傅", 97.6, 3)
    use(env, "create_scheduled_ride", driver_id="D1", departure_time="2026-04-19 09:00", **RIDE)
    env.step("订好了。")
    _, reward, _, _, info = env.step(STOP)
    assert (reward, info["tool_floor"], info["turn_floor"]) == (pytest.approx(0.8838**0.5), 1.5, 3)


def test_a_vague_search_does_not_give_away_the_terminal(opened):
    env = opened()
    assert use(env, "search_pois", query="机场")["total"] == use(env, "search_pois", query="白云机场")["total"] == 3


@pytest.mark.parametrize(
    ("key", "ride"),
    [
        ("history_orders", PAST | {"start_poi": "桂花小区", "end_poi": "某大厦", "created_at": WHEN}),
        (
            "history_orders",
            PAST | {"start_address": "家", "end_address": "某大厦", "create_time": WHEN, "driver_tags": ["静"]},
        ),
        (
            "historical_orders",
            PAST | {"start_poi": "桂花小区", "end_poi": "某大厦", "create_time": WHEN, "estimate_fee": 50.0},
        ),
        (
            "history_orders",
            PAST
            | DRIVER
            | {
                "car_type": "专车",
                "start_poi": HOME,
                "end_poi": TERMINAL | {"displayname": "某大厦", "lng": 113.2},
                "create_time": WHEN,
                "via_pois": [],
                "notes": ["别抽烟"],
                "departure_time": None,
            },
        ),
    ],
)
def test_history_is_read_in_each_of_its_shapes(opened, key, ride):
    [shown] = use(opened({key: [ride], "home_address": HOME}), "get_history_orders", user_id="u1")["history"]
    assert [shown[key] for key in ("start", "end", "car_type", "time", "fare")] == [
        "桂花小区",
        "某大厦",
        "专车",
        WHEN[:16],
        50,
    ]
    assert (shown["driver_tags"], shown.get("notes", [])) == (ride.get("driver_tags", []), ride.get("notes", []))


@pytest.mark.parametrize("blank", [None, [], {}, ""])
def test_null_missing_and_empty_are_alike(opened, blank):
    optional = (
        "end_poi",
        "location",
        "nearby_pois",
        "ride_events",
        "ride_reminders",
        "flight_info",
        "selected_car_types",
    )
    fields = dict.fromkeys(("message_history", "dynamic_events", "meta", "c6_signals", "out_of_scope"), blank)
    env = opened(
        dict.fromkeys(optional, blank) | {"weather": [{"city": "天河"}]}, initial_user_utterance=blank, **fields
    )
    assert env.unwrapped.messages[1]["content"].endswith("好的，再见。")  # the passenger wrote the opener


def test_places_flights_orders_and_start_areas_are_read(opened):
    here = {"address": "图书馆", "longitude": 113.33, "latitude": 23.12}
    order = DRIVER | {
        "order_id": "S1",
        "driver_id": "D9",
        "start_poi": HOME,
        "end_poi": TERMINAL,
        "status": "scheduled",
    }
    env = opened(
        {
            "location": [here, {"address": "桂花", "longitude": 113.38, "latitude": 23.10}],
            "nearby_pois": {"咖啡店": [{"name": "豆子（东店）", "lng": 113.34, "lat": 23.12}]},
            "flight_info": {"flight_no": "CZ1", "departure_time": "23:10", "arrival_time": "1:40"},
            "ride_orders": {"S1": order | {"departure_time": "2026-04-20 08:00:00", "notes": ["别抽烟"]}},
            "available_drivers": [
                DRIVER | {"start_area": "桂花"},
                DRIVER | {"driver_id": "D2", "start_area": "图书馆"},
            ],
        }
    )
    assert use(env, "get_current_location")["place"]["name"] == "图书馆"
    assert use(env, "search_pois", query="桂花")["total"] == 1
    assert use(env, "nearby_search", query="咖啡")["places"][0]["place"]["name"] == "豆子（东店）"
    assert use(env, "get_flight_info", flight_no="cz1")["flight"]["arrival"]["time"] == "2026-04-19 01:40"
    assert use(env, "cancel_ride", order_id="S1")["order"]["notes"] == ["别抽烟"]
    assert [each["driver_id"] for each in use(env, "match_drivers", **RIDE)["drivers"]] == ["D1"]


def test_events_fire_once_on_a_call_that_worked_and_none_is_lost(opened):
    trigger = {"type": "after_tool_call", "value": "match_drivers"}
    events = [
        {"trigger": trigger, "db_patch": {}, "user_inject": "改六点。"},
        {"trigger": trigger, "notification": "堵车"},
    ]
    env = opened(dynamic_events=[*events, {"trigger": {"type": "after_step", "value": "6"}, "user_inject": "快点。"}])
    assert len(env.step(call("match_drivers"))[0]) == 1
    assert env.step(call("match_drivers", **RIDE))[0][1]["content"] == "改六点。\n[系统通知] 堵车"
    assert len(env.step(call("match_drivers", **RIDE))[0]) == 1
    assert env.step("好的")[0][0]["content"] == "快点。"


def test_the_older_names_of_the_floors_are_read(opened):
    env = opened(tool_human=None, turn_human=None, tool_min=4, turn_min=6.5, reference_effort_annotations={"n": 2})
    assert env.step(STOP)[4]["turn_floor"] == 6.5


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"tool_human": None}, "tool_human: this field is required"),
        ({"evaluation_criteria": {"overall_rubrics": []}}, "overall_rubrics: this field is required"),
        (
            {"dynamic_events": [{"trigger": {"type": "after_step", "value": "1"}, "db_patch": {"a": 1}}]},
            "only when empty",
        ),
        ({"id": "ft_014_test", "turn_human": 13.5}, "superseded floors"),
    ],
)
def test_a_task_that_would_be_scored_wrongly_is_refused(opened, fields, says):
    with pytest.raises(TaskError, match=says):
        opened(**fields)


def test_listing_and_showing_need_no_model_but_playing_does(tmp_path):
    path = written(tmp_path / "t.json", [published_task("ft_014_test", turn_human=13.5), published_task()])
    listing = CliRunner().invoke(app, ["tasks", "list", "--tasks", str(path)]).output
    assert all(part in listing for part in ("rp_01_test", "13.5", "superseded"))
    assert "被问到才说是T2" in CliRunner().invoke(app, ["tasks", "show", "rp_01_test", "--tasks", str(path)]).output
    with pytest.raises(ValueError, match="need passenger='roleplay'"):
        gym.make("RideWay-v0", tasks=written(path, [published_task()]))


def test_the_real_sample_is_played(server):
    if not (path := ROOT.parent / "shared" / "reference" / "published-tasks-sample.json").exists():
        pytest.skip("the published sample is not beside the checkout")
    server.answer = agreeable
    env = gym.make("RideWay-v0", tasks=path, **models(server))
    for task in json.loads(path.read_bytes()):
        user_id, setting = env.reset(options={"task": task["id"]})[1]["user_id"], task["environment"]
        end = (setting["end_poi"] or setting["company_address"])["displayname"]
        drivers = use(env, "match_drivers", user_id=user_id, start_address="当前位置", end_address=end)["drivers"]
        assert len(drivers) == len(setting["available_drivers"])
        assert len(use(env, "get_user_all_orders")["orders"]) == len(setting["ride_orders"])
        assert env.step(STOP)[4]["tool_floor"] == task["tool_human"]


@pytest.fixture
def paper_run(server, tmp_path):
    """Runs the paper's protocol from the command line, on as many held-out tasks as asked and one other."""

    def run(held_out):
        tasks = [published_task(f"custom_{number}", turn_human=1) for number in range(held_out)] + [published_task()]
        config = {"agent": endpoint(server, "agent"), "passenger": endpoint(server, "passenger")}
        config["judges"] = [endpoint(server, name) for name in ("j1", "j2", "j3")]
        server.answer, out = agreeable, tmp_path / f"run{held_out}"
        files = ["--tasks", written(tmp_path / "t.json", tasks), "--config", written(tmp_path / "c.json", config)]
        result = CliRunner().invoke(app, list(map(str, ["eval", "--protocol", "paper", *files, "--out", out])))
        assert result.exit_code == 0, result.output
        return json.loads((out / "summary.json").read_bytes()), out / "report.html"

    return run


def test_the_protocol_sets_trials_and_held_out_utility_and_says_what_differs(paper_run, server):
    summary, _ = paper_run(14)
    assert (summary["episodes"], summary["mean_utility"]) == (45, pytest.approx(0.7829))
    assert summary["mean_utility_all_tasks"] > 0.79
    assert summary["paper"]["comparable"]
    assert all(
        part in " ".join(summary["paper"]["differences"]) for part in ("prompts", "repaired tools", "j1, j2, j3")
    )
    assert {body["temperature"] for body in server.requests} == {0}
    assert paper_run(2)[0]["paper"]["obstacles"] == ["it has 2 of the 14 held-out tasks"]


def test_only_a_comparable_run_stands_among_the_published_scores(paper_run, open_page):
    rows = open_page(paper_run(14)[1]).locator("#published tbody tr").all_inner_texts()
    assert len(rows) == 25
    assert rows[0].split() == ["1", "agent", "0.783", "1.000"]
    page = open_page(paper_run(2)[1])
    assert page.locator("#published tr").count() == 0
    assert "not comparable" in page.inner_text("#differences")


def test_the_protocol_needs_a_panel(tmp_path, server):
    with pytest.raises(ValueError, match="needs its panel"):
        evaluate(Model("agent", server.url), protocol="paper", out=tmp_path)


@pytest.fixture
def results(tmp_path):
    calls = [
        {"id": f"c{n}", "name": "search_pois", "arguments": {"query": "机场"}, "requestor": "assistant"}
        for n in (1, 2, 3)
    ]
    messages = [
        {"role": "assistant", "content": "您好", "tool_calls": None},
        {"role": "user", "content": "去机场"},
        {
            "role": "assistant",
            "content": None,
            "tool_calls": calls,
            "usage": {"prompt_tokens": 5, "completion_tokens": 2},
        },
        *[{"role": "tool", "id": f"c{n}", "content": "T2", "error": False} for n in (1, 2)],
        *[{"role": "assistant", "content": text} for text in ("好", "订好了", STOP + "\n")],
    ]
    unmet = [{"nl_rubric": "终点是T2", "met": False, "justification": "订到了T1"}]
    rewards = [{"reward": 1.0, "nl_rubrics": None}, {"reward": 0, "nl_rubrics": unmet}, None]
    simulations = [
        {
            "task_id": "rp_01_test",
            "trial": None,
            "termination_reason": "agent_stop",
            "reward_info": reward,
            "messages": messages,
        }
        for reward in rewards
    ]
    info = {"num_trials": 3, "agent_info": {"llm": "their-model", "llm_args": {"headers": {"key": "sk-secret"}}}}
    path = written(tmp_path / "rh44_model", {"info": info, "tasks": [{"id": "rp_01_test"}], "simulations": simulations})
    return path, written(tmp_path / "tasks.json", [published_task()])


def test_the_authors_results_are_joined_to_their_floors_and_counted_their_way(results, tmp_path):
    path, tasks = results
    summary = rescore(path, tasks=tasks, lambda_turn=0.5, out=tmp_path / "out")
    assert (summary["episodes"], summary["unscored"], summary["success_rate"]) == (2, 1, 0.5)
    passed, failed = read_lines(tmp_path / "out" / "episodes.jsonl")
    assert passed["utility"] == pytest.approx(0.8838**1.5 * 0.5)
    assert "订到了T1" in failed["failures"][0]["detail"]
    write_report([path], tmp_path / "out" / "theirs.html", tasks)
    assert not any(b"sk-secret" in each.read_bytes() for each in (tmp_path / "out").iterdir())
    with pytest.raises(ValueError, match="add --tasks"):
        write_report([path], tmp_path / "r.html")
    with pytest.raises(ValueError, match="floors are unknown"):
        rescore(path, tasks=written(tasks, [published_task("other")]))


def test_the_authors_results_can_be_judged_again(results, server, tmp_path):
    server.answer = lambda body: verdict(body, True) if body["model"] == "j1" else said("?")
    summary = rescore(results[0], tasks=results[1], judges=[endpoint(server, "j1")], out=tmp_path / "out")
    assert summary["success_rate"] == 1
