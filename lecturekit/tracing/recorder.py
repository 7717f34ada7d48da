"""Builds the tree of calls while a trace runs."""

import inspect
import io
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from types import CodeType
from typing import NamedTuple

from lecturekit._support.labels import describe_error
from lecturekit.common.printing import shorten
from lecturekit.tracing.calls import Call, Event, EventKind
from lecturekit.tracing.snapshots import (
    Argument,
    Passed,
    Seen,
    argument,
    board_now,
    grid_of,
    label,
    named,
    position_of,
)
from lib.boards import Board, Trail

CALL_LIMIT = 10_000
# Past the limit the top of the tree is still recorded, since that is what a picture shows.
TOP_LEVELS, CALLS_A_LEVEL = 10, 100
EVENT_LIMIT = 4 * CALL_LIMIT  # for yields and prints, of which one call can make any number
PRINT_LIMIT = 100_000
FOLLOWED_CALLS = 200  # the most that a player shows, with their lines and boards


class Request(NamedTuple):
    """A call that is about to be made."""

    function: Callable[..., object]
    name: str
    signature: inspect.Signature
    args: Sequence[object]
    kwargs: Mapping[str, object]
    code: CodeType | None = None


class Recorder:
    """Told of each entry and exit, and of what is printed."""

    def __init__(self, counted: int) -> None:
        self.calls: list[Call] = []
        self.events: list[Event] = []
        self._counted = counted
        self._stack: list[Call] = []
        self.printed = io.StringIO()
        self._line = ""
        self._at_depth: Counter[int] = Counter()
        self._owners: dict[Call | None, object] = {}  # of the boards that calls work on
        self._seen: Seen = {}
        self._worked_out: dict[Hashable, Call] = {}
        self._error: BaseException | None = None

    @property
    def current(self) -> Call | None:
        """The running call. What the first call returns may make calls later: they are its own."""
        return next(reversed(self._stack or self.calls[:1]), None)

    def catch_up(self, counted: int) -> None:
        """Put the calls since the last event down to the running call, until they are recorded."""
        if counted != self._counted and self.current:
            self.current.left_out += counted - self._counted
        self._counted = counted

    def finish(self, counted: int) -> None:
        self.catch_up(counted)
        self._seen.clear()
        self._owners.clear()
        self._error = None
        for call in reversed(self.calls):
            call.left_out = max(0, call.left_out)
            call.calls = 1 + call.left_out + sum(child.calls for child in call.children)

    def has_room(self) -> bool:
        if len(self.calls) < CALL_LIMIT:
            return True
        depth = self.current.depth + 1 if self.current else 0
        return depth < TOP_LEVELS and self._at_depth[depth] < CALLS_A_LEVEL

    def enter(self, request: Request, generator: bool = False) -> Call:
        self.end_line()
        values = list(named(request.signature, request.args, request.kwargs))
        parent = self.current
        arguments = tuple(self._argument(*value, parent) for value in values)
        key = (request.function, *((a.text, a.identity) for a in arguments))
        depth = parent.depth + 1 if parent else 0
        call = Call(request.name, arguments, key, parent, depth, len(self.calls), request.code)
        for (_, value, passed), snapshot in zip(values, arguments, strict=True):
            if (position := position_of(value)) is not None:
                call.position, call.position_argument = position, snapshot
            if position is not None or passed != "self":
                break
        self._find_board(call, [value for _, value, _ in values])
        if parent:
            parent.children.append(call)
            parent.left_out -= 1
        self.calls.append(call)
        self._at_depth[call.depth] += 1
        if generator:
            call.yields = 0
        else:
            self._stack.append(call)
        self._note("enter", call)
        return call

    def _argument(self, name: str, value: object, passed: Passed, parent: Call | None) -> Argument:
        # A list of results may grow to look like a grid, but it did not start as one.
        grid = grid_of(value)
        if grid and parent and any(a.name == name and not a.is_grid for a in parent.arguments):
            grid = None
        return argument(name, value, passed, self._seen, grid)

    def _find_board(self, call: Call, values: Sequence[object]) -> None:
        """The board is that of the call's position, or else of the first argument with one."""
        owner: object = call.position
        call.board = None if owner is None else board_now(owner)
        for value, snapshot in zip(values, call.arguments, strict=True):
            if call.board is None:
                owner, call.board = value, grid_of(value) if snapshot.is_grid else board_now(value)
        if call.number < FOLLOWED_CALLS:
            # A helper with no board of its own may still change its caller's.
            callers = self._owners.get(call.parent)
            self._owners[call] = owner = owner if call.board else callers
            shared = call.parent if owner is callers else None
            call.board_number = shared.board_number if shared else call.number
        elif isinstance(call.board, Trail):  # each call would keep all the lines so far
            call.board = None

    def board(self, call: Call) -> Board | None:
        """The board that `call` works on, as it is now."""
        if (owner := self._owners.get(call)) is None:
            return None
        return call.board if owner is call.position else grid_of(owner) or board_now(owner)

    def returned(self, call: Call, value: object, from_cache: bool | None = None) -> None:
        """`from_cache` is None if the function has no cache that can be asked."""
        call.outcome, call.result = "returned", label(value)
        # A dict among the arguments may be the memo itself, which grows from call to call.
        question = (call.name, *(a.identity for a in call.arguments if a.kind is not dict))
        earlier = self._worked_out.get(question)
        if call.children or call.left_out:
            self._worked_out.setdefault(question, call)
        elif from_cache:
            call.outcome = "hit"
        elif from_cache is None and earlier and _same_answer(earlier, call):
            call.outcome, call.key = "repeat", earlier.key
        self._leave("exit", call)

    def failed(self, call: Call, error: BaseException) -> None:
        call.outcome = "unwound" if error is self._error else "raised"
        call.result = describe_error(error)
        self._error = error
        self._leave("exit", call)

    def add_unwound(self, requests: Sequence[Request], error: BaseException) -> None:
        """Record, after the event, the calls past the limit that `error` has just ended."""
        if len(self.calls) > 2 * CALL_LIMIT:  # the program may catch error after error
            return
        chain = [self.enter(request) for request in reversed(requests)]
        if caller := chain[0].parent:  # all of them had been put down to it
            caller.left_out -= len(chain) - 1
        for call in reversed(chain):
            call.left_out = 0
            self.failed(call, error)

    def keeps_turns(self, call: Call) -> bool:
        return len(self.events) < EVENT_LIMIT or not call.yields

    def yielded(self, call: Call, value: object) -> None:
        text = label(value) if self.keeps_turns(call) else ""
        call.first_yield = call.first_yield or text
        call.yields = (call.yields or 0) + 1
        self._leave("yield", call, text)

    def resume(self, call: Call) -> None:
        self.end_line()
        self._stack.append(call)
        if call.yields and self.keeps_turns(call):
            self._note("resume", call)

    def write(self, text: str, /) -> int:
        if self.printed.tell() < PRINT_LIMIT:
            self.printed.write(text[:PRINT_LIMIT])
            *lines, self._line = (self._line + text[:PRINT_LIMIT]).split("\n")
            for line in lines:
                self._print(line)
        return len(text)

    def end_line(self) -> None:
        if self._line:
            line, self._line = self._line, ""
            self._print(line)

    def _print(self, line: str) -> None:
        if self.current and line.strip() and len(self.events) < EVENT_LIMIT:
            text = shorten(line, 60)
            self.current.printed = self.current.printed or text
            self.events.append(Event("print", self.current, text))

    def _leave(self, kind: EventKind, call: Call, text: str = "") -> None:
        self.end_line()
        while self._stack and self._stack.pop() is not call:
            pass  # a RecursionError can strike before a call's end is noted
        self._note(kind, call, text)

    def _note(self, kind: EventKind, call: Call, text: str = "") -> None:
        if kind in ("enter", "exit") or len(self.events) < EVENT_LIMIT:
            board = call.board if kind == "enter" and call.board else self.board(call)
            self.events.append(Event(kind, call, text, board))


def _same_answer(earlier: Call, call: Call) -> bool:
    """A call that returns None at once, as a flood fill does, has looked nothing up."""
    return call.yields is None and call.result == earlier.result != "None"
