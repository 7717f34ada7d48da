"""What a picture of a tree or a graph says, with no geometry."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any, Literal

from lecturekit.common.language import N_, tr, trc
from lib.boards import Board

Side = Literal["left", "right"]


class Look(Enum):
    """The kinds of node. Each value is the wording in a picture's key and text form."""

    INNER = "inner node"  # which is never said
    CHANCE = N_("chance")
    LEAF = N_("leaf")
    GOAL = N_("goal")
    DEAD_END = N_("dead end")
    REPEATED = N_("seen before")
    CACHED = N_("cache hit")
    CUT = N_("cut off")
    UNEXPANDED = N_("not expanded")
    LEFT_OUT = N_("left out")
    ERROR = N_("error")
    EMPTY = N_("empty tree")


@dataclass
class Node:
    label: str
    board: Board | None = None  # drawn in place of the label
    note: str = ""
    look: Look = Look.INNER
    result: str = ""
    value: float | None = None  # shown as a badge
    chosen: bool = False
    sign: Look | None = None  # an earlier look, whose tick, cross or die it keeps
    player: object = None  # what its position's to_move() gives, if it has that method

    @property
    def all_looks(self) -> list[Look]:
        return [self.sign, self.look] if self.sign else [self.look]

    @property
    def is_chance(self) -> bool:
        return Look.CHANCE in self.all_looks

    def change_look(self, look: Look) -> None:
        if self.look in (Look.GOAL, Look.DEAD_END, Look.CHANCE):
            self.sign = self.look
        self.look = look


@dataclass
class Edge:
    tail: int = 0  # the parent's index among the nodes
    head: int = 0
    label: str = ""
    look: Look = Look.INNER  # CUT, LEFT_OUT and ERROR change the line
    result: str = ""  # what comes back up
    chosen: bool = False
    both_ways: bool = False
    side: Side | None = None  # in a binary tree
    probability: str = ""  # if chance takes this edge

    @property
    def name(self) -> str:
        """Its label, or else its side."""
        if self.label or not self.side:
            return self.label
        return trc("a branch", "left") if self.side == "left" else trc("a branch", "right")


@dataclass
class Diagram:
    """Node 0 is the root, and a node's edges are in the order of its children."""

    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    remark: str = ""  # what was left out, written beneath
    places: Sequence[tuple[float, float]] | None = None  # one for each node, y up
    wording: Mapping[Look, str] = field(default_factory=dict)  # in place of a look's own
    levels: Sequence[str] = ()  # the players' names, in the order of their turns

    def word_for(self, look: Look) -> str:
        return tr(self.wording.get(look, look.value))

    def has_scores(self) -> bool:
        """Whether its values are scores, and not just wins, draws and losses."""
        return any(node.value not in (None, -1, 0, 1) for node in self.nodes)

    def is_tree(self) -> bool:
        heads = sorted(edge.head for edge in self.edges)
        undone = any(edge.both_ways for edge in self.edges)
        return heads == list(range(1, len(self.nodes))) and not undone

    def layers(self) -> list[int]:
        """Each node is below all that lead to it, leaving aside the edges that close a cycle."""
        heads: list[list[int]] = [[] for _ in self.nodes]
        for edge in self.edges:
            heads[edge.tail].append(edge.head)
        finished: dict[int, int] = {}
        seen, stack = {0}, [(0, iter(heads[0]))]
        while stack:
            head = next((head for head in stack[-1][1] if head not in seen), None)
            if head is None:
                finished[stack.pop()[0]] = len(finished)
            else:
                seen.add(head)
                stack.append((head, iter(heads[head])))
        layers = [0] * len(heads)
        for tail in reversed(finished):
            for head in heads[tail]:
                if finished[head] < finished[tail]:
                    layers[head] = max(layers[head], layers[tail] + 1)
        return layers


class View:
    """One node of anything that can be shown: a position, a node of a tree, a call."""

    subject: Any  # what `mark`, `note`, `value` and `place` are asked about

    def key(self) -> Hashable:
        """Equal for two appearances of the same position or call, but not for two equal leaves."""
        return self

    def node(self) -> Node:
        raise NotImplementedError

    def edge(self) -> Edge:
        """A new Edge for the way here from the parent; its ends are filled in later."""
        return Edge()

    @cached_property
    def children(self) -> Sequence["View"]:
        """Only the length and the children that are drawn are asked for, so it may be lazy."""
        return ()
