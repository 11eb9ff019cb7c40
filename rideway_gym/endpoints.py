"""The models that a run talks to, as options and config files name them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from rideway_gym.documents import read_document
from rideway_gym.llm import Model
from rideway_gym.tasks.fields import Form, Many
from rideway_gym.tasks.validation import validated

ModelSpec = Model | Mapping[str, Any]


class Endpoint(Form):
    model: str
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
            raise ValueError(f"The key for {self.model} is to come from {self.api_key_env}, which is not set")
        key = os.environ[self.api_key_env] if self.api_key_env else self.api_key
        # With several providers in one run, the usual key must not be sent to a server that it was not made for.
        key = "" if key is None and self.base_url else key
        fields = self.model_dump(exclude={"model", "api_key", "api_key_env", "kind"})
        return Model(self.model, api_key=key, **fields)


class PassengerEndpoint(Endpoint):
    kind: Literal["llm", "roleplay"] = "roleplay"


class Config(Form):
    agent: Endpoint | None = None
    passenger: PassengerEndpoint | None = None
    judges: Many[Endpoint] = ()
    judge_passes: Annotated[int, Field(ge=1, le=15)] = 3


def read_config(path: str | os.PathLike[str] | None) -> Config:
    if not path:
        return Config.model_construct()
    return validated(Config, read_document(Path(path), typed_keys=("extra_body",)) or {}, str(path))


def model_of(spec: ModelSpec, role: str) -> Model:
    return spec if isinstance(spec, Model) else validated(Endpoint, spec, role).connect()
