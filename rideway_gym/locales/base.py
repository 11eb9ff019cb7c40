"""What a language must supply: its words and patterns in data files, and its way with numbers and times."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import date, datetime, time
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Self

from rideway_gym.locales.phrasebook import Patterns, Phrasebook
from rideway_gym.support.documents import read_data


class Locale(ABC):
    """A language, whose package holds its one instance as ``LOCALE``.

    Its data files lie in that package, and override those of the language that it extends.
    """

    def __init__(self) -> None:
        lineage = [each for each in reversed(type(self).__mro__) if Locale in each.__mro__[1:]]
        self._folders = [Path(inspect.getfile(each)).parent for each in lineage]
        self.code = self._folders[-1].name

    def __reduce__(self) -> tuple[Any, ...]:
        return resolve_name, (f"{type(self).__module__}:LOCALE",)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def data(self, *files: str) -> dict[str, Any]:
        paths = [folder / f"{file}.yaml" for folder in self._folders for file in files]
        return {name: entry for path in paths if path.exists() for name, entry in read_data(path).items()}

    # Each file is read when it is first needed.

    @cached_property
    def system_message(self) -> str:
        """With slots for the numbers that the checks use."""
        paths = [folder / "system_message.txt" for folder in self._folders]
        return [path for path in paths if path.exists()][-1].read_text(encoding="utf-8").strip()

    @cached_property
    def vocabulary(self) -> dict[str, Any]:
        return self.data("names")

    @cached_property
    def names(self) -> dict[str, str]:
        """Of the things that have ids."""
        groups = (self.vocabulary[group] for group in ("classes", "tags", "colors", "far_places"))
        return {key: name for group in groups for key, name in group.items()}

    @cached_property
    def _joints(self) -> dict[str, str]:
        return dict(self.vocabulary["joints"])

    @cached_property
    def service(self) -> Phrasebook:
        """All that the service writes: hints and errors in results, notices, and the frames of messages."""
        return Phrasebook(self.data("service"))

    @cached_property
    def tools(self) -> Phrasebook:
        return Phrasebook(self.data("tools"))

    @cached_property
    def passenger(self) -> Phrasebook:
        return Phrasebook(self.data("passenger"))

    @cached_property
    def agent(self) -> Phrasebook:
        return Phrasebook(self.data("agent"))

    @cached_property
    def passenger_prompts(self) -> Phrasebook:
        return Phrasebook(self.data("passenger_prompts"))

    @cached_property
    def judge_prompts(self) -> Phrasebook:
        return Phrasebook(self.data("judge_prompts"))

    @cached_property
    def patterns(self) -> Patterns:
        return Patterns(self.data("patterns"))

    @cached_property
    def listening(self) -> Patterns:
        return Patterns(self.data("listener"))

    @cached_property
    def carriers(self) -> Patterns:
        """The words that can carry each fact."""
        return Patterns(self.data("carriers"))

    def name(self, key: str) -> str:
        """The name for an id. Free text, such as a task's own tag, stands for itself."""
        return self.names.get(key, key)

    def names_of(self, keys: Iterable[str]) -> list[str]:
        names = self.names
        return [names.get(key, key) for key in keys]

    def kind_name(self, kind: str) -> str:
        name: str = self.vocabulary["kinds"][kind][0]
        return name

    def join(self, joint: str, parts: Iterable[str]) -> str:
        """The parts with one of the ``joints`` in names.yaml between them."""
        return self._joints[joint].join(parts)

    def sentence(self, clauses: Iterable[str]) -> str:
        text = self.join("clauses", clauses)
        return text and text + self.vocabulary["full_stop"]

    @abstractmethod
    def say_number(self, value: int) -> str:
        """A count below 100."""

    @abstractmethod
    def say_minutes(self, minutes: int) -> str:
        """A length of time."""

    @abstractmethod
    def say_hour(self, clock: time) -> str:
        """A time on the twelve-hour dial, which leaves am or pm open."""

    @abstractmethod
    def say_clock(self, clock: time, in_figures: bool = False) -> str:
        """A time with its half of the day."""

    @abstractmethod
    def say_day(self, day: date, today: date, by_weekday: bool = False) -> str: ...

    @abstractmethod
    def say_moment(self, moment: datetime) -> str:
        """The timestamp and the day of the week."""

    @abstractmethod
    def clocks_in(self, text: str) -> list[tuple[int, ...]]:
        """Each clock time, as the minutes of the day that it may mean: two where am or pm is left open."""

    @abstractmethod
    def numbers_in(self, text: str, unit: str = "") -> list[int]:
        """Each number, or each that is followed by a match of ``unit``."""

    @abstractmethod
    def gives_minutes(self, text: str, minutes: int) -> bool:
        """Whether the text states this length of time."""

    @abstractmethod
    def gives_date(self, text: str, day: date) -> bool:
        """Whether the text names the day, by its date or its day of the week."""
