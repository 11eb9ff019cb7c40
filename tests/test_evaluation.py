"""Runs against a model server of the tests' own."""

import itertools
import json
import signal
import socket
import subprocess
import sys
import threading
import time
from functools import partial

import pytest
from model_server import DROP, completion, error, said
from providers import perfect, tokens_in
from support import STOP, TASK, assert_valid_request, call, read_lines, started

from rideway_gym import ServiceError
from rideway_gym.agents import ReferenceAgent
from rideway_gym.errors import AgentError
from rideway_gym.evaluation import Model, evaluate
from rideway_gym.evaluation.results import RunFolder
from rideway_gym.evaluation.statistics import mean_and_interval, summarise

THREE = ["beijing-01", "beijing-02", "beijing-03"]


def played(folder):
    return sorted((record["task_id"], record["trial"]) for record in read_lines(folder / "episodes.jsonl"))


def test_a_model_is_scored_and_gets_every_setting(server, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url.replace("//", "//me:url-secret@"))
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")
    server.answer = perfect(THREE)
    extra = {"top_p": 0.9, "api_key": "body-secret"}
    summary = evaluate(
        Model("m", temperature=0, max_tokens=9, seed=5, extra_body=extra), limit=3, trials=2, out=tmp_path
    )
    assert (summary["episodes"], summary["unscored"], summary["mean_utility"]) == (6, 0, 1)
    assert summary["tokens"] == {"prompt": sum(map(tokens_in, server.requests)), "completion": 7 * len(server.requests)}
    sent = {
        (r["model"], r["temperature"], r["max_tokens"], r["seed"], r["top_p"], len(r["tools"])) for r in server.requests
    }
    assert sent == {("m", 0, 9, 5, 0.9, 26), ("m", 0, 9, 6, 0.9, 26)}
    assert not any("secret" in path.read_text(encoding="utf-8") for path in tmp_path.iterdir())
    saved = json.loads((tmp_path / "summary.json").read_bytes())
    assert {"format", "env", "split", "passenger", "judges", "lambda_tool", "lambda_turn"} <= saved["settings"].keys()


def test_a_slow_limiting_and_dropping_server_changes_no_score(server, tmp_path):
    answer, counter = perfect(THREE), itertools.count()
    troubles = [lambda: DROP, lambda: error(429, "slow down"), lambda: error(503, "busy"), lambda: time.sleep(0.05)]

    def flaky(body):
        number = next(counter)
        return (troubles[number // 6 % 4]() if number % 6 == 1 else None) or answer(body)

    server.answer = flaky
    summary = evaluate(Model("m", server.url), limit=3, out=tmp_path)
    assert (summary["episodes"], summary["mean_utility"]) == (3, 1)


@pytest.mark.parametrize("outage", [error(500, "down"), DROP, (200, b"{}"), error(400, "your credit has run out")])
def test_an_outage_is_unscored_and_retried_on_resume(server, tmp_path, outage):
    answer = perfect(THREE)
    victim = started("beijing-02").unwrapped.messages[1]
    server.answer = lambda body: outage if body["messages"][1] == victim else answer(body)
    model = Model("m", server.url, max_retries=0)
    summary = evaluate(model, limit=3, concurrency=1, out=tmp_path)
    assert (summary["episodes"], summary["unscored"], summary["mean_utility"]) == (2, 1, 1)
    server.answer, server.requests = answer, []
    assert evaluate(model, limit=3, out=tmp_path)["unscored"] == 0
    assert played(tmp_path) == [(task_id, 0) for task_id in THREE]
    assert all(body["messages"][1] == victim for body in server.requests)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (error(400, "This model's maximum context length is 8192 tokens"), "context_overflow"),
        (error(400, "the request exceeds the available context size"), "context_overflow"),
        (error(500, "Failed to parse tool call arguments as JSON"), "tool_loop"),
        (completion({"role": "assistant", "content": None, "reasoning_content": "嗯"}), "invalid_messages"),
        (completion({"content": "嗯", "tool_calls": [{"function": {"name": "x", "arguments": "{"}}]}), "tool_loop"),
        (said("\ud83d"), "out_of_patience"),
    ],
    ids=range(6),
)
def test_overflow_and_rubbish_are_failures_that_stay_in_the_denominator(server, tmp_path, reply, reason):
    def answer(body):
        assert_valid_request(body["messages"])
        return reply if body["messages"][2:] else said("您好")

    server.answer = answer
    summary = evaluate(Model("m", server.url, max_retries=0), limit=2, out=tmp_path)
    assert (summary["episodes"], summary["unscored"], summary["success_rate"]) == (2, 0, 0)
    assert summary["end_reasons"] == {reason: 2}


