from datetime import datetime

from rideway_gym.tasks.itinerary import AFTER_LANDING, BEFORE_TAKE_OFF
from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft, Spot, named
from rideway_gym.tasks.plot.times import MINUTE, easy_arrival, set_the_present, spoken_day, spoken_moment
from rideway_gym.tasks.plot.words import Speaker, later, name, say
from rideway_gym.world.places import Place, straight_km

AIRLINES = ("CA", "MU", "CZ", "HU", "ZH", "MF", "3U", "SC")
# Each has an airport and a hotel, and these are the hotel's coordinates.
FAR_CITIES = {
    "harbin": (126.618, 45.774),
    "qingdao": (120.365, 36.055),
    "haikou": (110.342, 20.030),
    "lanzhou": (103.855, 36.050),
}


class Flight(Mechanic):
    """A flight is caught, landed from or met."""

    tag = "C2-time-reasoning"
    weight = 2
    group = "timing"
    implies = ("later",)
    frequency = 2
    excludes = ("usual_place",)
    rules_out = (
        *("going_home", "purpose", "shopping", "branch_as_end", "pet"),
        *("change_time", "add_stop", "change_destination"),
    )
    tools = ("get_flight_info", "get_trip_duration_estimate")
    turn = 1  # after a meeting, whose timing it takes over

    def is_in(self, outline: Outline) -> bool:
        return any(facts.flight for facts in outline.told)

    def prepare(self, draft: Draft) -> None:
        draft.plan_time, draft.end_kinds = _plan_time, ["airport"]
        if not draft.plan_route and draft.allows("landing") and draft.chance(0.35):
            draft.plan_route = _from_the_airport


def _from_the_airport(draft: Draft) -> None:
    terminal = draft.place(["airport"])
    if draft.starts_saved:
        end = draft.save("home", draft.place(["housing"], terminal, (5, 60)))
    else:
        end = named(draft.place(["hotel"], terminal, (5, 60)))
    draft.route, draft.phrase, draft.hours = [Spot(terminal, "", "flight"), end], "land", (9, 20)


def _plan_time(draft: Draft) -> None:
    set_the_present(draft)
    if draft.phrase == "land":
        _by_number(draft, "land", draft.route[0].place, draft.departure - AFTER_LANDING)
    elif draft.phrase == "meet":
        _by_number(draft, "meet", draft.route[1].place, easy_arrival(draft, 1))
    else:
        take_off = easy_arrival(draft, len(draft.route) - 1) + BEFORE_TAKE_OFF
        if draft.allows("flight_by_clock") and (not draft.allows("flight_number") or draft.chance(0.3)):
            when, day = spoken_moment(draft, take_off)
            draft.trip |= day | {"flight": {"role": "catch", "time": take_off.time()}}
            draft.remarks.append(say("catch_at", when=when))
        else:
            draft.trip["to"], draft.slots["to"] = "flight", later(Speaker.kind, "airport")
            _by_number(draft, "catch", draft.route[-1].place, take_off)


def _by_number(draft: Draft, role: str, terminal: Place, local_time: datetime) -> None:
    number, city = f"{draft.pick(AIRLINES)}{draft.between(1101, 9899)}", draft.pick(list(FAR_CITIES))
    hotel = Place(f"{city}_hotel", *FAR_CITIES[city])
    in_the_air = round((45 + straight_km(hotel, terminal) / 13) / 5) * 5 * MINUTE
    far_time = local_time + in_the_air if role == "catch" else local_time - in_the_air
    near = {"city": draft.city.name, "airport": terminal.name, "time": local_time}
    far = {"city": name(city), "airport": name(f"{city}_airport"), "time": far_time}
    ends = {"from": near, "to": far} if role == "catch" else {"from": far, "to": near}
    draft.setting["flights"] = [{"number": number, **ends}]
    if role == "land":  # the passenger books from the other city, and not from the air
        draft.saved["here"] = hotel
        draft.setting["places"] = [{"name": name(hotel.name), "at": (hotel.lng, hotel.lat)}]
        if far_time - BEFORE_TAKE_OFF <= draft.now:
            set_the_present(draft, days_ahead=1)

    draft.slots["when"], draft.trip["day"] = spoken_day(draft, local_time.date())
    plan = {"flight": {"role": role, "number": number}}
    if draft.chance(0.35):
        draft.trip["flight"] = {"role": role}
        draft.if_asked["flight"] = Clause(say("flight_number", number=number), plan)
        draft.remarks += [say("catch_unnumbered")] if role == "catch" else []
    else:
        draft.trip |= plan
        draft.remarks.append(say(f"{role}_number", number=number))
