"""Working out the rides of one request from the notebook alone, looking up whatever is not in it yet."""

from datetime import datetime, timedelta
from itertools import pairwise, permutations
from typing import NamedTuple, TypeVar

from rideway_gym.chat.messages import Call
from rideway_gym.notebook import Notebook
from rideway_gym.support.caching import computed_once
from rideway_gym.support.clock import timestamp
from rideway_gym.tasks.cars import CarWishes, habits_apply, usual_place
from rideway_gym.tasks.facts import SAVED_PLACES, Facts, Search
from rideway_gym.tasks.goal import OWN
from rideway_gym.tasks.itinerary import Leg, itinerary, leg_route, split_into_legs, waiting_time
from rideway_gym.world.fleet import LOW_SCORE, Offer
from rideway_gym.world.places import Place, Route, buffer_minutes, is_peak, road_km
from rideway_gym.world.state import IMMEDIATE

Key = TypeVar("Key")
Value = TypeVar("Value")

SAVED_TOOLS = {"here": "get_current_location", "home": "get_home_address", "work": "get_company_address"}
TYPICAL_DRIVE = timedelta(minutes=45)
YUAN_A_MINUTE = 0.7  # what a shorter wait is worth, among offers close in price
CLOSE_IN_PRICE = 3.0


class MustLookUp(Exception):  # noqa: N818 (it is control flow, not an error)
    """Planning cannot go on without the results of these calls."""

    def __init__(self, *calls: Call) -> None:
        self.calls = calls


class Ride(NamedTuple):
    route: Route
    departure: datetime | None  # None for now


def route_arguments(route: Route) -> dict[str, object]:
    stops = {"via_addresses": [place.name for place in route[1:-1]]} if len(route) > 2 else {}
    return {"start_address": route[0].name, "end_address": route[-1].name, **stops}


class Planner:
    """Raises ``MustLookUp`` wherever the notebook lacks something, and is made afresh once it has been found."""

    def __init__(self, notebook: Notebook, facts: Facts, request: str = OWN) -> None:
        self.notebook, self.request = notebook, request
        self.user = {"user_id": notebook.user_id}
        self.facts = self._with_amended_order(facts)
        self.references = [self.facts.start, *[stop.place for stop in self.facts.stops], self.facts.end]

    def lookups(self) -> list[Call]:
        """The calls for all that was named, and is not in the notebook yet."""
        notebook, facts, calls = self.notebook, self.facts, []
        names = [place.near if isinstance(place, Search) else place for place in self.references]
        if facts.end is None and facts.origin is None:
            names.remove(str(facts.start))  # the origin may yet be told along with the destination
        if isinstance(facts.start, Search) and not facts.start.near:
            names.append("here")
        names += [place.find for place in self.references if isinstance(place, Search) and place.pick == "any"]
        for name in dict.fromkeys(filter(None, names)):
            if name in SAVED_PLACES:
                calls += (
                    [] if name in notebook.saved else [Call(SAVED_TOOLS[name], {} if name == "here" else self.user)]
                )
            elif name not in ("flight", "usual") and not self.candidates(name):
                calls.append(Call("search_pois", {"query": name}))
        if (number := facts.flight_number) and number not in notebook.flights:
            calls.append(Call("get_flight_info", {"flight_no": number}))
        if notebook.is_regular and notebook.history is None and ("usual" in names or habits_apply(facts)):
            calls.append(Call("get_history_orders", self.user))
        return calls

    def candidates(self, name: str) -> tuple[Place, ...]:
        """What a name may mean, as far as the notebook shows."""
        notebook = self.notebook
        if name in notebook.searches:
            return notebook.searches[name]
        if name in notebook.saved:
            return (notebook.saved[name],)
        if name == "usual":
            return (usual_place(notebook.history),) if notebook.history else ()
        if name == "flight":
            flight = notebook.flight_of(self.facts)
            return (flight.terminal,) if flight else ()
        seen = [*notebook.searches.values(), *[order.route for order in notebook.orders.values()]]
        places = {place for found in seen for place in found}
        return tuple([place for place in places if name in place.aliases or _is_spelling_of(name, place)])

    def legs(self) -> list[Leg]:
        facts, notebook = self.facts, self.notebook
        places = [(place,) for place in self._places()]
        start, *stops, end = itinerary(facts, places, notebook.flight_of(facts), notebook.now)
        if facts.any_order:
            stops = list(min(permutations(stops), key=lambda order: road_km(leg_route((start, *order, end)))))
        return split_into_legs([start, *stops, end])

    @computed_once
    def rides(self) -> list[Ride]:
        notebook, legs = self.notebook, self.legs()
        times = self._departures(legs)
        return [
            Ride(leg_route(leg), None if when <= notebook.now + IMMEDIATE else when)
            for leg, when in zip(legs, times, strict=True)
        ]

    def _with_amended_order(self, facts: Facts) -> Facts:
        if not facts.amend:
            return facts
        if self.notebook.earlier_orders is None:
            raise MustLookUp(Call("search_ride_orders", self.user))
        meant = [order for order in self.notebook.earlier_orders.values() if order.when.date() == facts.amend]
        return facts.over(meant[0]) if meant else facts

    def _places(self) -> list[Place]:
        named = {i: self.candidates(name)[0] for i, name in enumerate(self.references) if isinstance(name, str)}
        places: list[Place] = []
        for index, reference in enumerate(self.references):
            if not isinstance(reference, Search):
                places.append(named[index])
            elif reference.pick == "any":
                places.append(self.candidates(reference.find)[0])
            else:
                before = places[-1] if index and not reference.near else self.candidates(reference.near or "here")[0]
                after = [place for later, place in named.items() if later > index][:1]
                places.append(self._best_hit(reference, before, after))
        return places

    def _best_hit(self, search: Search, before: Place, after: list[Place]) -> Place:
        if search.pick == "nearest":
            call = Call("nearby_search", {"query": search.find, "location": {"place_name": before.name}})
            return _known(self.notebook.ranked, (search.find, before.name), call)
        call = Call("search_along_route", {"query": search.find, **route_arguments((before, *after))})
        return _known(self.notebook.ranked, (search.find, *route_names((before, *after))), call)

    def _departures(self, legs: list[Leg]) -> list[datetime]:
        """Work back from the first deadline if no start is given, and forward from there."""
        times = [legs[0][0].leave_at] if legs[0][0].leave_at else self.back_from_deadline(legs)
        for before, leg in pairwise(legs[len(times) - 1 :]):
            times.append(leg[0].leave_at or self.after_stay(before, times[-1]))
        return times

    def back_from_deadline(self, legs: list[Leg]) -> list[datetime]:
        index, stop, due = next(
            (index, stop, point.deadline)
            for index, leg in enumerate(legs)
            for stop, point in enumerate(leg)
            if point.deadline
        )
        times: list[datetime] = []
        for leg in (legs[index][: stop + 1], *reversed(legs[:index])):
            due -= waiting_time(leg)
            guess = max(due - TYPICAL_DRIVE, self.notebook.now)
            departure = self._to_arrive_by(leg, due, guess)
            if is_peak(departure) and not is_peak(guess):
                departure = self._to_arrive_by(leg, due, departure)
            times.insert(0, leg[0].leave_at or departure)
            due = times[0] - leg[0].stay
        return times

    def _to_arrive_by(self, leg: Leg, due: datetime, guess: datetime) -> datetime:
        departure = due - self._drive(leg, guess) - timedelta(minutes=buffer_minutes(is_peak(guess)))
        return max(departure - timedelta(minutes=departure.minute % 5), self.notebook.now)

    def after_stay(self, leg: Leg, departure: datetime) -> datetime:
        arrival = leg[-1].deadline or departure + self._drive(leg, departure) + waiting_time(leg)
        leaving = max(arrival, departure) + leg[-1].stay
        return leaving + timedelta(minutes=-leaving.minute % 5)

    def _drive(self, leg: Leg, departure: datetime) -> timedelta:
        route = leg_route(leg)
        call = Call("get_trip_duration_estimate", route_arguments(route) | {"departure_time": timestamp(departure)})
        return timedelta(minutes=_known(self.notebook.minutes, (route_names(route), is_peak(departure)), call))


