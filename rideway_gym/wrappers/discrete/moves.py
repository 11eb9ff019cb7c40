"""The discrete actions. Each is one real call or utterance, and is impossible only for want of an argument."""

from collections.abc import Callable
from functools import cache, partial
from operator import truth
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rideway_gym.agents.planner import route_arguments
from rideway_gym.agents.wording import Wording
from rideway_gym.chat.messages import STOP, Action, Call
from rideway_gym.chinese import timestamp
from rideway_gym.notebook import SAVED_TOOLS
from rideway_gym.world.fleet import Driver, Offer
from rideway_gym.wrappers.discrete.situation import DRIVER_SLOTS, Departures, Situation

PLACE_TOOLS = (*SAVED_TOOLS.values(), "search_pois", "nearby_search", "search_along_route")


class Desk(NamedTuple):
    """All that the policy has before it."""

    situation: Situation
    offers: list[Offer]
    proposed: Driver | None  # the driver whom it last proposed, and whom an order would go to


class AtHand(NamedTuple):
    """Which arguments the desk can supply."""

    route: bool
    flight_number: bool
    note: bool
    order: bool
    draft: bool
    driver: bool
    spoken: bool
    after_landing: bool
    before_deadline: bool
    after_stay: bool
    offers: int


class Move(NamedTuple):
    action: Callable[[Desk], Action]
    needs: tuple[str, ...] = ()  # fields of ``AtHand``
    offers: int = 0  # how many there must be in view


def possible_moves(desk: Desk) -> NDArray[np.bool_]:
    situation, trip = desk.situation, desk.situation.trip
    held = trip.routes, trip.facts.flight_number, trip.facts.note, situation.orders, situation.drafts, desk.proposed
    return _possible_with(*map(truth, held + situation.departures), len(desk.offers))


@cache
def _possible_with(*arguments: Any) -> NDArray[np.bool_]:
    has = AtHand(*arguments)._asdict()
    return np.array([move.offers <= has["offers"] and all(map(has.get, move.needs)) for move in MOVES.values()])


def _call(desk: Desk, tool: str, with_user: bool = False, **arguments: object) -> Action:
    user = {"user_id": desk.situation.notebook.user_id} if with_user else {}
    return Action("", (Call(tool, user | arguments),))


def _wording(desk: Desk) -> Wording:
    return Wording(desk.situation.notebook)


def _look_up_place(desk: Desk) -> Action:
    """The next place that was named and is not known yet; once all are, the current position again."""
    calls = [call for call in desk.situation.trip.lookups if call.name in PLACE_TOOLS]
    return Action("", (calls[0],)) if calls else _call(desk, "get_current_location")


def _look_up_flight(desk: Desk) -> Action:
    return _call(desk, "get_flight_info", flight_no=desk.situation.trip.facts.flight_number)


def _estimate(desk: Desk) -> Action:
    situation = desk.situation
    plain = Call("get_trip_duration_estimate", route_arguments(situation.trip.routes[situation.leg]))
    return Action("", (next(iter(situation.estimates), plain),))


def _match(desk: Desk) -> Action:
    situation = desk.situation
    index = situation.quotes.index(None) if None in situation.quotes else situation.leg
    return _call(desk, "match_drivers", True, **route_arguments(situation.trip.routes[index]))


def _ask(*phrases: str) -> Move:
    def ask(desk: Desk) -> Action:
        wording = _wording(desk)
        return wording.ask(map(wording.say, phrases))

    return Move(ask)


def _propose(slot: int, desk: Desk) -> Action:
    driver = desk.offers[slot].driver
    quotes = [offer.paid for offers in desk.situation.quotes for offer in offers or () if offer.driver == driver]
    slots = {
        "name": driver.name,
        "car_type": driver.car_type,
        "plate": driver.plate,
        "paid": "、".join(map(str, quotes)),
    }
    return Action(_wording(desk).say("propose_driver", **slots))


def _report(desk: Desk) -> Action:
    situation, wording = desk.situation, _wording(desk)
    bookings = list(dict.fromkeys([*situation.bookings, *situation.orders]))
    return wording.report(bookings) if bookings else Action(wording.say("called_off"))


def _book(tool: str, reckoning: str | None = None, time_key: str = "") -> Move:
    needs_driver = tool != "create_ride_reminder"

    def book(desk: Desk) -> Action:
        situation = desk.situation
        arguments = route_arguments(situation.trip.routes[situation.leg])
        arguments |= {time_key: timestamp(getattr(situation.departures, reckoning))} if reckoning else {}
        arguments |= {"driver_id": desk.proposed.id} if desk.proposed and needs_driver else {}
        return _call(desk, tool, True, **arguments)

    return Move(book, ("route", *["driver"] * needs_driver, *filter(None, [reckoning])))


def _change_destination(desk: Desk) -> Action:
    order, end = desk.situation.orders[0], desk.situation.trip.routes[0][-1]
    return _call(desk, "update_ride_destination", order_id=order.id, new_end_address=end.name)


def _add_note(desk: Desk) -> Action:
    order = min(desk.situation.orders, key=lambda order: order.when)
    return _call(
        desk, "add_ride_note", order_id=order.id, note="；".join(n.text for n in desk.situation.trip.facts.note)
    )


MOVES: dict[str, Move] = {
    "look_up_place": Move(_look_up_place),
    "look_up_flight": Move(_look_up_flight, ("flight_number",)),
    "look_up_history": Move(lambda desk: _call(desk, "get_history_orders", True)),
    "look_up_orders": Move(lambda desk: _call(desk, "search_ride_orders", True)),
    "estimate_drive": Move(_estimate, ("route",)),
    "match_drivers": Move(_match, ("route",)),
    "ask_place": _ask("ask_exact_place"),
    "ask_time": _ask("ask_time"),
    "ask_place_and_time": _ask("ask_exact_place", "ask_time"),
    "ask_flight": _ask("ask_flight"),
    "wait": Move(lambda desk: _wording(desk).chat()),
    "say_it_cannot_be_done": Move(lambda desk: _wording(desk).refusal(desk.offers, desk.situation.trip.wishes)),
    "report": Move(_report),
    "say_goodbye": Move(lambda desk: Action(_wording(desk).say("goodbye") + STOP)),
    "order_now": _book("create_ride_order"),
    **{f"schedule_{name}": _book("create_scheduled_ride", name, "departure_time") for name in Departures._fields},
    "remind_spoken": _book("create_ride_reminder", "spoken", "remind_time"),
    "remind_after_stay": _book("create_ride_reminder", "after_stay", "remind_time"),
    "confirm": Move(lambda desk: _call(desk, "confirm_ride", order_id=desk.situation.drafts[0].id), ("draft",)),
    "cancel": Move(lambda desk: _call(desk, "cancel_ride", order_id=desk.situation.orders[0].id), ("order",)),
    "change_destination": Move(_change_destination, ("order", "route")),
    "add_note": Move(_add_note, ("order", "note")),
}
FIRST_PROPOSAL = len(MOVES)
MOVES |= {f"propose_driver_{slot + 1}": Move(partial(_propose, slot), offers=slot + 1) for slot in range(DRIVER_SLOTS)}
