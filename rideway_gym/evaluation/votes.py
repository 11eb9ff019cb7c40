"""Votes on which of two successful episodes was the more efficient."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rideway_gym.support.documents import read_document
from rideway_gym.support.spreadsheets import Row, read_rows

SIDES = ("a", "b")
EXCESSES = ("excess_tool_calls", "excess_turns")
COUNTS = ("tool_calls", "turns")

_VOTES = {"a": 1.0, "b": 0.0, "tie": 0.5}

Pair = tuple[float, float]  # tool calls, turns


class Vote(NamedTuple):
    task_id: str
    share: float  # of the vote that went to A
    lead: Pair  # A's excess minus B's
    excess: tuple[Pair, Pair] | None = None  # of each side, where the file has it
    counts: tuple[Pair, Pair] | None = None


def read_votes(path: Path, manifest: Path | None = None) -> list[Vote]:
    """Our CSV, or the authors' JSON of votes with its manifest. Pairs left without a vote are skipped."""
    if manifest:
        return list(_authors_votes(path, manifest))
    if path.suffix.lower() == ".json":
        raise ValueError(f"{path}: votes in JSON need their manifest; add --manifest, or --test-manifest for --test")
    required = {f"{side}_{name}": () for side in SIDES for name in EXCESSES} | {"vote": ()}
    optional = ["task_id", *[f"{side}_{name}" for side in SIDES for name in COUNTS]]
    votes = []
    for row in read_rows(path, required, optional):
        if row.cells["vote"]:
            (a, b), has_counts = _sides(row, EXCESSES), all(row.cells.get(name) for name in optional[1:])
            share, lead = share_of(row.cells["vote"], row.source), (a[0] - b[0], a[1] - b[1])
            task_id = row.cells.get("task_id") or row.source
            votes.append(Vote(task_id, share, lead, (a, b), _sides(row, COUNTS) if has_counts else None))
    return votes


def share_of(vote: object, source: str) -> float:
    if (key := str(vote).strip().lower()) not in _VOTES:
        raise ValueError(f"{source}: the vote is {vote!r}; write A, B or tie")
    return _VOTES[key]


def _sides(row: Row, names: tuple[str, str]) -> tuple[Pair, Pair]:
    a, b = ((row.number(f"{side}_{names[0]}"), row.number(f"{side}_{names[1]}")) for side in SIDES)
    return a, b


def _authors_votes(path: Path, manifest: Path) -> Iterator[Vote]:
    votes, entries = read_document(path), read_document(manifest)
    try:
        pairs = {each["pair_id"]: (each, (float(each["d_etool"]), float(each["d_eturn"]))) for each in entries}
    except (LookupError, TypeError, ValueError):
        raise ValueError(f"{manifest}: a manifest is a list of objects with pair_id, d_etool and d_eturn") from None
    if not isinstance(votes, dict):
        raise ValueError(f"{path}: the votes are one object from pair_id to A, B or tie")
    for pair_id, vote in votes.items():
        if pair_id not in pairs:
            raise ValueError(f"{path}: the pair {pair_id} is not in {manifest}")
        entry, lead = pairs[pair_id]
        if vote:
            yield Vote(str(entry.get("task_id") or pair_id), share_of(vote, f"{path}: {pair_id}"), lead)
