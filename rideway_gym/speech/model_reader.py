"""Reading a message with a model. It replaces the rules for all that a message does; values are still found by rule."""

from typing import Literal

import orjson
from pydantic import BaseModel

from rideway_gym.errors import UnreadableReplyError
from rideway_gym.models.model import Model, json_in
from rideway_gym.speech.meaning import GivingUp, Proposal, Speech
from rideway_gym.speech.reader import read_speech
from rideway_gym.tasks.script import TOPICS, Topic
from rideway_gym.world.state import World


class _Heard(BaseModel):
    asks: list[Topic | Literal["choose", "confirm", "anything_else"]]
    about: list[Topic] = []
    offer: Proposal | None = None
    refusal: bool = False
    gives_up: GivingUp | None = None
    return_trip: bool = False
    stay_only: bool = False
    only_asks: bool = False


def read_with_model(model: Model, text: str, world: World, people: tuple[str, ...]) -> Speech:
    by_rule, locale = read_speech(text, world, people=people), world.locale
    if not by_rule.has_words:
        return by_rule
    prompt, message = locale.passenger_prompts.say("hear"), orjson.dumps({"message": text}).decode()
    try:
        heard = model.ask(prompt, message, lambda reply: _Heard.model_validate(json_in(reply)), locale)
    except UnreadableReplyError:  # an agent must not be able to void its episode by confusing the model
        return by_rule
    return by_rule._replace(
        kinds=frozenset(heard.asks),
        topics=tuple(topic for topic in TOPICS if topic in (*heard.asks, *heard.about)),
        asks_for_a_place="choose" in heard.asks and not {"origin", "destination"}.isdisjoint(heard.about),
        names_an_open_place=False,  # the model says outright that a place is asked about
        asks_about_return=heard.return_trip,
        asks_only_about_stays=heard.stay_only,
        only_asks=heard.only_asks,
        proposal=(heard.offer or "check") if "confirm" in heard.asks else None,
        gives_up=heard.gives_up,
        refuses=heard.refusal,
    )
