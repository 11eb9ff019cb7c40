from math import ceil

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft
from rideway_gym.tasks.plot.words import say
from rideway_gym.world.fleet import list_fare
from rideway_gym.world.places import road_km


class Price(Mechanic):
    """There is a budget, or the cheapest is wanted."""

    tag = "C6-driver-recommendation"
    rules_out = ("choosing_a_class", "add_stop", "change_destination")

    def is_in(self, outline: Outline) -> bool:
        return any(facts.budget or facts.rank == "cheap" for facts in outline.told)

    def fit_to_fleet(self, draft: Draft) -> None:
        """Ask for the cheapest, or set a budget from what the drivers who fit would charge."""
        if draft.allows("cheapest") and (not draft.allows("plain_budget") or draft.chance(0.5)):
            draft.wishes.append(Clause(say("cheap"), {"rank": "cheap"}))
            return
        longest, fitting = max(map(road_km, draft.legs)), draft.fleet[: 2 * max(1, len(draft.car.classes))]
        dearest = max(list_fare(driver["class"], longest) * (1 - driver["discount"]) for driver in fitting)
        draft.budget = 5 * ceil(dearest / 5 + 0.02)

    def finish(self, draft: Draft) -> None:
        if draft.budget:
            phrase = "budget_each" if len(draft.legs) > 1 else "budget"
            draft.wishes.append(Clause(say(phrase, budget=draft.budget), {"budget": draft.budget}))
