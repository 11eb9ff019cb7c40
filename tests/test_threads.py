"""Waiting for many models at once, and Ctrl-C meanwhile."""

import itertools
import subprocess
import sys
import threading

import pytest
from model_server import said
from published import endpoint, written
from support import ROOT, STOP

from rideway_gym.evaluation import evaluate
from rideway_gym.support.threads import as_finished

# The signal goes to a side thread, so it wakes no wait of the main one. A real Ctrl-C does the same when it comes just
# before such a wait begins.
CTRL_C_ON_CUE = """
import signal, sys, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=lambda: (sys.stdin.read(), signal.raise_signal(signal.SIGINT)), daemon=True).start()
"""
COMMAND = "from rideway_gym.cli import app; app({!r}.split())"
ROLLOUTS = f"""
sys.path.append({str(ROOT / "tests")!r})
from test_rollout import gym, played
try:
    played(gym.make("RideWay-v0", config="passenger.json"), ["几点出发？"])
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.parametrize(
    "program",
    [
        pytest.param(COMMAND.format("eval --config agent.json"), id="agent"),
        pytest.param(COMMAND.format("eval --config judges.json"), id="judges"),
        pytest.param(COMMAND.format("rescore run --config judges.json"), id="rescore"),
        pytest.param(ROLLOUTS, id="rollouts"),
    ],
)
def test_ctrl_c_waits_for_no_model(server, tmp_path, program):
    is_asked, may_answer = threading.Event(), threading.Event()
    server.answer = lambda body: (is_asked.set(), may_answer.wait(), said(STOP))[2]
    model = endpoint(server, "m")
    for role, setting in {"agent": model, "judges": [model], "passenger": model | {"kind": "llm"}}.items():
        written(tmp_path / f"{role}.json", {role: setting})
    evaluate(limit=1, out=tmp_path / "run")
    command = [sys.executable, "-c", CTRL_C_ON_CUE + program]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert is_asked.wait(60)
            complaints = process.communicate(timeout=10)[1]
        finally:
            process.kill()
            may_answer.set()
    assert (process.returncode, b"Traceback" in complaints) == (130, False)


@pytest.mark.parametrize("count", [0, 1, 6, 7, 100])
def test_each_item_is_worked_once_and_no_thread_is_left(count):
    workers = set()

    def negated(number):
        workers.add(threading.current_thread())
        return -number

    assert sorted(as_finished(negated, range(count), 3)) == list(range(1 - count, 1))
    assert len(workers) <= 3
    assert not any(worker.is_alive() for worker in workers)


def test_a_slow_item_holds_up_no_other():
    may_finish = threading.Event()
    results = as_finished(lambda number: number or may_finish.wait(60), range(50), 2)
    assert list(itertools.islice(results, 49)) == list(range(1, 50))
    may_finish.set()
    assert list(results) == [True]


def test_items_are_read_only_a_little_ahead():
    numbers, stopped = itertools.count(), threading.Event()
    results = as_finished(str, numbers, 4, stopped)
    next(results)
    results.close()
    assert next(numbers) < 10
    assert stopped.is_set()


@pytest.mark.parametrize("error", [ValueError, SystemExit])
def test_an_error_reaches_the_caller(error):
    def fail(_):
        raise error

    with pytest.raises(error):
        list(as_finished(fail, range(20), 3))
