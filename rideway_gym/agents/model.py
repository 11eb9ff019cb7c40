"""An agent played by a language model."""

from typing import Any

import orjson

from rideway_gym.chat.messages import Action, ChatMessage
from rideway_gym.errors import ContextOverflowError, SetupError
from rideway_gym.models.model import ADVISED_CONTEXT, Model
from rideway_gym.models.replies import Completion

PROMPT_TOKENS = 5_000

_NO_ROOM = (
    f"has no room for the opening prompt of about {PROMPT_TOKENS:,} tokens; "
    f"give it a context of {ADVISED_CONTEXT:,}, or lower max_tokens"
)


class ModelAgent:
    """Sends the whole history to a model at each step. Make one after each reset."""

    def __init__(self, env: Any, model: Model, trial: int = 0) -> None:
        self._episode, self._model, self._trial = env.unwrapped.episode, model, trial
        self._tools = orjson.Fragment(self._episode.rules.toolbox.schemas_json)
        self._messages: list[ChatMessage] = []
        self._last: Completion | None = None
        self.prompt_tokens = self.completion_tokens = 0

    def act(self, observation: list[ChatMessage]) -> dict[str, Any]:
        """The history is made of the observations, so that the model sees what a wrapper has done to them."""
        if observation and observation[0]["role"] == "system":
            self._messages = list(observation)
        else:
            played = next(entry for entry in reversed(self._episode.history) if isinstance(entry, Action))
            self._messages += [played.to_chat(), *observation]
        try:
            # Each trial gets its own seed, or a seeded server would repeat the first.
            self._last = self._model.complete(self._messages, self._tools, self._trial, self._last)
        except ContextOverflowError as error:
            if self._episode.actions:
                raise
            # The model has written nothing yet, so a score of 0 would say nothing about it.
            raise SetupError(self._model.about(f"{_NO_ROOM} ({error})")) from None
        self.prompt_tokens += self._last.prompt_tokens
        self.completion_tokens += self._last.completion_tokens
        return self._last.choice
