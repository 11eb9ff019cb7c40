from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft, Unfit
from rideway_gym.tasks.plot.routes import MAX_DETOUR_KM, SHOPS, pick_up_point
from rideway_gym.tasks.plot.words import length, say
from rideway_gym.world.places import detour_km

EVENING_SHOPS = ("pharmacy", "supermarket", "florist", "bakery")


class Stop(Mechanic):
    """There is a short stop on the way."""

    tag = "A1-origin-destination"
    group = "shape"
    rules_out = ("landing", "change_destination", "party_in_parts", "night_alone", "party_from_the_start")

    def is_in(self, outline: Outline) -> bool:
        is_short = any(not stop.ends_leg and stop.stay is not None for stop in outline.stops)
        return is_short and not (outline.is_meeting or outline.is_one_loop)

    def extend_route(self, draft: Draft) -> None:
        start, end = draft.route
        shops = SHOPS if draft.allows("daytime_shops") and draft.hours[0] <= 15 else EVENING_SHOPS
        if draft.find_shop:
            stop = draft.find_shop(draft, shops, start.place, end.place)
        elif draft.allows("shopping") and draft.chance(0.5):
            stop = pick_up_point(draft, start.place, end.place, shops)
        else:
            stop = pick_up_point(draft, start.place, end.place)
        if detour_km(start.place, stop.place, end.place) > MAX_DETOUR_KM:
            raise Unfit
        stay = draft.pick([5, 10]) if stop.place.kind in SHOPS else 0
        draft.route, draft.stays = [start, stop, end], [stay]
        if stay:
            draft.hours = max(draft.hours[0], 9), max(draft.hours[1], 10)
            chore = say(f"at_{stop.place.kind}")
            draft.remarks.append(say("short_stop", stop=stop.words, chore=chore, length=length(stay)))
        else:
            draft.remarks.append(say("pick_up", stop=stop.words))
