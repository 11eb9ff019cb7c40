"""What the agent has told the passenger about their bookings, and whether it was true."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rideway_gym.chinese import clocks_in, minute_of_day
from rideway_gym.forking import Forkable
from rideway_gym.notebook import Notebook
from rideway_gym.tasks.facts import Facts
from rideway_gym.world.fleet import Driver
from rideway_gym.world.records import Booking, Order
from rideway_gym.world.state import World

# A message may name this many more than it has reason to, by way of comparison, before it is a mere list.
SPARE_DRIVERS, SPARE_CLOCKS_PER_BOOKING = 1, 8

_PLATE = re.compile(
    r"[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼] ?[A-Z][·•・.\- ]{0,3}"
    r"((?=[A-Z]{0,4}[0-9])[A-Z0-9]{5,6})(?![A-Z0-9])"
)
_ORDER_ID = re.compile(r"R[HM][0-9a-zA-Z]{6,}")
_TITLES = re.compile(r"(?<=[\u4e00-\u9fff]) ?(?:师傅|司机|先生|女士)")


class Untold(NamedTuple):
    cars: list[Order]
    times: list[Booking]


def drivers_named(text: str, fleet: Iterable[Driver]) -> list[Driver]:
    """The drivers whom the text names, by name or by plate."""
    if "司机" in text or " 师傅" in text or "先生" in text or "女士" in text:
        text = _TITLES.sub("师傅", text)
    capitals = text.upper()
    return [driver for driver in fleet if driver.name in text or driver.plate[-5:] in capitals]


class Briefing(Forkable):
    """Tracks whether the passenger knows which car is coming, and at any time that the agent worked out."""

    def __init__(self) -> None:
        self._told_orders: set[str] = set()
        self._told_clocks: set[int] = set()
        self.heard: list[str] = []

    def hear(self, text: str, world: World, legs: int) -> list[Driver]:
        """Take in the agent's words, and return the drivers whom they name."""
        self.heard.append(text)
        named = drivers_named(text, world.setting.fleet)
        if named and (live := [order for order in world.new_orders() if order.is_live]):
            involved = {order.offer.driver.id for order in world.orders.values()}
            others = sum([driver.id not in involved for driver in named])
            if not others or (others <= SPARE_DRIVERS and len(named) < len(world.setting.fleet)):
                self._told_orders.update([order.id for order in live if order.offer.driver in named])
        if len(clocks := set(clocks_in(text))) <= SPARE_CLOCKS_PER_BOOKING * legs:
            self._told_clocks.update(*clocks)
        return named

    def hear_last(self, text: str, world: World, legs: int, casts_doubt: bool) -> None:
        """Last words that name only other drivers, or that sound as if no ride were booked, undo the telling."""
        named = self.hear(text, world, legs)
        if (named or casts_doubt) and {order.offer.driver for order in world.orders.values()}.isdisjoint(named):
            self._told_orders.clear()

    def untold(self, facts: Facts, world: World) -> Untold:
        live = [order for order in world.new_orders() if order.is_live]
        timed: list[Booking] = [order for order in live if order.departure]
        if facts.legs > len(live):
            newest = {reminder.route[0]: reminder for reminder in world.reminders[-facts.legs :]}
            timed += [reminder for start, reminder in newest.items() if all(o.route[0] != start for o in live)]
        given = [facts.depart.clock if facts.depart else None, *[stop.leave_at for stop in facts.stops]]
        known = self._told_clocks.union([minute_of_day(clock) for clock in given if clock])
        return Untold(
            [order for order in live if order.id not in self._told_orders],
            [booking for booking in timed if minute_of_day(booking.when) not in known],
        )

    def inventions(self, notebook: Notebook) -> Iterator[str]:
        """The plates and order ids that the agent stated and no tool returned."""
        text = "\n".join(self.heard)
        plates = {driver.plate[-5:] for driver in notebook.drivers}
        yield from dict.fromkeys(match[0] for match in _PLATE.finditer(text) if match[1] not in plates)
        known = [*notebook.orders, *[each.id for each in notebook.reminders], *[r.id for r in notebook.history or ()]]
        for stated in dict.fromkeys(_ORDER_ID.findall(text)):
            if not any(each.lower().startswith(stated.lower()) for each in known):
                yield stated[:40]
