"""Full-width punctuation, which a Chinese keyboard types where YAML wants ASCII. YAML takes it for text."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache

_ASCII_FOR = dict(zip("：，、；｛｝［］【】“”‘’－—\u3000＃", ":,,,{}[][]\"\"''-- #", strict=True))
_BLANKS = {"\t": "a tab", "\xa0": "a no-break space"}
_IN_QUOTES = re.compile("“([^“”]*)”|‘([^‘’]*)’")
_FIGURES = re.compile(r"\d[\d\s.．。:：/／－-]*")
_QUOTED_OR_COMMENT = r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*"|'[^']*'|#.*)"""


def as_meant(value: str) -> str:
    """A value without Chinese quotation marks round it, and a number or a date in ASCII."""
    if quoted := _IN_QUOTES.fullmatch(value):
        value = quoted[1] or quoted[2] or ""
    return unicodedata.normalize("NFKC", value.replace("。", ".")) if _FIGURES.fullmatch(value) else value


def check_punctuation(text: str, fields: Collection[str]) -> None:
    """Refuse a full-width mark beside the name of a field, where it would run the field into another value."""
    for match in _slips(frozenset(fields)).finditer(text) if fields and not text.isascii() else ():
        if mark := next(filter(None, match.groups()), None):
            raise ValueError(f"line {text.count(chr(10), 0, match.start()) + 1}: {_cause(mark)}")


def advice_on(text: str) -> str:
    """What to add to a syntax error in this text. Commas and colons are looked at last, as speech has them too."""
    if unseen := [name for blank, name in _BLANKS.items() if blank in text]:
        return f"; the line holds {unseen[0]}, where a plain space is needed"
    marks = sorted((mark for mark in text if mark in _ASCII_FOR), key=lambda mark: mark in "：，、；—")
    return f"; if it is not part of a text, {_cause(marks[0])}" if marks else ""


def _cause(mark: str) -> str:
    ascii_form = {" ": "a space", ":": "':' and a space", "-": "'-' and a space"}.get(_ASCII_FOR[mark])
    shown = "a space" if mark.isspace() else repr(mark)
    return f"{shown} is full-width; write {ascii_form or repr(_ASCII_FOR[mark])} in ASCII"


@cache
def _slips(fields: frozenset[str]) -> re.Pattern[str]:
    name = f"(?:{'|'.join(sorted(fields))})"
    slips = (
        rf"(?<![A-Za-z_]){name} ?(：)",  # tags：a
        rf"([，、；｛\u3000－—＃])[ ]?(?:- )?{name}(?=:\s|：)",  # a，class: b
        rf"(?<![A-Za-z_]){name}:[ ]?([\u3000｛])",
        r"[\]}][ ]?([，、；])[ ]?(?=[{\[]|$)",  # {...}，{...}
        r"([【［－—\u3000])[ ]?(?:- )?(?=[{｛])",
    )
    return re.compile("|".join((_QUOTED_OR_COMMENT, *slips)), re.MULTILINE)
