"""Car classes and drivers' tags in a task file, which may name them in any language. A task holds their ids."""

from typing import Annotated

from pydantic import AfterValidator, PlainSerializer

from rideway_gym.locales import DEFAULT_LOCALE, trait_ids
from rideway_gym.support.forms import Name, suggestion
from rideway_gym.world.fleet import TARIFFS


def trait_id(name: str) -> str:
    """A tag that no language knows is free text, and its own id."""
    return trait_ids().get(name, name)


def _class_id(name: str) -> str:
    if trait_id(name) not in TARIFFS:
        raise ValueError(f"{name!r} is not a car class; {suggestion(name, DEFAULT_LOCALE.names_of(TARIFFS))}")
    return trait_id(name)


_BY_NAME = PlainSerializer(lambda trait: DEFAULT_LOCALE.name(trait), return_type=str)

CarType = Annotated[str, AfterValidator(_class_id), _BY_NAME]
Trait = Annotated[Name, AfterValidator(trait_id), _BY_NAME]
