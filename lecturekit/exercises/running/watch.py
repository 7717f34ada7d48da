"""The limits on one call of an answer."""

import sys
from collections import Counter
from collections.abc import Callable
from inspect import CO_GENERATOR
from math import inf
from types import FrameType
from typing import TypeVar

from lecturekit.exercises.definition import Big
from lecturekit.limits.guard import Guard, StopReason, Tally
from lecturekit.limits.meter import Meter

T = TypeVar("T")

DEPTH = 900
MEGABYTES = 250
BITS = 200_000  # one product of much larger numbers could take minutes, and cannot be interrupted
SECONDS = 4.0  # of processor time: this stops an endless loop whose every step is slow
QUICK = 60_000  # steps a second; such work may use all its steps, so a slow machine changes nothing
_PYTHON_DEPTH = 5_000  # room for DEPTH calls with their decorators, and safe for the C stack
_LONGEST_AFTER_AN_EDIT = 5_000
_ENTRIES_FOR_A_CALL = 3  # a few generators can do the work of a great many calls


class Watch(Guard):
    """With `seconds`, that is the limit in place of the steps."""

    def __init__(
        self, limits: Big, megabytes: int = MEGABYTES, depth: int = DEPTH, seconds: float = 0
    ) -> None:
        super().__init__(
            Meter(seconds or SECONDS, megabytes), inf if seconds else limits.steps, depth
        )
        self.limits = limits
        self.overused = ""  # the function whose calls passed their limit
        self._uses: Counter[object] = Counter()

    def run(self, work: Callable[[], T], traced: bool = True) -> T:
        depth = sys.getrecursionlimit()
        try:
            sys.setrecursionlimit(_PYTHON_DEPTH)
            return super().run(work, traced)
        finally:
            sys.setrecursionlimit(depth)

    def exceeded(self, frame: FrameType) -> StopReason | None:
        reason = super().exceeded(frame)
        is_counted = self._most_steps < inf
        if reason == "time" and is_counted and self.steps > QUICK * self.meter.seconds_used():
            reason = None
        numbers = (value for value in frame.f_locals.values() if type(value) is int)
        return reason or ("memory" if any(n.bit_length() > BITS for n in numbers) else None)

    def enter(self, frame: FrameType, tally: Tally) -> None:
        Guard.enter(self, frame, tally)  # on every call, so without the cost of `super()`
        if most := self.limits.calls:
            if tally.calls > (most if tally.recursive else 2 * most):
                self.overused = tally.code.co_name
                self.stop("calls", frame)
            if tally.entries > _ENTRIES_FOR_A_CALL * most:
                self.stop("steps", frame)

    def enter_library(self, frame: FrameType) -> None:
        if (name := frame.f_code.co_name) in self.limits.uses:
            # Each generator has a count of its own: many short ones are not one long one.
            counted = frame if frame.f_code.co_flags & CO_GENERATOR else name
            self._uses[counted] += 1
            if self._uses[counted] > self.limits.uses[name]:
                self.overused = name
                self.stop("uses", frame)


class EditWatch(Watch):
    """For code that has been edited blindly, and so may square a string's length at each call."""

    def __init__(self, steps: int) -> None:
        super().__init__(Big((), steps), megabytes=20, depth=120)

    def enter(self, frame: FrameType, tally: Tally) -> None:
        super().enter(frame, tally)
        for value in frame.f_locals.values():
            if type(value) is str and len(value) > _LONGEST_AFTER_AN_EDIT:
                self.stop("memory", frame)
