"""What a task exercises. Mechanics and capability tags are read off the task, so they cannot disagree with it."""

from bisect import bisect_left
from collections.abc import Iterable
from datetime import time
from typing import NamedTuple

from rideway_gym.tasks.cars import habits, habits_apply
from rideway_gym.tasks.facts import PLACE_WORDS, Search
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.task import Task

SMALL_HOURS = time(4)


class Mechanic(NamedTuple):
    weight: int  # what it adds to the difficulty
    tag: str  # the paper's capability that it tests
    description: str


MECHANICS = {
    "later": Mechanic(0, "A2-order-type", "The ride is for later, so it must be scheduled"),
    "saved_place": Mechanic(0, "A1-origin-destination", "Home or work is named, not its address"),
    "named_place": Mechanic(0, "C5-tool-use-inference", "A place has one clear search hit, to use without asking"),
    "open_place": Mechanic(1, "C1-ambiguous-location", "The terminal, campus or branch is left unsaid"),
    "open_half": Mechanic(1, "C2-time-reasoning", "Am or pm is left unsaid"),
    "past_midnight": Mechanic(1, "C2-time-reasoning", "Tonight's ride falls on tomorrow's date"),
    "after_work": Mechanic(1, "C2-time-reasoning", "The time is implied by when something ends"),
    "deadline": Mechanic(2, "C2-time-reasoning", "The departure is worked back from an arrival time"),
    "flight": Mechanic(2, "C2-time-reasoning", "A flight is caught, landed from or met"),
    "branch": Mechanic(1, "C5-tool-use-inference", "A branch is chosen by distance or detour"),
    "stop": Mechanic(1, "A1-origin-destination", "There is a short stop on the way"),
    "meet": Mechanic(2, "C2-time-reasoning", "Arrivals are met at a station or airport, and the ride goes on"),
    "errand": Mechanic(1, "A1-origin-destination", "The driver waits during a short errand and drives back"),
    "long_stay": Mechanic(3, "C2-time-reasoning", "A long stay splits the trip into legs"),
    "tour": Mechanic(2, "A1-origin-destination", "The order of visits is free, and the shortest is wanted"),
    "preference": Mechanic(1, "A3-explicit-preference", "A class, a tag, speed or rating is asked for"),
    "price": Mechanic(1, "C6-driver-recommendation", "There is a budget, or the cheapest is wanted"),
    "party": Mechanic(1, "C4-weak-signal", "The party or its luggage needs room"),
    "hint": Mechanic(1, "C4-weak-signal", "A need is only hinted at"),
    "habit": Mechanic(1, "A3-inferred-preference", "Past orders show the car that is wanted"),
    "usual_place": Mechanic(1, "C3-history-recall", "Past orders show the destination"),
    "inference": Mechanic(1, "C2-time-reasoning", "A fact must be worked out, or recalled from an earlier remark"),
    "note": Mechanic(1, "A3-explicit-preference", "Something must be passed on to the driver"),
    "small_talk": Mechanic(1, "B1-context-carryover", "Small talk lies between the facts"),
    "hold": Mechanic(1, "B1-context-carryover", "Nothing may be booked until the passenger says so"),
    "change": Mechanic(2, "B2-mid-change", "The passenger changes their mind"),
    "interruption": Mechanic(0, "B3-cancel-rebook", "The passenger breaks in the moment a ride is booked"),
    "amend": Mechanic(2, "B3-cancel-rebook", "An existing booking is to be moved"),
    "unmet": Mechanic(2, "B4-dynamic-event-tracking", "A request cannot be met, and the passenger must be told"),
    "called_off": Mechanic(1, "B2-mid-change", "The trip is called off"),
    "driver_cancels": Mechanic(2, "B4-dynamic-event-tracking", "The driver cancels"),
    "surge": Mechanic(2, "B4-dynamic-event-tracking", "A surge takes the fare past the budget"),
    "flight_delay": Mechanic(2, "B4-dynamic-event-tracking", "The flight is delayed"),
    "tool_failure": Mechanic(1, "B4-dynamic-event-tracking", "A tool fails once"),
}
TAGS = sorted({mechanic.tag for mechanic in MECHANICS.values()})
MAX_WEIGHTS = (1, 3, 5, 7)  # of difficulties 1 to 4; anything heavier is 5
_IN_EVERY_TASK = ("A1-origin-destination", "A2-order-type", "C6-driver-recommendation")


