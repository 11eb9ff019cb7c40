"""Print how fast each interface is, in floor steps: ``python benchmarks/speed.py``.

A floor step is a Gymnasium step that does only what any tool step must: parse JSON, validate four strings with
pydantic, and write a 600-byte Chinese result. It is measured in the same run, so the table holds across machines.
"""

import copy
import gc
import json
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

import gymnasium as gym
from pydantic import BaseModel

import rideway_gym
from rideway_gym.agents import ReferenceAgent
from rideway_gym.wrappers import DiscreteView, reference_choice

MESSAGES = Path(__file__).parent.parent / "tests" / "data" / "messages-heldout-typical.jsonl"
REPEATS = 7
Script = tuple[str, list[dict[str, Any]]]
Row = tuple[str, str, str]


class Trip(BaseModel):
    user_id: str
    driver_id: str
    start_address: str
    end_address: str


class FloorEnv(gym.Env):
    action_space = observation_space = gym.spaces.Discrete(1)

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        trip = Trip.model_validate(json.loads(action))
        result = {"start": trip.start_address, "end": trip.end_address, "notes": ["司机驾驶平稳车内整洁"] * 16}
        return json.dumps(result, ensure_ascii=False), 0.0, False, False, {}


def seconds_each(work: Callable[[Any], object], items: Iterable[Any]) -> float:
    items = list(items)
    started = time.perf_counter()
    for item in items:
        work(item)
    return (time.perf_counter() - started) / len(items)


def floor_step() -> float:
    fields = {
        "user_id": "u12345678",
        "driver_id": "D12345",
        "start_address": "骏景花园",
        "end_address": "白云国际机场T2",
    }
    action, env = json.dumps(fields, ensure_ascii=False), FloorEnv()
    return median(seconds_each(env.step, [action] * 20_000) for _ in range(REPEATS))


def recorded(task_id: str) -> Script:
    env = gym.make("RideWay-v0")
    env.reset(options={"task": task_id})
    agent = ReferenceAgent(env)
    while not env.step(agent.act())[2]:
        pass
    return task_id, [message for message in env.unwrapped.messages if message["role"] == "assistant"]


def replayer() -> Callable[[Script], gym.Env]:
    env = gym.make("RideWay-v0")

    def replay(script: Script) -> gym.Env:
        env.reset(options={"task": script[0]})
        for action in script[1]:
            env.step(action)
        return env

    return replay


def message_step(texts: list[str]) -> float:
    """Each message is the first reply in a benchmark task."""
    envs = [gym.make("RideWay-v0", split="benchmark") for _ in texts]
    for seed, env in enumerate(envs):
        env.reset(seed=seed)
        env.step("您好")  # Gymnasium checks the first step of each env
        env.reset(seed=seed)
    return seconds_each(lambda pair: pair[0].step(pair[1]), zip(envs, texts, strict=True))


def discrete_step() -> float:
    """The reference policy's choices on fresh tasks, replayed."""
    env, scripts = DiscreteView(gym.make("RideWay-v0")), []
    for row in rideway_gym.dataset("train", 1000, seed=time.time_ns()):
        env.reset(options=row)
        choices = [reference_choice(env)]
        while not env.step(choices[-1])[2]:
            choices.append(reference_choice(env))
        scripts.append((row, choices))

    def replay(script: tuple[dict[str, str], list[int]]) -> None:
        env.reset(options=script[0])
        for choice in script[1]:
            env.action_masks()
            env.step(choice)

    return seconds_each(replay, scripts) * len(scripts) / sum(len(choices) for _, choices in scripts)


def timings() -> Iterator[tuple[str, float, int | None]]:
    benchmark = [recorded(task_id) for task_id in rideway_gym.task_ids("benchmark")]
    yield (
        "benchmark episode: reset, steps, grading",
        median(seconds_each(replayer(), benchmark) for _ in range(REPEATS)),
        160,
    )
    # Far more tasks than the generator caches, so each is made afresh.
    generated = [recorded(row["task"]) for row in rideway_gym.dataset("train", 1000, seed=time.time_ns())]
    yield "fresh generated episode, floors included", median(seconds_each(replayer(), generated) for _ in range(3)), 400

    path = Path(sys.argv[1]) if len(sys.argv) > 1 else MESSAGES
    texts = [json.loads(line)["text"].replace("###STOP###", "") for line in path.read_bytes().splitlines()]
    yield "step on a model's message", median(message_step(texts) for _ in range(REPEATS)), 25
    yield "step on that message ten times over", message_step(["\n".join([text] * 10) for text in texts]), None
    hostile = [
        "？" * 4000,
        "哪还是" * 1333,
        "1点" * 2000,
        "<think>" * 14_000,
        "<tool_call>{" * 8000,
        "（" * 3999 + "？",
        "请" * 4000,
    ]
    yield "step on hostile text, the worst", max(message_step([text] * 5) for text in hostile), None

    yield "DiscreteView step, masks and resets included", discrete_step(), 30

    halves = [replayer()((task_id, actions[: len(actions) // 2])) for task_id, actions in benchmark]
    yield "fork midway", median(seconds_each(copy.deepcopy, halves) for _ in range(REPEATS)), 100


def memory() -> Iterator[Row]:
    tracemalloc.start()
    envs = [gym.make("RideWay-v0") for _ in range(2000)]
    for seed, env in enumerate(envs):
        env.reset(seed=seed)
    yield (
        "a live env on its own generated task",
        f"{tracemalloc.get_traced_memory()[0] / len(envs) / 1024:.0f} KiB",
        "100 KiB",
    )
    tracemalloc.stop()

    counts = []
    for first in (0, 10_000):
        for row in rideway_gym.dataset("train", 3000, seed=first):
            recorded(row["task"])
        gc.collect()
        counts.append(sys.getallocatedblocks())
    yield "growth over 3,000 more episodes", f"{counts[1] / counts[0] - 1:+.2%} of blocks", "none"


def start_up() -> Row:
    def run(code: str) -> float:
        return min(
            seconds_each(lambda _: subprocess.run([sys.executable, "-c", code], check=True), [0]) for _ in range(5)
        )

    ours, bare = run("import gymnasium; gymnasium.make('rideway_gym:RideWay-v0').reset()"), run("import gymnasium")
    return "new process: import, make, reset", f"{ours:.2f} s, {ours / bare:.1f} x import gymnasium", "4 x"


def main() -> None:
    unit = floor_step()
    rows: list[Row] = [("floor step", f"{unit * 1e6:.1f} µs", "")]
    for name, seconds, target in timings():
        rows.append((name, f"{seconds * 1e6:,.0f} µs, {seconds / unit:,.0f} floor steps", str(target or "")))
    print("| Interface | Measured | Target |\n|---|---|---|")
    for row in [*rows, *memory(), start_up()]:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
