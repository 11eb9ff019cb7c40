"""The observation: facts from the notebook, each between 0 and 1. None of them names an action."""

from rideway_gym.tasks.cars import CarWishes, car_wishes, habits_apply
from rideway_gym.tasks.facts import Facts
from rideway_gym.tasks.script import TOPIC_FIELDS
from rideway_gym.world.fleet import LOW_SCORE, Offer
from rideway_gym.world.records import Order
from rideway_gym.wrappers.discrete.moves import PLACE_TOOLS, Desk
from rideway_gym.wrappers.discrete.situation import DRIVER_SLOTS, Trip

Features = dict[str, bool]

DRIVER_FEATURES = ("present", "breaks_a_need", "lacks_a_liking", "low_score", "price", "eta", "score")
_NO_DRIVER = (0.0,) * len(DRIVER_FEATURES)


def of_trip(trip: Trip, is_regular: bool, has_history: bool) -> Features:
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
        "is_regular": is_regular,
        "history_seen": has_history,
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


def of_progress(desk: Desk) -> Features:
    situation = desk.situation
    notebook, trip, orders = situation.notebook, situation.trip, situation.orders
    proposed = next((offer for offer in desk.offers if offer.driver == desk.proposed), None)
    written = "".join([note for order in orders for note in order.notes])
    return {
        "passenger_chats": notebook.act == "chat",
        "passenger_left": notebook.act == "goodbye",
        "passenger_agreed": notebook.agreed,
        "booking_changed_since_talk": notebook.has_news,
        "trouble_reported": bool(notebook.in_doubt),
        "estimate_lacking": bool(situation.estimates),
        "first_leg_matched": bool(situation.quotes and situation.quotes[0]),
        "all_legs_matched": bool(situation.quotes) and None not in situation.quotes,
        "driver_proposed": desk.proposed is not None,
        "proposed_on_offer": proposed is not None,
        "proposed_breaks_a_need": bool(proposed and trip.wishes.unmet(proposed)),
        "has_order": bool(orders),
        "has_draft": any(not order.is_live for order in orders),
        "at_later_leg": situation.leg > 0,
        "all_legs_booked": bool(trip.routes) and len(situation.bookings) == len(trip.routes),
        "more_orders_than_legs_booked": len(orders) > len(situation.bookings),
        "note_unwritten": any(note.text not in written for note in trip.facts.note),
        **_of_order(desk, orders[0] if orders else None),
    }


def of_drivers(offers: list[Offer], wishes: CarWishes) -> list[float]:
    likings, values = wishes.prefer | wishes.habits, []
    for offer in offers:
        driver = offer.driver
        lacks = len(likings.difference(driver.tags, [driver.car_type]))
        values += [1.0, float(bool(wishes.unmet(offer))), lacks / max(1, len(likings)), float(driver.score < LOW_SCORE)]
        values += [1 - offers[0].paid / offer.paid, min(1, driver.eta / 12), max(0, driver.score - LOW_SCORE) / 20]
    return values + [*_NO_DRIVER] * (DRIVER_SLOTS - len(offers))


def _of_order(desk: Desk, order: Order | None) -> Features:
    """How the oldest open order, which ``cancel`` would hit, stands to what has been said since it was made."""
    notebook, trip = desk.situation.notebook, desk.situation.trip
    then: Facts | None = notebook.made.get(order.id) if order else notebook.said
    is_dated = order is not None and then is not notebook.said
    route = trip.routes[0] if trip.routes else ()
    is_off_route = order is not None and order.route not in trip.routes
    flight = notebook.flights.get(trip.facts.flight.number or "") if trip.facts.flight else None
    return {
        "order_predates_talk": then is None,
        "order_time_restated": is_dated
        and any(getattr(then, n, 0) != getattr(notebook.said, n) for n in TOPIC_FIELDS["time"]),
        "order_car_restated": is_dated and then is not None and _wishes(then, desk) != _wishes(notebook.said, desk),
        "order_breaks_a_need": bool(order and trip.wishes.unmet(order.offer)),
        "order_off_route": is_off_route,
        "order_differs_only_at_end": bool(is_off_route and order and order.route[:-1] == route[:-1]),
        "order_not_with_proposed": bool(order and order.offer.driver != desk.proposed),
        "order_predates_delay": bool(order and flight and flight.delay_minutes and order.id in notebook.before_delay),
    }


def _wishes(facts: Facts, desk: Desk) -> CarWishes:
    return car_wishes(facts, desk.situation.notebook.history or ())
