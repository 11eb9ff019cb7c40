"""Cleaning a model's raw text of its reasoning and its end tokens, whichever family it comes from."""

import re

_MAY_HOLD_REASONING = re.compile(r"[<\[◁a]")  # "a" is in the name of every channel
_THINKING = r"(?:seed:)?(?:think|thinking|thought|reasoning)"
_REASONING_TAG = re.compile(
    rf"(?P<opens><{_THINKING}>|\[THINK\]|◁think▷|<\|channel>|<\|(?:START_THINKING|begin_of_thought)\|>)"
    rf"|</{_THINKING}>|\[/THINK\]|◁/think▷|<channel\|>|<\|(?:END_THINKING|end_of_thought)\|>"
)
_END_TOKEN = re.compile(
    r"<\|(?:im_end|endoftext|end_of_text|eot_id|eom_id|eot|end|return|user|observation|(?:START|END)_RESPONSE"
    r"|END_OF_TURN_TOKEN|(?:begin|end)_of_solution)\|>|<｜end▁of▁sentence｜>|</s>|<turn\|>|<end_of_turn>"
    r"|<eos>|</assistant>"
)

# gpt-oss writes several messages in one reply, each as a header, <|message|> and a body.
_CHANNEL_END = re.compile(r"<\|(?:start|end|eom|call|return)\|>")
_RECIPIENT = re.compile(r"to=(?:functions\.)?([\w.-]+)")
# What is left of those when a decoder skips special tokens: analysis...assistantfinal...
_BARE_CHANNELS = re.compile(r"\s*(?:analysis(?=\S)|final(?=[^\sa-z])|commentary to=functions\.)")
_BARE_HEADER = re.compile(
    r"(?:^\s*|assistant)((?:analysis|commentary|final)(?: to=[\w.]{1,80}?(?= ?(?:json|code)?\{))?)(?: ?(?:json|code))?"
)


def without_reasoning(text: str) -> str:
    if not text:
        return text
    text = valid_unicode(text)
    if not _MAY_HOLD_REASONING.search(text):
        return text
    if "<|message|>" in text or "<|channel|>" in text:
        text = _without_channels(text)
    elif _BARE_CHANNELS.match(text):
        text = _without_channels(_BARE_HEADER.sub(r"<|start|>\1<|message|>", text))
    return lift(_END_TOKEN.sub("", text), _REASONING_TAG)[0]


def lift(text: str, tag: re.Pattern[str]) -> tuple[str, list[str]]:
    """The text outside a pair of tags, and the blocks inside. Either tag of a pair may be missing.

    The pattern's one group matches in an opening tag.
    """
    pieces = tag.split(text)  # text, the opening tag or None, text, ...
    outside: list[str] = []
    inside: list[str] = []
    for index in range(0, len(pieces), 2):
        is_opened = index > 0 and pieces[index - 1] is not None
        is_closed = index + 1 < len(pieces) and pieces[index + 1] is None
        (inside if is_opened or is_closed else outside).append(pieces[index])
    return "".join(outside), inside


def valid_unicode(text: str) -> str:
    # Half of a surrogate pair could be neither sent to a server nor saved.
    return text.encode(errors="replace").decode()


def _without_channels(text: str) -> str:
    """The messages to the user as plain text, and those to a tool as Llama's function tags."""
    kept = []
    for message in _CHANNEL_END.split(text):
        header, has_body, body = message.partition("<|message|>")
        recipient = match[1] if (match := _RECIPIENT.search(header)) else "user"
        if has_body and recipient not in ("user", "self"):
            kept.append(f"<function={recipient}>{body}</function>")
        elif recipient == "user" and "analysis" not in header:
            kept.append(body)
    return "".join(kept)
