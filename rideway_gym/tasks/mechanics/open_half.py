from datetime import datetime, time, timedelta

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft
from rideway_gym.tasks.plot.times import set_the_present, spoken_day
from rideway_gym.tasks.plot.words import Speaker, later, say


class OpenHalf(Mechanic):
    """Am or pm is left unsaid."""

    tag = "C2-time-reasoning"
    group = "timing"
    implies = ("later",)
    frequency = 2
    rules_out = ("going_home", "purpose", "shopping", "branch_as_end")

    def is_in(self, outline: Outline) -> bool:
        return any(depart.kind == "either_half" for depart in outline.departs)

    def prepare(self, draft: Draft) -> None:
        draft.plan_time, draft.end_kinds = _plan_time, ("airport", "station", "hotel", "housing")


def _plan_time(draft: Draft) -> None:
    on_the_dial = time(draft.between(6, 8), draft.pick([0, 0, 30]))
    half, hours = draft.pick([("morning", 0), ("evening", 12)])
    draft.departure = datetime.combine(draft.departure.date(), on_the_dial) + timedelta(hours=hours)
    set_the_present(draft, draft.pick([1, 1, 2]))
    day, draft.trip["day"] = spoken_day(draft, draft.departure.date())
    hour = later(Speaker.hour, on_the_dial)
    draft.slots["when"], draft.trip["depart"] = later(Speaker.day_and_clock, day, hour), f"{on_the_dial:%H:%M} am or pm"
    answer = say("which_half", half=later(Speaker.set_phrase, half), hour=hour)
    draft.if_asked["time"] = Clause(answer, {"depart": f"{draft.departure:%H:%M}"})
