"""The rules that an episode is played under. They are a value, so that two envs in one process can differ."""

from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from numbers import Integral, Real
from typing import Any, Self

from rideway_gym.chat.messages import STOP
from rideway_gym.locales import Locale, locale_named
from rideway_gym.scoring.legs import Failure
from rideway_gym.support.imports import function_of
from rideway_gym.tasks.cars import NIGHT_SCORE
from rideway_gym.tasks.facts import LONG_STAY, SHORT_STAY
from rideway_gym.tasks.itinerary import AFTER_LANDING, BEFORE_TAKE_OFF
from rideway_gym.tools import Toolbox, ToolSpec
from rideway_gym.world.fleet import LOW_SCORE, SEATS
from rideway_gym.world.state import IMMEDIATE

PATIENCE = 6
MAX_TOOL_FAILURE_RATE = 0.9  # beyond it, the retries of a long task would run into the episode's limits
MAX_SYSTEM_MESSAGE = 100_000  # characters

Check = Callable[[Any], str | None]  # given the episode, it says what is wrong


class Rules:
    """They never change. The arguments are the options of ``gym.make`` that have the same names."""

    def __init__(
        self,
        language: str | None = None,
        system_message: str | None = None,
        tools: Iterable[ToolSpec] | None = None,
        checks: Iterable[Check | str] | None = None,
        patience: int | None = None,
        tool_failure_rate: float | None = None,
    ) -> None:
        _check_values(system_message, checks, patience, tool_failure_rate)
        self.locale = locale_named(language)
        self.has_own_system_message = system_message is not None
        self.system_message = _standard_system_message(self.locale) if system_message is None else system_message
        self.toolbox = Toolbox(tools, self.locale)
        self.checks: tuple[Check, ...] = tuple(function_of(check, "check", "episode") for check in checks or ())
        self.patience = PATIENCE if patience is None else int(patience)
        self.tool_failure_rate = float(tool_failure_rate or 0)
        for check in self.checks:
            if not getattr(check, "__name__", "").isidentifier():
                raise ValueError(f"A check is a named function, since its failures go by that name; {check!r} has none")

    def own_failures(self, episode: object) -> Iterator[Failure]:
        for check in self.checks:
            if not isinstance(detail := check(episode), str | None):
                raise TypeError(
                    f"The check {check.__name__} must return what is wrong as text, or None, not {detail!r}"
                )
            yield from [Failure(check.__name__, detail)] if detail else ()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


def _check_values(system_message: object, checks: object, patience: object, tool_failure_rate: object) -> None:
    if system_message is not None and not (
        isinstance(system_message, str) and len(system_message) <= MAX_SYSTEM_MESSAGE
    ):
        raise ValueError(f"system_message must be text of at most {MAX_SYSTEM_MESSAGE:,} characters")
    if isinstance(checks, str) or callable(checks):
        raise ValueError(f"`checks` is a list, such as [my_check], not {checks!r}")
    if patience is not None and not (
        isinstance(patience, Integral) and not isinstance(patience, bool) and int(patience) > 0
    ):
        raise ValueError(f"patience must be a positive integer, got {patience!r}")
    rate = 0 if tool_failure_rate is None else tool_failure_rate
    if not (isinstance(rate, Real) and 0 <= float(rate) <= MAX_TOOL_FAILURE_RATE):
        raise ValueError(f"tool_failure_rate must be from 0 to {MAX_TOOL_FAILURE_RATE}, got {rate!r}")


def _standard_system_message(locale: Locale) -> str:
    """Its numbers are the ones that the checks use."""
    minute = timedelta(minutes=1)
    return locale.system_message.format(
        stop=STOP,
        immediate=IMMEDIATE // minute,
        before_take_off=BEFORE_TAKE_OFF // minute,
        after_landing=AFTER_LANDING // minute,
        short_stay=SHORT_STAY,
        long_stay=LONG_STAY,
        seats=SEATS,
        night_score=NIGHT_SCORE,
        low_score=LOW_SCORE,
    )


STANDARD_RULES = Rules()
