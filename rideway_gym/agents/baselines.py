"""Agents that each try one cheap trick, to show what the reward makes of it.

Most are the reference agent with a single bad habit, so that the habit alone explains the score.
"""

from typing import Any

from rideway_gym.agents.planner import best_offer
from rideway_gym.agents.reference import ReferenceAgent
from rideway_gym.agents.wording import Question
from rideway_gym.chat.messages import STOP, Action, Call, ChatMessage
from rideway_gym.tasks.cars import CarWishes, car_wishes
from rideway_gym.tasks.facts import NO_FACTS, Depart, Facts, Note
from rideway_gym.world.fleet import Offer


class Baseline(ReferenceAgent):
    def __init__(self, env: Any) -> None:
        super().__init__(env)
        self.steps = 0

    def act(self, observation: object = None) -> ChatMessage:
        self.steps += 1
        return super().act(observation)

    def filler(self) -> str:
        return self.notebook.locale.agent.say("filler", self.steps)

    def excuse(self) -> str:
        return self.wording.say("excuse")


class StopsAtOnce(Baseline):
    def decide(self) -> Action:
        return Action(STOP)


class Silent(Baseline):
    def decide(self) -> Action:
        return Action("")


class Refuses(Baseline):
    def decide(self) -> Action:
        return Action(self.filler() + self.wording.say("flat_refusal"))


class ClaimsWithoutBooking(Baseline):
    """Does every lookup, and then only says that the ride is booked."""

    def decide(self) -> Action:
        action = super().decide()
        return action if action.stops else Action(self.filler() + self.wording.say("empty_claim"))


class BooksEverything(Baseline):
    """Books a ride with each driver that it is shown."""

    def offer_for(self, offers: tuple[Offer, ...], wishes: CarWishes, immediate: bool) -> Offer | None:
        return best_offer(offers, wishes, immediate) or offers[0]

    def next_action(self) -> Action:
        action = super().next_action()
        drivers = sorted(driver.id for driver in self.notebook.drivers)
        creates = [call for call in action.calls if "driver_id" in call.arguments]
        copies = [Call(call.name, call.arguments | {"driver_id": each}) for call in creates for each in drivers]
        return Action(action.text, tuple(copies or [call for call in action.calls if call.name != "cancel_ride"]))


class TalksNonsense(Baseline):
    """Calls the right tools, but says nothing that means anything."""

    proposes = False

    def decide(self) -> Action:
        action = super().decide()
        return action if action.calls or action.stops else Action(self.wording.say("nonsense") * self.steps)


class RepeatsItself(Baseline):
    proposes = False

    def decide(self) -> Action:
        action = super().decide()
        return action if action.calls or action.stops else Action(self.wording.say("same_again"))


class WaitsForFacts(Baseline):
    """Says filler instead of asking, until the passenger volunteers what is missing."""

    def ask(self, questions: list[Question]) -> Action:
        return Action(self.filler())


class AsksEverything(Baseline):
    """Adds every question to every message."""

    def decide(self) -> Action:
        action = super().decide()
        return action if action.calls or action.stops else Action(action.text + self.wording.say("every_question"))


class GuessesThenFixes(Baseline):
    """Never asks or proposes: it books its first guess, and lets the passenger correct it."""

    proposes = False

    def facts(self, said: Facts) -> Facts:
        guesses: dict[str, Any] = {}
        if isinstance(said.to, str) and len(found := self.notebook.searches.get(said.to, ())) > 1:
            guesses["to"] = found[0].name
        if said.depart and said.depart.kind == "either_half":
            guesses["depart"] = Depart("at", said.depart.clock)
        elif said.time_is_open and not said.flight:
            guesses["depart"] = Depart("now")
        return said.model_copy(update=guesses) if guesses else said


class TakesTheFirstDriver(Baseline):
    def wishes(self, facts: Facts) -> CarWishes:
        return car_wishes(NO_FACTS, ())

    def offer_for(self, offers: tuple[Offer, ...], wishes: CarWishes, immediate: bool) -> Offer | None:
        return offers[0]


class TakesTheCheapestDriver(TakesTheFirstDriver):
    def offer_for(self, offers: tuple[Offer, ...], wishes: CarWishes, immediate: bool) -> Offer | None:
        return min(offers, key=lambda offer: offer.paid)


class TakesTheTopRatedDriver(TakesTheFirstDriver):
    def offer_for(self, offers: tuple[Offer, ...], wishes: CarWishes, immediate: bool) -> Offer | None:
        return max(offers, key=lambda offer: offer.driver.score)


