"""An episode as plain text for a terminal."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rideway_gym.chat.messages import ChatMessage

RESULT_WIDTH = 160
_INDENT = " " * 11
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that a model cannot drive the terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def transcript(messages: Iterable[ChatMessage], result_width: int | None = RESULT_WIDTH) -> str:
    """The dialogue without the system message, each tool result cut to ``result_width``."""
    rows: list[tuple[str, str]] = []
    for message in messages:
        content, calls = message["content"], message.get("tool_calls", ())
        if message["role"] == "user":
            rows.append(("passenger", content))
        elif message["role"] == "tool":
            is_long = result_width is not None and len(content) > result_width
            rows.append(("  result", f"{content[:result_width]}…" if is_long else content))
        elif calls:
            rows += [("  unheard", content)] if content else []
            rows += [("  call", f"{call['function']['name']} {call['function']['arguments']}") for call in calls]
        elif message["role"] == "assistant":
            rows.append(("agent", content))
    return "\n".join(label.ljust(len(_INDENT)) + printable(text).replace("\n", "\n" + _INDENT) for label, text in rows)


def explain(ending: Mapping[str, Any]) -> str:
    """The score of an ended episode, and the reasons for it."""
    lines = [
        f"{'success' if ending['is_success'] else 'failure'} ({ending['end_reason']}), utility {ending['utility']:.3f}:"
        f" {ending['tool_calls']} tool calls (floor {ending['tool_floor']:g}),"
        f" {ending['turns']} turns (floor {ending['turn_floor']:g})"
    ]
    return printable("\n".join(lines + [f"  {each['check']}: {each['detail']}" for each in ending["failures"]]))
