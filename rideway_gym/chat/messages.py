"""The messages of an episode. They are immutable; callers get fresh dicts in OpenAI form."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import orjson

STOP = "###STOP###"
SILENCE = "(…)"  # the text of an assistant message that has none, since some servers refuse an empty one

ChatMessage = dict[str, Any]


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]
    id: str = ""
    problem: str = ""  # the code of the reason why it cannot be run
    server_fields: bytes = b""  # a JSON object of what else the server put on it, such as a signature
    size: int = 0  # of its arguments as a model wrote them, in characters

    def to_chat(self) -> ChatMessage:
        function = {"name": self.name, "arguments": orjson.dumps(self.arguments).decode()}
        call = {"id": self.id, "type": "function", "function": function}
        return call | orjson.loads(self.server_fields) if self.server_fields else call


class Action(NamedTuple):
    """One assistant message."""

    text: str = ""
    calls: tuple[Call, ...] = ()
    problem: str = ""  # the code of the reason why its text cannot be said
    server_fields: bytes = b""  # a JSON object of what else the server put on it, such as reasoning
    is_cut_off: bool = False  # by the limit on a reply's tokens
    meaning: Any = None  # the ``Speech`` that the reference agent put into these words

    @property
    def stops(self) -> bool:
        return STOP in self.text

    @property
    def is_turn(self) -> bool:
        """A message with no calls is a turn, unless it is the bare stop token."""
        return not self.calls and self.text.strip() != STOP

    def to_chat(self) -> ChatMessage:
        message: ChatMessage
        if self.calls:
            message = {"role": "assistant", "content": self.text, "tool_calls": [call.to_chat() for call in self.calls]}
        else:
            message = {"role": "assistant", "content": self.text or SILENCE}
        return message | orjson.loads(self.server_fields) if self.server_fields else message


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


def without_server_marks(messages: Iterable[ChatMessage]) -> Iterator[ChatMessage]:
    """Copies without the server's own ids and fields, which betray the model and make equal histories differ."""
    ids: dict[str, str] = defaultdict(lambda: serial_call_id(len(ids) + 1))
    for message in messages:
        plain = Message(message["role"], message["content"])
        if message["role"] == "tool":
            yield plain._replace(call_id=ids[message["tool_call_id"]]).to_chat()
        elif calls := message.get("tool_calls"):
            listed = [{"id": ids[call["id"]], "type": "function", "function": call["function"]} for call in calls]
            yield plain.to_chat() | {"tool_calls": listed}
        else:
            yield plain.to_chat()


def with_alternating_roles(messages: Iterable[ChatMessage]) -> list[ChatMessage]:
    """The messages for a server that refuses a user message straight after a tool result, as Mistral's do.

    That happens when the passenger breaks in. An assistant message that says nothing is put between the two.
    """
    alternating: list[ChatMessage] = []
    for message in messages:
        if message["role"] == "user" and alternating and alternating[-1]["role"] == "tool":
            alternating.append(Action().to_chat())
        alternating.append(message)
    return alternating
