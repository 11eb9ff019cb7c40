from rideway_gym.tasks.cars import NIGHT_SCORE
from rideway_gym.tasks.facts import HINTS
from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft
from rideway_gym.tasks.plot.words import say


class Hint(Mechanic):
    """A need is only hinted at."""

    tag = "C4-weak-signal"
    turn = 2

    def is_in(self, outline: Outline) -> bool:
        return any(facts.hint for facts in outline.told)

    def add_wishes(self, draft: Draft) -> None:
        if draft.departure.hour < 4 and draft.allows("night_alone"):
            hint, draft.car.min_score = "night_alone", NIGHT_SCORE
        elif any(spot.place.kind == "vet" for spot in draft.route):
            hint = "pet"
        else:
            hints = ["carsick", "bad_back", "pregnant", "smoke_allergy", "needs_quiet", "frail_elder", "fragile"]
            hint = draft.pick_allowed([*hints, "pet", "pet"] if draft.route[-1].place.kind == "housing" else hints)
        draft.car.tags += filter(None, [HINTS[hint]])
        draft.wishes.append(Clause(say(hint), {"hint": hint}))
