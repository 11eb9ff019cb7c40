"""What happens after the first request: a refusal, a change of mind, bad news, a trip called off."""

from datetime import datetime, timedelta

from rideway_gym.chinese import say_minutes
from rideway_gym.tasks.generator.draft import Clause, Document, Draft, Unfit
from rideway_gym.tasks.generator.routes import is_somewhere_whole, pick_up_point
from rideway_gym.tasks.generator.times import spoken_clock
from rideway_gym.tasks.generator.wishes import new_class, new_tag

SURGING, CALM = "快车", "优享"
_AFTER_BOOKING = ("change", "driver_cancels", "surge", "flight_delay")


def plan_twists(draft: Draft) -> None:
    if draft.has("unmet") and not draft.has("price"):
        _unmet(draft)
    cue = "booked" if draft.has("interruption") else "served"
    if draft.has("change"):
        words, tells, sums = _change(draft)
        is_early = cue == "served" and not draft.has("amend") and draft.chance(0.3)
        draft.twists.append({"when": "offered" if is_early else cue, "say": words, "tells": tells})
        draft.twists[-1] |= {"sums": sums} if sums else {}
        cue = "served"
    if draft.has("surge"):
        draft.car.classes += [SURGING, CALM]
        draft.car.absent += ["特惠", "特快"]
        happens: Document = {"surge": {SURGING: draft.pick([2.0, 2.2, 2.5])}}
        draft.twists.append({"when": cue, "happens": happens, "say": draft.say("surge")})
    if draft.has("driver_cancels"):
        draft.twists.append({"when": cue, "happens": {"driver_cancels": True}, "say": draft.say("driver_cancels")})
    if draft.has("flight_delay"):
        happens = {"flight_delay": draft.between(12, 18) * 10}
        draft.twists.append({"when": "served", "happens": happens, "say": draft.say("flight_delay")})
    if draft.has("called_off") and not gives_up(draft):
        draft.twists.append({"when": "served", "say": draft.say("called_off"), "tells": {"called_off": True}})


def gives_up(draft: Draft) -> bool:
    """Whether a refusal ends the trip, rather than bringing a second best."""
    return draft.has("unmet") and draft.has("called_off") and not draft.has(*_AFTER_BOOKING)


def refusal_line(draft: Draft, fallback: Clause) -> Document:
    words, tells, _ = Clause(draft.say("give_up"), {"called_off": True}) if gives_up(draft) else fallback
    return {"when": "refused", "say": words, "tells": tells}


def _unmet(draft: Draft) -> None:
    car = draft.car
    if car.class_is_free and draft.chance(0.5):
        wanted, second_best = draft.pick([("豪华车", "专车"), ("专车", "优享"), ("优享", "专车"), ("出租车", "快车")])
        car.absent.append(wanted)
        car.classes.append(second_best)
        request = Clause(draft.say("class", car_type=wanted), {"class": wanted})
        fallback = Clause(draft.say("other_class", car_type=second_best), {"class": second_best})
    else:
        car.absent.append(tag := new_tag(draft))
        request = Clause(draft.say("need", car=draft.say(tag)), {"need": tag})
        fallback = Clause(draft.say("drop_tag", car=draft.say(tag)), {"drop": tag})
    draft.wishes.append(request)
    draft.twists.append(refusal_line(draft, fallback))


def _change(draft: Draft) -> Clause:
    trip, end = draft.trip, draft.route[-1]
    changes = [_add_a_need] + [_change_class] * (draft.car.class_is_free and not draft.has("unmet"))
    if "arrive_by" in trip:
        changes += [_change_deadline] * 3
    elif not draft.has("flight", "meet", "deadline", "surge", "past_midnight"):
        changes += [_change_time] * 3
    is_direct = draft.phrase in ("ride", "ride_home") and len(draft.route) == 2
    if is_direct and not draft.has("price", "party", "past_midnight", "flight", "deadline", "branch"):
        changes += [_add_a_stop] * 2
    is_plain = draft.phrase == "ride" and not draft.has("flight", "price", "stop", "deadline", "past_midnight")
    if is_plain and isinstance(end.fact, str) and end.place.kind in ("mall", "restaurant", "hotel", "sight", "station"):
        changes += [_change_destination] * 4
    return draft.pick(changes)(draft)


def _change_time(draft: Draft) -> Clause:
    is_far_off = draft.departure - draft.now > timedelta(hours=2) and not draft.has("after_work")
    moment = draft.departure + timedelta(minutes=draft.pick([30, 40, 60, 90] + [-30, -40] * is_far_off))
    moment -= timedelta(minutes=moment.minute % 10)
    return Clause(draft.say("change_time", clock=spoken_clock(draft, moment)), {"depart": f"{moment:%H:%M}"})


def _change_deadline(draft: Draft) -> Clause:
    due, delay = datetime.combine(draft.departure, draft.trip["arrive_by"]), draft.pick([90, 120])
    moment = due + timedelta(minutes=delay)
    if moment.date() != draft.departure.date():
        raise Unfit
    if draft.has("inference"):
        words = draft.say("put_back", length=say_minutes(delay))
        return Clause(words, {"arrive_by": moment.time()}, (f"{due:%H:%M} + {delay}",))
    return Clause(draft.say("change_deadline", clock=spoken_clock(draft, moment)), {"arrive_by": moment.time()})


def _add_a_stop(draft: Draft) -> Clause:
    stop = pick_up_point(draft, draft.route[0].place, draft.route[-1].place)
    return Clause(draft.say("add_stop", stop=stop.words), {"stops": [stop.fact]})


def _change_destination(draft: Draft) -> Clause:
    spot = draft.named(draft.place([draft.route[-1].place.kind], draft.route[0].place, where=is_somewhere_whole))
    return Clause(draft.say("change_destination", to=spot.words), {"to": spot.fact})


def _change_class(draft: Draft) -> Clause:
    if not draft.car.classes:
        draft.car.classes.append("快车")
    draft.car.classes.append(car_type := new_class(draft))
    return Clause(draft.say("change_class", car_type=car_type), {"class": car_type})


def _add_a_need(draft: Draft) -> Clause:
    draft.car.tags.append(tag := new_tag(draft))
    return Clause(draft.say("add_need", car=draft.say(tag)), {"need": tag})
