"""What has been said and looked up so far, and nothing hidden."""

from datetime import datetime
from typing import Literal

from rideway_gym.forking import Forkable
from rideway_gym.tasks.facts import NO_FACTS, Facts
from rideway_gym.tasks.script import Happening
from rideway_gym.tools import Result
from rideway_gym.world.fleet import Driver, Offer
from rideway_gym.world.places import Place
from rideway_gym.world.records import Flight, Order, PastRide, Reminder

# What the passenger's latest message amounted to.
Act = Literal["request", "chat", "goodbye"]
Names = tuple[str, ...]

SAVED_TOOLS = {"here": "get_current_location", "home": "get_home_address", "work": "get_company_address"}
_SAVED_BY_TOOL = {tool: name for name, tool in SAVED_TOOLS.items()}


class Notebook(Forkable):
    """A perfect listener's notes. Lookups are filed under the names in their results, however they were asked."""

    def __init__(self, user_id: str, now: datetime, is_regular: bool) -> None:
        self.user_id, self.now, self.is_regular = user_id, now, is_regular

        self.said: Facts = NO_FACTS
        self.act: Act = "request"
        self.words = ""  # the passenger's latest
        self.agreed = False  # to a proposal, since the latest request
        self.has_news = False  # a booking has changed since the agent last spoke

        self.saved: dict[str, Place] = {}
        self.searches: dict[str, tuple[Place, ...]] = {}
        self.ranked: dict[Names, Place] = {}  # the best hit for (query, centre) and for (query, start, end)
        self.history: tuple[PastRide, ...] | None = None
        self.flights: dict[str, Flight] = {}
        self.minutes: dict[tuple[Names, bool], int] = {}  # by route and by whether it is peak time
        self.offers: dict[Names, tuple[Offer, ...]] = {}  # by route; the whole fleet only
        self.looked_for_cars = False
        self.drivers: set[Driver] = set()
        self.earlier_orders: dict[str, Order] | None = None  # as first seen, where they have been listed
        self.orders: dict[str, Order] = {}
        self.made: dict[str, Facts] = {}  # the orders made in this episode, and what had been said by then
        self.in_doubt: list[str] = []  # the ids of orders that the passenger has reported trouble with
        self.before_delay: set[str] = set()  # the ids of those made before the news of a delay
        self.reminders: list[Reminder] = []

    def own_orders(self) -> list[Order]:
        """The orders of the trip at hand: those made in this episode, and the one that is being amended."""
        made, amend = self.made, self.said.amend
        return [order for order in self.orders.values() if order.id in made or order.when.date() == amend]

    def flight_of(self, facts: Facts) -> Flight | None:
        return self.flights.get(facts.flight_number) if facts.flight else None

    def hear_facts(self, told: Facts) -> None:
        self.said = self.said.then(told, self.now)
        self.agreed = False
        if self.made:  # quotes from before a booking are not trusted for a changed request
            self.offers.clear()
            self.minutes.clear()

    def hear_news(self, happening: Happening, now: datetime) -> None:
        """Strike out what the passenger's news has made stale."""
        self.now, self.agreed = now, False
        if happening.flight_delay:
            self.before_delay = set(self.made)
            self.flights.clear()
        if happening.driver_cancels or happening.surge:
            self.offers.clear()
            self.in_doubt = [order_id for order_id in self.made if self.orders[order_id].status != "cancelled"]

    def record(self, tool: str, result: Result) -> None:
        """File a tool's result."""
        if order := result.get("order"):
            self._record_order(order)
            if tool.startswith("create_"):
                self.made[order.id] = self.said
        match tool:
            case "get_current_location" | "get_home_address" | "get_company_address" if result["place"]:
                self.saved[_SAVED_BY_TOOL[tool]] = result["place"]
            case "search_pois" if len(result["places"]) >= min(2, result["total"]):
                self.searches[result["query"]] = tuple(result["places"])
            case "nearby_search" if result["places"]:
                self.ranked[result["query"], result["near"]] = result["places"][0]["place"]
            case "search_along_route" if result["places"]:
                self.ranked[result["query"], result["start"], result["end"]] = result["places"][0]["place"]
            case "get_flight_info":
                self.flights[result["flight"].number] = result["flight"]
            case "get_trip_duration_estimate" | "get_ride_estimate":
                self.minutes[tuple(result["route"]), result["peak"]] = result["minutes"]
            case "match_drivers":
                self.drivers.update([offer.driver for offer in result["drivers"]])
                if "filtered_out" not in result:
                    self.offers[tuple(result["route"])] = tuple(result["drivers"])
            case "create_ride_reminder":
                self.reminders.append(result["reminder"])
        self.looked_for_cars |= tool in ("match_drivers", "get_ride_estimate", "get_available_car_types")
        self.history = result.get("history", self.history)
        if "orders" in result:
            listed = {order.id: order for order in result["orders"] if order.id not in self.made}
            self.earlier_orders = listed | (self.earlier_orders or {})
            for order in result["orders"]:
                self._record_order(order)

    def _record_order(self, order: Order) -> None:
        self.orders[order.id] = order
        self.drivers.add(order.offer.driver)
        if order.id in self.in_doubt:
            self.in_doubt.remove(order.id)
