"""Hearing: what an agent's message asks of the passenger. The word lists are in ``patterns.yaml``."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from rideway_gym.documents import read_data
from rideway_gym.tasks.script import Topic

TOPICS: tuple[Topic, ...] = get_args(Topic)
MAX_CONTEXT = 70  # characters on each side of a question that may explain it
MAX_SEARCHED = 600  # characters from the start that are searched for listed candidates
MAX_SENTENCE = 200  # characters; a question stands at the end of a longer one

Offer = Literal["redo", "extra", "book", "check"]
_OFFERS: tuple[tuple[Offer, str], ...] = (
    ("redo", "offer_to_redo"),
    ("extra", "offer_of_extra"),
    ("book", "offer_to_book"),
)
_OF_THE_TRIP = frozenset({"origin", "destination", "time", "flight"})
_MENTIONS: tuple[tuple[Topic, str], ...] = (
    ("origin", "mentions_origin"),
    ("destination", "mentions_destination"),
    ("time", "mentions_time"),
)

_SOURCES = {name: "|".join(parts) for name, parts in read_data(Path(__file__).with_name("patterns.yaml")).items()}
_FINDS = {name: re.compile(source).search for name, source in _SOURCES.items()}
_OPEN = [(topic, _FINDS[topic]) for topic in TOPICS]
_NOUNS = [(topic, _FINDS[f"{topic}_noun"]) for topic in TOPICS]

_CAR_CLASS, _CLASS_PREFERENCE = re.compile(_SOURCES["car_class"]), re.compile(_SOURCES["class_preference"])
_NAMED_DRIVER = re.compile(r"(?<![的位让找个给和跟选])师傅")
_QUOTED_QUESTION = re.compile(r"[“「][^“”「」]{0,120}[？?][^“”「」]{0,40}[”」]")
_SENTENCE = re.compile(r"[^。！!？?；;～~]+[？?]?")
_ITEM = re.compile(r"[-*•·|①-⑩]|[（(]?[\d一二三四五]{1,2}[.、)）️]")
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


def gives_up(text: str) -> Literal["no_car", "dropped"] | None:
    """Whether the text says flatly that there is no car, or that the trip is off."""
    return "no_car" if _FINDS["no_car"](text) else "dropped" if _FINDS["dropped"](text) else None


def only_asks(text: str, hearing: Hearing) -> bool:
    """Whether the text is nothing but questions about the trip's places or time."""
    is_about_the_trip = bool(hearing.kinds) and hearing.kinds <= _OF_THE_TRIP and not asks_about_return(hearing)
    return is_about_the_trip and hearing.questions == text.strip()


def is_refusal(text: str) -> bool:
    return _FINDS["refusal"](text) is not None


def asks_about_return(hearing: Hearing) -> bool:
    return _FINDS["return_trip"](hearing.questions) is not None


def asks_only_about_stays(hearing: Hearing) -> bool:
    return _FINDS["length_of_stay"](hearing.questions) is not None and not _FINDS["clock"](hearing.questions)


def listen(text: str) -> Hearing:
    kinds: set[str] = set()
    topics: list[Topic] = []
    offer: Offer | None = None
    place, questions = False, []
    asked: list[Topic] = []
    for question, listed in _questions(text):
        if kinds and _FINDS["awaits_a_yes"](_ASIDE.sub("", question)):
            continue
        follows_a_topic = bool(asked)
        questions.append(question)
        found = _classify(question, listed)
        asked, others = list(found[0]), list(found[1])
        if asked == ["destination"] and _FINDS["which_one"](question) and _FINDS["candidates"](text[:MAX_SEARCHED]):
            asked, others, place = [], ["choose"], True
        if "place" in others:
            others.remove("place")
            if not place and (side := _side(question, text, kinds)):  # further such questions only help to find it
                asked.append(side)
            place = True
        if "choose" in others and follows_a_topic and ("还是" in question or question[-1] not in "？?"):
            place = place or _FINDS["terminal_or_branch"](question) is not None
            others.remove("choose")  # it spells out the options of the question before
        elif (
            "choose" in others
            and "choose" not in kinds
            and "car_type" not in kinds
            and _is_about_classes(question, text)
        ):
            others.remove("choose")
            asked.append("car_type")
        if "confirm" in others and "choose" in kinds and question.startswith(("或", "还是")):
            others.remove("confirm")  # one more option
        if "confirm" in others:
            offer = next((name for name, pattern in _OFFERS if _FINDS[pattern](question)), offer or "check")
        if "choose" in others or ("confirm" in others and offer == "check"):
            options = [clause for clause in _CLAUSE.split(question) if _FINDS["choose"](clause)]
            subject = options[0] if len(options) == 1 and not options[0].startswith("还是") else question
            topics += [topic for topic, pattern in _MENTIONS if _FINDS[pattern](subject)]
            place = place or _FINDS["terminal_or_branch"](question) is not None
        kinds.update(asked, others)
        topics += asked
    return Hearing(kinds, list(dict.fromkeys(topics)), place, offer, "".join(questions))


