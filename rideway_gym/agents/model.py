"""An agent played by a language model."""

from typing import Any

import orjson

from rideway_gym.errors import ContextOverflowError
from rideway_gym.llm import Model
from rideway_gym.messages import ChatMessage
from rideway_gym.tools import schemas_json

PROMPT_TOKENS, ADVISED_CONTEXT = 5_000, 32_000

_NO_ROOM = (
    f"has no room for the opening prompt of about {PROMPT_TOKENS:,} tokens; "
    f"give it a context of {ADVISED_CONTEXT:,}, or lower max_tokens"
)


class ModelAgent:
    """Sends the whole history to a model at each step. Make one after each reset."""

    def __init__(self, env: Any, model: Model, trial: int = 0) -> None:
        self._env, self._model, self._trial = env.unwrapped, model, trial
        self._tools = orjson.Fragment(schemas_json())
        self.prompt_tokens = self.completion_tokens = 0

    def act(self, observation: object = None) -> ChatMessage:
        try:
            # Each trial gets its own seed, or a seeded server would repeat the first.
            completion = self._model.complete(self._env.messages, self._tools, seed_offset=self._trial)
        except ContextOverflowError as error:
            if self._env.episode.actions:
                raise
            # The model has written nothing yet, so a score of 0 would say nothing about it.
            raise self._model.failure(f"{_NO_ROOM} ({error})", is_setup=True) from None
        self.prompt_tokens += completion.prompt_tokens
        self.completion_tokens += completion.completion_tokens
        return completion.message
