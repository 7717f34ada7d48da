"""Runs an answer while counting its steps, and stops it if it would not stop itself.

`sys.settrace` does the watching, so no signal, thread or other process is needed.
"""

import gc
import io
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from dis import opmap
from inspect import CO_GENERATOR
from time import monotonic
from types import CodeType, FrameType
from typing import Any, Literal, NoReturn, TypeVar

from lecturekit._support.platform import IN_BROWSER
from lecturekit.exercises.definition import Big
from lecturekit.exercises.source import is_students
from lecturekit.limits.meter import Meter

T = TypeVar("T")
StopReason = Literal["steps", "calls", "uses", "depth", "time", "memory", "yields", "input", "exit"]

DEPTH = 900
# Garbage is freed by a recursion in C, and deeper than this a browser's stack has no room for that.
_DEPTH_FOR_COLLECTING = 50
MEGABYTES = 250
BITS = 200_000  # one product of much larger numbers could take minutes, and cannot be interrupted
SECONDS = 4.0  # of processor time: this stops an endless loop whose every step is slow
QUICK = 60_000  # steps a second; such work may use all its steps, so a slow machine changes nothing
_PYTHON_DEPTH = 5_000  # room for DEPTH calls with their decorators, and safe for the C stack
_STEPS_TO_UNWIND = 5_000
_ENTRIES_FOR_A_CALL = 3  # a few generators can do the work of a great many calls
# In Python 3.11 `while True: pass` is a jump to itself, which starts no new line.
_SELF_JUMP = bytes([opmap["JUMP_BACKWARD"], 1])
_COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


class Stop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""

    def __init__(self, reason: StopReason) -> None:
        self.reason = reason


@dataclass(slots=True)
class Tally:
    """The calls of one function."""

    code: CodeType
    students: bool
    in_lib: bool
    is_function: bool  # a comprehension has a frame of its own only in some versions of Python
    cost: int
    open: int = 0
    calls: int = 0
    entries: int = 0  # calls, and the times that a generator goes on
    recursive: bool = False


def _set_trace(tracer: Any) -> None:
    """On Python 3.11, Jupyter's debugger wraps `sys.settrace` in a function that warns."""
    stderr, sys.stderr = sys.stderr, io.StringIO()
    try:
        sys.settrace(tracer)
    finally:
        sys.stderr = stderr


class _OnDelete:
    """Runs `action` when the last reference to it goes."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def __del__(self) -> None:
        self._action()


class Watch:
    """A step is a line of the student's code, or a call of any Python function."""

    def __init__(self, limits: Big, megabytes: int = MEGABYTES, depth: int = DEPTH) -> None:
        self.limits = limits
        self.steps = 0
        self.stopped: StopReason | None = None
        self.overused = ""  # the function whose calls passed their limit
        self.tallies: dict[int, Tally] = {}
        self._most_steps = limits.steps
        self._uses: Counter[object] = Counter()
        self._depth, self._deepest = 0, depth
        self._importing = False
        self._meter = Meter(SECONDS, megabytes)

    def run(self, work: Callable[[], T]) -> T:
        tracer, depth, collects = sys.gettrace(), sys.getrecursionlimit(), gc.isenabled()
        sys.setrecursionlimit(_PYTHON_DEPTH)
        _set_trace(self._on_call)
        try:
            return work()
        finally:
            _set_trace(tracer)
            sys.setrecursionlimit(depth)
            if collects:
                gc.enable()

    def stop(self, reason: StopReason, frame: FrameType | None = None) -> NoReturn:
        """From now on every line of the student's raises, so no `except` can carry on."""
        self.stopped = self.stopped or reason
        self.steps, self._most_steps = 0, -1
        if frame:
            # Python turns tracing off when a trace function raises, and then clears `f_trace`.
            hook: Any = _OnDelete(lambda: self._resume(frame))
            frame.f_trace = hook
            del hook
        raise Stop(self.stopped)

    def _resume(self, frame: FrameType) -> None:
        _set_trace(self._on_call)
        if self.tallies[id(frame.f_code)].students:
            frame.f_trace = self.on_event

    def _on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        if self._importing:
            return None
        code = frame.f_code
        tally = self.tallies.get(id(code)) or self._new_tally(frame)
        self.steps += tally.cost
        if self.stopped:  # `finally` blocks may run, but not for ever
            if self.steps > _STEPS_TO_UNWIND:
                self.stop(self.stopped, frame)
            return self.on_event if tally.students else None
        if self.steps > self._most_steps or monotonic() > self._meter.next_look:
            self._look(frame)
        if tally.students:
            if code.co_code[frame.f_lasti] == opmap["RETURN_GENERATOR"]:
                return None  # Python 3.11 is closing a generator that never started
            if tally.is_function:
                self.enter(frame, tally)
            if _SELF_JUMP in code.co_code:
                frame.f_trace_opcodes = True
            return self.on_event
        if code.co_name in self.limits.uses:
            # Each generator has a count of its own: many short ones are not one long one.
            counted = frame if code.co_flags & CO_GENERATOR else code.co_name
            self._uses[counted] += 1
            if self._uses[counted] > self.limits.uses[code.co_name]:
                self.overused = code.co_name
                self.stop("uses", frame)
        elif code.co_name == "_find_and_load":
            self._importing = True
            return self._on_import
        return None

    def _on_import(self, frame: FrameType, event: str, arg: object) -> Any:
        """An import is not the answer's work, and must not be left half done."""
        if event == "return":
            self._importing = False
            self._meter.restart()
        return self._on_import

    def _new_tally(self, frame: FrameType) -> Tally:
        code, module = frame.f_code, str(frame.f_globals.get("__name__"))
        students = is_students(frame.f_globals, code)
        cost = 0 if module.startswith("lecturekit.tracing") else 1  # so that @trace is free
        in_lib = module.startswith(("lib.", "lecturekit.engine."))  # `lib.solve` lives in the kit
        tally = Tally(code, students, in_lib, code.co_name not in _COMPREHENSIONS, cost)
        self.tallies[id(code)] = tally
        return tally

    def enter(self, frame: FrameType, tally: Tally) -> None:
        """One of the student's functions starts, or a generator goes on."""
        tally.calls += frame.f_trace is None
        tally.entries += 1
        tally.recursive = tally.recursive or tally.open > 0
        tally.open += 1
        self._depth += 1
        if IN_BROWSER and self._depth > _DEPTH_FOR_COLLECTING:
            gc.disable()
        if self._depth > self._deepest:
            self.stop("depth", frame)
        if (most := self.limits.calls) and tally.calls > (most if tally.recursive else 2 * most):
            self.overused = tally.code.co_name
            self.stop("calls", frame)
        if most and tally.entries > _ENTRIES_FOR_A_CALL * most:
            self.stop("steps", frame)

    def on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "return":
            tally = self.tallies[id(frame.f_code)]
            tally.open -= 1
            self._depth -= tally.is_function
        elif event != "exception":
            self.steps += 1
            if self.steps > self._most_steps or monotonic() > self._meter.next_look:
                self._look(frame)
        return self.on_event

    def _look(self, frame: FrameType) -> None:
        if self.steps > self._most_steps:
            self.stop("steps", frame)
        reason = self._meter.exceeded()
        is_quick = self.steps > QUICK * self._meter.seconds_used()
        if reason and not (reason == "time" and is_quick):
            self.stop(reason, frame)
        numbers = (value for value in frame.f_locals.values() if type(value) is int)
        if any(number.bit_length() > BITS for number in numbers):
            self.stop("memory", frame)
