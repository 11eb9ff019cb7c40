"""A script: the passenger's lines, each with its cue, its words and the facts that they carry."""

from datetime import timedelta
from typing import Annotated, Literal

from pydantic import Field

from rideway_gym.tasks.facts import NO_FACTS, Facts
from rideway_gym.tasks.fields import CarType, Form, Many, Text
from rideway_gym.world.state import World

Topic = Literal["origin", "destination", "time", "car_type", "party", "preference", "flight"]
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


class Speech(Form):
    say: Text
    tells: Facts = Field(default_factory=lambda: NO_FACTS)
    # How facts follow where the words do not state them. Only `rideway tasks check` reads these.
    sums: Many[Annotated[str, Field(pattern=r"^[0-9:]{1,5}( [-+*] [0-9:]{1,5})+$")]] = ()
    recalls: Many[Text] = ()


class Happening(Form):
    """What changes in the world just before a line is said."""

    driver_cancels: bool = False
    surge: dict[CarType, Annotated[float, Field(gt=1, le=5)]] = Field(default_factory=dict)
    flight_delay: Annotated[int, Field(ge=0, le=1440)] = 0
    minutes_pass: Annotated[int, Field(ge=0, le=1440)] = 0

    def apply(self, world: World) -> None:
        world.now += timedelta(minutes=self.minutes_pass)
        if self.driver_cancels:
            world.driver_cancels()
        if self.surge:
            world.surge(self.surge)
        world.delay_flights(self.flight_delay)


class Line(Speech):
    when: Cue = "next"
    happens: Happening | None = None
    if_asked: dict[Topic, Speech] = Field(default_factory=dict)

    @property
    def matters(self) -> bool:
        """False for small talk."""
        return bool(self.tells.given or self.if_asked or self.happens)
