from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft, Spot
from rideway_gym.tasks.plot.wishes import all_but_one, past_rides
from rideway_gym.tasks.plot.words import say
from rideway_gym.world.places import Place


class UsualPlace(Mechanic):
    """Past orders show the destination."""

    tag = "C3-history-recall"
    group = "end"
    rules_out = ("branch_as_end",)
    tools = ("get_history_orders",)
    turn = 6

    def is_in(self, outline: Outline) -> bool:
        return "usual" in outline.names

    def prepare(self, draft: Draft) -> None:
        draft.pick_end = _usual_end

    def add_wishes(self, draft: Draft) -> None:
        for ride in all_but_one(draft, past_rides(draft)):
            ride["to"] = draft.route[-1].place.name


def _usual_end(draft: Draft, start: Place) -> Spot:
    return Spot(draft.place(["gym", "restaurant", "mall"], start), say("usual_place"), "usual")
