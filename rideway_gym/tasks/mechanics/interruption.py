from collections.abc import Collection

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft

_CAN_BREAK_IN = ("change", "driver_cancels", "surge")


class Interruption(Mechanic):
    """The passenger breaks in the moment a ride is booked."""

    tag = "B3-cancel-rebook"
    weight = 0

    def is_in(self, outline: Outline) -> bool:
        return any(line.when == "booked" for line in outline.script)

    def implied_beside(self, chosen: Collection[Mechanic]) -> Collection[str]:
        return [] if self.chance_beside(chosen) else ["change"]

    def chance_beside(self, chosen: Collection[Mechanic]) -> float:
        return 0.3 if any(each.name in _CAN_BREAK_IN for each in chosen) else 0

    def prepare(self, draft: Draft) -> None:
        draft.cue = "booked"
