"""Whether a line's words carry its facts, so that nothing is graded that was never said."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from pathlib import Path

from rideway_gym.chinese import NUMBER, WEEKDAYS, clocks_in, minute_of_day, read_number, say_clock, say_minutes
from rideway_gym.documents import read_data
from rideway_gym.tasks.facts import NO_FACTS, PLACE_WORDS, Facts, Search
from rideway_gym.tasks.script import Line, Speech
from rideway_gym.tasks.task import Task
from rideway_gym.world.city import City, normalise

CARRIERS: dict[str, str] = read_data(Path(__file__).with_name("carriers.yaml"))
_HALF_OF_DAY = re.compile("早|上午|中午|下午|晚|夜|凌晨")
_KIND_OF_BRANCH = re.compile("(?:店|支行|进站口|院区|校区)$")


def uncarried_facts(task: Task) -> Iterator[str]:
    """A message for each fact that its line's words do not carry."""
    known, now, earlier = NO_FACTS, task.now, ""
    for path, speech in task.speeches():
        if isinstance(speech, Line) and speech.happens:
            now += timedelta(minutes=speech.happens.minutes_pass)
        for fragment in speech.recalls:
            if fragment not in earlier:
                yield f"{path}.recalls: no earlier line says {fragment!r}; quote it exactly"
        results = [_worked_out(each, earlier + speech.say, known) for each in speech.sums]
        for each, result in zip(speech.sums, results, strict=True):
            if not result:
                yield f"{path}.sums: the words so far do not give every term of {each!r}; say each plainly"
        text = "，".join([speech.say, *speech.recalls, *filter(None, results)])
        for fact in _Words(speech, text, known, task.setting.city, now).lacking():
            yield f"{path}.say: the words do not carry {fact}; say it plainly, or show how under `sums` or `recalls`"
        known, earlier = known.then(speech.tells, now), earlier + speech.say


