"""Runs on a real Ray cluster, started on loopback."""

import itertools
import os
import signal
from pathlib import Path

import pytest
from model_server import error
from support import read_lines
from test_evaluation import THREE, perfect

from rideway_gym import ServiceError
from rideway_gym.agents import ReferenceAgent
from rideway_gym.evaluation import Model, evaluate
from rideway_gym.wrappers import PartialCredit


@pytest.fixture(scope="module")
def ray(tmp_path_factory):
    # Left alone, a Ray head asks the cloud's metadata service where it runs, even with usage statistics off.
    # This file stops that, and conftest.py keeps it on loopback.
    home = tmp_path_factory.mktemp("home")
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("no_proxy", "127.0.0.1")
        ray = pytest.importorskip("ray", reason="needs the ray extra")
        assert not ray._private.ray_constants.ENABLE_RAY_CLUSTER
        assert ray.util.get_node_ip_address() == "127.0.0.1"
        ray.init("local", num_cpus=2, num_gpus=0, object_store_memory=100 << 20, include_dashboard=False)
        yield ray
        ray.shutdown()


@pytest.fixture
def address(ray):
    return ray.get_runtime_context().gcs_address


def episodes(summary):
    return sorted(read_lines(Path(summary["out"], "episodes.jsonl")), key=lambda each: (each["task_id"], each["trial"]))


def test_ray_gives_the_same_episodes_as_threads(address, tmp_path):
    options = {"split": "test", "limit": 40, "trials": 2}
    on_ray = evaluate("leaves-early", ray=address, out=tmp_path / "ray", **options)
    assert episodes(on_ray) == episodes(evaluate("leaves-early", out=tmp_path / "threads", **options))
    assert on_ray["episodes"] == 80


def test_rules_and_wrappers_reach_the_workers(address, tmp_path):
    def get_weather() -> str:
        """查天气。"""
        return "晴"

    class Curious(ReferenceAgent):
        def act(self, observation):
            return {"tool_calls": [{"function": {"name": "get_weather"}}]} if len(observation) == 2 else super().act()

    options = {"system_message": "短", "tools": ["all", get_weather], "patience": 3, "tool_failure_rate": 0.2}
    options |= {"without": "hold", "wrappers": [PartialCredit], "limit": 6}
    on_ray = episodes(evaluate(Curious, ray=address, out=tmp_path / "ray", **options))
    assert on_ray == episodes(evaluate(Curious, out=tmp_path / "threads", **options))
    assert any(record["messages"][3]["content"] == '"晴"' and record["busy_calls"] for record in on_ray)


def test_a_killed_worker_loses_no_episode(ray, address, server, tmp_path):
    answer, counter, killed = perfect(THREE), itertools.count(), []

    def answer_or_kill(body):
        if next(counter) == 8:  # these are the workers of the cluster that this module started
            killed.extend(actor["Pid"] for actor in ray._private.state.actors().values() if actor["State"] == "ALIVE")
            os.kill(killed[0], signal.SIGKILL)
        return answer(body)

    server.answer = answer_or_kill
    model = Model("m", server.url, "sk-from-the-driver")
    on_ray = evaluate(model, limit=3, trials=2, ray=address, out=tmp_path / "ray")
    assert killed
    assert server.keys == {"Bearer sk-from-the-driver"}
    assert episodes(on_ray) == episodes(evaluate(model, limit=3, trials=2, out=tmp_path / "threads"))


def test_a_wrong_key_stops_a_run_on_ray_too(address, server, tmp_path):
    server.answer = lambda body: error(401, "no")
    with pytest.raises(ServiceError, match="API key"):
        evaluate(Model("m", server.url), ray=address, out=tmp_path)
