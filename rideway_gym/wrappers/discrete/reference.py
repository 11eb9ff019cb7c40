"""The reference policy, put as discrete actions. It shows that every task can be solved in the view."""

from rideway_gym.agents.planner import best_offer, wait_counts
from rideway_gym.world.state import IMMEDIATE
from rideway_gym.wrappers.discrete import features
from rideway_gym.wrappers.discrete.moves import Outlook
from rideway_gym.wrappers.discrete.view import DiscreteView

_OUTDATED = ("order_predates_talk", "order_time_restated", "order_off_route", "order_predates_delay")


def reference_choice(view: DiscreteView) -> int:
    outlook = view.outlook
    seen = features.of_trip(outlook.situation.trip, outlook.situation.notebook) | features.of_progress(outlook)
    return view.action_names.index(_before_the_route(seen) or _serving(outlook, seen))


def _before_the_route(seen: features.Features) -> str | None:
    needs_history = seen["usual_place_named"] or (seen["is_regular"] and seen["car_left_to_habit"])
    steps = {
        "say_goodbye": seen["passenger_left"],
        "wait": seen["hold"] or (seen["passenger_chats"] and not seen["destination_said"]),
        "look_up_orders": seen["unseen_order_named"] or seen["trouble_reported"],
        "cancel": seen["called_off"] and seen["has_order"],
        "report": seen["called_off"],
        "look_up_history": needs_history and not seen["history_seen"],
        "look_up_flight": seen["unseen_flight_named"],
        "look_up_place": seen["unseen_place_named"],
        "ask_flight": seen["has_flight"] and seen["time_open"],
        "ask_place_and_time": seen["time_open"] and (seen["place_ambiguous"] or not seen["destination_said"]),
        "ask_place": seen["place_ambiguous"] or not seen["destination_said"],
        "ask_time": seen["time_open"],
    }
    return next((name for name, applies in steps.items() if applies), None)


def _serving(outlook: Outlook, seen: features.Features) -> str:
    situation, wishes = outlook.situation, outlook.situation.trip.wishes
    is_car_in_question = seen["order_car_restated"] or seen["order_breaks_a_need"]
    if seen["order_differs_only_at_end"] and not (is_car_in_question or seen["order_time_restated"] or wishes.budget):
        return "change_destination"
    is_outdated = any(seen[name] for name in _OUTDATED)
    is_in_order = not (is_outdated or is_car_in_question)
    if is_in_order and seen["has_draft"]:  # before any later leg, since this car is wanted now
        return "add_note" if seen["note_unwritten"] else "confirm"
    if not (is_in_order and seen["all_legs_booked"]):
        if not seen["all_legs_matched"]:
            return "match_drivers"
        how = _way_to_book(outlook, seen)
        is_in_a_hurry = wait_counts(how == "order_now", situation.trip.facts, wishes)
        if not (best := best_offer(tuple(outlook.offers), wishes, is_in_a_hurry)):
            return "say_it_cannot_be_done"
        if best.driver != outlook.proposed and (is_car_in_question or not seen["at_later_leg"]):
            return f"propose_driver_{outlook.offers.index(best) + 1}"
        if is_outdated or (situation.orders and seen["order_not_with_proposed"]):
            return "cancel"
        if not seen["all_legs_booked"]:
            return how
    if seen["note_unwritten"] or seen["has_draft"]:
        return "add_note" if seen["note_unwritten"] else "confirm"
    return "wait" if seen["passenger_chats"] and not seen["booking_changed_since_talk"] else "report"


def _way_to_book(outlook: Outlook, seen: features.Features) -> str:
    situation = outlook.situation
    times, start = situation.departures, situation.trip.legs[situation.leg][0].leave_at
    if start:
        is_now = start <= situation.notebook.now + IMMEDIATE
        return "order_now" if is_now else "schedule_spoken" if start == times.spoken else "schedule_after_landing"
    if times.before_deadline and not situation.trip.legs[0][0].leave_at:
        return (
            "order_now" if times.before_deadline <= situation.notebook.now + IMMEDIATE else "schedule_before_deadline"
        )
    return "schedule_after_stay" if times.after_stay else "estimate_drive"
