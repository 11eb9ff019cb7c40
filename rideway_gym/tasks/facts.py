"""Facts: what a perfect listener would note of a passenger's words. They are not answers."""

import re
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Discriminator, Field, PlainSerializer, PlainValidator, Tag, model_validator

from rideway_gym.support.forms import Clock, Date, Form, Listed, Many, Name, one_of, read_clock, read_date
from rideway_gym.tasks.traits import CarType, Trait
from rideway_gym.world.records import Order

SAVED_PLACES = ("here", "home", "work")
PLACE_WORDS = (*SAVED_PLACES, "usual", "flight")  # these stand for a place without naming it
DAYS = {"today": 0, "tomorrow": 1, "day_after": 2}
SHORT_STAY = 20  # minutes that a driver waits
LONG_STAY = 30  # from here on the trip is split; in between, either is right

# What each hint asks of the driver. ``night_alone`` asks for a high score instead of a tag.
HINTS = {
    "carsick": "smooth_driver",
    "bad_back": "smooth_driver",
    "pregnant": "smooth_driver",
    "fragile": "smooth_driver",
    "pet": "pet_friendly",
    "smoke_allergy": "non_smoker",
    "needs_quiet": "quiet_car",
    "frail_elder": "good_with_elders",
    "night_alone": None,
}
_ACCUMULATING = ("need", "avoid", "prefer", "hint", "note")
_OF_LISTS = frozenset({*_ACCUMULATING, "drop"})


class Search(Form):
    """A place given by category or brand, with the rule that picks among the hits."""

    find: Name
    pick: Literal["nearest", "on_route", "any"]
    near: Name | None = None  # for ``nearest``; by default, the place before it


# A name, or one of here, home, work, flight and usual. A name that fits several places leaves the choice open.
PlaceRef = Annotated[
    Annotated[Name, Tag("<name>")] | Annotated[Search, Tag("<search>")],
    Discriminator(lambda value: "<search>" if isinstance(value, dict | Search) else "<name>"),
]


class Depart(NamedTuple):
    """When to leave. ``later`` and ``either_half`` (am or pm unsaid) leave it open."""

    kind: Literal["now", "later", "at", "either_half", "after", "in"]
    clock: time = time()
    minutes: int = 0

    def __str__(self) -> str:
        clock = f"{self.clock:%H:%M}"
        written = {"at": clock, "either_half": f"{clock} am or pm", "after": f"after {clock}"}
        return f"in {self.minutes} minutes" if self.kind == "in" else written.get(self.kind, self.kind)


def _read_depart(value: Any) -> Depart:
    if isinstance(value, Depart):
        return value
    text = str(value).strip()
    if text in ("now", "later"):
        return Depart("now" if text == "now" else "later")
    if match := re.fullmatch(r"in (\d{1,3}) minutes?", text):
        return Depart("in", minutes=int(match[1]))
    if match := re.fullmatch(r"(after )?([\d:：]+)( am or pm)?", text):
        return Depart("after" if match[1] else "either_half" if match[3] else "at", read_clock(match[2]))
    raise ValueError(f"{text!r} is not one of: now, later, 17:00, 5:00 am or pm, after 18:00, in 20 minutes")


def _read_day(value: Any) -> str | date:
    try:
        return value if str(value) in DAYS else read_date(value)
    except ValueError:
        raise ValueError(f"{value!r} is not one of: {', '.join(DAYS)}, 2027-03-02") from None


class Stop(Form):
    place: PlaceRef
    stay: Annotated[int, Field(ge=0, le=1440)] | None = 0  # minutes; null leaves it open
    arrive_by: Clock | None = None
    leave_at: Clock | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"place": value} if isinstance(value, str) else value

    @property
    def ends_leg(self) -> bool:
        return self.leave_at is not None or (self.stay or 0) >= LONG_STAY


class FlightPlan(Form):
    role: Literal["catch", "land", "meet"]
    number: Name | None = None
    time: Clock | None = None  # of take-off or landing, where the passenger gives no number


class Note(Form):
    """Something to tell the driver. The order's notes must hold one of the keywords."""

    text: Name
    keywords: Listed[Name] = Field(min_length=1)


