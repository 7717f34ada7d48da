"""A recorder that also follows the first calls of a trace line by line, for the player.

A debugger, or `check`, may already have a `sys.settrace` function, which is never replaced. So
the frame of a call is caught with `sys.setprofile`, and only that frame's own `f_trace` is
wrapped: whatever was there still gets every event.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from types import FrameType
from typing import Any, Literal, NamedTuple

from lecturekit.tracing.calls import Call
from lecturekit.tracing.nested import recursive_helpers, trace_helpers
from lecturekit.tracing.recorder import FOLLOWED_CALLS, Recorder
from lecturekit.tracing.variables import Value, VariableReader
from lib.boards import Board

MOMENT_LIMIT = 4_000
WORK_LIMIT = 200_000  # Python's own trace events, each of which slows the program down
NEWEST_CALLS = 12  # whose variables are kept up to date: a player has no room for more

MomentKind = Literal["start", "line", "call", "error", "leave", "stop"]
Span = tuple[int | None, ...]  # first line, last line, first column, last column


class Moment(NamedTuple):
    """A call starts or resumes, is about to run a line or make a call, meets an error, or leaves.

    "stop" is the last moment of a trace that was too long to follow to its end.
    """

    kind: MomentKind
    call: Call
    events: int  # how many of the trace's events came before it
    line: int
    variables: dict[Call, dict[str, Value]]  # of each open call in which something has changed
    board: Board | None = None
    span: Span = ()  # of the expression that makes the call
    error: str = ""  # the name of its type


@dataclass(slots=True)
class _Turn:
    """A call while it runs. A generator has one turn for each time that it is resumed."""

    call: Call
    frame: FrameType | None = None
    line: int = 0
    other_tracer: Any = None
    variables: dict[str, Value] = field(default_factory=dict)
    may_change: bool = False  # while it waits, since other code can reach its variables


class Follower(Recorder):
    """`quietly(f, ...)` calls f out of the trace's sight. `trace` is the decorator."""

    def __init__(
        self, counted: int, quietly: Callable[..., Any], trace: Callable[[Any], object]
    ) -> None:
        super().__init__(counted)
        self.moments: list[Moment] = []
        self._quietly, self._trace = quietly, trace
        self._reader = VariableReader()
        self._turns: list[_Turn | None] = [None]  # None for a call that is not followed
        self._work = 0
        self._stopped = False

    def begin(self, call: Call | None) -> None:
        """`call` is about to run. It is None if it is not even recorded."""
        caller, turn = self._turns[-1], None
        if call and call.code and (self._wants_lines(call) or recursive_helpers(call.code)):
            turn = _Turn(call)
        if caller and caller.frame:
            self._switch(on=False)
            self._add_moment("call", caller, _calling_span(caller.frame))
        self._turns.append(turn)
        if turn and sys.getprofile() is None:
            self._switch(on=True)
            sys.setprofile(self._catch_frame)

    def end(self) -> None:
        turn, caller = self._turns.pop(), self._turns[-1]
        if turn or caller:
            self._switch(on=caller is not None and not self._stopped)

    def stop_following(self) -> None:
        """An interrupt may have come between any `begin` and its `end`."""
        self._switch(on=False)
        self._turns = [None]

    def _wants_lines(self, call: Call) -> bool:
        return call.number < FOLLOWED_CALLS and not self._stopped

    def _switch(self, on: bool) -> None:
        """Python calls a frame's `f_trace` only while there is some `sys.settrace` function."""
        if sys.getprofile() == self._catch_frame:
            sys.setprofile(None)
        if on and sys.gettrace() is None:
            sys.settrace(self._count_work)
        elif not on and sys.gettrace() == self._count_work:
            sys.settrace(None)

    def _count_work(self, *event: object) -> None:
        """Past the limits, the program goes on at full speed, and is no longer followed."""
        self._work += 1
        if not self._stopped and (self._work > WORK_LIMIT or len(self.moments) >= MOMENT_LIMIT):
            self._stopped = True
            self.moments.append(Moment("stop", self.calls[0], len(self.events), 0, {}))
            self._switch(on=False)

    def _catch_frame(self, frame: FrameType, event: str, arg: object) -> None:
        turn = self._turns[-1]
        if event == "call" and turn and frame.f_code is turn.call.code:
            sys.setprofile(None)
            turn.frame, turn.other_tracer = frame, frame.f_trace
            frame.f_trace = self._on_event
            self._add_moment("start", turn)

    def _on_event(self, frame: FrameType, event: str, arg: Any) -> None:
        turn = self._turns[-1]
        if turn is None or turn.frame is not frame:  # a generator, resumed after its trace
            return
        if turn.other_tracer:
            turn.other_tracer = turn.other_tracer(frame, event, arg) or turn.other_tracer
        self._count_work()
        if event == "return":
            self._add_moment("leave", turn)
            frame.f_trace, turn.frame = turn.other_tracer, None
        elif event == "exception" and not issubclass(arg[0], StopIteration):  # which ends a loop
            self._add_moment("error", turn, error=arg[0].__name__)
        elif event == "line" and frame.f_lineno != turn.line:
            turn.line = frame.f_lineno
            self._add_moment("line", turn)
            trace_helpers(frame, self._trace)

    def _add_moment(self, kind: MomentKind, turn: _Turn, span: Span = (), error: str = "") -> None:
        if self._wants_lines(turn.call):
            changed, board = self._quietly(self._look, turn)
            self.end_line()
            call, events = turn.call, len(self.events)
            self.moments.append(Moment(kind, call, events, turn.line, changed, board, span, error))

    def _look(self, current: _Turn) -> tuple[dict[Call, dict[str, Value]], Board | None]:
        """The variables that have changed, and the board."""
        running = [
            (turn, turn.frame)
            for turn in self._turns[-NEWEST_CALLS:]
            if turn and turn.frame and (turn is current or turn.may_change)
        ]
        boards = {id(self._owners.get(turn.call)) for turn, _ in running}
        changed = {}
        now = self._reader.read([frame for _, frame in running], boards)
        for (turn, frame), variables in zip(running, now, strict=True):
            if variables != turn.variables:
                changed[turn.call] = turn.variables = variables
                turn.may_change = bool(frame.f_code.co_cellvars) or any(
                    value.identity is not None or name not in frame.f_code.co_varnames
                    for name, value in variables.items()
                )
        return changed, self.board(current.call)


def _calling_span(caller: FrameType) -> Span:
    """Where the call that is being made is written. A comprehension may have a frame of its own."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    if frame is None or frame.f_code.co_filename != caller.f_code.co_filename:
        return ()
    return next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None), ())
