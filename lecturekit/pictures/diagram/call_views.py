"""A trace, as something that can be shown: one node to a call."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from wcwidth import wrap

from lecturekit._support.labels import label_of
from lecturekit.common.language import N_, tr, trc, trn
from lecturekit.common.printing import prose, shorten
from lecturekit.engine.inspection import offers
from lecturekit.engine.referee import moves_of
from lecturekit.pictures.diagram.chance import add_turn, move_edge
from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node, View
from lecturekit.pictures.refusals import refusal
from lecturekit.tracing import Call, Trace
from lecturekit.tracing.snapshots import board_now
from lib.position import Position

_WORDING = {Look.LEAF: N_("makes no calls"), Look.REPEATED: N_("repeated call")}
_GREEK = {"alpha": "α", "beta": "β"}  # noqa: RUF001
_LONGEST_PATH = 20
_MOVES_TRIED = 200  # to find the move between two positions; a position may have millions


def view_of_trace(trace: Trace[object], cuts: bool, folded: bool = False) -> "CallView":
    return CallView(trace.root, _Whole(trace, cuts, folded), Edge())


def path_to_error(trace: Trace[object]) -> list[int]:
    """The child to take at each step down to where the error arose, if that fits a picture."""
    stack = trace.runaway.drawn if trace.runaway else trace.unwound
    steps = [caller.children.index(call) for caller, call in pairwise(stack)]
    return steps if len(steps) <= _LONGEST_PATH else []


def explain(diagram: Diagram, trace: Trace[object]) -> None:
    """Word the key for calls, and say beneath the picture what it cannot show."""
    diagram.wording = wording_for(trace)
    looks = {node.look for node in diagram.nodes}
    if trace.runaway:
        diagram.remark = prose(tr("The calls went too deep."), trace.runaway.reason)
    elif diagram.remark or Look.LEFT_OUT in looks:
        total = trn("{count} call in all.", "{count:,} calls in all.", trace.calls)
        diagram.remark = prose(total, diagram.remark)
        if (stack := trace.unwound) and Look.ERROR not in looks:
            raised = tr("{call} raised {error}", call=stack[-1], error=stack[-1].result)
            diagram.remark = prose(diagram.remark, raised)


def wording_for(trace: Trace[object]) -> dict[Look, str]:
    """Only a cache that has been asked is known to have had a hit."""
    if any(event.call.outcome == "repeat" for event in trace.events):
        return _WORDING | {Look.CACHED: N_("repeat, answered at once")}
    return _WORDING


def other_arguments(call: Call) -> list[str]:
    """`name=value` for the arguments besides a call's position."""
    return [
        f"{_GREEK.get(a.name, a.name)}={a.text}"
        for a in call.variables
        if a is not call.position_argument
    ]


class _Whole:
    """What the look of one call owes to the rest of its trace."""

    def __init__(self, trace: Trace[object], cuts: bool, folded: bool) -> None:
        calls = [event.call for event in trace.events if event.kind == "enter"]
        if cuts and all(call.position is None for call in calls):
            message = N_(
                "cuts=True needs calls whose first argument is a position, such as a "
                "@dataclass(frozen=True) with moves() and play(), not {value}."
            )
            raise refusal(message, trace.root, ValueError)
        self.cuts = cuts
        self.one_function = len({call.name for call in calls}) == 1
        # A None is worth drawing only where other calls answer: then a `return` may be missing.
        self.answering = {c.name for c in calls if c.outcome == "returned" and c.result != "None"}
        # Folded, the first of equal calls stands for all: a later one may be only a cache hit.
        self.first = {call.key: call for call in reversed(calls)} if folded else {}
        self.runaway_end = trace.runaway.drawn[-1] if trace.runaway else None


@dataclass(eq=False)
class Stub(View):
    """A node that is no call: a move that was never tried, or calls that are left out."""

    subject: object
    label: str
    look: Look
    move: Edge = field(default_factory=Edge)

    @classmethod
    def left_out(cls, call: Call, calls: int | None) -> "Stub":
        """`calls` is None if they never end."""
        label = trn("+{count} call", "+{count:,} calls", calls) if calls else tr("… and so on")
        return cls(call, label, Look.LEFT_OUT)

    def node(self) -> Node:
        return Node(self.label, board_now(self.subject), look=self.look)

    def edge(self) -> Edge:
        return replace(self.move, look=self.look)


