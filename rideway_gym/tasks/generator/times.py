"""When the passenger goes. The departure is drawn first, and the clock and any deadline are built round it."""

from datetime import date, datetime, time, timedelta

from rideway_gym.chinese import WEEKDAYS, say_clock, say_day, say_hour, say_minutes
from rideway_gym.tasks.generator.draft import Clause, Document, Draft, Unfit
from rideway_gym.tasks.itinerary import AFTER_LANDING, BEFORE_TAKE_OFF
from rideway_gym.world.places import Place, drive_minutes, road_km, straight_km

MINUTE = timedelta(minutes=1)
FIRST_DAY = date(2027, 3, 1)
AIRLINES = ("CA", "MU", "CZ", "HU", "ZH", "MF", "3U", "SC")
OTHER_ENDS = (  # a city, its airport and a hotel in it
    ("哈尔滨", "太平国际机场", Place("哈尔滨马迭尔宾馆", 126.618, 45.774)),
    ("青岛", "胶东国际机场", Place("青岛海天大酒店", 120.365, 36.055)),
    ("海口", "美兰国际机场", Place("海口宾馆", 110.342, 20.030)),
    ("兰州", "中川国际机场", Place("兰州饭店", 103.855, 36.050)),
)
_CONTRACTIONS = (("今天晚上", "今晚"), ("明天早上", "明早"), ("明天晚上", "明晚"))


def plan_time(draft: Draft) -> None:
    day = FIRST_DAY + timedelta(days=draft.between(0, 270))
    is_business = any(spot.place.kind in ("office", "school", "bank") for spot in draft.route[1:])
    if draft.has("after_work", "amend") or "work" in (draft.trip.get("from"), draft.trip.get("to")) or is_business:
        day -= timedelta(days=max(0, day.weekday() - 4))
    clock = time(draft.between(*draft.hours), draft.pick([0, 0, 30, 30, 10, 15, 20, 40, 45, 50]))
    draft.departure, draft.slots["when"] = datetime.combine(day, clock), ""
    timings = (
        ("amend", _amend),
        ("flight", _flight),
        ("meet", _meeting),
        ("deadline", _deadline),
        ("open_half", _open_half),
        ("past_midnight", _past_midnight),
        ("after_work", _after_work),
        ("later", _later),
    )
    next((timing for name, timing in timings if draft.has(name)), _now)(draft)


def spoken_clock(draft: Draft, moment: datetime) -> str:
    """下午三点半 or 下午3:30, always with its half of the day."""
    words = say_clock(moment.time())
    return words if draft.chance(0.7) else f"{words[:2]}{moment.hour % 12 or 12}:{moment.minute:02}"


def _spoken(draft: Draft, moment: datetime) -> tuple[str, Document]:
    """A day and time in words, and the fact of its day."""
    words, fact = _day(draft, moment.date())
    words = ("" if fact == "today" and draft.chance(0.5) else words) + spoken_clock(draft, moment)
    for long, short in _CONTRACTIONS if draft.chance(0.6) else ():
        words = words.replace(long, short)
    return words, {"day": fact} if fact != "today" or "今" in words else {}


def _day(draft: Draft, day: date) -> tuple[str, str | date]:
    today = draft.now.date()
    if (ahead := (day - today).days) < 3:
        return say_day(day, today), ("today", "tomorrow", "day_after")[ahead]
    weeks = (ahead + today.weekday()) // 7
    return f"{'下' if weeks else '这'}周{WEEKDAYS[day.weekday()]}" if weeks < 2 else say_day(day, today), day


def _set_clock(draft: Draft, days_ahead: int | None = None) -> None:
    """Put the present some hours or days before the departure, at a time when people are up."""
    if days_ahead is None:
        days_ahead = draft.pick([0, 0, 0, 1, 1, 1, 2, 4]) if draft.departure.hour >= 10 else draft.pick([1, 1, 1, 2, 3])
    if days_ahead:
        evening = time(draft.between(9, 21), draft.between(0, 59))
        draft.now = datetime.combine(draft.departure.date() - timedelta(days=days_ahead), evening)
    else:
        draft.now = draft.departure - draft.between(50, min(300, (draft.departure.hour - 7) * 60)) * MINUTE


