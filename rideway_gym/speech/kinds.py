"""What one question asks, taken alone. The word lists are in the locale's ``listener.yaml``."""

from functools import lru_cache
from typing import NamedTuple

from rideway_gym.locales import Locale
from rideway_gym.locales.phrasebook import Patterns
from rideway_gym.speech.sentences import QUESTION_MARKS, Question
from rideway_gym.tasks.script import TOPICS, Topic


class Asked(NamedTuple):
    topics: tuple[Topic, ...] = ()  # asked about openly
    other: str = ""  # "anything_else", "place", "choose" or "confirm"


@lru_cache(maxsize=512)  # agents put the same few questions in one episode after another
def classify(question: Question, locale: Locale) -> Asked:
    patterns = locale.listening
    core = patterns["aside"].sub("", question.words)
    if patterns["anything_else"].search(core) and not question.is_listed:
        return Asked(other="anything_else")
    clauses = [each for each in patterns["end_of_clause"].split(core) if not patterns["not_asking"].search(each)]
    clauses = clauses or [core]
    core = locale.join("clauses", clauses)
    topics = [topic for topic in TOPICS if patterns[topic].search(core)]
    if "preference" in topics and not patterns["preference"].search(patterns["class_preference"].sub("", core)):
        topics.remove("preference")
    is_yes_or_no, wants_facts = _read_clauses(clauses, question.is_listed, topics, patterns)
    if topics:
        ends_in_yes_or_no = is_yes_or_no and patterns["yes_or_no"].search(clauses[-1])
        return Asked(tuple(topics), "confirm" if ends_in_yes_or_no and not patterns["choose"].search(core) else "")
    return _without_a_topic(core, clauses[-1], is_yes_or_no, wants_facts, patterns)


def _read_clauses(clauses: list[str], is_listed: bool, topics: list[Topic], patterns: Patterns) -> tuple[bool, bool]:
    """Add the topics that are only named, and say whether a yes or no is wanted, and whether facts are."""
    is_yes_or_no, wants_facts = False, is_listed
    for clause in reversed(clauses):  # a request covers what leads up to it
        is_open = patterns["asks_to_be_told"].search(clause) and not patterns["offer_of_help"].search(clause)
        if not is_open and not is_listed and patterns["yes_or_no"].search(clause):
            is_yes_or_no = is_yes_or_no or not any(patterns[topic].search(clause) for topic in topics)
        elif is_open or (wants_facts and not topics) or patterns["one_more_topic"].match(clause):
            wants_facts = True
            topics += [topic for topic in _named_topics(clause, patterns) if topic not in topics]
    return is_yes_or_no, wants_facts


def _without_a_topic(core: str, last_clause: str, is_yes_or_no: bool, wants_facts: bool, patterns: Patterns) -> Asked:
    if patterns["greeting"].search(core) or not patterns["about_the_ride"].search(core):
        return Asked()
    if patterns["place_noun"].search(core) and not is_yes_or_no and not patterns["or_rather"].search(core):
        return Asked(other="place")
    if patterns["choose"].search(core):
        return Asked(other="choose")
    is_bare_question = core[-1:] in QUESTION_MARKS and not wants_facts
    if is_bare_question and not is_yes_or_no and (named := _named_topics(last_clause, patterns)):
        return Asked(tuple(named))
    return Asked(other="confirm" if is_yes_or_no or is_bare_question else "")


def _named_topics(clause: str, patterns: Patterns) -> list[Topic]:
    return [topic for topic in TOPICS if patterns[f"{topic}_noun"].search(clause)]
