"""An assistant message in the shape of any client library, taken apart. Only a caller's mistake raises."""

import re
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

Fields = Mapping[str, Any]

_NO_FIELDS: Fields = MappingProxyType({})
_MESSAGE_KEYS = frozenset({"role", "content", "tool_calls", "function_call"})
_CALL_KEYS = frozenset({"id", "type", "function"})
_ATTRIBUTES = (  # of an object that cannot list its own fields
    *(*_MESSAGE_KEYS, "reasoning_content", "reasoning", "reasoning_details"),
    *(*_CALL_KEYS, "name", "arguments", "args", "input", "extra_content", "text"),
)
_MESSAGE_TYPES = ("message", "ai", "AIMessageChunk")  # of Anthropic and Responses; of LangChain
_CALL_TYPES = ("tool_use", "function_call", "tool_call", "invalid_tool_call")
_REASONING_TYPES = ("thinking", "redacted_thinking", "reasoning")
_TEXT_TYPES = ("text", "output_text", "refusal")
_BLOCK_TYPES = ("message", *_CALL_TYPES, *_REASONING_TYPES, *_TEXT_TYPES)
_CUT_OFF = ("length", "max_tokens", "incomplete")
_OF_A_CALL = re.compile("tool|function|call")


class ListedCall(NamedTuple):
    function: Any  # a dict of its name and arguments, if it is well formed
    id: Any = ""
    server_fields: Fields = _NO_FIELDS


class Parts(NamedTuple):
    text: str
    calls: list[ListedCall]
    server_fields: Fields = _NO_FIELDS
    is_cut_off: bool = False


def parts_of(raw: object) -> Parts:
    """Read a message of Chat Completions or its choice, of Anthropic or LangChain, or a response or its output."""
    if type(raw) is dict and raw.get("role") == "assistant" and _MESSAGE_KEYS.issuperset(raw):  # by far the commonest
        return _from_message(raw)
    if isinstance(raw, list | tuple) and raw and all((_fields(item) or {}).get("type") in _BLOCK_TYPES for item in raw):
        return _from_blocks(raw)
    if (message := _fields(raw)) is None:
        raise TypeError(f"An action is a string or an assistant message, not {type(raw).__name__}: {raw!r:.80}")
    if "message" in message and "finish_reason" in message:
        return parts_of(message["message"])._replace(is_cut_off=message["finish_reason"] in _CUT_OFF)
    if "content" not in message and isinstance(message.get("output"), list):
        return _from_blocks(message["output"])._replace(is_cut_off=_was_cut_off(message))
    if message.get("type") in (*_CALL_TYPES, *_REASONING_TYPES):
        return _from_blocks([message])
    _check_is_assistants(message)
    return _from_message(message)


def _check_is_assistants(message: Fields) -> None:
    if message.get("role") not in ("assistant", None):
        raise ValueError(f"An action is a message with the role 'assistant', not {message['role']!r}")
    if message.get("type") not in (*_MESSAGE_TYPES, None):
        raise ValueError(f"An action is an assistant's message, not one of type {message['type']!r}")
    if message and _MESSAGE_KEYS.isdisjoint(message):
        raise ValueError(f"An assistant message has 'content' or 'tool_calls', but this one has only {list(message)}")


def _from_message(message: Fields) -> Parts:
    content = message.get("content") or ""
    text: str = content
    in_content: list[ListedCall] = []
    if not isinstance(content, str):
        text, in_content, *_ = _from_blocks(content) if isinstance(content, list | tuple) else (str(content), [])
    listed = _as_list(message.get("tool_calls") or message.get("function_call"))
    if not message.get("type"):
        fields = _others(message, _MESSAGE_KEYS)
        return Parts(text, list(map(_listed_call, listed)) or in_content, fields)
    # The other keys of a typed message are its library's, not the server's. LangChain keeps the server's apart.
    listed += _as_list(message.get("invalid_tool_calls"))
    fields = _others(message.get("additional_kwargs") or {}, _MESSAGE_KEYS)
    return Parts(text, list(map(_listed_call, listed)) or in_content, fields, _was_cut_off(message))


def _from_blocks(blocks: list[Any] | tuple[Any, ...]) -> Parts:
    pieces = list(_pieces(blocks))
    text = "".join(piece for piece in pieces if isinstance(piece, str))
    return Parts(text, [piece for piece in pieces if isinstance(piece, ListedCall)])


def _pieces(blocks: list[Any] | tuple[Any, ...]) -> Iterator[str | ListedCall]:
    for block in blocks:
        fields = {"text": block} if isinstance(block, str) else _fields(block) or {}
        kind = fields.get("type")
        if kind in _CALL_TYPES:
            yield _listed_call(fields)
        elif kind == "message":
            inner = parts_of(fields)
            yield inner.text
            yield from inner.calls
        elif kind in (*_TEXT_TYPES, None) and (text := fields.get("text") or fields.get("refusal")):
            yield text if isinstance(text, str) and not fields.get("thought") else ""
        elif _OF_A_CALL.search(what := str(kind or list(fields))):
            raise ValueError(f"A block of {what} cannot be read; pass the message in the form of Chat Completions")


def _listed_call(raw: object) -> ListedCall:
    call = _fields(raw) or {}
    if "function" in call:
        return ListedCall(_fields(call["function"]), call.get("id"), _others(call, _CALL_KEYS))
    return ListedCall(call, call.get("call_id") or call.get("id"))


def _was_cut_off(message: Fields) -> bool:
    facts = {**message, **(message.get("response_metadata") or {})}
    return any(facts.get(key) in _CUT_OFF for key in ("finish_reason", "stop_reason", "done_reason", "status"))


def _others(fields: Fields, known: frozenset[str]) -> Fields:
    """An SDK gives None for each field that the server left out, and some servers refuse those."""
    if known.issuperset(fields):
        return {}
    return {name: value for name, value in fields.items() if name not in known and value is not None}


def _fields(value: Any) -> Fields | None:
    """The fields of a mapping, a pydantic model or a plain object, and None for anything else."""
    if type(value) is dict or isinstance(value, Mapping):
        return value
    if hasattr(value, "model_dump"):
        dumped: Fields = value.model_dump(warnings=False)
        return dumped
    names = [name for name in _ATTRIBUTES if hasattr(value, name)]
    return {name: getattr(value, name) for name in names} if names else None


def _as_list(value: Any) -> list[Any]:
    if not value:
        return []
    return list(value) if isinstance(value, list | tuple) else [value]
