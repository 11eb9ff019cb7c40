"""Task files: one task, or a list of tasks, in YAML or JSON."""

import re
from collections import Counter
from os import PathLike
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rideway_gym.documents import read_document
from rideway_gym.errors import TaskError
from rideway_gym.tasks.fields import Form, suggestion
from rideway_gym.tasks.task import Task

SUFFIXES = (".yaml", ".yml", ".json")
MAX_PROBLEMS = 8


def task_files(path: Path) -> list[Path]:
    """The file itself, or the task files in a folder and below, hidden ones left out."""
    if not path.is_dir():
        return [path]
    visible = [file for file in path.rglob("*") if not any(p.startswith(".") for p in file.relative_to(path).parts)]
    if files := sorted(file for file in visible if file.suffix.lower() in SUFFIXES and file.is_file()):
        return files
    raise TaskError(f"{path}: the folder holds no {', '.join(SUFFIXES)} file")


def read_tasks(path: str | PathLike[str]) -> list[Task]:
    """Read a task file, or every task file in a folder."""
    tasks = [task for file in task_files(Path(path).expanduser()) for task in _read_file(file)]
    [(task_id, count)] = Counter(task.id for task in tasks).most_common(1)
    if count > 1:
        raise TaskError(f"{path}: {count} tasks have the id {task_id!r}; give each its own `id`")
    return tasks


def task_yaml(task: Task) -> str:
    """A task as the text of a file that ``read_tasks`` reads back."""
    document = task.model_dump(mode="json", by_alias=True, exclude_unset=True)
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


def _read_file(path: Path) -> list[Task]:
    document = read_document(path)
    if not document or not isinstance(document, dict | list):
        raise TaskError(f"{path}: no task here; a task is a mapping with `city`, `now`, `here`, `fleet` and `script`")
    if isinstance(document, dict):
        return [_read_task({"id": re.sub(r"[^\w.-]+", "-", path.stem), **document}, str(path))]
    return [_read_task(entry, f"{path}: task {number}") for number, entry in enumerate(document, 1)]


def _read_task(document: Any, source: str) -> Task:
    try:
        return Task.model_validate(document)
    except ValidationError as error:
        # A list whose only item is wrong is also reported as too short, which would mislead.
        problems = [problem for problem in error.errors() if problem["type"] != "too_short" or not problem["input"]]
        raise TaskError("\n".join(f"{source}: {_describe(problem)}" for problem in problems[:MAX_PROBLEMS])) from None


def _describe(problem: ErrorDetails) -> str:
    steps = [step for step in problem["loc"] if not str(step).startswith(("<", "[key]"))]
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    match problem["type"]:
        case "extra_forbidden" if problem["input"] is None:
            text = "unknown field; inside {...}, put quotes round text that holds an ASCII comma"
        case "extra_forbidden":
            text = f"unknown field; {suggestion(str(steps[-1]), _field_names(Form))}"
        case "missing":
            text = "this field is required; add it"
        case "value_error":
            text = problem["msg"].removeprefix("Value error, ")
        case "model_type":
            text = f"expected fields such as {{name: value}}, not {problem['input']!r:.60}"
        case _:
            text = f"{problem['msg']}, not {problem['input']!r:.60}"
    return f"{field}: {text}" if field else text


def _field_names(form: type[Form]) -> list[str]:
    own = [field.alias or name for name, field in form.model_fields.items()]
    return list(dict.fromkeys(own + [name for child in form.__subclasses__() for name in _field_names(child)]))
