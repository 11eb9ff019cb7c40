"""A run's progress bar, with its scores so far."""

from collections.abc import Iterable
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from rideway_gym.evaluation.playing import Unscored
from rideway_gym.evaluation.results import Record


class RunProgress:
    def __init__(self, total: int, earlier: Iterable[Record], is_shown: bool) -> None:
        self._scored = self._successes = self._unscored = 0
        self._utility = 0.0
        for record in earlier:
            self._count(record)
        columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}"), TimeRemainingColumn()
        console = Console(stderr=True)
        self._bar = Progress(*columns, console=console, transient=True, disable=not (is_shown and console.is_terminal))
        self._row = self._bar.add_task("", total=total, completed=self._scored)

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def advance(self, outcome: Record | Unscored) -> Record | Unscored:
        """Count an outcome, and pass it on."""
        self._count(outcome)
        scored = max(1, self._scored)
        figures = f"success {self._successes / scored:.1%}  utility {self._utility / scored:.3f}"
        self._bar.update(
            self._row, advance=1, description=f"{figures}  unscored {self._unscored}" if self._unscored else figures
        )
        return outcome

    def _count(self, outcome: Record | Unscored) -> None:
        if isinstance(outcome, Unscored):
            self._unscored += 1
        else:
            self._scored += 1
            self._successes += outcome["is_success"]
            self._utility += outcome["utility"]
