"""The task form: a setting and a script. Written and generated tasks share it."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from rideway_gym.locales import DEFAULT_LOCALE
from rideway_gym.support.digests import number_from
from rideway_gym.support.forms import Form, Listed, Many, Moment, Name, Pair, Text, one_of
from rideway_gym.tasks.facts import PLACE_WORDS, SAVED_PLACES, Facts, Search
from rideway_gym.tasks.goal import MAX_REQUESTS, NO_GOAL, Goal, Told
from rideway_gym.tasks.script import Line, Utterance
from rideway_gym.tasks.traits import CarType, Trait
from rideway_gym.tools import TOOL_NAMES
from rideway_gym.world.city import City, city_keys, load_city, normalise
from rideway_gym.world.fleet import Driver, list_fare, make_offer
from rideway_gym.world.places import KINDS, Place, Route, road_km
from rideway_gym.world.records import Flight, FlightEnd, Order, PastRide
from rideway_gym.world.state import Setting, record_id

_COLORS = ("white", "black", "silver", "grey", "white", "black", "blue", "white")
_PLATE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"

Longitude = Annotated[float, Field(ge=73, le=136)]
Latitude = Annotated[float, Field(ge=3, le=54)]


class PlaceForm(Form):
    name: Name
    at: Pair[tuple[Longitude, Latitude]]
    kind: Annotated[str, one_of(KINDS, "a kind of place")] = "other"
    address: Annotated[str, Field(max_length=100)] = ""
    aliases: Listed[Name] = ()
    group: Annotated[str, Field(max_length=60)] = ""


class DriverForm(Form):
    name: Annotated[str, Field(min_length=2, max_length=10)]
    car_type: CarType = Field(alias="class")
    car: Name  # the brand, a space, the model
    score: Annotated[int, Field(ge=0, le=100)]
    eta: Annotated[int, Field(ge=1, le=60)]
    discount: Annotated[float, Field(ge=0, le=0.5)] = 0
    tags: Listed[Trait] = Field((), max_length=8)


class TripForm(Form):
    time: Moment
    origin: Name = Field(alias="from")
    to: Name


class PastRideForm(TripForm):
    car_type: CarType = Field(alias="class")
    tags: Listed[Trait] = Field((), max_length=8)


class OrderForm(TripForm):
    driver: Name


class FlightEndForm(Form):
    city: Name
    airport: Name
    time: Moment


class FlightForm(Form):
    number: Name
    departure: FlightEndForm = Field(alias="from")
    arrival: FlightEndForm = Field(alias="to")


class Task(Form):
    format: Annotated[int, Field(ge=1, le=1)] = 1
    id: Annotated[str, Field(pattern=r"^[\w.-]+$", max_length=600)]
    title: Annotated[str, Field(max_length=200)] = ""
    difficulty: Annotated[int, Field(ge=1, le=5)] | None = None
    persona: Text | None = None
    farewell: Text | None = None

    city: Annotated[str, one_of(city_keys(), "a known city")]
    places: Many[PlaceForm] = Field((), max_length=500)
    now: Moment
    here: Name
    home: Name | None = None
    work: Name | None = None
    fleet: Many[DriverForm] = Field(min_length=1, max_length=30)
    history: Many[PastRideForm] = Field((), max_length=30)
    orders: Many[OrderForm] = Field((), max_length=10)
    flights: Many[FlightForm] = Field((), max_length=10)
    fails_once: Listed[Annotated[str, one_of(TOOL_NAMES, "a tool")]] = ()

    script: Many[Line] = Field(min_length=1, max_length=60)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self

    @cached_property
    def memo(self) -> dict[object, Any]:
        """Where the parts that play a task keep what they have worked out about it, for as long as it lives."""
        return {}

    @cached_property
    def setting(self) -> Setting:
        """The world as this task's episodes find it. Ids, plates and colours follow from the task's id."""
        city = load_city(self.city)
        if self.places:
            own = [Place(p.name, *p.at, p.kind, p.address, p.aliases, p.group) for p in self.places]
            city = city.with_places(tuple(own))
        user_id = f"u{number_from(self.id) % 10**8:08}"
        saved = {key: _one_place(city, name, key) for key in SAVED_PLACES if (name := getattr(self, key))}
        fleet = {form.name: _driver(form, city, self.id, serial) for serial, form in enumerate(self.fleet)}

        def route(trip: TripForm, field: str) -> Route:
            return tuple([saved.get(name) or _one_place(city, name, field) for name in (trip.origin, trip.to)])

        history, orders = [], []
        for serial, ride in enumerate(self.history):
            path = route(ride, f"history[{serial}]")
            fare = list_fare(ride.car_type, road_km(path))
            history.append(PastRide(record_id("RH", user_id, ~serial), ride.time, path, ride.car_type, ride.tags, fare))
        for serial, form in enumerate(self.orders):
            if form.driver not in fleet:
                raise ValueError(f"orders[{serial}].driver: {form.driver!r} is not in the fleet")
            path = route(form, f"orders[{serial}]")
            offer = make_offer(fleet[form.driver], road_km(path))
            orders.append(Order(record_id("RH", user_id, serial), offer, path, "scheduled", self.now, form.time))
        flights = tuple([_flight(form, city, f"flights[{serial}]") for serial, form in enumerate(self.flights)])
        return Setting(city, self.now, user_id, saved, tuple(fleet.values()), tuple(history), flights, tuple(orders))

    @cached_property
    def goal(self) -> Goal:
        """All that the passenger wants in the end: the facts, asked for or not, folded in script order."""
        goal, now = NO_GOAL, self.now
        for line in self.script:
            now += timedelta(minutes=line.happens.minutes_pass if line.happens else 0)
            for utterance in (line, *line.if_asked.values()):
                goal = goal.then(told, now) if (told := utterance.told) else goal
        return goal

    def utterances(self) -> list[tuple[str, Utterance]]:
        """Every line and answer in script order, each with its path in the file."""
        found: list[tuple[str, Utterance]] = []
        for number, line in enumerate(self.script):
            found.append((f"script[{number}]", line))
            found += [(f"script[{number}].if_asked.{topic}", answer) for topic, answer in line.if_asked.items()]
        return found

    @model_validator(mode="after")
    def _check(self) -> Self:
        [(name, count)] = Counter(driver.name for driver in self.fleet).most_common(1)
        if count > 1:
            raise ValueError(f"fleet: two drivers are called {name}; the passenger tells them apart by name")
        setting = self.setting
        for path, utterance in self.utterances():
            for name, facts in utterance.told.items():
                _check_references(facts, setting, f"{path}.{_field_of(name)}")
            if utterance.for_others:
                _check_names(utterance.for_others, path)
        if self.script[0].when != "next" or self.script[0].happens:
            raise ValueError("script[0]: the opening line is always said first; remove its `when` and `happens`")
        _check_goal(self.goal, self.script)
        return self


def _field_of(request: str) -> str:
    return f"for.{request}" if request else "tells"


def _check_names(others: Told, path: str) -> None:
    for name, facts in others.items():
        if not facts.given:
            raise ValueError(
                f"{path}.for.{name}: it has no facts; if that driver cancels, write `driver_cancels: {name}`"
            )
        if DEFAULT_LOCALE.patterns["myself"].match(name):
            raise ValueError(f"{path}.for.{name}: the agent will say this name too; the passenger's own car is `tells`")


def _check_goal(goal: Goal, script: Sequence[Line]) -> None:
    if len(goal.requests) > MAX_REQUESTS:
        raise ValueError(f"script: it has {len(goal.requests)} requests, and {MAX_REQUESTS} is the most")
    for name, facts in goal.requests.items():
        if facts.hold:
            raise ValueError(f"script: the hold is never released; add `hold: false` to a later `{_field_of(name)}`")
        if not (facts.end or facts.amend):
            others = ", ".join(each for each in goal.people if each != name)
            advice = f", or use the same name as before ({others})" if name and others else ""
            raise ValueError(f"script: no line says where to go; add `to` to a line's `{_field_of(name)}`{advice}")
    for whose in (line.happens.driver_cancels for line in script if line.happens):
        if isinstance(whose, str) and whose not in goal.people:
            raise ValueError(f"script: `driver_cancels` is true, or a name that a line has under `for`, not {whose!r}")
    amended = [facts.amend for facts in goal.requests.values() if facts.amend]
    if len(set(amended)) < len(amended):
        raise ValueError("script: two requests amend the same order; tell both under one name")
    if goal.is_called_off and not amended and all(line.when in ("next", "offered") for line in script):
        raise ValueError("script: doing nothing would pass; call the trip off on a `served` or `refused` line")


def _driver(form: DriverForm, city: City, task_id: str, serial: int) -> Driver:
    # Ids can be neither guessed nor ranked, and the serial folded into them keeps them distinct.
    digest = number_from(f"{task_id}/{serial}")
    mark = (number_from(task_id) + serial * 37) % 100
    plate = f"{city.plate}·{_PLATE_LETTERS[digest % 24]}{digest // 24 % 100:02}{mark:02}"
    brand, _, model = form.car.partition(" ")
    driver_id, color = f"D{digest // 2400 % 1000:03}{mark:02}", _COLORS[digest >> 61]
    return Driver(
        driver_id, form.name, plate, form.car_type, brand, model, color, form.score, form.eta, form.discount, form.tags
    )


def _flight(form: FlightForm, city: City, field: str) -> Flight:
    outbound = form.departure.city == city.name
    if outbound == (form.arrival.city == city.name):
        raise ValueError(f"{field}: exactly one of `from` and `to` must have the city {city.name}")
    terminal = _one_place(city, (form.departure if outbound else form.arrival).airport, field)
    departure, arrival = (FlightEnd(end.city, end.airport, end.time) for end in (form.departure, form.arrival))
    return Flight(normalise(form.number).upper(), departure, arrival, terminal, outbound)


def _some_places(city: City, name: str, field: str) -> tuple[Place, ...]:
    if found := city.find(name):
        return found
    similar = " or ".join(place.name for place in city.similar(name))
    advice = f"did you mean {similar}? If not, add it" if similar else "add it"
    raise ValueError(f"{field}: {city.name} has no place {name!r}; {advice} under `places`")


def _one_place(city: City, name: str, field: str) -> Place:
    found = _some_places(city, name, field)
    if len(found) > 1:
        raise ValueError(f"{field}: {name!r} is ambiguous; write one of {', '.join(p.name for p in found[:8])}")
    return found[0]


def _check_references(facts: Facts, setting: Setting, field: str) -> None:
    for place in (facts.origin, facts.to, *[stop.place for stop in facts.stops]):
        for name in filter(None, (place.find, place.near) if isinstance(place, Search) else (place,)):
            if name in SAVED_PLACES and name not in setting.saved:
                raise ValueError(f"{field}: the task has no `{name}`; set it beside `here`")
            if name == "usual" and not setting.history:
                raise ValueError(f"{field}: the usual place needs a `history`")
            if name not in PLACE_WORDS:
                _some_places(setting.city, name, field)
    number = facts.flight_number
    if number and all(flight.number != number for flight in setting.flights):
        raise ValueError(f"{field}.flight: {number} is not under `flights`; write it in capitals, with no space")
    if facts.amend and sum(order.when.date() == facts.amend for order in setting.orders) != 1:
        raise ValueError(f"{field}.amend: `orders` must hold exactly one order on {facts.amend}")
