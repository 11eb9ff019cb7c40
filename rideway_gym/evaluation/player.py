"""Playing one episode of a run, and the record that it leaves."""

import inspect
from collections.abc import Callable
from pkgutil import resolve_name
from threading import Event
from typing import Any, NamedTuple, Protocol

from rideway_gym.agents.baselines import BASELINES
from rideway_gym.agents.call_kinds import sort_calls
from rideway_gym.agents.floors import floors_of
from rideway_gym.agents.model import ModelAgent
from rideway_gym.agents.reference import ReferenceAgent
from rideway_gym.cases import case_of
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.errors import ContextOverflowError, ServiceError, SetupError
from rideway_gym.evaluation.results import Record
from rideway_gym.llm import Model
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
    player = None
    try:
        observation, _ = env.reset(options={"task": job.task_id})
        player = ModelAgent(env, agent, job.trial) if isinstance(agent, Model) else agent(env)
        if not hasattr(player, "act"):
            raise ValueError(f"The agent {_AN_AGENT}, not a {type(player).__name__}")
        while not env.episode.end_reason:
            if stopped and stopped.is_set():
                return Unscored(job, "The run was stopped")
            observation, _, _, _, ending = env.step(player.act(observation))
    except ContextOverflowError:
        ending = env.finish("context_overflow")
    except SetupError:
        raise
    except ServiceError as outage:
        return Unscored(job, str(outage))
    ending.pop("message", None)
    task, messages, verdict = env.episode.task, env.messages, env.verdict()
    return {
        **job._asdict(),
        **ending,
        "passed_checks": verdict.passed,
        "moot_checks": verdict.moot,
        "has_checks": isinstance(task, Task),
        "split": task.split if isinstance(task, PublishedTask) else split_of(task.id) if env.pool.split else "own",
        "tags": tags_of(task),
        "call_kinds": list(sort_calls(messages, floors_of(task).tools)),
        "tokens": {part: getattr(player, f"{part}_tokens", 0) for part in ("prompt", "completion")},
        "routes": _routes(env),
        "case": case_of(env.episode)._asdict(),
        "messages": messages,
    }


def _routes(env: RideWayEnv) -> list[Record]:
    """Where the passenger wanted to go, and where each order and reminder goes, for the report's map."""
    world, task = env.episode.world, env.episode.task
    goal = task.goal if isinstance(task, Task) and not task.goal.called_off else None
    plans = plans_for(with_amended_order(goal, world), world) if goal else []
    bookings = [("wanted", leg_route(leg)) for plan in plans[:1] for leg in plan]
    bookings += [(order.status, order.route) for order in world.orders.values()]
    bookings += [("reminder", reminder.route) for reminder in world.reminders]
    return [{"status": status, "places": [[p.name, p.lng, p.lat] for p in route]} for status, route in bookings]
