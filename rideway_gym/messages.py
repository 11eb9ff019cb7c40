"""The messages of an episode. They are immutable; callers get fresh dicts in OpenAI form."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import orjson

STOP = "###STOP###"

ChatMessage = dict[str, Any]


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]
    id: str = ""
    problem: str = ""  # why it cannot be run, in words for the agent


class Action(NamedTuple):
    """One assistant message."""

    text: str = ""
    calls: tuple[Call, ...] = ()
    problem: str = ""  # why its text cannot be said, in words for the agent

    @property
    def stops(self) -> bool:
        return STOP in self.text

    @property
    def is_turn(self) -> bool:
        """A message with no calls is a turn, unless it is the bare stop token."""
        return not self.calls and self.text.strip() != STOP

    def to_chat(self) -> ChatMessage:
        if not self.calls:
            return {"role": "assistant", "content": self.text}
        calls = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": orjson.dumps(call.arguments).decode()},
            }
            for call in self.calls
        ]
        return {"role": "assistant", "content": self.text, "tool_calls": calls}


class Message(NamedTuple):
    """A system, user or tool message."""

    role: str
    content: str
    call_id: str = ""

    def to_chat(self) -> ChatMessage:
        if self.call_id:
            return {"role": self.role, "tool_call_id": self.call_id, "content": self.content}
        return {"role": self.role, "content": self.content}


def serial_call_id(serial: int) -> str:
    return f"call{serial:05}"  # nine letters and digits, as Mistral's templates demand


def with_serial_call_ids(messages: Iterable[ChatMessage]) -> Iterator[ChatMessage]:
    """Copies without the server's own ids, which betray the model and make equal histories differ."""
    ids: dict[str, str] = defaultdict(lambda: serial_call_id(len(ids) + 1))
    for message in messages:
        if calls := message.get("tool_calls"):
            yield message | {"tool_calls": [call | {"id": ids[call["id"]]} for call in calls]}
        else:
            yield message | {"tool_call_id": ids[message["tool_call_id"]]} if message["role"] == "tool" else message
