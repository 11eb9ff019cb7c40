"""One self-contained HTML page about one or more runs. The page's own files are in ``page/``."""

import gzip
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from os import PathLike
from pathlib import Path

import orjson

from rideway_gym.evaluation.comparison import Run, paired_differences, warnings_for
from rideway_gym.evaluation.results import Record, RunFolder, write_whole
from rideway_gym.evaluation.statistics import failed_checks, summarise

PAGE = Path(__file__).with_name("page")
CHUNK = 50  # transcripts that are packed, and later unpacked, together

_LISTED = ("task_id", "trial", "is_success", "utility", "tool_calls", "tool_floor", "turns", "turn_floor", "end_reason")
_SHOWN_ON_DEMAND = ("messages", "routes", "failures", "passed_checks", "call_kinds")


def write_report(runs: Sequence[str | PathLike[str]], out: str | PathLike[str]) -> None:
    """Write the report on the runs in these folders."""
    folders = [RunFolder(path) for path in dict.fromkeys(Path(path).resolve() for path in runs)]
    loaded, episodes, chunks, pending = [], [], [], []
    for name, folder in zip(_names(folders), folders, strict=True):
        records = []
        for record in folder.episodes():
            record["messages"] = [message for message in record["messages"] if message["role"] != "system"]
            pending.append({key: record[key] for key in _SHOWN_ON_DEMAND})
            if len(pending) == CHUNK:
                chunks.append(_packed(pending))
                pending = []
            listed = {key: record[key] for key in _LISTED}
            episodes.append(listed | {"run": name, "tags": record["tags"], "failed": failed_checks(record)})
            records.append(record | {"messages": None, "routes": None})
        loaded.append(Run(name, folder.settings(), records, folder.missing(len(records))))

    summaries = {run.name: summarise(run.records, run.missing) for run in loaded}
    loaded.sort(key=lambda run: -(summaries[run.name]["mean_utility"] or 0))
    data = {
        "runs": [summaries[run.name] | {"name": run.name, "settings": run.settings} for run in loaded],
        "warnings": list(warnings_for(loaded)),
        "pairs": list(paired_differences(loaded)),
        "episodes": episodes,
        "chunkSize": CHUNK,
        "chunks": [*chunks, _packed(pending)],
    }
    write_whole(Path(out), page_with("report", data))


def page_with(name: str, data: Record) -> bytes:
    """A page with its style, its script and its data inside it."""
    page = (PAGE / f"{name}.html").read_bytes()
    scripts = b"\n".join((PAGE / part).read_bytes() for part in ("dom.js", "dialogue.js", f"{name}.js"))
    page = page.replace(b"/*STYLE*/", (PAGE / "style.css").read_bytes()).replace(b"/*SCRIPT*/", scripts)
    # With every "<" escaped, no text in the data can close its element.
    return page.replace(b"/*DATA*/", orjson.dumps(data).replace(b"<", rb"\u003c"))


def _names(folders: Sequence[RunFolder]) -> list[str]:
    """Each run's agent, with as much of its folder as it takes to tell the runs apart."""
    agents = [folder.settings()["agent"] for folder in folders]
    short = Counter(zip(agents, (folder.path.name for folder in folders), strict=True))
    return [
        agent if agents.count(agent) == 1 else f"{agent} ({path.name if short[agent, path.name] == 1 else path})"
        for agent, path in zip(agents, (folder.path for folder in folders), strict=True)
    ]


def _packed(transcripts: list[Record]) -> str:
    return b64encode(gzip.compress(orjson.dumps(transcripts), compresslevel=3, mtime=0)).decode()
