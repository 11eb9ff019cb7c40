"""Wording kept in data files, apart from the logic that picks it."""

import re
from collections.abc import Mapping


class Phrasebook:
    """Named phrases, each with one wording or a list of them. A wording may hold ``{slots}``."""

    def __init__(self, entries: Mapping[str, str | list[str]]) -> None:
        self._wordings = {name: [entry] if isinstance(entry, str) else entry for name, entry in entries.items()}

    def say(self, phrase: str, variant: int = 0, /, **slots: object) -> str:
        """Word a phrase. Any integer picks a wording, so callers vary their speech without a random generator."""
        wordings = self._wordings[phrase]
        return wordings[variant % len(wordings)].format_map(slots)

    def __contains__(self, phrase: str) -> bool:
        return phrase in self._wordings


class Patterns(dict[str, re.Pattern[str]]):
    """Named regular expressions, each compiled when it is first used. Of a list of them, any one counts."""

    def __init__(self, entries: Mapping[str, str | list[str]]) -> None:
        self.sources = {name: entry if isinstance(entry, str) else "|".join(entry) for name, entry in entries.items()}

    def __missing__(self, name: str) -> re.Pattern[str]:
        pattern = self[name] = re.compile(self.sources[name])
        return pattern
