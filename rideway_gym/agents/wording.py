"""What the reference agent says. Each message comes with what it means, so that floors need no reading of words."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from rideway_gym.agents.planner import Planner, Ride
from rideway_gym.chat.messages import STOP, Action
from rideway_gym.notebook import Notebook
from rideway_gym.speech import Speech
from rideway_gym.support.clock import minute_of_day, timestamp
from rideway_gym.tasks.cars import CarWishes
from rideway_gym.tasks.facts import Search
from rideway_gym.tasks.script import Topic
from rideway_gym.world.fleet import Offer
from rideway_gym.world.records import Booking, Order

MAX_NAMED_CANDIDATES = 3

_NOTHING_ASKED = Speech()
_ANYTHING_ELSE = frozenset({"anything_else"})


class Question(NamedTuple):
    words: str
    topic: Topic | None  # None for a choice among places


class Choice(NamedTuple):
    """A driver for one ride of a request."""

    request: str
    ride: Ride
    offer: Offer


class Wording:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook, self._locale = notebook, notebook.locale

    def say(self, phrase: str, /, **slots: object) -> str:
        return self._locale.agent.say(phrase, len(self._notebook.words), **slots)

    def chat(self) -> Action:
        phrase = "waiting"
        if self._notebook.act == "chat":
            phrase = "chat_question" if self._locale.patterns["question_mark"].search(self._notebook.words) else "chat"
        return Action(self.say(phrase), meaning=_NOTHING_ASKED)

    def goodbye(self) -> Action:
        return Action(self.say("goodbye") + STOP, meaning=_NOTHING_ASKED)

    def called_off(self) -> Action:
        return Action(self.say("called_off"), meaning=Speech(kinds=_ANYTHING_ELSE, gives_up="dropped"))

    def questions(self, planner: Planner) -> list[Question]:
        """One for everything that is open."""
        return [Question(self._about(planner.request, words), topic) for words, topic in self._open_points(planner)]

    def ask(self, questions: Sequence[Question]) -> Action:
        topics = tuple(dict.fromkeys(topic for _, topic in questions if topic))
        is_choice = any(topic is None for _, topic in questions)
        kinds = frozenset([*topics, "choose"] if is_choice else topics)
        text = self.say("ask", questions=self._locale.join("questions", [words for words, _ in questions]))
        return Action(text, meaning=Speech(kinds=kinds, topics=topics, asks_for_a_place=is_choice))

    def proposal(self, choices: Sequence[Choice]) -> Action:
        rides = [self._about(request, self._ride(ride, offer)) for request, ride, offer in choices]
        meaning = Speech(
            kinds=frozenset({"confirm"}),
            proposal="book",
            drivers=tuple({choice.offer.driver: None for choice in choices}),
            clocks=_clocks([choice.ride.departure for choice in choices]),
        )
        return Action(self.say("propose", rides=self._locale.join("items", rides)), meaning=meaning)

    def report(self, bookings: Sequence[tuple[str, Booking]]) -> Action:
        """The bookings, each with the name of its request."""
        said, sentences = self._notebook.said, []
        if said.at_hand.called_off and said.wanted:
            sentences.append(self._about(said.latest, self.say("one_called_off")))
        rides = [self._about(request, self._booking(booking)) for request, booking in bookings]
        sentences.append(self.say("booked", rides=self._locale.join("items", rides)))
        meaning = Speech(
            kinds=_ANYTHING_ELSE,
            drivers=tuple({each.offer.driver: None for _, each in bookings if isinstance(each, Order)}),
            clocks=_clocks([each.departure if isinstance(each, Order) else each.when for _, each in bookings]),
        )
        return Action(self._locale.join("sentences", sentences), meaning=meaning)

    def refusal(self, offers: Sequence[Offer], wishes: CarWishes) -> Action:
        if wishes.shortlist(offers):
            reason = self.say("too_few")
        elif otherwise_fine := wishes._replace(budget=None).shortlist(offers):
            reason = self.say("over_budget", paid=min(offer.paid for offer in otherwise_fine))
        else:
            traits = {trait for offer in offers for trait in (offer.driver.car_type, *offer.driver.tags)}
            missing = [*sorted(wishes.need - traits), *(wishes.classes if traits.isdisjoint(wishes.classes) else ())]
            wanted = self._locale.join("names", self._locale.names_of(missing))
            reason = self.say("none_is", wanted=wanted) if missing else self.say("none_is_all")
        return Action(self.say("cannot", reason=reason), meaning=Speech(gives_up="no_car", refuses=True))

    def _open_points(self, planner: Planner) -> Iterator[tuple[str, Topic | None]]:
        facts = planner.facts
        if facts.flight and not (facts.flight.number or facts.flight.time):
            yield self.say("ask_flight"), "flight"
            return  # the flight gives both the terminal and the time
        for name in dict.fromkeys(planner.references):
            found = sorted(place.name for place in planner.candidates(name)) if isinstance(name, str) else []
            if name is None:
                yield self.say("ask_destination"), "destination"
            elif len(found) > MAX_NAMED_CANDIDATES:
                yield self.say("ask_which_of_many", name=name), None
            elif len(found) > 1:
                yield self.say("ask_which", candidates=self._locale.join("which_of", found)), None
        if facts.depart and facts.depart.kind == "either_half":
            yield self.say("ask_half", hour=self._locale.say_hour(facts.depart.clock)), "time"
        elif open_stays := [stop.place for stop in facts.stops if stop.stay is None and not stop.leave_at]:
            yield (
                self.say("ask_stay", place=place.find if isinstance(place := open_stays[0], Search) else place),
                "time",
            )
        elif facts.time_is_open:
            yield self.say("ask_time"), "time"

    def _about(self, request: str, words: str) -> str:
        if len(self._notebook.said.requests) == 1:
            return words
        return self.say("for_another" if request else "for_you", name=request, words=words)

    def _booking(self, booking: Booking) -> str:
        if isinstance(booking, Order):
            return self._ride(Ride(booking.route, booking.departure), booking.offer)
        return self.say("reminder", when=self._when(booking.when), start=booking.route[0].name)

    def _ride(self, ride: Ride, offer: Offer) -> str:
        driver, stops = offer.driver, self._locale.join("names", [place.name for place in ride.route[1:-1]])
        words = self.say(
            "ride",
            when=self._when(ride.departure) if ride.departure else self.say("now"),
            start=ride.route[0].name,
            stops=stops and self.say("stops", names=stops),
            end=ride.route[-1].name,
            name=driver.name,
            car_type=self._locale.name(driver.car_type),
            car=driver.brand + driver.model,
            plate=driver.plate,
            paid=offer.paid,
        )
        return words if ride.departure else words + self.say("arriving", eta=driver.eta)

    def _when(self, moment: datetime) -> str:
        day = self._locale.say_day(moment.date(), self._notebook.now.date())
        return self._locale.join("day_and_clock", [day, timestamp(moment)[-5:]])


def _clocks(moments: Iterable[datetime | None]) -> frozenset[tuple[int, ...]]:
    return frozenset([(minute_of_day(moment),) for moment in moments if moment])
