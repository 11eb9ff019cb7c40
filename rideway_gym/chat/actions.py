"""Reading whatever a model emitted as an action. Only a caller's mistake raises."""

import json
import re
from contextlib import suppress
from typing import Any

import orjson

from rideway_gym.chat.call_formats import split_calls
from rideway_gym.chat.markup import valid_unicode, without_reasoning
from rideway_gym.chat.messages import SILENCE, Action, Call
from rideway_gym.chat.shapes import Fields, ListedCall, Parts, parts_of

MAX_CHARACTERS = 100_000  # of words and arguments
MAX_WITH_REASONING = 1_000_000  # the same with reasoning, signatures and call ids, of which fields count in bytes
MAX_CALLS = 64
MAX_DEPTH = 32  # of arguments, so that they can be saved inside any record
KEPT_OF_OVERLONG = 200
UNNAMED = "invalid_call"
PROBLEM_SLOTS = {"characters": MAX_CHARACTERS, "calls": MAX_CALLS}

_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
_ID = re.compile(r"[ -~]+")
_OTHER_ARGUMENT_KEYS = ("parameters", "args", "input")


def read_action(raw: object) -> Action:
    """Read a string of raw model output, or an assistant message as a dict or a library's object."""
    if isinstance(raw, Action):  # from a view, which makes its own
        return raw
    parts = Parts(raw, []) if isinstance(raw, str) else parts_of(raw)
    server_fields, listed = _packed(parts.server_fields), list(map(_call, parts.calls[: MAX_CALLS + 1]))
    server_bytes = len(server_fields)
    for call in listed:
        server_bytes += len(call.server_fields) + len(call.id)
    if len(parts.text) + server_bytes > MAX_WITH_REASONING:
        return Action("", (Call(UNNAMED, {}, problem="overlong"),)) if listed else Action(problem="overlong")
    if parts.is_cut_off:  # its text may be reasoning whose opening tag was in the prompt, and nothing would tell
        return _checked("", listed, server_fields, if_empty="cut_off")._replace(is_cut_off=True)
    return _checked(without_reasoning(parts.text), listed, server_fields, if_empty="empty")


def _checked(text: str, listed: list[Call], server_fields: bytes, if_empty: str) -> Action:
    characters = len(text)
    for call in listed:
        characters += call.size
    if characters > MAX_CHARACTERS:
        if listed or "<tool_call>" in text:
            return Action("", (_refused(listed, "overlong"),), "", server_fields)
        return Action(text[:KEPT_OF_OVERLONG].replace("#", "").strip(), (), "overlong", server_fields)
    text, written = split_calls(text, MAX_CALLS + 1) if text else ("", [])
    calls = listed or (written and [_call(ListedCall(each)) for each in written])
    if len(calls) > MAX_CALLS:
        return Action("", (_refused(calls, "too_many_calls"),), "", server_fields)
    if calls or text not in ("", SILENCE):
        return Action(text, tuple(calls), "", server_fields)
    return Action("", (), if_empty, server_fields)


def _refused(calls: list[Call], problem: str) -> Call:
    """One call that stands for a whole batch. It keeps the first one's id and signature, which a server may demand."""
    first = calls[0] if calls else Call(UNNAMED, {})
    return Call(UNNAMED, {}, first.id, problem, first.server_fields)


def _call(listed: ListedCall) -> Call:
    function, call_id, server_fields = listed.function, listed.id, _packed(listed.server_fields)
    if not (isinstance(call_id, str) and _ID.fullmatch(call_id)):
        call_id = ""
    name = function.get("name") if isinstance(function, dict) else None
    if not isinstance(name, str) or not _NAME.fullmatch(name := name.strip()):
        return Call(UNNAMED, {}, call_id, "broken_call", server_fields)
    key = "arguments" if "arguments" in function else next(filter(function.__contains__, _OTHER_ARGUMENT_KEYS), "")
    arguments, size = _arguments(function.get(key))
    return Call(name, arguments or {}, call_id, "broken_arguments" if arguments is None else "", server_fields, size)


def _arguments(given: Any) -> tuple[dict[str, Any] | None, int]:
    """A private copy and its size, or None if they are not a JSON object."""
    try:
        text = given.strip() or "{}" if isinstance(given, str) else orjson.dumps(given).decode()
        arguments = orjson.loads(text) or {}
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        return None, 0
    may_be_deep = text.count("[") + text.count("{") > MAX_DEPTH
    if not isinstance(arguments, dict) or (may_be_deep and not _is_shallow(arguments, MAX_DEPTH)):
        return None, 0
    return arguments, len(text) - 5 * text.count("\\u")  # an escape stands for one character


def _is_shallow(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_is_shallow(each, levels - 1) for each in inner if isinstance(each, dict | list))


def _packed(fields: Fields) -> bytes:
    """As JSON, less any field that could not be sent back."""
    if not fields:
        return b""
    kept: dict[str, Any] = {}
    for name, value in fields.items():
        with suppress(TypeError, ValueError, RecursionError):
            if isinstance(name, str) and _is_shallow(value, MAX_DEPTH):
                kept |= orjson.loads(valid_unicode(json.dumps({name: value}, ensure_ascii=False)))
    return orjson.dumps(kept) if kept else b""
