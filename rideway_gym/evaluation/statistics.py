"""The figures of a run. Intervals resample tasks, since the trials of one task are not independent."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from math import comb, fsum
from statistics import fmean
from typing import get_args

import numpy as np

from rideway_gym.agents.call_kinds import CallKind
from rideway_gym.evaluation.results import Record
from rideway_gym.paper.protocol import standing

RESAMPLES = 2000


def summary_of(records: Sequence[Record], settings: Record) -> Record:
    """A run's figures, and how it stands to the paper if it used the paper's tasks or protocol."""
    unscored = settings["task_count"] * settings["trials"] - len(records)
    summary = summarise(records, unscored) | {"settings": settings}
    if settings["protocol"] == "paper":
        held_out = summary["by_split"].get("heldout", {})
        summary["mean_utility_all_tasks"] = summary["mean_utility"]
        summary |= {key: held_out.get(key) for key in ("mean_utility", "mean_utility_interval")}
        scored = [record for record in records if record["split"] == "heldout"]
        # A run of revision 1 does not say how many were held out, so any of its unscored episodes may have been.
        planned = settings.get("heldout_task_count")
        missing = unscored if planned is None else planned * settings["trials"] - len(scored)
        summary["mean_utility_bounds"] = utility_bounds(scored, missing)
    if settings["protocol"] == "paper" or settings["split"] == "published":
        summary["paper"] = standing(records, settings, summary)
    return summary


def summarise(records: Sequence[Record], unscored: int = 0) -> Record:
    successes = [record for record in records if record["is_success"]]
    kinds = Counter(kind for record in records for kind in record["call_kinds"])
    return {
        "mean_utility_bounds": utility_bounds(records, unscored),
        "episodes": len(records),
        "unscored": unscored,
        **_scores(records),
        **_passes(records),
        **_rewards(records),
        "mean_excess_turns": _mean([excess(record, "turns", "turn_floor") for record in successes]),
        "mean_excess_calls": _mean([excess(record, "tool_calls", "tool_floor") for record in successes]),
        "by_split": _grouped(records, lambda record: [record["split"]]),
        "by_tag": _grouped(records, lambda record: record["tags"]),
        "end_reasons": dict(Counter(record["end_reason"] for record in records).most_common()),
        "failed_checks": dict(Counter(check for record in records for check in failed_checks(record)).most_common()),
        "agreement": _agreement(records),
        "calls": {kind: kinds[kind] for kind in get_args(CallKind)},
        "tokens": {part: sum(record["tokens"][part] for record in records) for part in ("prompt", "completion")},
        "cut_off_replies": sum(record.get("cut_off_replies", 0) for record in records),
        "notices": sorted({notice for record in records for notice in record.get("notices", ())}),
    }


def utility_bounds(records: Sequence[Record], unscored: int) -> list[float] | None:
    """The mean with every unscored episode at 0, and at 1."""
    earned, episodes = fsum(record["utility"] for record in records), len(records) + unscored
    return [earned / episodes, (earned + unscored) / episodes] if episodes else None


def excess(record: Record, count: str, floor: str) -> float:
    return float(max(0, record[count] - record[floor]))


def failed_checks(record: Record) -> list[str]:
    return list(dict.fromkeys(failure["check"] for failure in record["failures"]))


def by_task(records: Iterable[Record], key: str) -> dict[str, list[float]]:
    values = defaultdict(list)
    for record in records:
        values[record["task_id"]].append(float(record[key]))
    return dict(sorted(values.items()))  # so that the figures do not depend on the order of finishing


def mean_and_interval(groups: Sequence[Sequence[float]]) -> tuple[float | None, list[float] | None]:
    """The mean of all values, and its 95% percentile bootstrap interval over the groups."""
    if not groups:
        return None, None
    sums, sizes = np.array([fsum(group) for group in groups]), np.array([len(group) for group in groups])
    mean = fsum(value for group in groups for value in group) / int(sizes.sum())
    if len(groups) == 1:
        return mean, None
    # Drawing counts of the distinct groups is the same as drawing groups, and far quicker for thousands.
    distinct, counts = np.unique(np.stack([sums, sizes], axis=1), axis=0, return_counts=True)
    totals = np.random.default_rng(0).multinomial(len(groups), counts / len(groups), RESAMPLES) @ distinct
    return mean, np.percentile(totals[:, 0] / totals[:, 1], [2.5, 97.5]).tolist()


def cohens_kappa(pairs: Sequence[tuple[Hashable, Hashable]]) -> float | None:
    """Agreement beyond chance between two raters, or None where both always say the same one thing."""
    first, second = Counter(one for one, _ in pairs), Counter(other for _, other in pairs)
    chance = sum(first[label] * second[label] for label in first) / len(pairs) ** 2
    return (fmean(one == other for one, other in pairs) - chance) / (1 - chance) if chance < 1 else None


def _agreement(records: Sequence[Record]) -> Record | None:
    """How often the checks and the judges agree, over the episodes that had both. Kappa needs failed ones too."""
    failed = [set(failed_checks(record)) for record in records if record["has_checks"] and record.get("votes")]
    if not (pairs := [(not checks - {"judges"}, "judges" not in checks) for checks in failed]):
        return None
    return {
        "episodes": len(pairs),
        "rate": fmean(checks == judges for checks, judges in pairs),
        "kappa": None if all(checks for checks, _ in pairs) else cohens_kappa(pairs),
        "only_checks_pass": pairs.count((True, False)),
        "only_judges_pass": pairs.count((False, True)),
    }


def _scores(records: Sequence[Record]) -> Record:
    scores: Record = {}
    for name, key in (("success_rate", "is_success"), ("mean_utility", "utility")):
        scores[name], scores[f"{name}_interval"] = mean_and_interval(list(by_task(records, key).values()))
    return scores


def _rewards(records: Sequence[Record]) -> Record:
    """Only a run with wrappers has a reward apart from its utility."""
    if not (records and all("reward" in record for record in records)):
        return {}
    mean, interval = mean_and_interval(list(by_task(records, "reward").values()))
    return {"mean_reward": mean, "mean_reward_interval": interval}


def _passes(records: Sequence[Record]) -> Record:
    """pass@k (any of k trials succeeds) and pass^k (all do), over the tasks that have k trials."""
    outcomes = [(len(trials), int(sum(trials))) for trials in by_task(records, "is_success").values()]
    passes: Record = {"pass_at_k": {}, "pass_hat_k": {}, "pass_at_k_interval": {}, "pass_hat_k_interval": {}}
    for k in range(1, max((n for n, _ in outcomes), default=0) + 1):
        estimates = {
            "pass_at_k": [[1 - comb(n - c, k) / comb(n, k)] for n, c in outcomes if n >= k],
            "pass_hat_k": [[comb(c, k) / comb(n, k)] for n, c in outcomes if n >= k],
        }
        for name, groups in estimates.items():
            passes[name][str(k)], passes[f"{name}_interval"][str(k)] = mean_and_interval(groups)
    return passes


def _grouped(records: Sequence[Record], keys_of: Callable[[Record], list[str]]) -> Record:
    groups = defaultdict(list)
    for record in records:
        for key in keys_of(record):
            groups[key].append(record)
    return {key: {"episodes": len(group), **_scores(group)} for key, group in sorted(groups.items())}


def _mean(values: list[float]) -> float | None:
    return fmean(values) if values else None
