"""The story of a trace: each call, each answer, and what happens to the board between them."""

from collections.abc import Mapping

from lecturekit.common.printing import counted
from lecturekit.pictures.diagram.call_views import (
    CallView,
    Stub,
    other_arguments,
    view_of_trace,
    wording_for,
)
from lecturekit.pictures.diagram.model import Diagram, Look
from lecturekit.pictures.steps.line_words import board_change
from lecturekit.pictures.steps.story import (
    BOARD_NODE_LIMIT,
    GRID_NODE_LIMIT,
    NODE_LIMIT,
    Inset,
    SharedObject,
    Shown,
    StackRow,
    Step,
    StepKind,
    Story,
    Words,
)
from lecturekit.tracing import Call, Trace
from lecturekit.tracing.calls import Event
from lecturekit.tracing.record import ending
from lecturekit.tracing.snapshots import label
from lib.boards import Board

MOST_ASIDES = 200  # steps that print or yield, of which a few calls can make any number


def trace_story(trace: Trace[object], cuts: bool, limit: int | None) -> Story:
    return _Teller(trace, cuts, limit).tell()


class _Teller:
    def __init__(self, trace: Trace[object], cuts: bool, limit: int | None) -> None:
        self.trace = trace
        self.diagram = Diagram(wording=wording_for(trace))
        self.story = Story(f"the calls of {_plain(_full_name(trace.root))}", self.diagram)
        self.index: dict[Call, int] = {}
        self.stacks: dict[Call | None, list[StackRow]] = {None: []}
        self.event = 0
        self.moves: dict[Call, str] = {}
        self.cuts: dict[Call, list[int]] = {}
        self.left_out: dict[Call, tuple[int, int]] = {}  # the stub's node, and its calls
        self.board: Board | None = None
        self.boards: dict[int, Board | None] = {}  # as each was last seen, by its number
        self.yielded: Event | None = None  # the last event, if that was a yield
        root = view_of_trace(trace, cuts=cuts)
        usual = GRID_NODE_LIMIT if any(a.is_grid for a in trace.root.arguments) else NODE_LIMIT
        self.limit = limit or (usual if root.node().board is None else BOARD_NODE_LIMIT)
        self._grow(root, None)

    def _grow(self, view: CallView | Stub, parent: int | None) -> int:
        """Add `view` and what is beneath it, in the order of the calls, until the tree is full."""
        number = self._add(view, parent)
        if isinstance(view, Stub):
            return number
        call = view.call
        self.index[call] = number
        self.story.calls[number] = call
        self.stacks[call] = [*self.stacks[call.parent], _row(number, call)]
        missing = call.calls - 1
        for child in view.children():
            if len(self.diagram.nodes) >= self.limit:
                break
            if isinstance(child, CallView):
                missing -= child.call.calls
                self._grow(child, number)
            elif child.look is Look.CUT:
                self.cuts.setdefault(call, []).append(self._grow(child, number))
        if missing > 0:
            text = "… and so on" if self._runs_away(call) else f"+{counted(missing, 'call')}"
            self.left_out[call] = self._grow(Stub(call, text, Look.LEFT_OUT), number), missing
        return number

    def _add(self, view: CallView | Stub, parent: int | None) -> int:
        node, edge = view.node(), view.edge()
        edge.tail, edge.head = parent or 0, len(self.diagram.nodes)
        if isinstance(view, CallView):
            # What happens in the course of a call must not show from its start.
            call = view.call
            node.note = view.note()
            if call.outcome == "raised":
                node.result = call.result.partition(":")[0]
            if call.yields is not None:
                node.result = edge.result = ""
            self.moves[call] = edge.label
        self.diagram.nodes.append(node)
        if parent is not None:
            self.diagram.edges.append(edge)
        return edge.head

    def tell(self) -> Story:
        steps = self.story.steps
        inside: Call | None = None  # the call whose own code ran since the last event
        skipped, most_steps = 0, 2 * len(self.index) + MOST_ASIDES
        tellers = {
            "enter": self._enter,
            "print": self._print,
            "yield": self._yield,
            "resume": self._resume,
            "exit": self._exit,
        }
        for index, event in enumerate(self.trace.events):
            call, self.event = event.call, index
            if call not in self.index:
                inside = self.yielded = None
                if call.parent in self.left_out and event.kind == "enter":
                    self._leave_out(call.parent)
                continue
            if event.kind == "exit" and call in self.left_out:
                self._leave_out(call)
            if event.kind == "exit" and self._runs_away(call):
                break
            if event.kind not in ("enter", "exit") and len(steps) >= most_steps:
                skipped += 1
                continue
            self._follow_board(event, inside)
            tellers[event.kind](event)
            self.yielded = event if event.kind == "yield" else None
            inside = call.parent if event.kind in ("exit", "yield") else call
        if len(self.index) < self.trace.calls and not self.trace.runaway:
            total = counted(self.trace.calls, "call")
            self.diagram.remark = f"The first {len(self.index)} of {total} are shown."
        if skipped:
            self.diagram.remark += f" Left out: {counted(skipped, 'step')} that print or yield."
        return self.story

    def _runs_away(self, call: Call) -> bool:
        return bool(self.trace.runaway) and call.outcome == "unwound"

    def _say(self, call: Call, kind: StepKind, words: Words, tag: str = "") -> Step:
        step = Step(words, self.index[call], self.board, [], kind, self.event, tag)
        step.stack = self.stacks[call]
        self.story.steps.append(step)
        return step

    def _follow_board(self, event: Event, inside: Call | None) -> None:
        """A change to a board that the calls share is a step of its own."""
        number = event.call.board_number
        before = self.boards.get(number)
        self.board = self.boards[number] = event.board or self.board
        if inside is None or inside.board_number != number or before in (None, self.board):
            return
        self._say(inside, "board", [*call_name(inside), f" {board_change(before, self.board)}"])

    def _enter(self, event: Event) -> None:
        call = event.call
        verb = f" tries {self.moves[call]} and calls " if self.moves[call] else " calls "
        start: Words = [*call_name(call.parent), verb] if call.parent else ["Call "]
        self._say(call, "enter", start + _full_name(call)).adds = [self.index[call]]

    def _print(self, event: Event) -> None:
        # A printout of the board would only repeat what the board beside it shows.
        if self.board is None:
            words: Words = [*call_name(event.call), f" prints {event.text}"]
            self._say(event.call, "print", words).printed = event.text

    def _yield(self, event: Event) -> None:
        call, last = event.call, self.story.steps[-1]
        if self.yielded and self.yielded.call.parent is call and self.yielded.text == event.text:
            # `yield from` hands one value up a chain of calls, which is one step.
            last.words[last.words.index(f" yields {event.text}") + 1 :] = [", which is passed up"]
        else:
            self._say(
                call,
                "yield",
                [*call_name(call), f" yields {event.text}", *_to_caller(call)],
                "yields",
            )
        if call.parent is None and self.board is None:
            self.story.steps[-1].yielded = event.text

    def _resume(self, event: Event) -> None:
        steps = self.story.steps
        if steps[-1].kind == "resume":  # and the whole chain wakes in one step
            steps.pop()
        self._say(
            event.call, "resume", [*call_name(event.call), " carries on after its yield"], "resumes"
        )

    def _exit(self, event: Event) -> None:
        call = event.call
        if cut := self.cuts.get(call):
            moves = ", ".join(e.label for e in self.diagram.edges if e.head in cut)
            noun = "move" if len(cut) == 1 else "moves"
            self._say(
                call, "cut", [*call_name(call), f" cuts off: it never tries {noun} {moves}"]
            ).adds = cut
        words: Words = [*call_name(call), f" {ending(call)}"]
        if call.outcome in ("raised", "unwound"):
            tag = "error"
        elif call.yields is not None:
            tag = "done"
            if self.diagram.nodes[self.index[call]].look is Look.DEAD_END:
                words.append(": a dead end")
        else:
            tag = "returns" if call.result == "None" else f"returns {call.result}"
            words += [] if call.outcome == "repeat" else _to_caller(call)
        self._say(call, "exit", words, tag)

    def _leave_out(self, call: Call) -> None:
        stub, calls = self.left_out.pop(call)
        words: Words = [*call_name(call), f" leads to {counted(calls, 'more call')}, left out here"]
        if self.trace.runaway and self._runs_away(call):
            words = [self.trace.runaway.reason]
        self._say(call, "other", words).adds = [stub]


