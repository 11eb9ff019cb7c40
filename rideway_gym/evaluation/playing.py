"""Playing one episode of a run, and the record that it leaves."""

import inspect
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event
from typing import Any, NamedTuple, Protocol

from rideway_gym.agents.baselines import BASELINES
from rideway_gym.agents.call_kinds import sort_calls
from rideway_gym.agents.model import ModelAgent
from rideway_gym.agents.reference import ReferenceAgent
from rideway_gym.chat.actions import read_action
from rideway_gym.chat.markup import valid_unicode
from rideway_gym.chat.messages import Action
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.envs.spaces import ActionSpace
from rideway_gym.errors import AgentError, ContextOverflowError, RefusalError, ServiceError, SetupError
from rideway_gym.evaluation.results import Record
from rideway_gym.models.model import Model
from rideway_gym.paper.dossier import case_of
from rideway_gym.scoring.review import Review
from rideway_gym.support.forms import suggestion
from rideway_gym.support.imports import imported
from rideway_gym.tasks.itinerary import leg_route
from rideway_gym.tasks.mechanics import tags_of
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.splits import split_of
from rideway_gym.tasks.task import Task
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, cut_off


class Agent(Protocol):
    def act(self, observation: Any) -> Any: ...


AgentFactory = Callable[[Any], Agent]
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
    factory: AgentFactory = imported(name, "agent")
    try:
        inspect.signature(factory).bind("env")
    except TypeError:
        raise ValueError(f"{name} {_AN_AGENT}") from None
    return factory


def play(env: AnyEnv, agent: Model | AgentFactory, job: Job, stopped: Event | None = None) -> Record | Unscored:
    core, player, crash, earned = RideWayWrapper(env).core, None, {}, 0.0
    is_users = not isinstance(agent, Model) and agent not in NAMED_AGENTS.values()
    takes_messages = isinstance(env.action_space, ActionSpace)
    luck = job.trial if core.rules.tool_failure_rate else None  # so that other calls fail in each trial
    try:
        observation, _ = env.reset(seed=luck, options={"task": job.task_id})
        with _charged_to_the_agent(is_users):
            player = ModelAgent(env, agent, job.trial) if isinstance(agent, Model) else agent(env)
        if not hasattr(player, "act"):
            raise ValueError(f"The agent {_AN_AGENT}, not a {type(player).__name__}")
        is_over = False
        while not is_over:
            if stopped and stopped.is_set():
                return Unscored(job, "The run was stopped")
            with _charged_to_the_agent(is_users):
                action = player.act(observation)
                # What is no message is the agent's fault. A wrapper gets the action as the agent gave it.
                read = read_action(action) if takes_messages else action
            observation, reward, terminated, truncated, _ = env.step(read if env is core else action)
            earned, is_over = earned + float(reward), terminated or truncated
        if not core.episode.end_reason:  # a wrapper has ended it
            earned += cut_off(env, "cut_off")[0]
    except ContextOverflowError:
        earned += cut_off(env, "context_overflow")[0]
    except AgentError as error:
        earned, crash = earned + cut_off(env, "agent_error")[0], {"traceback": str(error)}
    except SetupError:
        raise
    except ServiceError as outage:
        return Unscored.by(outage, job)
    reward_paid = {} if env is core else {"reward": earned}
    return {**job._asdict(), **core.finish(), **reward_paid, **crash, **_details(core, agent, player)}


def _details(env: RideWayEnv, agent: Model | AgentFactory, player: object) -> Record:
    models = [agent, *env.cast.models] if isinstance(agent, Model) else env.cast.models
    task, messages, verdict = env.episode.task, env.messages, env.verdict()
    return {
        "passed_checks": verdict.passed,
        "moot_checks": verdict.moot,
        "has_checks": isinstance(task, Task),
        "split": split_in(env, task),
        "tags": tags_of(task),
        "call_kinds": list(sort_calls(messages, env.floors.tools, env.rules.toolbox)),
        "busy_calls": env.episode.busy_calls,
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
    requests = Review(task.goal, world).requests if isinstance(task, Task) else []
    bookings = [("wanted", leg_route(leg)) for request in requests for plan in request.plans[:1] for leg in plan]
    bookings += [(order.status, order.route) for order in world.orders.values()]
    bookings += [("reminder", reminder.route) for reminder in world.reminders]
    return [{"status": status, "places": [[p.name, p.lng, p.lat] for p in route]} for status, route in bookings]