@pytest.mark.parametrize(
    ("reply", "path", "says"),
    [
        (error(401, "Incorrect API key provided: sk-very-secret"), "", "API key"),
        (error(404, "The model `m` does not exist."), "", "no model 'm'"),
        (error(400, "sk-very-secret: maximum context length is 4096 tokens"), "", "no room for the opening prompt"),
        (None, "/wrong", "base URL"),
        ((200, b"<html>Welcome</html>"), "", "base URL"),
    ],
)
def test_a_wrong_key_model_context_or_url_stops_the_run_and_says_which(server, tmp_path, reply, path, says):
    server.answer = lambda body: reply
    with pytest.raises(ServiceError, match=says) as caught:
        evaluate(Model("m", server.url + path, "sk-very-secret"), concurrency=2, out=tmp_path)
    assert "secret" not in str(caught.value)
    assert len(server.requests) <= 2
    assert server.keys == {"Bearer sk-very-secret"}
    server.answer = lambda body: said(STOP)
    assert evaluate(Model("right", server.url), limit=1, out=tmp_path)["episodes"] == 1  # the folder is not spoilt


def test_an_absent_server_stops_the_run(tmp_path):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}/v1"
        with pytest.raises(ServiceError, match="that the server is running"):
            evaluate(Model("m", url, max_retries=0), out=tmp_path)


def test_extra_request_fields_are_sent_as_json(server, tmp_path):
    evaluate(Model("m", server.url, extra_body={"logit_bias": {15: -100}}), limit=1, out=tmp_path)
    assert server.requests[0]["logit_bias"] == {"15": -100}
    with pytest.raises(ValueError, match="must be JSON"):
        Model("m", server.url, extra_body={"stop": {"a"}})


def test_three_hundred_episodes_are_in_flight_at_once(server, tmp_path):
    everyone = threading.Barrier(300, timeout=60)
    server.answer = lambda body: (everyone.wait(), said(STOP))[1]
    summary = evaluate(Model("m", server.url, max_retries=0), split="test", limit=300, concurrency=300, out=tmp_path)
    assert summary["episodes"] == 300


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_the_same_command_resumes_after_an_interruption(server, tmp_path, how):
    counter, is_midway, may_go_on = itertools.count(), threading.Event(), threading.Event()

    def answer(body):
        if next(counter) >= 20:
            is_midway.set()
            may_go_on.wait(60)
        return said(STOP)

    server.answer = answer
    command = [sys.executable, "-m", "rideway_gym", "eval", "--model", "m", "--base-url", server.url]
    command += ["--concurrency", "4", "--out", tmp_path]
    # A suite that is run in a shell's background ignores SIGINT, and so would its child. A handler is not inherited.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        signal.signal(signal.SIGINT, before)
        assert is_midway.wait(60)
        process.send_signal(how)
        assert b"Traceback" not in process.communicate(timeout=30)[1]
    may_go_on.set()
    assert 0 < len(list(RunFolder(tmp_path).episodes())) <= 20
    subprocess.run(command, check=True, capture_output=True)
    assert len(set(played(tmp_path))) == len(played(tmp_path)) == 58


def test_a_full_disk_loses_nothing(tmp_path):
    arguments = f"['eval', '--limit', '12', '--out', {str(tmp_path)!r}]"
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))"
    run = f"from rideway_gym.cli import app; app({arguments})"
    stopped = subprocess.run([sys.executable, "-B", "-c", f"{limit}; {run}"], capture_output=True, text=True)
    assert (stopped.returncode, "Traceback" in stopped.stderr) == (1, False)
    assert not (tmp_path / "episodes.jsonl").read_bytes().endswith(b"\n")
    assert evaluate(limit=12, out=tmp_path)["episodes"] == len(set(played(tmp_path))) == len(played(tmp_path)) == 12


