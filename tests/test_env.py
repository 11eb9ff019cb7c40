"""The public contract."""

import copy
import os
import pickle
import random
import subprocess
import sys
import threading
import warnings

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from support import BENCHMARK, STOP, assert_valid_request, call, calls, play, reference_actions, started

import rideway_gym
from rideway_gym.agents import ReferenceAgent
from rideway_gym.support.forking import Forkable

ENDING = {"is_success", "utility", "tool_floor", "turn_floor", "end_reason", "checks_passed", "failures"}
COUNTS = {"tool_calls", "turns"}


def python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, check=True
    ).stdout


@pytest.mark.parametrize("env_id", ["RideWay-v0", "RideWay/beijing-01-v0"])
def test_gymnasiums_checker_has_nothing_to_say(env_id):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gym.make(env_id, render_mode="ansi").unwrapped)


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_sync_and_async_vectors_give_equal_contents(mode):
    def run(kind):
        envs = gym.make_vec("RideWay-v0", 2, kind, vector_kwargs={"autoreset_mode": mode})
        steps = [envs.reset(seed=3)]
        for actions in [
            (call("search_pois", query="机场🚕"), "去哪儿？😊"),
            (STOP, "好的"),
            ("您好", STOP),
            ("嗯", "几点？"),
        ]:
            steps.append(envs.step(actions))
            if mode == AutoresetMode.DISABLED and steps[-1][2].any():
                steps.append(envs.reset(options={"reset_mask": steps[-1][2]}))
        assert steps[0][0] in envs.observation_space
        envs.step(envs.action_space.sample())
        envs.close()
        return steps

    in_process = run("sync")
    assert "🚕" in in_process[1][0][0][0]["content"]
    assert data_equivalence(in_process, run("async"), exact=True)


def test_the_largest_observation_fits_in_shared_memory(desk, tmp_path):
    at, actions = desk(), []
    for day in range(1, 31):
        order_id = at.book(at=f"2027-04-{day:02} 12:00")
        at.env.step(calls(*[("add_ride_note", {"order_id": order_id, "note": f"{n}" + "🚕" * 199}) for n in range(8)]))
    actions = [message for message in at.env.unwrapped.messages if message["role"] == "assistant"]
    actions.append(calls(*[("get_user_all_orders", {}), ("search_ride_orders", {"user_id": at.user_id})] * 32))
    envs = gym.make_vec("RideWay-v0", 1, "async", tasks=tmp_path / "small.json")
    envs.reset()
    [observation] = [envs.step([action]) for action in actions][-1][0]
    envs.close()
    assert observation == at.env.step(actions[-1])[0]


@pytest.mark.parametrize("task_id", BENCHMARK)
def test_the_reference_agent_scores_one_in_each_tasks_own_env(task_id):
    env = gym.make(f"RideWay/{task_id}-v0")
    messages, info = env.reset()
    assert info.keys() == {"task_id", "user_id"}
    assert info["task_id"] == task_id
    agent, done = ReferenceAgent(env), False
    while not done:
        new, reward, done, truncated, info = env.step(agent.act(messages))
        messages += [info["message"], *new]
        assert info.keys() == {"message", *COUNTS, *(ENDING if done else ())}
    assert (reward, truncated, new, info["checks_passed"], info["failures"]) == (1.0, False, [], 1.0, [])
    assert messages == env.unwrapped.messages
    assert_valid_request(messages)


def test_the_prompt_is_the_same_for_every_task():
    envs = [started(task_id).unwrapped for task_id in (*BENCHMARK[:3], "test-0007")]
    assert all((env.messages[0], env.tools) == (envs[0].messages[0], envs[0].tools) for env in envs)


def test_the_published_count_comes_out(desk):
    env = desk().env
    batches = [calls(*[("search_pois", {"query": f"{size}{n}"}) for n in range(size)]) for size in (3, 1, 2, 2, 1)]
    for action in [batches[0], "您好", *batches[1:4], "请稍等", batches[4]]:
        env.step(action)
    info = env.step(f"再见{STOP}")[4]
    assert (info["turns"], info["tool_calls"]) == (4, 9)


