"""A task's floors: the counts of the reference agent, which also prove that the task can be solved."""

from typing import NamedTuple

from rideway_gym.agents.reference import Operator
from rideway_gym.chat.messages import Action
from rideway_gym.episode import Episode
from rideway_gym.errors import TaskError
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.task import Task


class Floors(NamedTuple):
    tool_calls: float
    turns: float
    tools: tuple[str, ...] | None  # the names of its calls, where there is a reference


def reference_episode(task: Task) -> Episode:
    episode = Episode(task)
    operator = Operator(episode.notebook)
    while not episode.end_reason:
        episode.step(operator.next_action())
    return episode


def solved_episode(task: Task) -> Episode:
    episode = reference_episode(task)
    if failures := episode.grade().failures:
        reasons = "; ".join(f"{check}: {detail}" for check, detail in failures)
        raise TaskError(
            f"The reference agent cannot solve {task.id}, so it has no floors ({reasons}); run `rideway tasks check`"
        )
    return episode


def floors_of(task: Task | PublishedTask) -> Floors:
    """A published task keeps its human floors."""
    if isinstance(task, PublishedTask):
        return Floors(task.tool_floor, task.turn_floor, None)
    if "floors" not in task.memo:
        episode = solved_episode(task)
        tools = [call.name for entry in episode.history if isinstance(entry, Action) for call in entry.calls]
        task.memo["floors"] = Floors(episode.tool_calls, episode.turns, tuple(tools))
    floors: Floors = task.memo["floors"]
    return floors
