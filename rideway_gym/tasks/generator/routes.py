"""Where the passenger goes: one ride, with stops, there and back, or in several legs."""

from collections.abc import Sequence
from itertools import pairwise

from rideway_gym.chinese import say_minutes
from rideway_gym.tasks.generator.draft import Clause, Draft, Spot, Unfit
from rideway_gym.world.places import KINDS, Place, detour_km, straight_km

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
EVENING_SHOPS = ("pharmacy", "supermarket", "florist", "bakery")
WITH_BRANCHES = ("airport", "station", "hospital", "school", "mall", "restaurant")
LONG_STAYS = ("hospital", "office", "mall", "sight", "gym", "school")
MAX_DETOUR_KM = 4


def plan_route(draft: Draft) -> None:
    shapes = (("tour", _tour), ("long_stay", _legs), ("errand", _errand), ("meet", _meeting), ("amend", _commute))
    next((shape for name, shape in shapes if draft.has(name)), _one_ride)(draft)
    route = draft.route
    if any(straight_km(one.place, other.place) < 0.5 for one, other in pairwise(route)):
        raise Unfit
    draft.legs = draft.legs or [tuple(spot.place for spot in route)]
    draft.saved.setdefault("here", route[0].place)
    for key, kind in (("home", "housing"), ("work", "office")):  # saved places that the trip does not use
        if key not in draft.saved and draft.chance(0.5):
            draft.saved[key] = draft.place([kind])


def is_somewhere_whole(place: Place) -> bool:
    """People name a station, not one of its entrances."""
    return not (place.kind == "station" and place.group)


def _start(draft: Draft, saved: Sequence[str] = ("home", "work"), kinds: Sequence[str] = ("housing", "hotel")) -> Spot:
    """The origin. It goes unsaid only where it is the current position."""
    key = draft.pick(saved) if draft.has("saved_place", "after_work") else None
    if key:
        spot = draft.save(key, draft.place(["housing" if key == "home" else "office"]))
    elif draft.has("later") and draft.chance(0.4):
        spot = draft.named(draft.place(kinds))
    else:
        draft.slots["origin"] = ""
        return draft.save("here", draft.place(kinds))
    if draft.has("later") and not draft.has("after_work") and draft.chance(0.6):
        draft.saved["here"] = draft.place(["mall", "office"], spot.place, where=lambda place: not place.group)
    draft.trip["from"], draft.slots["origin"] = spot.fact, f"从{spot.words}"
    return spot


def _destination(draft: Draft, kinds: Sequence[str], near: Place, km: tuple[float, float] = (2, 22)) -> Spot:
    """A named place, or one whose name fits several and is settled when asked."""
    if not draft.has("open_place") or "destination" in draft.if_asked:
        return draft.named(draft.place(kinds, near, km, is_somewhere_whole))
    place = draft.place([kind for kind in kinds if kind in WITH_BRANCHES] or kinds, near, km, lambda p: p.group)
    if not place.branch:
        raise Unfit
    draft.if_asked["destination"] = Clause(draft.say("which_one", part=place.branch), {"to": place.name})
    return Spot(place, place.group, place.group)


def _finish(draft: Draft, phrase: str, route: list[Spot], stays: Sequence[int | None] = ()) -> None:
    stops = [{"place": spot.fact, "stay": stay} for spot, stay in zip(route[1:-1], stays, strict=True)]
    draft.route, draft.phrase = route, phrase
    draft.trip |= {"to": route[-1].fact} | ({"stops": stops} if stops else {})
    draft.slots["to"] = route[-1].words
    answer = draft.if_asked.get("destination")
    for index, spot in enumerate(route[1:-1]):
        if answer and spot.fact == spot.place.group:  # it is a stop that was left open, not the end
            settled = [stop | {"place": spot.place.name} if i == index else stop for i, stop in enumerate(stops)]
            draft.if_asked["destination"] = Clause(answer.words, {"stops": settled})


