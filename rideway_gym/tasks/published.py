"""Tasks in the format of the RideWay authors' release. They have prose where ours have a script."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple, Self

from rideway_gym.locales import CHINESE
from rideway_gym.tasks.published_form import DriverForm, Environment, OrderForm, Point, PublishedForm
from rideway_gym.tasks.traits import trait_id
from rideway_gym.world.city import City, abbreviates, city_keys, load_city, normalise
from rideway_gym.world.fleet import Driver, Offer
from rideway_gym.world.places import Place, Route
from rideway_gym.world.records import Flight, FlightEnd, Order, PastRide
from rideway_gym.world.state import Setting, World

# The release holds each task twice. These turn floors occur only in the copy that the paper does not use.
_SUPERSEDED_TURN_FLOORS = {"ft_014_": 13.5, "custom_015_": 18}
SUPERSEDED = (
    "it has the superseded floors of data/eff/, not the paper's; use the files in efficiency_utility_release/data/"
)


class Event(NamedTuple):
    """A message that breaks in after a tool has been used, or after some steps."""

    words: str
    after_tool: str = ""
    after_step: int = 0


@dataclass(frozen=True, eq=False)
class PublishedTask:
    id: str
    setting: Setting
    persona: str
    brief: str
    opener: str  # empty where the passenger writes it
    rubrics: tuple[str, ...]
    events: tuple[Event, ...]
    tags: tuple[str, ...]
    tool_floor: float
    turn_floor: float
    document: dict[str, Any] = field(repr=False)  # as read, less the human dialogues
    fails_once: tuple[str, ...] = ()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    @property
    def split(self) -> str:
        return "heldout" if self.id.startswith("custom_") else "calibration"

    @property
    def has_superseded_floors(self) -> bool:
        return any(self.id.startswith(key) and self.turn_floor == old for key, old in _SUPERSEDED_TURN_FLOORS.items())


def is_published(document: Any) -> bool:
    return isinstance(document, dict) and "environment" in document and "script" not in document


def published_task(document: dict[str, Any]) -> PublishedTask:
    form = PublishedForm.model_validate(document)
    events = [
        Event(words, event.trigger.value)
        if event.trigger.type == "after_tool_call"
        else Event(words, "", int(event.trigger.value))
        for event in form.dynamic_events
        if (words := event.user_inject or _notice(event.notification))
    ]
    profile = form.user_scenario.get("user_profile") or {}
    say = CHINESE.passenger_prompts.say
    traits = [say("trait", name=name, value=value) for name, value in profile.items() if name != say("id_field")]
    return PublishedTask(
        form.id,
        _setting(form.environment),
        CHINESE.join("items", traits),
        form.instructions,
        form.initial_user_utterance,
        tuple(dict.fromkeys(form.evaluation_criteria.overall_rubrics)),
        tuple(events),
        tuple(sorted({tag.replace("A3-inference-", "A3-inferred-") for tag in form.capability_tags})),
        form.tool_human,
        form.turn_human,
        {key: value for key, value in document.items() if key != "reference_effort_annotations"},
    )


def _notice(words: str) -> str:
    return words and CHINESE.service.say("notification", words=words)


def _without(ending: str, name: str) -> str:
    return CHINESE.patterns[ending].sub("", name)


def _setting(environment: Environment) -> Setting:
    city = _city(environment)
    start = next(filter(None, (*environment.location[:1], environment.start_poi, environment.home_address)), None)
    if start is None:
        raise ValueError("environment: the passenger is nowhere; give `location`, `start_poi` or `home_address`")
    points = {"here": start, "home": environment.home_address, "work": environment.company_address}
    saved = {key: city.find(point.name)[0] for key, point in points.items() if point}
    fleet = tuple(map(_driver, environment.available_drivers))
    setting = Setting(city, environment.time, environment.user_id, saved, fleet)
    world = World(setting)

    def route(order: OrderForm) -> Route:
        names = [end if isinstance(end, str) else end.name for end in (order.start, *order.via_pois, order.end)]
        # A past ride may name a place that has no coordinates. It is shown, but cannot be booked.
        return tuple(found[0] if len(found := world.find(name)) == 1 else Place(name, 0, 0) for name in names)

    history = [
        PastRide(
            each.order_id,
            each.created or environment.time,
            route(each),
            trait_id(each.car_type),
            tuple(map(trait_id, each.tags)),
            each.estimate_fee,
            each.notes,
        )
        for each in environment.history_orders
    ]
    orders = [_order(each, route(each), fleet, environment.time) for each in environment.ride_orders.values()]
    return setting._replace(history=tuple(history), flights=_flights(environment, saved["here"]), orders=tuple(orders))


def _city(environment: Environment) -> City:
    """The task's own places, in an order that does not give away which is the destination."""
    orders = [*environment.history_orders, *environment.ride_orders.values()]
    points = [environment.start_poi, environment.end_poi, environment.home_address, environment.company_address]
    points += [end for order in orders for end in (order.start, *order.via_pois, order.end) if isinstance(end, Point)]
    points += [point for found in environment.nearby_pois.values() for point in found] + list(environment.location)
    categories = {point.name: category for category, found in environment.nearby_pois.items() for point in found}

    places: list[Place] = []
    for point in filter(None, points):
        key = normalise(point.name)
        twin = next((index for index, place in enumerate(places) if _is_same(place, point, key)), None)
        if twin is None:
            kind = "airport" if CHINESE.patterns["airport"].search(point.name) else "other"
            group = categories.get(point.name) or next((c for c in environment.nearby_pois if c in point.name), "")
            places.append(
                Place(point.name, point.lng, point.lat, kind, point.address, (), group if kind == "other" else "")
            )
        elif point.name != places[twin].name:
            places[twin] = places[twin]._replace(aliases=(*places[twin].aliases, point.name))

    # A file mostly lists only the terminal that is meant. The others are added, so that a vague search stays vague.
    own, name = City(environment.city_name, "", places), _without("city_ending", environment.city_name)
    ours = next((city for city in map(load_city, city_keys()) if city.name == name), None)
    places += [
        terminal._replace(aliases=(), group="", address="")
        for terminal in (ours.by_kind["airport"] if ours and own.by_kind["airport"] else ())
        if not any(own.find(each) for each in (terminal.name, *terminal.aliases))
    ]
    return City(name, "", sorted(places))


