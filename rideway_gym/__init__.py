"""RideWay Gym. Importing the package registers ``RideWay-v0`` with Gymnasium."""

from rideway_gym import agents, passenger, wrappers
from rideway_gym.chat.messages import with_alternating_roles
from rideway_gym.envs.registration import register_envs
from rideway_gym.errors import ServiceError, TaskError
from rideway_gym.scoring.utility import efficiency_utility
from rideway_gym.tasks.splits import dataset, task_ids

__all__ = [
    "ServiceError",
    "TaskError",
    "agents",
    "dataset",
    "efficiency_utility",
    "passenger",
    "task_ids",
    "with_alternating_roles",
    "wrappers",
]

register_envs()
