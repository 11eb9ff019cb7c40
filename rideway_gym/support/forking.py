"""Cheap copies of an episode's state."""

from copy import deepcopy
from typing import Any, Self


class Forkable:
    """State that ``copy.deepcopy`` copies one level deep.

    Each attribute must be immutable, a list, dict or set of immutable values, or another ``Forkable``.
    A fork then shares the city, the task and every past message with its parent. A list inside a list would be shared
    too, so ``tests/test_env.py`` looks for any such.
    """

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = object.__new__(type(self))
        state = twin.__dict__
        for name, value in self.__dict__.items():
            if type(value) in (list, dict, set):
                state[name] = value.copy()
            else:
                state[name] = deepcopy(value, memo) if isinstance(value, Forkable) else value
        return twin

    def restore(self, fork: Self) -> None:
        """Go back to the state of an earlier fork, in place, so that whoever holds a part still holds the real one."""
        for name, value in fork.__dict__.items():
            if isinstance(value, Forkable):
                self.__dict__[name].restore(value)
            else:
                self.__dict__[name] = value
