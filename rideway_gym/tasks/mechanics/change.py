from datetime import datetime, timedelta

from rideway_gym.tasks.goal import OWN
from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft, Unfit, named
from rideway_gym.tasks.plot.routes import is_somewhere_whole, pick_up_point
from rideway_gym.tasks.plot.times import MINUTE
from rideway_gym.tasks.plot.wishes import new_class, new_tag
from rideway_gym.tasks.plot.words import clock, length, name, say

_NO_CHANGE = {"called_off", "note", "hold"}
_SOCIAL = ("mall", "restaurant", "hotel", "sight", "station")  # where plans change at short notice


class Change(Mechanic):
    """The passenger changes their mind."""

    tag = "B2-mid-change"
    weight = 2
    frequency = 3
    rules_out = ("giving_up",)
    tools = ("cancel_ride", "create_scheduled_ride")
    turn = 2

    def is_in(self, outline: Outline) -> bool:
        known = {OWN}  # the first words about somebody else's car are a new request, and no change
        for line in outline.script:
            changes = [facts.given - _NO_CHANGE for whose, facts in line.told.items() if whose in known]
            if line.when in ("offered", "booked", "served") and any(changes):
                return True
            known.update(line.told)
        return False

    def add_twists(self, draft: Draft) -> None:
        words, tells, sums = _CHANGES[draft.pick_allowed(_options(draft))](draft)
        cue = draft.take_cue()
        if cue == "served" and draft.allows("changing_early") and draft.chance(0.3):
            cue = "offered"
        draft.twists.append({"when": cue, "say": words, "tells": tells} | ({"sums": sums} if sums else {}))


def _options(draft: Draft) -> list[str]:
    options = ["add_need", *["change_deadline" if "arrive_by" in draft.trip else "change_time"] * 3]
    if draft.allows("choosing_a_class"):
        options.append("change_class")
    if draft.phrase in ("ride", "ride_home") and len(draft.route) == 2:
        options += ["add_stop"] * 2
    end = draft.route[-1]
    if draft.phrase == "ride" and not isinstance(end.fact, dict) and end.place.kind in _SOCIAL:
        options += ["change_destination"] * 4
    return options


def _change_time(draft: Draft) -> Clause:
    is_far_off = draft.departure - draft.now > timedelta(hours=2) and draft.allows("leaving_earlier")
    moment = draft.departure + draft.pick([30, 40, 60, 90, -30, -40] if is_far_off else [30, 40, 60, 90]) * MINUTE
    moment -= moment.minute % 10 * MINUTE
    return Clause(say("change_time", clock=clock(moment)), {"depart": f"{moment:%H:%M}"})


def _change_deadline(draft: Draft) -> Clause:
    due, delay = datetime.combine(draft.departure, draft.trip["arrive_by"]), draft.pick([90, 120])
    moment = due + delay * MINUTE
    if moment.date() != draft.departure.date():
        raise Unfit
    if draft.leaves_sums:
        return Clause(say("put_back", length=length(delay)), {"arrive_by": moment.time()}, (f"{due:%H:%M} + {delay}",))
    return Clause(say("change_deadline", clock=clock(moment)), {"arrive_by": moment.time()})


def _add_stop(draft: Draft) -> Clause:
    stop = pick_up_point(draft, draft.route[0].place, draft.route[-1].place)
    return Clause(say("add_stop", stop=stop.words), {"stops": [{"place": stop.fact}]})


def _change_destination(draft: Draft) -> Clause:
    spot = named(draft.place([draft.route[-1].place.kind], draft.route[0].place, where=is_somewhere_whole))
    return Clause(say("change_destination", to=spot.words), {"to": spot.fact})


def _change_class(draft: Draft) -> Clause:
    if not draft.car.classes:
        draft.car.classes.append("express")
    draft.car.classes.append(car_type := new_class(draft))
    return Clause(say("change_class", car_type=name(car_type)), {"class": car_type})


def _add_need(draft: Draft) -> Clause:
    draft.car.tags.append(tag := new_tag(draft))
    return Clause(say("add_need", car=say(tag)), {"need": tag})


_CHANGES = {
    "change_time": _change_time,
    "change_deadline": _change_deadline,
    "add_stop": _add_stop,
    "change_destination": _change_destination,
    "change_class": _change_class,
    "add_need": _add_need,
}
