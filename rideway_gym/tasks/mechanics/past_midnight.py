from datetime import datetime, time, timedelta

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft
from rideway_gym.tasks.plot.words import Speaker, later, say

SMALL_HOURS = time(4)


class PastMidnight(Mechanic):
    """Tonight's ride falls on tomorrow's date."""

    tag = "C2-time-reasoning"
    group = "timing"
    implies = ("later",)
    excludes = ("branch", "usual_place", "stop")
    rules_out = ("purpose", "luggage", "change_time", "add_stop", "change_destination")
    turn = 5

    def is_in(self, outline: Outline) -> bool:
        is_early = any(depart.kind in ("at", "after") and depart.clock < SMALL_HOURS for depart in outline.departs)
        return is_early and outline.task.now.time() > SMALL_HOURS

    def prepare(self, draft: Draft) -> None:
        draft.plan_time, draft.end_kinds = _plan_time, ("airport", "station", "hotel", "housing")

    def add_wishes(self, draft: Draft) -> None:
        if not (draft.car.six_seats or draft.car.min_score):  # or the rule for riding alone at night might apply
            draft.wishes.append(Clause(say("not_alone"), {"party": 2}))


def _plan_time(draft: Draft) -> None:
    start = time(draft.between(0, 2), draft.pick([10, 20, 30, 40]))
    draft.now = draft.departure.replace(hour=draft.between(20, 22), minute=draft.between(0, 59))
    draft.departure = datetime.combine(draft.now.date() + timedelta(days=1), start)
    draft.slots["when"], draft.trip["depart"] = say("tonight", hour=later(Speaker.hour, start)), f"{start:%H:%M}"
