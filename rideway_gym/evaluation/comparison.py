"""Setting runs side by side: whether that is fair, and how they differ on the tasks that they share."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from rideway_gym.evaluation.results import Record, revision_of
from rideway_gym.evaluation.statistics import by_task, mean_and_interval

# Settings under which the same behaviour earns another score.
_MUST_AGREE = {
    "env": "environment version",
    "prompt_digest": "system message or tools",
    "task_digest": "tasks",
    "checks": "own checks",
    "patience": "patience",
    "tool_failure_rate": "tool_failure_rate",
    "passenger": "passenger",
    "passenger_model": "passenger's model",
    "judges": "judges",
    "protocol": "protocol",
    "lambda_tool": "lambda_tool",
    "lambda_turn": "lambda_turn",
    "floors": "floors",
    "max_steps": "max_steps",
}
_BEFORE_REVISION_2: Record = {"checks": [], "patience": 6, "tool_failure_rate": 0}


class Run(NamedTuple):
    name: str
    settings: Record
    records: list[Record]
    summary: Record


def warnings_for(runs: Sequence[Run]) -> Iterator[str]:
    for run in runs:
        if run.summary["unscored"]:
            yield f"{run.name} is incomplete. {range_of(run.summary)} Run its command again."
    if len({revision_of(run.settings) for run in runs}) > 1:
        yield "These runs are not comparable: they were played on different revisions of the environment."
    for key, what in _MUST_AGREE.items():
        first, *others = [_gist((_BEFORE_REVISION_2 | run.settings).get(key)) for run in runs]
        if any(other != first for other in others):
            yield f"These runs are not comparable: they differ in their {what}."
    for run in runs:
        yield from (f"{run.name}: the model {notice}." for notice in run.summary["notices"])


def range_of(summary: Record) -> str:
    """What is known of the score of a run with unscored episodes."""
    low, high = summary["mean_utility_bounds"] or (0, 1)
    return f"The mean utility lies between {low:.3f} and {high:.3f}: {summary['unscored']} episodes are unscored."


def _gist(setting: object) -> object:
    """A setting without the addresses in it: the same model may be served from anywhere."""
    if isinstance(setting, dict):
        return {key: _gist(value) for key, value in setting.items() if key != "base_url"}
    return list(map(_gist, setting)) if isinstance(setting, list) else setting


def paired_differences(runs: Sequence[Run]) -> Iterator[Record]:
    """For each two runs, the first's mean lead on a shared task, with its bootstrap interval."""
    keys = {"success": "is_success", "utility": "utility"}
    means = {
        (run.name, name): {task: fmean(values) for task, values in by_task(run.records, key).items()}
        for run in runs
        for name, key in keys.items()
    }
    for one, other in combinations(runs, 2):
        pair: Record = {"runs": [one.name, other.name]}
        for name in keys:
            ahead, behind = means[one.name, name], means[other.name, name]
            leads = [[ahead[task] - behind[task]] for task in ahead if task in behind]
            pair["tasks"], (pair[name], pair[f"{name}_interval"]) = len(leads), mean_and_interval(leads)
        if pair["tasks"]:
            yield pair
