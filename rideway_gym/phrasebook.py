"""Chinese wording kept in data files, apart from the logic that picks it."""

from pathlib import Path

from rideway_gym.documents import read_data


class Phrasebook:
    """Named phrases, each with one or more wordings that may hold ``{slots}``."""

    def __init__(self, path: Path) -> None:
        self._wordings: dict[str, list[str]] = read_data(path)

    def say(self, phrase: str, variant: int = 0, /, **slots: object) -> str:
        """Word a phrase. Any integer picks a wording, so callers vary their speech without a random generator."""
        wordings = self._wordings[phrase]
        return wordings[variant % len(wordings)].format_map(slots)