class Facts(Form):
    """The facts of one request: those of one line, or of several folded together with ``then``."""

    origin: PlaceRef | None = Field(None, alias="from")
    to: PlaceRef | None = None
    stops: Listed[Stop] = Field((), max_length=5)
    any_order: bool = False

    day: Annotated[str | date, PlainValidator(_read_day), PlainSerializer(str)] | None = None
    depart: Annotated[Depart, PlainValidator(_read_depart), PlainSerializer(str)] | None = None
    arrive_by: Clock | None = None
    flight: FlightPlan | None = None

    party: Annotated[int, Field(ge=1, le=6)] | None = None
    luggage: Literal["large"] | None = None
    classes: Listed[CarType] = Field((), alias="class")
    need: Listed[Trait] = ()
    avoid: Listed[Trait] = ()
    prefer: Listed[Trait] = ()
    drop: Listed[Trait] = ()  # tags no longer needed, avoided or preferred
    budget: Annotated[float, Field(gt=0)] | None = None
    rank: Literal["cheap", "fast", "rated"] | None = None
    usual: bool = False
    hint: Listed[Annotated[str, one_of(HINTS, "a hint")]] = ()

    note: Many[Note] = ()
    hold: bool = False
    amend: Date | None = None  # the day of the existing order that is meant
    called_off: bool = False

    @property
    def given(self) -> set[str]:
        """The fields that were written, those set to null included."""
        return self.__pydantic_fields_set__

    def then(self, told: "Facts", now: datetime) -> Self:
        """Fold in later facts: values replace, needs and notes accumulate, null retracts."""
        changes = {name: getattr(told, name) for name in told.given}
        if not _OF_LISTS.isdisjoint(changes):
            changes = self._accumulated(told, changes)
        if told.called_off and self.hold:
            changes["hold"] = False
        if isinstance(told.day, str):
            changes["day"] = now.date() + timedelta(days=DAYS[told.day])
        if told.depart and told.depart.kind == "now":
            changes["day"] = None
        elif told.depart and told.depart.kind == "in":
            moment = now + timedelta(minutes=told.depart.minutes)
            changes |= {"day": moment.date(), "depart": Depart("at", moment.time())}
        return self.model_copy(update=changes)

    def _accumulated(self, told: "Facts", changes: dict[str, Any]) -> dict[str, Any]:
        if restated := {*told.drop, *told.need, *told.avoid, *told.prefer}:
            changes = {"need": self.need, "avoid": self.avoid, "prefer": self.prefer} | changes
        for name in _ACCUMULATING:
            if changes.get(name):
                changes[name] = (*[old for old in getattr(self, name) if old not in restated], *getattr(told, name))
        return changes

    def over(self, order: Order) -> Self:
        """These facts, with whatever they leave unsaid kept from the order that they amend."""
        kept: dict[str, Any] = {
            "origin": order.route[0].name,
            "to": order.route[-1].name,
            "stops": tuple(Stop(place=place.name) for place in order.route[1:-1]),
            "day": order.when.date(),
            "depart": None if self.arrive_by else Depart("at", order.when.time()),
            "classes": (order.offer.driver.car_type,),
        }
        return self.model_copy(update={name: value for name, value in kept.items() if name not in self.given})

    def moment(self, clock: time, after: datetime) -> datetime:
        """A clock time on the day of the trip, or a day later if that has passed, as for "one o'clock tonight"."""
        day = max(self.day, after.date()) if isinstance(self.day, date) else after.date()
        moment = datetime.combine(day, clock)
        return moment if moment >= after else moment + timedelta(days=1)

    @property
    def start(self) -> "str | Search":
        return self.origin or ("flight" if self.flight and self.flight.role == "land" else "here")

    @property
    def end(self) -> "str | Search | None":
        bound_for_flight = self.flight and self.flight.number and self.flight.role != "land" and not self.stops
        return self.to or ("flight" if bound_for_flight else None)

    @property
    def flight_number(self) -> str:
        """Empty until one has been said."""
        return (self.flight and self.flight.number) or ""

    @property
    def legs(self) -> int:
        return 1 + sum([stop.ends_leg for stop in self.stops]) if self.stops else 1

    @property
    def time_is_open(self) -> bool:
        """Whether the passenger has raised the time of the trip without settling it."""
        if self.stops and any(stop.stay is None and not stop.leave_at for stop in self.stops):
            return True
        if self.depart and self.depart.kind != "later":
            return self.depart.kind == "either_half"
        if self.flight:
            return not (self.flight.number or self.flight.time)
        has_deadline = self.arrive_by or any(stop.arrive_by for stop in self.stops)
        return bool(self.depart or self.day) and not has_deadline


NO_FACTS = Facts.model_validate({})
