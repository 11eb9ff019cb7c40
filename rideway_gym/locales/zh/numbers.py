"""Numbers as Chinese speakers say and write them."""

import re

DIGITS = "零一二三四五六七八九"
NUMBER = r"(?:[0-9]{1,4}|[零〇一二两俩仨三四五六七八九十百]{1,5})"

_VALUES = {digit: value for value, digit in enumerate(DIGITS)} | {"〇": 0, "两": 2, "俩": 2, "仨": 3}
_UNITS = {"十": 10, "百": 100}


def read_number(text: str) -> int:
    """The value of a match of ``NUMBER``."""
    if text.isascii():
        return int(text)
    total, digit, unit = 0, 0, 1
    for character in text:
        if character in _UNITS:
            unit = _UNITS[character]
            total, digit = total + (digit or 1) * unit, 0
        else:
            digit = _VALUES[character]
            unit = unit if digit else 1
    return total + digit * (10 if unit == 100 else 1)  # 一百二 is 120


def say_number(value: int) -> str:
    """A count below 100, as it stands before a measure word."""
    if value == 2:
        return "两"
    tens, ones = divmod(value, 10)
    if not tens:
        return DIGITS[ones]
    return f"{DIGITS[tens] if tens > 1 else ''}十{DIGITS[ones] if ones else ''}"


def numbers_in(text: str, unit: str = "") -> list[int]:
    return [read_number(number) for number in re.findall(f"({NUMBER}) ?{unit}", text)]
