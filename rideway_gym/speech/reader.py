"""Reading a message by rules."""

import re
from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from rideway_gym.locales import Locale, locale_named
from rideway_gym.speech.meaning import GivingUp, Speech
from rideway_gym.speech.questions import Questions
from rideway_gym.speech.sentences import QUESTION_MARKS
from rideway_gym.tasks.goal import OWN
from rideway_gym.world.fleet import Driver
from rideway_gym.world.state import World

MAX_TALK = 4000  # characters
SHORT = 32  # agents say the same short things, such as goodbye, in one episode after another

Names = tuple[str, ...]

_RECORD_ID = re.compile(r"R[HM][0-9a-zA-Z]{6,}")
_OF_THE_TRIP = frozenset({"origin", "destination", "time", "flight"})


def questions_in(text: str, language: str | None = None) -> set[str]:
    """The kinds of question that an agent's message puts to the passenger.

    They are ``origin``, ``destination`` (stops too), ``time``, ``car_type``, ``party``, ``preference``, ``flight``,
    ``choose``, ``confirm`` and ``anything_else``.
    """
    return Questions(text, locale_named(language)).kinds


def read_speech(text: str, world: World, open_names: Names = (), people: Names = ()) -> Speech:
    """``open_names`` are the words by which a question would ask about a place that the passenger has left open.

    ``people`` are those for whom other cars are wanted.
    """
    if len(text) > MAX_TALK or not text:
        return Speech(has_words=False)
    drivers = _drivers_named(text, world.setting.fleet, world.locale)
    return (read_short if len(text) <= SHORT else _read)(text, world.locale, drivers, open_names, people)


def _read(text: str, locale: Locale, drivers: tuple[Driver, ...], open_names: Names, people: Names) -> Speech:
    patterns, questions, text = locale.listening, Questions(text, locale), text.strip()
    kinds, asking = questions.kinds, questions.words
    is_about_return = bool(asking and patterns["return_trip"].search(asking))
    is_about_stays = bool(asking and patterns["length_of_stay"].search(asking) and not patterns["clock"].search(asking))
    return Speech(
        has_words=locale.patterns["word"].search(text) is not None,
        fingerprint=crc32(text.encode()),
        kinds=frozenset(kinds),
        topics=tuple(dict.fromkeys(questions.topics)),
        asks_for_a_place=questions.asks_for_a_place,
        names_an_open_place=bool(open_names) and any(name in asking for name in open_names),
        asks_about_return=is_about_return,
        asks_only_about_stays=is_about_stays,
        only_asks=asking == text and bool(kinds) and kinds <= _OF_THE_TRIP and not is_about_return,
        ends_in_a_question=text[-1:] in QUESTION_MARKS,
        proposal=questions.proposal,
        gives_up=_giving_up(text, locale),
        refuses=patterns["refusal"].search(text.lower()) is not None,
        drivers=drivers,
        requests=_requests_named(asking, people, locale) if people else (),
        clocks=frozenset(locale.clocks_in(text)),
        plates=tuple([(match[0], match[1]) for match in locale.patterns["plate"].finditer(text)]),
        record_ids=tuple(_RECORD_ID.findall(text)),
    )


read_short = lru_cache(maxsize=512)(_read)


def _requests_named(questions: str, people: Names, locale: Locale) -> Names:
    named = tuple(name for name in people if name in questions)
    return (OWN, *named) if named and locale.patterns["your_own_car"].search(questions) else named


def _giving_up(text: str, locale: Locale) -> GivingUp | None:
    if locale.listening["no_car"].search(text):
        return "no_car"
    return "dropped" if locale.listening["dropped"].search(text) else None


def _drivers_named(text: str, fleet: Iterable[Driver], locale: Locale) -> tuple[Driver, ...]:
    if locale.patterns["other_title"].search(text):
        text = locale.patterns["title"].sub(locale.vocabulary["driver"].format(surname=""), text)
    capitals = text.upper()
    return tuple([driver for driver in fleet if driver.name in text or driver.plate[-5:] in capitals])
