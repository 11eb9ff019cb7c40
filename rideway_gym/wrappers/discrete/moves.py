"""The discrete actions. Each is one real call or utterance, and is impossible only for want of an argument."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rideway_gym.agents.planner import route_arguments
from rideway_gym.agents.wording import Wording
from rideway_gym.chinese import timestamp
from rideway_gym.messages import STOP, Action, Call
from rideway_gym.notebook import SAVED_TOOLS
from rideway_gym.world.fleet import Driver, Offer
from rideway_gym.wrappers.discrete.situation import DRIVER_SLOTS, Departures, Situation

PLACE_TOOLS = (*SAVED_TOOLS.values(), "search_pois", "nearby_search", "search_along_route")


class Desk(NamedTuple):
    """All that the policy has before it."""

    situation: Situation
    offers: list[Offer]
    proposed: Driver | None  # the driver whom it last proposed, and whom an order would go to


class Move(NamedTuple):
    is_possible: Callable[[Desk], object]
    action: Callable[[Desk], Action]


def _always(desk: Desk) -> bool:
    return True


def _has_route(desk: Desk) -> object:
    return desk.situation.trip.routes


def _has_order(desk: Desk) -> object:
    return desk.situation.orders


def _call(desk: Desk, tool: str, with_user: bool = False, **arguments: object) -> Action:
    user = {"user_id": desk.situation.notebook.user_id} if with_user else {}
    return Action("", (Call(tool, user | arguments),))


def _words(phrase: str, desk: Desk) -> Action:
    return Action(Wording(desk.situation.notebook).say(phrase))


def _look_up_place(desk: Desk) -> Action:
    """The next place that was named and is not known yet; once all are, the current position again."""
    calls = [call for call in desk.situation.trip.lookups if call.name in PLACE_TOOLS]
    return Action("", (calls[0],)) if calls else _call(desk, "get_current_location")


def _flight_number(desk: Desk) -> str | None:
    plan = desk.situation.trip.facts.flight
    return plan.number if plan else None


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
        wording = Wording(desk.situation.notebook)
        return Action(wording.say("ask", questions="？".join(map(wording.say, phrases))))

    return Move(_always, ask)


def _propose(slot: int, desk: Desk) -> Action:
    driver = desk.offers[slot].driver
    quotes = [offer.paid for offers in desk.situation.quotes for offer in offers or () if offer.driver == driver]
    slots = {
        "name": driver.name,
        "car_type": driver.car_type,
        "plate": driver.plate,
        "paid": "、".join(map(str, quotes)),
    }
    return Action(Wording(desk.situation.notebook).say("propose_driver", **slots))


def _report(desk: Desk) -> Action:
    situation, wording = desk.situation, Wording(desk.situation.notebook)
    bookings = list(dict.fromkeys([*situation.bookings, *situation.orders]))
    return wording.report(bookings) if bookings else Action(wording.say("called_off"))


def _book(tool: str, reckoning: str | None = None, time_key: str = "") -> Move:
    needs_driver = tool != "create_ride_reminder"

    def is_possible(desk: Desk) -> object:
        has_time = reckoning is None or getattr(desk.situation.departures, reckoning)
        return has_time and desk.situation.trip.routes and (desk.proposed or not needs_driver)

    def book(desk: Desk) -> Action:
        situation = desk.situation
        arguments = route_arguments(situation.trip.routes[situation.leg])
        arguments |= {time_key: timestamp(getattr(situation.departures, reckoning))} if reckoning else {}
        arguments |= {"driver_id": desk.proposed.id} if desk.proposed and needs_driver else {}
        return _call(desk, tool, True, **arguments)

    return Move(is_possible, book)


def _first_order_id(desk: Desk) -> str:
    return desk.situation.orders[0].id


def _drafts(desk: Desk) -> list[str]:
    return [order.id for order in desk.situation.orders if not order.is_live]


def _add_note(desk: Desk) -> Action:
    order = min(desk.situation.orders, key=lambda order: order.when)
    return _call(
        desk, "add_ride_note", order_id=order.id, note="；".join(n.text for n in desk.situation.trip.facts.note)
    )


MOVES: dict[str, Move] = {
    "look_up_place": Move(_always, _look_up_place),
    "look_up_flight": Move(_flight_number, lambda desk: _call(desk, "get_flight_info", flight_no=_flight_number(desk))),
    "look_up_history": Move(_always, lambda desk: _call(desk, "get_history_orders", True)),
    "look_up_orders": Move(_always, lambda desk: _call(desk, "search_ride_orders", True)),
    "estimate_drive": Move(_has_route, _estimate),
    "match_drivers": Move(_has_route, _match),
    "ask_place": _ask("ask_exact_place"),
    "ask_time": _ask("ask_time"),
    "ask_place_and_time": _ask("ask_exact_place", "ask_time"),
    "ask_flight": _ask("ask_flight"),
    "wait": Move(_always, lambda desk: Wording(desk.situation.notebook).chat()),
    "say_it_cannot_be_done": Move(
        _always, lambda d: Wording(d.situation.notebook).refusal(d.offers, d.situation.trip.wishes)
    ),
    "report": Move(_always, _report),
    "say_goodbye": Move(_always, lambda desk: Action(_words("goodbye", desk).text + STOP)),
    "order_now": _book("create_ride_order"),
    **{f"schedule_{name}": _book("create_scheduled_ride", name, "departure_time") for name in Departures._fields},
    "remind_spoken": _book("create_ride_reminder", "spoken", "remind_time"),
    "remind_after_stay": _book("create_ride_reminder", "after_stay", "remind_time"),
    "confirm": Move(_drafts, lambda desk: _call(desk, "confirm_ride", order_id=_drafts(desk)[0])),
    "cancel": Move(_has_order, lambda desk: _call(desk, "cancel_ride", order_id=_first_order_id(desk))),
    "change_destination": Move(
        lambda desk: _has_order(desk) and _has_route(desk),
        lambda desk: _call(
            desk,
            "update_ride_destination",
            order_id=_first_order_id(desk),
            new_end_address=desk.situation.trip.routes[0][-1].name,
        ),
    ),
    "add_note": Move(lambda desk: _has_order(desk) and desk.situation.trip.facts.note, _add_note),
}
FIRST_PROPOSAL = len(MOVES)
MOVES |= {
    f"propose_driver_{slot + 1}": Move(
        partial(lambda slot, desk: slot < len(desk.offers), slot), partial(_propose, slot)
    )
    for slot in range(DRIVER_SLOTS)
}
