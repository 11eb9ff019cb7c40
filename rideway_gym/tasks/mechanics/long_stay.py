from itertools import pairwise

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft, named
from rideway_gym.tasks.plot.routes import destination, is_somewhere_whole, origin
from rideway_gym.tasks.plot.words import Speaker, later, length, say

LONG_STAYS = ("hospital", "office", "mall", "sight", "gym", "school")


class LongStay(Mechanic):
    """A long stay splits the trip into legs."""

    tag = "C2-time-reasoning"
    weight = 3
    frequency = 3
    group = "shape"
    excludes = ("open_half", "past_midnight", "after_work", "flight", "usual_place")
    rules_out = ("luggage", "fragile", "pet", "fast", "plain_budget")
    tools = ("get_trip_duration_estimate", "create_scheduled_ride")

    def is_in(self, outline: Outline) -> bool:
        return any(stop.ends_leg for stop in outline.stops)

    def prepare(self, draft: Draft) -> None:
        draft.plan_route = _plan_route


def _plan_route(draft: Draft) -> None:
    route = [origin(draft, ["home"])]
    for _ in range(draft.pick([1, 1, 2])):
        if draft.find_shop and len(route) == 1:
            route.append(draft.find_shop(draft, ["supermarket", "cafe"], route[-1].place, None))
        else:
            kinds = [kind for kind in LONG_STAYS if all(kind != spot.place.kind for spot in route)]
            route.append(destination(draft, kinds, route[-1].place, (2, 12)))
    draft.stays = [draft.pick([40, 60, 90, 120]) for _ in route[1:]]
    visits = [
        say("visit", stop=spot.words, chore=say(f"stay_{spot.place.kind}"), length=length(stay))
        for spot, stay in zip(route[1:], draft.stays, strict=True)
    ]
    if draft.chance(0.6):
        draft.route, draft.phrase = [*route, route[0]], "legs_and_back"
    else:
        end = named(draft.place(["station", "hotel"], route[-1].place, where=is_somewhere_whole))
        draft.route, draft.phrase = [*route, end], "legs"
    draft.hours, draft.slots["visits"] = (9, 13), later(Speaker.joined, say("and_then"), visits)
    draft.legs = [(one.place, other.place) for one, other in pairwise(draft.route)]
