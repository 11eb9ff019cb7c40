"""What has been said and looked up so far, and nothing hidden."""

from datetime import datetime
from typing import Literal

from rideway_gym.locales import Locale
from rideway_gym.tasks.facts import Facts
from rideway_gym.tasks.goal import NO_GOAL, Goal, Told
from rideway_gym.tasks.script import Happening
from rideway_gym.tools.findings import Findings
from rideway_gym.world.records import Flight, Order

# What the passenger's latest message amounted to.
Act = Literal["request", "chat", "goodbye"]


class Notebook(Findings):
    """A perfect listener's notes, beside what the tools have returned."""

    said: Goal
    made: dict[str, Goal]

    def __init__(self, user_id: str, now: datetime, is_regular: bool, locale: Locale) -> None:
        super().__init__()
        self.user_id, self.now, self.is_regular, self.locale = user_id, now, is_regular, locale
        self.said = NO_GOAL
        self.act: Act = "request"
        self.words = ""  # the passenger's latest
        self.agreed = False  # to a proposal, since the latest request
        self.has_news = False  # a booking has changed since the agent last spoke
        self.before_delay: set[str] = set()  # the ids of the orders made before the news of a delay

    def knowledge(self) -> tuple[object, ...]:
        """It stays equal for as long as the places and times of the requests would be worked out the same."""
        counts = len(self.saved), len(self.searches), len(self.ranked), len(self.flights)
        return self.said, self.now, self.history is None, self.earlier_orders is None, counts

    def own_orders(self) -> list[Order]:
        """Those made in this episode, and any that is being amended."""
        made, amended = self.made, [facts.amend for facts in self.said.requests.values()]
        return [order for order in self.orders.values() if order.id in made or order.when.date() in amended]

    def open_orders(self) -> list[Order]:
        """Those of them that are not cancelled."""
        return [order for order in self.own_orders() if order.status != "cancelled"]

    def standing_orders(self) -> list[Order]:
        """The others that have been seen, and are live."""
        own = self.own_orders()
        return [order for order in self.orders.values() if order.is_live and order not in own]

    def flight_of(self, facts: Facts) -> Flight | None:
        return self.flights.get(facts.flight_number) if facts.flight else None

    def hear_facts(self, told: Told) -> None:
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
