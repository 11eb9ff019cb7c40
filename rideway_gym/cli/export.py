"""``rideway export``: training data for supervised and preference fine-tuning."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from rideway_gym.cli import common
from rideway_gym.cli.common import reported_errors, with_suffix
from rideway_gym.cli.terminal import say
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.evaluation.results import Record, RunFolder
from rideway_gym.models.config import read_config
from rideway_gym.support.files import check_replaceable
from rideway_gym.tasks.splits import TaskPool, split_of
from rideway_gym.trainers import export

DEFAULT_TASKS = 1000


def export_command(
    out: Annotated[Path, typer.Option(help="The .jsonl file to write.")] = Path("rideway.jsonl"),
    run: Annotated[Path | None, typer.Option(help="Take the best trials of this saved run.")] = None,
    pairs: Annotated[bool, typer.Option("--pairs", help="Write preference pairs, for DPO.")] = False,
    prompts: Annotated[bool, typer.Option("--prompts", help="Write only the openings, as a verl dataset.")] = False,
    min_utility: Annotated[float, typer.Option(min=0, max=1, help="What a run's trial must have scored.")] = 0.0,
    limit: Annotated[int | None, typer.Option(min=1, help="Rows at most.", show_default="1000 of train")] = None,
    split: Annotated[str | None, typer.Option(show_default="train")] = None,
    tasks: common.Tasks = None,
    difficulty: common.Difficulty = None,
    mechanics: common.Mechanics = None,
    without: common.Without = None,
    config: Annotated[Path | None, typer.Option(help="A file with the rules, such as a system message.")] = None,
    seed: common.Seed = 0,
    allow_benchmark: Annotated[bool, typer.Option("--allow-benchmark", help="Write benchmark and test tasks.")] = False,
    overwrite: common.Overwrite = False,
) -> None:
    """Write the reference agent's demonstrations, or a run's best episodes, as chats that TRL loads unchanged."""
    with reported_errors():
        with_suffix(out, ".jsonl")
        common.find_code_in_the_working_folder()
        if out.name == "episodes.jsonl" and out.with_name("run.json").exists():
            raise ValueError(f"{out} holds the episodes of a run; choose another file")
        check_replaceable(out, export.is_export, overwrite)
        if min_utility and not run:
            raise ValueError("--min-utility chooses among the trials of a saved run; name it with --run")
        if prompts and (run or pairs):
            raise ValueError("--prompts writes tasks with no episodes; leave out --run and --pairs")
        if run:
            if split or tasks or difficulty or mechanics or without or config or seed:
                raise ValueError("A saved run has its own tasks and rules; leave out the options that choose them")
            folder = RunFolder(run)
            total, rows = limit, (export.best_against_worst if pairs else export.best_episodes)(folder, min_utility)
            is_published, schemas = folder.is_on_published_tasks(), export.schemas_of(folder)
        else:
            if is_published := bool(tasks and TaskPool(tasks=tasks).published):
                raise ValueError("Published tasks have no reference agent; export a saved run of them with --run")
            rules = read_config(config).without_models()
            env = RideWayEnv(split, tasks, None, difficulty or None, mechanics, config=rules, without=without or None)
            pool, schemas = env.pool, None if prompts else env.tools
            ids = pool.choose(limit or (DEFAULT_TASKS if pool.ids is None else None), seed)
            source = export.prompts if prompts else export.contrasts if pairs else export.demonstrations
            total, rows = len(ids), source(env, ids)
        if not allow_benchmark:
            rows = _kept_from_evaluation(rows, is_published)
        progress = Console(stderr=True)
        shown = track(islice(rows, limit), "Exporting", total, console=progress, disable=not progress.is_terminal)
        count = export.write_rows(out, shown, schemas)
    say(f"Wrote {count} rows to {out}")


def _kept_from_evaluation(rows: Iterable[Record], is_published: bool) -> Iterator[Record]:
    for row in rows:
        if is_published or split_of(row["task_id"]) not in ("train", None):
            raise ValueError(
                f"{row['task_id']} is an evaluation task, and training on it spoils its scores; "
                "use the train split, or add --allow-benchmark"
            )
        yield row
