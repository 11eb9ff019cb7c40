"""The reference agent: a careful operator who acts from the notebook alone. Its counts are the floors."""

from typing import Any

from rideway_gym.agents.planner import MustLookUp, Planner, Ride, best_offer, route_arguments, route_names, wait_counts
from rideway_gym.agents.wording import Wording
from rideway_gym.chat.messages import STOP, Action, Call, ChatMessage
from rideway_gym.chinese import timestamp
from rideway_gym.notebook import Notebook
from rideway_gym.tasks.cars import CarWishes, car_wishes
from rideway_gym.tasks.facts import Facts
from rideway_gym.world.fleet import Offer
from rideway_gym.world.places import road_km
from rideway_gym.world.records import Booking, Order


class Operator:
    """Looks things up, asks for what is missing in one go, proposes, books on the yes, tells, and says goodbye.

    It keeps no state of its own, so it can take over an episode at any step.
    """

    proposes = True

    def __init__(self, notebook: Notebook) -> None:
        self.notebook, self.wording = notebook, Wording(notebook)

    def next_action(self) -> Action:
        try:
            return self.decide()
        except MustLookUp as need:
            return Action("", need.calls)

    def decide(self) -> Action:
        notebook, wording = self.notebook, self.wording
        if notebook.act == "goodbye":
            return Action(wording.say("goodbye") + STOP)
        if notebook.said.hold or (notebook.act == "chat" and not notebook.said.given):
            return wording.chat()
        if notebook.in_doubt:
            raise MustLookUp(*[Call("get_ride_real_time_status", {"order_id": each}) for each in notebook.in_doubt])

        planner = Planner(notebook, self.facts())
        ours = [order for order in notebook.own_orders() if order.status != "cancelled"]
        if planner.facts.called_off and ours:
            return Action("", tuple(map(self._cancel, ours)))
        if planner.facts.called_off:
            return wording.chat() if notebook.act == "chat" else Action(wording.say("called_off"))
        planner.look_up_what_was_named()
        if questions := list(wording.questions(planner)):
            return self.ask(questions)
        return self._serve(planner, ours)

    # The baselines each replace one of these four.

    def facts(self) -> Facts:
        return self.notebook.said

    def wishes(self, facts: Facts) -> CarWishes:
        return car_wishes(facts, self.notebook.history or ())

    def ask(self, questions: list[str]) -> Action:
        return self.wording.ask(questions)

    def offer_for(self, offers: tuple[Offer, ...], wishes: CarWishes, immediate: bool) -> Offer | None:
        return best_offer(offers, wishes, immediate)

    def _serve(self, planner: Planner, spare: list[Order]) -> Action:
        notebook, rides, wishes = self.notebook, planner.rides(), self.wishes(planner.facts)
        bookings = [self._take_booking(ride, index, spare, wishes) for index, ride in enumerate(rides)]
        if unbooked := [ride for ride, booking in zip(rides, bookings, strict=True) if booking is None]:
            return self._book(planner, unbooked, spare, wishes)

        orders = [booking for booking in bookings if isinstance(booking, Order)]
        written = "".join(orders[0].notes)
        notes = [note.text for note in planner.facts.note if not any(word in written for word in note.keywords)]
        chores = [Call("add_ride_note", {"order_id": orders[0].id, "note": "；".join(notes)})] if notes else []
        chores += map(self._cancel, spare)
        chores += [Call("confirm_ride", {"order_id": order.id}) for order in orders if not order.is_live]
        if chores:
            return Action("", tuple(chores))
        if notebook.act == "chat" and not notebook.has_news:
            return self.wording.chat()
        return self.wording.report(filter(None, bookings))

    def _book(self, planner: Planner, rides: list[Ride], stale: list[Order], wishes: CarWishes) -> Action:
        if len(rides) == len(stale) == 1 and self._fits(stale[0], rides[0], wishes):
            order, (*start, end) = stale[0], rides[0].route
            is_affordable = not wishes.budget or road_km(rides[0].route) <= road_km(order.route)
            if order.route[:-1] == tuple(start) and is_affordable:
                change = Call("update_ride_destination", {"order_id": order.id, "new_end_address": end.name})
                return Action("", (change,))

        choices: list[tuple[Ride, Offer]] = []
        for ride, offers in zip(rides, planner.offers(rides), strict=True):
            if not (best := self.offer_for(offers, wishes, self._wait_counts(ride, wishes))):
                return self.wording.refusal(offers, wishes)
            choices.append((ride, best))
        latest = self.notebook.own_orders()[-planner.facts.legs :]
        familiar = {order.offer.driver for order in latest}
        if self.proposes and not self.notebook.agreed and any(offer.driver not in familiar for _, offer in choices):
            return self.wording.proposal(choices)

        calls = [self._cancel(order) for order in stale]
        for ride, offer in choices:
            arguments = planner.user | {"driver_id": offer.driver.id} | route_arguments(ride.route)
            if ride.departure:
                calls.append(Call("create_scheduled_ride", arguments | {"departure_time": timestamp(ride.departure)}))
            else:
                calls.append(Call("create_ride_order", arguments))
        return Action("", tuple(calls))

    def _take_booking(self, ride: Ride, index: int, spare: list[Order], wishes: CarWishes) -> Booking | None:
        for order in spare:
            if order.route == ride.route and self._fits(order, ride, wishes):
                spare.remove(order)
                return order
        reminders = self.notebook.reminders if index else ()
        return next((each for each in reminders if (each.route, each.when) == ride), None)

    def _fits(self, order: Order, ride: Ride, wishes: CarWishes) -> bool:
        """Whether an order's time and car will do. A car booked under other wishes must be the best for the new."""
        notebook = self.notebook
        if order.departure != ride.departure or order.id not in notebook.made or wishes.unmet(order.offer):
            return False
        said_then = notebook.made[order.id]
        if said_then is notebook.said or self.wishes(said_then) == self.wishes(notebook.said):
            return True
        offers = notebook.offers.get(route_names(order.route))
        return offers is not None and self.offer_for(offers, wishes, self._wait_counts(ride, wishes)) == order.offer

    def _wait_counts(self, ride: Ride, wishes: CarWishes) -> bool:
        return wait_counts(ride.departure is None, self.notebook.said, wishes)

    def _cancel(self, order: Order) -> Call:
        return Call("cancel_ride", {"order_id": order.id, "reason": self.wording.say("cancel_reason")})


class ReferenceAgent(Operator):
    """Plays the current episode of an env. Make one after each reset."""

    def __init__(self, env: Any) -> None:
        episode = env.unwrapped.episode
        if episode.passenger.unsaid() is None:
            raise ValueError(
                "The reference agent reads the facts of a script, which a role-play passenger does not give"
            )
        super().__init__(episode.notebook)

    def act(self, observation: object = None) -> ChatMessage:
        """The next assistant message. The notebook has already taken in the observation."""
        return self.next_action().to_chat()
