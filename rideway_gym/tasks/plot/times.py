"""When the passenger goes. The departure is drawn first, and the clock and any deadline are built round it."""

from datetime import date, datetime, time, timedelta

from rideway_gym.tasks.facts import DAYS
from rideway_gym.tasks.plot.draft import Document, Draft
from rideway_gym.tasks.plot.words import Speaker, Words, clock, later, say
from rideway_gym.world.places import drive_minutes, road_km

MINUTE = timedelta(minutes=1)
FIRST_DAY = date(2027, 3, 1)

_NEAR_DAYS = list(DAYS)


def draw_departure(draft: Draft) -> None:
    day = FIRST_DAY + timedelta(days=draft.between(0, 270))
    is_business = any(spot.place.kind in ("office", "school", "bank") for spot in draft.route[1:])
    if is_business or any(spot.fact == "work" for spot in draft.route):
        day -= timedelta(days=max(0, day.weekday() - 4))
    start = time(draft.between(*draft.hours), draft.pick([0, 0, 30, 30, 10, 15, 20, 40, 45, 50]))
    draft.departure, draft.slots["when"] = datetime.combine(day, start), ""


def leave_now(draft: Draft) -> None:
    draft.now = draft.departure = draft.departure + draft.between(0, 9) * MINUTE
    if not draft.allows("saying_now"):
        draft.slots["when"] = say("shortly")
    elif len(draft.legs) > 1 or draft.chance(0.7):
        draft.slots["when"], draft.trip["depart"] = say("now"), "now"


def set_the_present(draft: Draft, days_ahead: int | None = None) -> None:
    """Put the present some hours or days before the departure, at a time when people are up."""
    if days_ahead is None:
        days_ahead = draft.pick([0, 0, 0, 1, 1, 1, 2, 4]) if draft.departure.hour >= 10 else draft.pick([1, 1, 1, 2, 3])
    if days_ahead:
        evening = time(draft.between(9, 21), draft.between(0, 59))
        draft.now = datetime.combine(draft.departure.date() - timedelta(days=days_ahead), evening)
    else:
        draft.now = draft.departure - draft.between(50, min(300, (draft.departure.hour - 7) * 60)) * MINUTE


def spoken_day(draft: Draft, day: date) -> tuple[Words, str | date]:
    """In words, and as a fact."""
    ahead = (day - draft.now.date()).days
    return later(Speaker.day, day, draft.now.date()), _NEAR_DAYS[ahead] if ahead < len(_NEAR_DAYS) else day


def spoken_moment(draft: Draft, moment: datetime) -> tuple[Words, Document]:
    """A day and time in words, and the fact of the day. Today may go unsaid."""
    day, fact = spoken_day(draft, moment.date())
    if fact == "today" and draft.chance(0.5):
        return clock(moment), {}
    return later(Speaker.day_and_clock, day, clock(moment)), {"day": fact}


def easy_arrival(draft: Draft, stop: int) -> datetime:
    """A round time by which the route's place number ``stop`` is easily reached."""
    km = road_km(tuple(spot.place for spot in draft.route[: stop + 1]))
    stays = sum(stay + 15 for stay in draft.stays[: stop - 1])
    arrival = draft.departure + (drive_minutes(km, peak=True) + stays) * MINUTE
    return arrival + -arrival.minute % draft.pick([10, 30, 30]) * MINUTE
