"""A blind voting page: two successful episodes of one task, side by side. It saves the CSV that calibration reads."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, zip_longest
from os import PathLike
from pathlib import Path
from random import Random

from rideway_gym.chat.messages import without_server_marks
from rideway_gym.evaluation.pages import is_voting_page, page_with
from rideway_gym.evaluation.results import Record, open_runs
from rideway_gym.evaluation.statistics import excess
from rideway_gym.support.digests import digest
from rideway_gym.support.files import check_replaceable, write_whole

MAX_EPISODES_OF_A_TASK = 24


def write_pairs(
    runs: Sequence[str | PathLike[str]],
    out: str | PathLike[str],
    limit: int = 200,
    seed: int = 0,
    tasks: str | PathLike[str] | None = None,
    overwrite: bool = False,
) -> int:
    """Write the page and return how many pairs it has. They are spread evenly over the tasks."""
    check_replaceable(Path(out), is_voting_page, overwrite)
    random = Random(seed)
    by_task: dict[str, dict[str, Record]] = defaultdict(dict)
    for run in open_runs(runs, tasks):
        for record in run.episodes():
            if record["is_success"]:
                # Two users' tasks may share an id, but not their brief.
                side = _side(record)
                by_task[digest([record["task_id"], record["case"]["brief"]])][digest(side)] = side

    queues = []
    for _, sides in sorted(by_task.items()):
        sample = random.sample([sides[key] for key in sorted(sides)], min(len(sides), MAX_EPISODES_OF_A_TASK))
        pairs = [pair for pair in combinations(sample, 2) if pair[0]["figures"][2:] != pair[1]["figures"][2:]]
        queues.append(random.sample(pairs, len(pairs)))
    random.shuffle(queues)
    chosen = [random.sample(pair, 2) for turn in zip_longest(*queues) for pair in turn if pair][:limit]
    if not chosen:
        raise ValueError("No task has two successful episodes that differ in excess; add more runs or trials")
    write_whole(Path(out), page_with("pairs", {"pairs": [{"id": digest(pair), "sides": pair} for pair in chosen]}))
    return len(chosen)


def _side(record: Record) -> Record:
    """An episode with nothing in it that names its model."""
    messages = [
        message | {"content": ""} if message.get("tool_calls") else message
        for message in without_server_marks(record["messages"])
        if message["role"] != "system"
    ]
    excesses = excess(record, "tool_calls", "tool_floor"), excess(record, "turns", "turn_floor")
    return {
        "task": record["task_id"],
        "figures": [record["tool_calls"], record["turns"], *excesses],
        "messages": messages,
    }
