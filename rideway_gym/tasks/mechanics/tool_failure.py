from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft


class ToolFailure(Mechanic):
    """A tool fails once."""

    tag = "B4-dynamic-event-tracking"

    def is_in(self, outline: Outline) -> bool:
        return bool(outline.task.fails_once)

    def finish(self, draft: Draft) -> None:
        creates = "create_scheduled_ride" if draft.is_later else "create_ride_order"
        draft.setting["fails_once"] = "match_drivers" if draft.gives_up else draft.pick(["match_drivers", creates])
