"""Runs a failing call once more, to record its calls. The answer needs no `@trace` for this."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from dis import opname
from types import CodeType, FrameType
from typing import Any

from lecturekit.exercises.definition import Big
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.watch import Watch
from lecturekit.exercises.source import loop_around
from lecturekit.exercises.values import CUT_SHORT, safe_copy, written
from lecturekit.limits.guard import Tally
from lecturekit.tracing import Call, Trace
from lecturekit.tracing.recorder import Recorder, Request

_CALLS, _CALLS_IF_STOPPED, _STEPS, _ITEMS = 2_000, 300, 60_000, 60


@dataclass(eq=False)
class CallDetails:
    """What the tree's `Call` does not keep."""

    call: Call
    code: CodeType
    arguments: dict[str, Any]
    key: Hashable  # equal only for calls that must give the same result; None if that is unknown
    value: Any = None
    last_line: int = 0  # where it returned


class Replay(Watch):
    def __init__(self, examinee: Examinee, failure: Attempt) -> None:
        super().__init__(Big((), steps=_STEPS))
        self.calls: list[CallDetails] = []
        self.lines: defaultdict[CodeType, set[int]] = defaultdict(set)
        self._late_lines: defaultdict[tuple[int, CodeType], set[int]] = defaultdict(set)
        self.last_result: tuple[object, ...] = ()  # the value, if a call has just returned
        self._most_calls = _CALLS_IF_STOPPED if failure.stopped else _CALLS
        self._recorder = Recorder(0)
        self._frames: dict[FrameType, CallDetails] = {}
        self._stack: list[tuple[FrameType, CallDetails]] = []
        self._error: BaseException | None = None
        examinee.state.restore()
        self.attempt = examinee.attempt(failure.task, self)
        # If each call does much work, this shorter run ends before it gets as deep as the first.
        too_deep = self.attempt.stopped and "depth" in (self.attempt.stopped, failure.stopped)
        error = RecursionError() if too_deep else self.attempt.error
        while error and self._stack:
            self._recorder.failed(self._stack.pop()[1].call, error)
        self._frames.clear()
        self._stack.clear()
        self._recorder.finish(0)
        raised = error if isinstance(error, Exception) else None
        self.trace = Trace(self._recorder, None, raised) if self.calls else None

    def busy_loop(self) -> tuple[CodeType, ast.While | ast.For] | None:
        """The loop that was never left in the second half of the run, if there is one."""
        if not self._late_lines:
            return None
        outermost = min(self._late_lines, key=lambda place: place[0])
        loop = loop_around(outermost[1], self._late_lines[outermost])
        return (outermost[1], loop) if loop else None

    def arguments(self) -> dict[str, list[dict[str, Any]]]:
        """For each function's name, the arguments of its first calls."""
        found = defaultdict(list)
        for details in self.calls[:_ITEMS]:
            found[details.code.co_name].append(details.arguments)
        return found

    def enter(self, frame: FrameType, tally: Tally) -> None:
        super().enter(frame, tally)
        if frame.f_code.co_name.startswith(("<", "__")):
            return
        if frame not in self._frames:
            if len(self.calls) == self._most_calls:
                self.stop("calls", frame)
            self._frames[frame] = self._begin(frame)
        details = self._frames[frame]
        if details.call.yields is not None:
            self._recorder.resume(details.call)
        self._stack.append((frame, details))

    def _begin(self, frame: FrameType) -> CallDetails:
        code: Any = frame.f_code
        names, more, _, variables = inspect.getargvalues(frame)
        values = [variables.get(name) for name in names] + list(variables[more] if more else ())
        names = names + [f"argument{i}" for i in range(len(names), len(values))]
        arguments = [safe_copy(value, _ITEMS) for value in values]
        signature = inspect.Signature(
            [inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY) for name in names]
        )
        request = Request(code, code.co_name, signature, arguments, {})
        call = self._recorder.enter(request, bool(code.co_flags & inspect.CO_GENERATOR))
        key = _key(code, [*values, *(variables.get(name) for name in code.co_freevars)])
        named = dict(zip(names, arguments, strict=True))
        self.calls.append(CallDetails(call, code, named, key))
        return self.calls[-1]

    def on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        if self.stopped:
            pass
        elif event in ("line", "opcode"):
            self._error, self.last_result = None, ()
            self.lines[frame.f_code].add(frame.f_lineno)
            if self.steps > _STEPS // 2 and self._stack and self._stack[-1][0] is frame:
                self._late_lines[len(self._stack), frame.f_code].add(frame.f_lineno)
        elif event == "exception" and not isinstance(arg[1], StopIteration):
            self._error = arg[1]
        elif event == "return" and self._stack and self._stack[-1][0] is frame:
            self._end(frame, arg)
        return super().on_event(frame, event, arg)

    def _end(self, frame: FrameType, value: object) -> None:
        details = self._stack.pop()[1]
        instruction = opname[frame.f_code.co_code[frame.f_lasti]]
        if instruction.startswith("RETURN") or isinstance(self._error, GeneratorExit):
            details.value, self._error = safe_copy(value, _ITEMS), None
            self.last_result = (value,)
            is_whole = details.call.yields is None and CUT_SHORT.text not in written(details.value)
            details.last_line = frame.f_lineno if is_whole else 0
            self._recorder.returned(details.call, details.value, from_cache=False)
        elif self._error:
            self._recorder.failed(details.call, self._error)
        else:
            self._recorder.yielded(details.call, safe_copy(value, _ITEMS))
            return
        del self._frames[frame]


def _key(code: CodeType, values: list[object]) -> Hashable:
    """A dictionary is left out, since it may be the memo itself, and so is a helper function."""
    inputs = [value for value in values if not (isinstance(value, dict) or callable(value))]
    text = written(safe_copy(inputs, _ITEMS))
    return None if CUT_SHORT.text in text or "<" in text else (code, text)
