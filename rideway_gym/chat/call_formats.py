"""Finding the tool calls in a model's raw text, so that they run, and none is ever said to the passenger."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import orjson

from rideway_gym.chat.markup import lift
from rideway_gym.chat.messages import STOP

# A call as it was written: a dict of its name and arguments, or anything else if it cannot be read.
Written = Any
UNREADABLE: Written = None

_MAY_HOLD_MARKUP = re.compile(r"[<\[{(`]")
_CALL_TAG = re.compile(r"(<tool_call>)|</tool_call>")
_FUNCTION_TAG = re.compile(r"<function=([^<>]{1,64})>")
_PARAMETER_TAG = re.compile(r"<parameter=([^<>]{1,64})>")
_DSML_INVOKE = re.compile(r'<｜DSML｜ ?invoke name="([^"<>]{1,64})">')
_DSML_PARAMETER = re.compile(r'<｜DSML｜ ?parameter name="([^"<>]{1,64})"[^<>]{0,20}>')
_GLM_PARAMETER = re.compile(r"<arg_key>([^<>]{1,64})</arg_key>\s*<arg_value>")
_PARAMETER_END = re.compile(r"</(?:parameter|function|arg_value|｜DSML｜ ?parameter)>")
_DEEPSEEK_CALL = re.compile(r"<｜tool▁call▁begin｜>(?:function<｜tool▁sep｜>)?([\w-]{1,64})(?:<｜tool▁sep｜>)?")
_NAME = re.compile(r"\s*([a-zA-Z_][\w-]{0,63})\s*", re.ASCII)
_JSON = json.JSONDecoder()
_JSON_GAP = re.compile(r"(?:[\s;,]|```(?:json)?)*")
_PYTHON_CALLS = re.compile(r"\[?\s{0,8}[a-z_]{3,64}\(\s{0,40}(?:\)|\w{1,64} ?=)")


def split_calls(text: str, most: int) -> tuple[str, list[Written]]:
    """The words of a message, and its first calls. Markup that is not understood gives one unreadable call."""
    if not _MAY_HOLD_MARKUP.search(text):
        return text.strip(), []
    words, blocks = lift(text, _CALL_TAG)
    calls = list(islice((call for block in blocks for call in _any_calls(block)), most))
    words = words.strip()
    if marker := _MARKER.search(words):
        markup = words[marker.start() :]
        last_words = STOP if markup.endswith(STOP) else ""
        calls += list(islice(_FORMATS[str(marker.lastgroup)][1](markup.removesuffix(STOP)), most)) or [UNREADABLE]
        words = words[: marker.start()].strip() + last_words
    return words, calls[:most]


def _any_calls(block: str) -> list[Written]:
    """Inside <tool_call> tags there is JSON, Qwen's XML or GLM's name and arguments."""
    if block.lstrip().startswith(("{", "[", "`")):
        return list(_json_values(block)) or [UNREADABLE]
    return list(_function_tags(block) if _FUNCTION_TAG.search(block) else _glm_call(block))


def _json_values(markup: str) -> Iterator[Written]:
    """Objects or lists of them, one after another. What follows the last is ignored, unless it starts like JSON."""
    position = 0
    while markup.startswith(("{", "["), position := _after_gap(markup, position)):
        try:
            value, position = _JSON.raw_decode(markup, position)
        except (ValueError, RecursionError):
            yield UNREADABLE
            return
        yield from value if isinstance(value, list) else [value]


def _after_gap(markup: str, position: int) -> int:
    gap = _JSON_GAP.match(markup, position)
    return gap.end() if gap else position


def _with_json_arguments(name: str, markup: str) -> Written:
    arguments = next(_json_values(markup), UNREADABLE)
    return {"name": name, "arguments": markup if arguments is UNREADABLE else arguments}


def _function_tags(markup: str) -> Iterator[Written]:
    """<function=NAME> holds parameter tags in Qwen's form, and JSON in Llama's."""
    for name, body in _sections(_FUNCTION_TAG, markup):
        if _PARAMETER_TAG.match(body.lstrip()):
            yield _with_tagged_arguments(name, _PARAMETER_TAG, body)
        else:
            yield _with_json_arguments(name, body.partition("</function>")[0])


def _glm_call(block: str) -> Iterator[Written]:
    name = _NAME.fullmatch(block.partition("<arg_key>")[0])
    yield _with_tagged_arguments(name[1], _GLM_PARAMETER, block) if name else UNREADABLE


def _dsml_calls(markup: str) -> Iterator[Written]:
    for name, body in _sections(_DSML_INVOKE, markup):
        yield _with_tagged_arguments(name, _DSML_PARAMETER, body)


def _deepseek_calls(markup: str) -> Iterator[Written]:
    for name, body in _sections(_DEEPSEEK_CALL, markup):
        yield _with_json_arguments(name, body.partition("<｜tool▁call▁end｜>")[0])


def _mistral_calls(markup: str) -> Iterator[Written]:
    for body in markup.split("[TOOL_CALLS]")[1:]:
        if name := _NAME.match(body):
            yield _with_json_arguments(name[1], body[name.end() :].rpartition("[ARGS]")[2])
        else:
            yield from list(_json_values(body)) or [UNREADABLE]


def _llama_calls(markup: str) -> Iterator[Written]:
    body = re.sub(r"<\|python_(?:tag|start|end)\|>", "", markup).strip()
    return _python_calls(body) if _PYTHON_CALLS.match(body) else _json_values(body)


def _python_calls(markup: str) -> Iterator[Written]:
    """[search_pois(query="airport"), ...], as Llama 3.2 and 4 write them."""
    tree = _python_tree(markup)
    for node in tree.elts if isinstance(tree, ast.List) else [tree]:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and not node.args:
            try:
                yield {"name": node.func.id, "arguments": {each.arg: _literal(each.value) for each in node.keywords}}
            except ValueError:
                yield UNREADABLE
        else:
            yield UNREADABLE


def _with_tagged_arguments(name: str, tag: re.Pattern[str], body: str) -> Written:
    values = {key: _PARAMETER_END.split(rest, 1)[0].strip() for key, rest in _sections(tag, body)}
    return {"name": name, "arguments": {key: _tagged_value(value) for key, value in values.items()}}


def _tagged_value(text: str) -> Any:
    """Lists, objects and null are written as JSON or as Python. The tool's schema converts numbers."""
    if not (text.startswith(("[", "{")) or text in ("null", "None")):
        return text
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        pass
    try:
        return _literal(_python_tree(text))
    except ValueError:
        return text


