"""What live envs hold, and whether a long run keeps anything."""

import gc
import sys
import threading
import tracemalloc
from collections.abc import Iterator

import gymnasium as gym
from common import Row, fresh_tasks, play

LIVE_ENVS = 10_000
WARM_UP, EPISODES = 5_000, 100_000  # the first fill the caches


def live_envs() -> Row:
    tasks, threads = fresh_tasks(LIVE_ENVS), threading.active_count()
    tracemalloc.start()
    envs = [gym.make("RideWay-v0") for _ in tasks]
    for env, task_id in zip(envs, tasks, strict=True):
        play(env, task_id)
    each = tracemalloc.get_traced_memory()[0] / len(envs) / 1024
    tracemalloc.stop()
    measured = f"{each:.0f} KiB each, {threading.active_count() - threads} threads"
    return f"{LIVE_ENVS:,} live envs, each at the end of its own task", measured, "100 KiB, no threads"


def growth() -> Row:
    env, blocks = gym.make("RideWay-v0"), []
    for count in (WARM_UP, EPISODES):
        for task_id in fresh_tasks(count):
            play(env, task_id)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    return f"growth over {EPISODES:,} episodes", f"{blocks[1] - blocks[0]:+,} of {blocks[0]:,} allocated blocks", "none"


def rows() -> Iterator[Row]:
    yield live_envs()
    yield growth()
