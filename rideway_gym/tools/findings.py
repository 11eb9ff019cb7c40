"""What the tools have returned so far. Each tool names the method that files its result."""

from typing import Any

from rideway_gym.support.forking import Forkable
from rideway_gym.world.fleet import Driver, Offer
from rideway_gym.world.places import Place
from rideway_gym.world.records import Flight, Order, PastRide, Reminder

Result = dict[str, Any]
Names = tuple[str, ...]


class Findings(Forkable):
    """Lookups are filed under the names in their results, however they were asked."""

    def __init__(self) -> None:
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
        self.made: dict[str, Any] = {}  # the orders made in this episode, and what had been said by then
        self.said: Any = None
        self.in_doubt: list[str] = []  # the ids of orders that the passenger has reported trouble with
        self.reminders: list[Reminder] = []
        self.from_own_tools: list[str] = []  # the results of the user's tools, as the agent got them

    def file_nothing(self, result: Result) -> None:
        pass

    def file_saved_place(self, result: Result, key: str) -> None:
        if result["place"]:
            self.saved[key] = result["place"]

    def file_search(self, result: Result) -> None:
        if len(result["places"]) >= min(2, result["total"]):  # a list cut to one would hide that a name is ambiguous
            self.searches[result["query"]] = tuple(result["places"])

    def file_nearest(self, result: Result) -> None:
        if result["places"]:
            self.ranked[result["query"], result["near"]] = result["places"][0]["place"]

    def file_least_detour(self, result: Result) -> None:
        if result["places"]:
            self.ranked[result["query"], result["start"], result["end"]] = result["places"][0]["place"]

    def file_flight(self, result: Result) -> None:
        self.flights[result["flight"].number] = result["flight"]

    def file_history(self, result: Result) -> None:
        self.history = result["history"]

    def file_classes(self, result: Result) -> None:
        self.looked_for_cars = True

    def file_duration(self, result: Result) -> None:
        self.minutes[tuple(result["route"]), result["peak"]] = result["minutes"]

    def file_estimate(self, result: Result) -> None:
        self.file_duration(result)
        self.looked_for_cars = True

    def file_offers(self, result: Result) -> None:
        self.looked_for_cars = True
        self.drivers.update([offer.driver for offer in result["drivers"]])
        if "filtered_out" not in result:
            self.offers[tuple(result["route"])] = tuple(result["drivers"])

    def file_reminder(self, result: Result) -> None:
        self.reminders.append(result["reminder"])

    def file_order(self, result: Result) -> None:
        order = result["order"]
        self.orders[order.id] = order
        self.drivers.add(order.offer.driver)
        if order.id in self.in_doubt:
            self.in_doubt.remove(order.id)

    def file_new_order(self, result: Result) -> None:
        self.file_order(result)
        self.made[result["order"].id] = self.said

    def file_orders(self, result: Result) -> None:
        listed = {order.id: order for order in result["orders"] if order.id not in self.made}
        self.earlier_orders = listed | (self.earlier_orders or {})
        for order in result["orders"]:
            self.file_order({"order": order})

    def file_all_orders(self, result: Result) -> None:
        self.file_history(result)
        self.file_orders(result)
