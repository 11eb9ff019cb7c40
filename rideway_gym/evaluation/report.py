"""One self-contained HTML page about one or more runs. The page's own files are in ``page/``."""

import gzip
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from os import PathLike
from pathlib import Path

import orjson

from rideway_gym.evaluation.comparison import Run, paired_differences, warnings_for
from rideway_gym.evaluation.pages import is_report, page_with
from rideway_gym.evaluation.results import Record, SavedRun, open_runs, without_bulk
from rideway_gym.evaluation.statistics import failed_checks, summary_of
from rideway_gym.paper.protocol import LEADERBOARD
from rideway_gym.support.files import check_replaceable, write_whole

CHUNK = 50  # transcripts that are packed, and later unpacked, together

_LISTED = ("task_id", "trial", "is_success", "utility", "tool_calls", "tool_floor", "turns", "turn_floor", "end_reason")
_SHOWN_ON_DEMAND = ("messages", "routes", "failures", "passed_checks", "call_kinds", "traceback")


def write_report(
    runs: Sequence[str | PathLike[str]],
    out: str | PathLike[str],
    tasks: str | PathLike[str] | None = None,
    overwrite: bool = False,
) -> None:
    """Write the report on some runs: our folders, or the authors' results files with ``tasks`` for their floors."""
    check_replaceable(Path(out), is_report, overwrite)
    write_whole(Path(out), report_on(open_runs(runs, tasks))[0])


def report_on(sources: Sequence[SavedRun]) -> tuple[bytes, list[Run]]:
    """The page, and the runs with the figures that it shows, best first."""
    loaded, episodes, chunks, pending = [], [], [], []
    for name, source in zip(_names(sources), sources, strict=True):
        records = []
        for record in source.episodes():
            record["messages"] = [message for message in record["messages"] if message["role"] != "system"]
            pending.append({key: record.get(key) for key in _SHOWN_ON_DEMAND})
            if len(pending) == CHUNK:
                chunks.append(_packed(pending))
                pending = []
            listed = {key: record[key] for key in _LISTED}
            episodes.append(listed | {"run": name, "tags": record["tags"], "failed": failed_checks(record)})
            records.append(without_bulk(record))
        settings = source.settings()
        loaded.append(Run(name, settings, records, summary_of(records, settings)))

    loaded.sort(key=lambda run: -(run.summary["mean_utility_bounds"] or [0])[0])
    is_comparable = any(run.summary.get("paper", {}).get("comparable") for run in loaded)
    data = {
        "runs": [run.summary | {"name": run.name} for run in loaded],
        "published": LEADERBOARD if is_comparable else {},
        "warnings": list(warnings_for(loaded)),
        "pairs": list(paired_differences(loaded)),
        "episodes": episodes,
        "chunkSize": CHUNK,
        "chunks": [*chunks, _packed(pending)],
    }
    return page_with("report", data), loaded


def _names(folders: Sequence[SavedRun]) -> list[str]:
    """Each run's agent, with as much of its folder as it takes to tell the runs apart."""
    agents = [folder.settings()["agent"] for folder in folders]
    short = Counter(zip(agents, (folder.path.name for folder in folders), strict=True))
    return [
        agent if agents.count(agent) == 1 else f"{agent} ({path.name if short[agent, path.name] == 1 else path})"
        for agent, path in zip(agents, (folder.path for folder in folders), strict=True)
    ]


def _packed(transcripts: list[Record]) -> str:
    return b64encode(gzip.compress(orjson.dumps(transcripts), compresslevel=3, mtime=0)).decode()
