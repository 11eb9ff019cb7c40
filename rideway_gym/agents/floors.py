"""A task's floors: the counts of the reference agent, which also prove that the task can be solved."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rideway_gym.agents.reference import STAND_INS, Operator
from rideway_gym.chat.messages import Action
from rideway_gym.episode import Episode
from rideway_gym.errors import TaskError
from rideway_gym.locales import Locale
from rideway_gym.rules import STANDARD_RULES, Rules
from rideway_gym.tasks.mechanics import MECHANICS
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.splits import TaskPool
from rideway_gym.tasks.task import Task
from rideway_gym.tools import TOOL_NAMES

# What the reference agent may need in a generated task, whatever its mechanics.
_TOOLS_OF_ANY_TASK = ("get_current_location", "search_pois", "match_drivers", "create_ride_order", "confirm_ride")


class Floors(NamedTuple):
    tool_calls: float  # less any that were answered "busy" by chance
    turns: float
    tools: tuple[str, ...] | None  # the names of its calls, where there is a reference


class _Rehearsal(Episode):
    """An episode that is played only to be counted. The reference agent reads its notebook, and not the results."""

    def shown(self, result: object) -> str:
        return ""


def reference_episode(
    task: Task, rules: Rules = STANDARD_RULES, luck: int = 0, kind: type[Episode] = Episode
) -> Episode:
    """It is played with the tools and the language of the rules, but with the usual patience and checks."""
    episode = kind(task, _for_reference(rules.locale, rules.toolbox.missing, rules.tool_failure_rate), luck=luck)
    operator = Operator(episode.notebook, rules.toolbox.missing)
    while not episode.end_reason:
        action = operator.next_action()
        episode.step(action, action.meaning)
    return episode


def solved_episode(task: Task, rules: Rules = STANDARD_RULES, luck: int = 0, kind: type[Episode] = Episode) -> Episode:
    episode = reference_episode(task, rules, luck, kind)
    if rules.toolbox.missing and (lacking := [name for name in _calls_in(episode) if name in rules.toolbox.missing]):
        raise TaskError(f"{task.id} needs the tool {lacking[0]}; add it to `tools`, or choose other tasks")
    if failures := episode.grade().failures:
        reasons = "; ".join(f"{check}: {detail}" for check, detail in failures)
        raise TaskError(
            f"The reference agent cannot solve {task.id}, so it has no floors ({reasons}); run `rideway tasks check`"
        )
    return episode


def floors_of(task: Task | PublishedTask, rules: Rules = STANDARD_RULES, luck: int = 0) -> Floors:
    """A published task keeps its human floors."""
    if isinstance(task, PublishedTask):
        return Floors(task.tool_floor, task.turn_floor, None)
    key = rules.toolbox.missing, rules.tool_failure_rate, luck
    known: tuple[object, Floors] | None = task.memo.get("floors")
    if not known or known[0] != key:
        episode = solved_episode(task, rules, luck, _Rehearsal)
        floors = Floors(episode.tool_calls - episode.busy_calls, episode.turns, tuple(_calls_in(episode)))
        known = task.memo["floors"] = key, floors
    return known[1]


def check_tools_suffice(pool: TaskPool, task_ids: list[str] | None, rules: Rules) -> None:
    """Refuse a set of tools with which one of the tasks, or of the endless pool's, has no floors."""
    if not (missing := rules.toolbox.missing):
        return
    for task_id in task_ids or ():
        floors_of(pool.task(task_id), rules)
    if task_ids is None:
        needs = [("A generated task", tool, "") for tool in _TOOLS_OF_ANY_TASK]
        for name in pool.possible_mechanics():
            advice = f", or leave the mechanic out with without={name!r}"
            needs += [(f"A task with {name}", tool, advice) for tool in MECHANICS[name].tools]
        for who, tool, advice in needs:
            if tool in missing and STAND_INS.get(tool, [tool])[0] in missing:
                raise ValueError(f"{who} may need the tool {tool}; add it to `tools`{advice}")


@lru_cache(maxsize=32)
def _for_reference(locale: Locale, missing: frozenset[str], tool_failure_rate: float) -> Rules:
    tools = [name for name in TOOL_NAMES if name not in missing]
    return Rules(locale.code, tools=tools, tool_failure_rate=tool_failure_rate)


def _calls_in(episode: Episode) -> Iterator[str]:
    return (call.name for entry in episode.history if isinstance(entry, Action) for call in entry.calls)
