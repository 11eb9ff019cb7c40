"""Speaking: the passenger's answers, worded from the facts that they have told so far."""

from collections.abc import Iterator
from datetime import time
from pathlib import Path

from rideway_gym.chinese import say_clock, say_day, say_minutes, say_number
from rideway_gym.phrasebook import Phrasebook
from rideway_gym.tasks.cars import habits, habits_apply
from rideway_gym.tasks.facts import PLACE_WORDS, Facts, Search
from rideway_gym.tasks.script import Topic
from rideway_gym.world.state import World

PHRASES = Phrasebook(Path(__file__).with_name("phrases.yaml"))


class Voice:
    """The wording of one reply."""

    def __init__(self, facts: Facts, world: World, variant: int) -> None:
        self._facts, self._world, self._variant = facts, world, variant

    def say(self, phrase: str, **slots: object) -> str:
        return PHRASES.say(phrase, self._variant, **slots)

    def answer(self, topic: Topic) -> str:
        """Restate what has been told on a topic. It invents nothing."""
        facts = self._facts
        match topic:
            case "origin" if facts.origin or not facts.amend:
                return self.say("origin", place=self._place(facts.start))
            case "destination" if facts.end:
                stops = ("、" if facts.any_order else "，再到").join(self._place(stop.place) for stop in facts.stops)
                phrase = "destination" if not stops else "tour" if facts.any_order else "route"
                return self.say(phrase, stops=stops, place=self._place(facts.end))
            case "time":
                return _sentence(self._times()) or self.say("same_as_booked")
            case "car_type" if facts.classes:
                return self.say("classes", classes="或者".join(facts.classes))
            case "car_type" if not facts.amend:
                return self.say("as_usual" if self._has_habits() else "any_class")
            case "party":
                party = self.say("party", count=say_number(facts.party)) if facts.party else self.say("few")
                return _sentence(iter([party, self.say("luggage" if facts.luggage else "no_luggage")]))
            case "preference":
                return _sentence(self._wishes()) + self.say("as_usual") * self._has_habits() or self.say(
                    "no_preference"
                )
            case "flight" if facts.flight_number:
                return self.say("flight_number", number=facts.flight_number)
            case "flight":
                return self.say("no_flight_number" if facts.flight else "no_flight")
        return self.say("same_as_booked" if facts.amend else "later")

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
        return self.say(phrase, day=say_day(day, now.date()), clock=say_clock(clock))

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
                yield self.say("stop_by", clock=say_clock(stop.arrive_by), place=place)
            if stop.leave_at:
                yield self.say("leave_at", clock=say_clock(stop.leave_at), place=place)
            elif stop.stay is not None:
                yield self.say("stay" if stop.stay else "brief_stop", place=place, length=say_minutes(stop.stay))
        if facts.arrive_by:
            yield self._when("arrive_by", facts.arrive_by)

    def _wishes(self) -> Iterator[str]:
        facts = self._facts
        for phrase, tags in (("need", facts.need), ("avoid", facts.avoid), ("prefer", facts.prefer)):
            if tags:
                yield self.say(phrase, tags="、".join(tags))
        yield from map(self.say, (*facts.hint, *filter(None, [facts.rank])))
        if facts.budget:
            yield self.say("budget", budget=facts.budget)
        yield from (self.say("note", text=note.text) for note in facts.note)


def _sentence(clauses: Iterator[str]) -> str:
    text = "，".join(clauses)
    return text and text + "。"
