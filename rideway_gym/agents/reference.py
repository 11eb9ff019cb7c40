"""The reference agent: a careful operator who acts from the notebook alone. Its counts are the floors."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from rideway_gym.agents.planner import (
    MustLookUp,
    Planner,
    Ride,
    best_offer,
    offers_for,
    route_arguments,
    route_names,
    wait_counts,
)
from rideway_gym.agents.wording import Choice, Question, Wording
from rideway_gym.chat.messages import Action, Call, ChatMessage
from rideway_gym.notebook import Notebook
from rideway_gym.support.clock import timestamp
from rideway_gym.tasks.cars import CarWishes, car_wishes
from rideway_gym.tasks.facts import Facts
from rideway_gym.world.fleet import SEATS, Offer
from rideway_gym.world.places import road_km
from rideway_gym.world.records import Booking, Order
from rideway_gym.world.shifts import NO_MARGIN, TURNAROUND, Shift, drivers_engaged

# Where an env lacks a tool, another that gives the same, and whether it takes the same arguments or none.
STAND_INS = {
    "get_trip_duration_estimate": ("get_ride_estimate", True),
    "get_ride_real_time_status": ("get_ride_order_detail", True),
    "get_history_orders": ("get_user_all_orders", False),
    "search_ride_orders": ("get_user_all_orders", False),
}


class Job(NamedTuple):
    """One ride of one request, and the booking that covers it, if any does."""

    planner: Planner
    wishes: CarWishes
    ride: Ride
    booking: Booking | None = None

    @property
    def wait_counts(self) -> bool:
        return wait_counts(self.ride.departure is None, self.planner.facts, self.wishes)


class Operator:
    """Looks things up, asks for what is missing in one go, proposes, books on the yes, tells, and says goodbye.

    All that it knows is in the notebook, so it can take over an episode at any step.
    """

    proposes = True

    def __init__(self, notebook: Notebook, missing_tools: Collection[str] = ()) -> None:
        self.notebook, self.wording, self._missing_tools = notebook, Wording(notebook), missing_tools
        self._settled: tuple[object, list[Planner]] = None, []  # only to save planning the same twice

    def next_action(self) -> Action:
        try:
            return self.decide()
        except MustLookUp as need:
            return Action("", tuple(map(self._with_a_tool_at_hand, need.calls)))

    def decide(self) -> Action:
        notebook, wording = self.notebook, self.wording
        if notebook.act == "goodbye":
            return wording.goodbye()
        if self._must_wait():
            return wording.chat()
        if notebook.in_doubt:
            raise MustLookUp(*[Call("get_ride_real_time_status", {"order_id": each}) for each in notebook.in_doubt])

        (planners, questions), ours = self._plan(), notebook.open_orders()
        if not planners and ours:
            return Action("", tuple(map(self._cancel, ours)))
        if not planners:
            return wording.chat() if notebook.act == "chat" else wording.called_off()
        return self.ask(questions) if questions else self._serve(planners, ours)

    # The baselines each replace one of these four.

    def facts(self, said: Facts) -> Facts:
        return said

    def wishes(self, facts: Facts) -> CarWishes:
        return car_wishes(facts, self.notebook.history or ())

    def ask(self, questions: list[Question]) -> Action:
        return self.wording.ask(questions)

    def offer_for(self, offers: tuple[Offer, ...], wishes: CarWishes, immediate: bool) -> Offer | None:
        return best_offer(offers, wishes, immediate)

    def _plan(self) -> tuple[list[Planner], list[Question]]:
        """A planner for each request that is due, and what must be asked before any of them can be served."""
        notebook, knowledge = self.notebook, self.notebook.knowledge()
        if knowledge == self._settled[0]:
            return self._settled[1], []
        due = {name: facts for name, facts in notebook.said.requests.items() if not facts.hold}
        planners = [Planner(notebook, self.facts(facts), name) for name, facts in due.items()]
        planners = [planner for planner in planners if not planner.facts.called_off]
        lookups: list[Call] = []
        for planner in planners:
            lookups += [call for call in planner.lookups() if call not in lookups]
        if lookups:
            raise MustLookUp(*lookups)
        if not (questions := [question for planner in planners for question in self.wording.questions(planner)]):
            self._settled = knowledge, planners
        return planners, questions

    def _must_wait(self) -> bool:
        """One request can be served while another is on hold, unless that one may have an order, which must stay."""
        notebook, said = self.notebook, self.notebook.said
        if said.is_on_hold or (notebook.act == "chat" and said.is_blank):
            return True
        if not said.people:
            return False
        held = [name for name, facts in said.requests.items() if facts.hold]
        return any(name in then.requests and not then.of(name).hold for name in held for then in notebook.made.values())

    def _serve(self, planners: list[Planner], spare: list[Order]) -> Action:
        notebook, jobs = self.notebook, self._jobs(planners, spare)
        if not all(job.booking for job in jobs):
            return self._book(jobs, spare)
        chores = [call for planner in planners for call in self._notes(planner, jobs)]
        chores += map(self._cancel, spare)
        drafts = [job.booking for job in jobs if isinstance(job.booking, Order) and not job.booking.is_live]
        chores += [Call("confirm_ride", {"order_id": order.id}) for order in drafts]
        if chores:
            return Action("", tuple(chores))
        if notebook.act == "chat" and not notebook.has_news:
            return self.wording.chat()
        return self.wording.report([(job.planner.request, job.booking) for job in jobs if job.booking])

    def _jobs(self, planners: list[Planner], spare: list[Order]) -> list[Job]:
        """The orders that cover a ride are taken out of ``spare``. The request that asks most of its car goes first."""
        jobs = []
        requests = [(planner, self.wishes(planner.facts)) for planner in planners]
        for planner, wishes in sorted(requests, key=lambda each: -_demands(each[1])) if requests[1:] else requests:
            others = self._orders_of_the_rest(planner, planners) if requests[1:] else []
            for leg, ride in enumerate(planner.rides):
                job = Job(planner, wishes, ride)
                booking: Booking | None = self._take_order(job, spare, others) if spare else None
                if leg and not booking:
                    booking = next((each for each in self.notebook.reminders if (each.route, each.when) == ride), None)
                jobs.append(Job(planner, wishes, ride, booking) if booking else job)
        return jobs

    def _orders_of_the_rest(self, planner: Planner, planners: list[Planner]) -> list[Order]:
        routes = [ride.route for other in planners if other is not planner for ride in other.rides]
        return [order for order in self.notebook.open_orders() if order.route in routes]

    def _take_order(self, job: Job, spare: list[Order], others: list[Order]) -> Order | None:
        fitting = [order for order in spare if order.route == job.ride.route and self._fits(order, job, others)]
        if not fitting:
            return None
        order = fitting[0]
        if fitting[1:] and len(self.notebook.said.requests) > 1:  # two cars go the same way at the same time
            best = best_offer(tuple(each.offer for each in fitting), job.wishes, job.wait_counts)
            order = next(each for each in fitting if each.offer == best)
        spare.remove(order)
        return order

    def _fits(self, order: Order, job: Job, others: Iterable[Order] = ()) -> bool:
        """Whether an order's time and car will do. A car booked under other wishes must be the best for the new."""
        notebook, request = self.notebook, job.planner.request
        then = notebook.made.get(order.id)
        if order.departure != job.ride.departure or not then or request not in then.requests:
            return False
        if job.wishes.unmet(order.offer):
            return False
        if then is notebook.said or self.wishes(then.of(request)) == self.wishes(notebook.said.of(request)):
            return True
        shifts = [Shift.of(other) for other in others if other != order]
        return self._best_free(notebook.offers.get(route_names(order.route), ()), job, shifts) == order.offer

    def _best_free(self, offers: tuple[Offer, ...], job: Job, shifts: list[Shift]) -> Offer | None:
        """``shifts`` are those of other requests. A driver who would only just be free is the last resort."""
        if not shifts:
            return self.offer_for(offers, job.wishes, job.wait_counts) if offers else None
        for margin in (TURNAROUND, NO_MARGIN):
            engaged = drivers_engaged(shifts, job.ride.route, job.ride.departure or self.notebook.now, margin)
            if best := self._best_free(tuple([offer for offer in offers if offer.driver not in engaged]), job, []):
                return best
        return None

    def _book(self, jobs: list[Job], stale: list[Order]) -> Action:
        unbooked = [job for job in jobs if not job.booking]
        if len(unbooked) == len(stale) == 1 and (change := self._new_destination(stale[0], unbooked[0])):
            return Action("", (change,))

        quoted = list(zip(unbooked, offers_for([job.ride for job in unbooked], self.notebook), strict=True))
        choices: list[Choice] = []
        shifts: list[tuple[str | None, Shift]] = []
        if len(self.notebook.said.requests) > 1:
            quoted.sort(key=lambda each: len(each[0].wishes.shortlist(each[1])))  # the least choice chooses first
            shifts += [(None, Shift.of(order)) for order in self.notebook.standing_orders()]
            shifts += [(job.planner.request, Shift.of(job.booking)) for job in jobs if isinstance(job.booking, Order)]
        for job, offers in quoted:
            request, (route, departure) = job.planner.request, job.ride
            if not (best := self._best_free(offers, job, [shift for whose, shift in shifts if whose != request])):
                return self.wording.refusal(offers, job.wishes)
            choices.append(Choice(request, job.ride, best))
            shifts.append((request, Shift(best.driver, route, departure or self.notebook.now)))
        if self.proposes and not self.notebook.agreed and not all(map(self._is_familiar, choices)):
            return self.wording.proposal(choices)
        return Action("", (*map(self._cancel, stale), *map(self._create, choices)))

    def _is_familiar(self, choice: Choice) -> bool:
        """Whether the passenger has agreed to this driver before, since making this request."""
        notebook, amended = self.notebook, self.notebook.said.of(choice.request).amend
        for order in notebook.own_orders()[-notebook.said.legs :]:
            then = notebook.made.get(order.id)
            is_since = choice.request in then.requests if then else order.when.date() == amended
            if is_since and order.offer.driver == choice.offer.driver:
                return True
        return False

    def _new_destination(self, order: Order, job: Job) -> Call | None:
        route = job.ride.route
        is_affordable = not job.wishes.budget or road_km(route) <= road_km(order.route)
        is_possible = "update_ride_destination" not in self._missing_tools and order.route[:-1] == route[:-1]
        if is_possible and is_affordable and self._fits(order, job):
            return Call("update_ride_destination", {"order_id": order.id, "new_end_address": route[-1].name})
        return None

    def _notes(self, planner: Planner, jobs: list[Job]) -> list[Call]:
        first = next(job.booking for job in jobs if job.planner is planner and isinstance(job.booking, Order))
        written = "".join(first.notes)
        notes = [note.text for note in planner.facts.note if not any(word in written for word in note.keywords)]
        text = self.notebook.locale.join("items", notes)
        return [Call("add_ride_note", {"order_id": first.id, "note": text})] if notes else []

    def _create(self, choice: Choice) -> Call:
        _, (route, departure), offer = choice
        arguments = {"user_id": self.notebook.user_id, "driver_id": offer.driver.id, **route_arguments(route)}
        if departure:
            return Call("create_scheduled_ride", arguments | {"departure_time": timestamp(departure)})
        return Call("create_ride_order", arguments)

    def _cancel(self, order: Order) -> Call:
        return Call("cancel_ride", {"order_id": order.id, "reason": self.wording.say("cancel_reason")})

    def _with_a_tool_at_hand(self, call: Call) -> Call:
        if call.name not in self._missing_tools or call.name not in STAND_INS:
            return call
        name, takes_the_same = STAND_INS[call.name]
        return call if name in self._missing_tools else Call(name, call.arguments if takes_the_same else {})


def _demands(wishes: CarWishes) -> int:
    others = (wishes.classes, wishes.seats > SEATS, wishes.roomy, wishes.min_score, wishes.budget, wishes.rank)
    return len(wishes.need) + len(wishes.avoid) + sum(map(bool, others))


class ReferenceAgent(Operator):
    """Plays the current episode of an env. Make one after each reset."""

    def __init__(self, env: Any) -> None:
        episode = env.unwrapped.episode
        if episode.passenger.unsaid() is None:
            raise ValueError(
                "The reference agent reads the facts of a script, which a role-play passenger does not give"
            )
        super().__init__(episode.notebook, episode.rules.toolbox.missing)

    def act(self, observation: object = None) -> ChatMessage:
        """The next assistant message. The notebook has already taken in the observation."""
        return self.next_action().to_chat()