def _arrival(draft: Draft, stop: int) -> datetime:
    """A round time by which the route's place number ``stop`` is easily reached."""
    km = road_km(tuple(spot.place for spot in draft.route[: stop + 1]))
    stays = sum(each["stay"] + 15 for each in draft.trip.get("stops", ())[: stop - 1])
    arrival = draft.departure + (drive_minutes(km, peak=True) + stays) * MINUTE
    return arrival + -arrival.minute % draft.pick([10, 30, 30]) * MINUTE


def _now(draft: Draft) -> None:
    draft.now = draft.departure = draft.departure + draft.between(0, 9) * MINUTE
    if draft.has("hold"):
        draft.slots["when"] = draft.say("shortly")
    elif draft.has("long_stay") or draft.chance(0.7):
        draft.slots["when"], draft.trip["depart"] = draft.say("now"), "now"


def _later(draft: Draft) -> None:
    if not draft.has("hold") and draft.saved["here"] == draft.route[0].place and draft.chance(0.2):
        minutes = draft.pick([15, 20, 30, 40, 60])
        draft.now = draft.departure - minutes * MINUTE
        draft.slots["when"] = draft.say("in_minutes", length=say_minutes(minutes))
        draft.trip["depart"] = f"in {minutes} minutes"
        return
    _set_clock(draft)
    depart = {"depart": f"{draft.departure:%H:%M}"}
    if draft.departure.date() > draft.now.date() and draft.chance(0.3):
        draft.slots["when"], draft.trip["day"] = _day(draft, draft.departure.date())
        draft.if_asked["time"] = Clause(draft.say("at_clock", clock=spoken_clock(draft, draft.departure)), depart)
    else:
        draft.slots["when"], day = _spoken(draft, draft.departure)
        draft.trip |= day | depart


def _open_half(draft: Draft) -> None:
    clock = time(draft.between(6, 8), draft.pick([0, 0, 30]))
    half, hours = draft.pick([("早上", 0), ("晚上", 12)])
    draft.departure = datetime.combine(draft.departure.date(), clock) + timedelta(hours=hours)
    _set_clock(draft, draft.pick([1, 1, 2]))
    words, draft.trip["day"] = _day(draft, draft.departure.date())
    draft.slots["when"], draft.trip["depart"] = words + say_hour(clock), f"{clock:%H:%M} am or pm"
    answer = draft.say("which_half", half=half, hour=say_hour(clock))
    draft.if_asked["time"] = Clause(answer, {"depart": f"{draft.departure:%H:%M}"})


def _past_midnight(draft: Draft) -> None:
    clock = time(draft.between(0, 2), draft.pick([10, 20, 30, 40]))
    draft.now = draft.departure.replace(hour=draft.between(20, 22), minute=draft.between(0, 59))
    draft.departure = datetime.combine(draft.now.date() + timedelta(days=1), clock)
    draft.slots["when"], draft.trip["depart"] = draft.say("tonight", hour=say_hour(clock)), f"{clock:%H:%M}"


def _after_work(draft: Draft) -> None:
    draft.departure = draft.departure.replace(hour=draft.between(17, 19), minute=draft.pick([0, 30]))
    _set_clock(draft, 0)
    draft.slots["when"] = draft.say("after_work", hour=say_hour(draft.departure.time()))
    draft.trip["depart"] = f"after {draft.departure:%H:%M}"


