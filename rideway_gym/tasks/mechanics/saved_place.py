from collections.abc import Collection

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft


class SavedPlace(Mechanic):
    """Home or work is named, not its address."""

    tag = "A1-origin-destination"
    weight = 0
    tools = ("get_home_address", "get_company_address")

    def is_in(self, outline: Outline) -> bool:
        return "home" in outline.names or "work" in outline.names

    def chance_beside(self, chosen: Collection[Mechanic]) -> float:
        return 0.5

    def prepare(self, draft: Draft) -> None:
        draft.starts_saved = True
