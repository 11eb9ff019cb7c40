"""An agent played by a language model."""

from typing import Any

import orjson

from rideway_gym.llm import Model
from rideway_gym.messages import ChatMessage
from rideway_gym.tools import schemas_json


class ModelAgent:
    """Sends the whole history to a model at each step. Make one after each reset."""

    def __init__(self, env: Any, model: Model, trial: int = 0) -> None:
        self._env, self._model, self._trial = env.unwrapped, model, trial
        self._tools = orjson.Fragment(schemas_json())
        self.prompt_tokens = self.completion_tokens = 0

    def act(self, observation: object = None) -> ChatMessage:
        # Each trial gets its own seed, or a seeded server would repeat the first.
        completion = self._model.complete(self._env.messages, self._tools, seed_offset=self._trial)
        self.prompt_tokens += completion.prompt_tokens
        self.completion_tokens += completion.completion_tokens
        return completion.message
