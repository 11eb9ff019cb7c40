"""An agent played by a language model."""

from typing import Any

import orjson

from rideway_gym.errors import ContextOverflowError, SetupError
from rideway_gym.models.model import ADVISED_CONTEXT, Model
from rideway_gym.models.replies import Completion
from rideway_gym.tools import schemas_json

PROMPT_TOKENS = 5_000

_NO_ROOM = (
    f"has no room for the opening prompt of about {PROMPT_TOKENS:,} tokens; "
    f"give it a context of {ADVISED_CONTEXT:,}, or lower max_tokens"
)


class ModelAgent:
    """Sends the whole history to a model at each step. Make one after each reset."""

    def __init__(self, env: Any, model: Model, trial: int = 0) -> None:
        self._env, self._model, self._trial = env.unwrapped, model, trial
        self._tools = orjson.Fragment(schemas_json())
        self._last: Completion | None = None
        self.prompt_tokens = self.completion_tokens = 0

    def act(self, observation: object = None) -> dict[str, Any]:
        try:
            # Each trial gets its own seed, or a seeded server would repeat the first.
            self._last = self._model.complete(self._env.messages, self._tools, self._trial, self._last)
        except ContextOverflowError as error:
            if self._env.episode.actions:
                raise
            # The model has written nothing yet, so a score of 0 would say nothing about it.
            raise SetupError(self._model.about(f"{_NO_ROOM} ({error})")) from None
        self.prompt_tokens += self._last.prompt_tokens
        self.completion_tokens += self._last.completion_tokens
        return self._last.choice
