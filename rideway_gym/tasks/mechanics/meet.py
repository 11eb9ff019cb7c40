from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft, Spot, named
from rideway_gym.tasks.plot.routes import is_somewhere_whole, origin
from rideway_gym.tasks.plot.times import easy_arrival, set_the_present, spoken_moment
from rideway_gym.tasks.plot.words import Speaker, later, say


class Meet(Mechanic):
    """Arrivals are met at a station or airport, and the ride goes on."""

    tag = "C2-time-reasoning"
    weight = 2
    group = "shape"
    implies = ("later",)
    excludes = ("open_half", "past_midnight", "after_work", "deadline", "usual_place", "branch")
    rules_out = ("change_time", "party_from_the_start")
    tools = ("get_trip_duration_estimate",)

    def is_in(self, outline: Outline) -> bool:
        return outline.is_meeting

    def prepare(self, draft: Draft) -> None:
        draft.plan_route, draft.plan_time = _plan_route, _plan_time


def _plan_route(draft: Draft) -> None:
    start = origin(draft)
    if "airport" in draft.end_kinds:
        hub = Spot(draft.place(["airport"], start.place), later(Speaker.kind, "airport"), "flight")
    else:
        hub = named(draft.place(["station"], start.place, where=is_somewhere_whole))
    end = named(draft.place(["hotel", "hotel", "restaurant"], hub.place, (2, 60)))
    draft.route, draft.stays, draft.phrase, draft.hours = [start, hub, end], [0], "meet", (9, 17)
    draft.slots |= {"stop": hub.words, "guests": say("guests")}


def _plan_time(draft: Draft) -> None:
    set_the_present(draft)
    due = easy_arrival(draft, 1)
    when, day = spoken_moment(draft, due)
    draft.trip |= day
    draft.trip["stops"][0]["arrive_by"] = due.time()
    draft.remarks.append(say("meet_by", when=when, place=draft.route[1].words))
