"""Whether a line's words carry its facts, so that nothing is graded that was never said."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from rideway_gym.locales import Locale
from rideway_gym.support.clock import minute_of_day
from rideway_gym.tasks.facts import DAYS, PLACE_WORDS, Facts, Search
from rideway_gym.tasks.goal import NO_GOAL, Goal
from rideway_gym.tasks.script import Line, Utterance
from rideway_gym.tasks.task import Task
from rideway_gym.world.city import City, normalise


def unsaid_facts(task: Task, locale: Locale) -> Iterator[str]:
    """A message for each fact that its line's words do not carry."""
    known, now, earlier = NO_GOAL, task.now, ""
    for path, line in task.utterances():
        if isinstance(line, Line) and line.happens:
            now += timedelta(minutes=line.happens.minutes_pass)
        for fragment in line.recalls:
            if fragment not in earlier:
                yield f"{path}.recalls: no earlier line says {fragment!r}; quote it exactly"
        results = [_worked_out(each, earlier + line.say, known, locale) for each in line.sums]
        for each, result in zip(line.sums, results, strict=True):
            if not result:
                yield f"{path}.sums: the words so far do not give every term of {each!r}; say each plainly"
        text = locale.join("clauses", [line.say, *line.recalls, *filter(None, results)])
        lacking = list(_unsaid_news(line, text, locale))
        for name, told in line.told.items():
            is_answer_about_them = not isinstance(line, Line) and name in known.requests
            lacking += [] if name in text or is_answer_about_them else [f"whom the car is for, {name}"]
            lacking += _Words(text, told, known.of(name), task.setting.city, now, locale).lacking()
        yield from _under_the_wrong_name(line, known, path, locale)
        for fact in lacking:
            yield f"{path}.say: the words do not carry {fact}; say it plainly, or show how under `sums` or `recalls`"
        known, earlier = known.then(line.told, now), earlier + line.say


def _under_the_wrong_name(line: Utterance, known: Goal, path: str, locale: Locale) -> Iterator[str]:
    named = [name for name in known.people if name in line.say]
    if named and not line.for_others and not locale.patterns["myself"].search(line.say):
        if line.tells.given:
            yield f"{path}.tells: the words are about {named[0]}'s car; put the facts under `for: {{{named[0]}: ...}}`"
        elif isinstance(line, Line) and line.happens and line.happens.driver_cancels is True:
            yield f"{path}.happens: the words are about {named[0]}'s driver; write `driver_cancels: {named[0]}`"


def _unsaid_news(line: Utterance, text: str, locale: Locale) -> Iterator[str]:
    happening = line.happens if isinstance(line, Line) else None
    for event in ("driver_cancels", "surge", "flight_delay") if happening else ():
        if getattr(happening, event) and not locale.carriers[event].search(text):
            yield f"the news of {event}"


