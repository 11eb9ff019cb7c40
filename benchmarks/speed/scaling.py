"""The commands that work on many things, at their usual size and at ten times that."""

import io
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from itertools import count
from math import exp
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import gymnasium as gym
from common import Row

from rideway_gym.cli import app
from rideway_gym.episode import MAX_ACTIONS

Work = Callable[[], object]

_serials = count()


def rideway(*arguments: object) -> None:
    with redirect_stdout(io.StringIO()):
        if status := app(list(map(str, arguments)), standalone_mode=False):
            raise RuntimeError(f"rideway {arguments[0]} ended with status {status}")


def saved_run(size: int, folder: Path) -> Path:
    """Made once for the commands that read it."""
    if not (run := folder / "run").exists():
        rideway("eval", "--split", "train", "--limit", size, "--seed", int(time.time()), "--out", run)
    return run


def export(size: int, folder: Path) -> Work:
    return lambda: rideway("export", "--limit", size, "--seed", time.time_ns(), "--out", folder / "rows.jsonl")


def report(size: int, folder: Path) -> Work:
    run = saved_run(size, folder)
    return lambda: rideway("report", run, "--out", folder / "report.html")


def rescore(size: int, folder: Path) -> Work:
    run = saved_run(size, folder)
    return lambda: rideway("rescore", run, "--lambda-turn", 0.9, "--out", folder / f"rescored-{next(_serials)}")


def calibrate(size: int, folder: Path) -> Work:
    random, lines = Random(), ["task_id,a_excess_tool_calls,a_excess_turns,b_excess_tool_calls,b_excess_turns,vote"]
    for number in range(size):
        excess = [random.randrange(8) for _ in range(4)]
        margin = 0.12 * (excess[0] - excess[2]) + 0.24 * (excess[1] - excess[3])
        lines.append(f"t{number // 5},{','.join(map(str, excess))},{'AB'[random.random() > 1 / (1 + exp(margin))]}")
    (folder / "votes.csv").write_text("\n".join(lines))
    return lambda: rideway("calibrate", folder / "votes.csv")


def task_files(size: int, folder: Path) -> Work:
    rideway("tasks", "generate", "--limit", size, "--seed", time.time_ns(), "--out", folder / "tasks")
    return lambda: gym.make("RideWay-v0", tasks=folder / "tasks")


def long_episode(size: int, folder: Path) -> Work:
    def play() -> None:
        for seed in range(20):
            env.reset(seed=seed)
            for number in range(size):
                query = ("机场", "医院", "酒店")[number % 3]
                env.step(f'<tool_call>{{"name": "search_pois", "arguments": {{"query": "{query}"}}}}</tool_call>')
            env.unwrapped.finish()

    env = gym.make("RideWay-v0", split="benchmark")
    return play


CASES = [
    ("`export`, {:,} and {:,} episodes", export, 500),
    ("`report`, {:,} and {:,} episodes", report, 500),
    ("`rescore`, {:,} and {:,} episodes", rescore, 500),
    ("`calibrate`, {:,} and {:,} votes", calibrate, 500),
    ("reading {:,} and {:,} task files", task_files, 100),
    ("20 episodes of {:,} and {:,} actions", long_episode, MAX_ACTIONS // 10),
]


def cost(work: Work) -> tuple[float, float]:
    """Seconds, and the peak of memory in MiB. Tracing slows the work, so it is done twice."""
    started = time.perf_counter()
    work()
    seconds = time.perf_counter() - started
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return seconds, peak


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        for name, prepare, size in CASES:
            (usual := prepare(size, Path(small)))()  # once for its imports
            (seconds, peak), (more_seconds, more_peak) = cost(usual), cost(prepare(10 * size, Path(large)))
            times = f"{seconds:.2f} and {more_seconds:.2f} s ({more_seconds / seconds:.1f} ×)"
            peaks = f"{peak:.1f} and {more_peak:.1f} MiB ({more_peak / peak:.1f} ×)"
            yield name.format(size, 10 * size), f"{times}; {peaks}", "10 ×"
