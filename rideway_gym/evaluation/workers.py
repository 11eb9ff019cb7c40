"""Running many episodes at once, on threads. Each worker has its own env, and results come as they finish."""

import threading
import time
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from copy import deepcopy
from queue import SimpleQueue

from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.evaluation.player import AgentFactory, Job, Unscored, play
from rideway_gym.evaluation.results import Record
from rideway_gym.llm import Model

WIND_DOWN_SECONDS = 1


def on_threads(
    env: RideWayEnv, agent: Model | AgentFactory, jobs: Sequence[Job], concurrency: int
) -> Generator[Record | Unscored, None, None]:
    waiting = deque(jobs)
    finished: SimpleQueue[Record | Unscored | BaseException] = SimpleQueue()
    room = threading.Semaphore(2 * concurrency)  # workers must not run far ahead of the disk

    stopped = threading.Event()

    def work(own_env: RideWayEnv) -> None:
        try:
            while room.acquire() and not stopped.is_set() and (job := _next(waiting)):
                finished.put(play(own_env, agent, job, stopped))
        except BaseException as error:
            finished.put(error)

    # Daemon threads, so that Ctrl-C does not wait for the requests in flight, as an executor would.
    threads = [threading.Thread(target=work, args=(deepcopy(env),), daemon=True) for _ in jobs[:concurrency]]
    try:
        for thread in threads:
            thread.start()
        for _ in jobs:
            if isinstance(outcome := finished.get(), BaseException):
                raise outcome
            yield outcome
            room.release()
    finally:
        stopped.set()
        room.release(concurrency)
        # A thread that is inside native code when Python exits aborts the process; one that waits on a socket does not.
        deadline = time.monotonic() + WIND_DOWN_SECONDS
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join(max(0, deadline - time.monotonic()))


def _next(waiting: deque[Job]) -> Job | None:
    with suppress(IndexError):
        return waiting.popleft()
    return None