def _worked_out(sum_: str, words: str, known: Goal, locale: Locale) -> str | None:
    """The result of a sum such as ``19:30 - 20``, in words, if each of its terms has been said."""
    requests = known.requests.values()
    said_clocks = {minute_of_day(clock) for facts in requests for clock in _clocks(facts)}
    said_clocks.update(*locale.clocks_in(words))
    # A single person is mostly named, not counted.
    said_counts = {1, *locale.numbers_in(words), *[each for facts in requests for each in (facts.party, facts.budget)]}
    first, *rest = sum_.split()
    total = clocks = 0
    for sign, term in zip(["+", *rest[::2]], [first, *rest[1::2]], strict=True):
        hours, _, minutes = term.rpartition(":")
        value = int(hours or 0) * 60 + int(minutes or 0)
        if hours:
            clocks += -1 if sign == "-" else 1
            is_said = value in said_clocks
        else:
            is_said = value in said_counts or (value < 1440 and locale.gives_minutes(words, value))
        if not is_said:
            return None
        total = total * value if sign == "*" else total + value if sign == "+" else total - value
    if clocks == 1:
        return locale.say_clock(time(total // 60 % 24, total % 60))
    return locale.service.say("count_or_minutes", number=total)


class _Words:
    """A line's words, beside what it tells of one request and what was known of that before."""

    def __init__(self, text: str, told: Facts, known: Facts, city: City, now: datetime, locale: Locale) -> None:
        self._text, self._told, self._known, self._city, self._now, self._locale = text, told, known, city, now, locale

    def lacking(self) -> Iterator[str]:
        for fact, is_carried in (*self._route(), *self._times(), *self._car(), *self._other()):
            if not is_carried:
                yield fact

    def _has(self, fact: str) -> bool:
        """A tag that has no carriers is carried by its own name."""
        if fact in self._locale.carriers.sources:
            return self._locale.carriers[fact].search(self._text) is not None
        return self._locale.name(fact) in self._text

    def _route(self) -> Iterator[tuple[str, bool]]:
        told, known = self._told, self._known
        before = [known.start, known.to, *[stop.place for stop in known.stops]]
        for place in (told.origin, told.to, *[stop.place for stop in told.stops]):
            if place and place not in before:
                yield f"the place {place.find if isinstance(place, Search) else place}", self._has_place(place)
        for stop in told.stops:
            if stop.stay and all(stop.stay != old.stay for old in known.stops):
                yield f"a stay of {stop.stay} minutes", self._locale.gives_minutes(self._text, stop.stay)
        yield "any_order", not told.any_order or self._has("any_order")

    def _has_place(self, place: str | Search) -> bool:
        if isinstance(place, Search):
            return self._has_place(place.find) and self._has(place.pick) and self._has_place(place.near or place.find)
        if place in PLACE_WORDS:
            return self._has(place)
        names, found = [place], self._city.find(place)
        if len(found) == 1:
            names += [found[0].name, found[0].name.removeprefix(self._city.name), *found[0].aliases]
            names += filter(None, [self._locale.patterns["branch_ending"].sub("", found[0].branch)])
        return any(normalise(name) in normalise(self._text) for name in names)

    def _times(self) -> Iterator[tuple[str, bool]]:
        told, known = self._told, self._known
        if told.day and known.then(told, self._now).day != known.day:
            yield f"the day {told.day}", self._has(told.day) if isinstance(told.day, str) else self._has_date(told.day)
        if told.amend:
            yield f"the day {told.amend}", self._has_date(told.amend)
        if depart := told.depart:
            if depart.kind == "now":
                yield "depart: now", self._has("now")
            elif depart.kind == "in":
                yield f"depart: {depart}", self._locale.gives_minutes(self._text, depart.minutes)
            elif depart.kind == "either_half":
                is_open = any(
                    len(c) == 2 and minute_of_day(depart.clock) in c for c in self._locale.clocks_in(self._text)
                )
                yield f"depart: {depart}", is_open
        for clock in _clocks(told):
            if clock not in _clocks(known):
                yield f"the time {clock:%H:%M}, with its half of the day", self._has_clock(clock)
        if (number := told.flight_number) and told.flight != known.flight:
            yield f"the flight number {number}", number in self._text

    def _has_date(self, day: date) -> bool:
        ahead = (day - self._now.date()).days
        is_near = any(days == ahead and self._has(word) for word, days in DAYS.items())
        return is_near or self._locale.gives_date(self._text, day)

    def _has_clock(self, clock: time) -> bool:
        known, minute = self._known, minute_of_day(clock)
        readings = [each for each in self._locale.clocks_in(self._text) if minute in each]
        names_half = self._locale.patterns["half_of_day"].search(self._text) is not None
        if known.depart and known.depart.kind == "either_half" and names_half:
            return minute % 720 == minute_of_day(known.depart.clock) % 720
        is_next_today = not (self._told.day or known.day) and (minute - minute_of_day(self._now)) % 1440 < 720
        is_plain = names_half or is_next_today or bool(_clocks(known)) or known.amend is not None
        return any(len(each) == 1 or is_plain for each in readings)

    def _car(self) -> Iterator[tuple[str, bool]]:
        told, locale = self._told, self._locale
        for fact in (*told.need, *told.avoid, *told.prefer, *told.drop, *told.hint, *filter(None, [told.rank])):
            yield locale.name(fact), self._has(fact)
        for car_type in locale.names_of(told.classes):
            yield car_type, locale.patterns["class_ending"].sub("", car_type) in self._text
        if told.budget:
            yield f"budget: {told.budget:g}", told.budget in locale.numbers_in(self._text)
        if told.party:
            is_alone = told.party == 1 and self._has("night_alone")
            counts = locale.numbers_in(self._text, locale.patterns.sources["after_a_headcount"])
            yield f"party: {told.party}, as a total", is_alone or told.party in counts
        yield "luggage", not told.luggage or self._has("luggage")
        yield "usual", not told.usual or self._has("usual")

    def _other(self) -> Iterator[tuple[str, bool]]:
        told = self._told
        for note in told.note:
            yield f"a keyword of the note {note.text}", any(word in self._text for word in note.keywords)
        if "hold" in told.given:
            yield f"hold: {str(told.hold).lower()}", self._has("hold" if told.hold else "release")
        yield "called_off", not told.called_off or self._has("called_off")


def _clocks(facts: Facts) -> list[time]:
    depart = facts.depart.clock if facts.depart and facts.depart.kind in ("at", "after") else None
    at_stops = [clock for stop in facts.stops for clock in (stop.arrive_by, stop.leave_at)]
    clocks = (depart, facts.arrive_by, facts.flight.time if facts.flight else None, *at_stops)
    return [clock for clock in clocks if clock is not None]
