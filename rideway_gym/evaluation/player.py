"""Playing one episode of a run, and the record that it leaves."""

import inspect
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pkgutil import resolve_name
from threading import Event
from typing import Any, NamedTuple, Protocol

from rideway_gym.agents.baselines import BASELINES
from rideway_gym.agents.call_kinds import sort_calls
from rideway_gym.agents.floors import floors_of
from rideway_gym.agents.model import ModelAgent
from rideway_gym.agents.reference import ReferenceAgent
from rideway_gym.cases import case_of
from rideway_gym.chat.actions import read_action
from rideway_gym.chat.markup import valid_unicode
from rideway_gym.chat.messages import Action
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.errors import AgentError, ContextOverflowError, RefusalError, ServiceError, SetupError
from rideway_gym.evaluation.results import Record
from rideway_gym.models.model import Model
from rideway_gym.scoring.bookings import with_amended_order
from rideway_gym.scoring.plans import plans_for
from rideway_gym.tasks.fields import suggestion
from rideway_gym.tasks.itinerary import leg_route
from rideway_gym.tasks.mechanics import tags_of
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.splits import split_of
from rideway_gym.tasks.task import Task


class Agent(Protocol):
    def act(self, observation: Any) -> Any: ...


AgentFactory = Callable[[RideWayEnv], Agent]
NAMED_AGENTS: dict[str, AgentFactory] = {"reference": ReferenceAgent, **BASELINES}
_AN_AGENT = "must be a class or a function that takes the env and returns an object with act(observation)"


class Job(NamedTuple):
    task_id: str
    trial: int


class Unscored(NamedTuple):
    """An episode that an outage kept from ending."""

    job: Job
    reason: str
    is_refusal: bool = False

    @classmethod
    def by(cls, outage: ServiceError, job: Job) -> "Unscored":
        return cls(job, str(outage), isinstance(outage, RefusalError))


def find_agent(name: str) -> AgentFactory:
    """One of ours by name, or a user's as ``module:object``."""
    if name in NAMED_AGENTS:
        return NAMED_AGENTS[name]
    if ":" not in name:
        raise ValueError(
            f"There is no agent {name!r}; {suggestion(name, NAMED_AGENTS)} (or module:object for your own)"
        )
    try:
        factory: AgentFactory = resolve_name(name)
    except (ImportError, AttributeError) as error:
        advice = "; name the module without .py" * (".py:" in name)
        raise ValueError(f"Cannot load the agent {name}: {error}{advice}") from None
    try:
        inspect.signature(factory).bind("env")
    except TypeError:
        raise ValueError(f"{name} {_AN_AGENT}") from None
    return factory


def play(env: RideWayEnv, agent: Model | AgentFactory, job: Job, stopped: Event | None = None) -> Record | Unscored:
    player, crash = None, {}
    is_users = not isinstance(agent, Model) and agent not in NAMED_AGENTS.values()
    try:
        observation, _ = env.reset(options={"task": job.task_id})
        with _charged_to_the_agent(is_users):
            player = ModelAgent(env, agent, job.trial) if isinstance(agent, Model) else agent(env)
        if not hasattr(player, "act"):
            raise ValueError(f"The agent {_AN_AGENT}, not a {type(player).__name__}")
        while not env.episode.end_reason:
            if stopped and stopped.is_set():
                return Unscored(job, "The run was stopped")
            with _charged_to_the_agent(is_users):
                action = read_action(player.act(observation))
            observation, _, _, _, ending = env.step(action)
    except ContextOverflowError:
        ending = env.finish("context_overflow")
    except AgentError as error:
        ending, crash = env.finish("agent_error"), {"traceback": str(error)}
    except SetupError:
        raise
    except ServiceError as outage:
        return Unscored.by(outage, job)
    ending.pop("message", None)
    models = [agent, *env.cast.models] if isinstance(agent, Model) else env.cast.models
    task, messages, verdict = env.episode.task, env.messages, env.verdict()
    return {
        **job._asdict(),
        **ending,
        **crash,
        "passed_checks": verdict.passed,
        "moot_checks": verdict.moot,
        "has_checks": isinstance(task, Task),
        "split": split_in(env, task),
        "tags": tags_of(task),
        "call_kinds": list(sort_calls(messages, floors_of(task).tools)),
        "tokens": {part: getattr(player, f"{part}_tokens", 0) for part in ("prompt", "completion")},
        "cut_off_replies": sum(entry.is_cut_off for entry in env.episode.history if isinstance(entry, Action)),
        "notices": [notice for model in models for notice in model.notices],
        "routes": _routes(env),
        "case": case_of(env.episode)._asdict(),
        "messages": messages,
    }


def split_in(env: RideWayEnv, task: Task | PublishedTask) -> str | None:
    if isinstance(task, PublishedTask):
        return task.split
    return split_of(task.id) if env.pool.split else "own"


@contextmanager
def _charged_to_the_agent(is_users: bool) -> Iterator[None]:
    """An exception in a user's agent is its failure. One in our own is a bug, and must not pass for a score."""
    try:
        yield
    except (ServiceError, ContextOverflowError):
        raise
    except Exception:
        if not is_users:
            raise
        raise AgentError(valid_unicode(traceback.format_exc())) from None


def _routes(env: RideWayEnv) -> list[Record]:
    """Where the passenger wanted to go, and where each order and reminder goes, for the report's map."""
    world, task = env.episode.world, env.episode.task
    goal = task.goal if isinstance(task, Task) and not task.goal.called_off else None
    plans = plans_for(with_amended_order(goal, world), world) if goal else []
    bookings = [("wanted", leg_route(leg)) for plan in plans[:1] for leg in plan]
    bookings += [(order.status, order.route) for order in world.orders.values()]
    bookings += [("reminder", reminder.route) for reminder in world.reminders]
    return [{"status": status, "places": [[p.name, p.lng, p.lat] for p in route]} for status, route in bookings]
