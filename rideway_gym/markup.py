"""Cleaning a model's raw text."""

import re

_THINK = re.compile(r"<(/?)(?:think|thinking|reasoning)>")
_END_TOKEN = re.compile(r"<\|(?:im_end|endoftext|eot_id|end)\|>")


def without_reasoning(text: str) -> str:
    text = valid_unicode(text)
    return lift(_END_TOKEN.sub("", text), _THINK)[0] if "<" in text else text


def lift(text: str, tag: re.Pattern[str]) -> tuple[str, list[str]]:
    """The text outside a pair of tags, and the blocks inside. Either tag of a pair may be missing."""
    pieces = tag.split(text)  # text, "/" or "", text, ...
    outside: list[str] = []
    inside: list[str] = []
    for index in range(0, len(pieces), 2):
        opened = index > 0 and pieces[index - 1] == ""
        closed = index + 1 < len(pieces) and pieces[index + 1] == "/"
        (inside if opened or closed else outside).append(pieces[index])
    return "".join(outside), inside


def valid_unicode(text: str) -> str:
    # Half of a surrogate pair could be neither sent to a server nor saved.
    return text.encode(errors="replace").decode()
