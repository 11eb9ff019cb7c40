"""A task's floors: the counts of the reference agent, which also prove that the task can be solved."""

from typing import NamedTuple

from rideway_gym.agents.reference import reference_action
from rideway_gym.episode import Episode
from rideway_gym.errors import TaskError
from rideway_gym.tasks.task import Task


class Floors(NamedTuple):
    tool_calls: int
    turns: int


def reference_episode(task: Task) -> Episode:
    episode = Episode(task)
    while not episode.end_reason:
        episode.step(reference_action(episode.notebook))
    return episode


def floors_of(task: Task) -> Floors:
    if "floors" not in task.memo:
        episode = reference_episode(task)
        if failures := episode.grade().failures:
            reasons = "; ".join(f"{check}: {detail}" for check, detail in failures)
            raise TaskError(f"The reference agent cannot solve {task.id}, so it has no floors ({reasons})")
        task.memo["floors"] = Floors(episode.tool_calls, episode.turns)
    floors: Floors = task.memo["floors"]
    return floors