def offers_for(rides: list[Ride], notebook: Notebook) -> list[tuple[Offer, ...]]:
    if missing := dict.fromkeys(ride.route for ride in rides if route_names(ride.route) not in notebook.offers):
        user = {"user_id": notebook.user_id}
        raise MustLookUp(*[Call("match_drivers", user | route_arguments(route)) for route in missing])
    return [notebook.offers[route_names(ride.route)] for ride in rides]


def wait_counts(is_immediate: bool, facts: Facts, wishes: CarWishes) -> bool:
    """Over several legs, having one driver throughout matters more than a few minutes at the start."""
    return is_immediate and (facts.legs == 1 or wishes.rank == "fast")


def best_offer(offers: tuple[Offer, ...], wishes: CarWishes, immediate: bool) -> Offer | None:
    shortlist = wishes.shortlist(offers)
    if not shortlist:
        return None
    shortlist = [offer for offer in shortlist if offer.driver.score >= LOW_SCORE] or shortlist
    if wishes.rank == "rated":
        return min(shortlist, key=lambda offer: (-offer.driver.score, offer.paid))
    if wishes.rank == "fast" and immediate:
        return min(shortlist, key=lambda offer: (offer.driver.eta, offer.paid))
    cheapest = min(shortlist, key=lambda offer: (offer.paid, offer.driver.eta))
    if wishes.rank == "cheap" or not immediate:
        return cheapest
    close = [offer for offer in shortlist if offer.paid <= cheapest.paid + CLOSE_IN_PRICE]
    return min(close, key=lambda offer: offer.paid + YUAN_A_MINUTE * offer.driver.eta)


def _is_spelling_of(name: str, place: Place) -> bool:
    """People leave out the brackets round a branch."""
    return name == place.name or (place.name[-1] == ")" and name == place.name.replace("(", "")[:-1])


def _known(notes: dict[Key, Value], key: Key, call: Call) -> Value:
    if key not in notes:
        raise MustLookUp(call)
    return notes[key]


def route_names(route: Route) -> tuple[str, ...]:
    return tuple([place.name for place in route])
