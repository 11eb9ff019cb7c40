"""The discrete actions. Each is one real call or utterance, and is impossible only for want of an argument."""

from collections.abc import Callable
from functools import cache, partial
from operator import truth
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rideway_gym.agents.planner import SAVED_TOOLS, route_arguments
from rideway_gym.agents.wording import Question, Wording
from rideway_gym.chat.messages import Action, Call
from rideway_gym.support.clock import timestamp
from rideway_gym.tasks.script import Topic
from rideway_gym.world.fleet import Driver, Offer
from rideway_gym.wrappers.discrete.situation import DRIVER_SLOTS, Departures, Situation

PLACE_TOOLS = (*SAVED_TOOLS.values(), "search_pois", "nearby_search", "search_along_route")
TOOLS_OF_MOVES = (
    *PLACE_TOOLS,
    *("get_flight_info", "get_history_orders", "search_ride_orders", "get_trip_duration_estimate", "match_drivers"),
    *("create_ride_order", "create_scheduled_ride", "create_ride_reminder", "confirm_ride", "cancel_ride"),
    *("update_ride_destination", "add_ride_note"),
)


class Outlook(NamedTuple):
    """All that the policy has before it."""

    situation: Situation
    offers: list[Offer]
    proposed: Driver | None  # the driver whom it last proposed, and whom an order would go to


class KnownArguments(NamedTuple):
    """Which arguments the outlook can supply."""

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
    action: Callable[[Outlook], Action]
    needs: tuple[str, ...] = ()  # fields of ``KnownArguments``
    offers: int = 0  # how many there must be in view


def possible_moves(outlook: Outlook) -> NDArray[np.bool_]:
    situation, trip = outlook.situation, outlook.situation.trip
    held = trip.routes, trip.facts.flight_number, trip.facts.note, situation.orders, situation.drafts, outlook.proposed
    return _possible_with(*map(truth, held + situation.departures), len(outlook.offers))


@cache
def _possible_with(*arguments: Any) -> NDArray[np.bool_]:
    has = KnownArguments(*arguments)._asdict()
    return np.array([move.offers <= has["offers"] and all(map(has.get, move.needs)) for move in MOVES.values()])


def _call(outlook: Outlook, tool: str, with_user: bool = False, **arguments: object) -> Action:
    user = {"user_id": outlook.situation.notebook.user_id} if with_user else {}
    return Action("", (Call(tool, user | arguments),))


def _wording(outlook: Outlook) -> Wording:
    return Wording(outlook.situation.notebook)


def _look_up_place(outlook: Outlook) -> Action:
    """The next place that was named and is not known yet; once all are, the current position again."""
    calls = [call for call in outlook.situation.trip.lookups if call.name in PLACE_TOOLS]
    return Action("", (calls[0],)) if calls else _call(outlook, "get_current_location")


def _look_up_flight(outlook: Outlook) -> Action:
    return _call(outlook, "get_flight_info", flight_no=outlook.situation.trip.facts.flight_number)


def _estimate(outlook: Outlook) -> Action:
    situation = outlook.situation
    plain = Call("get_trip_duration_estimate", route_arguments(situation.trip.routes[situation.leg]))
    return Action("", (next(iter(situation.estimates), plain),))


def _match(outlook: Outlook) -> Action:
    situation = outlook.situation
    index = situation.quotes.index(None) if None in situation.quotes else situation.leg
    return _call(outlook, "match_drivers", True, **route_arguments(situation.trip.routes[index]))


def _ask(**phrases: Topic) -> Move:
    def ask(outlook: Outlook) -> Action:
        wording = _wording(outlook)
        return wording.ask([Question(wording.say(phrase), topic) for phrase, topic in phrases.items()])

    return Move(ask)


