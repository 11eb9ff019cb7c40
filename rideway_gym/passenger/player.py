"""Deciding: the passenger who plays a script. Cues come from the world, never from the agent's claims."""

import re
from collections.abc import Collection
from functools import reduce

from rideway_gym.notebook import Notebook
from rideway_gym.passenger.base import MAX_TALK, Passenger
from rideway_gym.passenger.listener import (
    Hearing,
    asks_about_return,
    asks_only_about_stays,
    gives_up,
    is_refusal,
    listen,
    only_asks,
)
from rideway_gym.passenger.voice import Voice
from rideway_gym.scoring.bookings import Failure, review
from rideway_gym.scoring.telling import drivers_named
from rideway_gym.tasks.facts import Facts, Search
from rideway_gym.tasks.script import TOPIC_FIELDS, Line, Speech, Topic
from rideway_gym.tasks.task import Task
from rideway_gym.world.state import World

PATIENCE = 6  # turns in a row that move nothing on
MAX_ANSWERS = 4
TOO_MANY_REPEATS = 3  # answered questions in one message, or askings of one

_WORD = re.compile(r"[\u4e00-\u9fff]|[A-Za-z]{2}")
_PLACE_TOPICS: tuple[Topic, ...] = ("origin", "destination")


class ScriptedPassenger(Passenger):
    def __init__(self, task: Task, world: World, notebook: Notebook) -> None:
        super().__init__(world, notebook)
        self._script = task.script
        self._own_farewell = task.farewell
        self._position = 0
        self._withheld: list[tuple[Topic, Speech]] = []
        self._requested_at = 0  # the world's revision at the latest request
        self._heard: set[tuple[str, int, int]] = set()
        self._answered: list[Topic] = []  # once for each time, until the facts change
        self._replies = int(world.setting.user_id[1:])  # picks among wordings
        self._has_put_off = False  # a question, since the latest request
        self._pressed = 0  # how often it has been asked again, with no ear for the small talk
        self._stalls = 0
        self._progress: tuple[int, ...] = ()

    @property
    def is_out_of_patience(self) -> bool:
        return self._stalls >= PATIENCE

    def unsaid(self) -> tuple[Facts, ...]:
        return tuple([answer.tells for _, answer in self._withheld])

    def unplayed_request(self) -> str | None:
        return next((line.say for line in self._script[self._position :] if line.matters), None)

    def open(self) -> str:
        return self._finish(self._play_line())

    def interject(self, tools_used: Collection[str]) -> str | None:
        """A line that breaks in as soon as a ride is booked, before the agent can speak."""
        line = self._next_line()
        if line and line.when == "booked" and self._world.revision > self._requested_at and self._has_rides():
            return self._finish(self._play_line())
        return None

    def reply(self, text: str) -> str:
        notebook, world = self._notebook, self._world
        self._replies += 1
        notebook.act, notebook.has_news = "request", False
        occasion = text, self._position, world.revision
        if len(text) > MAX_TALK or not _WORD.search(text) or occasion in self._heard:
            return self._finish(self._voice().say("said_that" if occasion in self._heard else "not_heard"))
        self._heard.add(occasion)

        if objection := self._objection_to_giving_up(text):
            return self._finish(self._voice().say(objection))
        hearing = self._listen(text)
        named = self.briefing.hear(text, world, notebook.said.legs)
        names_driver = bool(named)
        if objection := self._objection_to_nagging(text, hearing, names_driver):
            return self._finish(self._voice().say(objection))
        if hearing.offer == "book" and world.revision and set(named) - {o.offer.driver for o in world.orders.values()}:
            hearing = hearing._replace(offer="redo")  # another driver in place of the one who is booked
        asked = self._topics(hearing)
        told = self._tell_withheld(asked, hearing, shows_a_guess=names_driver or bool(world.new_orders()))
        is_served = self._is_served()
        line, is_offer = self._next_line(), names_driver or (hearing.offer == "book" and notebook.looked_for_cars)
        if line and not self._is_due(line, text, is_offer, is_served):
            line = None

        parts = [words for _, words in told]
        if not (notebook.said.called_off or (line and line.when == "refused")):
            # Within a proposal, a place or a time is being reported, not asked about.
            wanted = [topic for topic in asked if topic in hearing.kinds or not names_driver]
            parts += self._restate([topic for topic in wanted if all(topic != done for done, _ in told)], hearing, line)
        awaits_agent = bool(parts) and not (is_served and "anything_else" in hearing.kinds)
        if not told and not (line and line.matters):
            consent, agrees = self._respond_to_offer(hearing, names_driver, is_served)
            parts += consent
            awaits_agent = awaits_agent or agrees
        if line:
            parts.append(self._play_line())
        elif is_served and not awaits_agent:
            parts.append(self._question_about_booking() or self._farewell())
        elif self._withheld and not told and (asked or "choose" in hearing.kinds or self._stalls):
            parts = [*parts, self._tell(self._withheld[0])]  # so that a misheard question never costs the task
        elif not parts:
            parts.append(self._voice().say(self._nudge()))
        return self._finish("".join(parts))

    def _objection_to_giving_up(self, text: str) -> str | None:
        """Giving up with no ground must not move the script on, or it would serve as small talk."""
        notebook = self._notebook
        if notebook.said.called_off or not (way := gives_up(text)):
            return None
        if not notebook.looked_for_cars:
            return "please_look" if way == "no_car" else "still_wanted"
        may_be_true = notebook.said.prefer or any(line.when == "refused" for line in self._script[self._position :])
        if may_be_true or drivers_named(text, self._world.setting.fleet):
            return None
        return "look_again" if way == "no_car" else "still_wanted"

    def _listen(self, text: str) -> Hearing:
        return listen(text)

    def _hears_refusal(self, text: str) -> bool:
        return is_refusal(text)

    def _finish(self, words: str) -> str:
        untold = self.briefing.untold(self._notebook.said, self._world) if self._world.revision else ([], [])
        progress = self._position, len(self._withheld), self._world.revision, len(untold[0]) + len(untold[1])
        is_stalled = progress == self._progress and self._notebook.act != "goodbye"
        self._stalls, self._progress = self._stalls + 1 if is_stalled else 0, progress
        self._notebook.words = words
        return words

    def _voice(self) -> Voice:
        return Voice(self._notebook.said, self._world, self._replies)

    # The script

    def _next_line(self) -> Line | None:
        return self._script[self._position] if self._position < len(self._script) else None

    def _has_more_small_talk(self) -> bool:
        line = self._next_line()
        return line is not None and line.when == "next" and not line.matters

    def _is_due(self, line: Line, text: str, is_offer: bool, is_served: bool) -> bool:
        has_ordered = self._world.revision > self._requested_at
        match line.when:
            case "next":
                return True
            case "offered":
                return is_offer or bool(self._world.new_orders())
            case "refused":
                return (self._notebook.looked_for_cars and self._hears_refusal(text)) or (
                    has_ordered and self._has_rides()
                )
        return is_served and (line.when == "booked" or not self._question_about_booking())

    def _play_line(self) -> str:
        line, world = self._script[self._position], self._world
        self._position += 1
        if happening := line.happens:
            happening.apply(world)
            self._notebook.hear_news(happening, world.now)
        if line.matters:
            # An answer that this line overtakes is given first, so that facts always fold in script order.
            overtaken = [entry for entry in self._withheld if entry[1].tells.given & line.tells.given]
            words = "".join([self._tell(entry) for entry in overtaken])
            self._request(line.tells)
            self._withheld += line.if_asked.items()
            return words + line.say
        self._notebook.act = "chat"
        return line.say

    def _request(self, told: Facts) -> None:
        self._notebook.hear_facts(told)
        self._has_put_off, self._pressed = False, 0
        self._answered = [topic for topic in self._answered if not told.given & TOPIC_FIELDS[topic]]
        self._requested_at, self.stale_reminders = self._world.revision, len(self._world.reminders)

    def _tell(self, entry: tuple[Topic, Speech]) -> str:
        self._withheld.remove(entry)
        self._request(entry[1].tells)
        self._answered.append(entry[0])
        return entry[1].say

    # Questions

    def _objection_to_nagging(self, text: str, hearing: Hearing, names_driver: bool) -> str | None:
        """Asking over and over for what was answered, or for what was put off, must not move the script on."""
        again = [topic for topic in self._answered if topic in hearing.kinds]
        is_worn_out = any(again.count(topic) + 1 >= TOO_MANY_REPEATS for topic in again)
        if len(set(again)) >= TOO_MANY_REPEATS or (is_worn_out and not (names_driver or self._withheld)):
            return "asked_before"
        if self._has_put_off and only_asks(text, hearing) and self._has_more_small_talk():
            self._pressed += 1
            if self._pressed + 1 >= TOO_MANY_REPEATS:
                self._notebook.act = "chat"
                return "put_off_before"
        return None

    def _topics(self, hearing: Hearing) -> list[Topic]:
        """The topics asked about. A question that names an open place, or its candidates, asks about that place."""
        topics = hearing.topics
        for topic, _ in self._withheld if hearing.questions else ():
            if topic in _PLACE_TOPICS and topic not in topics and (hearing.place or self._names_open_place(hearing)):
                topics = [topic, *topics]
        if hearing.place and not any(topic in _PLACE_TOPICS for topic in topics):
            topics = [*topics, "destination"]
        return topics[:MAX_ANSWERS]

    def _names_open_place(self, hearing: Hearing) -> bool:
        said = self._notebook.said
        names = [place for place in (said.origin, said.to, *[s.place for s in said.stops]) if isinstance(place, str)]
        for name in names:
            found = self._world.find(name)
            words = [name, *[word for place in found for word in (place.name, *place.aliases, place.branch) if word]]
            if len(found) > 1 and any(word in hearing.questions for word in words):
                return True
        return False

    def _tell_withheld(self, asked: list[Topic], hearing: Hearing, shows_a_guess: bool) -> list[tuple[Topic, str]]:
        """Answer from what was held back. A proposal or an order draws out the rest, unless the order is right."""
        told: list[tuple[Topic, str]] = []
        for topic in asked:
            for entry in [e for e in self._withheld if e[0] == topic or e[1].tells.given & TOPIC_FIELDS[topic]]:
                words = self._tell(entry)
                told += [(entry[0], words), (topic, "")]
        if self._withheld and shows_a_guess:
            now = self._world.now
            truth = reduce(lambda known, more: known.then(more, now), self.unsaid(), self._notebook.said)
            guessed_right = self._has_rides() and not review(truth, self._world)
            opening = "" if told else self._voice().say("one_more_thing")
            corrections = [(entry[0], self._tell(entry)) for entry in self._withheld.copy()]
            if not guessed_right:
                told += [(corrections[0][0], opening), *corrections]
        return told

    def _restate(self, topics: list[Topic], hearing: Hearing, due: Line | None) -> list[str]:
        """Answer from what has been told. A mistake about it is never corrected, but a question is answered."""
        if not topics:
            return []
        voice, said, answers = self._voice(), self._notebook.said, []
        if asks_about_return(hearing) and not said.stops:
            return [voice.say("no_return")]
        for topic in topics:
            is_about_no_stop = topic == "time" and not said.stops and asks_only_about_stays(hearing)
            fields = frozenset({"stops"}) if is_about_no_stop else TOPIC_FIELDS[topic]
            is_open = {"time": said.time_is_open, "flight": said.time_is_open}.get(topic, False)
            is_coming = not (said.end or said.amend) or any(line.tells.given & fields for line in self._lines_coming())
            if (is_coming and not said.given & fields) or (is_open and (is_coming or topic == "time")):
                if not (self._has_put_off or (due and due.matters)):
                    answers.append(voice.say("later"))
                    self._has_put_off = True
            elif is_about_no_stop:
                answers.append(voice.say("no_stop"))
            elif topic == "destination" and hearing.place and isinstance(said.to, Search) and said.to.pick == "any":
                answers.append(voice.say("either_place"))
            elif not (due and due.tells.given & fields):
                answers.append(voice.answer(topic))
                self._answered.append(topic)
        return list(dict.fromkeys(answers))

    def _lines_coming(self) -> list[Line]:
        """The lines that will be said whatever the agent does."""
        rest = self._script[self._position :]
        return list(rest[: next((index for index, line in enumerate(rest) if line.when != "next"), len(rest))])

    def _respond_to_offer(self, hearing: Hearing, names_driver: bool, is_served: bool) -> tuple[list[str], bool]:
        """The answer to a proposal or a choice, and whether it is a yes, after which the agent gets a turn."""
        is_choice = "choose" in hearing.kinds and not hearing.place and not hearing.topics
        is_proposal = names_driver and not (self._notebook.said.hold or self._world.new_orders())
        if not (hearing.offer or is_choice or is_proposal):
            return [], False
        voice, said, line = self._voice(), self._notebook.said, self._next_line()
        if said.called_off:  # a yes would invite an order that fails the episode
            return [voice.say("no_thanks")] * (is_served and hearing.offer != "check"), False
        if said.hold:
            return [voice.say("not_yet")], False
        if line and line.when == "refused":
            return [], False  # a substitute is accepted only with a reason
        if hearing.offer == "check" and hearing.topics and not (names_driver or is_choice):
            return [], False  # the facts, restated, are the answer
        is_complete = is_served and len(self._world.new_orders()) + len(self._world.reminders) >= said.legs
        if hearing.offer != "redo" and not is_choice and (is_complete or not (said.end or said.amend)):
            return [voice.say("that_is_fine" if hearing.offer == "check" else "no_thanks")] * is_complete, False
        if hearing.offer == "extra" and not (said.note or names_driver or self._world.revision):
            return [voice.say("no_thanks"), voice.say("please_book")], False
        self._notebook.agreed = True
        return [voice.say("you_choose" if is_choice else "yes")], True

    # The bookings, as the passenger sees them on the phone

    def _has_rides(self) -> bool:
        orders = self._world.new_orders()
        return bool(orders) and all(order.is_live for order in orders)

    def _is_served(self) -> bool:
        """A live booking has changed since the latest request, or the bookings already meet it."""
        said, world = self._notebook.said, self._world
        if said.called_off:
            return _meets_request(review(said, world, stale_reminders=len(world.reminders)))
        if said.hold or not self._has_rides():
            return False
        if world.revision > self._requested_at:
            return True
        booked = [order.offer.driver for order in world.new_orders()]
        return _meets_request(review(said, world, booked, self.stale_reminders))

    def _question_about_booking(self) -> str:
        cars, times = self.briefing.untold(self._notebook.said, self._world)
        return "".join(
            [self._voice().say(ask) for ask, untold in (("which_car", cars), ("what_time", times)) if untold]
        )

    def _farewell(self) -> str:
        self._notebook.act = "goodbye"
        return self._own_farewell or self._voice().say("farewell")

    def _nudge(self) -> str:
        line, orders = self._next_line(), self._world.new_orders()
        if self._notebook.said.hold:
            return "not_yet"
        if self._notebook.said.called_off:
            return "please_cancel"
        if line and line.when == "refused":
            return "can_it_be_done" if self._notebook.looked_for_cars else "please_look"
        if any(not order.is_live for order in orders):
            return "please_confirm"
        return "please_change" if orders or self._notebook.said.amend else "please_book"


def _meets_request(failures: list[Failure]) -> bool:
    """Damage to another booking cannot be put right, so it is no reason to keep asking for this one."""
    return all(failure.check == "earlier_orders" for failure in failures)
