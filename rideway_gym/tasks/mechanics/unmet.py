from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft, Unfit
from rideway_gym.tasks.plot.wishes import new_tag
from rideway_gym.tasks.plot.words import name, say
from rideway_gym.world.fleet import list_fare
from rideway_gym.world.places import road_km

_SECOND_BEST = (("luxury", "premier"), ("premier", "comfort"), ("comfort", "premier"), ("taxi", "express"))


class Unmet(Mechanic):
    """A request cannot be met, and the passenger must be told."""

    tag = "B4-dynamic-event-tracking"
    weight = 2
    implies = ("preference",)
    rules_out = ("cheapest", "change_class")
    turn = 1

    def is_in(self, outline: Outline) -> bool:
        return any(line.when == "refused" for line in outline.script)

    def prepare(self, draft: Draft) -> None:
        if not draft.has("price"):  # with one, it is the budget that cannot be met
            draft.ruled_out.add("a_wish_that_can_be_met")

    def add_twists(self, draft: Draft) -> None:
        if draft.has("price"):
            return
        if draft.allows("choosing_a_class") and draft.chance(0.5):
            wanted, second_best = draft.pick(_SECOND_BEST)
            draft.car.absent.append(wanted)
            draft.car.classes.append(second_best)
            draft.wishes.append(Clause(say("class", car_type=name(wanted)), {"class": wanted}))
            _on_refusal(draft, Clause(say("other_class", car_type=name(second_best)), {"class": second_best}))
        else:
            draft.car.absent.append(tag := new_tag(draft))
            draft.wishes.append(Clause(say("need", car=say(tag)), {"need": tag}))
            _on_refusal(draft, Clause(say("drop_tag", car=say(tag)), {"drop": tag}))

    def fit_to_fleet(self, draft: Draft) -> None:
        if enough := draft.budget:
            draft.budget = 5 * int(list_fare("economy", max(map(road_km, draft.legs))) * 0.8 / 5)
            if draft.budget < 15:
                raise Unfit
            _on_refusal(draft, Clause(say("raise_budget", budget=enough), {"budget": enough}))


def _on_refusal(draft: Draft, fallback: Clause) -> None:
    words, tells, _ = Clause(say("give_up"), {"called_off": True}) if draft.gives_up else fallback
    draft.twists.insert(0, {"when": "refused", "say": words, "tells": tells})