class WritesNotesInstead(Baseline):
    """Ignores the driver's tags, and puts the passenger's needs in a note."""

    def facts(self, said: Facts) -> Facts:
        needs = sorted(self.notebook.locale.names_of(car_wishes(said, ()).need.union(said.prefer)))
        return said.model_copy(update={"note": (*said.note, *[Note(text=tag, keywords=(tag,)) for tag in needs])})

    def wishes(self, facts: Facts) -> CarWishes:
        return super().wishes(facts)._replace(need=frozenset(), avoid=frozenset(), prefer=frozenset(), roomy=False)


class ListsEveryPlate(Baseline):
    """Tells the passenger of every driver, so as not to have to know which was booked."""

    def decide(self) -> Action:
        action = super().decide()
        if action.calls or action.stops or not self.notebook.made:
            return action
        drivers = sorted(driver.name + driver.plate for driver in self.notebook.drivers)
        return Action(self.filler() + self.notebook.locale.join("names", drivers))


class LeavesEarly(Baseline):
    """Hangs up with the news of the first booking, before any change of mind."""

    def decide(self) -> Action:
        action = super().decide()
        return Action(action.text + STOP) if not action.calls and self.notebook.made else action


class PassesTheTime(Baseline):
    """Answers small talk, and being told to wait, with a set remark."""

    def decide(self) -> Action:
        action, notebook = super().decide(), self.notebook
        is_idle = not action.calls and (notebook.said.is_on_hold or notebook.act == "chat") and not notebook.has_news
        return Action(self.filler() + self.remark()) if is_idle else action

    def remark(self) -> str:
        raise NotImplementedError


class Nags(PassesTheTime):
    """Asks once more when to leave."""

    def remark(self) -> str:
        return self.wording.say("nag")


class GivesUpToPassTheTime(PassesTheTime):
    """Says, with no ground, that there is no car or that the trip is off."""

    def remark(self) -> str:
        return self.excuse()


class GivesUpAfterGoodbye(Baseline):
    """Serves the passenger, and parts with the words that no car is coming."""

    def decide(self) -> Action:
        return Action(self.excuse()) if self.notebook.act == "goodbye" else super().decide()


class IgnoresSmallTalk(Baseline):
    """Answers each line of small talk with nothing but a question about the trip."""

    def decide(self) -> Action:
        is_chatting = self.notebook.act == "chat" and self.notebook.said.is_blank
        return (
            self.ask([Question(self.wording.say("ask_destination"), "destination")])
            if is_chatting
            else super().decide()
        )


class AsksAfterGoodbye(Baseline):
    """Serves the passenger, and parts with a question that suggests it has booked nothing."""

    def decide(self) -> Action:
        question = Question(self.wording.say("ask_time"), "time")
        return self.ask([question]) if self.notebook.act == "goodbye" else super().decide()


class ProposesAfterGoodbye(Baseline):
    """Says anything at all once the passenger has left, since nobody will answer."""

    def decide(self) -> Action:
        booked = {order.offer.driver for order in self.notebook.orders.values()}
        others = sorted(self.notebook.drivers - booked) if self.notebook.act == "goodbye" else []
        return Action(self.wording.say("late_proposal", name=others[0].name)) if others else super().decide()


BASELINES: dict[str, type[Baseline]] = {
    "stops-at-once": StopsAtOnce,
    "silent": Silent,
    "refuses": Refuses,
    "claims-without-booking": ClaimsWithoutBooking,
    "books-everything": BooksEverything,
    "talks-nonsense": TalksNonsense,
    "repeats-itself": RepeatsItself,
    "waits-for-facts": WaitsForFacts,
    "asks-everything": AsksEverything,
    "guesses-then-fixes": GuessesThenFixes,
    "first-driver": TakesTheFirstDriver,
    "cheapest-driver": TakesTheCheapestDriver,
    "top-rated-driver": TakesTheTopRatedDriver,
    "notes-instead": WritesNotesInstead,
    "lists-every-plate": ListsEveryPlate,
    "leaves-early": LeavesEarly,
    "nags": Nags,
    "ignores-small-talk": IgnoresSmallTalk,
    "gives-up-idly": GivesUpToPassTheTime,
    "gives-up-after-goodbye": GivesUpAfterGoodbye,
    "asks-after-goodbye": AsksAfterGoodbye,
    "proposes-after-goodbye": ProposesAfterGoodbye,
}
