"""Steps, episodes, forks and start-up.

The unit is the floor step: a Gymnasium step that does only what any tool step must, which is to parse JSON, validate
four strings with pydantic and write a 600-byte Chinese result.
"""

import copy
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

import gymnasium as gym
from common import Row, Script, fresh_tasks, recorded
from pydantic import BaseModel

import rideway_gym
from rideway_gym.speech.kinds import classify
from rideway_gym.speech.reader import read_short
from rideway_gym.wrappers import DiscreteView, reference_choice

MESSAGES = Path(__file__).parents[2] / "tests" / "data" / "messages-heldout-typical.jsonl"
REPEATS = 7
HOSTILE = [
    "？" * 4000,
    "哪还是" * 1333,
    "1点" * 2000,
    "<think>" * 14_000,
    "<tool_call>{" * 8000,
    "（" * 3999 + "？",
    "请" * 4000,
]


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
    trip = Trip(user_id="u12345678", driver_id="D12345", start_address="骏景花园", end_address="白云国际机场T2")
    return seconds_each(FloorEnv().step, [json.dumps(trip.model_dump(), ensure_ascii=False)] * 20_000)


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

    def step(pair: tuple[gym.Env, str]) -> None:
        classify.cache_clear()
        read_short.cache_clear()
        pair[0].step(pair[1])

    return seconds_each(step, zip(envs, texts, strict=True))


def discrete_step() -> Callable[[], float]:
    """The reference policy's choices, replayed."""
    env, scripts = DiscreteView(gym.make("RideWay-v0")), []
    for task_id in fresh_tasks(1000):
        env.reset(options={"task": task_id})
        choices = [reference_choice(env)]
        while not env.step(choices[-1])[2]:
            choices.append(reference_choice(env))
        scripts.append((task_id, choices))

    def replay(script: tuple[str, list[int]]) -> None:
        env.reset(options={"task": script[0]})
        for choice in script[1]:
            env.action_masks()
            env.step(choice)

    return lambda: seconds_each(replay, scripts) * len(scripts) / sum(len(choices) for _, choices in scripts)


def in_floor_steps(name: str, measure: Callable[[], float], target: str = "") -> Row:
    """The floor step is timed beside each measurement, since a shared machine changes speed."""
    timings = [(measure(), floor_step()) for _ in range(REPEATS)]
    seconds, steps = median(seconds for seconds, _ in timings), median(seconds / unit for seconds, unit in timings)
    return name, f"{seconds * 1e6:,.0f} µs, {steps:,.0f} floor steps", target


def start_up() -> Row:
    def run(code: str) -> float:
        command = [sys.executable, "-c", code]
        return min(seconds_each(lambda each: subprocess.run(each, check=True), [command]) for _ in range(REPEATS))

    ours, bare = run("import gymnasium; gymnasium.make('rideway_gym:RideWay-v0').reset()"), run("import gymnasium")
    return "new process: import, make, reset", f"{ours:.2f} s, {ours / bare:.1f} × `import gymnasium`", "4 ×"


def rows() -> Iterator[Row]:
    yield "floor step", f"{median(floor_step() for _ in range(REPEATS)) * 1e6:.1f} µs", ""
    benchmark = list(map(recorded, rideway_gym.task_ids("benchmark")))
    yield in_floor_steps("benchmark episode: reset, steps, grading", lambda: seconds_each(replayer(), benchmark), "160")
    generated = list(map(recorded, fresh_tasks(1000)))  # far more than the generator keeps, so each is made afresh
    yield in_floor_steps("fresh generated episode, floors included", lambda: seconds_each(replayer(), generated), "400")

    texts = [json.loads(line)["text"].replace("###STOP###", "") for line in MESSAGES.read_bytes().splitlines()]
    tenfold = ["\n".join(texts[start : start + 10]) for start in range(len(texts) - 10)]
    yield in_floor_steps("step on a model's message", lambda: message_step(texts), "25")
    yield in_floor_steps("step on ten messages in one", lambda: message_step(tenfold))
    yield in_floor_steps("step on hostile text, the worst", lambda: max(message_step([text] * 3) for text in HOSTILE))
    yield in_floor_steps("`DiscreteView` step, masks and resets included", discrete_step(), "30")

    halves = [replayer()((task_id, actions[: len(actions) // 2])) for task_id, actions in benchmark]
    yield in_floor_steps("fork midway", lambda: seconds_each(copy.deepcopy, halves), "100")
    yield start_up()
