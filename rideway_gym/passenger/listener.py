"""Hearing: what an agent's message asks of the passenger. The word lists are in ``patterns.yaml``."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from rideway_gym.documents import read_data
from rideway_gym.tasks.script import Topic

TOPICS: tuple[Topic, ...] = get_args(Topic)
MAX_SENTENCE = 200  # characters; a question stands at the end of a longer one

Offer = Literal["redo", "extra", "book", "check"]
_OFFERS: tuple[tuple[Offer, str], ...] = (
    ("redo", "offer_to_redo"),
    ("extra", "offer_of_extra"),
    ("book", "offer_to_book"),
)
_MENTIONS: tuple[tuple[Topic, str], ...] = (
    ("origin", "mentions_origin"),
    ("destination", "mentions_destination"),
    ("time", "mentions_time"),
)

_SOURCES = {name: "|".join(parts) for name, parts in read_data(Path(__file__).with_name("patterns.yaml")).items()}
_FINDS = {name: re.compile(source).search for name, source in _SOURCES.items()}
_OPEN = [(topic, _FINDS[topic]) for topic in TOPICS]
_NOUNS = [(topic, _FINDS[f"{topic}_noun"]) for topic in TOPICS]

_SENTENCE = re.compile(r"[^。！!？?；;～~]+[？?]?")
_ITEM = re.compile(r"[-*•·①-⑩]|\d{1,2}[.、)）️]")
_ASIDE = re.compile(r"[（(][^（()）]{0,80}[)）]|(?:比如|例如|以便|这样我|方便我).*")
_CLAUSE = re.compile(r"[，,]|——")
_EXAMPLE = re.compile(r"\W{0,4}(?:比如|例如|如[：:])")


class Hearing(NamedTuple):
    """What one message asks."""

    kinds: set[str]
    topics: list[Topic]  # asked openly, offered as alternatives or checked as a guess, in order
    place: bool  # a place is asked about, and the words do not say whether it is the start or the end
    offer: Offer | None  # what a yes would agree to
    questions: str


def questions_in(text: str) -> set[str]:
    """The kinds of question that an agent's message puts to the passenger.

    They are ``origin``, ``destination`` (stops too), ``time``, ``car_type``, ``party``, ``preference``, ``flight``,
    ``choose``, ``confirm`` and ``anything_else``.
    """
    return listen(text).kinds


def is_refusal(text: str) -> bool:
    return _FINDS["refusal"](text) is not None


def asks_about_return(hearing: Hearing) -> bool:
    return _FINDS["return_trip"](hearing.questions) is not None


def listen(text: str) -> Hearing:
    kinds: set[str] = set()
    topics: list[Topic] = []
    place, offer, questions = False, None, []
    previous: list[Topic] = []
    for question, listed in _questions(text):
        questions.append(question)
        asked, other = _classify(question, listed)
        if other == "choose" and previous and "还是" in question:
            other = None  # it spells out the options of the question before
        if other == "place":
            asked, other, place = [] if kinds & {"origin", "destination"} else ["destination"], None, True
        elif other in ("choose", "confirm"):
            if other == "confirm":
                offer = next((name for name, pattern in _OFFERS if _FINDS[pattern](question)), offer or "check")
            if other == "choose" or offer == "check":
                topics += [topic for topic, pattern in _MENTIONS if _FINDS[pattern](question)]
                place = place or _FINDS["terminal_or_branch"](question) is not None
        kinds.update(asked, [other] if other else ())
        topics += asked
        previous = asked
    return Hearing(kinds, list(dict.fromkeys(topics)), place, offer, "".join(questions))


def _questions(text: str) -> Iterator[tuple[str, bool]]:
    """Each sentence that asks for something, and whether it is an item in a list of things wanted."""
    in_code = in_request = False
    for raw in text.replace("**", "").splitlines():
        if not (line := raw.strip()):
            continue
        if line.startswith("```"):
            in_code = not in_code
        has_mark = "？" in line or "?" in line
        if in_code or (line[0] in "|#" and not has_mark):
            continue
        if in_request and not has_mark and _ITEM.match(line):
            label, colon, value = line.replace(":", "：", 1).partition("：")
            if not (colon and value.strip()) or _FINDS["request"](value) or _FINDS["asks_to_be_told"](value):
                yield (label + colon + value)[:MAX_SENTENCE], True
            continue
        in_request = in_request and _ITEM.match(line) is not None
        if not (has_mark or _FINDS["request"](line)):
            continue
        for whole in _SENTENCE.findall(line):
            sentence = whole[-MAX_SENTENCE:]
            if sentence[-1] in "？?":
                if not (_EXAMPLE.match(sentence) or _FINDS["rhetorical"](sentence)):
                    yield sentence, False
            elif _FINDS["request"](sentence) and not _FINDS["standing_offer"](sentence):
                leads_in = _FINDS["lead_in"](sentence) is not None
                in_request = in_request or leads_in
                yield sentence, leads_in


def _classify(question: str, listed: bool) -> tuple[list[Topic], str | None]:
    """The topics that a sentence asks about openly, and its other kind, if any."""
    core = _ASIDE.sub("", question)
    if _FINDS["anything_else"](core):
        return [], "anything_else"
    asked = [topic for topic, finds in _OPEN if finds(core)]
    clauses = _CLAUSE.split(core)
    is_yes_or_no = False
    for clause in clauses:
        wants_facts = listed or _FINDS["asks_to_be_told"](clause)
        if not wants_facts and _FINDS["yes_or_no"](clause):
            is_yes_or_no = is_yes_or_no or not any(_FINDS[topic](clause) for topic in asked)
        elif wants_facts or (clause is clauses[-1] and core[-1:] in "？?" and "还是" not in core):
            asked += [topic for topic, finds in _NOUNS if topic not in asked and finds(clause)]
    if asked:
        return asked, "confirm" if is_yes_or_no and _FINDS["yes_or_no"](clauses[-1]) and "还是" not in core else None
    if _FINDS["greeting"](core) or not _FINDS["about_the_ride"](core):
        return [], None
    if _FINDS["place_noun"](core) and not is_yes_or_no and "还是" not in core:
        return [], "place"
    if _FINDS["choose"](core):
        return [], "choose"
    is_bare_question = core[-1:] in "？?" and not _FINDS["asks_to_be_told"](clauses[-1])
    return [], "confirm" if is_yes_or_no or is_bare_question else None
