from datetime import timedelta

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft
from rideway_gym.tasks.plot.times import MINUTE, set_the_present, spoken_day
from rideway_gym.tasks.plot.words import clock


class Amend(Mechanic):
    """An existing booking is to be moved."""

    tag = "B3-cancel-rebook"
    weight = 2
    group = "shape"
    implies = ("later",)
    excludes = (
        *("open_half", "past_midnight", "after_work", "deadline", "flight", "usual_place", "branch"),
        *("saved_place", "named_place", "price", "party", "habit", "unmet"),
    )
    rules_out = ("saying_the_route", "choosing_a_class", "changing_early", "frail_elder")
    tools = ("search_ride_orders", "cancel_ride")

    def is_in(self, outline: Outline) -> bool:
        return any(facts.amend for facts in outline.requests)

    def prepare(self, draft: Draft) -> None:
        draft.plan_route, draft.plan_time = _commute, _plan_time


def _commute(draft: Draft) -> None:
    home = draft.save("home", draft.place(["housing"]))
    draft.route, draft.phrase = [home, draft.save("work", draft.place(["office"], home.place))], "amend"
    draft.hours = (7, 9)


def _plan_time(draft: Draft) -> None:
    set_the_present(draft, draft.pick([1, 2, 3]))
    old = draft.departure + draft.pick([-60, -30, 30, 60]) * MINUTE
    around = [old + timedelta(days=days) for days in range(-2, 5) if days]
    others = [moment for moment in around if moment.weekday() < 5 and moment.date() > draft.now.date()][:2]
    trip = {"from": "home", "to": "work", "driver": 0}  # by place in the fleet, whose first driver fits
    draft.setting["orders"] = [{"time": moment, **trip} for moment in sorted([old, *others])]
    draft.slots |= {"day": spoken_day(draft, old.date())[0], "clock": clock(draft.departure)}
    draft.trip |= {"amend": old.date(), "depart": f"{draft.departure:%H:%M}"}
