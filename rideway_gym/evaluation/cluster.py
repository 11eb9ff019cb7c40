"""Running episodes on a Ray cluster. They are the same episodes as on threads."""

import logging
from collections import deque
from collections.abc import Generator, Sequence
from copy import deepcopy
from math import ceil
from typing import Any

from rideway_gym.errors import MissingExtraError, ServiceError
from rideway_gym.evaluation.playing import AgentFactory, Job, Unscored, play
from rideway_gym.evaluation.results import Record
from rideway_gym.models.model import Model
from rideway_gym.wrappers.base import AnyEnv

RESTARTS = 3  # of each worker, and so the retries of each episode


class _Worker:
    def __init__(self, env: AnyEnv, agent: Model | AgentFactory) -> None:
        self._env, self._agent = env, agent

    def play(self, job: Job) -> Record | Unscored:
        return play(deepcopy(self._env), self._agent, job)


def on_ray(
    env: AnyEnv, agent: Model | AgentFactory, jobs: Sequence[Job], concurrency: int | None, address: str
) -> Generator[Record | Unscored, None, None]:
    """One worker for each CPU of the cluster, each with its share of the episodes in flight."""
    try:
        import ray
    except ImportError as error:
        raise MissingExtraError("ray") from error
    is_ours = not ray.is_initialized()
    try:
        ray.init(address, ignore_reinit_error=True, logging_level=logging.ERROR)
    except ConnectionError as error:
        raise ServiceError(f"No Ray cluster answers at {address}: {error}") from None
    workers: list[Any] = []
    try:
        cpus = max(1, int(ray.cluster_resources().get("CPU", 1)))
        concurrency = min(concurrency or cpus, max(1, len(jobs)))
        count = min(cpus, concurrency)
        # No CPU is reserved: a worker mostly waits for the model, and must not queue behind the model's server.
        options = {
            "num_cpus": 0,
            "max_restarts": RESTARTS,
            "max_task_retries": RESTARTS,
            "scheduling_strategy": "SPREAD",
        }
        worker_class: Any = ray.remote(_Worker)
        workers = [
            worker_class.options(max_concurrency=ceil(concurrency / count), **options).remote(env, agent)
            for _ in range(count)
        ]
        waiting = deque(jobs)
        running: dict[Any, tuple[Any, Job]] = {}
        free = [workers[slot % count] for slot in range(concurrency)]
        while running or (waiting and free):
            while waiting and free:
                worker, job = free.pop(), waiting.popleft()
                running[worker.play.remote(job)] = worker, job
            [done], _ = ray.wait(list(running))
            worker, job = running.pop(done)
            try:
                outcome = ray.get(done)
                free.append(worker)
            except ray.exceptions.RayTaskError as error:
                raise error.cause from None
            except ray.exceptions.RayActorError as error:
                outcome = Unscored(job, f"A Ray worker died for good: {error}")
            yield outcome
        yield from (Unscored(job, "Every Ray worker died") for job in waiting)
    finally:
        for worker in workers:
            ray.kill(worker)
        if is_ours:
            ray.shutdown()
