"""Waiting for many models at once. An executor will not do: after Ctrl-C, it waits for every request in flight."""

import threading
import time
from collections.abc import Callable, Generator, Iterable
from math import inf
from queue import Empty, SimpleQueue
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

WAKE_SECONDS = 0.1
WIND_DOWN_SECONDS = 1


def as_finished(
    work: Callable[[Item], Result], items: Iterable[Item], concurrency: int, stopped: threading.Event | None = None
) -> Generator[Result, None, None]:
    """The result for each item, in the order of finishing. The first error ends it all, and so does closing it.

    Items are read only a little ahead of the results taken. ``stopped`` is set at the end, for long work to watch.
    """
    stopped = stopped or threading.Event()
    waiting: SimpleQueue[tuple[Item] | None] = SimpleQueue()
    finished: SimpleQueue[Result | BaseException] = SimpleQueue()

    def serve() -> None:
        try:
            while (arguments := waiting.get()) and not stopped.is_set():
                finished.put(work(*arguments))
        except BaseException as error:
            finished.put(error)

    threads: list[threading.Thread] = []
    owed = 0
    try:
        for item in items:
            waiting.put((item,))
            if len(threads) < concurrency:
                threads.append(threading.Thread(target=serve, daemon=True))
                threads[-1].start()
            if owed < 2 * concurrency:
                owed += 1
            else:
                yield _next_result(finished)
        for _ in range(owed):
            yield _next_result(finished)
    finally:
        stopped.set()
        for _ in threads:
            waiting.put(None)
        # A thread that is inside native code when Python exits aborts the process; one that waits on a socket does not.
        deadline = time.monotonic() + WIND_DOWN_SECONDS
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join(max(0, deadline - time.monotonic()))


def by_deadline(work: Callable[[], Result], deadline: float) -> Result:
    """The result of the work, or ``TimeoutError`` at that time of the monotonic clock. It is then left to run out."""
    finished: SimpleQueue[Result | BaseException] = SimpleQueue()

    def serve() -> None:
        try:
            finished.put(work())
        except BaseException as error:
            finished.put(error)

    threading.Thread(target=serve, daemon=True).start()
    return _next_result(finished, deadline)


def _next_result(finished: SimpleQueue[Result | BaseException], deadline: float = inf) -> Result:
    # A signal that comes just before a wait begins does not end it, so an endless wait could miss Ctrl-C.
    while (seconds_left := deadline - time.monotonic()) > 0:
        try:
            outcome = finished.get(timeout=min(WAKE_SECONDS, seconds_left))
        except Empty:
            continue
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome
    raise TimeoutError