def _one_ride(draft: Draft) -> None:
    if draft.has("flight") and not draft.has("open_place", "stop", "branch") and draft.chance(0.35):
        _from_the_airport(draft)
        return
    start = _start(draft, ["work"] if draft.has("after_work") else ["home", "home", "work"])
    if draft.has("usual_place"):
        end = Spot(draft.place(["gym", "restaurant", "mall"], start.place), draft.say("usual_place"), "usual")
    elif draft.has("branch") and not draft.has("stop"):
        end = _nearest(draft, start.place)
    elif start.fact == "work" and not draft.has("open_place", "flight", "deadline", "named_place", "open_half"):
        end = draft.save("home", draft.place(["housing"], start.place))
    else:
        end = _destination(draft, _kinds_of_end(draft), start.place)
    kind = end.place.kind
    draft.hours = (17, 20) if end.fact == "home" else HOURS.get(kind, SHOP_HOURS)
    has_purpose = isinstance(end.fact, str) and end.fact not in ("home", "usual") and draft.chance(0.6)
    is_plain = has_purpose and kind in HOURS and not draft.has("flight", "past_midnight", "open_half", "after_work")
    draft.slots["purpose"] = draft.say(f"to_{kind}") if is_plain else ""

    route, stays = [start, end], []
    if draft.has("stop"):
        stop, stay = _stop_on_the_way(draft, start.place, end.place)
        route, stays = [start, stop, end], [stay]
    _finish(draft, "ride_home" if end.fact == "home" else "ride", route, stays)


def _kinds_of_end(draft: Draft) -> Sequence[str]:
    if draft.has("flight"):
        return ["airport"]
    if draft.has("past_midnight", "open_half"):
        return ["airport", "station"] + ["hotel", "housing"] * (not draft.has("open_place"))
    if draft.has("after_work"):
        return ["restaurant", "mall", "gym", "venue", "station"]
    return ["hospital", "office", "station", "school", "venue", "restaurant"] if draft.has("deadline") else list(HOURS)


def _from_the_airport(draft: Draft) -> None:
    terminal = draft.place(["airport"])
    if draft.has("saved_place"):
        end = draft.save("home", draft.place(["housing"], terminal, (5, 60)))
    else:
        end = draft.named(draft.place(["hotel"], terminal, (5, 60)))
    draft.hours = (9, 20)
    _finish(draft, "land", [Spot(terminal, "", "flight"), end])


def _nearest(draft: Draft, origin: Place, kinds: Sequence[str] = SHOPS) -> Spot:
    query, hits = _chain(draft, kinds)
    place = min(hits, key=lambda hit: straight_km(origin, hit))
    if not 0.8 <= straight_km(origin, place) <= 8:
        raise Unfit
    return Spot(place, draft.say("nearest", find=query), {"find": query, "pick": "nearest"})


def _chain(draft: Draft, kinds: Sequence[str]) -> tuple[str, tuple[Place, ...]]:
    """A brand or a category with several branches."""
    place = draft.place(kinds)
    query = place.group if place.group and draft.chance(0.6) else KINDS[place.kind][0]
    if place.kind in ("bank", "parcel") and query != place.group:  # nobody goes to just any bank
        raise Unfit
    return query, draft.city.find(query)


def pick_up_point(draft: Draft, start: Place, end: Place, kinds: Sequence[str] = ("housing", "hotel")) -> Spot:
    def is_on_the_way(place: Place) -> bool:
        return detour_km(start, place, end) <= MAX_DETOUR_KM and min(straight_km(p, place) for p in (start, end)) > 0.5

    return draft.named(draft.place(kinds, where=is_on_the_way))