def _subject(call: Call) -> str | Inset:
    """A call's position, as a board if it has one."""
    text = label(call.position)
    return text if call.board is None else Inset(call.board, text)


def call_name(call: Call) -> Words:
    if call.position is None:
        return [str(call)]
    return [f"{call.name}(", _subject(call), ", …)" if other_arguments(call) else ")"]


def _full_name(call: Call) -> Words:
    if call.position is None:
        return [str(call)]
    others = "".join(f", {text}" for text in other_arguments(call))
    return [f"{call.name}(", _subject(call), f"{others})"]


def _to_caller(call: Call) -> Words:
    return [" to ", *call_name(call.parent)] if call.parent else []


def _plain(words: Words) -> str:
    return "".join(map(str, words))


def _row(node: int, call: Call) -> StackRow:
    """The call with its arguments, as they were passed in."""
    variables: dict[str, Shown] = {}
    for argument in call.arguments:
        if argument is call.position_argument:
            variables[argument.name] = _subject(call)
        elif argument.is_grid:
            variables[argument.name] = SharedObject(0, argument.name, "list", "", is_board=True)
        elif argument in call.variables:
            variables[argument.name] = argument.text
    numbers = {a.name: a.size for a in call.arguments if a.kind is int and a.size is not None}
    return StackRow(node, call.name, variables, square=square_of(numbers))


def square_of(numbers: Mapping[str, float]) -> tuple[int, int] | None:
    """The square of the board that a call is at, going by the names of its variables."""
    row, column = numbers.get("row"), numbers.get("col", numbers.get("column"))
    return (row, column) if isinstance(row, int) and isinstance(column, int) else None
