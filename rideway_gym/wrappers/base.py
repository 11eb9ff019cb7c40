"""What all the wrappers share."""

from typing import Any

import gymnasium as gym

from rideway_gym.envs.rideway import Info, RideWayEnv

AnyEnv = gym.Env[Any, Any]
Step = tuple[Any, Any, bool, bool, Info]


class RideWayWrapper(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    """A wrapper with the environment at hand, however many others lie between."""

    def __init__(self, env: AnyEnv, **settings: Any) -> None:
        gym.utils.RecordConstructorArgs.__init__(self, **settings)
        gym.Wrapper.__init__(self, env)
        if not isinstance(env.unwrapped, RideWayEnv):
            raise TypeError(f"{type(self).__name__} wraps a RideWay env; for vectors, use make_vec(wrappers=[...])")
        self.core: RideWayEnv = env.unwrapped


def check_share(name: str, value: float) -> None:
    if not 0 <= value <= 1:
        raise ValueError(f"{name} must be in [0, 1], got {value!r}")
