"""What the adapters share: an env named in a config file, its copies, and the figures that they log."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from pkgutil import resolve_name
from typing import Any

import orjson

from rideway_gym.envs.rideway import Info, RideWayEnv
from rideway_gym.wrappers import Curriculum
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, check_has_no_view, layers


def configured_env(options: Mapping[str, Any], wrapper: str | None) -> AnyEnv:
    """The env to copy for each episode. ``wrapper`` is ``module:object``, and is called with the env."""
    return _env(orjson.dumps(options), wrapper)


@cache
def _env(options: bytes, wrapper: str | None) -> AnyEnv:
    env = RideWayEnv(**orjson.loads(options))
    return resolve_name(wrapper)(env) if wrapper else env


def episode_copy(env: AnyEnv) -> RideWayWrapper:
    """A copy of the env for one episode of a named task."""
    if any(isinstance(layer, Curriculum) for layer in layers(env)):
        raise TypeError("A trainer's rows name their tasks, so Curriculum would do nothing; set `difficulty`")
    check_has_no_view(env, "A rollout")
    return RideWayWrapper(deepcopy(env))


def figures_of(ending: Info) -> dict[str, float]:
    counts = {key: float(ending[key]) for key in ("utility", "turns", "tool_calls")}
    return counts | {
        "success": float(ending["is_success"]),
        "token_limit": float(ending["end_reason"] == "token_limit"),
    }
