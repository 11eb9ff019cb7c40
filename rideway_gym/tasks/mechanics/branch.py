from collections.abc import Collection, Sequence

from rideway_gym.tasks.facts import Search
from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft, Spot, Unfit
from rideway_gym.tasks.plot.routes import SHOPS
from rideway_gym.tasks.plot.words import Speaker, later, name, say
from rideway_gym.world.places import Place, detour_km, straight_km


class Branch(Mechanic):
    """A branch is chosen by distance or detour."""

    tag = "C5-tool-use-inference"
    rules_out = ("landing", "add_stop")
    tools = ("nearby_search", "search_along_route")

    def is_in(self, outline: Outline) -> bool:
        return any(isinstance(place, Search) for place in outline.places)

    def implied_beside(self, chosen: Collection[Mechanic]) -> Collection[str]:
        has_shape = any(each.group == "shape" for each in chosen)
        return ["stop"] if not has_shape and any("branch_as_end" in each.rules_out for each in chosen) else []

    def prepare(self, draft: Draft) -> None:
        draft.find_shop = _find_shop
        if not draft.has("stop"):
            draft.pick_end = lambda draft, start: _find_shop(draft, SHOPS, start, None)


def _find_shop(draft: Draft, kinds: Sequence[str], start: Place, end: Place | None) -> Spot:
    """The branch of a brand or a category that is on the way to ``end``, or else the nearest."""
    sample = draft.place(kinds)
    if sample.group and draft.chance(0.6):
        query, hits = name(sample.group), draft.city.find(sample.group)
    elif sample.kind in ("bank", "parcel"):  # nobody goes to just any bank
        raise Unfit
    else:
        query, hits = later(Speaker.kind, sample.kind), draft.city.by_kind[sample.kind]
    if end:
        pick, place = "on_route", min(hits, key=lambda hit: detour_km(start, hit, end))
    else:
        pick, place = "nearest", min(hits, key=lambda hit: straight_km(start, hit))
        if not 0.8 <= straight_km(start, place) <= 8:
            raise Unfit
    return Spot(place, say(pick, find=query), {"find": query, "pick": pick})
