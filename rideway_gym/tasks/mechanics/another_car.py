from datetime import datetime, time, timedelta

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Document, Draft, named
from rideway_gym.tasks.plot.routes import is_somewhere_whole
from rideway_gym.tasks.plot.times import MINUTE, spoken_moment
from rideway_gym.tasks.plot.words import Speaker, Words, clock, later, say


class AnotherCar(Mechanic):
    """Another car is wanted, for someone else."""

    tag = "B1-context-carryover"
    weight = 2
    implies = ("later",)
    excludes = ("habit", "past_midnight")
    rules_out = ("giving_up",)
    tools = ("cancel_ride",)
    turn = 7  # after the other twists, which are about the first car

    def is_in(self, outline: Outline) -> bool:
        return len(outline.requests) > 1

    def add_twists(self, draft: Draft) -> None:
        who = later(Speaker.once, "someone_else")
        start = named(draft.place(["housing", "hotel"]))
        end = named(draft.place(["hospital", "station", "mall", "sight"], start.place, where=is_somewhere_whole))
        leaves = datetime.combine(draft.now.date() + timedelta(days=draft.between(1, 2)), time(draft.between(8, 15)))
        leaves += draft.pick([0, 20, 30]) * MINUTE
        when, day = spoken_moment(draft, leaves)
        facts = {"from": start.fact, "to": end.fact, "depart": f"{leaves:%H:%M}", **day}
        lines = [_line(who, say("another_car", who=who, when=when, start=start.words, to=end.words), facts)]

        if draft.has("change") and draft.chance(0.5):
            leaves += draft.pick([30, 60]) * MINUTE
            lines.append(
                _line(who, say("change_other_car", who=who, clock=clock(leaves)), {"depart": f"{leaves:%H:%M}"})
            )
        if draft.has("called_off"):  # it is this car that is called off, and the first one stands
            draft.twists.pop()
            lines.append(_line(who, say("call_off_other_car", who=who), {"called_off": True}))
        draft.twists += lines


def _line(who: Words, words: Words, facts: Document) -> Document:
    return {"when": "served", "say": words, "for": {who: facts}}
