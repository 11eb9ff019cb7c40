"""Options and error reporting that the commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from rideway_gym.cli.terminal import say
from rideway_gym.errors import AgentError, MissingExtraError, ServiceError
from rideway_gym.evaluation.comparison import range_of
from rideway_gym.tasks.splits import SPLITS, TaskPool

Split = Annotated[str | None, typer.Option(help=f"One of {', '.join(SPLITS)}.", show_default="benchmark")]
Tasks = Annotated[Path | None, typer.Option(help="A task file or folder of your own, in place of a split.")]
Difficulty = Annotated[list[int] | None, typer.Option(help="Keep this level, from 1 to 5. Can be repeated.")]
Mechanics = Annotated[list[str] | None, typer.Option("--mechanic", help="Keep tasks with it. Can be repeated.")]
Without = Annotated[list[str] | None, typer.Option(help="Leave out tasks with this mechanic. Can be repeated.")]
Config = Annotated[Path | None, typer.Option(help="A file that names the models, and may set the rules.")]
Runs = Annotated[list[Path], typer.Argument(metavar="DIR...", help="Runs' folders, or the authors' results files.")]
FloorsOfResults = Annotated[Path | None, typer.Option(help="The task file that goes with the authors' results.")]
Limit = Annotated[int | None, typer.Option(min=1, help="Take only this many tasks.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace what is in the way, whoever wrote it.")]
Seed = Annotated[int, typer.Option(help="Picks the tasks of the train split.")]


@contextmanager
def reported_errors() -> Iterator[None]:
    """Turn a mistake in the input, or a failure outside the program, into one message and exit status 1."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (ValueError, OSError, ServiceError, AgentError, MissingExtraError) as error:
        say(f"Error: {error}", err=True)
        raise typer.Exit(1) from None


def find_code_in_the_working_folder() -> None:
    """For what is named as module:object, as ``python -m`` would."""
    sys.path.insert(0, str(Path.cwd()))


def with_suffix(out: Path, suffix: str) -> Path:
    """An output path, checked so that a slip cannot overwrite a run or a file of votes."""
    if out.suffix.lower() != suffix:
        raise ValueError(f"The file to write should end in {suffix}, unlike {out}")
    return out


def fail_if_unscored(summary: dict[str, Any]) -> None:
    if outages := summary["outages"]:
        raise ServiceError(f"{range_of(summary)} The same command retries them. {outages[0]['reason']}")


def pool_of(
    split: str | None, tasks: Path | None, difficulty: list[int] | None, mechanics: list[str] | None
) -> TaskPool:
    return TaskPool(split or (None if tasks else "benchmark"), tasks, difficulty or None, mechanics)
