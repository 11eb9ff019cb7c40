"""verifiers' own evaluator, against a loopback server."""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest
from model_server import completion, error, said
from providers import perfect, with_quirks
from support import read_lines, reference_actions, started

from rideway_gym import task_ids

pytestmark = pytest.mark.skipif(not find_spec("verifiers"), reason="needs the verifiers extra")

TASKS = task_ids("benchmark")[:4]


def traces(server, folder, *options):
    platform = server.url.removesuffix("/v1")  # in place of the one to which verifiers uploads
    variables = {f"PRIME_{name}_URL": platform for name in ("API_BASE", "BASE", "TRACES", "FRONTEND", "INFERENCE")}
    variables |= {"PRIME_API_KEY": "made-up", "HOME": str(folder)}
    command = [sys.executable, "-c", "from verifiers.v1.cli.eval.main import main; main()", "rideway-taskset"]
    command += ["--model", "agent", "--client.base-url", server.url, "--client.api-key-var", "NO_KEY"]
    command += ["--no-rich", "--output-dir", folder, "--select.limit", str(len(TASKS))]
    command += ["--env.taskset.options", '{"split": "benchmark"}', *options]
    result = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, cwd=folder)
    paths = list(folder.glob("*/traces.jsonl"))
    assert paths, result.stderr
    return {trace["task"]["data"]["id"]: trace for episode in read_lines(paths[0]) for trace in episode["traces"]}


def test_a_success_a_failure_and_an_outage_are_kept_apart(server, tmp_path):
    openers = [started(task_id).unwrapped.messages[1]["content"] for task_id in TASKS]
    actions = reference_actions(TASKS[0])

    def answer(body):
        assert len(body["tools"]) == 26
        step = sum(message["role"] == "assistant" for message in body["messages"])
        replies = [
            completion(actions[step]),
            said("###STOP###"),
            error(503, "down"),
            error(400, "maximum context length") if step else said("您好"),
        ]
        return replies[openers.index(body["messages"][1]["content"])]

    server.answer = answer
    served, failed, unscored, overflowed = map(traces(server, tmp_path).get, TASKS)
    assert (served["rewards"]["rideway"]["score"], served["metrics"]["success"], served["ok"]) == (1, 1, True)
    assert (failed["rewards"]["rideway"]["score"], failed["ok"]) == (0, True)
    assert (overflowed["rewards"]["rideway"]["score"], overflowed["metrics"]["token_limit"]) == (0, 1)
    assert (unscored.get("rewards", {}), unscored["ok"]) == ({}, False)


def test_a_limit_of_the_evaluator_ends_an_episode_and_the_wrapper_scores_it(server, tmp_path):
    server.answer = lambda body: said("您好")
    options = ["--env.agent.max-turns", "2", "--env.taskset.wrapper", "rideway_gym.wrappers:StepCost"]
    results = traces(server, tmp_path, *options).values()
    assert [(trace["rewards"]["rideway"]["score"], trace["metrics"]["turns"]) for trace in results] == [(-0.04, 3)] * 4


def test_a_thinking_model_gets_its_own_fields_back_and_nothing_is_uploaded(server, tmp_path):
    quirks = "reasoning_content", "reasoning_details", "call signatures", "long call ids", "no user after tool"
    server.answer = with_quirks(perfect(TASKS), *quirks)
    assert [trace["rewards"]["rideway"]["score"] for trace in traces(server, tmp_path).values()] == [1] * 4
    assert server.other_paths == []


def test_an_upload_can_be_asked_for(server, tmp_path):
    traces(server, tmp_path, "--push")
    assert server.other_paths
