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
    Shown,
    StackRow,
    Step,
    StepKind,
    Story,
    Words,
)
from lecturekit.tracing import Call, Trace
from lecturekit.tracing.calls import Event
from lecturekit.tracing.snapshots import label
from lib.boards import Board
from lib.turtle import Turtle

MOST_ASIDES = 200  # steps that print or yield, of which a few calls can make any number


class CallTeller:
    def __init__(self, trace: Trace[object], cuts: bool, limit: int | None) -> None:
        self.trace = trace
        self.diagram = Diagram(wording=wording_for(trace))
        name = "".join(map(str, call_name(trace.root, in_full=True)))
        self.story = Story(f"the calls of {name}", self.diagram)
        self.stacks: dict[Call | None, list[StackRow]] = {None: []}  # of the calls that are drawn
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
        node, edge, number = view.node(), view.edge(), len(self.diagram.nodes)
        self.diagram.nodes.append(node)
        if parent is not None:
            edge.tail, edge.head = parent, number
            self.diagram.edges.append(edge)
        if isinstance(view, Stub):
            return number
        call = self.story.calls[number] = view.call
        self.stacks[call] = [*self.stacks[call.parent], _row(number, call)]
        self.moves[call] = edge.label
        # What happens in the course of a call must not show from its start.
        node.note = view.note()
        if call.outcome == "raised":
            node.result = call.result.partition(":")[0]
        if call.yields is not None:
            node.result = edge.result = ""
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

    def tell(self) -> Story:
        inside: Call | None = None  # the call whose own code ran since the last event
        drawn, skipped = len(self.story.calls), 0
        for index, event in enumerate(self.trace.events):
            call, self.event = event.call, index
            if call not in self.stacks:
                inside = self.yielded = None
                if call.parent in self.left_out and event.kind == "enter":
                    self._leave_out(call.parent)
                continue
            if event.kind == "exit" and call in self.left_out:
                self._leave_out(call)
            if event.kind == "exit" and self._runs_away(call):
                break
            is_aside = event.kind not in ("enter", "exit")
            if is_aside and len(self.story.steps) >= 2 * drawn + MOST_ASIDES:
                skipped += 1
                continue
            self._follow_board(event, inside)
            self._tell_event(event)
            self.yielded = event if event.kind == "yield" else None
            inside = call.parent if event.kind in ("exit", "yield") else call
        if drawn < self.trace.calls and not self.trace.runaway:
            total = counted(self.trace.calls, "call")
            self.diagram.remark = f"The first {drawn} of {total} are shown."
        if skipped:
            self.diagram.remark += f" Left out: {counted(skipped, 'step')} that print or yield."
        return self.story

    def _runs_away(self, call: Call) -> bool:
        return bool(self.trace.runaway) and call.outcome == "unwound"

    def _say(self, call: Call, kind: StepKind, deed: str, tag: str = "") -> Step:
        """Add a step whose words are the name of `call`, and then its `deed`."""
        stack, words = self.stacks[call], [*call_name(call), f" {deed}"]
        step = Step(words, stack[-1].node, self.board, [], kind, self.event, tag, stack=stack)
        self.story.steps.append(step)
        return step

    def _follow_board(self, event: Event, inside: Call | None) -> None:
        """A change to a board that the calls share is a step of its own."""
        number = event.call.board_number
        before = self.boards.get(number)
        self.board = self.boards[number] = event.board or self.board
        if inside and inside.board_number == number and before not in (None, self.board):
            self._say(inside, "board", board_change(before, self.board))

    def _tell_event(self, event: Event) -> None:
        call = event.call
        match event.kind:
            case "enter":
                verb = f" tries {self.moves[call]} and calls " if self.moves[call] else " calls "
                start: Words = [*call_name(call.parent), verb] if call.parent else ["Call "]
                step = self._say(call, "enter", "")
                step.words, step.adds = start + call_name(call, in_full=True), [step.node]
            case "print" if self.board is None:  # a printout would only repeat the board
                self._say(call, "print", f"prints {event.text}").printed = event.text
            case "yield":
                self._yield(call, event.text)
            case "resume":
                if self.story.steps[-1].kind == "resume":  # a whole chain wakes in one step
                    self.story.steps.pop()
                self._say(call, "resume", "carries on after its yield", "resumes")
            case "exit":
                self._exit(call)

    def _yield(self, call: Call, text: str) -> None:
        if self.yielded and self.yielded.call.parent is call and self.yielded.text == text:
            # `yield from` hands one value up a chain of calls, which is one step.
            words = self.story.steps[-1].words
            words[words.index(f" yields {text}") + 1 :] = [", which is passed up"]
        else:
            self._say(call, "yield", f"yields {text}", "yields").words += _to_caller(call)
        if call.parent is None and self.board is None:
            self.story.steps[-1].yielded = text

    def _exit(self, call: Call) -> None:
        if cut := self.cuts.get(call):
            moves = ", ".join(e.label for e in self.diagram.edges if e.head in cut)
            noun = "move" if len(cut) == 1 else "moves"
            self._say(call, "cut", f"cuts off: it never tries {noun} {moves}").adds = cut
        step = self._say(call, "exit", call.ending)
        if call.failed:
            step.tag = "error"
        elif call.yields is not None:
            step.tag = "done"
            if self.diagram.nodes[step.node].look is Look.DEAD_END:
                step.words.append(": a dead end")
        else:
            step.tag = "returns" if call.result == "None" else f"returns {call.result}"
            step.words += [] if call.outcome == "repeat" else _to_caller(call)

    def _leave_out(self, call: Call) -> None:
        stub, calls = self.left_out.pop(call)
        step = self._say(call, "other", f"leads to {counted(calls, 'more call')}, left out here")
        step.adds = [stub]
        if self.trace.runaway and self._runs_away(call):
            step.words = [self.trace.runaway.reason]


def _subject(call: Call) -> str | Inset:
    """A call's position, as a board if it has one."""
    text = label(call.position)
    return text if call.board is None else Inset(call.board, text)


def call_name(call: Call, in_full: bool = False) -> Words:
    if call.position is None:
        return [str(call)]
    others = "".join(f", {text}" for text in other_arguments(call))
    rest = ", …" if others and not in_full else others
    return [f"{call.name}(", _subject(call), f"{rest})"]


def _to_caller(call: Call) -> Words:
    return [" to ", *call_name(call.parent)] if call.parent else []


def _row(node: int, call: Call) -> StackRow:
    """The call with its arguments, as they were passed in."""
    variables: dict[str, Shown] = {}
    for argument in call.arguments:
        if argument is call.position_argument:
            variables[argument.name] = _subject(call)
        elif argument in call.variables:
            is_drawn = argument.is_grid or argument.kind is Turtle
            variables[argument.name] = None if is_drawn else argument.text
    numbers = {a.name: a.size for a in call.arguments if a.kind is int and a.size is not None}
    return StackRow(node, call.name, variables, square=square_of(numbers))


def square_of(numbers: Mapping[str, float]) -> tuple[int, int] | None:
    """The square of the board that a call is at, going by the names of its variables."""
    row, column = numbers.get("row"), numbers.get("col", numbers.get("column"))
    return (row, column) if isinstance(row, int) and isinstance(column, int) else None
