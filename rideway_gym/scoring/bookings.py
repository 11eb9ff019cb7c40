"""Comparing orders and reminders with what some facts ask for."""

from collections.abc import Collection, Iterator, Sequence
from operator import contains
from typing import NamedTuple

from rideway_gym.chinese import timestamp
from rideway_gym.scoring.drivers import is_upsell, objection
from rideway_gym.scoring.plans import Plan, plans_for
from rideway_gym.scoring.timing import start_window
from rideway_gym.tasks.cars import CarWishes, car_wishes
from rideway_gym.tasks.facts import Facts
from rideway_gym.tasks.itinerary import Leg, Waypoint
from rideway_gym.world.fleet import Driver
from rideway_gym.world.places import Route, route_text
from rideway_gym.world.records import Booking, Order, Reminder
from rideway_gym.world.state import IMMEDIATE, World

ROUTE_CHECKS = ("origin", "destination", "stops")
LEG_CHECKS = ("booked", *ROUTE_CHECKS, "time", "confirmed", "car_class", "needs", "budget", "driver_choice", "note")


class Failure(NamedTuple):
    check: str
    detail: str


def with_amended_order(facts: Facts, world: World) -> Facts:
    for order in world.setting.orders if facts.amend else ():
        if order.when.date() == facts.amend:
            return facts.over(order)
    return facts


def review(facts: Facts, world: World, fair_picks: Collection[Driver] = (), stale_reminders: int = 0) -> list[Failure]:
    """How the world's bookings differ from the facts, under the plan that they come closest to.

    ``fair_picks`` were sensible when chosen and stay so. The first ``stale_reminders`` were set before the
    passenger's latest request; they cannot be withdrawn, so they are not held against the agent.
    """
    facts = with_amended_order(facts, world)
    failures = list(_changes_to_earlier_orders(facts, world))
    if facts.called_off:
        return failures + _extras(world.new_orders(), world.reminders[stale_reminders:])
    wishes = car_wishes(facts, world.setting.history)
    attempts = []
    for plan in plans_for(facts, world):
        attempts.append(_against_plan(facts, wishes, plan, world, fair_picks, stale_reminders))
        if not attempts[-1]:
            break
    return failures + min(attempts, key=len, default=[Failure("booked", "the trip was never settled")])


def contradictions(order: Order, facts: Facts, world: World) -> list[Failure] | None:
    """How one order, taken alone, goes against the facts. None if they leave the trip open."""
    facts = with_amended_order(facts, world)
    if facts.called_off:
        return [Failure("extras", "the trip had been called off")]
    wishes = car_wishes(facts, world.setting.history)
    unmet = wishes.unmet(order.offer)
    if not unmet and is_upsell(order.offer, world.offers(order.route), wishes, immediate=order.departure is None):
        unmet = {"driver_choice": "cost far more than another driver who suited as well"}
    car = [Failure(check, f"{order.offer.driver.name} {lack}") for check, lack in unmet.items()]
    attempts = [
        _route_failures(leg, order.route) or ([] if index else _time_failures(facts, plan, [order], world))
        for plan in plans_for(facts, world)
        for index, leg in enumerate(plan)
    ]
    return car + min(attempts, key=len) if attempts else None


def driver_objection(order: Order, wishes: CarWishes, world: World) -> str | None:
    return objection(order.offer, world.offers(order.route), wishes, immediate=order.departure is None)


def _changes_to_earlier_orders(facts: Facts, world: World) -> Iterator[Failure]:
    for before in world.setting.orders:
        after, when = world.orders[before.id], timestamp(before.when)
        if before.when.date() == facts.amend:
            if after.is_live:
                yield Failure("extras", f"the old order for {when} is still live")
        elif not after.is_live or after.route != before.route:
            yield Failure("earlier_orders", f"the order for {when} was changed, which nobody asked for")


