from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft
from rideway_gym.tasks.plot.words import say


class DriverCancels(Mechanic):
    """The driver cancels."""

    tag = "B4-dynamic-event-tracking"
    weight = 2
    rules_out = ("giving_up",)
    tools = ("get_ride_real_time_status",)
    turn = 4

    def is_in(self, outline: Outline) -> bool:
        return any(event.driver_cancels for event in outline.events)

    def add_twists(self, draft: Draft) -> None:
        draft.twists.append(
            {"when": draft.take_cue(), "happens": {"driver_cancels": True}, "say": say("driver_cancels")}
        )
