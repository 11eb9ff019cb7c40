"""Where a scripted passenger stands: how far the script has come, what is held back, and what the phone shows."""

from abc import ABC

from rideway_gym.notebook import Notebook
from rideway_gym.passenger.base import Passenger
from rideway_gym.passenger.voice import Voice
from rideway_gym.scoring.review import Review
from rideway_gym.scoring.telling import Untold
from rideway_gym.tasks.goal import Told
from rideway_gym.tasks.script import TOPIC_FIELDS, Line, Topic, Utterance
from rideway_gym.tasks.task import Task
from rideway_gym.world.state import World

PLACE_TOPICS: tuple[Topic, ...] = ("origin", "destination")

Answer = tuple[Topic, Utterance]


class ScriptState(Passenger, ABC):
    def __init__(self, task: Task, world: World, notebook: Notebook) -> None:
        super().__init__(world, notebook)
        self.task = task
        self.position = 0  # of the next line
        self.withheld: list[Answer] = []
        self.requested_at = 0  # the world's revision at the latest request
        self.heard: set[tuple[int, int, int]] = set()  # each message's fingerprint, with the position and revision
        self.answered: list[Topic] = []  # once for each time, until the facts change
        self.has_put_off = False  # a question, since the latest request
        self.pressed = 0  # how often it has been asked again, with no ear for the small talk
        self.variant = int(world.setting.user_id[1:])  # picks among wordings
        self._review: tuple[object, Review] | None = None

    def unsaid(self) -> tuple[Told, ...]:
        return tuple([answer.told for _, answer in self.withheld])

    def unplayed_request(self) -> str | None:
        return next((line.say for line in self.lines_left if line.matters), None)

    def open_names(self) -> tuple[str, ...]:
        """While an answer about a place is held back: each name that fits several places, and the names of those."""
        names = []
        if self.withheld and any(topic in PLACE_TOPICS for topic, _ in self.withheld):
            for facts in self.notebook.said.requests.values():
                for name in (facts.origin, facts.to, *[stop.place for stop in facts.stops]):
                    if isinstance(name, str) and len(found := self.world.find(name)) > 1:
                        names += [name, *[word for each in found for word in (each.name, *each.aliases, each.branch)]]
        return tuple(filter(None, names))

    def say(self, phrase: str, **slots: object) -> str:
        return self.world.locale.passenger.say(phrase, self.variant, **slots)

    def voice(self, request: str) -> Voice:
        return Voice(self.notebook.said.of(request), self.world, self.variant)

    # The script

    @property
    def lines_left(self) -> tuple[Line, ...]:
        return self.task.script[self.position :]

    @property
    def next_line(self) -> Line | None:
        script = self.task.script
        return script[self.position] if self.position < len(script) else None

    def play_line(self) -> str:
        line, world = self.task.script[self.position], self.world
        self.position += 1
        if happening := line.happens:
            self.bring_about(happening, self.notebook.said)
            self.notebook.hear_news(happening, world.now)
        if not line.matters:
            self.notebook.act = "chat"
            return line.say
        # An answer that this line overtakes is given first, so that facts always fold in script order.
        told = line.told
        overtaken = [each for each in self.withheld if any(each[1].gives(name, told[name].given) for name in told)]
        parts = [*map(self.tell, overtaken), line.say]
        self._request(told)
        self.withheld += line.if_asked.items()
        return world.locale.join("sentences", parts) if overtaken else line.say

    def about(self, request: str, words: str) -> str:
        """Where there are several requests, the words say which they are about."""
        if len(self.notebook.said.requests) == 1:
            return words
        return self.say("for_another" if request else "for_me", name=request, answer=words)

    def tell(self, answer: Answer) -> str:
        """Give an answer that was held back."""
        topic, utterance = answer
        self.withheld.remove(answer)
        self._request(utterance.told)
        self.answered.append(topic)
        return utterance.say

    def _request(self, told: Told) -> None:
        self.notebook.hear_facts(told)
        self.has_put_off, self.pressed = False, 0
        for facts in told.values() if self.answered else ():
            self.answered = [topic for topic in self.answered if not facts.given & TOPIC_FIELDS[topic]]
        self.requested_at, self.stale_reminders = self.world.revision, len(self.world.reminders)

    # The bookings, as the passenger sees them on the phone

    @property
    def bookings_have_changed(self) -> bool:
        """Since the latest request."""
        return self.world.revision > self.requested_at

    @property
    def has_rides(self) -> bool:
        orders = self.world.new_orders()
        return bool(orders) and all(order.is_live for order in orders)

    @property
    def review(self) -> Review:
        """Of all that has been told so far."""
        occasion = self.notebook.said, self.world.changes, self.stale_reminders
        if not self._review or self._review[0] != occasion or self._review[1].world is not self.world:
            self._review = occasion, Review(self.notebook.said, self.world, self.stale_reminders)
        return self._review[1]

    def untold(self) -> Untold:
        return self.briefing.untold(self.review)
