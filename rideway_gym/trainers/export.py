"""Training data in the chat formats of TRL's SFT and DPO trainers. Every source yields its rows one by one."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import orjson

from rideway_gym.agents.baselines import BASELINES
from rideway_gym.agents.floors import solved_episode
from rideway_gym.agents.reference import ReferenceAgent
from rideway_gym.chat.messages import ChatMessage, without_server_marks
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.evaluation.playing import AgentFactory
from rideway_gym.evaluation.results import Record, RunFolder
from rideway_gym.rules import PATIENCE, Rules
from rideway_gym.support.files import write_whole
from rideway_gym.tasks.task import Task

# These go wrong in their first words, and in ways that no model does.
_NO_LESSON = ("silent", "talks-nonsense", "repeats-itself", "asks-everything")
_FOR_VERLS_LOGS = {"data_source": "rideway", "reward_model": {"style": "rule", "ground_truth": ""}}
_MARKS = (b'}],"tools":[{"type":"function","function":{"name":"', b',"data_source":"rideway"')


def demonstrations(env: RideWayEnv, task_ids: Iterable[str]) -> Iterator[Record]:
    """The reference agent's episodes, but for any that fail under the env's own checks or patience."""
    may_fail = env.rules.checks or env.rules.patience < PATIENCE
    system = {"role": "system", "content": env.rules.system_message}
    for task in map(env.pool.task, task_ids):
        if isinstance(task, Task) and not (may_fail and _played(env, task.id, ReferenceAgent)[0] == 0):
            dialogue = [entry.to_chat() for entry in solved_episode(task, env.rules).history[1:]]
            yield {"task_id": task.id, "messages": _for_templates([system, *dialogue])}


def prompts(env: RideWayEnv, task_ids: Iterable[str]) -> Iterator[Record]:
    """Rows of a verl dataset. The agent loop reads only the id."""
    for task_id in task_ids:
        opening, _ = env.reset(options={"task": task_id})
        yield {"task_id": task_id, "prompt": opening[1:], **_FOR_VERLS_LOGS}


def contrasts(env: RideWayEnv, task_ids: Iterable[str]) -> Iterator[Record]:
    """For each task, the message at which a baseline that scores less parts from the reference agent."""
    names = [name for name in BASELINES if name not in _NO_LESSON]
    for task_id in task_ids:
        best, chosen = _played(env, task_id, ReferenceAgent)
        for name in Random(task_id).sample(names, len(names)):
            utility, rejected = _played(env, task_id, BASELINES[name])
            if utility < best:
                yield from _pair(task_id, chosen, rejected, length=1)
                break


def best_episodes(run: RunFolder, min_utility: float = 0.0) -> Iterator[Record]:
    """The best trial of each task in a saved run, if it succeeded."""
    wanted = {best for best, _ in _extremes(run, min_utility)}
    for line, episode in enumerate(run.episodes()):
        if line in wanted:
            yield {"task_id": episode["task_id"], "messages": _for_templates(episode["messages"])}


def best_against_worst(run: RunFolder, min_utility: float = 0.0) -> Iterator[Record]:
    """The best and the worst trial of each task in a saved run, from where they part, if the best succeeded."""
    partner = {one: other for ends in _extremes(run, min_utility) for one, other in (ends, ends[::-1]) if one != other}
    waiting: dict[int, Record] = {}
    for line, episode in enumerate(run.episodes()):
        if other := waiting.pop(partner.get(line, -1), None):
            worst, best = sorted((episode, other), key=lambda each: each["utility"])
            yield from _pair(best["task_id"], _for_templates(best["messages"]), _for_templates(worst["messages"]))
        elif line in partner:
            waiting[line] = episode


def schemas_of(run: RunFolder) -> object:
    """The tools that a run was played with."""
    settings = run.settings()
    return settings.get("tool_schemas") or Rules(settings.get("language")).toolbox.schemas()


def write_rows(path: Path, rows: Iterable[Record], schemas: object) -> int:
    """Write a line for each row, and return how many. An error leaves an earlier file as it was."""
    tools, count = {"tools": orjson.Fragment(orjson.dumps(schemas))} if schemas else {}, 0

    def lines() -> Iterator[bytes]:
        nonlocal count
        for row in rows:
            yield orjson.dumps(row | tools, option=orjson.OPT_APPEND_NEWLINE)
            count += 1
        if not count:
            raise ValueError("There is nothing to export: that takes a success, and for a pair a worse trial beside it")

    write_whole(path, lines())
    return count


def is_export(path: Path) -> bool:
    """Whether every line is a row that ``write_rows`` wrote."""
    with path.open("rb") as lines:
        return all(line.startswith(b'{"task_id":"') and any(mark in line for mark in _MARKS) for line in lines)


def _played(env: RideWayEnv, task_id: str, agent: AgentFactory) -> tuple[float, list[ChatMessage]]:
    observation, _ = env.reset(options={"task": task_id})
    player = agent(env)
    while not env.episode.end_reason:
        observation, utility, *_ = env.step(player.act(observation))
    return utility, _for_templates(env.messages)


def _extremes(run: RunFolder, min_utility: float) -> list[tuple[int, int]]:
    """The line numbers of the best and the worst trial of each task that has a good enough one."""
    run.settings()
    trials: dict[str, dict[int, float]] = {}
    for line, episode in enumerate(run.episodes()):
        trials.setdefault(episode["task_id"], {})[line] = episode["utility"]
    good = [each for each in trials.values() if max(each.values()) > 0 and max(each.values()) >= min_utility]
    return [(max(each, key=each.__getitem__), min(each, key=each.__getitem__)) for each in good]


def _for_templates(messages: Iterable[ChatMessage]) -> list[ChatMessage]:
    """Chat templates take arguments as objects."""
    chat = list(without_server_marks(messages))
    for message in chat:
        for call in message.get("tool_calls", ()):
            call["function"]["arguments"] = orjson.loads(call["function"]["arguments"])
    return chat


def _pair(
    task_id: str, chosen: list[ChatMessage], rejected: list[ChatMessage], length: int | None = None
) -> Iterator[Record]:
    """A pair, unless it was the passenger and not the agent who first made the episodes differ."""
    fork = next((at for at, both in enumerate(zip(chosen, rejected, strict=False)) if both[0] != both[1]), None)
    if fork is not None and chosen[fork]["role"] == "assistant":
        ends = {"chosen": chosen[fork:][:length], "rejected": rejected[fork:][:length]}
        yield {"task_id": task_id, "prompt": chosen[:fork], **ends}
