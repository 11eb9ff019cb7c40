from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft, named
from rideway_gym.tasks.plot.routes import origin
from rideway_gym.tasks.plot.words import Speaker, later, length


class Tour(Mechanic):
    """The order of visits is free, and the shortest is wanted."""

    tag = "A1-origin-destination"
    weight = 2
    implies = ("long_stay",)
    excludes = ("deadline", "branch", "unmet")
    rules_out = ("frail_elder",)
    turn = 1  # after the long stay, whose route it takes over

    def is_in(self, outline: Outline) -> bool:
        return any(facts.any_order for facts in outline.requests)

    def prepare(self, draft: Draft) -> None:
        draft.plan_route = _plan_route


def _plan_route(draft: Draft) -> None:
    start = origin(draft, ["home"], ["hotel"])
    sights = [named(draft.place(["sight"], start.place, (1, 12))) for _ in range(3)]
    stay = draft.pick([60, 90, 120])
    draft.route, draft.stays, draft.phrase, draft.hours = [start, *sights, start], [stay] * 3, "tour", (8, 10)
    draft.slots |= {"sights": later(Speaker.joined, "names", [spot.words for spot in sights]), "length": length(stay)}
    draft.trip["any_order"] = True
    points = [spot.place for spot in draft.route[:-1]]
    draft.legs = [(one, other) for one in points for other in points if one != other]  # whichever order is taken
