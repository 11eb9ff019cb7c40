"""Other shapes of the text observation."""

from typing import Any

import gymnasium as gym
import orjson

from rideway_gym.chat.messages import ChatMessage
from rideway_gym.envs.spaces import HISTORY_BYTES, MessagesSpace, TextSpace
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, check_has_no_view


class _TextView(RideWayWrapper, gym.ObservationWrapper[Any, Any, Any]):
    def __init__(self, env: AnyEnv) -> None:
        super().__init__(env)
        check_has_no_view(env, type(self).__name__)


class WholeHistory(_TextView):
    """The observation is every message so far, ready to send as the next request."""

    def __init__(self, env: AnyEnv) -> None:
        super().__init__(env)
        self.observation_space = MessagesSpace(HISTORY_BYTES)

    def observation(self, observation: object) -> list[ChatMessage]:
        return self.core.messages


class PlainText(_TextView):
    """The observation is one string, with the tools described in the first. For models with no tool API."""

    def __init__(self, env: AnyEnv) -> None:
        super().__init__(env)
        self.observation_space = TextSpace(HISTORY_BYTES)
        tools = "\n".join(orjson.dumps(tool["function"]).decode() for tool in self.core.tools)
        self._how_to_call = self.core.rules.locale.service.say("how_to_call", tools=tools)

    def observation(self, observation: list[ChatMessage]) -> str:
        return "\n".join(map(self._text, observation))

    def _text(self, message: ChatMessage) -> str:
        if message["role"] == "system":
            return f"{message['content']}{self._how_to_call}\n"
        if message["role"] == "tool":
            return f"<tool_response>{message['content']}</tool_response>"
        functions = [call["function"] for call in message.get("tool_calls", ())]
        calls = [f'<tool_call>{{"name":"{f["name"]}","arguments":{f["arguments"]}}}</tool_call>' for f in functions]
        return self.core.rules.locale.service.say(f"plain_{message['role']}", words=message["content"] + "".join(calls))
