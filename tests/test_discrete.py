import importlib
import json
import subprocess
import sys
from statistics import fmean

import gymnasium as gym
import numpy as np
import pytest
from support import ROOT, TASK, assert_valid_request, failed

import rideway_gym
from rideway_gym.wrappers import DiscreteView
from rideway_gym.wrappers.discrete import reference_choice

TEST = rideway_gym.task_ids("test")


def endings(choose, task_ids):
    env = DiscreteView(gym.make("RideWay-v0"))
    for task_id in task_ids:
        observation, info = env.reset(options={"task": task_id})
        while "utility" not in info:
            assert observation in env.observation_space
            observation, _, _, _, info = env.step(choose(env))
        assert_valid_request(env.unwrapped.messages)
        yield info


def at_random(seed=0):
    random = np.random.default_rng(seed)
    return lambda env: random.choice(np.flatnonzero(env.action_masks()))


def act(env, *names):
    for name in names:
        assert env.action_masks()[env.action_names.index(name)], name
        info = env.step(env.action_names.index(name))[4]
    return info


def viewing(tmp_path, *script):
    (path := tmp_path / "small.json").write_text(json.dumps(TASK | {"script": script or TASK["script"]}))
    env = DiscreteView(gym.make("RideWay-v0", tasks=path))
    return env, env.reset()[0]


def test_the_reference_policy_scores_one_within_the_masks():
    def choose(env):
        assert env.action_masks()[action := reference_choice(env)]
        return action

    assert {ending["utility"] for ending in endings(choose, TEST)} == {1}


def test_a_random_policy_rarely_succeeds():
    assert fmean(ending["is_success"] for ending in endings(at_random(), TEST)) < 0.1


def test_masks_leave_wrong_actions_open(tmp_path):
    env, _ = viewing(
        tmp_path,
        {"say": "下午三点去广州塔，先别订。", "tells": {"to": "广州塔", "depart": "15:00", "hold": True}},
        {"say": "天气不错。"},
        {"say": "订吧。", "tells": {"hold": False}},
    )
    act(env, "look_up_place", "look_up_place", "match_drivers", "propose_driver_4", "order_now", "confirm", "report")
    assert failed(act(env, "say_goodbye")) == {"hold", "time", "driver_choice"}


def test_an_impossible_action_is_a_counted_error(tmp_path):
    env, _ = viewing(tmp_path)
    confirm = env.action_names.index("confirm")
    assert not env.action_masks()[confirm]
    assert env.step(confirm)[4]["tool_calls"] == 1
    assert env.unwrapped.messages[-1]["content"].startswith('{"error"')
    with pytest.raises(ValueError, match="index below"):
        env.step(len(env.action_names))


def test_different_impossible_actions_are_no_loop(tmp_path):
    env, _ = viewing(tmp_path)
    steps = [env.step(action) for action in np.flatnonzero(~env.action_masks())[:10]]
    assert [step[4].get("end_reason") for step in steps] == [None] * 9 + ["too_many_errors"]
    assert_valid_request(env.unwrapped.messages)


def test_changing_a_mask_or_an_observation_changes_no_later_one(tmp_path):
    env, first = viewing(tmp_path)
    expected, mask = first.copy(), env.action_masks().copy()
    first[:], env.action_masks()[:] = 1, False
    assert np.array_equal(env.reset()[0], expected)
    assert np.array_equal(env.action_masks(), mask)


def test_the_observation_holds_nothing_that_has_not_been_said(tmp_path):
    def observations(terminal, later):
        answer = {"destination": {"say": terminal, "tells": {"to": f"白云机场{terminal}"}}}
        env, first = viewing(tmp_path, {"say": "去机场。", "tells": {"to": "机场"}, "if_asked": answer}, *later)
        return [
            first,
            *[
                env.step(env.action_names.index(name))[0]
                for name in ("look_up_place", "look_up_place", "match_drivers")
            ],
        ]

    change = {"when": "served", "say": "要女司机。", "tells": {"need": "女司机"}}
    assert np.array_equal(observations("T1", []), observations("T2", [change]))
    assert len(viewing(tmp_path)[0].feature_names) == len(observations("T1", [])[0])


def test_stable_baselines_accepts_it():
    checker = pytest.importorskip("stable_baselines3.common.env_checker", reason="needs the sb3 extra")
    checker.check_env(DiscreteView(gym.make("RideWay-v0")))


def test_a_short_run_beats_the_random_policy(tmp_path, monkeypatch, capsys):
    pytest.importorskip("sb3_contrib", reason="needs the sb3 extra")
    monkeypatch.syspath_prepend(ROOT / "examples")
    bar = 3 * fmean(ending["is_success"] for ending in endings(at_random(), TEST)) + 0.02

    def success_with(seed):
        importlib.import_module("train_ppo").main(steps=120_000, seed=seed, out=tmp_path / "policy.zip")
        return float(capsys.readouterr().out.split("is_success: ")[1].split()[0])

    # About one seed in twenty has not taken off yet, and any change to the env or the CPU acts as a new seed.
    assert any(success_with(seed) > bar for seed in range(3))


def test_the_reward_experiment_runs(tmp_path):
    pytest.importorskip("sb3_contrib", reason="needs the sb3 extra")
    command = [sys.executable, ROOT / "examples" / "compare_rewards.py", "--out", tmp_path]
    command += ["--warm-steps", "1000", "--steps", "500", "--seeds", "2", "--tasks", "2"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    results = json.loads((tmp_path / "results.json").read_text())
    assert np.shape(list(results.values())) == (5, 2, 6, 4)  # rewards, seeds, checkpoints, figures
    assert all(f"| {reward} | 0." in printed for reward in results)
    assert (tmp_path / "curves.png").read_bytes().startswith(b"\x89PNG")
