"""A config file: the models that a run talks to, and the rules that it is played under."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field

from rideway_gym.masking import keep_secret
from rideway_gym.models.model import Model
from rideway_gym.support.documents import read_document
from rideway_gym.support.forms import Form, Listed, Many
from rideway_gym.support.validation import field_names, validated

ModelSpec = Model | Mapping[str, Any]

_WRITTEN_KEY = re.compile(r"""api[ _-]?key(?:[ _-]?env\w*)?\W{0,6}([^\s'",}]+)""", re.I)
_VARIABLE = re.compile(r"[A-Z]{1,15}\d{0,2}(_[A-Z0-9]{1,15})*")  # a name that cannot be a key written in its place


def _without_a_key(text: str) -> str:
    if _WRITTEN_KEY.search(text):
        raise ValueError(
            "`api_key` has run into this value; write it as a field of its own, with a space after the colon"
        )
    return text


class Endpoint(Form):
    model: Annotated[str, AfterValidator(_without_a_key)]
    base_url: str | None = None
    api_key: str | None = Field(None, repr=False)
    api_key_env: str | None = None
    temperature: float | None = 0
    max_tokens: int | None = None
    seed: int | None = None
    extra_body: dict[str, Any] = Field(default_factory=dict)
    timeout: float = Model.timeout
    max_retries: int = Model.max_retries

    def connect(self) -> Model:
        if self.api_key_env and self.api_key_env not in os.environ:
            if not _VARIABLE.fullmatch(self.api_key_env):
                raise ValueError(f"api_key_env of {self.model} names no variable; if it is the key, write `api_key`")
            raise ValueError(f"The key for {self.model} is to come from {self.api_key_env}, which is not set")
        key = os.environ[self.api_key_env] if self.api_key_env else self.api_key
        # With several providers in one run, the usual key must not be sent to a server that it was not made for.
        key = "" if key is None and self.base_url else key
        fields = self.model_dump(exclude={"model", "api_key", "api_key_env", "kind"})
        return Model(self.model, api_key=key, **fields)


class PassengerEndpoint(Endpoint):
    kind: Literal["llm", "roleplay"] = "roleplay"


class Config(Form):
    model_config = ConfigDict(str_strip_whitespace=False)  # a system message is taken word for word

    agent: Endpoint | None = None
    passenger: PassengerEndpoint | None = None
    judges: Many[Endpoint] = ()
    judge_passes: Annotated[int, Field(ge=1, le=15)] = 3

    # The options of ``gym.make`` that have these names. Functions are named as ``module:object``.
    language: str | None = None
    system_message: str | None = None
    tools: Listed[str] | None = None
    checks: Listed[str] | None = None
    patience: int | None = None
    tool_failure_rate: float | None = None
    without: Listed[str] | None = None

    def without_models(self) -> Self:
        return self.model_copy(update={"agent": None, "passenger": None, "judges": ()})

    def with_pace(self, pace: Mapping[str, Any]) -> Self:
        """With another ``timeout`` or ``max_retries`` for the passenger and the judges."""
        passenger = self.passenger and self.passenger.model_copy(update=pace)
        judges = tuple(judge.model_copy(update=pace) for judge in self.judges)
        return self.model_copy(update={"passenger": passenger, "judges": judges})


ConfigSpec = Config | str | os.PathLike[str] | None


def read_config(spec: ConfigSpec) -> Config:
    if isinstance(spec, Config):
        return spec
    if not spec:
        return Config.model_construct()
    document = read_document(Path(spec), field_names(Config), typed_keys=("extra_body",)) or {}
    # A slip such as `api_key:sk-...` makes the key part of a name or of another value, which an error would show.
    for key in _WRITTEN_KEY.findall(str(document)):
        if not _VARIABLE.fullmatch(key):
            keep_secret(key)
    return validated(Config, document, str(spec))


def model_of(spec: ModelSpec, role: str) -> Model:
    return spec if isinstance(spec, Model) else validated(Endpoint, spec, role).connect()
