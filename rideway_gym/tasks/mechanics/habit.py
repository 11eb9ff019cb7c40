from rideway_gym.tasks.cars import habits, habits_apply
from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft
from rideway_gym.tasks.plot.wishes import HABITUAL_TAGS, all_but_one, past_rides
from rideway_gym.tasks.plot.words import say


class Habit(Mechanic):
    """Past orders show the car that is wanted."""

    tag = "A3-inferred-preference"
    excludes = ("price", "party")
    rules_out = ("choosing_a_class",)
    tools = ("get_history_orders",)
    turn = 6

    def is_in(self, outline: Outline) -> bool:
        return any(map(habits_apply, outline.requests)) and bool(habits(outline.task.setting.history))

    def add_wishes(self, draft: Draft) -> None:
        rides, car = all_but_one(draft, past_rides(draft)), draft.car
        car.classes.append(car_type := draft.pick(("taxi", "comfort", "premier")))
        tags = [draft.pick(HABITUAL_TAGS)] if draft.chance(0.6) else []
        car.tags += tags
        for ride in rides:
            ride |= {"class": car_type, "tags": sorted({*tags, *ride["tags"]})}
        if draft.chance(0.5):
            draft.wishes.append(Clause(say("as_usual"), {"usual": True}))
