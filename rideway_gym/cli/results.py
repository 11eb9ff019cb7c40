"""``rideway report`` and ``rideway rescore``: working with saved runs."""

from pathlib import Path
from typing import Annotated

import typer

from rideway_gym.cli.common import reported_errors
from rideway_gym.cli.tables import print_figures
from rideway_gym.evaluation import rescore, write_report


def report_command(
    runs: Annotated[list[Path], typer.Argument(metavar="DIR...", help="The folders of the runs.")],
    out: Annotated[Path, typer.Option(help="The page to write.")] = Path("report.html"),
) -> None:
    """Write one HTML page that compares runs and shows their transcripts. It works offline."""
    with reported_errors():
        if out.suffix.lower() not in (".html", ".htm"):
            raise ValueError(f"--out names the page to write, so it should end in .html, unlike {out}")
        write_report(runs, out)
    typer.echo(f"Wrote {out}")


def rescore_command(
    run: Annotated[Path, typer.Argument(metavar="DIR", help="The folder of a run. It is left as it is.")],
    lambda_tool: Annotated[float | None, typer.Option(show_default="the run's")] = None,
    lambda_turn: Annotated[float | None, typer.Option(show_default="the run's")] = None,
    floors: Annotated[Path | None, typer.Option(help="A CSV file: task_id, tool_floor, turn_floor.")] = None,
    out: Annotated[Path | None, typer.Option(help="The new run's folder.", show_default="beside DIR")] = None,
) -> None:
    """Score a saved run under other lambdas or floors, with no model."""
    with reported_errors():
        print_figures(rescore(run, out=out, lambda_tool=lambda_tool, lambda_turn=lambda_turn, floors=floors))
