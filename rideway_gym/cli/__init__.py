"""The ``rideway`` command."""

import typer

from rideway_gym.cli import tasks

app = typer.Typer(
    help="RideWay Gym: serve simulated ride-hailing passengers, and get scored.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(tasks.app, name="tasks")
