"""Spaces that hold any Unicode. Gymnasium's ``Text`` needs a listed charset and garbles Chinese in shared memory."""

import multiprocessing
import pickle
from collections.abc import Sequence
from typing import Any, TypeVar

from gymnasium import Space
from gymnasium.vector.utils import create_shared_memory, read_from_shared_memory, write_to_shared_memory

from rideway_gym.chat.actions import read_action
from rideway_gym.chat.messages import ChatMessage

Value = TypeVar("Value")

# Room for the largest observation: a batch stops at 100,000 characters, one result stays under 100,000 more, and
# the ids of the calls under a million.
SLOT_BYTES = 2 << 20
HISTORY_BYTES = 10 << 20  # and for the longest history, which the episode limits
_FIRST_HANZI, _LAST_HANZI = 0x4E00, 0x9FA5


class _UnicodeSpace(Space[Value]):
    def __init__(self, slot_bytes: int = SLOT_BYTES) -> None:
        super().__init__()
        self.slot_bytes = slot_bytes  # of shared memory for each env of an async vector

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _sample_text(self, mask: object, probability: object) -> str:
        if mask is not None or probability is not None:
            raise ValueError(f"{self!r} cannot be sampled under a mask or probabilities")
        return "".join(map(chr, self.np_random.integers(_FIRST_HANZI, _LAST_HANZI, self.np_random.integers(1, 16))))


class ActionSpace(_UnicodeSpace[Any]):
    """An assistant message, as a dict or a library's object, or a string of raw model output."""

    def sample(self, mask: object = None, probability: object = None) -> str:
        return self._sample_text(mask, probability)

    def contains(self, x: Any) -> bool:
        try:
            read_action(x)
        except (TypeError, ValueError):
            return False
        return True


class MessagesSpace(_UnicodeSpace[list[ChatMessage]]):
    """A list of messages in OpenAI form."""

    def sample(self, mask: object = None, probability: object = None) -> list[ChatMessage]:
        return [{"role": "user", "content": self._sample_text(mask, probability)}]

    def contains(self, x: Any) -> bool:
        return isinstance(x, list) and all(
            isinstance(message, dict)
            and message.get("role") in ("system", "user", "assistant", "tool")
            and isinstance(message.get("content"), str)
            for message in x
        )


class TextSpace(_UnicodeSpace[str]):
    """Any string."""

    def sample(self, mask: object = None, probability: object = None) -> str:
        return self._sample_text(mask, probability)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class _SharedObservations(Sequence[Any]):
    """A live view. ``AsyncVectorEnv`` reads its shared memory once, and deep-copies what it got at each step."""

    def __init__(self, slots: list[Any]) -> None:
        self._slots = slots

    def __len__(self) -> int:
        return len(self._slots)

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index] if isinstance(index, slice) else pickle.loads(self._slots[index])

    def __deepcopy__(self, memo: dict[int, Any]) -> tuple[Any, ...]:
        return tuple(self)


@create_shared_memory.register(_UnicodeSpace)
def _create_slots(space: _UnicodeSpace[Any], n: int = 1, ctx: Any = multiprocessing) -> Any:
    return [ctx.RawArray("c", space.slot_bytes) for _ in range(n)]


@read_from_shared_memory.register(_UnicodeSpace)
def _read_slots(space: _UnicodeSpace[Any], shared_memory: Any, n: int = 1) -> Any:
    return _SharedObservations(shared_memory)


@write_to_shared_memory.register(_UnicodeSpace)
def _write_slot(space: _UnicodeSpace[Any], index: int, value: Any, shared_memory: Any) -> None:
    shared_memory[index].raw = pickle.dumps(value)
