"""Running many episodes at once, on threads. Each has an env to itself, and results come as they finish."""

from collections.abc import Generator, Sequence
from copy import deepcopy
from threading import Event

from rideway_gym.evaluation.playing import AgentFactory, Job, Unscored, play
from rideway_gym.evaluation.results import Record
from rideway_gym.models.model import Model
from rideway_gym.support.threads import as_finished
from rideway_gym.wrappers.base import AnyEnv


def on_threads(
    env: AnyEnv, agent: Model | AgentFactory, jobs: Sequence[Job], concurrency: int
) -> Generator[Record | Unscored, None, None]:
    idle, stopped = [deepcopy(env) for _ in jobs[:concurrency]], Event()

    def play_on_an_idle_env(job: Job) -> Record | Unscored:
        outcome = play(own_env := idle.pop(), agent, job, stopped)
        idle.append(own_env)
        return outcome

    return as_finished(play_on_an_idle_env, jobs, concurrency, stopped)
