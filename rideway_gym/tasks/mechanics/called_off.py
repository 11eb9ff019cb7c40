from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft
from rideway_gym.tasks.plot.words import say


class CalledOff(Mechanic):
    """The trip is called off."""

    tag = "B2-mid-change"
    tools = ("cancel_ride",)
    turn = 6

    def is_in(self, outline: Outline) -> bool:
        return any(facts.called_off for facts in outline.requests)

    def prepare(self, draft: Draft) -> None:
        draft.gives_up = draft.has("unmet") and draft.allows("giving_up")

    def add_twists(self, draft: Draft) -> None:
        if not draft.gives_up:
            draft.twists.append({"when": "served", "say": say("called_off"), "tells": {"called_off": True}})
