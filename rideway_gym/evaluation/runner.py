"""A whole run: choose the tasks, play what the folder lacks, and write the figures."""

import re
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from rideway_gym.agents.floors import check_tools_suffice
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.envs.spaces import ActionSpace
from rideway_gym.evaluation.cluster import on_ray
from rideway_gym.evaluation.early_stop import unless_hopeless
from rideway_gym.evaluation.playing import NAMED_AGENTS, AgentFactory, Job, Unscored, find_agent
from rideway_gym.evaluation.progress import RunProgress
from rideway_gym.evaluation.report import report_on
from rideway_gym.evaluation.results import FORMAT, Record, RunFolder, as_saved, without_bulk
from rideway_gym.evaluation.settings import agent_settings, env_settings, protocol_settings
from rideway_gym.evaluation.workers import on_threads
from rideway_gym.masking import keep_secrets_of_environment
from rideway_gym.models.config import read_config
from rideway_gym.models.model import Model
from rideway_gym.paper import protocol as paper
from rideway_gym.support.digests import digest
from rideway_gym.support.files import write_whole
from rideway_gym.tasks.splits import split_of
from rideway_gym.wrappers.base import AnyEnv, WrapperSpec, check_has_no_view, wrapped
from rideway_gym.wrappers.curriculum import check_has_no_curriculum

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
    wrappers: Sequence[WrapperSpec] = (),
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
        wrappers: Each takes an env and returns one, or is the ``module:object`` of one that does. The agent plays
            through them, and the summary gains their ``mean_reward``.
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
    env = RideWayEnv(config=config, check_tools=False, **env_options)
    if agent is None:
        agent = config.agent.connect() if config.agent else "reference"
    if protocol is not None:
        agent, trials = paper.prepare(protocol, env.cast.panel, agent), trials or paper.TRIALS
    player = find_agent(agent) if isinstance(agent, str) else agent
    if isinstance(player, Model) and seed is not None and (task_ids or env.pool.ids):
        player, seed = _seeded(player, seed), None
    chosen, trials = env.pool.choose(limit, seed, task_ids, tags), trials or 1
    check_tools_suffice(env.pool, chosen, env.rules)
    played = _wrapped_for(player, env, wrappers)
    settings = {"format": FORMAT, **agent_settings(agent, player), **env_settings(env, chosen, wrappers)}
    settings = as_saved(settings | protocol_settings(protocol, env, chosen) | {"trials": trials})
    folder = RunFolder.unfinished_or_new(_default_folder(settings), settings) if out is None else RunFolder(out)

    with folder.claimed(settings, overwrite):
        earlier = [without_bulk(record) for record in folder.episodes()]
        done = {(record["task_id"], record["trial"]) for record in earlier}
        jobs = [Job(each, trial) for trial in range(trials) for each in chosen if (each, trial) not in done]
        workers = concurrency or (MODEL_CONCURRENCY if isinstance(player, Model) or env.cast.uses_models else None)
        outcomes = on_ray(played, player, jobs, workers, ray) if ray else on_threads(played, player, jobs, workers or 1)
        with RunProgress(len(chosen) * trials, earlier, is_shown=progress) as bar, closing(outcomes):
            counted = map(bar.advance, outcomes)
            outages = save(folder, counted if earlier else unless_hopeless(counted, jobs))
        return conclude(folder, outages) | {"resumed": len(earlier)}


def _named_tasks(task_ids: Sequence[str], task: str | None, env_options: Record) -> list[str]:
    """The ids to play, which an option that would choose other tasks must not contradict."""
    named = [task_ids] if isinstance(task_ids, str) else list(task_ids)
    if task is not None:
        named.append(task)
    if named and (any(env_options.get(name) for name in ("difficulty", "mechanics", "without"))):
        raise ValueError("The tasks are named, so leave out the difficulty and any mechanics")
    if named and (split := env_options.get("split")):
        for task_id in named:
            if split_of(task_id) not in (split, None, *(("calibration", "heldout") if split == "benchmark" else ())):
                raise ValueError(f"{task_id} is not in the split {split!r}; leave the split out")
    return named


def _wrapped_for(player: Model | AgentFactory, env: RideWayEnv, wrappers: Sequence[WrapperSpec]) -> AnyEnv:
    if not isinstance(wrappers, list | tuple):
        raise ValueError(f"`wrappers` is a list, such as [PartialCredit], not {wrappers!r}")
    try:
        played = wrapped(env, wrappers)
        check_has_no_curriculum(played)
        if isinstance(player, Model):
            check_has_no_view(played, "A model")
    except TypeError as error:
        raise ValueError(str(error)) from None
    if player in NAMED_AGENTS.values() and not isinstance(played.action_space, ActionSpace):
        raise ValueError("The reference agent and the baselines act in messages, which these wrappers do not take")
    return played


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


def _default_folder(settings: Record) -> Path:
    name = re.sub(r"[^\w.-]+", "-", settings["agent"]).strip(".-")[-60:]
    return Path("runs", f"{name}-{settings['split']}-{digest(settings)[:6]}")
