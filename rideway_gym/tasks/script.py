"""A script: the passenger's lines, each with its cue, its words and the facts that they carry."""

from collections.abc import Set
from typing import Annotated, Literal, get_args

from pydantic import Field

from rideway_gym.support.forms import Form, Many, Name, Text
from rideway_gym.tasks.facts import NO_FACTS, Facts
from rideway_gym.tasks.goal import OWN, Told
from rideway_gym.tasks.traits import CarType

Topic = Literal["origin", "destination", "time", "car_type", "party", "preference", "flight"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
Cue = Literal["next", "offered", "refused", "booked", "served"]

# The facts that answer a question on each topic.
TOPIC_FIELDS: dict[Topic, frozenset[str]] = {
    "origin": frozenset({"origin"}),
    "destination": frozenset({"to", "stops"}),
    "time": frozenset({"day", "depart", "arrive_by", "flight"}),
    "car_type": frozenset({"classes", "usual"}),
    "party": frozenset({"party", "luggage"}),
    "preference": frozenset({"need", "avoid", "prefer", "budget", "rank", "hint", "note"}),
    "flight": frozenset({"flight"}),
}


class Utterance(Form):
    say: Text
    tells: Facts = Field(default_factory=lambda: NO_FACTS)  # of the passenger's own request
    for_others: dict[Name, Facts] = Field(default_factory=dict, alias="for")
    # How facts follow where the words do not state them. Only `rideway tasks check` reads these.
    sums: Many[Annotated[str, Field(pattern=r"^[0-9:]{1,5}( [-+*] [0-9:]{1,5})+$")]] = ()
    recalls: Many[Text] = ()

    @property
    def told(self) -> Told:
        told = {OWN: self.tells} if self.tells.given else {}
        if self.for_others:
            told |= {name: facts for name, facts in self.for_others.items() if facts.given}
        return told

    def gives(self, name: str, fields: Set[str]) -> bool:
        """Whether it tells any of these fields of one request."""
        facts = self.for_others.get(name, NO_FACTS) if name else self.tells
        return not fields.isdisjoint(facts.given)


class Happening(Form):
    """What changes in the world just before a line is said."""

    # True for the driver of the passenger's own car, or else the name of whom the car is for.
    driver_cancels: Annotated[bool | Name, Field(union_mode="left_to_right")] = False
    surge: dict[CarType, Annotated[float, Field(gt=1, le=5)]] = Field(default_factory=dict)
    flight_delay: Annotated[int, Field(ge=0, le=1440)] = 0
    minutes_pass: Annotated[int, Field(ge=0, le=1440)] = 0


class Line(Utterance):
    when: Cue = "next"
    happens: Happening | None = None
    if_asked: dict[Topic, Utterance] = Field(default_factory=dict)

    @property
    def matters(self) -> bool:
        """False for small talk."""
        return bool(self.tells.given or self.for_others or self.if_asked or self.happens)