def test_a_bare_stop_token_is_free_even_with_whitespace(desk):
    assert desk().env.step(f" {STOP}\n")[4]["turns"] == 1


def test_the_reward_is_discounted_for_each_excess():
    assert rideway_gym.efficiency_utility(True, 9, 4, 6.5, 7) == pytest.approx(0.8838**2.5)
    assert rideway_gym.efficiency_utility(False, 0, 0, 5, 5) == 0
    for options, expected in (({}, 0.8838 * 0.7829), ({"lambda_tool": 0.5, "lambda_turn": 1}, 0.5)):
        env = started("beijing-03", **options)
        env.step("请稍等。")
        env.step(call("get_available_car_types"))
        assert play(env)["utility"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("reason", "action"),
    [
        ("out_of_patience", lambda n: f"第{n}句闲话"),
        ("too_many_errors", lambda n: call(f"tool_{n}")),
        ("tool_loop", lambda n: call("get_current_location")),
        ("too_long", lambda n: call("search_pois", query=str(n))),
        ("invalid_messages", lambda n: ""),
    ],
)
def test_the_episodes_own_limits_terminate_at_zero_even_after_a_right_booking(desk, reason, action):
    at = desk()
    at.book()
    for number in range(200):
        _, reward, terminated, truncated, info = at.env.step(action(number))
        if terminated:
            break
    assert (info["end_reason"], reward, truncated) == (reason, 0, False)
    assert info.keys() == {"message", *COUNTS, *ENDING}
    assert_valid_request(at.env.unwrapped.messages)


def test_max_steps_truncates_and_scores():
    env = started("beijing-03", max_steps=1)
    _, reward, terminated, truncated, info = env.step("您好")
    assert (reward, terminated, truncated, info["end_reason"]) == (0, False, True, "max_steps")
    with pytest.raises(gym.error.ResetNeeded, match="reset"):
        env.step("您好")


def test_finish_scores_the_episode_as_it_stands():
    *actions, _ = reference_actions("beijing-03")
    early, late = started("beijing-03"), started("beijing-03")
    for action in actions:
        late.step(action)
    assert early.unwrapped.finish()["failures"][0]["check"] == "booked"
    ending = late.unwrapped.finish()
    assert ending.keys() == COUNTS | ENDING
    assert (ending["utility"], ending["end_reason"]) == (1, "cut_off")
    assert late.unwrapped.finish() == ending


