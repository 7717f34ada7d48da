"""The one way to stop runaway code in this process: an answer, a player, or a `__str__`.

`sys.settrace` does the watching, so it works in a browser, which has no threads or signals.
"""

import gc
import io
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from dis import opmap
from itertools import takewhile
from math import inf
from time import monotonic
from traceback import walk_stack
from types import BuiltinFunctionType, CodeType, FrameType
from typing import Any, Literal, NoReturn, TypeVar

from lecturekit.limits.meter import Meter

T = TypeVar("T")
StopReason = Literal["steps", "calls", "uses", "depth", "time", "memory", "yields", "input", "exit"]

# Garbage is freed by a recursion in C, and deeper than this a browser's stack has no room for that.
_DEPTH_FOR_COLLECTING = 50 if sys.platform == "emscripten" else inf
_STEPS_TO_UNWIND = 5_000
# In Python 3.11 `while True: pass` is a jump to itself, which starts no new line.
_SELF_JUMP = bytes([opmap["JUMP_BACKWARD"], 1])
_COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


class Stop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""

    def __init__(self, reason: StopReason) -> None:
        self.reason = reason


def is_students(namespace: Mapping[str, object], code: CodeType) -> bool:
    """Whether code with these global variables is neither ours, Python's nor a library's."""
    package = str(namespace.get("__name__")).partition(".")[0]
    return not (
        package in ("lib", "lecturekit")
        or package in sys.stdlib_module_names
        or package.startswith(("namedtuple_", "_frozen_importlib"))
        or "site-packages" in code.co_filename
    )


def _debugger_is_on() -> bool:
    """On Python 3.11, Jupyter's debugger wraps `sys.settrace` in a function that warns."""
    return not isinstance(sys.settrace, BuiltinFunctionType)


@dataclass(slots=True)
class Tally:
    """The calls of one function."""

    code: CodeType
    module: str
    students: bool
    is_function: bool  # a comprehension has a frame of its own only in some versions of Python
    cost: int
    open: int = 0
    calls: int = 0
    entries: int = 0  # calls, and the times that a generator goes on
    recursive: int = 0  # the entries that came while another call of it was open


