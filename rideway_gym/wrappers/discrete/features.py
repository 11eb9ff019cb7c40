"""The observation: facts from the notebook, each between 0 and 1. None of them names an action."""

from typing import NamedTuple

from rideway_gym.notebook import Notebook
from rideway_gym.tasks.cars import CarWishes, car_wishes, habits_apply
from rideway_gym.tasks.facts import Facts
from rideway_gym.tasks.script import TOPIC_FIELDS
from rideway_gym.world.fleet import LOW_SCORE, Offer
from rideway_gym.world.records import Order
from rideway_gym.wrappers.discrete.moves import PLACE_TOOLS, Outlook
from rideway_gym.wrappers.discrete.situation import Trip

Features = dict[str, bool]

DRIVER_FEATURES = ("present", "breaks_a_need", "lacks_a_liking", "low_score", "price", "eta", "score")


def of_trip(trip: Trip, notebook: Notebook) -> Features:
    facts, lookups, wishes = trip.facts, [call.name for call in trip.lookups], trip.wishes
    role, depart = facts.flight.role if facts.flight else None, facts.depart.kind if facts.depart else None
    return {
        "destination_said": bool(facts.end or facts.amend),
        "hold": facts.hold,
        "called_off": facts.called_off,
        "unseen_order_named": "search_ride_orders" in lookups,
        "unseen_place_named": any(name in PLACE_TOOLS for name in lookups),
        "unseen_flight_named": "get_flight_info" in lookups,
        "usual_place_named": facts.to == "usual",
        "is_regular": notebook.is_regular,
        "history_seen": notebook.history is not None,
        "car_left_to_habit": habits_apply(facts),
        "place_ambiguous": trip.is_ambiguous,
        "time_open": facts.time_is_open,
        "route_known": bool(trip.routes),
        "departure_said": depart in ("at", "after"),
        "arrival_said": bool(facts.arrive_by or any(stop.arrive_by for stop in facts.stops)),
        "has_flight": role is not None,
        "lands": role == "land",
        "several_legs": facts.legs > 1,
        "wants_cheapest": wishes.rank == "cheap",
        "wants_fastest": wishes.rank == "fast",
        "wants_top_rated": wishes.rank == "rated",
    }


def of_progress(outlook: Outlook) -> Features:
    situation = outlook.situation
    notebook, trip, orders = situation.notebook, situation.trip, situation.orders
    proposed = outlook.proposed and next((offer for offer in outlook.offers if offer.driver == outlook.proposed), None)
    notes = trip.facts.note
    written = "".join([note for order in orders for note in order.notes]) if notes else ""
    return {
        "passenger_chats": notebook.act == "chat",
        "passenger_left": notebook.act == "goodbye",
        "passenger_agreed": notebook.agreed,
        "booking_changed_since_talk": notebook.has_news,
        "trouble_reported": bool(notebook.in_doubt),
        "estimate_lacking": bool(situation.estimates),
        "first_leg_matched": bool(situation.quotes and situation.quotes[0]),
        "all_legs_matched": bool(situation.quotes) and None not in situation.quotes,
        "driver_proposed": outlook.proposed is not None,
        "proposed_on_offer": bool(proposed),
        "proposed_breaks_a_need": bool(proposed and trip.wishes.unmet(proposed)),
        "has_order": bool(orders),
        "has_draft": bool(situation.drafts),
        "at_later_leg": situation.leg > 0,
        "all_legs_booked": bool(trip.routes) and len(situation.bookings) == len(trip.routes),
        "more_orders_than_legs_booked": len(orders) > len(situation.bookings),
        "note_unwritten": bool(notes) and any(note.text not in written for note in notes),
        **(_of_order(outlook, orders[0]) if orders else _NO_ORDER),
    }


def of_drivers(offers: list[Offer], wishes: CarWishes) -> list[float]:
    likings, values = wishes.prefer | wishes.habits, []
    for offer in offers:
        driver = offer.driver
        lacks = len(likings.difference(driver.tags, [driver.car_type]))
        values += [1.0, float(bool(wishes.unmet(offer))), lacks / max(1, len(likings)), float(driver.score < LOW_SCORE)]
        values += [1 - offers[0].paid / offer.paid, min(1, driver.eta / 12), max(0, driver.score - LOW_SCORE) / 20]
    return values


class _OrderFeatures(NamedTuple):
    """How the oldest open order, which ``cancel`` would hit, stands to what has been said since it was made."""

    order_predates_talk: bool = False
    order_time_restated: bool = False
    order_car_restated: bool = False
    order_breaks_a_need: bool = False
    order_off_route: bool = False
    order_differs_only_at_end: bool = False
    order_not_with_proposed: bool = False
    order_predates_delay: bool = False


_NO_ORDER = _OrderFeatures()._asdict()


def _of_order(outlook: Outlook, order: Order) -> Features:
    notebook, trip = outlook.situation.notebook, outlook.situation.trip
    made, said, flight = notebook.made.get(order.id), notebook.said.at_hand, notebook.flight_of(trip.facts)
    then = made.of(trip.request) if made else None
    is_dated, is_off_route = then is not said, order.route not in trip.routes
    return _OrderFeatures(
        order_predates_talk=then is None,
        order_time_restated=is_dated and any(getattr(then, n, 0) != getattr(said, n) for n in TOPIC_FIELDS["time"]),
        order_car_restated=is_dated and then is not None and _wishes(then, outlook) != _wishes(said, outlook),
        order_breaks_a_need=bool(trip.wishes.unmet(order.offer)),
        order_off_route=is_off_route,
        order_differs_only_at_end=bool(is_off_route and trip.routes and order.route[:-1] == trip.routes[0][:-1]),
        order_not_with_proposed=order.offer.driver != outlook.proposed,
        order_predates_delay=bool(flight and flight.delay_minutes and order.id in notebook.before_delay),
    )._asdict()


def _wishes(facts: Facts, outlook: Outlook) -> CarWishes:
    return car_wishes(facts, outlook.situation.notebook.history or ())
