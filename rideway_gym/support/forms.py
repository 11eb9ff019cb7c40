"""The base model and the value types of the files that users write."""

import re
from collections.abc import Collection
from datetime import date, time
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, NaiveDatetime

Item = TypeVar("Item")
AnyDate = TypeVar("AnyDate", bound=date)

FIRST_YEAR, LAST_YEAR = 1000, 9000

_CLOCK = re.compile(r"([01]?\d|2[0-3])[:：]([0-5]\d)(?::00)?")
_LIST_PUNCTUATION = re.compile("[，、；,;【［]")
_WIDE_BRACKETS = re.compile("[【［]([^【［]*)[】］]")
_SEPARATOR = re.compile(r"(?:[，、；;]|(?<!\d),|,(?! ?\d))(?![^(（]{0,60}[)）])")  # not in brackets or coordinates
_DATE = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)")


class Form(BaseModel):
    """A part of a file. It is immutable, and a misspelt field is an error."""

    # No defer_build: the threads of a run would race to do the building, which pydantic 2.11 does not guard.
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, allow_inf_nan=False)


def suggestion(wrong: str, valid: Collection[str]) -> str:
    close = get_close_matches(wrong, valid, n=1, cutoff=0.5)
    return f"did you mean {close[0]!r}?" if close else f"use one of {', '.join(valid)}"


def one_of(valid: Collection[str], what: str) -> AfterValidator:
    def check(value: str) -> str:
        if value not in valid:
            raise ValueError(f"{value!r} is not {what}; {suggestion(value, valid)}")
        return value

    return AfterValidator(check)


def read_clock(value: Any) -> time:
    if isinstance(value, time):
        return value
    if match := _CLOCK.fullmatch(str(value).strip()):
        return time(int(match[1]), int(match[2]))
    raise ValueError(f"{value!r} is not a time of day; write it as 17:00")


def _in_range(day: AnyDate) -> AnyDate:
    """Far enough from the ends of the calendar for any trip to be worked out."""
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise ValueError(f"the year {day.year} is out of range; use one from {FIRST_YEAR} to {LAST_YEAR}")
    return day


def read_date(value: Any) -> date:
    if isinstance(value, date):
        return value
    if match := _DATE.fullmatch(str(value).strip()):
        return _in_range(date(*map(int, match.groups())))
    raise ValueError(f"{value!r} is not a date; write it as 2027-03-02")


def _read_moment(value: Any) -> Any:
    if isinstance(value, date):
        return value
    parts = re.split(r"[\sT]+", str(value).strip())
    if len(parts) != 2:
        raise ValueError(f"{value!r} is not a date and time; write it as 2027-03-02 17:00")
    return f"{read_date(parts[0])} {read_clock(parts[1])}"


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else () if value is None else (value,)


def _as_names(value: Any) -> Any:
    """YAML takes [a，b] and 【a】 for one name each."""
    items = _as_list(value)
    if not any(isinstance(item, str) and _LIST_PUNCTUATION.search(item) for item in items):
        return items
    return [name for item in items for name in (_names_in(item) if isinstance(item, str) else [item])]


def _names_in(text: str) -> list[str]:
    inner = match[1] if (match := _WIDE_BRACKETS.fullmatch(text.strip())) else text
    return [name for part in _SEPARATOR.split(inner) if (name := part.strip().strip("“”‘’"))]


Text = Annotated[str, Field(min_length=1, max_length=500)]
Name = Annotated[str, Field(min_length=1, max_length=60)]
Clock = Annotated[time, BeforeValidator(read_clock)]
Date = Annotated[date, BeforeValidator(read_date)]
Moment = Annotated[NaiveDatetime, BeforeValidator(_read_moment)]
# One value may stand for a list of one, and null for an empty list.
Many = Annotated[tuple[Item, ...], BeforeValidator(_as_list)]
# The same for names, which hold no commas, so that a Chinese comma between two can be read as it is meant.
Listed = Annotated[tuple[Item, ...], BeforeValidator(_as_names)]
Pair = Annotated[Item, BeforeValidator(_as_names)]
InRange = Annotated[AnyDate, AfterValidator(_in_range)]
