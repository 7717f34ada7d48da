"""The trees and games that answers are tried on, and how a student would type them."""

from dataclasses import dataclass, replace
from typing import Any, Self

from lib.games import ConnectFour, Mancala, Nim, TicTacToe


class Tree:
    """A tree whose nodes have a label and any number of children."""

    def __init__(self, label: str, *children: "Tree") -> None:
        self.label = label
        self.children = list(children)

    def __repr__(self) -> str:
        return str(self.label)

    def size(self) -> int:
        return 1 + sum(child.size() for child in self.children)

    def height(self) -> int:
        return max((1 + child.height() for child in self.children), default=0)

    def depth(self, label: str) -> int | None:
        if self.label == label:
            return 0
        depths = (child.depth(label) for child in self.children)
        return next((below + 1 for below in depths if below is not None), None)

    def diameter(self) -> int:
        branches = sorted(1 + child.height() for child in self.children)
        return max([sum(branches[-2:]), *(child.diameter() for child in self.children)])


def with_notebook_class(tree: Tree, theirs: type) -> Tree:
    """A copy that is also of the notebook's own `Tree` class, with any methods added to that."""
    both = type("Tree", (Tree, theirs), {"__module__": __name__})

    def copy(node: Tree) -> Any:
        return both(node.label, *map(copy, node.children))

    result: Tree = copy(tree)
    return result


@dataclass(frozen=True)
class Node:
    """A binary tree, where None is the empty tree."""

    value: Any
    left: "Node | None" = None
    right: "Node | None" = None


def rebuilt(node: Node | None, kind: type) -> Any:
    """The same binary tree, made with the notebook's own `Node` class."""
    return node and kind(node.value, rebuilt(node.left, kind), rebuilt(node.right, kind))


@dataclass(frozen=True)
class Cards:
    """A game in which each move keeps a third of the row."""

    row: tuple[int, ...]
    sign: int = 1

    def __str__(self) -> str:
        return " ".join(map(str, self.row))

    def moves(self) -> list[str]:
        return ["left", "middle", "right"] if len(self.row) > 1 else []

    def play(self, move: str) -> Self:
        third = len(self.row) // 3
        start = third * self.moves().index(move)
        return replace(self, row=self.row[start : start + third], sign=-self.sign)

    def outcome(self) -> int:
        return self.sign * self.row[0]


@dataclass(frozen=True)
class ToyGame:
    """A game written out in full, so that it can have any shape and any endings."""

    tree: Any

    def __str__(self) -> str:
        return str(self.tree)

    def moves(self) -> list[int]:
        return list(range(len(self.tree))) if isinstance(self.tree, tuple) else []

    def play(self, move: int) -> Self:
        return replace(self, tree=self.tree[self.moves().index(move)])

    def outcome(self) -> int:
        return 0 if self.moves() else int(self.tree)


_COLUMNS_PLAYED: dict[ConnectFour, str] = {}


def connect_four(columns: str) -> ConnectFour:
    """The position after these moves, which are remembered for `as_typed`."""
    position = ConnectFour().from_moves(columns)
    _COLUMNS_PLAYED.setdefault(position, columns)
    return position


def as_typed(value: object) -> str | None:
    """What to type for a game whose fields are not what the lectures type."""
    if isinstance(value, ConnectFour) and value in _COLUMNS_PLAYED:
        return f'ConnectFour().from_moves("{_COLUMNS_PLAYED[value]}")'
    if isinstance(value, Nim) and not value.misere:
        return f"Nim({value.heaps})"
    if isinstance(value, Mancala):
        fields = {**vars(value), "side": value.side != "South" and f'"{value.side}"'}
        return f"Mancala({', '.join(f'{name}={held}' for name, held in fields.items() if held)})"
    if isinstance(value, TicTacToe):
        return f'TicTacToe("{value.cells}")'
    return None
