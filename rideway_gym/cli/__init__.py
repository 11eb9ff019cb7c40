"""The ``rideway`` command."""

from importlib.metadata import version
from typing import Annotated

import typer

from rideway_gym.cli import evaluate, export, play, preferences, results, tasks
from rideway_gym.cli.terminal import say, use_utf8

app = typer.Typer(
    help="RideWay Gym: serve simulated ride-hailing passengers, and get scored.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        say(version("rideway-gym"))
        raise typer.Exit


@app.callback()
def options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print it and exit.")] = False,
) -> None:
    use_utf8()


app.command("eval")(evaluate.evaluate_command)
app.command("play")(play.play_command)
app.command("report")(results.report_command)
app.command("rescore")(results.rescore_command)
app.command("export")(export.export_command)
app.command("calibrate")(preferences.calibrate_command)
app.command("pairs")(preferences.pairs_command)
app.add_typer(tasks.app, name="tasks")
