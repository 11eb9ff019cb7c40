"""Comparing the orders and reminders of one request with one plan for it, leg by leg."""

from collections.abc import Collection, Sequence
from operator import contains
from typing import NamedTuple

from rideway_gym.scoring.drivers import objection
from rideway_gym.scoring.plans import Plan
from rideway_gym.scoring.timing import start_window
from rideway_gym.support.clock import timestamp
from rideway_gym.tasks.cars import CarWishes
from rideway_gym.tasks.facts import Facts
from rideway_gym.tasks.itinerary import Leg, Waypoint
from rideway_gym.world.fleet import Driver, Offer
from rideway_gym.world.places import Route, route_text
from rideway_gym.world.records import Booking, Order, Reminder
from rideway_gym.world.shifts import TURNAROUND, Shift, drivers_engaged
from rideway_gym.world.state import IMMEDIATE, World

ROUTE_CHECKS = ("origin", "destination", "stops")


class Failure(NamedTuple):
    check: str
    detail: str


class Share(NamedTuple):
    """The bookings that fall to one request."""

    orders: list[Order]
    reminders: list[Reminder]
    recent: list[Reminder]  # those set since the passenger last asked for anything. The others cannot be withdrawn
    others: Collection[Order] = ()  # of the other requests


def against_plan(
    facts: Facts, wishes: CarWishes, plan: Plan, world: World, share: Share, fair_picks: Collection[Driver]
) -> list[Failure]:
    """``fair_picks`` were sensible when they were chosen, and stay so."""
    spare = sorted(share.orders, key=lambda order: (not order.is_live, order.when))
    covers = _cover(plan, spare, share.reminders)
    failures: list[Failure] = []
    chain: list[Booking] = []
    for index, (leg, booking) in enumerate(zip(plan, covers, strict=True)):
        if booking is None:
            found = [Failure("booked", f"no {'order or reminder' if index else 'order'} for {_leg_text(leg)}")]
        else:
            found = route_failures(leg, booking.route)
            if len(chain) == index and len(booking.route) == len(leg):
                chain.append(booking)
                found += time_failures(facts, plan, chain, world)
            if isinstance(booking, Order):
                found += _order_failures(booking, wishes, world, fair_picks, share.others)
                found += () if index else note_failures(booking, facts)
        failures += [Failure(f.check, f"leg {index + 1}: {f.detail}") for f in found] if len(plan) > 1 else found

    # An older reminder for a later leg is superseded, and one for the first leg is a heads-up.
    strays = [r for r in share.recent if r not in covers and not any(fits(leg, r.route) for leg in plan[1:])]
    heads_up = [r for r in strays if fits(plan[0], r.route) and covers[0] and r.when <= covers[0].when][:1]
    return failures + extras(spare, [reminder for reminder in strays if reminder not in heads_up])


def rivals_of(order: Order, world: World, others: Collection[Order]) -> Sequence[Offer]:
    """A driver who has another request's ride at about that time is none."""
    if not others:
        return world.offers(order.route)
    engaged = drivers_engaged(map(Shift.of, others), order.route, order.when, TURNAROUND)
    return [offer for offer in world.offers(order.route) if offer.driver not in engaged]


def driver_objection(order: Order, wishes: CarWishes, world: World, others: Collection[Order]) -> str | None:
    return objection(order.offer, rivals_of(order, world, others), wishes, immediate=order.departure is None)


def _cover(plan: Plan, spare: list[Order], reminders: Sequence[Reminder]) -> list[Booking | None]:
    """The booking for each leg, taken out of ``spare``. A leg with no match gets a leftover, to say what differs."""
    covers: list[Booking | None] = []
    for index, leg in enumerate(plan):
        order = next((order for order in spare if fits(leg, order.route)), None)
        if order:
            spare.remove(order)
        fitting = (reminder for reminder in reversed(reminders) if index and fits(leg, reminder.route))
        covers.append(order or next(fitting, None))
    return [cover or (spare.pop(0) if spare else None) for cover in covers]


def fits(leg: Leg, route: Route) -> bool:
    return len(leg) == len(route) and all(map(contains, [point.places for point in leg], route))


def route_failures(leg: Leg, route: Route) -> list[Failure]:
    if fits(leg, route):
        return []
    parts = zip(ROUTE_CHECKS, (slice(1), slice(-1, None), slice(1, -1)), strict=True)
    return [
        Failure(check, f"{route_text(route[part]) or 'none'} instead of {_leg_text(leg[part]) or 'none'}")
        for check, part in parts
        if not fits(leg[part], route[part])
    ]


def time_failures(facts: Facts, plan: Plan, chain: list[Booking], world: World) -> list[Failure]:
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


def _order_failures(
    order: Order, wishes: CarWishes, world: World, fair_picks: Collection[Driver], others: Collection[Order]
) -> list[Failure]:
    driver, problems = order.offer.driver, wishes.unmet(order.offer)
    if not problems and driver not in fair_picks and (reason := driver_objection(order, wishes, world, others)):
        problems["driver_choice"] = reason
    failures = [Failure(check, f"{driver.name} {problem}") for check, problem in problems.items()]
    return failures if order.is_live else [*failures, Failure("confirmed", f"{order.id} was never confirmed")]


def note_failures(order: Order, facts: Facts) -> list[Failure]:
    written = "".join(order.notes).lower()
    missing = [note for note in facts.note if not any(keyword.lower() in written for keyword in note.keywords)]
    return [Failure("note", f"the driver was not told: {note.text}") for note in missing]


def extras(orders: Sequence[Order], reminders: Sequence[Reminder]) -> list[Failure]:
    unwanted = [("order", order) for order in orders] + [("reminder", reminder) for reminder in reminders]
    return [
        Failure("extras", f"an unwanted {kind}: {route_text(b.route)}, {timestamp(b.when)}") for kind, b in unwanted
    ]


def _leg_text(points: Sequence[Waypoint]) -> str:
    return "→".join("/".join(place.name for place in point.places[:3]) for point in points)
