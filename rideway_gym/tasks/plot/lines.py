"""Dealing the clauses of a plot out over the passenger's lines."""

from rideway_gym.tasks.plot.draft import Clause, Document, Draft
from rideway_gym.tasks.plot.words import Speaker, Text, Words, later, say


def all_at_once(draft: Draft) -> list[Document]:
    """Any small talk, and then the whole request in one line."""
    if draft.chat:
        return [*draft.chat, request_line(draft, draft.wishes, lead=say("to_business"))]
    request = request_line(draft, draft.wishes)
    return [request | {"say": in_a_row(request["say"], later(Speaker.manner, "closes"))}]


def request_line(draft: Draft, wishes: list[Clause], lead: Text = "") -> Document:
    """The trip and some wishes, with the answers that are held back."""
    words = later(Speaker.trip, draft.phrase, draft.slots, draft.allows("ordering_outright"))
    trip = Clause(later(Speaker.joined, "clauses", [words, *draft.remarks]), draft.trip, tuple(draft.sums))
    answers = {topic: {"say": answer.words, "tells": answer.tells} for topic, answer in draft.if_asked.items()}
    return line_of([trip, *wishes], lead) | ({"if_asked": answers} if answers else {})


def line_of(clauses: list[Clause], lead: Text = "") -> Document:
    tells = {name: value for clause in clauses for name, value in clause.tells.items()}
    for name in ("need", "prefer"):
        if tags := [clause.tells[name] for clause in clauses if name in clause.tells]:
            tells[name] = tags
    line = {"say": in_a_row(lead, *[later(Speaker.sentence, [clause.words]) for clause in clauses]), "tells": tells}
    sums = [each for clause in clauses for each in clause.sums]
    return line | {"sums": sums} if sums else line


def in_a_row(*parts: Text) -> Words:
    return later(Speaker.joined, "sentences", [part for part in parts if part])
