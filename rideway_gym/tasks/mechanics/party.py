from rideway_gym.tasks.cars import BIG_BOOT
from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft
from rideway_gym.tasks.plot.words import Speaker, later, say
from rideway_gym.world.fleet import SEATS


class Party(Mechanic):
    """The party or its luggage needs room."""

    tag = "C4-weak-signal"
    rules_out = ("add_stop", "night_alone")
    turn = 1

    def is_in(self, outline: Outline) -> bool:
        return any((facts.party or 0) > SEATS or facts.luggage for facts in outline.told)

    def add_wishes(self, draft: Draft) -> None:
        is_travelling = any(spot.place.kind in ("airport", "station", "hotel") for spot in draft.route[1:])
        if (is_travelling or draft.phrase == "land") and draft.allows("luggage") and draft.chance(0.6):
            draft.car.tags.append(BIG_BOOT)
            draft.wishes.append(Clause(say("luggage"), {"luggage": "large"}))
            return
        count = draft.pick([5, 6])
        draft.car.six_seats = True
        draft.ruled_out.add("choosing_a_class")
        if draft.leaves_sums and draft.allows("party_in_parts"):
            some = draft.between(2, count - 3)
            more = count - 1 - some
            words = say("party_in_parts", some=later(Speaker.count, some), more=later(Speaker.count, more))
            draft.wishes.append(Clause(words, {"party": count}, (f"1 + {some} + {more}",)))
        else:
            phrase = "party" if draft.allows("party_from_the_start") else "party_later"
            draft.wishes.append(Clause(say(phrase, count=later(Speaker.count, count)), {"party": count}))
