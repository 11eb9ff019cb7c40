"""Finding the sentences of a message that ask for something, among its Markdown, lists and recaps."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rideway_gym.locales.phrasebook import Patterns

MAX_SENTENCE = 200  # characters; a question stands at the end of a longer one
QUESTION_MARKS, COLONS = "？?", "：:"

_QUOTED_QUESTION = re.compile(r"[“「][^“”「」]{0,120}[？?][^“”「」]{0,40}[”」]")


class Question(NamedTuple):
    words: str
    is_listed: bool = False  # it is an item in a list of things wanted


class _Scan:
    """Goes through a message line by line."""

    def __init__(self, patterns: Patterns) -> None:
        self._patterns = patterns
        self._in_code = False
        self._list = ""  # the list that has been led in to: "blanks" to fill in, or a "recap"
        self._unfilled: list[str] = []  # items that a later request may point back to

    def line(self, line: str) -> Iterator[Question]:
        if line.startswith("```"):
            self._in_code = not self._in_code
            return
        patterns, has_mark = self._patterns, "？" in line or "?" in line
        is_item = self._in_code or patterns["list_item"].match(line) is not None
        if is_item and not has_mark:
            yield from self._item(line[:MAX_SENTENCE])
            if self._list or line[0] == "|":
                return
        elif not is_item:
            self._list = "blanks" if line[-1] in COLONS and patterns["wanted"].search(line[-40:]) else ""
        if not self._in_code and (has_mark or (line[0] != "#" and patterns["request"].search(line))):
            for sentence in patterns["sentence"].findall(line):
                yield from self._sentence(sentence[-MAX_SENTENCE:])

    def _item(self, item: str) -> Iterator[Question]:
        (label, value), request = _label_and_value(item), self._patterns["request"]
        if self._list and request.search(value):
            yield Question(item, is_listed=True)
        elif self._list == "blanks" or (self._list and not value and request.search(label)):
            yield Question(label, is_listed=True)
        elif not value or self._patterns["blank"].search(value):
            self._unfilled.append(label)

    def _sentence(self, sentence: str) -> Iterator[Question]:
        patterns = self._patterns
        if sentence[-1] in QUESTION_MARKS:
            if not (patterns["example"].match(sentence) or patterns["rhetorical"].search(sentence)):
                yield Question(sentence)
        elif patterns["request"].search(sentence) and not patterns["standing_offer"].search(sentence):
            if patterns["points_back"].search(sentence):
                yield from (Question(label, is_listed=True) for label in self._unfilled)
                self._unfilled = []
            if patterns["lead_in"].search(sentence):
                self._list = "blanks" if patterns["wanted"].search(sentence) else "recap"
            if not (self._list and sentence[-1] in COLONS and patterns["questions_follow"].search(sentence)):
                yield Question(sentence)


def questions_of(text: str, patterns: Patterns) -> Iterator[Question]:
    scan = _Scan(patterns)
    for line in _QUOTED_QUESTION.sub("", text.replace("**", "")).splitlines():
        if line := line.strip():
            yield from scan.line(line)


def _label_and_value(item: str) -> tuple[str, str]:
    if item[0] == "|":
        cells = [cell for cell in map(str.strip, item.split("|")) if cell and not cell.isdigit()]
        return "".join(cells[:1]), "".join(cells[1:2])
    label, _, value = item.replace(":", "：", 1).replace("——", "：", 1).partition("：")
    return label, value.strip()
