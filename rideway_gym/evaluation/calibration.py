"""Fitting the two lambdas to votes, with the paper's Bradley-Terry model.

``P(A wins) = sigmoid(-a * (A's excess calls - B's) - b * (A's excess turns - B's))``, and each lambda is
``exp(-weight)``. A tie counts as one win and one loss.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from rideway_gym.evaluation.results import Record
from rideway_gym.evaluation.statistics import cohens_kappa
from rideway_gym.evaluation.votes import EXCESSES, Vote, read_votes, share_of
from rideway_gym.support.spreadsheets import read_rows

Array = NDArray[np.float64]
File = str | PathLike[str]

L2 = 0.3
MIN_VOTES = 10
RESAMPLES = 500


def calibrate(
    votes: File,
    test: File | None = None,
    *,
    manifest: File | None = None,
    test_manifest: File | None = None,
    listwise: File | None = None,
    agreement: File | None = None,
) -> Record:
    """Fit ``lambda_tool`` and ``lambda_turn``, and score the fit on whatever else is given."""
    if test_manifest and not test:
        raise ValueError("--test-manifest goes with the held-out votes; name them with --test")
    train = read_votes(Path(votes), Path(manifest) if manifest else None)
    _check_fit_for_use(train, votes)
    held_out = (
        [vote for vote in read_votes(Path(test), Path(test_manifest) if test_manifest else None) if vote.share != 0.5]
        if test
        else []
    )
    if test and not held_out:
        raise ValueError(f"{test} has no vote for A or B to test on")

    weights = _fit(_leads(train), _shares(train))
    lambdas, (low, high) = np.exp(-weights), np.percentile(np.exp(-_bootstrap(train)), [2.5, 97.5], axis=0)
    result: Record = {"votes": len(train), "ties": sum(vote.share == 0.5 for vote in train)}
    for index, (weight, name) in enumerate((("a", "lambda_tool"), ("b", "lambda_turn"))):
        result |= {weight: float(weights[index]), name: float(lambdas[index])}
        result[f"{name}_interval"] = [float(low[index]), float(high[index])]
    result |= _tested(held_out, weights) if held_out else {"test_accuracy": None}
    result["alternatives"] = dict(_alternatives(train, held_out))
    result["curve"] = _curve(held_out or train, weights)
    if listwise:
        result["listwise_tau"] = _listwise_tau(Path(listwise), weights)
    if agreement:
        rows = list(read_rows(Path(agreement), {"vote_1": (), "vote_2": ()}))
        pairs = [(share_of(row.cells["vote_1"], row.source), share_of(row.cells["vote_2"], row.source)) for row in rows]
        if not pairs:
            raise ValueError(f"{agreement} has no votes")
        result |= {"agreement": fmean(one == other for one, other in pairs), "kappa": cohens_kappa(pairs)}
    return result


def _check_fit_for_use(votes: Sequence[Vote], source: File) -> None:
    decided = [vote for vote in votes if vote.share != 0.5 and any(vote.lead)]
    if len(decided) < MIN_VOTES:
        raise ValueError(
            f"{source} has {len(decided)} votes for A or B on pairs that differ in excess, too few to fit two numbers;"
            f" collect at least {MIN_VOTES}, and a few hundred for narrow intervals"
        )
    if len({vote.share for vote in decided}) == 1:
        raise ValueError(
            f"{source}: every vote is for the same side, so the votes may follow position; shuffle the sides"
        )
    leads = _leads(votes)
    if np.linalg.matrix_rank(leads) < 2:
        raise ValueError(
            f"{source}: calls and turns never vary apart, so their costs cannot be told apart; add such pairs"
        )
    # If some weights explain every vote, larger ones explain them better, and only the penalty would set the size.
    towards_winner = -_leads(decided) * np.sign(_shares(decided) - 0.5)[:, None]
    has_telling_ties = any(vote.share == 0.5 and any(vote.lead) for vote in votes)
    weights = _fit(leads, _shares(votes))
    if not has_telling_ties and (towards_winner @ weights > 0).all():
        raise ValueError(
            f"{source}: the votes are perfectly one-sided: the episode with less excess always wins. That shows that"
            " excess is disliked, but not by how much; collect more votes, on closer pairs"
        )
    if np.allclose(weights, 0):
        raise ValueError(
            f"{source}: the votes do not favour the episode with less excess; check that A and B are not swapped"
        )


def _leads(votes: Sequence[Vote]) -> Array:
    return np.array([vote.lead for vote in votes], dtype=float)


def _shares(votes: Sequence[Vote]) -> Array:
    return np.array([vote.share for vote in votes])


def _fit(leads: Array, shares: Array, repeats: Array | float = 1.0) -> Array:
    """The non-negative weights with the least summed log-loss plus the paper's L2 penalty."""
    from scipy.optimize import minimize  # slow to import, and only calibration needs it
    from scipy.special import expit

    wins, losses = (shares > 0) * repeats, (shares < 1) * repeats

    def loss(weights: Array) -> tuple[float, Array]:
        margin = -leads @ weights
        value = wins @ np.logaddexp(0, -margin) + losses @ np.logaddexp(0, margin) + L2 / 2 * weights @ weights
        return float(value), leads.T @ (wins * expit(-margin) - losses * expit(margin)) + L2 * weights

    size = leads.shape[1]
    fit = minimize(loss, np.full(size, 0.1), jac=True, method="SLSQP", bounds=[(0, None)] * size, tol=1e-10)
    return np.array(fit.x)


