"""A guard for work that is timed by the clock, which a tracer would slow and not wake from sleep.

A second thread watches, and interrupts as Ctrl+C would. Where that cannot be, the guard traces.
"""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from types import FrameType
from typing import Self, TypeVar

from lecturekit.limits.guard import Guard, Stop
from lecturekit.limits.meter import Meter

T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 0.05


class Alarm:
    """Use `run` inside a `with` block."""

    def __init__(self) -> None:
        self._guard = Guard(Meter(inf, inf))
        self._ringing = False  # so the next interrupt is ours, and not the user's
        self._finished = threading.Event()
        self._watcher: threading.Thread | None = None

    def __enter__(self) -> Self:
        if sys.platform != "emscripten" and threading.current_thread() is threading.main_thread():
            self._earlier_handler = signal.signal(signal.SIGINT, self._on_interrupt)
            self._watcher = threading.Thread(target=self._watch, daemon=True)
            self._watcher.start()
        return self

    def __exit__(self, *error: object) -> None:
        if self._watcher:
            self._finished.set()
            self._watcher.join()
            signal.signal(signal.SIGINT, self._earlier_handler)

    def run(self, guard: Guard, work: Callable[[], T]) -> T:
        """`work()`, or Stop if it passes a limit of the guard's meter."""
        self._guard = guard
        with suppress(Stop):
            [result] = guard.run(lambda: list(_apart(work)), traced=not self._watcher)
        if guard.stopped:
            raise Stop(guard.stopped)
        return result

    def _watch(self) -> None:
        while not self._finished.wait(_SECONDS_BETWEEN_LOOKS):
            if self._guard.active and not self._ringing and self._guard.meter.exceeded():
                self._ringing = True
                if sys.platform == "win32":
                    signal.raise_signal(signal.SIGINT)
                else:  # only a signal sent to the main thread itself wakes it from a sleep
                    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)

    def _on_interrupt(self, number: int, frame: FrameType | None) -> None:
        if not (self._ringing and frame):
            raise KeyboardInterrupt
        self._ringing = False
        self._guard.interrupt(frame)


def _apart(work: Callable[[], T]) -> Iterator[T]:
    """A generator, because it has its own record of which exception is being handled.

    A Stop at the very start of an `except` block leaves that record wrong.
    """
    yield work()
