"""``rideway tasks``: list, show, generate and check tasks."""

from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track
from rich.table import Table

from rideway_gym.agents.floors import floors_of, reference_episode
from rideway_gym.agents.vetting import problems_of
from rideway_gym.chat.transcript import RESULT_WIDTH, printable, transcript
from rideway_gym.cli import common
from rideway_gym.cli.common import pool_of, reported_errors
from rideway_gym.cli.terminal import console, say, show
from rideway_gym.errors import TaskError
from rideway_gym.support.files import write_whole
from rideway_gym.tasks.mechanics import difficulty_of, mechanics_of, tags_of
from rideway_gym.tasks.published import SUPERSEDED, PublishedTask
from rideway_gym.tasks.reader import read_tasks, task_files, task_yaml
from rideway_gym.tasks.splits import TaskPool
from rideway_gym.tasks.task import Task

app = typer.Typer(help="List, show, generate and check tasks.", no_args_is_help=True)


@app.command("list")
def list_tasks(
    split: common.Split = None,
    tasks: common.Tasks = None,
    difficulty: common.Difficulty = None,
    mechanics: common.Mechanics = None,
    limit: common.Limit = None,
    seed: common.Seed = 0,
) -> None:
    """List tasks with their difficulty, floors and mechanics."""
    table = Table("task", "level", "calls", "turns", "mechanics", box=None)
    table.columns[0].overflow = "fold"
    with reported_errors():
        pool = pool_of(split, tasks, difficulty, mechanics)
        for task in map(pool.task, pool.choose(limit, seed)):
            level, traits = (
                (str(difficulty_of(task)), mechanics_of(task)) if isinstance(task, Task) else ("", task.tags)
            )
            table.add_row(task.id, level, *[f"{floor:g}" for floor in floors_of(task)[:2]], printable(" ".join(traits)))
    show(table)
    _name_superseded_floors(pool)


@app.command("show")
def show_task(
    task_id: Annotated[str, typer.Argument(metavar="ID")],
    tasks: common.Tasks = None,
    full: Annotated[bool, typer.Option(help="Print tool results whole.")] = False,
) -> None:
    """Print a task, and the reference agent's dialogue with its passenger."""
    with reported_errors():
        pool = TaskPool(tasks=tasks)
        task = pool.task(task_id)
    say(task_yaml(task))
    if isinstance(task, PublishedTask):
        say(f"human floors: {task.tool_floor:g} tool calls, {task.turn_floor:g} turns")
        _name_superseded_floors(pool)
        return
    episode = reference_episode(task)
    say(f"difficulty {difficulty_of(task)}; mechanics: {' '.join(mechanics_of(task))}")
    say(f"capability tags: {' '.join(tags_of(task))}\n")
    say(transcript([entry.to_chat() for entry in episode.history], None if full else RESULT_WIDTH))
    say(f"\n{episode.tool_calls} tool calls, {episode.turns} turns")


@app.command()
def generate(
    out: Annotated[Path, typer.Option(help="The folder to write to.")],
    limit: Annotated[int, typer.Option(min=1, help="How many tasks to write.")] = 10,
    difficulty: common.Difficulty = None,
    mechanics: common.Mechanics = None,
    seed: common.Seed = 0,
    overwrite: common.Overwrite = False,
) -> None:
    """Write train tasks as files, to read or to edit."""
    with reported_errors():
        pool = pool_of("train", None, difficulty, mechanics)
        paths = {task_id: out / f"{task_id}.yaml" for task_id in pool.sample(limit, seed)}
        if taken := [path for path in paths.values() if path.exists() and not overwrite]:
            raise ValueError(f"{taken[0]} exists already; choose another --out or --seed, or add --overwrite")
        for task_id, path in track(paths.items(), "Generating", console=console, transient=True):
            write_whole(path, task_yaml(pool.task(task_id)).encode())
    say(f"Wrote {limit} tasks to {out}")


@app.command()
def check(path: Annotated[Path, typer.Argument(help="A task file or folder.")]) -> None:
    """Prove that each task can be solved, that doing nothing fails it, and that its words carry its facts."""
    problems: list[str] = []
    seen: dict[str, Path] = {}
    with reported_errors():
        files = task_files(path)
    for file in files:
        try:
            tasks = read_tasks(file)
        except TaskError as error:
            problems.append(str(error))
            continue
        for task in tasks:
            if isinstance(task, PublishedTask):
                problems += [f"{file}: {SUPERSEDED}"] if task.has_superseded_floors else []
                say(f"read {task.id}: a published task, which has no script to check")
                continue
            found = problems_of(task)
            if seen.setdefault(task.id, file) != file:
                found.append(f"id: {seen[task.id]} has it too; give each task its own")
            problems += [f"{file}: {task.id}: {problem}" for problem in found]
            if not found:
                calls, turns, _ = floors_of(task)
                say(f"ok {task.id}: floors {calls} calls, {turns} turns; {' '.join(mechanics_of(task))}")
    if problems:
        say("\n".join(problems), err=True)
        raise typer.Exit(1)


def _name_superseded_floors(pool: TaskPool) -> None:
    if any(task.has_superseded_floors for task in pool.published):
        say(f"This file cannot be played: {SUPERSEDED}")
