"""The ids under which Gymnasium knows the environment."""

import gymnasium as gym

from rideway_gym.tasks.splits import task_ids

ENV_ID = "RideWay-v0"
_ENTRY_POINT = "rideway_gym.envs.rideway:RideWayEnv"


def register_envs() -> None:
    gym.register(ENV_ID, _ENTRY_POINT)
    for task_id in task_ids("benchmark"):
        gym.register(f"RideWay/{task_id}-v0", _ENTRY_POINT, kwargs={"task": task_id})
