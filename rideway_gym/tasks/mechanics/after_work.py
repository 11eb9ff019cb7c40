from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft
from rideway_gym.tasks.plot.times import set_the_present
from rideway_gym.tasks.plot.words import Speaker, later, say


class AfterWork(Mechanic):
    """The time is implied by when something ends."""

    tag = "C2-time-reasoning"
    group = "timing"
    implies = ("later",)
    rules_out = ("purpose", "being_elsewhere", "frail_elder", "leaving_earlier", "daytime_shops")
    tools = ("get_home_address", "get_company_address")

    def is_in(self, outline: Outline) -> bool:
        return any(depart.kind == "after" for depart in outline.departs)

    def prepare(self, draft: Draft) -> None:
        draft.plan_time, draft.starts_saved, draft.saved_starts = _plan_time, True, ["work"]
        draft.end_kinds = ("restaurant", "mall", "gym", "venue", "station")


def _plan_time(draft: Draft) -> None:
    draft.departure = draft.departure.replace(hour=draft.between(17, 19), minute=draft.pick([0, 30]))
    set_the_present(draft, days_ahead=0)
    draft.slots["when"] = say("after_work", hour=later(Speaker.hour, draft.departure.time()))
    draft.trip["depart"] = f"after {draft.departure:%H:%M}"
