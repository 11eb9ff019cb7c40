from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Draft
from rideway_gym.tasks.plot.words import Speaker, later, say


class Note(Mechanic):
    """Something must be passed on to the driver."""

    tag = "A3-explicit-preference"
    tools = ("add_ride_note",)
    turn = 4

    def is_in(self, outline: Outline) -> bool:
        return any(facts.note for facts in outline.requests)

    def add_wishes(self, draft: Draft) -> None:
        note = {part: later(Speaker.note, part) for part in ("text", "keywords")}
        draft.wishes.append(Clause(say("note", text=note["text"]), {"note": note}))
