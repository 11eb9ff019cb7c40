"""A results file of the RideWay authors' code, read as if it were one of our runs."""

import json
from collections import Counter
from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from rideway_gym.agents.call_kinds import sort_calls
from rideway_gym.chat.markup import valid_unicode
from rideway_gym.chat.messages import STOP, Action, Call, ChatMessage, Message
from rideway_gym.locales import CHINESE
from rideway_gym.paper.panel import Case
from rideway_gym.paper.protocol import Record
from rideway_gym.rules import STANDARD_RULES
from rideway_gym.scoring.utility import LAMBDA_TOOL, LAMBDA_TURN, efficiency_utility
from rideway_gym.support.digests import digest
from rideway_gym.tasks.published import SUPERSEDED, PublishedTask
from rideway_gym.tasks.splits import TaskPool

MAX_BYTES = 1_000_000_000
UNJUDGED = ("max_steps_exceeded", "too_many_errors", "invalid_agent_message")  # these score 0 with no judge
_STOPS = ("agent_stop", "user_stop")


class PublishedResults:
    def __init__(self, path: Path, tasks: str | PathLike[str] | None) -> None:
        if tasks is None:
            raise ValueError(f"{path} is a file, not a run's folder. If it holds the authors' results, add --tasks")
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"{path}: larger than {MAX_BYTES:,} bytes")
        self.path = path
        self._tasks = {task.id: task for task in TaskPool(tasks=tasks).published}
        if any(task.has_superseded_floors for task in self._tasks.values()):
            raise ValueError(f"{tasks}: {SUPERSEDED}")
        try:
            document = json.loads(path.read_bytes())
            self._info, simulations = document["info"], document["simulations"]
            ids = sorted(
                {each["task_id"] for each in simulations} | {each["id"] for each in document.get("tasks") or ()}
            )
            unknown = sorted({each["task_id"] for each in simulations} - self._tasks.keys())
            self._records = [] if unknown else list(self._read(simulations))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError(f"{path} is not a results file of the RideWay authors' code ({error!r:.120})") from None
        if unknown:
            raise ValueError(f"{tasks} has no published task {unknown[0]}, so its floors are unknown; name its file")
        self._ids, self._most_trials = ids, max(Counter(each["task_id"] for each in simulations).values(), default=1)

    def settings(self) -> Record:
        """Only names are taken from the file, whose model arguments may hold keys."""
        info = self._info
        agent, passenger = ((info.get(part) or {}).get("llm") for part in ("agent_info", "user_info"))
        return {
            "format": 1,
            "agent": str(agent or self.path.stem),
            "env": "the authors' code",
            "split": "published",
            "task_count": len(self._ids),
            "task_digest": digest(self._ids),
            "passenger": "roleplay",
            "passenger_model": passenger and {"model": str(passenger)},
            "judges": {"models": [{"model": str(info.get("llm_evaluator") or "unknown")}], "passes": 1},
            "lambda_tool": LAMBDA_TOOL,
            "lambda_turn": LAMBDA_TURN,
            "max_steps": None,
            "trials": max(int(info.get("num_trials") or 1), self._most_trials),
            "protocol": None,
        }

    def episodes(self) -> Iterator[Record]:
        return (dict(record) for record in self._records)

    def content_digest(self) -> str:
        return digest(self._records)

    def _read(self, simulations: list[Record]) -> Iterator[Record]:
        seen: Counter[str] = Counter()
        for simulation in simulations:
            trial = seen[simulation["task_id"]] if simulation.get("trial") is None else simulation["trial"]
            seen[simulation["task_id"]] += 1
            reason = simulation["termination_reason"].replace("max_steps", UNJUDGED[0])  # ours is the caller's limit
            if simulation.get("reward_info") or reason in UNJUDGED:  # the others are unscored
                yield _record(simulation, self._tasks[simulation["task_id"]], trial, reason)


def _record(simulation: Record, task: PublishedTask, trial: int, reason: str) -> Record:
    originals, reward = simulation["messages"], simulation.get("reward_info") or {}
    messages = list(map(_message, originals))
    ours = [message for message in messages if message["role"] == "assistant"]
    # Counted as the authors count: their greeting is among the messages, and only the exact token is free.
    counts = {
        "tool_calls": sum(len(message.get("tool_calls", ())) for message in ours),
        "turns": sum("tool_calls" not in message and message["content"] != STOP for message in ours),
        "tool_floor": float(task.tool_floor),
        "turn_floor": float(task.turn_floor),
    }
    is_success = reward.get("reward") == 1
    unmet = [
        f"{r['nl_rubric']} ({r.get('justification')})" for r in reward.get("nl_rubrics") or () if r["met"] is False
    ]
    check = "finished" if reason in UNJUDGED else "judges"
    usages = [message.get("usage") or {} for message in originals if message["role"] == "assistant"]
    state = {"orders": simulation.get("states"), "reminders": CHINESE.judge_prompts.say("see_the_results")}
    case = Case(CHINESE.say_moment(task.setting.now), task.brief, list(task.rubrics), state, reason in _STOPS)
    return {
        "task_id": task.id,
        "trial": trial,
        "is_success": is_success,
        "utility": efficiency_utility(is_success, *counts.values()),
        **counts,
        "end_reason": reason,
        "checks_passed": float(is_success),
        "failures": [] if is_success else [{"check": check, "detail": detail} for detail in unmet or [reason]],
        "passed_checks": ["judges"] if is_success else [],
        "moot_checks": 0,
        "has_checks": False,
        "split": task.split,
        "tags": list(task.tags),
        "call_kinds": list(sort_calls(messages, None, STANDARD_RULES.toolbox)),
        "tokens": {part: sum(u.get(f"{part}_tokens") or 0 for u in usages) for part in ("prompt", "completion")},
        "routes": [],
        "case": case._asdict(),
        "messages": messages,
    }


def _message(original: Record) -> ChatMessage:
    content = valid_unicode(original.get("content") or "")
    if original["role"] != "assistant":
        call_id = (original.get("id") or "?") if original["role"] == "tool" else ""
        return Message(original["role"], content, call_id).to_chat()
    calls = [Call(call["name"], call.get("arguments") or {}, call["id"]) for call in original.get("tool_calls") or ()]
    return Action(content, tuple(calls)).to_chat()