def _bootstrap(votes: Sequence[Vote]) -> Array:
    """Weights refitted on resampled tasks, since the pairs of one task share their episodes."""
    tasks = np.unique([vote.task_id for vote in votes], return_inverse=True)[1]
    tasks = tasks if tasks.max() + 1 >= MIN_VOTES else np.arange(len(votes))  # too few tasks to resample
    distinct, kind = np.unique(np.column_stack([_leads(votes), _shares(votes)]), axis=0, return_inverse=True)
    size, random = tasks.max() + 1, np.random.default_rng(0)
    draws = (np.bincount(random.integers(size, size=size), minlength=size)[tasks] for _ in range(RESAMPLES))
    repeats = (np.bincount(kind.ravel(), draw).astype(float) for draw in draws)
    return np.array([_fit(distinct[:, :2], distinct[:, 2], each) for each in repeats])


def _tested(votes: Sequence[Vote], weights: Array) -> Record:
    leads = _leads(votes)
    is_right = (leads @ weights < 0) == (_shares(votes) == 1)
    kinds = {"all": np.full(len(votes), True), "turn_differing": leads[:, 1] != 0, "pure_tool": leads[:, 1] == 0}
    tallies = {name: {"right": int(is_right[among].sum()), "pairs": int(among.sum())} for name, among in kinds.items()}
    return {"test_accuracy": float(is_right.mean()), "test": tallies}


def _alternatives(train: Sequence[Vote], test: Sequence[Vote]) -> Iterator[tuple[str, Record]]:
    """Other forms of the cost, where the files have what they need. An abstention counts as half right."""
    everything = [*train, *test]
    leads = _leads(everything)
    forms: dict[str, Array] = {
        "excess": leads,
        "turns_only": leads[:, 1:],
        "turns_then_calls": np.sign(np.where(leads[:, 1] != 0, leads[:, 1], leads[:, 0]))[:, None],
    }
    of_each_side: dict[str, Callable[[], Array]] = {}
    if all(vote.excess for vote in everything):
        excess = np.array([vote.excess for vote in everything], dtype=float)
        of_each_side |= {"log1p_excess": lambda: np.log1p(excess), "sqrt_excess": lambda: np.sqrt(excess)}
        if all(vote.counts for vote in everything):
            counts = np.array([vote.counts for vote in everything], dtype=float)
            # Where there is any excess, the floor is the count less the excess.
            of_each_side |= {
                "raw_counts": lambda: counts,
                "excess_over_floor": lambda: excess / np.maximum(counts - excess, 1),
            }
    forms |= {name: -np.diff(sides(), axis=1)[:, 0] for name, sides in of_each_side.items()}

    for name, features in forms.items():
        weights = _fit(features[: len(train)], _shares(train))
        result: Record = {"weights": weights.tolist()}
        if test:
            margin = -features[len(train) :] @ weights * np.sign(_shares(test) - 0.5)
            result |= {
                "accuracy": float((np.sign(margin) + 1).mean() / 2),
                "log_loss": float(np.logaddexp(0, -margin).mean()),
            }
        yield name, result


def _curve(votes: Sequence[Vote], weights: Array) -> list[Record]:
    """How often the favoured episode really won, by how strongly the model favours it."""
    margins, shares = -_leads(votes) @ weights, _shares(votes)
    predicted, observed = 1 / (1 + np.exp(-np.abs(margins))), np.where(margins > 0, shares, 1 - shares)
    bins = np.array_split(np.argsort(predicted, kind="stable"), max(1, min(8, len(votes) // 15)))
    return [
        {"predicted": float(predicted[b].mean()), "observed": float(observed[b].mean()), "votes": len(b)} for b in bins
    ]


def _listwise_tau(path: Path, weights: Array) -> float:
    """The mean over tasks of Kendall's tau-b between utility and the tier that a person gave, 1 being the best."""
    from scipy.stats import kendalltau

    by_task = defaultdict(list)
    for row in read_rows(path, dict.fromkeys(("task_id", *EXCESSES, "tier"), ())):
        by_task[row.cells["task_id"]].append((weights @ [row.number(name) for name in EXCESSES], row.number("tier")))
    ranked = [rows for rows in by_task.values() if all(len(set(column)) > 1 for column in zip(*rows, strict=True))]
    if not ranked:
        raise ValueError(f"{path} has no task whose episodes differ both in excess and in tier")
    return fmean(kendalltau(*zip(*rows, strict=True)).statistic for rows in ranked)