class Guard:
    """Limits on one run. A step is a line of the student's code, or a call of any function."""

    def __init__(self, meter: Meter, steps: float = inf, depth: float = inf) -> None:
        self.meter = meter
        self.steps = 0
        self.stopped: StopReason | None = None
        self.tallies: dict[int, Tally] = {}
        self.active = False  # nothing is stopped before the work, after it, or during an import
        self._most_steps = steps
        self._depth, self._deepest = 0, depth

    def run(self, work: Callable[[], T], traced: bool = True) -> T:
        """`work()`, which may end in Stop. Untraced work is stopped only by `interrupt`."""

        def start() -> T:
            if traced:
                _set_trace(self._on_call)
            self.active = True
            return work()

        tracer, collects = sys.gettrace(), gc.isenabled()
        try:
            if traced and tracer:  # or it would see `start`, and might run a guard again for that
                _set_trace(None)
            return sys.call_tracing(start, ())  # which works even inside another trace function
        finally:
            self.active = False  # before any call, or a Stop here would leave the tracer on
            if sys.gettrace() is not tracer:
                _set_trace(tracer)
            if collects:
                gc.enable()
            if monotonic() > self.meter.next_look:  # its last step may have been a long one
                self.stopped = self.stopped or self.exceeded(sys._getframe())

    def exceeded(self, frame: FrameType) -> StopReason | None:
        """The limit that has been passed, if any. `frame` is the call that is running."""
        return "steps" if self.steps > self._most_steps else self.meter.exceeded()

    def stop(self, reason: StopReason, frame: FrameType | None = None) -> NoReturn:
        """From now on every line of the student's raises, so no `except` can carry on."""
        self.stopped = self.stopped or reason
        self.steps, self._most_steps = 0, -1
        if frame:
            # Python turns tracing off when a trace function raises, and then clears `f_trace`.
            frame.f_trace = _OnDelete(lambda: self._follow([frame]))  # type: ignore[assignment]
        raise Stop(self.stopped)

    def interrupt(self, frame: FrameType) -> None:
        """For a signal's handler: stop untraced work, if it has passed a limit."""
        if self.active and (reason := self.exceeded(frame)):
            callers = (caller for caller, _ in walk_stack(frame))
            self._follow(takewhile(lambda caller: caller.f_code is not Guard.run.__code__, callers))
            self.stop(reason)

    def enter(self, frame: FrameType, tally: Tally) -> None:
        """One of the student's functions starts, or a generator goes on."""
        tally.calls += frame.f_trace is None
        tally.entries += 1
        tally.recursive += tally.open > 0
        tally.open += 1
        self._depth += 1
        if self._depth > _DEPTH_FOR_COLLECTING:
            gc.disable()
        if self._depth > self._deepest:
            self.stop("depth", frame)

    def enter_library(self, frame: FrameType) -> None:
        """A function that is not the student's starts."""

    def on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        """The trace function of the student's frames."""
        if event == "return":
            tally = self.tallies[id(frame.f_code)]
            tally.open -= 1
            self._depth -= tally.is_function
        elif event != "exception":
            self.steps += 1
            if self.steps > self._most_steps or monotonic() > self.meter.next_look:
                self._look(frame)
        return self.on_event

    def _on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        if not self.active:
            return None
        code = frame.f_code
        tally = self.tallies.get(id(code)) or self._tally(frame)
        self.steps += tally.cost
        if self.stopped:  # a library's `finally` blocks may run, but not for ever
            if self.steps > _STEPS_TO_UNWIND:
                self.stop(self.stopped, frame)
            return self.on_event if tally.students else None
        if self.steps > self._most_steps or monotonic() > self.meter.next_look:
            self._look(frame)
        if tally.students:
            if code.co_code[frame.f_lasti] == opmap["RETURN_GENERATOR"]:
                return None  # Python 3.11 is closing a generator that never started
            if tally.is_function:
                self.enter(frame, tally)
            if _SELF_JUMP in code.co_code:
                frame.f_trace_opcodes = True
            return self.on_event
        if code.co_name in ("_find_and_load", "_catalogue"):
            self.active = False
            return self._on_import
        self.enter_library(frame)
        return None

    def _on_import(self, frame: FrameType, event: str, arg: object) -> Any:
        """Loading a module or a language is not the student's work, and must not be cut short."""
        if event == "return":
            self.active = True
            self.meter.restart()
        return self._on_import

    def _look(self, frame: FrameType) -> None:
        if self.active and (reason := self.exceeded(frame)):
            self.stop(reason, frame)

    def _follow(self, frames: Iterable[FrameType]) -> None:
        for frame in frames:
            if self._tally(frame).students:
                frame.f_trace = self.on_event
        _set_trace(self._on_call)

    def _tally(self, frame: FrameType) -> Tally:
        code, module = frame.f_code, str(frame.f_globals.get("__name__"))
        cost = 0 if module.startswith("lecturekit.tracing") else 1  # so that @trace is free
        is_function = code.co_name not in _COMPREHENSIONS
        new = Tally(code, module, is_students(frame.f_globals, code), is_function, cost)
        return self.tallies.setdefault(id(code), new)


def run_briefly(work: Callable[[], T]) -> T:
    """For a student's `__str__` or property, which should be quick but may never end."""
    if _debugger_is_on():
        return work()
    return Guard(Meter(inf, inf), steps=100_000, depth=150).run(work)


class _OnDelete:
    """Runs `action` when the last reference to it goes."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def __del__(self) -> None:
        self._action()


def _set_trace(tracer: Any) -> None:
    stderr = sys.stderr
    try:
        if _debugger_is_on():
            sys.stderr = io.StringIO()
        sys.settrace(tracer)
    finally:
        sys.stderr = stderr
