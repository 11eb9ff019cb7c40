"""Reading a server's answer, whole or streamed, into a completion."""

import json
from typing import Any, NamedTuple

from rideway_gym.chat.messages import ChatMessage
from rideway_gym.models.complaints import ComplaintError
from rideway_gym.models.connection import Answer

Json = dict[str, Any]

# With these a server says that it, and not the model, ended the reply.
_FAULTS = (
    *("error", "abort", "aborted", "cancelled", "network_error", "insufficient_system_resource"),
    *("content_filter", "sensitive", "model_context_window_exceeded"),
)
_SENT_WHOLE = ("role", "id", "type", "name", "format")  # a stream may repeat these, but never splits them


class Completion(NamedTuple):
    message: ChatMessage
    finish_reason: str = "stop"
    prompt_tokens: int = 0
    completion_tokens: int = 0
    prompt_messages: int = 0

    @property
    def choice(self) -> Json:
        """As an action that tells whether it was cut off."""
        return {"message": self.message, "finish_reason": self.finish_reason}


def read_completion(answer: Answer) -> Completion:
    """Raises ``ComplaintError`` unless the answer holds a message that the model ended, or ran out of tokens in."""
    status, text, retry_after = answer
    if status >= 300:
        raise ComplaintError(status, text, retry_after)
    try:
        # Servers cut characters in half at the token limit, which strict parsers refuse.
        reply = _joined_stream(text) if text.lstrip().startswith(("data:", "event:", ":")) else json.loads(text)
        if fault := _fault_in(reply):
            raise ComplaintError(200, json.dumps(fault, ensure_ascii=False), retry_after)
        choice, usage = reply["choices"][0], reply.get("usage") or {}
        message = {name: value for name, value in choice["message"].items() if name != "type"} | {"role": "assistant"}
        tokens = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        is_a_web_page = text.lstrip().startswith("<")
        raise ComplaintError(200, f"no chat completion: {text.strip()}", retry_after, is_a_web_page) from None
    return Completion(message, str(choice.get("finish_reason")), *tokens)


def _fault_in(reply: Json) -> Any:
    if reply.get("error"):
        return reply["error"]
    choice = reply["choices"][0]
    reason = str(choice.get("finish_reason")).lower()
    if choice.get("error") or reason in _FAULTS or "malformed_function_call" in reason:
        return {name: choice[name] for name in ("finish_reason", "native_finish_reason", "error") if choice.get(name)}
    return None


def _joined_stream(text: str) -> Json:
    """The events of a stream as the one reply that they add up to."""
    choice: Json = {"message": {}}
    reply: Json = {"choices": [choice]}
    events = [line.removeprefix("data:").strip() for line in text.split("\n") if line.startswith("data:")]
    for chunk in (json.loads(event) for event in events if event not in ("", "[DONE]")):
        reply |= {name: chunk[name] for name in ("usage", "error") if chunk.get(name)}
        for part in (chunk.get("choices") or ())[:1]:
            _add(choice["message"], part.get("delta") or {})
            choice |= {name: part[name] for name in ("finish_reason", "error") if part.get(name)}
    if not (choice.get("finish_reason") or (choice["message"] and "[DONE]" in events)):
        reply.setdefault("error", "the stream broke off")
    for call in choice["message"].get("tool_calls", ()):
        call.pop("index", None)
    return reply


def _add(whole: Json, delta: Json) -> None:
    for name, value in delta.items():
        so_far = whole.get(name)
        if value is None or (so_far and name in _SENT_WHOLE):
            continue
        if isinstance(value, list) or isinstance(so_far, list):  # Mistral's content is now blocks, now text
            whole[name] = items = so_far if isinstance(so_far, list) else [so_far] if so_far else []
            for item in value if isinstance(value, list) else [value]:
                _add_item(items, item)
        elif isinstance(value, dict):
            _add(whole.setdefault(name, {}), value)
        else:
            whole[name] = so_far + value if isinstance(value, str) and isinstance(so_far, str) else value


def _add_item(items: list[Any], item: Any) -> None:
    """A call, or a piece of reasoning, goes on with the last of its index, unless its id or type says it is another."""
    for earlier in reversed(items):
        if isinstance(item, dict) and isinstance(earlier, dict) and earlier.get("index") == item.get("index"):
            if all(item.get(key) in (None, "", earlier.get(key)) or not earlier.get(key) for key in ("id", "type")):
                return _add(earlier, item)
            break
        if not (isinstance(item, dict) and "index" in item):
            break
    return items.append(item)
