"""The one way by which text reaches the terminal: with no key in it, and no control character of a model's."""

import io
import sys

import typer
from rich.console import Console, RenderableType

from rideway_gym.chat.transcript import printable
from rideway_gym.masking import masked

# Markup is off, so that what users and models wrote is printed as it stands.
console = Console(markup=False, emoji=False, highlight=False)


def use_utf8() -> None:
    """A redirected stream on Windows has a code page, which may hold no Chinese."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def say(text: str = "", err: bool = False) -> None:
    typer.echo(printable(masked(text)), err=err)  # noqa: TID251


def show(*tables: RenderableType) -> None:
    with console.capture() as drawn:
        console.print(*tables)
    typer.echo(masked(drawn.get()), nl=False)  # noqa: TID251
