"""Runs traced calls: counts them, keeps them from going too deep, and tells the recorder."""

import operator
import sys
import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from typing import Any, ParamSpec, TypeVar

from lecturekit._support import platform
from lecturekit.tracing.calls import Call
from lecturekit.tracing.follower import Follower
from lecturekit.tracing.recorder import Request

P = ParamSpec("P")
R = TypeVar("R")


def _stack_bytes() -> int:
    if sys.platform in ("win32", "emscripten"):
        return 1_000_000  # Windows' usual stack; neither system has a limit that can be asked
    import resource

    size, _ = resource.getrlimit(resource.RLIMIT_STACK)
    return sys.maxsize if size == resource.RLIM_INFINITY else size


# Each traced call uses the C stack, whose overflow would kill the kernel, so this limit holds
# whatever `sys.setrecursionlimit` was told. Through @cache and a generator, a call needs 4 kB.
DEPTH_LIMIT = min(1_000, _stack_bytes() // 4_000)
# The wrapper's frames count towards Python's own limit. From this depth on, that is made good.
DEEP, FRAMES_A_CALL = 50, 9


@dataclass(slots=True)
class Run:
    """The state of the traced calls of one thread."""

    calls: int = 0
    depth: int = 0
    recorder: Follower | None = None  # None while calls are only counted
    write: Callable[[str], int] | None = None  # takes this thread's printing during a trace
    unwinding: BaseException | None = None
    unwound: list[Request] | None = None  # a list while a trace leaves calls out

    def descend(self) -> int:
        """Go one call deeper. Returns the recursion limit to restore afterwards, or 0."""
        if self.depth >= DEPTH_LIMIT or platform.stack_is_nearly_full():
            raise RecursionError(f"maximum recursion depth exceeded ({self.depth:,} calls)")
        limit = 0
        if self.depth == DEEP and sys.getrecursionlimit() < FRAMES_A_CALL * DEPTH_LIMIT:
            limit = sys.getrecursionlimit()
            sys.setrecursionlimit(FRAMES_A_CALL * DEPTH_LIMIT)
        self.depth += 1
        return limit

    def tell(self, note: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        """Call a method of the recorder. What a `__str__` calls or prints is no part of a trace."""
        saved = recorder, calls, depth, _ = self.recorder, self.calls, self.depth, self.write
        if recorder:
            recorder.catch_up(calls)
        self.recorder, self.depth = None, min(depth, DEPTH_LIMIT - DEEP)
        self.write = len  # which answers as a stream does, and keeps nothing
        try:
            return note(*args, **kwargs)
        finally:
            self.recorder, self.calls, self.depth, self.write = saved

    def record(self, recorder: Follower, request: Request) -> Any:
        """Make one call of an ordinary function."""
        if not recorder.has_room():
            work = partial(request.function, *request.args, **request.kwargs)
            return self.leave_out(recorder, request, work)
        cache_info = getattr(request.function, "cache_info", None)
        hits = cache_info().hits if cache_info else 0
        call = self.tell(recorder.enter, request)
        try:
            recorder.begin(call)
            try:
                value = request.function(*request.args, **request.kwargs)
            finally:
                recorder.end()
        except BaseException as error:
            self.tell(recorder.failed, call, error)
            raise
        self.tell(recorder.returned, call, value, cache_info().hits > hits if cache_info else None)
        return value

    def record_turn(self, recorder: Follower, call: Call, work: Callable[[], R]) -> R:
        """Run a generator up to its next yield."""
        # A value passes up through every generator above it, so turns far outnumber calls.
        # Once they are only counted, no code of the student's runs, and `tell` can be spared.
        tell = self.tell if recorder.keeps_turns(call) else operator.call
        recorder.catch_up(self.calls)
        tell(recorder.resume, call)
        try:
            recorder.begin(call)
            try:
                value = work()
            finally:
                recorder.end()
        except StopIteration as stop:
            self.tell(recorder.returned, call, stop.value)
            raise
        except BaseException as error:
            self.tell(recorder.failed, call, error)
            raise
        recorder.catch_up(self.calls)
        tell(recorder.yielded, call, value)
        return value

    def leave_out(self, recorder: Follower, request: Request, work: Callable[[], R]) -> R:
        """Only count what `work` calls, but keep the calls that an error ends."""
        recorder.begin(None)
        saved, self.recorder, self.unwound = self.unwound, None, []
        try:
            try:
                return work()
            finally:
                self.recorder = recorder
                recorder.end()
        except StopIteration:
            raise
        except Exception as error:
            self.note_failure(request, error)
            self.tell(recorder.add_unwound, self.unwound, error)
            raise
        finally:
            self.unwinding, self.unwound = None, saved

    def note_failure(self, request: Request, error: BaseException) -> None:
        """Remember the unrecorded calls that an error passes through, innermost first."""
        if self.unwound is not None:
            if error is not self.unwinding:
                self.unwinding, self.unwound = error, []
            self.unwound.append(request)


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.run = Run()


this_thread = _PerThread()


def generate(request: Request, generator: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
    """Stand in for a traced generator. Its call begins when it is first asked for a value."""
    run = this_thread.run
    run.calls += 1
    watcher = run.recorder
    call = run.tell(watcher.enter, request, True) if watcher and watcher.has_room() else None
    advance: Callable[[Any], Any] = generator.send
    sent: Any = None
    while True:
        run = this_thread.run
        recorder, depth, limit = run.recorder, run.depth, 0
        try:
            limit = run.descend()
            if recorder is None:
                value = advance(sent)
            elif call and recorder is watcher:
                value = run.record_turn(recorder, call, partial(advance, sent))
            else:
                value = run.leave_out(recorder, request, partial(advance, sent))
        except StopIteration as stop:
            return stop.value
        except Exception as error:
            if recorder is None:
                run.note_failure(request, error)
            hide_own_frames(error)
            raise
        finally:  # written out, as in Traced.__call__, since a call could fail at this depth
            run.depth = depth
            if limit:
                sys.setrecursionlimit(limit)
        try:
            advance, sent = generator.send, (yield value)
        except GeneratorExit:
            generator.close()
            raise
        except BaseException as error:
            advance, sent = generator.throw, error


def hide_own_frames(error: BaseException) -> None:
    """Leave only the student's code in the traceback."""
    entry = error.__traceback__
    while entry and entry.tb_frame.f_globals.get("__package__") == __package__:
        entry = entry.tb_next
    error.__traceback__ = entry