def _questions(text: str) -> Iterator[tuple[str, bool]]:
    """Each sentence that asks for something, and whether it is an item in a list of things wanted."""
    in_code, in_list = False, ""  # the list that has been led in to: "blanks" to fill in, or a "recap"
    unfilled: list[str] = []  # items that a later request may point back to
    for raw in _QUOTED_QUESTION.sub("", text.replace("**", "")).splitlines():
        if not (line := raw.strip()):
            continue
        if line.startswith("```"):
            in_code = not in_code
            continue
        has_mark = "？" in line or "?" in line
        is_item = in_code or _ITEM.match(line) is not None
        if is_item and not has_mark:
            label, value = _label_and_value(line[:MAX_SENTENCE])
            if in_list and _FINDS["request"](value):
                yield line[:MAX_SENTENCE], True
            elif in_list == "blanks" or (in_list and not value and _FINDS["request"](label)):
                yield label, True
            elif not value or _FINDS["blank"](value):
                unfilled.append(label)
            if in_list or in_code or line[0] == "|":
                continue
        elif not is_item:
            in_list = "blanks" if line[-1] in "：:" and _FINDS["wanted"](line[-40:]) else ""
        if in_code or (line[0] == "#" and not has_mark) or not (has_mark or _FINDS["request"](line)):
            continue
        for whole in _SENTENCE.findall(line):
            sentence = whole[-MAX_SENTENCE:]
            if sentence[-1] in "？?":
                if not (_EXAMPLE.match(sentence) or _FINDS["rhetorical"](sentence)):
                    yield sentence, False
            elif _FINDS["request"](sentence) and not _FINDS["standing_offer"](sentence):
                if _FINDS["points_back"](sentence):
                    yield from ((label, True) for label in unfilled)
                    unfilled = []
                if _FINDS["lead_in"](sentence):
                    in_list = "blanks" if _FINDS["wanted"](sentence) else "recap"
                if not (in_list and sentence[-1] in "：:" and _FINDS["questions_follow"](sentence)):
                    yield sentence, False


def _label_and_value(item: str) -> tuple[str, str]:
    if item[0] == "|":
        cells = [cell for cell in map(str.strip, item.split("|")) if cell and not cell.isdigit()]
        return "".join(cells[:1]), "".join(cells[1:2])
    label, _, value = item.replace(":", "：", 1).replace("——", "：", 1).partition("：")
    return label, value.strip()


@lru_cache(maxsize=512)  # agents put the same few questions in one episode after another
def _classify(question: str, listed: bool) -> tuple[Sequence[Topic], Sequence[str]]:
    """The topics that a sentence asks about openly, and its other kinds."""
    core = _ASIDE.sub("", question)
    if _FINDS["anything_else"](core) and not listed:
        return [], ["anything_else"]
    clauses = [clause for clause in _CLAUSE.split(core) if not _FINDS["not_asking"](clause)] or [core]
    core = "，".join(clauses)
    asked = [topic for topic, finds in _OPEN if finds(core)]
    if "preference" in asked and not _FINDS["preference"](_CLASS_PREFERENCE.sub("", core)):
        asked.remove("preference")

    is_yes_or_no, wants_facts = False, listed
    for clause in reversed(clauses):  # 车型还空着，请补充: a request covers what leads up to it
        is_open = _FINDS["asks_to_be_told"](clause) and not _FINDS["offer_of_help"](clause)
        if not is_open and _FINDS["yes_or_no"](clause) and not listed:
            is_yes_or_no = is_yes_or_no or not any(_FINDS[topic](clause) for topic in asked)
        elif is_open or (wants_facts and not asked) or clause.startswith(("以及", "还有", "和")):
            wants_facts = True
            asked += [topic for topic, finds in _NOUNS if topic not in asked and finds(clause)]
    is_choice = _FINDS["choose"](core) is not None
    if asked:
        return asked, ["confirm"] * (is_yes_or_no and not is_choice and _FINDS["yes_or_no"](clauses[-1]) is not None)
    if _FINDS["greeting"](core) or not _FINDS["about_the_ride"](core):
        return [], []
    if _FINDS["place_noun"](core) and not is_yes_or_no and "还是" not in core:
        return [], ["place"]
    if is_choice:
        return [], ["choose"]
    is_bare_question = core[-1:] in "？?" and not wants_facts
    if is_bare_question and not is_yes_or_no and (named := [topic for topic, finds in _NOUNS if finds(clauses[-1])]):
        return named, []
    return [], ["confirm"] * (is_yes_or_no or is_bare_question)


def _side(question: str, text: str, kinds: set[str]) -> Topic | None:
    """Whether an address that is asked for is the start or the end, by the nearest words that tell."""
    at = text.find(question[-6:])
    if _FINDS["about_the_end"](question):
        return "destination"
    if _FINDS["about_the_start"](question):
        return "origin"
    is_new_item = _ITEM.match(question) and _FINDS["labelled"](question)
    if not kinds.isdisjoint(("origin", "destination")) and not is_new_item:
        return None
    around = text[max(0, at - MAX_CONTEXT) : at + MAX_CONTEXT]
    is_start = _FINDS["about_the_start"](around) or _FINDS["about_the_start"](text[:MAX_CONTEXT])
    return "origin" if is_start and "origin" not in kinds and not _FINDS["about_the_end"](around) else "destination"


def _is_about_classes(question: str, text: str) -> bool:
    """Whether a choice is among car classes, and not among drivers or places."""
    if _NAMED_DRIVER.search(text) or "位" in question or "还是" in question or _FINDS["terminal_or_branch"](question):
        return False
    return len(set(_CAR_CLASS.findall(text))) > 1
