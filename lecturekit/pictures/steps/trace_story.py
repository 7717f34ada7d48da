"""The story of a trace: each call, each answer, and what happens to the board between them."""

from collections.abc import Mapping

from lecturekit.common.language import N_, tr, trc, trn
from lecturekit.common.printing import commas, prose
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
    worded,
)
from lecturekit.tracing import Call, Trace
from lecturekit.tracing.calls import Event
from lecturekit.tracing.snapshots import label
from lib.boards import Board
from lib.turtle import Turtle

MOST_ASIDES = 200  # steps that print or yield, of which a few calls can make any number
# How a call ends: the first call, and then one that has a caller.
_ENDINGS = {
    # Translators: {call} and {caller} are calls, such as fib(3) and fib(4).
    "returned": (N_("{call} returns {result}"), N_("{call} returns {result} to {caller}")),
    "hit": (
        N_("{call} returns {result} from the cache"),
        N_("{call} returns {result} from the cache to {caller}"),
    ),
    "repeat": (N_("{call} returns {result} again, this time with no calls"),),
    "raised": (N_("{call} raises {result}"),),
    "unwound": (N_("{call} is ended by the {error}"),),
    "unfinished": (N_("{call} is left unfinished"),),
}


class CallTeller:
    def __init__(self, trace: Trace[object], cuts: bool, limit: int | None) -> None:
        self.trace = trace
        self.diagram = Diagram(wording=wording_for(trace))
        name = "".join(map(str, call_name(trace.root, in_full=True)))
        self.story = Story(tr("The calls of {call}", call=name), self.diagram)
        self.stacks: dict[Call | None, list[StackRow]] = {None: []}  # of the calls that are drawn
        self.event = 0
        self.moves: dict[Call, str] = {}
        self.cuts: dict[Call, list[int]] = {}
        self.left_out: dict[Call, tuple[int, int]] = {}  # the stub's node, and its calls
        self.board: Board | None = None
        self.boards: dict[int, Board | None] = {}  # as each was last seen, by its number
        self.yielded: Event | None = None  # the last event, if that was a yield
        root = view_of_trace(trace, cuts)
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
        for child in view.children:
            if len(self.diagram.nodes) >= self.limit:
                break
            if isinstance(child, CallView):
                missing -= child.call.calls
                self._grow(child, number)
            elif child.look is Look.CUT:
                self.cuts.setdefault(call, []).append(self._grow(child, number))
        if missing > 0:
            stub = Stub.left_out(call, None if self._runs_away(call) else missing)
            self.left_out[call] = self._grow(stub, number), missing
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
            self.diagram.remark = trn(
                "The first of {total:,} calls is shown.",
                "The first {count} of {total:,} calls are shown.",
                drawn,
                total=self.trace.calls,
            )
        if skipped:
            left_out = trn(
                "Left out: {count} step that prints or yields.",
                "Left out: {count:,} steps that print or yield.",
                skipped,
            )
            self.diagram.remark = prose(self.diagram.remark, left_out)
        return self.story

    def _runs_away(self, call: Call) -> bool:
        return bool(self.trace.runaway) and call.outcome == "unwound"

    def _say(self, call: Call, kind: StepKind, sentence: str, **places: Words | str) -> Step:
        """Add a step. Its sentence may have places for the `call` and its `caller` too."""
        names = {"call": call_name(call), "caller": call_name(call.parent or call)}
        stack, words = self.stacks[call], worded(sentence, **names | places)
        step = Step(words, stack[-1].node, self.board, [], kind, self.event, stack=stack)
        self.story.steps.append(step)
        return step

    def _follow_board(self, event: Event, inside: Call | None) -> None:
        """A change to a board that the calls share is a step of its own."""
        number = event.call.board_number
        before = self.boards.get(number)
        self.board = self.boards[number] = event.board or self.board
        if inside and inside.board_number == number and before not in (None, self.board):
            self._say(inside, "board", "").words = board_change(
                call_name(inside), before, self.board
            )

    def _tell_event(self, event: Event) -> None:
        call = event.call
        match event.kind:
            case "enter":
                sentence = tr("{caller} calls {new}") if call.parent else tr("Call {new}")
                if move := self.moves[call]:
                    sentence = tr("{caller} tries {move} and calls {new}")
                step = self._say(
                    call, "enter", sentence, new=call_name(call, in_full=True), move=move
                )
                step.adds = [step.node]
            case "print" if self.board is None:  # a printout would only repeat the board
                self._say(
                    call, "print", tr("{call} prints {text}"), text=event.text
                ).printed = event.text
            case "yield":
                self._yield(call, event.text)
            case "resume":
                if self.story.steps[-1].kind == "resume":  # a whole chain wakes in one step
                    self.story.steps.pop()
                step = self._say(call, "resume", tr("{call} carries on after its yield"))
                step.tag = trc("a note on a call", "resumes")
            case "exit":
                self._exit(call)

    def _yield(self, call: Call, text: str) -> None:
        if self.yielded and self.yielded.call.parent is call and self.yielded.text == text:
            # `yield from` hands one value up a chain of calls, which is one step.
            step = self.story.steps[-1]
            first = call_name(self.story.calls[step.node])
            step.words = worded(
                tr("{call} yields {value}, which is passed up"), call=first, value=text
            )
        else:
            sentence = (
                tr("{call} yields {value} to {caller}")
                if call.parent
                else tr("{call} yields {value}")
            )
            self._say(call, "yield", sentence, value=text).tag = trc("a note on a call", "yields")
        if call.parent is None and self.board is None:
            self.story.steps[-1].yielded = text

    def _exit(self, call: Call) -> None:
        if cut := self.cuts.get(call):
            moves = commas(e.label for e in self.diagram.edges if e.head in cut)
            sentence = trn(
                "{call} cuts off: it never tries move {moves}",
                "{call} cuts off: it never tries moves {moves}",
                len(cut),
                call="{call}",  # these two are left for `_say`
                moves="{moves}",
            )
            self._say(call, "cut", sentence, moves=moves).adds = cut
        sentence = _ENDINGS[call.outcome][-1 if call.parent else 0]
        if call.yields is not None and call.outcome == "returned":
            is_dead_end = self.diagram.nodes[self.stacks[call][-1].node].look is Look.DEAD_END
            sentence = N_("{call} is done: a dead end") if is_dead_end else N_("{call} is done")
        step = self._say(
            call, "exit", tr(sentence), result=call.result, error=call.result.partition(":")[0]
        )
        if call.failed:
            step.tag, step.failed = tr("error"), True
        elif call.yields is not None:
            step.tag = trc("a note on a call", "done")
        elif call.result == "None":
            step.tag = trc("a note on a call", "returns")
        else:
            step.tag = trc("a note on a call", "returns {value}", value=call.result)

    def _leave_out(self, call: Call) -> None:
        stub, calls = self.left_out.pop(call)
        sentence = trn(
            "{call} leads to {count} more call, left out here",
            "{call} leads to {count:,} more calls, left out here",
            calls,
            call="{call}",
        )
        step = self._say(call, "other", sentence)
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