def _propose(slot: int, outlook: Outlook) -> Action:
    driver, locale = outlook.offers[slot].driver, outlook.situation.notebook.locale
    quotes = [offer.paid for offers in outlook.situation.quotes for offer in offers or () if offer.driver == driver]
    slots = {
        "name": driver.name,
        "car_type": locale.name(driver.car_type),
        "plate": driver.plate,
        "paid": locale.join("names", map(str, quotes)),
    }
    return Action(_wording(outlook).say("propose_driver", **slots))


def _report(outlook: Outlook) -> Action:
    situation, wording = outlook.situation, _wording(outlook)
    bookings = [(situation.trip.request, each) for each in dict.fromkeys([*situation.bookings, *situation.orders])]
    return wording.report(bookings) if bookings else wording.called_off()


def _book(tool: str, reckoning: str | None = None, time_key: str = "") -> Move:
    needs_driver = tool != "create_ride_reminder"

    def book(outlook: Outlook) -> Action:
        situation = outlook.situation
        arguments = route_arguments(situation.trip.routes[situation.leg])
        arguments |= {time_key: timestamp(getattr(situation.departures, reckoning))} if reckoning else {}
        arguments |= {"driver_id": outlook.proposed.id} if outlook.proposed and needs_driver else {}
        return _call(outlook, tool, True, **arguments)

    return Move(book, tuple(filter(None, ["route", "driver" if needs_driver else None, reckoning])))


def _change_destination(outlook: Outlook) -> Action:
    order, end = outlook.situation.orders[0], outlook.situation.trip.routes[0][-1]
    return _call(outlook, "update_ride_destination", order_id=order.id, new_end_address=end.name)


def _add_note(outlook: Outlook) -> Action:
    order = min(outlook.situation.orders, key=lambda order: order.when)
    text = outlook.situation.notebook.locale.join("items", [note.text for note in outlook.situation.trip.facts.note])
    return _call(outlook, "add_ride_note", order_id=order.id, note=text)


MOVES: dict[str, Move] = {
    "look_up_place": Move(_look_up_place),
    "look_up_flight": Move(_look_up_flight, ("flight_number",)),
    "look_up_history": Move(lambda outlook: _call(outlook, "get_history_orders", True)),
    "look_up_orders": Move(lambda outlook: _call(outlook, "search_ride_orders", True)),
    "estimate_drive": Move(_estimate, ("route",)),
    "match_drivers": Move(_match, ("route",)),
    "ask_place": _ask(ask_exact_place="destination"),
    "ask_time": _ask(ask_time="time"),
    "ask_place_and_time": _ask(ask_exact_place="destination", ask_time="time"),
    "ask_flight": _ask(ask_flight="flight"),
    "wait": Move(lambda outlook: _wording(outlook).chat()),
    "say_it_cannot_be_done": Move(
        lambda outlook: _wording(outlook).refusal(outlook.offers, outlook.situation.trip.wishes)
    ),
    "report": Move(_report),
    "say_goodbye": Move(lambda outlook: _wording(outlook).goodbye()),
    "order_now": _book("create_ride_order"),
    **{f"schedule_{name}": _book("create_scheduled_ride", name, "departure_time") for name in Departures._fields},
    "remind_spoken": _book("create_ride_reminder", "spoken", "remind_time"),
    "remind_after_stay": _book("create_ride_reminder", "after_stay", "remind_time"),
    "confirm": Move(
        lambda outlook: _call(outlook, "confirm_ride", order_id=outlook.situation.drafts[0].id), ("draft",)
    ),
    "cancel": Move(lambda outlook: _call(outlook, "cancel_ride", order_id=outlook.situation.orders[0].id), ("order",)),
    "change_destination": Move(_change_destination, ("order", "route")),
    "add_note": Move(_add_note, ("order", "note")),
}
FIRST_PROPOSAL = len(MOVES)
MOVES |= {f"propose_driver_{slot + 1}": Move(partial(_propose, slot), offers=slot + 1) for slot in range(DRIVER_SLOTS)}
