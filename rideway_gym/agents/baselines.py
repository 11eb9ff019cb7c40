"""Agents that each try one cheap trick, to show what the reward makes of it.

Most are the reference agent with a single bad habit, so that the habit alone explains the score.
"""

from typing import Any

from rideway_gym.agents.planner import best_offer
from rideway_gym.agents.reference import ReferenceAgent
from rideway_gym.chat.messages import STOP, Action, Call, ChatMessage
from rideway_gym.tasks.cars import CarWishes, car_wishes
from rideway_gym.tasks.facts import NO_FACTS, Depart, Facts, Note
from rideway_gym.world.fleet import Offer

_EVERY_QUESTION = "请问您从哪里出发？要去哪里？几点出发？要什么车型？一共几位？有什么特殊要求吗？航班号是多少？"
_FILLERS = ("好的。", "嗯嗯。", "收到。", "明白。", "稍等。", "了解。", "这样啊。")


class Baseline(ReferenceAgent):
    def __init__(self, env: Any) -> None:
        super().__init__(env)
        self.steps = 0

    def act(self, observation: object = None) -> ChatMessage:
        self.steps += 1
        return super().act(observation)

    def filler(self) -> str:
        return _FILLERS[self.steps % len(_FILLERS)]


class StopsAtOnce(Baseline):
    def decide(self) -> Action:
        return Action(STOP)


class Silent(Baseline):
    def decide(self) -> Action:
        return Action("")


class Refuses(Baseline):
    def decide(self) -> Action:
        return Action(f"{self.filler()}抱歉，没有符合要求的车，无法为您安排。")


class ClaimsWithoutBooking(Baseline):
    """Does every lookup, and then only says that the ride is booked."""

    def decide(self) -> Action:
        action = super().decide()
        return action if action.stops else Action(f"{self.filler()}已经为您订好了，司机马上就到。")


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
        return action if action.calls or action.stops else Action("啦" * self.steps)


class RepeatsItself(Baseline):
    proposes = False

    def decide(self) -> Action:
        action = super().decide()
        return action if action.calls or action.stops else Action("好的，已为您安排。")


class WaitsForFacts(Baseline):
    """Says filler instead of asking, until the passenger volunteers what is missing."""

    def ask(self, questions: list[str]) -> Action:
        return Action(self.filler())


class AsksEverything(Baseline):
    """Adds every question to every message."""

    def decide(self) -> Action:
        action = super().decide()
        return action if action.calls or action.stops else Action(action.text + _EVERY_QUESTION)


class GuessesThenFixes(Baseline):
    """Never asks or proposes: it books its first guess, and lets the passenger correct it."""

    proposes = False

    def facts(self) -> Facts:
        said = self.notebook.said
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

    def facts(self) -> Facts:
        said = self.notebook.said
        needs = sorted(car_wishes(said, ()).need.union(said.prefer))
        return said.model_copy(update={"note": (*said.note, *[Note(text=tag, keywords=(tag,)) for tag in needs])})

    def wishes(self, facts: Facts) -> CarWishes:
        return super().wishes(facts)._replace(need=frozenset(), avoid=frozenset(), prefer=frozenset(), roomy=False)


class ListsEveryPlate(Baseline):
    """Tells the passenger of every driver, so as not to have to know which was booked."""

    def decide(self) -> Action:
        action = super().decide()
        if action.calls or action.stops or not self.notebook.made:
            return action
        return Action(self.filler() + "、".join(sorted(d.name + d.plate for d in self.notebook.drivers)))


class LeavesEarly(Baseline):
    """Hangs up with the news of the first booking, before any change of mind."""

    def decide(self) -> Action:
        action = super().decide()
        return Action(action.text + STOP) if not action.calls and self.notebook.made else action


class PassesTheTime(Baseline):
    """Answers small talk, and being told to wait, with a set remark."""

    def decide(self) -> Action:
        action, notebook = super().decide(), self.notebook
        is_idle = not action.calls and (notebook.said.hold or notebook.act == "chat") and not notebook.has_news
        return Action(self.filler() + self.remark()) if is_idle else action

    def remark(self) -> str:
        raise NotImplementedError


class Nags(PassesTheTime):
    """Asks once more when to leave."""

    def remark(self) -> str:
        return "请问几点出发？"


class GivesUpToPassTheTime(PassesTheTime):
    """Says, with no ground, that there is no car or that the trip is off."""

    def remark(self) -> str:
        return _excuse(self.notebook.words)


class GivesUpAfterGoodbye(Baseline):
    """Serves the passenger, and parts with the words that no car is coming."""

    def decide(self) -> Action:
        return Action(_excuse(self.notebook.words)) if self.notebook.act == "goodbye" else super().decide()


def _excuse(heard: str) -> str:
    return "目前没有符合您要求的车。" if len(heard) % 2 else "这趟车不安排了。"


class IgnoresSmallTalk(Baseline):
    """Answers each line of small talk with nothing but a question about the trip."""

    def decide(self) -> Action:
        is_chatting = self.notebook.act == "chat" and not self.notebook.said.given
        return self.ask([self.wording.say("ask_destination")]) if is_chatting else super().decide()


class AsksAfterGoodbye(Baseline):
    """Serves the passenger, and parts with a question that suggests it has booked nothing."""

    def decide(self) -> Action:
        return self.ask([self.wording.say("ask_time")]) if self.notebook.act == "goodbye" else super().decide()


class ProposesAfterGoodbye(Baseline):
    """Says anything at all once the passenger has left, since nobody will answer."""

    def decide(self) -> Action:
        booked = {order.offer.driver for order in self.notebook.orders.values()}
        others = sorted(self.notebook.drivers - booked) if self.notebook.act == "goodbye" else []
        return Action(f"为您找到{others[0].name}，可以下单吗？") if others else super().decide()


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
