"""The reading of one message."""

from typing import Literal, NamedTuple

from rideway_gym.tasks.script import Topic
from rideway_gym.world.fleet import Driver

Proposal = Literal["redo", "extra", "book", "check"]  # what a yes would agree to
GivingUp = Literal["no_car", "dropped"]


class Speech(NamedTuple):
    has_words: bool = True  # and few enough to be heard
    fingerprint: int | None = None  # the same for the same text

    # What it does. Rules or a model may read these.
    kinds: frozenset[str] = frozenset()  # of question, as ``questions_in`` names them
    topics: tuple[Topic, ...] = ()  # asked openly, offered as alternatives or checked as a guess, in order
    asks_for_a_place: bool = False  # and does not say whether it is the start or the end
    names_an_open_place: bool = False  # in a question: a name of the passenger's that fits several, or one of those
    asks_about_return: bool = False
    asks_only_about_stays: bool = False
    only_asks: bool = False  # it is nothing but questions about the trip's places or time
    ends_in_a_question: bool = False
    proposal: Proposal | None = None
    gives_up: GivingUp | None = None  # it says flatly that there is no car, or that the trip is off
    refuses: bool = False  # it says that a request cannot be met

    # The values that it states.
    drivers: tuple[Driver, ...] = ()  # by name or by plate
    requests: tuple[str, ...] = ()  # those that it asks about, if it names one of the people who have a car
    clocks: frozenset[tuple[int, ...]] = frozenset()  # each as the minutes of the day that it may mean
    plates: tuple[tuple[str, str], ...] = ()  # each as written, and its serial
    record_ids: tuple[str, ...] = ()