def _is_same(place: Place, point: Point, key: str) -> bool:
    names = [normalise(name) for name in (place.name, place.address, *place.aliases)]
    is_here = (place.lng, place.lat) == (point.lng, point.lat)
    return key in names[:1] or (is_here and any(name and (abbreviates(key, name) or name in key) for name in names))


def _driver(form: DriverForm) -> Driver:
    name = CHINESE.vocabulary["driver"].format(surname=_without("driver_ending", form.driver_name))
    car = form.car_type, form.brand_desc, form.car_model, _without("color_ending", form.car_color)
    figures = round(form.recommend_score), max(1, round(form.eta_seconds / 60)), form.discount_ratio
    tags = tuple(map(trait_id, form.tags))
    return Driver(form.driver_id.upper(), name, form.plate_no, *car, *figures, tags, form.start_area)


def _order(form: OrderForm, route: Route, fleet: tuple[Driver, ...], now: datetime) -> Order:
    driver = next((each for each in fleet if each.id == form.driver_id.upper()), None)
    driver = driver or _driver(DriverForm.model_validate(form.model_dump()))
    offer = Offer(driver, form.estimate_fee, form.discount_fee, 1.0, round(form.estimate_fee - form.discount_fee, 1))
    status = "cancelled" if form.status == "completed" else form.status
    return Order(form.order_id, offer, route, status, form.created or now, form.departure_time, form.notes)


def _flights(environment: Environment, somewhere: Place) -> tuple[Flight, ...]:
    if not (form := environment.flight_info):
        return ()
    departs = _on_or_after(form.departure_time, environment.time.replace(hour=0, minute=0, second=0))
    departure = FlightEnd(form.departure_city, form.departure_airport, departs)
    arrival = FlightEnd(form.arrival_city, form.arrival_airport, _on_or_after(form.arrival_time, departs))
    # Only the checks read a flight's terminal and direction, and these tasks have none.
    return (Flight(normalise(form.flight_no).upper(), departure, arrival, somewhere, outbound=True),)


def _on_or_after(text: str, earliest: datetime) -> datetime:
    if "-" in text:
        return datetime.fromisoformat(text)
    moment = datetime.fromisoformat(f"{earliest.date()} {text.zfill(5)}")
    return moment + timedelta(days=moment < earliest)
