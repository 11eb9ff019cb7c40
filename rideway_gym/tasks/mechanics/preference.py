from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft
from rideway_gym.tasks.plot.wishes import FUELS, new_class, new_tag
from rideway_gym.tasks.plot.words import name, say


class Preference(Mechanic):
    """A class, a tag, speed or rating is asked for."""

    tag = "A3-explicit-preference"
    frequency = 4
    turn = 3

    def is_in(self, outline: Outline) -> bool:
        return any(
            facts.classes or facts.need or facts.avoid or facts.prefer or facts.rank in ("fast", "rated")
            for facts in outline.at_first
        )

    def add_wishes(self, draft: Draft) -> None:
        kinds = ["need", "need", "need", "avoid", "prefer"]
        if draft.allows("choosing_a_class"):
            kinds += ["class", "class", "class", "rated", "fast", "fast"]
        count = draft.pick([1, 1, 2]) if draft.allows("a_wish_that_can_be_met") else 0
        for kind in dict.fromkeys([draft.pick_allowed(kinds) for _ in range(count)]):
            if wish := _wish(draft, kind):
                draft.wishes.append(wish)


def _wish(draft: Draft, kind: str) -> Clause | None:
    car = draft.car
    if kind in ("need", "prefer"):
        car.tags.append(tag := new_tag(draft))
        return Clause(say(kind, car=say(tag)), {kind: tag})
    if kind == "avoid" and {*car.tags}.isdisjoint(FUELS):
        car.shunned.append(fuel := draft.pick(FUELS))
        return Clause(say(f"no_{fuel}"), {"avoid": fuel})
    if kind == "class":
        car.classes.append(car_type := new_class(draft))
        return Clause(say("class", car_type=name(car_type)), {"class": car_type})
    if kind in ("rated", "fast") and draft.allows("choosing_a_class"):
        draft.ruled_out.add("choosing_a_class")
        return Clause(say(kind), {"rank": kind})
    return None
