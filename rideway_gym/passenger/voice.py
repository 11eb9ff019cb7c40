"""The passenger's answers, worded from the facts that they have told so far."""

from collections.abc import Callable, Iterator
from datetime import time

from rideway_gym.tasks.cars import habits, habits_apply
from rideway_gym.tasks.facts import PLACE_WORDS, Facts, Search
from rideway_gym.tasks.script import Topic
from rideway_gym.world.state import World


class Voice:
    """The wording of one reply, about one request."""

    def __init__(self, facts: Facts, world: World, variant: int) -> None:
        self._facts, self._world, self._locale, self._variant = facts, world, world.locale, variant

    def say(self, phrase: str, **slots: object) -> str:
        return self._locale.passenger.say(phrase, self._variant, **slots)

    def answer(self, topic: Topic) -> str:
        """Restate what has been told on a topic. It invents nothing."""
        answer = _ANSWERS[topic](self)
        return answer or self.say("same_as_booked" if self._facts.amend or topic == "time" else "later")

    def _origin(self) -> str:
        facts = self._facts
        return self.say("origin", place=self._place(facts.start)) if facts.origin or not facts.amend else ""

    def _destination(self) -> str:
        facts = self._facts
        if not facts.end:
            return ""
        stops = self._locale.join(
            "names" if facts.any_order else "in_turn", [self._place(s.place) for s in facts.stops]
        )
        phrase = "destination" if not stops else "tour" if facts.any_order else "route"
        return self.say(phrase, stops=stops, place=self._place(facts.end))

    def _time(self) -> str:
        return self._locale.sentence(self._times())

    def _car_type(self) -> str:
        if classes := self._facts.classes:
            return self.say("classes", classes=self._locale.join("any_of", self._locale.names_of(classes)))
        return "" if self._facts.amend else self.say("as_usual" if self._has_habits() else "any_class")

    def _party(self) -> str:
        facts = self._facts
        party = self.say("party", count=self._locale.say_number(facts.party)) if facts.party else self.say("few")
        return self._locale.sentence([party, self.say("luggage" if facts.luggage else "no_luggage")])

    def _preference(self) -> str:
        sentences = [self._locale.sentence(self._wishes()), self.say("as_usual") if self._has_habits() else ""]
        return self._locale.join("sentences", filter(None, sentences)) or self.say("no_preference")

    def _flight(self) -> str:
        if number := self._facts.flight_number:
            return self.say("flight_number", number=number)
        return self.say("no_flight_number" if self._facts.flight else "no_flight")

    def _has_habits(self) -> bool:
        return habits_apply(self._facts) and bool(habits(self._world.setting.history))

    def _place(self, place: str | Search) -> str:
        if isinstance(place, Search):
            if place.near:
                return self.say("nearest_to", find=place.find, near=self._place(place.near))
            return self.say(place.pick, find=place.find)
        return self.say(place) if place in PLACE_WORDS else place

    def _when(self, phrase: str, clock: time) -> str:
        now, facts = self._world.now, self._facts
        day = facts.moment(clock, now).date() if facts.day or not facts.amend else facts.amend
        return self.say(phrase, day=self._locale.say_day(day, now.date()), clock=self._locale.say_clock(clock))

    def _times(self) -> Iterator[str]:
        facts = self._facts
        now = "when_i_say" if facts.hold else "now"  # a plain "now" would sound like a release
        if facts.depart and facts.depart.kind in ("at", "after"):
            yield self._when(facts.depart.kind, facts.depart.clock)
        elif facts.depart and facts.depart.kind == "now":
            yield self.say(now)
        elif facts.flight:
            yield self._when(facts.flight.role, facts.flight.time) if facts.flight.time else self.say("by_flight")
        elif not (facts.amend or facts.arrive_by or any(stop.arrive_by for stop in facts.stops)):
            yield self.say(now)
        for stop in facts.stops:
            place = self._place(stop.place)
            if stop.arrive_by:
                yield self.say("stop_by", clock=self._locale.say_clock(stop.arrive_by), place=place)
            if stop.leave_at:
                yield self.say("leave_at", clock=self._locale.say_clock(stop.leave_at), place=place)
            elif stop.stay is not None:
                yield self.say(
                    "stay" if stop.stay else "brief_stop", place=place, length=self._locale.say_minutes(stop.stay)
                )
        if facts.arrive_by:
            yield self._when("arrive_by", facts.arrive_by)

    def _wishes(self) -> Iterator[str]:
        facts = self._facts
        for phrase, tags in (("need", facts.need), ("avoid", facts.avoid), ("prefer", facts.prefer)):
            if tags:
                yield self.say(phrase, tags=self._locale.join("names", self._locale.names_of(tags)))
        yield from map(self.say, (*facts.hint, *filter(None, [facts.rank])))
        if facts.budget:
            yield self.say("budget", budget=facts.budget)
        yield from (self.say("note", text=note.text) for note in facts.note)


_ANSWERS: dict[Topic, Callable[[Voice], str]] = {
    "origin": Voice._origin,
    "destination": Voice._destination,
    "time": Voice._time,
    "car_type": Voice._car_type,
    "party": Voice._party,
    "preference": Voice._preference,
    "flight": Voice._flight,
}
