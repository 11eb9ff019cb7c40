"""A whole run: choose the tasks, play what the folder lacks, and write the figures."""

import re
from collections.abc import Iterable, Sequence
from contextlib import closing
from importlib.metadata import version
from os import PathLike
from pathlib import Path

import orjson

from rideway_gym.envs.registration import ENV_ID
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.episode import SYSTEM_MESSAGE
from rideway_gym.evaluation.cluster import on_ray
from rideway_gym.evaluation.player import AgentFactory, Job, Unscored, find_agent
from rideway_gym.evaluation.progress import RunProgress
from rideway_gym.evaluation.report import write_report
from rideway_gym.evaluation.results import FORMAT, Record, RunFolder, digest
from rideway_gym.evaluation.statistics import summarise
from rideway_gym.evaluation.workers import on_threads
from rideway_gym.llm import Model
from rideway_gym.scoring.utility import LAMBDA_TOOL, LAMBDA_TURN
from rideway_gym.tasks.splits import TaskPool
from rideway_gym.tools import tool_schemas

MODEL_CONCURRENCY = 16


def evaluate(
    agent: str | Model | AgentFactory = "reference",
    *,
    out: str | PathLike[str] | None = None,
    split: str | None = None,
    tasks: str | PathLike[str] | None = None,
    task_ids: Sequence[str] = (),
    tags: Sequence[str] = (),
    difficulty: int | Iterable[int] | None = None,
    mechanics: str | Iterable[str] | None = None,
    limit: int | None = None,
    seed: int = 0,
    trials: int = 1,
    lambda_tool: float = LAMBDA_TOOL,
    lambda_turn: float = LAMBDA_TURN,
    max_steps: int | None = None,
    concurrency: int | None = None,
    ray: str | None = None,
    progress: bool = False,
) -> Record:
    """Score an agent and return the summary. The same call resumes a run that was interrupted.

    Args:
        agent: A ``Model``; a callable that takes the env and returns an object with ``act(observation)``; or the
            name of one: ``reference``, a baseline or ``module:object``.
        out: The run's folder. By default it lies under ``runs/`` and is named after the settings.
        split: The split to play, ``benchmark`` unless ``tasks`` is given.
        task_ids: Play only these tasks.
        tags: Play only tasks with all of these capability tags.
        limit: Play only this many tasks. The train split needs it, and ``seed`` then picks them.
        concurrency: How many episodes run at once: by default 16 for a model, and otherwise 1.
        ray: The address of a Ray cluster to spread the episodes over.
        progress: Whether to draw a progress bar.

    The other arguments are those of ``gym.make``.
    """
    for name, count in (("trials", trials), ("concurrency", concurrency), ("limit", limit)):
        if count is not None and count < 1:
            raise ValueError(f"{name} must be at least 1, got {count}")
    player = find_agent(agent) if isinstance(agent, str) else agent
    split = split or ("benchmark" if tasks is None else None)
    rewards = {"lambda_tool": lambda_tool, "lambda_turn": lambda_turn, "max_steps": max_steps}
    env = RideWayEnv(split, tasks, None, difficulty, mechanics, "scripted", None, lambda_tool, lambda_turn, max_steps)
    chosen = env.pool.choose(limit, seed, task_ids, tags)
    settings = {"format": FORMAT, **_agent_settings(agent), **_task_settings(env.pool, chosen), "trials": trials}
    settings = orjson.loads(orjson.dumps(settings | rewards))  # as it will read back
    folder = RunFolder(_default_folder(settings) if out is None else out)

    with folder.claimed(settings):
        records = [_without_bulk(record) for record in folder.episodes()]
        done = {(record["task_id"], record["trial"]) for record in records}
        jobs = [Job(each, trial) for trial in range(trials) for each in chosen if (each, trial) not in done]
        outages: list[Unscored] = []
        workers = concurrency or (MODEL_CONCURRENCY if isinstance(player, Model) else None)
        outcomes = on_ray(env, player, jobs, workers, ray) if ray else on_threads(env, player, jobs, workers or 1)
        with RunProgress(len(chosen) * trials, records, is_shown=progress) as bar, closing(outcomes):
            for outcome in outcomes:
                if isinstance(outcome, Unscored):
                    outages.append(outcome)
                else:
                    folder.append(outcome)
                    records.append(_without_bulk(outcome))
                bar.advance(outcome)
        summary = summarise(records, len(outages)) | {"settings": settings}
        summary["outages"] = [{**job._asdict(), "reason": reason} for job, reason in sorted(outages)]
        folder.write_json("summary.json", summary)
        write_report([folder.path], folder.path / "report.html")
    return summary | {"out": str(folder.path)}


def _agent_settings(agent: str | Model | AgentFactory) -> Record:
    if isinstance(agent, Model):
        return {"agent": agent.name, **agent.settings()}
    if isinstance(agent, str):
        return {"agent": agent}
    return {"agent": f"{agent.__module__}:{getattr(agent, '__qualname__', type(agent).__qualname__)}"}


def _task_settings(pool: TaskPool, chosen: list[str]) -> Record:
    # A built-in task is fixed by its id and the env's version; a user's may be edited between two runs.
    tasks = chosen if pool.split else [pool.task(each).model_dump(mode="json", exclude_unset=True) for each in chosen]
    return {
        "env": ENV_ID,
        "version": version("rideway-gym"),
        "prompt_digest": digest([SYSTEM_MESSAGE, tool_schemas()]),
        "split": pool.split or "own",
        "task_count": len(chosen),
        "task_digest": digest(tasks),
        "passenger": "scripted",
        "judges": None,
    }


def _default_folder(settings: Record) -> Path:
    name = re.sub(r"[^\w.-]+", "-", settings["agent"]).strip(".-")[-60:]
    return Path("runs", f"{name}-{settings['split']}-{digest(settings)[:6]}")


def _without_bulk(record: Record) -> Record:
    return {key: value for key, value in record.items() if key not in ("messages", "routes")}
