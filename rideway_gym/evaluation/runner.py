"""A whole run: choose the tasks, play what the folder lacks, and write the figures."""

import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any

import orjson

from rideway_gym.envs.registration import ENV_ID
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.episode import SYSTEM_MESSAGE
from rideway_gym.evaluation import paper
from rideway_gym.evaluation.cluster import on_ray
from rideway_gym.evaluation.player import NAMED_AGENTS, AgentFactory, Job, Unscored, find_agent
from rideway_gym.evaluation.progress import RunProgress
from rideway_gym.evaluation.report import report_on
from rideway_gym.evaluation.results import FORMAT, Record, RunFolder, digest, without_bulk, write_whole
from rideway_gym.evaluation.workers import on_threads
from rideway_gym.llm import Model
from rideway_gym.tasks.reader import task_document
from rideway_gym.tools import tool_schemas

MODEL_CONCURRENCY = 16


def evaluate(
    agent: str | Model | AgentFactory = "reference",
    *,
    out: str | PathLike[str] | None = None,
    task_ids: Sequence[str] = (),
    tags: Sequence[str] = (),
    limit: int | None = None,
    seed: int = 0,
    trials: int | None = None,
    protocol: str | None = None,
    concurrency: int | None = None,
    ray: str | None = None,
    progress: bool = False,
    **env_options: Any,
) -> Record:
    """Score an agent and return the summary. The same call resumes a run that was interrupted.

    Args:
        agent: A ``Model``; a callable that takes the env and returns an object with ``act(observation)``; or the
            name of one: ``reference``, a baseline or ``module:object``.
        out: The run's folder. By default it lies under ``runs/`` and is named after the settings.
        task_ids: Play only these tasks.
        tags: Play only tasks with all of these capability tags.
        limit: Play only this many tasks. The train split needs it, and ``seed`` then picks them.
        trials: Episodes for each task: by default 1, or 3 under the paper's protocol.
        protocol: ``paper`` asks for its trials, its temperature of 0, its panel, and utility over held-out tasks.
        concurrency: How many episodes run at once: by default 16 where a model is called, and otherwise 1.
        ray: The address of a Ray cluster to spread the episodes over.
        progress: Whether to draw a progress bar.
        env_options: Those of ``gym.make``, but the split is ``benchmark`` by default.
    """
    for name, count in (("trials", trials), ("concurrency", concurrency), ("limit", limit)):
        if count is not None and count < 1:
            raise ValueError(f"{name} must be at least 1, got {count}")
    if env_options.get("split") is None and env_options.get("tasks") is None:
        env_options["split"] = "benchmark"
    env = RideWayEnv(**env_options)
    if protocol is not None:
        agent, trials = paper.prepare(protocol, env, agent), trials or paper.TRIALS
    player = find_agent(agent) if isinstance(agent, str) else agent
    chosen, trials = env.pool.choose(limit, seed, task_ids, tags), trials or 1
    settings = {"format": FORMAT, **_agent_settings(agent, player), **_env_settings(env, chosen)}
    settings = orjson.loads(orjson.dumps(settings | {"trials": trials, "protocol": protocol}))  # as it will read back
    folder = RunFolder(_default_folder(settings) if out is None else out)

    with folder.claimed(settings):
        earlier = [without_bulk(record) for record in folder.episodes()]
        done = {(record["task_id"], record["trial"]) for record in earlier}
        jobs = [Job(each, trial) for trial in range(trials) for each in chosen if (each, trial) not in done]
        workers = concurrency or (MODEL_CONCURRENCY if isinstance(player, Model) or env.cast.uses_models else None)
        outcomes = on_ray(env, player, jobs, workers, ray) if ray else on_threads(env, player, jobs, workers or 1)
        with RunProgress(len(chosen) * trials, earlier, is_shown=progress) as bar, closing(outcomes):
            outages = save(folder, map(bar.advance, outcomes))
        return conclude(folder, outages) | {"resumed": len(earlier)}


def save(folder: RunFolder, outcomes: Iterable[Record | Unscored]) -> list[Unscored]:
    """Write each scored episode as it comes, and return the others."""
    outages = []
    for outcome in outcomes:
        if isinstance(outcome, Unscored):
            outages.append(outcome)
        else:
            folder.append(outcome)
    return outages


def conclude(folder: RunFolder, outages: Sequence[Unscored]) -> Record:
    """Write a run's summary and report, and return the summary."""
    page, [run] = report_on([folder])
    summary = run.summary | {"outages": [{**job._asdict(), "reason": reason} for job, reason in sorted(outages)]}
    folder.write_json("summary.json", summary)
    write_whole(folder.path / "report.html", page)
    return summary | {"out": str(folder.path)}


def _agent_settings(agent: str | Model | AgentFactory, player: Model | AgentFactory) -> Record:
    if isinstance(player, Model):
        return {"agent": player.name, **player.settings()}
    if isinstance(agent, str) and agent in NAMED_AGENTS:
        return {"agent": agent}
    name = f"{player.__module__}:{getattr(player, '__qualname__', type(player).__qualname__)}"
    # An agent that has been edited must not be given the scores of the one that it was.
    return {"agent": agent if isinstance(agent, str) else name, "agent_digest": digest(list(_source_of(player)))}


def _source_of(factory: AgentFactory) -> Iterator[str]:
    """The text of the module that defines it. A notebook has none, but knows the text of each function."""
    inner: Any = factory.func if isinstance(factory, partial) else factory
    methods = [method for _, method in inspect.getmembers(inner, inspect.isroutine)]
    for part in filter(None, (inspect.getmodule(inner), inner, *methods)):
        with suppress(OSError, TypeError):
            yield inspect.getsource(part)


def _env_settings(env: RideWayEnv, chosen: list[str]) -> Record:
    pool = env.pool
    # A built-in task is fixed by its id and the env's version; a user's may be edited between two runs.
    tasks = chosen if pool.split else [task_document(pool.task(each)) for each in chosen]
    return {
        "env": ENV_ID,
        "version": version("rideway-gym"),
        "prompt_digest": digest([SYSTEM_MESSAGE, tool_schemas()]),
        "split": pool.split or ("published" if len(pool.published) == len(pool.ids or ()) else "own"),
        "task_count": len(chosen),
        "task_digest": digest(tasks),
        **env.cast.settings(),
        "lambda_tool": env.lambda_tool,
        "lambda_turn": env.lambda_turn,
        "max_steps": env.max_steps,
    }


def _default_folder(settings: Record) -> Path:
    name = re.sub(r"[^\w.-]+", "-", settings["agent"]).strip(".-")[-60:]
    return Path("runs", f"{name}-{settings['split']}-{digest(settings)[:6]}")
