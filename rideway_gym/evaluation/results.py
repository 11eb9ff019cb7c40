"""A run's folder. Each episode is on disk as soon as it ends, so a run can be resumed after any interruption."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path
from typing import Any, Self

import orjson
from filelock import FileLock, Timeout

from rideway_gym.evaluation.pages import is_report
from rideway_gym.paper.results import PublishedResults
from rideway_gym.support.files import append_to, check_replaceable, masked_bytes, write_whole

FORMAT = 1

Record = dict[str, Any]


def as_saved(content: Record) -> Record:
    """As it will read back from a file."""
    saved: Record = orjson.loads(masked_bytes(orjson.dumps(content)))
    return saved


def without_bulk(record: Record) -> Record:
    """What the figures need of an episode."""
    return {key: value for key, value in record.items() if key not in ("messages", "routes", "case")}


class RunFolder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self.episodes_path = self.path / "episodes.jsonl"
        self.summary_path = self.path / "summary.json"
        self.report_path = self.path / "report.html"
        self._settings_path = self.path / "run.json"

    @classmethod
    def unfinished_or_new(cls, path: Path, settings: Record) -> Self:
        """The first of PATH, PATH-2, PATH-3... that is free, or holds an unfinished run with these settings.

        A finished run is never reused, since the weights behind a name, or the data behind an agent, may have changed.
        """
        folders = (cls(path if number == 1 else f"{path}-{number}") for number in count(1))
        return next(folder for folder in folders if not folder.path.exists() or folder._can_resume(settings))

    @contextmanager
    def claimed(self, settings: Record, overwrite: bool = False) -> Iterator[None]:
        """Hold the folder for one run, which must be new or have the same settings as the one in it.

        With ``overwrite``, whatever is in the way is replaced. An unfinished run with these settings is not in the way.
        """
        self._check_files(overwrite)
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.path / ".rideway.lock").acquire(blocking=False)
        except Timeout:
            raise ValueError(f"Another run is writing to {self.path}; wait for it, or choose another folder") from None
        with lock:
            has_episodes = self.episodes_path.exists() and self.episodes_path.stat().st_size
            if has_episodes and (not overwrite or self._can_resume(settings)):
                self._check_same(settings)
                self._drop_torn_line()
            else:
                self._start(settings)
            yield

    def settings(self) -> Record:
        if not self.path.exists():
            raise ValueError(f"There is no folder {self.path}")
        if not self._settings_path.is_file():
            raise ValueError(f"{self.path} holds no run.json, so it is not the folder of a run")
        if not _is_settings(settings := _json_in(self._settings_path)):
            raise ValueError(f"{self._settings_path} is damaged, or is not the settings of a run")
        if settings["format"] != FORMAT:
            raise ValueError(f"{self.path} has format {settings['format']}, not {FORMAT}; upgrade rideway-gym")
        return settings

    def episodes(self) -> Iterator[Record]:
        """The scored episodes. A last line that was cut off in mid-write is not one."""
        with self.episodes_path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                try:
                    yield from [orjson.loads(line)] if line.strip() else ()
                except orjson.JSONDecodeError:
                    if line.endswith(b"\n"):
                        raise ValueError(
                            f"{self.episodes_path}: line {number} is damaged; delete it to replay"
                        ) from None

    def content_digest(self) -> str:
        with self.episodes_path.open("rb") as file:
            return file_digest(file, sha256).hexdigest()[:16]

    def is_on_published_tasks(self) -> bool:
        self.settings()
        return not next(self.episodes(), {}).get("has_checks", True)

    def append(self, record: Record) -> None:
        append_to(self.episodes_path, orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))

    def write_summary(self, summary: Record) -> None:
        _write_json(self.summary_path, summary)

    def _start(self, settings: Record) -> None:
        for path in (self.summary_path, self.report_path):
            path.unlink(missing_ok=True)
        write_whole(self.episodes_path, b"")
        _write_json(self._settings_path, settings)

    def _check_files(self, overwrite: bool) -> None:
        is_a_run = _is_settings(_json_in(self._settings_path))
        check_replaceable(self._settings_path, lambda _: is_a_run, overwrite)
        check_replaceable(self.episodes_path, lambda _: is_a_run, overwrite)
        check_replaceable(self.summary_path, lambda path: is_a_run and _is_summary(_json_in(path)), overwrite)
        check_replaceable(self.report_path, lambda path: is_a_run and is_report(path), overwrite)

    def _can_resume(self, settings: Record) -> bool:
        if _json_in(self._settings_path) != settings or not self.episodes_path.is_file():
            return False
        with self.episodes_path.open("rb") as lines:
            scored = sum(1 for line in lines if line.strip() and line.endswith(b"\n"))
        return bool(scored < settings["task_count"] * settings["trials"])

    def _check_same(self, settings: Record) -> None:
        saved = self.settings()
        advice = "It is left whole: choose another folder, or replace it with --overwrite"
        if (revision := revision_of(saved)) != revision_of(settings):
            raise ValueError(f"{self.path} holds a run of revision {revision}, which cannot be continued. {advice}")
        if changed := [name for name in saved | settings if saved.get(name) != settings.get(name)]:
            differences = "; ".join(f"{name} was {saved.get(name)!r}, now {settings.get(name)!r}" for name in changed)
            raise ValueError(f"{self.path} holds a run with other settings ({differences}). {advice}")

    def _drop_torn_line(self) -> None:
        with self.episodes_path.open("rb+") as file:
            last = b""
            for last in file:  # noqa: B007 (the last line is what is wanted)
                pass
            if last.endswith(b"\n"):
                return
            try:
                orjson.loads(last)
                file.write(b"\n")
            except orjson.JSONDecodeError:
                file.truncate(file.tell() - len(last))


SavedRun = RunFolder | PublishedResults


def open_runs(paths: Iterable[str | os.PathLike[str]], tasks: str | os.PathLike[str] | None) -> list[SavedRun]:
    distinct = dict.fromkeys(Path(path).resolve() for path in paths)
    if tasks is not None and all(path.is_dir() for path in distinct):
        raise ValueError("--tasks goes with a results file of the authors; a run's folder has its own floors")
    return [PublishedResults(path, tasks) if path.is_file() else RunFolder(path) for path in distinct]


def revision_of(settings: Record) -> int:
    return int(settings.get("revision", 1))


def _is_settings(content: Record) -> bool:
    return {"format", "agent", "task_digest"} <= content.keys()


def _is_summary(content: Record) -> bool:
    return {"mean_utility", "pass_hat_k", "settings"} <= content.keys()


def _json_in(path: Path) -> Record:
    """Empty unless the file holds a JSON object."""
    try:
        content = orjson.loads(path.read_bytes()) if path.is_file() else None
    except orjson.JSONDecodeError:
        return {}
    return content if isinstance(content, dict) else {}


def _write_json(path: Path, content: Record) -> None:
    write_whole(path, orjson.dumps(content, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