class CallView(View):
    def __init__(self, call: Call, whole: _Whole, move: Edge) -> None:
        self.call, self.whole, self.move = call, whole, move
        self.subject = call if call.position is None else call.position

    def key(self) -> Hashable:
        return self.call.key

    def node(self) -> Node:
        call = self.call
        node = Node(str(call), note=self.note(), look=self._look())
        if call.position is not None:
            node.label, node.board = label_of(call.position), call.board
            with suppress(Exception):  # the fault in these rules may be what the trace shows
                add_turn(node, call.position)
        elif call.printed and call.board is None:
            node.note = trc("a note on a call", "prints {text}", text=shorten(call.printed, 20))
        if call.outcome == "raised":
            node.note = "\n".join([*filter(None, [node.note]), *wrap(call.result, 40)[:2]])
        if call.parent is None:
            node.result = self._result()
        return node

    def note(self) -> str:
        """What a call that is drawn as its position would otherwise lose."""
        if self.call.position is None:
            return ""
        names = [] if self.whole.one_function else [self.call.name]
        return " ".join(names + other_arguments(self.call))

    def edge(self) -> Edge:
        failed = self.call.outcome in ("raised", "unwound") and self.whole.runaway_end is None
        look = Look.ERROR if failed else Look.INNER
        return replace(self.move, look=look, result=self._result())

    @cached_property
    def children(self) -> list["CallView | Stub"]:
        call = self.call
        if call is self.whole.runaway_end:
            return [Stub.left_out(call, None)]
        untried = _successors(call.position)
        views: list[CallView | Stub] = []
        for child in call.children:
            taken = next((pair for pair in untried if pair[1] == child.position), None)
            if taken:
                untried.remove(taken)
            again = (v.move for v in views if child.position and v.subject == child.position)
            shown = self.whole.first.get(child.key, child)
            views.append(CallView(shown, self.whole, taken[0] if taken else next(again, Edge())))
        if call.left_out:
            views.append(Stub.left_out(call, call.left_out))
        elif self.whole.cuts and _could_cut(call):
            views += [Stub(after, label_of(after), Look.CUT, move) for move, after in untried]
        return views

    def _look(self) -> Look:
        if self.call.outcome == "raised":
            return Look.ERROR
        if self.call.outcome in ("hit", "repeat"):
            return Look.CACHED
        if self.call.calls > 1:
            return Look.INNER
        position: Any = self.call.position
        if offers(position, "is_goal") and (position.is_goal() or not position.moves()):
            return Look.GOAL if position.is_goal() else Look.DEAD_END
        return Look.LEAF

    def _result(self) -> str:
        call = self.call
        if call.yields == 1 and call.position is None:
            return call.first_yield
        if call.yields:
            # Translators: how many values a generator gave.
            return trn("{count} yielded", "{count:,} yielded", call.yields)
        answered = call.outcome in ("returned", "hit", "repeat") and call.yields is None
        return call.result if answered and call.name in self.whole.answering else ""


def _successors(position: Position[Any] | None) -> list[tuple[Edge, Position[Any]]]:
    """Each move, and the position that it leads to."""
    if position is None:
        return []
    try:
        moves = moves_of(position)[:_MOVES_TRIED]
        ways = [(move_edge(position, move), position.play(move)) for move in moves]
    except Exception:  # the fault in these rules may be the very thing that the trace shows
        return []
    return [(replace(edge, label=shorten(edge.label, 24)), after) for edge, after in ways]


def _could_cut(call: Call) -> bool:
    """A cache hit, an error and a depth limit leave moves untried too, but that is no pruning."""
    at_limit = any(a.name == "depth" and a.size == 0 for a in call.arguments) and call.calls == 1
    return call.outcome == "returned" and not at_limit
