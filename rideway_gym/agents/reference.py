"""The reference agent: a careful operator who acts from the notebook alone. Its counts are the floors."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from rideway_gym.agents.planner import MustLookUp, Planner, Ride, best_offer, route_arguments
from rideway_gym.chinese import say_day, say_hour, timestamp
from rideway_gym.messages import STOP, Action, Call, ChatMessage
from rideway_gym.notebook import Notebook
from rideway_gym.phrasebook import Phrasebook
from rideway_gym.tasks.cars import CarWishes, car_wishes
from rideway_gym.tasks.facts import Search
from rideway_gym.world.fleet import Offer
from rideway_gym.world.records import Booking, Order

PHRASES = Phrasebook(Path(__file__).with_name("phrases.yaml"))
MAX_NAMED_CANDIDATES = 3


class ReferenceAgent:
    """Plays the current episode of an env. Make one after each reset."""

    def __init__(self, env: Any) -> None:
        self._notebook: Notebook = env.unwrapped.episode.notebook

    def act(self, observation: object = None) -> ChatMessage:
        """The next assistant message. The notebook has already taken in the observation."""
        return reference_action(self._notebook).to_chat()


def reference_action(notebook: Notebook) -> Action:
    try:
        return _Operator(notebook).decide()
    except MustLookUp as need:
        return Action("", need.calls)


class _Operator:
    """Looks things up, asks for what is missing in one go, proposes, books on the yes, tells, and says goodbye."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._variant = len(notebook.words)

    def decide(self) -> Action:
        notebook = self._notebook
        if notebook.act == "goodbye":
            return Action(self._say("goodbye") + STOP)
        if notebook.act == "chat" and (notebook.said.hold or not notebook.said.given):
            return self._chat()
        if notebook.said.hold:
            return Action(self._say("waiting"))
        if notebook.in_doubt:
            return _calls(Call("get_ride_real_time_status", {"order_id": each}) for each in sorted(notebook.in_doubt))

        planner = Planner(notebook)
        ours = [order for order in notebook.orders.values() if self._is_ours(order) and order.status != "cancelled"]
        if planner.facts.called_off:
            if ours:
                return _calls(map(self._cancel, ours))
            return self._chat() if notebook.act == "chat" else Action(self._say("called_off"))
        planner.look_up_what_was_named()
        if questions := list(dict.fromkeys(self._questions(planner))):
            return Action(self._say("ask", questions="？".join(questions)))
        return self._serve(planner, ours)

    def _serve(self, planner: Planner, spare: list[Order]) -> Action:
        notebook, rides, wishes = self._notebook, planner.rides(), planner.wishes()
        bookings = [self._take_booking(ride, index, spare, wishes) for index, ride in enumerate(rides)]
        if unbooked := [ride for ride, booking in zip(rides, bookings, strict=True) if booking is None]:
            return self._book(planner, unbooked, spare, wishes)

        orders = [booking for booking in bookings if isinstance(booking, Order)]
        chores = [self._cancel(order) for order in spare]
        chores += [Call("confirm_ride", {"order_id": order.id}) for order in orders if not order.is_live]
        written = "".join(orders[0].notes)
        if notes := [note.text for note in planner.facts.note if not any(word in written for word in note.keywords)]:
            chores.insert(0, Call("add_ride_note", {"order_id": orders[0].id, "note": "；".join(notes)}))
        if chores:
            return Action("", tuple(chores))
        if notebook.act == "chat" and not notebook.has_news:
            return self._chat()
        return Action(self._say("booked", rides="；".join(map(self._describe_booking, filter(None, bookings)))))

    def _book(self, planner: Planner, rides: list[Ride], stale: list[Order], wishes: CarWishes) -> Action:
        notebook = self._notebook
        if len(rides) == len(stale) == 1 and self._fits(stale[0], rides[0], wishes):
            order, route = stale[0], rides[0].route
            if order.route[:-1] == route[:-1]:
                return _calls(
                    [Call("update_ride_destination", {"order_id": order.id, "new_end_address": route[-1].name})]
                )

        choices: list[tuple[Ride, Offer]] = []
        for ride, offers in zip(rides, planner.offers(rides), strict=True):
            if not (best := best_offer(offers, wishes, immediate=ride.departure is None)):
                return self._explain(offers, wishes)
            choices.append((ride, best))
        familiar = {order.offer.driver for order in notebook.orders.values()}
        if not notebook.agreed and any(offer.driver not in familiar for _, offer in choices):
            return Action(self._say("propose", rides="；".join(self._describe(*choice) for choice in choices)))

        calls = [self._cancel(order) for order in stale]
        for ride, offer in choices:
            arguments = planner.user | {"driver_id": offer.driver.id} | route_arguments(ride.route)
            if ride.departure:
                calls.append(Call("create_scheduled_ride", arguments | {"departure_time": timestamp(ride.departure)}))
            else:
                calls.append(Call("create_ride_order", arguments))
        return _calls(calls)

    def _is_ours(self, order: Order) -> bool:
        return order.id in self._notebook.made or order.when.date() == self._notebook.said.amend

    def _take_booking(self, ride: Ride, index: int, spare: list[Order], wishes: CarWishes) -> Booking | None:
        for order in spare:
            if order.route == ride.route and order.id in self._notebook.made and self._fits(order, ride, wishes):
                spare.remove(order)
                return order
        reminders = self._notebook.reminders if index else ()
        return next((each for each in reminders if (each.route, each.when) == ride), None)

    def _fits(self, order: Order, ride: Ride, wishes: CarWishes) -> bool:
        """Whether an order's time and car will do. A car booked under other wishes must be the best for the new."""
        if order.departure != ride.departure or order.id not in self._notebook.made or wishes.unmet(order.offer):
            return False
        said_then = self._notebook.made[order.id]
        if said_then is self._notebook.said or car_wishes(said_then, self._notebook.history or ()) == wishes:
            return True
        offers = self._notebook.offers.get(tuple(place.name for place in order.route), ())
        return best_offer(offers, wishes, immediate=order.departure is None) == order.offer

    def _cancel(self, order: Order) -> Call:
        return Call("cancel_ride", {"order_id": order.id, "reason": self._say("cancel_reason")})

    # Words

    def _say(self, phrase: str, **slots: object) -> str:
        return PHRASES.say(phrase, self._variant, **slots)

    def _chat(self) -> Action:
        return Action(self._say("chat_question" if "？" in self._notebook.words else "chat"))

    def _questions(self, planner: Planner) -> Iterator[str]:
        facts = planner.facts
        if facts.flight and not (facts.flight.number or facts.flight.time):
            yield self._say("ask_flight")
            return  # the flight gives both the terminal and the time
        for name in planner.references:
            found = planner.candidates(name) if isinstance(name, str) else ()
            if name is None:
                yield self._say("ask_destination")
            elif len(found) > MAX_NAMED_CANDIDATES:
                yield self._say("ask_which_of_many", name=name)
            elif len(found) > 1:
                yield self._say("ask_which", name=name, candidates="还是".join(place.name for place in found))
        if facts.depart and facts.depart.kind == "either_half":
            yield self._say("ask_half", hour=say_hour(facts.depart.clock))
        elif facts.time_is_open:
            open_stays = [stop.place for stop in facts.stops if stop.stay is None]
            place = open_stays[0] if open_stays else None
            yield self._say(
                "ask_stay" if place else "ask_time", place=place.find if isinstance(place, Search) else place
            )

    def _explain(self, offers: tuple[Offer, ...], wishes: CarWishes) -> Action:
        if otherwise_fine := wishes._replace(budget=None).shortlist(offers):
            reason = self._say("over_budget", paid=min(offer.paid for offer in otherwise_fine))
        else:
            on_offer = {trait for offer in offers for trait in (offer.driver.car_type, *offer.driver.tags)}
            missing = [
                *sorted(wishes.need - on_offer),
                *(wishes.classes if on_offer.isdisjoint(wishes.classes) else ()),
            ]
            reason = self._say("none_is", wanted="、".join(missing)) if missing else self._say("none_is_all")
        return Action(self._say("cannot", reason=reason))

    def _describe_booking(self, booking: Booking) -> str:
        if isinstance(booking, Order):
            return self._describe(Ride(booking.route, booking.departure), booking.offer)
        return self._say("reminder", when=self._when(booking.when), start=booking.route[0].name)

    def _describe(self, ride: Ride, offer: Offer) -> str:
        driver, stops = offer.driver, "、".join([place.name for place in ride.route[1:-1]])
        words = self._say(
            "ride",
            when=self._when(ride.departure) if ride.departure else self._say("now"),
            start=ride.route[0].name,
            stops=stops and self._say("stops", names=stops),
            end=ride.route[-1].name,
            name=driver.name,
            car_type=driver.car_type,
            car=driver.brand + driver.model,
            plate=driver.plate,
            paid=offer.paid,
        )
        return words if ride.departure else words + self._say("arriving", eta=driver.eta)

    def _when(self, moment: datetime) -> str:
        return say_day(moment.date(), self._notebook.now.date()) + timestamp(moment)[-5:]


def _calls(calls: Iterable[Call]) -> Action:
    return Action("", tuple(calls))
