"""What the adapters share: an env named in a config file, its copies, and the figures that they log."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import Any

import orjson

from rideway_gym.envs.rideway import Info, RideWayEnv
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, check_has_no_view, wrapped
from rideway_gym.wrappers.curriculum import check_has_no_curriculum


def configured_env(options: Mapping[str, Any], wrapper: str | None) -> AnyEnv:
    """The env to copy for each episode. ``wrapper`` is ``module:object``, and is called with the env."""
    return _env(orjson.dumps(options), wrapper)


@cache
def _env(options: bytes, wrapper: str | None) -> AnyEnv:
    return wrapped(RideWayEnv(**orjson.loads(options)), [wrapper] if wrapper else [])


def episode_copy(env: AnyEnv) -> RideWayWrapper:
    """A copy of the env for one episode of a named task."""
    check_has_no_curriculum(env)
    check_has_no_view(env, "A rollout")
    return RideWayWrapper(deepcopy(env))


def figures_of(ending: Info) -> dict[str, float]:
    counts = {key: float(ending[key]) for key in ("utility", "turns", "tool_calls")}
    return counts | {
        "success": float(ending["is_success"]),
        "token_limit": float(ending["end_reason"] == "token_limit"),
    }