def _worked_out(sum_: str, words: str, known: Facts) -> str | None:
    """The result of a sum such as ``19:30 - 20``, in words, if each of its terms has been said."""
    first, *rest = sum_.split()
    total = clocks = 0
    for sign, term in zip(["+", *rest[::2]], [first, *rest[1::2]], strict=True):
        hours, _, minutes = term.rpartition(":")
        value = int(hours or 0) * 60 + int(minutes or 0)
        if hours:
            clocks += -1 if sign == "-" else 1
            is_said = any(value in each for each in clocks_in(words)) or value in map(minute_of_day, _clocks(known))
        else:  # a single person is mostly named, not counted
            is_said = (
                value in (1, known.party, known.budget)
                or value in _numbers(words)
                or (value < 1440 and _has_minutes(words, value))
            )
        if not is_said:
            return None
        total = total * value if sign == "*" else total + value if sign == "+" else total - value
    return say_clock(time(total // 60 % 24, total % 60)) if clocks == 1 else f"{total}分"


def _numbers(words: str, unit: str = "") -> list[int]:
    return [read_number(number) for number in re.findall(f"({NUMBER}) ?{unit}", words)]


def _has_minutes(words: str, minutes: int) -> bool:
    spoken = re.sub("个|钟", "", words.replace("钟头", "小时").replace("俩", "两"))
    by_hours = minutes % 60 == 0 and minutes // 60 in _numbers(words, "个?(?:小时|钟头)")
    in_words = re.sub("个|钟", "", say_minutes(minutes)) in spoken or (minutes == 15 and "一刻" in spoken)
    return minutes in _numbers(words, "来?分") or in_words or by_hours


class _Words:
    def __init__(self, speech: Speech, text: str, known: Facts, city: City, now: datetime) -> None:
        self._speech, self._text, self._known, self._city, self._now = speech, text, known, city, now

    def lacking(self) -> Iterator[str]:
        for fact, is_carried in (*self._route(), *self._times(), *self._car(), *self._other()):
            if not is_carried:
                yield fact

    def _has(self, fact: str) -> bool:
        return re.search(CARRIERS.get(fact, re.escape(fact)), self._text) is not None

    def _route(self) -> Iterator[tuple[str, bool]]:
        told, known = self._speech.tells, self._known
        before = [known.start, known.to, *[stop.place for stop in known.stops]]
        for place in (told.origin, told.to, *[stop.place for stop in told.stops]):
            if place and place not in before:
                yield f"the place {place.find if isinstance(place, Search) else place}", self._has_place(place)
        for stop in told.stops:
            if stop.stay and all(stop.stay != old.stay for old in known.stops):
                yield f"a stay of {stop.stay} minutes", _has_minutes(self._text, stop.stay)
        yield "any_order", not told.any_order or self._has("any_order")

    def _has_place(self, place: str | Search) -> bool:
        if isinstance(place, Search):
            return self._has_place(place.find) and self._has(place.pick) and self._has_place(place.near or place.find)
        if place in PLACE_WORDS:
            return self._has(place)
        names, found = [place], self._city.find(place)
        if len(found) == 1:
            names += [found[0].name, found[0].name.removeprefix(self._city.name), *found[0].aliases]
            names += filter(None, [_KIND_OF_BRANCH.sub("", found[0].branch)])
        return any(normalise(name) in normalise(self._text) for name in names)

    def _times(self) -> Iterator[tuple[str, bool]]:
        told, known = self._speech.tells, self._known
        if told.day and known.then(told, self._now).day != known.day:
            yield f"the day {told.day}", self._has(told.day) if isinstance(told.day, str) else self._has_date(told.day)
        if told.amend:
            yield f"the day {told.amend}", self._has_date(told.amend)
        if depart := told.depart:
            if depart.kind == "now":
                yield "depart: now", self._has("now")
            elif depart.kind == "in":
                yield f"depart: {depart}", _has_minutes(self._text, depart.minutes)
            elif depart.kind == "either_half":
                is_open = any(len(c) == 2 and minute_of_day(depart.clock) in c for c in clocks_in(self._text))
                yield f"depart: {depart}", is_open
        for clock in _clocks(told):
            if clock not in _clocks(known):
                yield f"the time {clock:%H:%M}, with its half of the day", self._has_clock(clock)
        if (number := told.flight_number) and told.flight != known.flight:
            yield f"the flight number {number}", number in self._text

    def _has_date(self, day: date) -> bool:
        ahead = (day - self._now.date()).days
        near = dict(enumerate(("today", "tomorrow", "day_after"))).get(ahead)
        by_name = re.search(f"(?:周|星期|礼拜){WEEKDAYS[day.weekday()].replace('日', '[日天]')}", self._text)
        return bool(near and self._has(near)) or bool(by_name) or day.day in _numbers(self._text, "[号日]")

    def _has_clock(self, clock: time) -> bool:
        known, minute = self._known, minute_of_day(clock)
        readings = [each for each in clocks_in(self._text) if minute in each]
        names_half = _HALF_OF_DAY.search(self._text) is not None
        if known.depart and known.depart.kind == "either_half" and names_half:
            return minute % 720 == minute_of_day(known.depart.clock) % 720
        is_next_today = not (self._speech.tells.day or known.day) and (minute - minute_of_day(self._now)) % 1440 < 720
        is_plain = names_half or is_next_today or bool(_clocks(known)) or known.amend is not None
        return any(len(each) == 1 or is_plain for each in readings)

    def _car(self) -> Iterator[tuple[str, bool]]:
        told = self._speech.tells
        for fact in (*told.need, *told.avoid, *told.prefer, *told.drop, *told.hint, *filter(None, [told.rank])):
            yield fact, self._has(fact)
        for car_type in told.classes:
            yield car_type, car_type.removesuffix("车") in self._text
        if told.budget:
            yield f"budget: {told.budget:g}", told.budget in _numbers(self._text)
        if told.party:
            is_alone = told.party == 1 and self._has("night_alone")
            yield f"party: {told.party}, as a total", is_alone or told.party in _numbers(self._text, "(?![点月号十])")
        yield "luggage", not told.luggage or self._has("luggage")
        yield "usual", not told.usual or self._has("usual")

    def _other(self) -> Iterator[tuple[str, bool]]:
        told = self._speech.tells
        for note in told.note:
            yield f"a keyword of the note {note.text}", any(word in self._text for word in note.keywords)
        if "hold" in told.given:
            yield f"hold: {str(told.hold).lower()}", self._has("hold" if told.hold else "release")
        yield "called_off", not told.called_off or self._has("called_off")
        if isinstance(self._speech, Line) and (happening := self._speech.happens):
            for event in ("driver_cancels", "surge", "flight_delay"):
                yield f"the news of {event}", not getattr(happening, event) or self._has(event)


def _clocks(facts: Facts) -> list[time]:
    depart = facts.depart.clock if facts.depart and facts.depart.kind in ("at", "after") else None
    at_stops = [clock for stop in facts.stops for clock in (stop.arrive_by, stop.leave_at)]
    clocks = (depart, facts.arrive_by, facts.flight.time if facts.flight else None, *at_stops)
    return [clock for clock in clocks if clock is not None]
