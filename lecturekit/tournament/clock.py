"""Stops a player that runs in this process, once it takes too long or too much memory.

A second thread watches, and interrupts as Ctrl+C would, so the player runs at full speed. Where
there are no threads or signals, as in a browser, `sys.settrace` watches, which is slower.
"""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from dis import opmap
from math import inf
from time import monotonic
from types import FrameType
from typing import Any, Self, TypeVar

from lecturekit.limits.meter import Meter
from lecturekit.tournament.records import Forfeit

T = TypeVar("T")

MEGABYTES = 500
_SECONDS_BETWEEN_LOOKS = 0.05
# In Python 3.11 `while True: pass` is a jump to itself, which starts no new line.
_SELF_JUMP = bytes([opmap["JUMP_BACKWARD"], 1])


def with_grace(seconds: float) -> float:
    """A player that stops when its time is up needs a moment more to return."""
    return 1.1 * seconds + 0.05


def too_slow(seconds: float) -> Forfeit:
    return Forfeit("time", f"took more than {seconds:g} second{'s' * (seconds != 1)} for a move")


class _Stop(BaseException):
    """Not an Exception, so that a player's `except Exception` lets it through."""


class Clock:
    """Use `run` inside a `with` block."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._meter = Meter(inf, MEGABYTES)
        self._deadline = inf
        self._forfeit: Forfeit | None = None
        self._interrupted = False  # by the watcher, and not by the user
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

    def run(self, work: Callable[[], T]) -> T:
        """`work()`, or a Forfeit if it passes a limit."""
        tracer = sys.gettrace()
        self._meter = Meter(inf, MEGABYTES)  # a new one, since the watcher may be using the old
        self._forfeit, self._deadline = None, monotonic() + with_grace(self.seconds)
        try:
            if not self._watcher:
                sys.settrace(self._trace)
            [result] = _stoppable(work)
            self._look()
        except _Stop:
            pass
        finally:
            self._deadline = inf
            if sys.gettrace() is not tracer:
                sys.settrace(tracer)
        if self._forfeit:
            raise self._forfeit
        return result

    def _look(self, at_memory: bool = False) -> bool:
        """Whether the player has passed a limit. Unless asked, it looks at memory only at times."""
        if monotonic() > self._deadline:
            self._forfeit = self._forfeit or too_slow(self.seconds)
        elif (at_memory or monotonic() > self._meter.next_look) and self._meter.exceeded():
            self._forfeit = Forfeit("memory", f"used more than {MEGABYTES} MB of memory")
        return self._forfeit is not None

    def _watch(self) -> None:
        while not self._finished.wait(_SECONDS_BETWEEN_LOOKS):
            late = monotonic() > self._deadline
            if (late or self._meter.exceeded()) and not self._interrupted:
                self._interrupted = True
                if sys.platform == "win32":
                    signal.raise_signal(signal.SIGINT)
                else:  # only a signal sent to the main thread itself wakes it from a sleep
                    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)

    def _on_interrupt(self, number: int, frame: FrameType | None) -> None:
        if not self._interrupted:
            raise KeyboardInterrupt
        self._interrupted = False
        if (frames := _players_frames(frame)) and self._look(at_memory=True):
            # A bare `except:` would catch the _Stop, so the line after it raises another.
            for each in frames:
                each.f_trace = self._trace
            sys.settrace(self._trace)
            raise _Stop

    def _trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "call" and _SELF_JUMP in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        if event in ("line", "opcode") and self._look() and _players_frames(frame):
            raise _Stop
        return self._trace


def _stoppable(work: Callable[[], T]) -> Iterator[T]:
    """A generator, because it has its own record of which exception is being handled.

    A _Stop at the very start of an `except` block leaves that record wrong.
    """
    yield work()


def _players_frames(frame: FrameType | None) -> list[FrameType]:
    """The calls that are open inside `_stoppable`. Anywhere else, a _Stop would not be caught."""
    frames = []
    while frame and frame.f_code is not _stoppable.__code__:
        frames.append(frame)
        frame = frame.f_back
    return frames if frame else []
