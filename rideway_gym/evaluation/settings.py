"""A run's settings: all that can affect its scores, as ``run.json`` records it."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from rideway_gym.envs.registration import ENV_ID
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.episode import REVISION
from rideway_gym.evaluation.identity import digest_of, name_of
from rideway_gym.evaluation.playing import NAMED_AGENTS, AgentFactory, split_in
from rideway_gym.evaluation.results import Record
from rideway_gym.models.model import Model
from rideway_gym.rules import Rules
from rideway_gym.support.digests import digest
from rideway_gym.support.imports import imported
from rideway_gym.tasks.reader import task_document
from rideway_gym.tools import TOOL_NAMES
from rideway_gym.wrappers.base import WrapperSpec


def agent_settings(agent: str | Model | AgentFactory, player: Model | AgentFactory) -> Record:
    if isinstance(player, Model):
        return {"agent": player.name, **player.settings()}
    if isinstance(agent, str) and agent in NAMED_AGENTS:
        return {"agent": agent}
    return {"agent": agent if isinstance(agent, str) else name_of(player), "agent_digest": digest_of(player)}


def env_settings(env: RideWayEnv, chosen: list[str], wrappers: Sequence[WrapperSpec]) -> Record:
    pool = env.pool
    # A built-in task is fixed by its id and the env's revision; a user's may be edited between two runs.
    tasks = chosen if pool.split else [task_document(pool.task(each)) for each in chosen]
    return {
        "env": ENV_ID,
        "revision": REVISION,
        "version": version("rideway-gym"),
        "split": pool.split or ("published" if len(pool.published) == len(pool.ids or ()) else "own"),
        "without": pool.without,
        "task_count": len(chosen),
        "task_digest": digest(tasks),
        **_rule_settings(env.rules, [imported(wrapper, "wrapper") for wrapper in wrappers]),
        **env.cast.settings(),
        "lambda_tool": env.lambda_tool,
        "lambda_turn": env.lambda_turn,
        "max_steps": env.max_steps,
    }


def protocol_settings(protocol: str | None, env: RideWayEnv, chosen: Sequence[str]) -> Record:
    if protocol is None:
        return {"protocol": None}
    held_out = [each for each in chosen if split_in(env, env.pool.task(each)) == "heldout"]
    return {"protocol": protocol, "heldout_task_count": len(held_out)}


def _rule_settings(rules: Rules, wrappers: list[Any]) -> Record:
    """The system message and the tools are None where they are ours."""
    toolbox = rules.toolbox
    has_own_tools = bool(toolbox.own) or tuple(toolbox.tools) != TOOL_NAMES
    own_code = [*[tool.function for tool in toolbox.own], *rules.checks, *wrappers]
    return {
        "language": rules.locale.code,
        "prompt_digest": digest([rules.system_message, toolbox.schemas()]),
        "system_message": rules.system_message if rules.has_own_system_message else None,
        "tools": list(toolbox.tools) if has_own_tools else None,
        "tool_schemas": toolbox.schemas() if has_own_tools else None,
        "checks": [check.__name__ for check in rules.checks],
        "patience": rules.patience,
        "tool_failure_rate": rules.tool_failure_rate,
        "wrappers": list(map(name_of, wrappers)),
        "code_digest": digest_of(own_code) if own_code else None,
    }
