"""A whole run: choose the tasks, play what the folder lacks, and write the figures."""

import re
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any

from rideway_gym.endpoints import read_config
from rideway_gym.envs.registration import ENV_ID
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.episode import REVISION, SYSTEM_MESSAGE
from rideway_gym.evaluation import paper
from rideway_gym.evaluation.cluster import on_ray
from rideway_gym.evaluation.early_stop import unless_hopeless
from rideway_gym.evaluation.identity import digest_of, name_of
from rideway_gym.evaluation.player import NAMED_AGENTS, AgentFactory, Job, Unscored, find_agent
from rideway_gym.evaluation.progress import RunProgress
from rideway_gym.evaluation.report import report_on
from rideway_gym.evaluation.results import FORMAT, Record, RunFolder, as_saved, digest, without_bulk
from rideway_gym.evaluation.workers import on_threads
from rideway_gym.files import write_whole
from rideway_gym.masking import keep_secrets_of_environment
from rideway_gym.models.model import Model
from rideway_gym.tasks.reader import task_document
from rideway_gym.tasks.splits import split_of
from rideway_gym.tools import tool_schemas

MODEL_CONCURRENCY = 16


def evaluate(
    agent: str | Model | AgentFactory | None = None,
    *,
    out: str | PathLike[str] | None = None,
    overwrite: bool = False,
    task_ids: Sequence[str] = (),
    tags: Sequence[str] = (),
    limit: int | None = None,
    seed: int | None = None,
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
            name of one: ``reference``, a baseline or ``module:object``. By default the config's, or ``reference``.
        out: The run's folder. By default it lies under ``runs/``, and is never that of a finished run.
        overwrite: Whether to replace a finished run, one with other settings, or other people's files in ``out``.
        task_ids: Play only these tasks.
        tags: Play only tasks with all of these capability tags.
        limit: Play only this many tasks. The train split needs it.
        seed: Picks the tasks of the train split. Where there are none to pick, it is sent to the model.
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
    keep_secrets_of_environment()
    task_ids = _named_tasks(task_ids, env_options.pop("task", None), env_options)
    if env_options.get("split") is None and env_options.get("tasks") is None:
        env_options["split"] = "benchmark"
    config = read_config(env_options.pop("config", None))
    env = RideWayEnv(config=config, **env_options)
    if agent is None:
        agent = config.agent.connect() if config.agent else "reference"
    if protocol is not None:
        agent, trials = paper.prepare(protocol, env, agent), trials or paper.TRIALS
    player = find_agent(agent) if isinstance(agent, str) else agent
    if isinstance(player, Model) and seed is not None and (task_ids or env.pool.ids):
        player, seed = _seeded(player, seed), None
    chosen, trials = env.pool.choose(limit, seed, task_ids, tags), trials or 1
    settings = {"format": FORMAT, **_agent_settings(agent, player), **_env_settings(env, chosen)}
    settings = as_saved(settings | paper.settings_of(protocol, env, chosen) | {"trials": trials})
    folder = RunFolder.unfinished_or_new(_default_folder(settings), settings) if out is None else RunFolder(out)

    with folder.claimed(settings, overwrite):
        earlier = [without_bulk(record) for record in folder.episodes()]
        done = {(record["task_id"], record["trial"]) for record in earlier}
        jobs = [Job(each, trial) for trial in range(trials) for each in chosen if (each, trial) not in done]
        workers = concurrency or (MODEL_CONCURRENCY if isinstance(player, Model) or env.cast.uses_models else None)
        outcomes = on_ray(env, player, jobs, workers, ray) if ray else on_threads(env, player, jobs, workers or 1)
        with RunProgress(len(chosen) * trials, earlier, is_shown=progress) as bar, closing(outcomes):
            counted = map(bar.advance, outcomes)
            outages = save(folder, counted if earlier else unless_hopeless(counted, jobs))
        return conclude(folder, outages) | {"resumed": len(earlier)}


def _named_tasks(task_ids: Sequence[str], task: str | None, env_options: Record) -> list[str]:
    """The ids to play, which an option that would choose other tasks must not contradict."""
    named = [task_ids] if isinstance(task_ids, str) else list(task_ids)
    if task is not None:
        named.append(task)
    if named and (env_options.get("difficulty") or env_options.get("mechanics")):
        raise ValueError("The tasks are named, so leave out the difficulty and the mechanics")
    if named and (split := env_options.get("split")):
        for task_id in named:
            if split_of(task_id) not in (split, None, *(("calibration", "heldout") if split == "benchmark" else ())):
                raise ValueError(f"{task_id} is not in the split {split!r}; leave the split out")
    return named


def _seeded(model: Model, seed: int) -> Model:
    if model.seed not in (None, seed):
        raise ValueError(f"The model has the seed {model.seed}, so the seed {seed} would do nothing; leave one out")
    return replace(model, seed=seed)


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
    summary = run.summary | {"outages": [{**each.job._asdict(), "reason": each.reason} for each in sorted(outages)]}
    folder.write_summary(summary)
    write_whole(folder.report_path, page)
    return summary | {"out": str(folder.path)}


def _agent_settings(agent: str | Model | AgentFactory, player: Model | AgentFactory) -> Record:
    if isinstance(player, Model):
        return {"agent": player.name, **player.settings()}
    if isinstance(agent, str) and agent in NAMED_AGENTS:
        return {"agent": agent}
    return {"agent": agent if isinstance(agent, str) else name_of(player), "agent_digest": digest_of(player)}


def _env_settings(env: RideWayEnv, chosen: list[str]) -> Record:
    pool = env.pool
    # A built-in task is fixed by its id and the env's version; a user's may be edited between two runs.
    tasks = chosen if pool.split else [task_document(pool.task(each)) for each in chosen]
    return {
        "env": ENV_ID,
        "revision": REVISION,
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
