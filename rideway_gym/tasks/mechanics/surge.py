from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft, Unfit
from rideway_gym.tasks.plot.words import say
from rideway_gym.world.fleet import list_fare
from rideway_gym.world.places import road_km

SURGING, CALM = "express", "comfort"


class Surge(Mechanic):
    """A surge takes the fare past the budget."""

    tag = "B4-dynamic-event-tracking"
    weight = 2
    implies = ("price",)
    excludes = ("later", "long_stay", "party", "unmet", "driver_cancels")
    rules_out = ("cheapest", "change_time", "giving_up")
    tools = ("get_ride_real_time_status", "cancel_ride")
    turn = 3

    def is_in(self, outline: Outline) -> bool:
        return any(event.surge for event in outline.events)

    def add_twists(self, draft: Draft) -> None:
        draft.car.classes += [SURGING, CALM]
        draft.car.absent += ["economy", "priority"]
        happens = {"surge": {SURGING: draft.pick([2.0, 2.2, 2.5])}}
        draft.twists.append({"when": draft.take_cue(), "happens": happens, "say": say("surge")})

    def fit_to_fleet(self, draft: Draft) -> None:
        """The calm class must be plainly dearer before the surge, and the only one within the budget after it."""
        surging, calm = (list_fare(car_type, road_km(draft.legs[0])) for car_type in (SURGING, CALM))
        if not surging * 1.3 < calm < draft.budget + 5 < surging * 1.7:
            raise Unfit
