"""Task files: one task or a list of them, in YAML or JSON, in our form or the RideWay authors'."""

import re
from collections import Counter
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from rideway_gym.errors import TaskError
from rideway_gym.support.documents import read_document
from rideway_gym.support.validation import field_names, named_problems, validated
from rideway_gym.tasks.published import PublishedTask, is_published, published_task
from rideway_gym.tasks.script import TOPIC_FIELDS
from rideway_gym.tasks.task import Task

SUFFIXES = (".yaml", ".yml", ".json")
_OF_A_RUN = ("run.json", "summary.json")


def task_files(path: Path) -> list[Path]:
    """The file itself, or the task files in a folder and below, but for hidden ones and the results of runs."""
    if not path.is_dir():
        return [path]
    visible = [file for file in path.rglob("*") if not any(p.startswith(".") for p in file.relative_to(path).parts)]
    own = [file for file in visible if not (file.name in _OF_A_RUN and file.with_name("episodes.jsonl").exists())]
    if files := sorted(file for file in own if file.suffix.lower() in SUFFIXES and file.is_file()):
        return files
    raise TaskError(f"{path}: the folder holds no {', '.join(SUFFIXES)} file")


def read_tasks(path: str | PathLike[str]) -> list[Task | PublishedTask]:
    """Read a task file, or every task file in a folder."""
    tasks = [task for file in task_files(Path(path).expanduser()) for task in _read_file(file)]
    [(task_id, count)] = Counter(task.id for task in tasks).most_common(1)
    if count > 1:
        raise TaskError(f"{path}: {count} tasks have the id {task_id!r}; give each its own `id`")
    return tasks


def task_document(task: Task | PublishedTask) -> dict[str, Any]:
    if isinstance(task, PublishedTask):
        return task.document
    return task.model_dump(mode="json", by_alias=True, exclude_unset=True)


def task_yaml(task: Task | PublishedTask) -> str:
    """A task as the text of a file that ``read_tasks`` reads back."""
    return yaml.safe_dump(task_document(task), allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


def _read_file(path: Path) -> list[Task | PublishedTask]:
    document = read_document(path, field_names(Task) | TOPIC_FIELDS.keys())
    if not document or not isinstance(document, dict | list):
        raise TaskError(f"{path}: no task here; a task is a mapping with `city`, `now`, `here`, `fleet` and `script`")
    if isinstance(document, dict):
        return [_read_task({"id": re.sub(r"[^\w.-]+", "-", path.stem), **document}, str(path))]
    return [_read_task(entry, f"{path}: task {number}") for number, entry in enumerate(document, 1)]


def _read_task(document: Any, source: str) -> Task | PublishedTask:
    if not is_published(document):
        return validated(Task, document, source)
    with named_problems(f"{source} ({document.get('id')})"):
        return published_task(document)
