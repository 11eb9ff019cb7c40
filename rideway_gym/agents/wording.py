"""What the reference agent says. The phrases are in ``phrases.yaml``."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from rideway_gym.agents.planner import Planner, Ride
from rideway_gym.chat.messages import Action
from rideway_gym.chinese import say_day, say_hour, timestamp
from rideway_gym.notebook import Notebook
from rideway_gym.phrasebook import Phrasebook
from rideway_gym.tasks.cars import CarWishes
from rideway_gym.tasks.facts import Search
from rideway_gym.world.fleet import Offer
from rideway_gym.world.records import Booking, Order

PHRASES = Phrasebook(Path(__file__).with_name("phrases.yaml"))
MAX_NAMED_CANDIDATES = 3


class Wording:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook

    def say(self, phrase: str, **slots: object) -> str:
        return PHRASES.say(phrase, len(self._notebook.words), **slots)

    def chat(self) -> Action:
        if self._notebook.act != "chat":
            return Action(self.say("waiting"))
        return Action(self.say("chat_question" if "？" in self._notebook.words else "chat"))

    def questions(self, planner: Planner) -> Iterator[str]:
        """A question for everything that is open."""
        facts = planner.facts
        if facts.flight and not (facts.flight.number or facts.flight.time):
            yield self.say("ask_flight")
            return  # the flight gives both the terminal and the time
        for name in dict.fromkeys(planner.references):
            found = planner.candidates(name) if isinstance(name, str) else ()
            if name is None:
                yield self.say("ask_destination")
            elif len(found) > MAX_NAMED_CANDIDATES:
                yield self.say("ask_which_of_many", name=name)
            elif len(found) > 1:
                yield self.say("ask_which", candidates="，还是".join(sorted(place.name for place in found)))
        if facts.depart and facts.depart.kind == "either_half":
            yield self.say("ask_half", hour=say_hour(facts.depart.clock))
        elif open_stays := [stop.place for stop in facts.stops if stop.stay is None and not stop.leave_at]:
            yield self.say("ask_stay", place=place.find if isinstance(place := open_stays[0], Search) else place)
        elif facts.time_is_open:
            yield self.say("ask_time")

    def ask(self, questions: Iterable[str]) -> Action:
        return Action(self.say("ask", questions="？".join(questions)))

    def proposal(self, choices: Iterable[tuple[Ride, Offer]]) -> Action:
        return Action(self.say("propose", rides="；".join([self._ride(*choice) for choice in choices])))

    def report(self, bookings: Iterable[Booking]) -> Action:
        return Action(self.say("booked", rides="；".join(map(self._booking, bookings))))

    def refusal(self, offers: Sequence[Offer], wishes: CarWishes) -> Action:
        if otherwise_fine := wishes._replace(budget=None).shortlist(offers):
            reason = self.say("over_budget", paid=min(offer.paid for offer in otherwise_fine))
        else:
            traits = {trait for offer in offers for trait in (offer.driver.car_type, *offer.driver.tags)}
            missing = [*sorted(wishes.need - traits), *(wishes.classes if traits.isdisjoint(wishes.classes) else ())]
            reason = self.say("none_is", wanted="、".join(missing)) if missing else self.say("none_is_all")
        return Action(self.say("cannot", reason=reason))

    def _booking(self, booking: Booking) -> str:
        if isinstance(booking, Order):
            return self._ride(Ride(booking.route, booking.departure), booking.offer)
        return self.say("reminder", when=self._when(booking.when), start=booking.route[0].name)

    def _ride(self, ride: Ride, offer: Offer) -> str:
        driver, stops = offer.driver, "、".join([place.name for place in ride.route[1:-1]])
        words = self.say(
            "ride",
            when=self._when(ride.departure) if ride.departure else self.say("now"),
            start=ride.route[0].name,
            stops=stops and self.say("stops", names=stops),
            end=ride.route[-1].name,
            name=driver.name,
            car_type=driver.car_type,
            car=driver.brand + driver.model,
            plate=driver.plate,
            paid=offer.paid,
        )
        return words if ride.departure else words + self.say("arriving", eta=driver.eta)

    def _when(self, moment: datetime) -> str:
        return say_day(moment.date(), self._notebook.now.date()) + timestamp(moment)[-5:]