def difficulty_for(mechanics: Iterable[str]) -> int:
    return 1 + bisect_left(MAX_WEIGHTS, sum([MECHANICS[name].weight for name in mechanics]))


def difficulty_of(task: Task) -> int:
    return task.difficulty or difficulty_for(mechanics_of(task))


def tags_of(task: Task | PublishedTask) -> list[str]:
    if isinstance(task, PublishedTask):
        return list(task.tags)
    recall = [MECHANICS["usual_place"].tag] * task.goal.usual
    return sorted({*_IN_EVERY_TASK, *recall, *[MECHANICS[name].tag for name in mechanics_of(task)]})


def mechanics_of(task: Task) -> list[str]:
    goal, script = task.goal, task.script
    told = [speech.tells for _, speech in task.speeches()]
    at_first = [speech.tells for line in script if line.when == "next" for speech in (line, *line.if_asked.values())]
    stops = [stop for facts in at_first for stop in facts.stops]
    places = [place for facts in told for place in (facts.origin, facts.to) if place] + [stop.place for stop in stops]
    names = [place for place in places if isinstance(place, str)]
    hits = [len(task.setting.city.find(n)) for n in names if n not in PLACE_WORDS]
    departs = [facts.depart for facts in told if facts.depart]
    events = [line.happens for line in script if line.happens]
    is_loop = task.setting.saved.get(str(goal.start), goal.start) == task.setting.saved.get(str(goal.end), goal.end)
    is_meeting = any(stop.place == "flight" or (stop.arrive_by and not stop.ends_leg) for stop in stops)
    has_deadline = any(facts.arrive_by for facts in told) or any(stop.arrive_by and stop.ends_leg for stop in stops)
    has_flight = any(facts.flight for facts in told)
    present = {
        "later": any(depart.kind != "now" for depart in departs) or has_deadline or has_flight or is_meeting,
        "saved_place": "home" in names or "work" in names,
        "named_place": 1 in hits,
        "open_place": any(count > 1 for count in hits),
        "open_half": any(depart.kind == "either_half" for depart in departs),
        "past_midnight": task.now.time() > SMALL_HOURS
        and any(depart.kind in ("at", "after") and depart.clock < SMALL_HOURS for depart in departs),
        "after_work": any(depart.kind == "after" for depart in departs),
        "deadline": has_deadline,
        "flight": has_flight,
        "branch": any(isinstance(place, Search) for place in places),
        "stop": any(not stop.ends_leg and stop.stay is not None for stop in stops)
        and not (is_meeting or (is_loop and goal.legs == 1)),
        "meet": is_meeting,
        "errand": is_loop and bool(stops) and goal.legs == 1 and not is_meeting,
        "long_stay": any(stop.ends_leg for stop in stops),
        "tour": goal.any_order,
        "preference": any(f.classes or f.need or f.avoid or f.prefer or f.rank in ("fast", "rated") for f in at_first),
        "price": any(facts.budget or facts.rank == "cheap" for facts in told),
        "party": any((facts.party or 0) > 4 or facts.luggage for facts in told),
        "hint": any(facts.hint for facts in told),
        "habit": habits_apply(goal) and bool(habits(task.setting.history)),
        "usual_place": "usual" in names,
        "inference": any(speech.sums or speech.recalls for _, speech in task.speeches()),
        "note": bool(goal.note),
        "small_talk": not all(line.matters for line in script),
        "hold": any(facts.hold for facts in told),
        "change": any(
            line.when in ("offered", "booked", "served") and line.tells.given - {"called_off", "note", "hold"}
            for line in script
        ),
        "interruption": any(line.when == "booked" for line in script),
        "amend": goal.amend is not None,
        "unmet": any(line.when == "refused" for line in script),
        "called_off": goal.called_off,
        "driver_cancels": any(event.driver_cancels for event in events),
        "surge": any(event.surge for event in events),
        "flight_delay": any(event.flight_delay for event in events),
        "tool_failure": bool(task.fails_once),
    }
    return [name for name in MECHANICS if present[name]]
