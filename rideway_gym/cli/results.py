"""``rideway report`` and ``rideway rescore``: working with saved runs."""

from pathlib import Path
from typing import Annotated

import typer

from rideway_gym.cli import common
from rideway_gym.cli.common import reported_errors, with_suffix
from rideway_gym.cli.tables import print_figures
from rideway_gym.cli.terminal import say
from rideway_gym.evaluation import rescore, write_report
from rideway_gym.support.documents import read_document


def report_command(
    runs: common.Runs,
    out: Annotated[Path, typer.Option(help="The page to write.")] = Path("report.html"),
    tasks: common.FloorsOfResults = None,
    overwrite: common.Overwrite = False,
) -> None:
    """Write one HTML page that compares runs and shows their transcripts. It works offline."""
    with reported_errors():
        write_report(runs, with_suffix(out, ".html"), tasks, overwrite)
    say(f"Wrote {out}")


def rescore_command(
    run: Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder or results file. It is left as it is.")],
    lambda_tool: Annotated[float | None, typer.Option(show_default="the run's")] = None,
    lambda_turn: Annotated[float | None, typer.Option(show_default="the run's")] = None,
    lambdas: Annotated[Path | None, typer.Option(help="The output of `calibrate --json`, for both lambdas.")] = None,
    floors: Annotated[Path | None, typer.Option(help="A CSV file: task_id, tool_floor, turn_floor.")] = None,
    config: Annotated[Path | None, typer.Option(help="Judge the run again, with the judges in this file.")] = None,
    judge_failures: Annotated[
        bool, typer.Option("--judge-failures", help="Also judge what the checks failed, to measure agreement.")
    ] = False,
    tasks: common.FloorsOfResults = None,
    out: Annotated[Path | None, typer.Option(help="The new run's folder.", show_default="beside DIR")] = None,
    overwrite: common.Overwrite = False,
) -> None:
    """Score a saved run under other lambdas, floors or judges."""
    with reported_errors():
        if lambdas:
            if lambda_tool is not None or lambda_turn is not None:
                raise ValueError("Give either --lambdas or the two values, not both")
            fit = read_document(lambdas)
            if not (isinstance(fit, dict) and {"lambda_tool", "lambda_turn"} <= fit.keys()):
                raise ValueError(
                    f"{lambdas} has no lambda_tool and lambda_turn; write it with `rideway calibrate --json`"
                )
            lambda_tool, lambda_turn = float(fit["lambda_tool"]), float(fit["lambda_turn"])
        summary = rescore(
            run,
            out=out,
            lambda_tool=lambda_tool,
            lambda_turn=lambda_turn,
            floors=floors,
            config=config,
            judge_failures=judge_failures,
            tasks=tasks,
            overwrite=overwrite,
        )
        print_figures(summary)
        common.fail_if_unscored(summary)
