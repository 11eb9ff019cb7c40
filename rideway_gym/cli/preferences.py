"""``rideway pairs`` and ``rideway calibrate``: collecting votes, and fitting the lambdas to them."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from rideway_gym.cli import common
from rideway_gym.cli.common import reported_errors, with_suffix
from rideway_gym.cli.terminal import say, show
from rideway_gym.evaluation import calibrate
from rideway_gym.evaluation.calibration_plot import is_plot
from rideway_gym.evaluation.calibration_plot import plot as calibration_plot
from rideway_gym.evaluation.pairs import write_pairs
from rideway_gym.evaluation.results import Record
from rideway_gym.support.files import check_replaceable, write_whole


def pairs_command(
    runs: common.Runs,
    out: Annotated[Path, typer.Option(help="The page to write.")] = Path("pairs.html"),
    limit: Annotated[int, typer.Option(min=1, help="The most pairs to show.")] = 200,
    seed: int = 0,
    tasks: common.FloorsOfResults = None,
    overwrite: common.Overwrite = False,
) -> None:
    """Write a blind voting page from the successful episodes of some runs."""
    with reported_errors():
        count = write_pairs(runs, with_suffix(out, ".html"), limit, seed, tasks, overwrite)
    say(f"Wrote {count} pairs to {out}. Vote in a browser, save votes.csv, and run `rideway calibrate votes.csv`.")


def calibrate_command(
    votes: Annotated[Path, typer.Argument(help="A CSV file of votes, or the authors' JSON with --manifest.")],
    test: Annotated[Path | None, typer.Option(help="Held-out votes.")] = None,
    manifest: Annotated[Path | None, typer.Option(help="The authors' manifest for VOTES.")] = None,
    test_manifest: Annotated[Path | None, typer.Option(help="The authors' manifest for --test.")] = None,
    listwise: Annotated[Path | None, typer.Option(help="A CSV file of episodes placed in tiers.")] = None,
    agreement: Annotated[Path | None, typer.Option(help="A CSV file of pairs with two people's votes.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw the fit in this SVG file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, which `rescore --lambdas` reads.")] = False,
    overwrite: common.Overwrite = False,
) -> None:
    """Fit lambda_tool and lambda_turn to people's votes."""
    with reported_errors():
        if plot:
            check_replaceable(with_suffix(plot, ".svg"), is_plot, overwrite)
        fit = calibrate(
            votes, test, manifest=manifest, test_manifest=test_manifest, listwise=listwise, agreement=agreement
        )
        if plot:
            write_whole(plot, calibration_plot(fit).encode())
    if as_json:
        say(json.dumps(fit, indent=2))
    else:
        show(_figures(fit), "", _alternatives(fit))


def _figures(fit: Record) -> Table:
    table = Table(box=None, show_header=False)
    table.add_row("votes", f"{fit['votes']}, of which {fit['ties']} ties")
    for name, weight in (("lambda_tool", "a"), ("lambda_turn", "b")):
        low, high = fit[f"{name}_interval"]
        table.add_row(name, f"{fit[name]:.4f}  (95% interval {low:.3f} to {high:.3f}; {weight} = {fit[weight]:.4f})")
    for kind, tally in fit.get("test", {}).items():
        table.add_row(f"held-out, {kind.replace('_', ' ')}", f"{tally['right']}/{tally['pairs']} right")
    for name in ("listwise_tau", "agreement", "kappa"):
        if fit.get(name) is not None:
            table.add_row(name.replace("_", " "), f"{fit[name]:.3f}")
    return table


def _alternatives(fit: Record) -> Table:
    scores = ("accuracy", "log_loss") if "test" in fit else ()
    table = Table("form", "weights", *scores, box=None)
    for name, form in fit["alternatives"].items():
        table.add_row(
            name, ", ".join(f"{weight:.4f}" for weight in form["weights"]), *[f"{form[key]:.3f}" for key in scores]
        )
    return table
