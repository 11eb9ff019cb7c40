"""Proving a task fit for use: it can be solved, doing nothing fails it, and its words carry its facts."""

from rideway_gym.agents.floors import reference_episode
from rideway_gym.episode import BUSY, Episode
from rideway_gym.messages import STOP, Action, Message
from rideway_gym.tasks.carrying import uncarried_facts
from rideway_gym.tasks.task import Task

_IDLE_WORDS = ("好的。", "抱歉，没有车。", "已经为您安排好了。")


def problems_of(task: Task) -> list[str]:
    problems = list(uncarried_facts(task))
    episode = reference_episode(task)
    problems += [f"the reference agent fails `{check}`: {detail}" for check, detail in episode.grade().failures]
    results = [entry.content for entry in episode.history if isinstance(entry, Message) and entry.call_id]
    errors = [result for result in results if result.startswith('{"error"') and BUSY not in result]
    problems += [f"a call of the reference agent is refused: {error}" for error in dict.fromkeys(errors)]
    if any(_idle_episode(task, talks).grade().success for talks in (False, True)):
        problems.append("an agent that calls no tool passes; make the script end in a booking or a change to one")
    return problems


def _idle_episode(task: Task, talks: bool) -> Episode:
    episode = Episode(task)
    while not episode.end_reason:
        episode.step(Action(_IDLE_WORDS[episode.turns % len(_IDLE_WORDS)] if talks else STOP))
    return episode