@pytest.mark.parametrize("fork", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("task_id", ["guangzhou-03", "shenzhen-02", "beijing-04", "test-0004"])
def test_a_fork_at_any_step_goes_its_own_way(fork, task_id):
    whole = started(task_id)
    play(whole)
    env = started(task_id)
    for action in reference_actions(task_id):
        twin, vandal = fork(env), fork(env)
        vandal.step(calls(*[("cancel_ride", {"order_id": each}) for each in env.unwrapped.episode.world.orders]))
        vandal.step(f"车牌是京A·12345{STOP}")
        assert play(twin)["utility"] == 1
        assert twin.unwrapped.messages == whole.unwrapped.messages
        reward = env.step(action)[1]
    assert reward == 1


def test_no_container_of_an_episode_holds_another_that_a_fork_would_share():
    def parts_of(state):
        for value in vars(state).values():
            if isinstance(value, Forkable):
                yield from parts_of(value)
            elif isinstance(value, list | dict | set):
                yield from value.values() if isinstance(value, dict) else value

    for task_id in BENCHMARK:
        play(env := started(task_id, tool_failure_rate=0.1))
        assert not [part for part in parts_of(env.unwrapped.episode) if isinstance(part, list | dict | set | Forkable)]


def test_returned_values_and_the_env_do_not_touch_each_other():
    env = gym.make("RideWay-v0")
    opening, _ = env.reset(seed=1)
    action = {
        "role": "assistant",
        "tool_calls": [{"function": {"name": "search_pois", "arguments": {"query": "机场"}}}],
    }
    answers, *_, info = env.step(action)
    history, tools, kept = env.unwrapped.messages, env.unwrapped.tools, copy.deepcopy(answers)
    for value in (opening[0], info["message"]["tool_calls"][0], env.unwrapped.messages[1], env.unwrapped.tools[0]):
        value.clear()
    action["tool_calls"][0]["function"]["arguments"].clear()
    assert (env.unwrapped.messages, env.unwrapped.tools) == (history, tools)
    play(env)
    assert answers == kept
    assert env.unwrapped.messages[: len(history)] == history


def test_a_seed_and_actions_give_the_same_bytes_in_any_process():
    code = """
import json, gymnasium as gym, rideway_gym
from rideway_gym.support.forking import Forkable
from rideway_gym.agents.baselines import BASELINES
for split in ("train", "benchmark"):
    env = gym.make("RideWay-v0", split=split)
    for seed in range(90):
        env.reset(seed=seed)
        agent, done = [rideway_gym.agents.ReferenceAgent, *BASELINES.values()][seed % 2 * seed % 17](env), False
        while not done:
            step = env.step(agent.act())
            done = step[2]
            print(json.dumps(step))
"""
    assert python(code, PYTHONHASHSEED="1") == python(code, PYTHONHASHSEED="2") != b""


def test_thousands_of_envs_need_no_thread_and_no_global_generator():
    before = random.getstate(), np.random.get_state()[1].tolist(), threading.active_count()
    envs = [gym.make("RideWay-v0", split="benchmark") for _ in range(2000)]
    for seed, env in enumerate(envs):
        env.reset(seed=seed)
    play(started("train-5-1"))
    assert (random.getstate(), np.random.get_state()[1].tolist(), threading.active_count()) == before
    assert len({id(env.unwrapped.episode.world.setting.city) for env in envs}) < 20  # a reset copies no city


def test_importing_loads_nothing_heavy():
    code = "import sys, gymnasium; gymnasium.make('rideway_gym:RideWay-v0').reset(); print(*sys.modules)"
    assert {b"openai", b"scipy", b"torch"}.isdisjoint(python(code).split())


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"split": "benchmarks"}, "did you mean 'benchmark'"),
        ({"split": "test", "tasks": "x"}, "not both"),
        ({"tasks": "no-such-file.yaml"}, "No such file"),
        ({"difficulty": 6}, "difficulty"),
        ({"mechanics": "flihgt"}, "did you mean 'flight'"),
        ({"mechanics": ["surge", "amend"]}, "fewer mechanics"),
        ({"mechanics": "tour", "difficulty": 1}, "at least 3"),
        ({"split": "heldout", "mechanics": "errand"}, "loosen"),
        ({"passenger": "parrot"}, "use one of scripted"),
        ({"lambda_turn": 1.5}, "lambda_turn"),
        ({"lambda_tool": float("nan")}, "lambda_tool"),
        ({"max_steps": 0}, "max_steps"),
    ],
)
def test_a_wrong_option_raises_in_make_and_says_what_to_change(options, says):
    with pytest.raises(ValueError, match=says):
        gym.make("RideWay-v0", **options)


@pytest.mark.parametrize("options", [{"task": "atlantis-01"}, {"task_id": "beijing-01"}, {"task": "test-1000"}])
def test_a_wrong_reset_option_raises(options):
    with pytest.raises(ValueError, match="task"):
        gym.make("RideWay-v0").reset(options=options)


def test_the_render_is_readable_and_cannot_drive_the_terminal():
    env = started("beijing-03", render_mode="ansi")
    env.step("您好\x1b[2J")
    play(env)
    text = env.render()
    assert "您好\\x1b[2J" in text
    assert all(part in text for part in ("passenger ", "match_drivers", "utility 0.783"))
