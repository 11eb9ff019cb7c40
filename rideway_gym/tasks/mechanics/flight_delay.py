from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft
from rideway_gym.tasks.plot.words import say


class FlightDelay(Mechanic):
    """The flight is delayed."""

    tag = "B4-dynamic-event-tracking"
    weight = 2
    implies = ("flight",)
    rules_out = ("flight_by_clock", "giving_up")
    tools = ("cancel_ride",)
    turn = 5

    def is_in(self, outline: Outline) -> bool:
        return any(event.flight_delay for event in outline.events)

    def add_twists(self, draft: Draft) -> None:
        happens = {"flight_delay": draft.between(12, 18) * 10}
        draft.twists.append({"when": "served", "happens": happens, "say": say("flight_delay")})
