"""A game tree that is really built, node by node."""

from collections.abc import Iterator
from typing import Any, Generic, Self, TypeVar

from lecturekit.common.arguments import legal_move
from lecturekit.common.language import N_
from lecturekit.common.printing import brief
from lecturekit.engine.referee import (
    Referee,
    endless_play,
    moves_of,
    require_hashable,
    require_position,
)
from lecturekit.limits.budget import NODES, Budget
from lib.position import Position

P = TypeVar("P", bound=Position[Any])

NODE_LIMIT = 600_000  # room for the 549,946 nodes of tic-tac-toe
_ADVICE = N_(
    "Use explore(), which counts a tree without building it, or show(), which draws its top, "
    "and check that every play ends."
)


class GameNode(Generic[P]):
    """A position, the move that led to it, and the children added so far.

    Nothing here recurses, so a tree may be of any depth.
    """

    def __init__(self, position: P, move: Any = None) -> None:
        self.position = position
        self.move = move
        self.children: list[Self] = []
        if move is None:  # a root; the referee checks the rest
            require_position(position, "GameNode")

    def __repr__(self) -> str:
        move = "" if self.move is None else f", move={brief(self.move)}"
        return f"{type(self).__name__}({brief(self.position)}{move}, children={len(self.children)})"

    def expand(self, move: Any) -> Self:
        """The child that `move` leads to, added unless it is there already."""
        move = legal_move(self.position, move, moves_of(self.position))
        for child in self.children:
            if child.move == move:
                return child
        position = Referee().play(self.position, move)
        require_hashable(position)
        self.children.append(type(self)(position, move))
        return self.children[-1]

    def generate(self, *, limit: int = NODE_LIMIT) -> Self:
        """Add all that is missing below this node. After an error the tree is as it was."""
        before = [(node, list(node.children)) for _, node in self._walk()]
        budget = Budget("generate()", limit, default=NODE_LIMIT, advice=_ADVICE, unit=NODES)
        try:
            with budget:
                self._grow(budget)
        except BaseException:
            for node, children in before:
                node.children[:] = children
            raise
        return self

    def size(self) -> int:
        """The number of nodes of the tree as built."""
        return sum(1 for _ in self._walk())

    def leaves(self) -> list[Self]:
        """The nodes without children, from left to right."""
        return [leaf for _, leaf in self._leaves()]

    def endings(self) -> set[P]:
        """The positions of the leaves."""
        return {leaf.position for leaf in self.leaves()}

    def shortest_leaf(self) -> tuple[int, Self]:
        """The depth of the nearest leaf, and that leaf: the leftmost, if several tie."""
        return min(self._leaves(), key=lambda leaf: leaf[0])

    def longest_leaf(self) -> tuple[int, Self]:
        """The depth of the farthest leaf, and that leaf: the leftmost, if several tie."""
        return max(self._leaves(), key=lambda leaf: leaf[0])

    def shortest(self) -> int:
        """The number of moves to the nearest leaf of the tree as built."""
        return self.shortest_leaf()[0]

    def longest(self) -> int:
        """The number of moves to the farthest leaf of the tree as built."""
        return self.longest_leaf()[0]

    def _leaves(self) -> Iterator[tuple[int, Self]]:
        return ((depth, node) for depth, node in self._walk() if not node.children)

    def _walk(self) -> Iterator[tuple[int, Self]]:
        """Each node and its depth, left to right. Children are read after their parent's turn."""
        waiting = [(0, self)]
        while waiting:
            depth, node = waiting.pop()
            yield depth, node
            for child in reversed(node.children):
                waiting.append((depth + 1, child))

    def _grow(self, budget: Budget) -> None:
        referee = Referee()
        path: dict[P, None] = {}  # a set that remembers its order
        budget.spend()
        for depth, node in self._walk():
            while len(path) > depth:
                path.popitem()
            try:
                path[node.position] = None
            except TypeError:
                require_hashable(node.position)
                raise
            if len(path) == depth:
                raise endless_play(node.position, "generate()")
            node._add_missing_children(referee, budget)

    def _add_missing_children(self: Self, referee: Referee, budget: Budget) -> None:
        earlier: list[Self] = list(self.children)
        children: list[Self] = []
        for move in moves_of(self.position):
            budget.spend()
            for index, child in enumerate(earlier):
                if child.move == move:
                    children.append(earlier.pop(index))
                    break
            else:
                children.append(type(self)(referee.play(self.position, move), move))
        self.children[:] = children + earlier
