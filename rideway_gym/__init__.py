"""RideWay Gym. Importing the package registers ``RideWay-v0`` with Gymnasium."""

from rideway_gym import agents, passenger, wrappers
from rideway_gym.chat.messages import with_alternating_roles
from rideway_gym.envs.registration import register_envs
from rideway_gym.errors import ServiceError, TaskError, ToolError
from rideway_gym.scoring.utility import efficiency_utility
from rideway_gym.tasks.splits import dataset, task_ids
from rideway_gym.tools import TOOL_NAMES, tool
from rideway_gym.world.state import World

__all__ = [
    "TOOL_NAMES",
    "ServiceError",
    "TaskError",
    "ToolError",
    "World",
    "agents",
    "dataset",
    "efficiency_utility",
    "passenger",
    "task_ids",
    "tool",
    "with_alternating_roles",
    "wrappers",
]

register_envs()
