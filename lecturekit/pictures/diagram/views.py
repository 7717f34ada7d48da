"""Positions and trees, seen as something to draw."""

from collections.abc import Sequence
from functools import cached_property
from numbers import Real
from typing import Any

from lecturekit._support.labels import label_of
from lecturekit.common.language import N_, tr, trn
from lecturekit.common.lazy import ByIndex
from lecturekit.engine.inspection import attribute, board_of, is_position, offers
from lecturekit.engine.referee import Referee, moves_of, require_hashable
from lecturekit.pictures.diagram.call_views import view_of_trace
from lecturekit.pictures.diagram.chance import add_turn, move_edge
from lecturekit.pictures.diagram.data_views import (
    Children,
    DataView,
    EmptyView,
    FunctionView,
    data_view,
    listed,
)
from lecturekit.pictures.diagram.model import Edge, Look, Node, View
from lecturekit.pictures.refusals import refusal
from lecturekit.tracing import Trace

MANY_MOVES = 1000  # moves: listing so many takes time, and a board lists them again, as clicks
WATCHED_PLAYS = 12  # for a play() that changes its position, which would spoil the picture


class PositionView(View):
    """A position, with the game tree that grows from it."""

    def __init__(
        self, position: Any, referee: Referee, parent: object = None, move: object = None
    ) -> None:
        self.subject, self._referee, self.parent, self.move = position, referee, parent, move

    @cached_property
    def moves(self) -> Sequence[Any]:
        return moves_of(self.subject)

    def key(self) -> Any:
        require_hashable(self.subject)
        return self.subject

    def node(self) -> Node:
        return _position_node(self.subject, self.moves)

    def edge(self) -> Edge:
        return move_edge(self.parent, self.move)

    @cached_property
    def children(self) -> Sequence[View]:
        return ByIndex(len(self.moves), lambda index: self._after(self.moves[index]))

    def _after(self, move: object) -> View:
        if len(self.moves) > MANY_MOVES:
            self._referee.plays_to_watch = 0
        return PositionView(
            self._referee.play(self.subject, move), self._referee, self.subject, move
        )


class TreeView(View):
    """A node with `.children`, drawn as its `.position` if it has one."""

    def __init__(self, tree: Any, parent: object = None) -> None:
        self.tree, self.parent = tree, parent
        self.subject = getattr(tree, "position", tree)

    @cached_property
    def children(self) -> Sequence[View]:
        """A thing with no .children is a leaf."""
        trees = listed(attribute(self.tree, "children"), f"{type(self.tree).__name__}.children")
        return ByIndex(len(trees), lambda index: TreeView(trees[index], self.subject))

    def key(self) -> Any:
        if self.subject is self.tree:
            return id(self.tree)
        require_hashable(self.subject)
        return self.subject

    def node(self) -> Node:
        if not is_position(self.subject):
            look = Look.INNER if self.children else Look.LEAF
            return Node(label_of(self.subject), board_of(self.subject), look=look)
        node = _position_node(self.subject, moves_of(self.subject))
        if node.look in (Look.INNER, Look.CHANCE) and not self.children:
            node.change_look(Look.UNEXPANDED)
        elif node.look in (Look.LEAF, Look.DEAD_END) and self.children:
            node.look = Look.INNER
        playouts, mean = attribute(self.tree, "playouts"), attribute(self.tree, "value")
        if isinstance(playouts, int) and isinstance(mean, Real):  # a tree grown by sampling
            node.note = trn("{count} playout", "{count:,} playouts", playouts)
            node.value = round(float(mean), 2)
        return node

    def edge(self) -> Edge:
        move = attribute(self.tree, "move")
        return Edge() if move is None else move_edge(self.parent, move)


def _position_node(position: Any, moves: Sequence[Any]) -> Node:
    look = Look.INNER if moves else Look.LEAF
    if offers(position, "is_goal"):
        if position.is_goal():
            look = Look.GOAL
        elif not moves:
            look = Look.DEAD_END
    board = None if len(moves) > MANY_MOVES else board_of(position)
    node = Node(label_of(position), board, look=look)
    add_turn(node, position)
    return node


def view_of(
    thing: object, cuts: bool = False, folded: bool = False, children: Children | None = None
) -> View:
    """The view of the root of whatever `show` or `steps` was given."""
    if cuts and not isinstance(thing, Trace):
        raise refusal(N_("cuts=True needs a trace, not {value}."), thing, ValueError)
    if children is not None and not callable(children):
        message = N_("children must be a function from a node to its children, not {value}.")
        raise refusal(message, children)
    if thing is None:
        return EmptyView(None)
    if children is not None:
        return FunctionView(thing, children)
    if isinstance(thing, type):
        raise TypeError(
            tr("{name} is a class: show one of its objects, {name}(...).", name=thing.__name__)
        )
    if isinstance(thing, Trace):
        return view_of_trace(thing, cuts, folded)
    if hasattr(thing, "children") and not (is_position(thing) and offers(thing, "children")):
        return TreeView(thing)
    if is_position(thing):
        return PositionView(thing, Referee(WATCHED_PLAYS, merges=folded))
    if type(view := data_view(thing)) is DataView:
        message = N_(
            "Cannot show {value}: it must be a position (with moves() and play()), "
            "a trace such as f.trace(3), a nested list, a dictionary, or a node with .children or "
            "with .left and .right. For any other tree, add children=function."
        )
        raise refusal(message, thing)
    return view
