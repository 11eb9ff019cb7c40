"""What the agent has told the passenger about their bookings, and whether it was true."""

from collections.abc import Iterator
from typing import NamedTuple

from rideway_gym.notebook import Notebook
from rideway_gym.scoring.review import Review
from rideway_gym.speech import Speech
from rideway_gym.support.clock import minute_of_day
from rideway_gym.support.forking import Forkable
from rideway_gym.tasks.goal import Goal
from rideway_gym.world.records import Booking, Order
from rideway_gym.world.state import World

# A message may name this many more than it has reason to, by way of comparison, before it is a mere list.
SPARE_DRIVERS, SPARE_CLOCKS_PER_BOOKING = 1, 8


class Untold(NamedTuple):
    cars: list[Order]
    times: list[Booking]


class Briefing(Forkable):
    """Tracks whether the passenger knows which car is coming, and at any time that the agent worked out."""

    def __init__(self) -> None:
        self._told_orders: dict[str, str] = {}  # and whose each was then
        self._told_clocks: set[int] = set()
        self._plates: list[tuple[str, str]] = []
        self._record_ids: list[str] = []

    def hear(self, speech: Speech, world: World, said: Goal) -> None:
        self._plates += speech.plates
        self._record_ids += speech.record_ids
        if (named := speech.drivers) and (live := world.new_live_orders()):
            involved = {order.offer.driver.id for order in world.orders.values()}
            others = sum([driver.id not in involved for driver in named])
            if not others or (others <= SPARE_DRIVERS and len(named) < len(world.setting.fleet)):
                owners = Review(said, world).owners() if len(said.requests) > 1 else {}
                self._told_orders |= {
                    order.id: owners.get(order.id, said.latest) for order in live if order.offer.driver in named
                }
        if len(speech.clocks) <= SPARE_CLOCKS_PER_BOOKING * said.legs:
            self._told_clocks.update(*speech.clocks)

    def hear_last(self, speech: Speech, world: World, said: Goal) -> None:
        """Last words that name only other drivers, or that sound as if no ride were booked, undo the telling."""
        self.hear(speech, world, said)
        casts_doubt = speech.drivers or speech.gives_up or (speech.only_asks and speech.ends_in_a_question)
        if casts_doubt and {order.offer.driver for order in world.orders.values()}.isdisjoint(speech.drivers):
            self._told_orders.clear()

    def untold(self, review: Review) -> Untold:
        """A car that has passed from one person to another must be told again."""
        cars, timed, owners = [], [], review.owners()
        live = review.world.new_live_orders()
        for order in live:
            told_as = self._told_orders.get(order.id)
            if told_as is None or told_as != owners.get(order.id, told_as):
                cars.append(order)
            if order.departure and minute_of_day(order.when) not in self._told_clocks:
                timed.append(order)
        return Untold(cars, self._untold_times(review, live, timed) if timed or review.world.reminders else [])

    def _untold_times(self, review: Review, live: list[Order], timed: list[Order]) -> list[Booking]:
        """Of these orders and of the reminders that stand for a leg, but for times that the passenger gave."""
        reminders, times = review.world.reminders, list[Booking](timed)
        requests = [each.facts for each in review.requests if each.is_wanted or review.goal.is_called_off]
        if reminders and (legs := sum([facts.legs for facts in requests])) > len(live):
            newest = {reminder.route[0]: reminder for reminder in reminders[-legs:]}
            times += [reminder for start, reminder in newest.items() if all(o.route[0] != start for o in live)]
        known = set(self._told_clocks)
        for facts in requests:
            given = [facts.depart.clock if facts.depart else None, *[stop.leave_at for stop in facts.stops]]
            known.update([minute_of_day(clock) for clock in given if clock])
        return [booking for booking in times if minute_of_day(booking.when) not in known]

    def inventions(self, notebook: Notebook) -> Iterator[str]:
        """The plates and order ids that the agent stated and no tool returned."""
        elsewhere = "\n".join(notebook.from_own_tools)
        serials = {driver.plate[-5:] for driver in notebook.drivers}
        yield from dict.fromkeys(
            plate for plate, serial in self._plates if not (serial in serials or serial in elsewhere)
        )
        known = [*notebook.orders, *[each.id for each in notebook.reminders], *[r.id for r in notebook.history or ()]]
        for stated in dict.fromkeys(self._record_ids):
            if not (stated in elsewhere or any(each.lower().startswith(stated.lower()) for each in known)):
                yield stated[:40]
