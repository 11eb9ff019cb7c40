"""Who plays the passenger and who judges, from the options of ``gym.make``."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, Self

from rideway_gym.episode import PassengerFactory
from rideway_gym.models.config import Config, ModelSpec, model_of
from rideway_gym.models.model import Model
from rideway_gym.paper.panel import Panel
from rideway_gym.passenger.reworded import RewordedPassenger
from rideway_gym.passenger.roleplay import RoleplayPassenger
from rideway_gym.passenger.scripted import ScriptedPassenger
from rideway_gym.support.forms import suggestion

PASSENGERS: dict[str, Any] = {"scripted": ScriptedPassenger, "llm": RewordedPassenger, "roleplay": RoleplayPassenger}


class Cast(NamedTuple):
    passenger: str
    passenger_model: Model | None
    panel: Panel | None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    @property
    def uses_models(self) -> bool:
        return bool(self.passenger_model or self.panel)

    @property
    def models(self) -> list[Model]:
        return [model for model in (self.passenger_model, *(self.panel.judges if self.panel else ())) if model]

    def passenger_factory(self) -> PassengerFactory:
        kind: PassengerFactory = PASSENGERS[self.passenger]
        return partial(PASSENGERS[self.passenger], model=self.passenger_model) if self.passenger_model else kind

    def settings(self) -> dict[str, Any]:
        model, panel = self.passenger_model, self.panel
        return {
            "passenger": self.passenger,
            "passenger_model": model and model.settings(),
            "judges": panel and panel.settings(),
        }


def panel_of(judges: Sequence[ModelSpec] | None, passes: int | None, named: Config) -> Panel | None:
    if judges is not None and not isinstance(judges, list | tuple):
        raise ValueError("`judges` is a list, with a Model or a dict of model, base_url and api_key for each judge")
    models = (
        [model_of(each, "judges") for each in judges] if judges is not None else [j.connect() for j in named.judges]
    )
    if passes is not None and not models:
        raise ValueError("`judge_passes` is for judges; name them in `judges` or in a `config` file")
    passes = named.judge_passes if passes is None else passes
    if not (isinstance(passes, int) and passes > 0):
        raise ValueError(f"judge_passes must be a positive integer, got {passes!r}")
    return Panel(tuple(models), passes) if models else None


def cast_of(
    passenger: str | None,
    passenger_model: ModelSpec | None,
    panel: Panel | None,
    config: Config,
    has_published_tasks: bool,
) -> Cast:
    """Options override the config file. Published tasks have no script, so they need a model for everything."""
    named = config.passenger
    if passenger is None:
        passenger = named.kind if named else "roleplay" if has_published_tasks else "scripted"
    if not isinstance(passenger, str) or passenger not in PASSENGERS:
        raise ValueError(f"There is no passenger {passenger!r}; {suggestion(str(passenger), PASSENGERS)}")
    if passenger == "scripted" and passenger_model:
        raise ValueError("The scripted passenger needs no model; set passenger='llm' or 'roleplay'")
    model = None
    if passenger != "scripted":
        model = model_of(passenger_model, "passenger_model") if passenger_model else named.connect() if named else None
    if has_published_tasks and not (passenger == "roleplay" and model and panel):
        raise ValueError(
            "Published tasks have no script: they need passenger='roleplay' with a `passenger_model`, and `judges`."
            " A `config` file can name them all."
        )
    if passenger != "scripted" and not model:
        raise ValueError(f"passenger={passenger!r} needs a model; give `passenger_model`, or a `config` file with one")
    return Cast(passenger, model, panel)
