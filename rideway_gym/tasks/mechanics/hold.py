from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Document, Draft
from rideway_gym.tasks.plot.lines import line_of, request_line
from rideway_gym.tasks.plot.words import say


class Hold(Mechanic):
    """Nothing may be booked until the passenger says so."""

    tag = "B1-context-carryover"
    frequency = 2
    rules_out = ("saying_now", "ordering_outright", "fast")

    def is_in(self, outline: Outline) -> bool:
        return any(facts.hold for facts in outline.told)

    def prepare(self, draft: Draft) -> None:
        draft.deal_lines = _deal_lines


def _deal_lines(draft: Draft) -> list[Document]:
    """The trip, then more wishes with any small talk between them, and then the release."""
    early = draft.between(0, min(1, len(draft.wishes)))
    request = request_line(draft, [*draft.wishes[:early], Clause(say("hold"), {"hold": True})])
    middle = [line_of([wish], say("by_the_way")) for wish in draft.wishes[early:]]
    for position, line in enumerate(draft.chat):  # the story keeps its order
        middle.insert(min(len(middle), 2 * position), line)
    release = Clause(say("release" if draft.is_later else "release_now"), {"hold": False})
    return [request, *middle, line_of([release])]
