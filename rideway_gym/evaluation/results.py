"""A run's folder. Each episode is on disk as soon as it ends, so a run can be resumed after any interruption."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, BinaryIO

import orjson
from filelock import FileLock, Timeout

FORMAT = 1

Record = dict[str, Any]


def digest(content: object) -> str:
    return sha256(orjson.dumps(content, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def without_bulk(record: Record) -> Record:
    """What the figures need of an episode."""
    return {key: value for key, value in record.items() if key not in ("messages", "routes", "case")}


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Replace a file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


class RunFolder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self.episodes_path = self.path / "episodes.jsonl"
        self._settings_path = self.path / "run.json"

    @contextmanager
    def claimed(self, settings: Record) -> Iterator[None]:
        """Hold the folder for one run, which must be new or have the same settings as the one in it."""
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.path / ".lock").acquire(blocking=False)
        except Timeout:
            raise ValueError(f"Another run is writing to {self.path}; wait for it, or choose another folder") from None
        with lock:
            if self.episodes_path.exists() and self.episodes_path.stat().st_size:
                self._check_same(settings)
                self._drop_torn_line()
            else:
                self.write_json("run.json", settings)
                self.episodes_path.touch()
            yield

    def settings(self) -> Record:
        if not self.path.exists():
            raise ValueError(f"There is no folder {self.path}")
        if not self._settings_path.is_file():
            raise ValueError(f"{self.path} holds no run.json, so it is not the folder of a run")
        try:
            settings: Record = orjson.loads(self._settings_path.read_bytes())
        except orjson.JSONDecodeError as error:
            raise ValueError(f"{self._settings_path} is damaged: {error}") from None
        if settings.get("format") != FORMAT:
            raise ValueError(f"{self.path} has format {settings.get('format')}, not {FORMAT}; upgrade rideway-gym")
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

    def is_on_published_tasks(self) -> bool:
        self.settings()
        return not next(self.episodes(), {}).get("has_checks", True)

    def append(self, record: Record) -> None:
        with self.episodes_path.open("ab") as file:
            file.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))

    def write_json(self, name: str, content: Record) -> None:
        write_whole(self.path / name, orjson.dumps(content, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))

    def _check_same(self, settings: Record) -> None:
        saved = self.settings()
        changed = [name for name in saved | settings if saved.get(name) != settings.get(name)]
        if changed:
            differences = "; ".join(f"{name} was {saved.get(name)!r}, now {settings.get(name)!r}" for name in changed)
            raise ValueError(f"{self.path} holds a run with other settings ({differences}); choose another folder")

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
