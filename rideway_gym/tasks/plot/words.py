"""Words that a plot leaves for later. A speaker puts them into a language, from a random stream of its own.

So no wording can change a plot, and a task has the same plot in every language.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime, time
from functools import cache
from random import Random
from typing import Any, NamedTuple, TypeVar

from rideway_gym.locales import Locale
from rideway_gym.world.places import Place

Item = TypeVar("Item")

TEST_SHARE = 4  # every fourth wording of each phrase is kept for the test split
STORY_LINES = 5  # each story has at least so many


class Words(NamedTuple):
    how: Callable[..., Any]  # a method of Speaker
    arguments: tuple[Any, ...] = ()


Text = Words | str


@cache
def wordings(locale: Locale, is_test: bool) -> dict[str, list[Any]]:
    return {
        name: [wording for number, wording in enumerate(every, 1) if (number % TEST_SHARE == 0) == is_test]
        for name, every in locale.data("generator", "small_talk").items()
    }


class Speaker:
    """The passenger of one task. Their persona, story and names for places are chosen once."""

    def __init__(self, locale: Locale, random: Random, is_test: bool) -> None:
        self.locale, self._random, self._wordings = locale, random, wordings(locale, is_test)
        self._chosen: dict[str, Any] = {}
        self._place_names: dict[Place, str] = {}

    def word(self, value: Any) -> Any:
        return value.how(self, *value.arguments) if type(value) is Words else value

    def word_all(self, value: Any) -> Any:
        """Dicts and lists, with all the ``Words`` in them worded."""
        if type(value) is dict:
            return {self.word(key): self.word_all(each) for key, each in value.items()}
        return [self.word_all(each) for each in value] if type(value) is list else self.word(value)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self._random.random() * len(items))]

    def driver_names(self, count: int) -> list[str]:
        form, surnames = self.locale.vocabulary["driver"], self.locale.vocabulary["surnames"]
        return [form.format(surname=surname) for surname in self._random.sample(surnames, count)]

    # The ways of wording.

    def phrase(self, phrase: str, slots: Mapping[str, Any]) -> str:
        wording: str = self.pick(self._wordings[phrase])
        return wording.format_map({slot: self.word(value) for slot, value in slots.items()}) if slots else wording

    def once(self, phrase: str) -> Any:
        """A wording that is the same wherever the task uses it."""
        if phrase not in self._chosen:
            self._chosen[phrase] = self.pick(self._wordings[phrase])
        return self._chosen[phrase]

    def set_phrase(self, phrase: str, place: Text = "") -> str:
        return str(self.locale.vocabulary["set_phrases"][phrase].format(place=self.word(place)))

    def trip(self, phrase: str, slots: Mapping[str, Any], may_order: bool) -> str:
        """Not every wording reads well with every filling, and one that orders a car would clash with a hold."""
        filling, patterns = {slot: self.word(value) for slot, value in slots.items()}, self.locale.patterns
        options: list[str] = [wording.format_map(filling) for wording in self._wordings[phrase]]
        clear = [words for words in options if not patterns["unclear_trip"].search(words)]
        patient = [] if may_order else [words for words in clear if not patterns["orders_a_car"].search(words)]
        return self.pick(patient or clear or options)

    def joined(self, joint: Text, parts: Iterable[Text]) -> str:
        """``joint`` is the name of one of the locale's, or words to put between the parts."""
        worded = map(self.word, parts)
        return self.locale.join(joint, worded) if isinstance(joint, str) else str(self.word(joint).join(worded))

    def sentence(self, clauses: Iterable[Text]) -> str:
        return self.locale.sentence(map(self.word, clauses))

    def manner(self, when: str) -> str:
        return str(self.pick(self.once("personas")[when]))

    def story(self, line: int) -> str:
        return str(self.once("stories")[line])

    def note(self, part: str) -> Any:
        return self.once("notes")[part]

    def name(self, key: str) -> str:
        return self.locale.name(key)

    def kind(self, kind: str) -> str:
        return self.locale.kind_name(kind)

    def saved_place(self, key: str) -> str:
        return str(self.locale.vocabulary["saved_places"][key])

    def place(self, place: Place) -> str:
        if place not in self._place_names:
            self._place_names[place] = self.pick([place.name.replace("(", "").replace(")", ""), *place.aliases])
        return self._place_names[place]

    def car(self, size: str, fuel: str) -> str:
        return str(self.pick(self.locale.vocabulary["cars"][size][fuel]))

    def count(self, number: int) -> str:
        return self.locale.say_number(number)

    def length(self, minutes: int) -> str:
        return self.locale.say_minutes(minutes)

    def hour(self, clock: time) -> str:
        return self.locale.say_hour(clock)

    def clock(self, moment: datetime) -> str:
        return self.locale.say_clock(moment.time(), in_figures=self._random.random() < 0.3)

    def day(self, day: date, today: date) -> str:
        return self.locale.say_day(day, today, by_weekday=True)

    def day_and_clock(self, day: Text, clock: Text) -> str:
        words = self.joined("day_and_clock", filter(None, (day, clock)))
        for long, short in self.locale.vocabulary["contractions"].items() if self._random.random() < 0.6 else ():
            words = words.replace(long, short)
        return words


def later(how: Callable[..., Any], *arguments: Any) -> Words:
    """As in ``later(Speaker.clock, moment)``."""
    return Words(how, arguments)


def say(phrase: str, **slots: object) -> Words:
    """A phrase of the locale's ``generator.yaml``."""
    return Words(Speaker.phrase, (phrase, slots))


def name(key: str) -> Words:
    return Words(Speaker.name, (key,))


def length(minutes: int) -> Words:
    return Words(Speaker.length, (minutes,))


def clock(moment: datetime) -> Words:
    """Always with its half of the day."""
    return Words(Speaker.clock, (moment,))