def _stop_on_the_way(draft: Draft, start: Place, end: Place) -> tuple[Spot, int]:
    shops = EVENING_SHOPS if draft.has("after_work") or draft.hours[0] > 15 else SHOPS
    if draft.has("branch"):
        query, hits = _chain(draft, shops)
        place = min(hits, key=lambda hit: detour_km(start, hit, end))
        stop = Spot(place, draft.say("on_route", find=query), {"find": query, "pick": "on_route"})
    else:
        is_for_someone = draft.has("past_midnight", "open_half", "flight") or draft.chance(0.5)
        stop = pick_up_point(draft, start, end) if is_for_someone else pick_up_point(draft, start, end, shops)
    if detour_km(start, stop.place, end) > MAX_DETOUR_KM:
        raise Unfit
    if stop.place.kind not in SHOPS:
        draft.remarks.append(draft.say("pick_up", stop=stop.words))
        return stop, 0
    stay, chore = draft.pick([5, 10]), draft.say(f"at_{stop.place.kind}")
    draft.hours = max(draft.hours[0], 9), max(draft.hours[1], 10)
    draft.remarks.append(draft.say("short_stop", stop=stop.words, chore=chore, length=say_minutes(stay)))
    return stop, stay


def _errand(draft: Draft) -> None:
    start = _start(draft)
    shop = _nearest(draft, start.place) if draft.has("branch") else _destination(draft, SHOPS, start.place, (1, 10))
    stay, draft.hours = draft.pick([5, 10, 15]), SHOP_HOURS
    draft.slots |= {"stop": shop.words, "chore": draft.say(f"at_{shop.place.kind}"), "length": say_minutes(stay)}
    _finish(draft, "errand", [start, shop, start], [stay])


def _meeting(draft: Draft) -> None:
    start = _start(draft)
    if draft.has("flight"):
        hub = Spot(draft.place(["airport"], start.place), "机场", "flight")
    else:
        hub = draft.named(draft.place(["station"], start.place, where=is_somewhere_whole))
    end = draft.named(draft.place(["hotel", "hotel", "restaurant"], hub.place, (2, 60)))
    draft.hours = (9, 17)
    draft.slots |= {"stop": hub.words, "guests": draft.say("guests")}
    _finish(draft, "meet", [start, hub, end], [0])


def _legs(draft: Draft) -> None:
    route = [_start(draft, ["home"])]
    for _ in range(draft.pick([1, 1, 2])):
        kinds = [kind for kind in LONG_STAYS if all(kind != spot.place.kind for spot in route)]
        if draft.has("branch") and all(isinstance(spot.fact, str) for spot in route) and len(route) == 1:
            route.append(_nearest(draft, route[-1].place, ["supermarket", "cafe"]))
        else:
            route.append(_destination(draft, kinds, route[-1].place, (2, 12)))
    is_round_trip = draft.chance(0.6) and not (draft.has("deadline") and draft.has("branch"))
    route.append(
        route[0]
        if is_round_trip
        else draft.named(draft.place(["station", "hotel"], route[-1].place, where=is_somewhere_whole))
    )

    stays: list[int | None] = [draft.pick([40, 60, 90, 120]) for _ in route[1:-1]]
    visits = [
        draft.say("visit", stop=spot.words, chore=draft.say(f"stay_{spot.place.kind}"), length=say_minutes(stay or 0))
        for spot, stay in zip(route[1:-1], stays, strict=True)
    ]
    draft.hours = (9, 13)
    draft.slots["visits"] = draft.say("and_then").join(visits)
    draft.legs = [(one.place, other.place) for one, other in pairwise(route)]
    _finish(draft, "legs_and_back" if is_round_trip else "legs", route, stays)


def _tour(draft: Draft) -> None:
    start = _start(draft, ["home"], ["hotel"])
    sights = [draft.named(draft.place(["sight"], start.place, (1, 12))) for _ in range(3)]
    stay, draft.hours = draft.pick([60, 90, 120]), (8, 10)
    draft.slots |= {"sights": "、".join(spot.words for spot in sights), "length": say_minutes(stay)}
    draft.trip["any_order"] = True
    points = [start.place, *[spot.place for spot in sights]]
    draft.legs = [(one, other) for one in points for other in points if one != other]  # whichever order is taken
    _finish(draft, "tour", [start, *sights, start], [stay] * len(sights))


def _commute(draft: Draft) -> None:
    home = draft.save("home", draft.place(["housing"]))
    draft.route, draft.phrase = [home, draft.save("work", draft.place(["office"], home.place))], "amend"
    draft.hours = (7, 9)
