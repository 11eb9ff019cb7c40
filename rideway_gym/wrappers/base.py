"""What all the wrappers share."""

from collections.abc import Callable, Iterable, Iterator
from math import isfinite
from typing import Any, SupportsFloat

import gymnasium as gym

from rideway_gym.envs.rideway import Info, RideWayEnv
from rideway_gym.envs.spaces import MessagesSpace
from rideway_gym.support.imports import imported

AnyEnv = gym.Env[Any, Any]
WrapperSpec = Callable[[AnyEnv], AnyEnv] | str  # or its name, as module:object
Step = tuple[Any, Any, bool, bool, Info]


class RideWayWrapper(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    """A wrapper with the environment at hand, however many others lie between."""

    def __init__(self, env: AnyEnv, **settings: Any) -> None:
        gym.utils.RecordConstructorArgs.__init__(self, **settings)
        gym.Wrapper.__init__(self, env)
        if not isinstance(env.unwrapped, RideWayEnv):
            raise TypeError(f"{type(self).__name__} wraps a RideWay env; for vectors, use make_vec(wrappers=[...])")
        self.core: RideWayEnv = env.unwrapped

    def reward_at_cut_off(self, reward: float, ending: Info) -> float:
        """What this wrapper pays in place of ``reward`` when an episode is ended between two steps."""
        return reward


def layers(env: AnyEnv) -> Iterator[AnyEnv]:
    """The wrappers of an env, from the outside in."""
    while isinstance(env, gym.Wrapper):
        yield env
        env = env.env


def wrapped(env: AnyEnv, wrappers: Iterable[WrapperSpec]) -> AnyEnv:
    """The first wrapper goes on first."""
    for spec in wrappers:
        if not isinstance(env := imported(spec, "wrapper")(env), gym.Env):
            raise ValueError(f"A wrapper takes an env and returns one, unlike {spec!r}")
    return env


def cut_off(env: AnyEnv, reason: str) -> tuple[float, Info]:
    """End an episode as ``finish()`` does, and also return the last reward under the env's wrappers."""
    if isinstance(env, gym.Wrapper):
        reward, ending = cut_off(env.env, reason)
        return env.reward_at_cut_off(reward, ending) if isinstance(env, RideWayWrapper) else reward, ending
    ending = RideWayWrapper(env).core.finish(reason)
    return ending["utility"], ending


def check_has_no_view(env: AnyEnv, reader: str) -> None:
    if not isinstance(env.observation_space, MessagesSpace):
        raise TypeError(f"{reader} needs the env's own messages, so the env must have no view that changes their form")


def as_reward(value: Any) -> float:
    """What a user's function returned."""
    if not (isinstance(value, SupportsFloat) and isfinite(value)):
        raise TypeError(f"A reward function must return a finite number, not {value!r}")
    return float(value)


def check_share(name: str, value: float) -> None:
    if not 0 <= value <= 1:
        raise ValueError(f"{name} must be in [0, 1], got {value!r}")
