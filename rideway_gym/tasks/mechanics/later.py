from collections.abc import Collection

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft
from rideway_gym.tasks.plot.times import MINUTE, set_the_present, spoken_day, spoken_moment
from rideway_gym.tasks.plot.words import clock, length, say


class Later(Mechanic):
    """The ride is for later, so it must be scheduled."""

    tag = "A2-order-type"
    weight = 0
    tools = ("create_scheduled_ride",)
    rules_out = ("fragile", "fast")
    turn = -1  # so that any other way of timing takes over from it

    def is_in(self, outline: Outline) -> bool:
        has_deadline = any(facts.arrive_by for facts in outline.told) or any(stop.arrive_by for stop in outline.stops)
        has_flight = any(facts.flight for facts in outline.told)
        return any(depart.kind != "now" for depart in outline.departs) or has_deadline or has_flight

    def chance_beside(self, chosen: Collection[Mechanic]) -> float:
        return 0.35

    def prepare(self, draft: Draft) -> None:
        draft.is_later, draft.plan_time = True, _plan_time


def _plan_time(draft: Draft) -> None:
    if draft.allows("saying_now") and draft.saved["here"] == draft.route[0].place and draft.chance(0.2):
        minutes = draft.pick([15, 20, 30, 40, 60])
        draft.now = draft.departure - minutes * MINUTE
        draft.slots["when"], draft.trip["depart"] = say("in_minutes", length=length(minutes)), f"in {minutes} minutes"
        return
    set_the_present(draft)
    depart = {"depart": f"{draft.departure:%H:%M}"}
    if draft.departure.date() > draft.now.date() and draft.chance(0.3):
        draft.slots["when"], draft.trip["day"] = spoken_day(draft, draft.departure.date())
        draft.if_asked["time"] = Clause(say("at_clock", clock=clock(draft.departure)), depart)
    else:
        draft.slots["when"], day = spoken_moment(draft, draft.departure)
        draft.trip |= day | depart
