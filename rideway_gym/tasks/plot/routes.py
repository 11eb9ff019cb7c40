"""Where the passenger goes. The usual way is one ride, and the mechanics that have other shapes share its pieces."""

from collections.abc import Sequence
from itertools import pairwise

from rideway_gym.tasks.plot.draft import RIDE_KM, Draft, Spot, Unfit, named
from rideway_gym.tasks.plot.words import Speaker, later, say
from rideway_gym.world.places import Place, detour_km, straight_km

# The hours at which people set off for each kind of place.
HOURS = {
    "airport": (6, 19),
    "station": (6, 19),
    "hospital": (7, 15),
    "school": (7, 15),
    "office": (7, 15),
    "housing": (8, 20),
    "sight": (8, 14),
    "hotel": (9, 20),
    "mall": (10, 18),
    "venue": (12, 18),
    "restaurant": (16, 18),
    "gym": (9, 19),
    "vet": (9, 16),
}
SHOP_HOURS = (9, 15)
SHOPS = ("cafe", "pharmacy", "supermarket", "florist", "bakery", "bank", "parcel")
MAX_DETOUR_KM = 4


def one_ride(draft: Draft) -> None:
    start = origin(draft, draft.saved_starts)
    if draft.pick_end:
        end = draft.pick_end(draft, start.place)
    elif start.fact == "work" and draft.allows("going_home"):
        end = draft.save("home", draft.place(["housing"], start.place))
    else:
        end = destination(draft, draft.end_kinds or list(HOURS), start.place)
    kind, is_home = end.place.kind, end.fact == "home"
    draft.hours = (17, 20) if is_home else HOURS.get(kind, SHOP_HOURS)
    has_purpose = end.is_named and kind in HOURS and draft.allows("purpose") and draft.chance(0.6)
    draft.slots["purpose"] = say(f"to_{kind}") if has_purpose else ""
    draft.route, draft.phrase = [start, end], "ride_home" if is_home else "ride"


def settle_route(draft: Draft) -> None:
    """Turn the route into facts, and save the places that the passenger would have saved."""
    route = draft.route
    if any(straight_km(one.place, other.place) < 0.5 for one, other in pairwise(route)):
        raise Unfit
    if draft.allows("saying_the_route"):
        stops = [{"place": spot.fact, "stay": stay} for spot, stay in zip(route[1:-1], draft.stays, strict=True)]
        draft.trip |= {"to": route[-1].fact} | ({"stops": stops} if stops else {})
        draft.slots["to"] = route[-1].words
    draft.legs = draft.legs or [tuple(spot.place for spot in route)]
    draft.saved.setdefault("here", route[0].place)
    for key, kind in (("home", "housing"), ("work", "office")):
        if key not in draft.saved and draft.chance(0.5):
            draft.saved[key] = draft.place([kind])


def origin(draft: Draft, saved: Sequence[str] = ("home", "work"), kinds: Sequence[str] = ("housing", "hotel")) -> Spot:
    """It goes unsaid only where it is the current position."""
    if draft.starts_saved:
        key = draft.pick(saved)
        spot = draft.save(key, draft.place(["housing" if key == "home" else "office"]))
    elif draft.is_later and draft.chance(0.4):
        spot = named(draft.place(kinds))
    else:
        draft.slots["origin"] = ""
        return draft.save("here", draft.place(kinds))
    if draft.is_later and draft.allows("being_elsewhere") and draft.chance(0.6):
        draft.saved["here"] = draft.place(["mall", "office"], spot.place, where=lambda place: not place.group)
    draft.trip["from"], draft.slots["origin"] = spot.fact, later(Speaker.set_phrase, "from", spot.words)
    return spot


def destination(draft: Draft, kinds: Sequence[str], near: Place, km: tuple[float, float] = RIDE_KM) -> Spot:
    if draft.pick_destination:
        return draft.pick_destination(draft, kinds, near, km)
    return named(draft.place(kinds, near, km, is_somewhere_whole))


def pick_up_point(draft: Draft, start: Place, end: Place, kinds: Sequence[str] = ("housing", "hotel")) -> Spot:
    def is_on_the_way(place: Place) -> bool:
        return detour_km(start, place, end) <= MAX_DETOUR_KM and min(straight_km(p, place) for p in (start, end)) > 0.5

    return named(draft.place(kinds, where=is_on_the_way))


def is_somewhere_whole(place: Place) -> bool:
    """People name a station, not one of its entrances."""
    return not (place.kind == "station" and place.group)
