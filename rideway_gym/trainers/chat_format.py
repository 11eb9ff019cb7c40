"""Messages as token ids under a model's chat template, a piece at a time."""

from collections.abc import Iterable, Sequence
from typing import Any

from rideway_gym.chat.messages import ChatMessage

# Stands for the agent's last message, so that what the template writes after it can be cut out.
_MARK = "RIDEWAY-LAST-MESSAGE"
_STAND_IN = [{"role": "user", "content": "…"}, {"role": "assistant", "content": _MARK}]


class ChatFormat:
    """Wraps a Hugging Face tokenizer. Keyword arguments go to its template, such as ``enable_thinking=False``."""

    def __init__(self, tokenizer: Any, stop_ids: Iterable[int] = (), **template_options: Any) -> None:
        self._tokenizer, self._options = tokenizer, template_options
        self.stop_ids = {tokenizer.eos_token_id, *stop_ids}

    def opening(self, messages: Sequence[ChatMessage], tools: list[dict[str, Any]]) -> list[int]:
        return self._encode(self._render(messages, tools=tools))

    def reply(self, messages: Sequence[ChatMessage], stop_id: int) -> list[int]:
        """What follows a message that ended in ``stop_id``, up to where the agent writes again."""
        after = self._render([*_STAND_IN, *messages]).partition(_MARK)[2]
        return self._encode(after.removeprefix(self.text([stop_id])))

    def text(self, ids: Sequence[int]) -> str:
        # Special tokens stay, since some tokenizers count <tool_call> and </think> among them.
        return str(self._tokenizer.decode(ids, skip_special_tokens=False, clean_up_tokenization_spaces=False))

    def _render(self, messages: Sequence[ChatMessage], **more: Any) -> str:
        options = {"tokenize": False, "add_generation_prompt": True, **self._options, **more}
        return str(self._tokenizer.apply_chat_template(list(messages), **options))

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))