def _deadline(draft: Draft) -> None:
    _set_clock(draft)
    is_round_trip = draft.route[0] == draft.route[-1]
    index = 1 if is_round_trip else len(draft.route) - 1
    due = _arrival(draft, index)
    lead = draft.pick([15, 20, 30, 40]) if draft.has("inference") else 0
    words, day = _spoken(draft, due + lead * MINUTE)
    if (due + lead * MINUTE).date() != draft.departure.date():
        raise Unfit
    draft.trip |= day
    draft.sums += [f"{due + lead * MINUTE:%H:%M} - {lead}"] * bool(lead)
    place = draft.say("there") if draft.route[index].fact == "usual" else draft.route[index].words
    draft.remarks.append(
        draft.say("be_early" if lead else "deadline", when=words, place=place, length=say_minutes(lead))
    )
    if not is_round_trip:
        draft.trip["arrive_by"] = due.time()
        return
    answer = draft.if_asked.get("destination")
    for stops in (draft.trip["stops"], *([answer.tells["stops"]] if answer else [])):
        stops[0]["arrive_by"] = due.time()


def _meeting(draft: Draft) -> None:
    _set_clock(draft)
    due = _arrival(draft, 1)
    words, day = _spoken(draft, due)
    draft.trip |= day
    draft.trip["stops"][0]["arrive_by"] = due.time()
    draft.remarks.append(draft.say("meet_by", when=words, place=draft.route[1].words))


def _flight(draft: Draft) -> None:
    _set_clock(draft)
    role = "land" if draft.phrase == "land" else "meet" if draft.has("meet") else "catch"
    index = {"land": 0, "meet": 1, "catch": len(draft.route) - 1}[role]
    local = draft.departure - AFTER_LANDING if role == "land" else _arrival(draft, index)
    local += BEFORE_TAKE_OFF if role == "catch" else timedelta()
    if role == "catch" and not draft.has("flight_delay") and (draft.has("open_place") or draft.chance(0.3)):
        words, day = _spoken(draft, local)
        draft.trip |= day | {"flight": {"role": role, "time": local.time()}}
        draft.remarks.append(draft.say("catch_at", when=words))
        return

    number, (city, airport, hotel) = f"{draft.pick(AIRLINES)}{draft.between(1101, 9899)}", draft.pick(OTHER_ENDS)
    length = round((45 + straight_km(hotel, draft.route[index].place) / 13) / 5) * 5 * MINUTE
    near = {"city": draft.city.name, "airport": draft.route[index].place.name, "time": local}
    far = {"city": city, "airport": airport, "time": local + length if role == "catch" else local - length}
    if role == "land":  # the passenger books from the other city, and not from the air
        draft.saved["here"] = hotel
        draft.setting["places"] = [{"name": hotel.name, "at": (hotel.lng, hotel.lat)}]
        if local - length - BEFORE_TAKE_OFF <= draft.now:
            _set_clock(draft, 1)
    ends = {"from": near, "to": far} if role == "catch" else {"from": far, "to": near}
    draft.setting["flights"] = [{"number": number, **ends}]
    if role == "catch":
        draft.trip["to"], draft.slots["to"] = "flight", "机场"
    draft.slots["when"], draft.trip["day"] = _day(draft, local.date())
    plan = {"flight": {"role": role, "number": number}}
    if draft.chance(0.35):
        draft.trip["flight"] = {"role": role}
        draft.if_asked["flight"] = Clause(draft.say("flight_number", number=number), plan)
        draft.remarks += [draft.say("catch_unnumbered")] * (role == "catch")
    else:
        draft.trip |= plan
        draft.remarks.append(draft.say(f"{role}_number", number=number))


def _amend(draft: Draft) -> None:
    _set_clock(draft, draft.pick([1, 2, 3]))
    old = draft.departure + draft.pick([-60, -30, 30, 60]) * MINUTE
    words, _ = _day(draft, old.date())
    days = [day for day in range(-2, 5) if (old + timedelta(days=day)).weekday() < 5]
    times = [moment for day in days if (moment := old + timedelta(days=day)).date() > draft.now.date()]
    others = [moment for moment in times if moment != old][:2]
    draft.setting["orders"] = [{"time": moment, "from": "home", "to": "work"} for moment in sorted([old, *others])]
    draft.slots |= {"day": words, "clock": spoken_clock(draft, draft.departure)}
    draft.trip |= {"amend": old.date(), "depart": f"{draft.departure:%H:%M}"}