def test_other_settings_and_a_second_run_are_refused(tmp_path):
    settings = evaluate(limit=2, out=tmp_path)["settings"]
    with pytest.raises(ValueError, match=r"lambda_turn was 0\.7829, now 0\.5"):
        evaluate(limit=2, lambda_turn=0.5, out=tmp_path)
    with RunFolder(tmp_path).claimed(settings), pytest.raises(ValueError, match="Another run"):
        evaluate(limit=2, out=tmp_path)
    assert len(played(tmp_path)) == 2


def test_an_edited_task_is_another_setting(tmp_path):
    (path := tmp_path / "mine.json").write_text(json.dumps(TASK))
    evaluate(tasks=path, out=tmp_path / "run")
    path.write_text(json.dumps(TASK | {"here": "沙面"}))
    with pytest.raises(ValueError, match="task_digest"):
        evaluate(tasks=path, out=tmp_path / "run")


def test_tasks_are_chosen_by_id_and_by_tag(tmp_path):
    evaluate(task_ids=["test-0003", "xian-01"], out=tmp_path / "a")
    assert played(tmp_path / "a") == [("test-0003", 0), ("xian-01", 0)]
    evaluate(task="xian-02", out=tmp_path / "c")
    assert played(tmp_path / "c") == [("xian-02", 0)]
    summary = evaluate(split="train", tags=["C3-history-recall"], limit=5, out=tmp_path / "b")
    assert summary["episodes"] == summary["by_tag"]["C3-history-recall"]["episodes"] == 5


class Fussy(ReferenceAgent):
    def __init__(self, env):
        super().__init__(env)
        self.extras = [call("get_available_car_types"), call("get_available_car_types"), call("get_weather")]

    def act(self, observation):
        return self.extras.pop() if self.extras else super().act()


def test_calls_are_sorted_by_what_they_were_good_for(tmp_path):
    summary = evaluate("test_evaluation:Fussy", task_ids=["beijing-03"], out=tmp_path)
    assert summary["calls"] == {"needed": 5, "verifying": 1, "repeated": 1, "failed": 1}
    assert (summary["mean_excess_calls"], summary["mean_excess_turns"]) == (3, 0)


def test_pass_at_k_and_pass_hat_k(tmp_path):
    evaluate(limit=1, out=tmp_path)
    [record] = read_lines(tmp_path / "episodes.jsonl")
    outcomes = {"a": [1, 1, 1], "b": [1, 0, 0], "c": [0, 0, 0], "d": [1, 1, 0]}
    summary = summarise(
        [record | {"task_id": t, "is_success": s, "utility": s / 2} for t in outcomes for s in outcomes[t]]
    )
    assert (summary["success_rate"], summary["mean_utility"]) == (0.5, 0.25)
    assert summary["pass_at_k"] == pytest.approx({"1": 0.5, "2": 2 / 3, "3": 0.75})
    assert summary["pass_hat_k"] == pytest.approx({"1": 0.5, "2": 1 / 3, "3": 0.25})


def test_intervals_resample_tasks_and_not_trials():
    mean, interval = mean_and_interval([[task % 2] * 10 for task in range(100)])
    assert mean == 0.5
    assert interval == pytest.approx([0.5 - 1.96 * 0.05, 0.5 + 1.96 * 0.05], abs=0.015)


class Brittle(ReferenceAgent):
    def __init__(self, env, breaks_on):
        super().__init__(env)
        self.breaks = breaks_on(env.unwrapped.episode.task.id)

    def act(self, observation):
        return {}["plan"] if self.breaks else super().act()


def test_an_exception_in_an_agent_costs_only_its_episode(tmp_path, open_page):
    summary = evaluate(partial(Brittle, breaks_on="beijing-01".__eq__), limit=8, out=tmp_path)
    assert (summary["mean_utility_bounds"], summary["end_reasons"]["agent_error"]) == ([7 / 8, 7 / 8], 1)
    assert "KeyError: 'plan'" in read_lines(tmp_path / "episodes.jsonl")[0]["traceback"]
    assert "KeyError: 'plan'" in open_page(tmp_path / "report.html").inner_text("#episode pre.bad")


def test_an_agent_that_always_raises_stops_the_run_early(tmp_path):
    tried = []
    with pytest.raises(AgentError, match=r"(?s)first 5 episodes.*KeyError: 'plan'"):
        evaluate(partial(Brittle, breaks_on=lambda task_id: tried.append(task_id) or True), out=tmp_path)
    assert (len(tried) < 10, played(tmp_path)) == (True, [])
