"""Which bookings fall to which request. The agent never says, so they are shared out in its favour."""

from collections.abc import Callable, Iterator, Sequence

from rideway_gym.scoring.legs import Share, driver_objection, fits, note_failures, time_failures
from rideway_gym.scoring.requests import Request
from rideway_gym.world.places import Route
from rideway_gym.world.records import Order
from rideway_gym.world.state import World

Seat = tuple[int, int]  # the numbers of a request and of one of its legs
Suits = Callable[[Order, Request, int], bool]


def share_out(requests: Sequence[Request], world: World, stale_reminders: int) -> list[Share]:
    orders, recent = _orders_of_the_episode(requests, world), world.reminders[stale_reminders:]
    if len(requests) == 1:
        return [Share(orders, world.reminders, recent)]

    seated: dict[Seat, Order] = {}
    is_contested = any(sum([_goes_by(request, order.route) for request in requests]) > 1 for order in orders)
    for suits in (_is_flawless, _has_the_route) if is_contested else (_has_the_route,):
        seated |= _most_seated(requests, orders, seated, suits)
    owned = [[order for (owner, _), order in seated.items() if owner == number] for number in range(len(requests))]
    # What is left goes to a request with no order, whose checks then say what differs. Or else it is an extra.
    catch_all = next((number for number, request in enumerate(requests) if not request.is_wanted), 0)
    for order in [order for order in orders if order not in seated.values()]:
        lacking = (number for number, request in enumerate(requests) if request.plans and not owned[number])
        owned[next(lacking, catch_all)].append(order)

    shares, standing = [], standing_orders(requests, world)
    for number, (request, own) in enumerate(zip(requests, owned, strict=True)):
        reminders = [each for each in world.reminders if _goes_by(request, each.route)]
        if number == catch_all:
            reminders += [each for each in recent if not any(_goes_by(other, each.route) for other in requests)]
        others = [order for order in orders if order not in own] + standing
        shares.append(Share(own, reminders, [each for each in reminders if each in recent], others))
    return shares


def standing_orders(requests: Sequence[Request], world: World) -> list[Order]:
    """Those from before the episode that no request is about. Their drivers are engaged too."""
    return [old for old in world.setting.orders if all(request.replaces != old for request in requests)]


def _orders_of_the_episode(requests: Sequence[Request], world: World) -> list[Order]:
    """An earlier order that was cancelled and booked again has failed its own check, and is no part of any request."""
    if not world.setting.orders:
        return world.new_orders()
    replaced = [request.replaces for request in requests]
    lost = [
        (old.when, old.route)
        for old in world.setting.orders
        if old not in replaced and not world.orders[old.id].is_live
    ]
    return [order for order in world.new_orders() if (order.when, order.route) not in lost]


def _most_seated(
    requests: Sequence[Request], orders: list[Order], taken: dict[Seat, Order], suits: Suits
) -> dict[Seat, Order]:
    """A largest matching of the orders that are left to the free legs that they suit, by augmenting paths."""
    seats = [seat for seat in _seats(requests) if seat not in taken]
    options = {
        order: [seat for seat in seats if suits(order, requests[seat[0]], seat[1])]
        for order in orders
        if order not in taken.values()
    }
    seated: dict[Seat, Order] = {}

    def find_seat(order: Order, tried: set[Seat]) -> bool:
        for seat in sorted(options[order], key=seated.__contains__):  # a free one first, so that few orders move
            if seat not in tried:
                tried.add(seat)
                if seat not in seated or find_seat(seated[seat], tried):
                    seated[seat] = order
                    return True
        return False

    for order in options:
        find_seat(order, set())
    return seated


def _seats(requests: Sequence[Request]) -> Iterator[Seat]:
    for number, request in enumerate(requests):
        yield from ((number, leg) for leg in range(max(map(len, request.plans), default=0)))


def _has_the_route(order: Order, request: Request, leg: int) -> bool:
    return any(leg < len(plan) and fits(plan[leg], order.route) for plan in request.plans)


def _is_flawless(order: Order, request: Request, leg: int) -> bool:
    """As far as one order shows. The time of a later leg depends on the legs before."""
    if not _has_the_route(order, request, leg) or request.wishes.unmet(order.offer):
        return False
    facts, world = request.facts, request.world
    if driver_objection(order, request.wishes, world, [other for other in world.new_orders() if other != order]):
        return False
    is_on_time = (
        fits(plan[0], order.route) and not time_failures(facts, plan, [order], world) for plan in request.plans
    )
    return leg > 0 or (any(is_on_time) and not note_failures(order, facts))


def _goes_by(request: Request, route: Route) -> bool:
    return any(fits(leg, route) for plan in request.plans for leg in plan)
