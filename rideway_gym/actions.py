"""Reading whatever a model emitted as an action. Only a caller's mistake raises."""

import re
from collections.abc import Mapping
from typing import Any

import orjson

from rideway_gym.markup import lift, valid_unicode, without_reasoning
from rideway_gym.messages import Action, Call

MAX_CHARACTERS = 100_000
MAX_CALLS = 64
KEPT_OF_OVERLONG = 200
UNNAMED = "invalid_call"

_EMPTY = "没有收到内容。请回复乘客，或调用工具。"
_OVERLONG = f"消息超过 {MAX_CHARACTERS} 个字符，没有处理。请缩短后重发。"
_TOO_MANY = f"一次最多 {MAX_CALLS} 个工具调用，这一批都没有执行。请减少后重发。"
_BROKEN_ARGUMENTS = "arguments 不是合法的 JSON 对象，请改正后重试。"
_BROKEN_CALL = '工具调用的格式不对，应为 {"name": 工具名, "arguments": {参数}}，请改正后重试。'

_CALL_TAG = re.compile(r"<(/?)tool_call>")
_FOREIGN_CALL = re.compile(r"\[TOOL_CALLS\]|<\|python_tag\|>|<[|｜]tool[_▁]call|<function[=_ ]|<tool_calls>|<invoke ")
_BARE_CALL = re.compile(r'(?:```(?:json)?\s*)?([\[{][\s{]*"(?:name|arguments)"\s*:.*)', re.DOTALL)
_XML_FUNCTION = re.compile(r"<function=([^<>]{1,64})>")
_XML_PARAMETER = re.compile(r"<parameter=([^<>]{1,64})>([^<]*)")
_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
_ID = re.compile(r"[!-~]{1,128}")


def read_action(raw: object) -> Action:
    """Read a string of raw model output, or an assistant message as a dict or an SDK object."""
    if isinstance(raw, Action):  # from a view, which makes its own
        return raw
    text, listed = (raw, []) if isinstance(raw, str) else _message_parts(raw)
    functions = [_function_of(call) for call in listed[: MAX_CALLS + 1]]
    if len(text) + sum([len(str(function.get("arguments"))) for _, function in functions]) > MAX_CHARACTERS:
        if listed or "<tool_call>" in text:
            return Action("", (Call(UNNAMED, {}, problem=_OVERLONG),))
        return Action(valid_unicode(text[:KEPT_OF_OVERLONG]).replace("#", ""), problem=_OVERLONG)

    text, calls = _split_markup(without_reasoning(text))
    calls = [_call(function, call_id) for call_id, function in functions] or calls
    if len(calls) > MAX_CALLS:
        return Action("", (Call(UNNAMED, {}, problem=_TOO_MANY),))
    return Action(text, tuple(calls), "" if text or calls else _EMPTY)


def _message_parts(raw: Any) -> tuple[str, list[Any]]:
    if not isinstance(raw, dict | Mapping):
        if not hasattr(raw, "content"):
            raise TypeError(f"An action is a string or an assistant message, not {type(raw).__name__}: {raw!r:.80}")
        raw = {key: getattr(raw, key, None) for key in ("role", "content", "tool_calls")}
    if raw.get("role") not in ("assistant", None):
        raise ValueError(f"An action is a message with the role 'assistant', not {raw['role']!r}")
    if raw and not ("role" in raw or "content" in raw or "tool_calls" in raw):
        raise ValueError(f"An assistant message has 'content' or 'tool_calls', but this one has only {list(raw)}")
    content, calls = raw.get("content") or "", raw.get("tool_calls") or []
    if isinstance(content, list):
        texts = [part.get("text") if isinstance(part, dict) else part for part in content]
        content = "".join(text for text in texts if isinstance(text, str))
    return str(content), list(calls) if isinstance(calls, list | tuple) else [calls]


def _function_of(call: Any) -> tuple[Any, dict[str, Any]]:
    """The id of a listed call, and the part that holds its name and arguments."""
    if hasattr(call, "model_dump"):
        call = call.model_dump(warnings=False)
    if not isinstance(call, dict):
        return "", {}
    function = call.get("function", call)
    return call.get("id"), function if isinstance(function, dict) else {}


def _call(function: Any, call_id: Any = "") -> Call:
    call_id = call_id if isinstance(call_id, str) and _ID.fullmatch(call_id) else ""
    name = function.get("name") if isinstance(function, dict) else None
    if not isinstance(name, str) or not _NAME.fullmatch(name := name.strip()):
        return Call(UNNAMED, {}, call_id, _BROKEN_CALL)
    arguments = function.get("arguments", function.get("parameters"))
    try:
        if isinstance(arguments, str):
            arguments = orjson.loads(arguments.strip() or "{}")
        # The round trip makes a private copy, and proves that it can be written into the history.
        arguments = orjson.loads(orjson.dumps(arguments)) or {}
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        arguments = None
    return Call(name, arguments, call_id) if isinstance(arguments, dict) else Call(name, {}, call_id, _BROKEN_ARGUMENTS)


def _split_markup(text: str) -> tuple[str, list[Call]]:
    """Lift out calls, so that none is ever said to the passenger."""
    text, blocks = lift(text, _CALL_TAG) if "<" in text else (text, [])
    if foreign := _FOREIGN_CALL.search(text):
        text, blocks = text[: foreign.start()], [*blocks, text[foreign.start() :].removeprefix("[TOOL_CALLS]")]
    elif bare := _BARE_CALL.match(text.lstrip()):
        text, blocks = "", [*blocks, bare[1].rstrip().removesuffix("```")]
    return text.strip(), [call for block in blocks[: MAX_CALLS + 1] for call in _calls_in(block)]


def _calls_in(block: str) -> list[Call]:
    if function := _XML_FUNCTION.search(block):
        arguments = {name: _xml_value(value.strip()) for name, value in _XML_PARAMETER.findall(block)}
        return [_call({"name": function[1], "arguments": arguments})]
    try:
        parsed = orjson.loads(block)
    except orjson.JSONDecodeError:
        parsed = None
    return (
        [_call(entry) for entry in parsed[: MAX_CALLS + 1]] if isinstance(parsed, list) and parsed else [_call(parsed)]
    )


def _xml_value(text: str) -> Any:
    try:
        return orjson.loads(text) if text.startswith(("[", "{", "null")) else text
    except orjson.JSONDecodeError:
        return text
