"""Noticing that a server cuts prompts short without saying so, from the number of tokens that it says it read.

A count can fail to grow for honest reasons too, so a suspicion is put to a test: the same request, made far longer.
"""

from rideway_gym.chat.messages import ChatMessage
from rideway_gym.models.replies import Completion

MOST_BYTES_A_TOKEN, USUAL_BYTES_A_TOKEN = 6, 3
SMALLEST_CONTEXT = 1024  # a lower count is no context's size; it is made up, or leaves out what was cached
PROOF = 1.75  # times the count in doubt. The test's prompt is three times as long

_USUAL_SIZES = (1024, 2048, 4096, 8192)
_PLAIN_KEYS = {"role", "content", "tool_calls", "tool_call_id"}


def is_suspect(messages: list[ChatMessage], tokens: int, previous: Completion | None) -> bool:
    """``previous`` answered the last request of the same conversation."""
    if tokens < SMALLEST_CONTEXT - 8:
        return False
    if previous is None:
        return _is_nearly_full(tokens, 8) or tokens < _bytes_in(messages) // MOST_BYTES_A_TOKEN
    added, growth = messages[previous.prompt_messages :], tokens - previous.prompt_tokens
    # Ollama drops old messages until the rest fit, so at first the count still grows, but by less than was added.
    bytes_a_token = USUAL_BYTES_A_TOKEN if _is_nearly_full(tokens, 200) else MOST_BYTES_A_TOKEN
    if growth >= max(1, _bytes_in(added) // bytes_a_token):
        return False
    # Many chat templates leave earlier reasoning out once the user has spoken again.
    may_shrink = messages[-1]["role"] == "user" and not all(map(_PLAIN_KEYS.issuperset, messages))
    return growth == 0 or not may_shrink


def lengthened(messages: list[ChatMessage], tokens: int) -> list[ChatMessage]:
    first, *others = messages
    return [first | {"content": first["content"] + " again" * (2 * tokens)}, *others]


def _is_nearly_full(tokens: int, margin: int) -> bool:
    return any(0 <= size - tokens < margin for size in _USUAL_SIZES)


def _bytes_in(messages: list[ChatMessage]) -> int:
    texts = [message["content"] or "" for message in messages]
    texts += [call["function"]["arguments"] for message in messages for call in message.get("tool_calls", ())]
    return len("".join(texts).encode(errors="replace"))