def _against_plan(
    facts: Facts, wishes: CarWishes, plan: Plan, world: World, fair_picks: Collection[Driver], stale_reminders: int
) -> list[Failure]:
    # An earlier order that was cancelled and booked again has failed its own check, and is no part of this trip.
    earlier = [o for o in world.setting.orders if o.when.date() != facts.amend and not world.orders[o.id].is_live]
    new = [o for o in world.new_orders() if not any((o.when, o.route) == (old.when, old.route) for old in earlier)]
    spare = sorted(new, key=lambda order: (not order.is_live, order.when))
    covers = _cover(plan, spare, world.reminders)
    failures: list[Failure] = []
    chain: list[Booking] = []
    for index, (leg, booking) in enumerate(zip(plan, covers, strict=True)):
        if booking is None:
            found = [Failure("booked", f"no {'order or reminder' if index else 'order'} for {_leg_text(leg)}")]
        else:
            found = _route_failures(leg, booking.route)
            if len(chain) == index and len(booking.route) == len(leg):
                chain.append(booking)
                found += _time_failures(facts, plan, chain, world)
            if isinstance(booking, Order):
                found += _order_failures(booking, wishes, world, fair_picks)
                found += () if index else _note_failures(booking, facts)
        failures += [Failure(f.check, f"leg {index + 1}: {f.detail}") for f in found] if len(plan) > 1 else found

    # An older reminder for a later leg is superseded, and one for the first leg is a heads-up.
    recent = world.reminders[stale_reminders:]
    strays = [r for r in recent if r not in covers and not any(_fits(leg, r.route) for leg in plan[1:])]
    heads_up = [r for r in strays if _fits(plan[0], r.route) and covers[0] and r.when <= covers[0].when][:1]
    return failures + _extras(spare, [reminder for reminder in strays if reminder not in heads_up])


def _cover(plan: Plan, spare: list[Order], reminders: Sequence[Reminder]) -> list[Booking | None]:
    """The booking for each leg, taken out of ``spare``. A leg with no match gets a leftover, to say what differs."""
    covers: list[Booking | None] = []
    for index, leg in enumerate(plan):
        order = next((order for order in spare if _fits(leg, order.route)), None)
        if order:
            spare.remove(order)
        fitting = (reminder for reminder in reversed(reminders) if index and _fits(leg, reminder.route))
        covers.append(order or next(fitting, None))
    return [cover or (spare.pop(0) if spare else None) for cover in covers]


def _fits(leg: Leg, route: Route) -> bool:
    return len(leg) == len(route) and all(map(contains, [point.places for point in leg], route))


def _route_failures(leg: Leg, route: Route) -> list[Failure]:
    if _fits(leg, route):
        return []
    parts = zip(ROUTE_CHECKS, (slice(1), slice(-1, None), slice(1, -1)), strict=True)
    return [
        Failure(check, f"{route_text(route[part]) or 'none'} instead of {_leg_text(leg[part]) or 'none'}")
        for check, part in parts
        if not _fits(leg[part], route[part])
    ]


def _time_failures(facts: Facts, plan: Plan, chain: list[Booking], world: World) -> list[Failure]:
    booking = chain[-1]
    first = chain[0]
    now = first.created if isinstance(first, Order) else world.now
    earliest, latest = start_window(facts, plan, chain, now)
    if isinstance(booking, Order) and booking.departure is None:
        # An immediate ride stays right for a passenger who wanted one, however the clock has moved since.
        if earliest <= max(now + IMMEDIATE, world.now if plan[0][0].leave_at == world.now else now):
            return []
        return [
            Failure("time", f"an immediate ride, but the passenger leaves at {timestamp(earliest)} at the earliest")
        ]
    if earliest <= booking.when <= latest:
        return []
    bound = f"before {timestamp(earliest)}" if booking.when < earliest else f"after {timestamp(latest)}"
    return [Failure("time", f"set for {timestamp(booking.when)}, which is {bound}")]


def _order_failures(order: Order, wishes: CarWishes, world: World, fair_picks: Collection[Driver]) -> list[Failure]:
    driver, problems = order.offer.driver, wishes.unmet(order.offer)
    if not problems and driver not in fair_picks and (reason := driver_objection(order, wishes, world)):
        problems["driver_choice"] = reason
    failures = [Failure(check, f"{driver.name} {problem}") for check, problem in problems.items()]
    return failures if order.is_live else [*failures, Failure("confirmed", f"{order.id} was never confirmed")]


def _note_failures(order: Order, facts: Facts) -> list[Failure]:
    written = "".join(order.notes).lower()
    missing = [note for note in facts.note if not any(keyword.lower() in written for keyword in note.keywords)]
    return [Failure("note", f"the driver was not told: {note.text}") for note in missing]


def _extras(orders: Sequence[Order], reminders: Sequence[Reminder]) -> list[Failure]:
    extras = [("order", order) for order in orders] + [("reminder", reminder) for reminder in reminders]
    return [Failure("extras", f"an unwanted {kind}: {route_text(b.route)}, {timestamp(b.when)}") for kind, b in extras]


def _leg_text(points: Sequence[Waypoint]) -> str:
    return "→".join("/".join(place.name for place in point.places[:3]) for point in points)