def _python_tree(source: str) -> ast.expr | None:
    try:
        return ast.parse(source.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # the parser raises the last two on deep nesting
        return None


def _literal(node: ast.expr | None) -> Any:
    if node is None:
        raise ValueError("not Python")
    if isinstance(node, ast.Name) and node.id in ("null", "true", "false"):
        return orjson.loads(node.id)
    try:
        return ast.literal_eval(node)
    except (TypeError, RecursionError):
        raise ValueError("not a literal") from None


def _sections(tag: re.Pattern[str], markup: str) -> Iterator[tuple[str, str]]:
    """What each tag names, and the text from there to the next tag."""
    pieces = tag.split(markup)
    return zip(pieces[1::2], pieces[2::2], strict=True)


def _unknown_markup(markup: str) -> Iterator[Written]:
    yield UNREADABLE


# How the calls of each format begin, and their reader. Where two begin at the same place, the first listed wins.
_FORMATS: dict[str, tuple[str, Callable[[str], Iterator[Written]]]] = {
    "function_tags": (r"<function=", _function_tags),
    "dsml": (r"<｜DSML｜", _dsml_calls),
    "deepseek": (r"<｜tool▁calls?▁begin｜>", _deepseek_calls),
    "mistral": (r"\[TOOL_CALLS\]", _mistral_calls),
    "llama": (r"<\|python_(?:tag|start)\|>", _llama_calls),
    "python": (rf"(?m:^){_PYTHON_CALLS.pattern}|\[[a-z]+_[a-z_]{{1,60}}\(", _python_calls),
    "json": (
        r'(?:^(?:```(?:json)?\s*)?[\[{][\s{]{0,40}"(?:name|type|tool\w*|function\w*)"\s*:)'
        r"|(?:```(?:json)?\s{0,40})?(?:\[\s{0,40})?"
        r'\{(?=[^{}]{0,200}"(?:arguments|parameters|args|action_input)" ?:)',
        _json_values,
    ),
    "unknown": (
        r"<[|｜][\w▁]|<\w{1,40}\|>|\[/?(?:TOOL|FUNCTION|ARGS)[A-Z_]{0,20}\]|```(?:tool|function)"
        r"|</?[\w:-]{0,20}(?i:tool|function|invoke|arg_key|param)[\w:-]{0,20}[\s>=]",
        _unknown_markup,
    ),
}
_MARKER = re.compile("|".join(f"(?P<{name}>{start})" for name, (start, _) in _FORMATS.items()))
