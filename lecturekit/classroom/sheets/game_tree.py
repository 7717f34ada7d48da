"""The small game trees of the questions: how they are built, searched and drawn."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import NamedTuple

from lecturekit.classroom.sheets.drawing import BLANK, box, tree_picture
from lecturekit.common.language import N_, tr, trc
from lecturekit.common.printing import commas, prose
from lecturekit.pictures.diagram.levels import CHANCE
from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Art, text

MAX, MIN = "Max", "Min"
LEVELS = {
    MAX: N_("Max has {moves} moves."),
    MIN: N_("Min has {moves} moves."),
    CHANCE: N_("Chance has {moves} branches."),
}
TREE_WIDTH = 600  # so that, with the names of the levels, it fits across a sheet of A4
LEAF_SIZE, BOX_SIZE = (30, 28), (50, 36)


@dataclass(eq=False)
class Tree:
    player: str = ""  # nobody, at a leaf
    children: Sequence["Tree"] = ()
    score: int = 0  # of a leaf, for Max
    chances: Sequence[Fraction] = ()  # of each child, if chance moves

    def nodes(self) -> Iterator["Tree"]:
        yield self
        for child in self.children:
            yield from child.nodes()

    def scores(self) -> list[int]:
        return [node.score for node in self.nodes() if not node.children]

    @property
    def value(self) -> Fraction:
        """Expectimax, which is minimax where there is no chance."""
        values = [child.value for child in self.children] or [Fraction(self.score)]
        if self.chances:
            return sum((p * v for p, v in zip(self.chances, values, strict=True)), Fraction())
        return max(values) if self.player == MAX else min(values)

    def best_play(self) -> list["Tree"]:
        """The nodes that perfect play goes through, up to a leaf or a chance node."""
        if self.player not in (MAX, MIN):
            return [self]
        return [self, *next(c for c in self.children if c.value == self.value).best_play()]


def build(levels: Sequence[tuple[str, int]], scores: Iterator[int]) -> Tree:
    """`levels` gives each level's player and number of moves, from the root down."""
    if not levels:
        return Tree(score=next(scores))
    player, moves = levels[0]
    return Tree(player, [build(levels[1:], scores) for _ in range(moves)])


class CutOff(NamedTuple):
    player: str
    alpha: float
    beta: float
    skipped: list[int]  # the scores of the leaves
    deep: bool  # what its parent had found would not have been enough


class AlphaBeta:
    """Runs the search of lecture 11, and keeps what each node returned and each cut-off."""

    def __init__(self, root: Tree) -> None:
        self.returned: dict[Tree, int] = {}
        self.cut_offs: list[CutOff] = []
        self._search(root, -inf, inf, [])

    def _search(self, node: Tree, alpha: float, beta: float, siblings: list[int]) -> int:
        found: list[int] = []
        for child in node.children:
            found.append(self._search(child, alpha, beta, found))
            if node.player == MAX:
                alpha = max(alpha, found[-1])
            else:
                beta = min(beta, found[-1])
            skipped = [score for rest in node.children[len(found) :] for score in rest.scores()]
            if alpha >= beta and skipped:
                near = any(v <= alpha if node.player == MAX else v >= beta for v in siblings)
                self.cut_offs.append(CutOff(node.player, alpha, beta, skipped, deep=not near))
                break
        self.returned[node] = (max if node.player == MAX else min)(found, default=node.score)
        return self.returned[node]


def written(number: float | Fraction) -> str:
    return str(number).replace("-", "\N{MINUS SIGN}")


def picture(
    root: Tree, values: Mapping[Tree, int | Fraction] | None = None, chosen: Collection[Tree] = ()
) -> Picture:
    """With no `values` the boxes are empty. A node that is not among them is drawn as cut off."""
    trees = list(root.nodes())
    diagram = Diagram([_node(tree, values, tree in chosen) for tree in trees])
    for tail, tree in enumerate(trees):
        for index, child in enumerate(tree.children):
            head = trees.index(child)
            look = Look.CUT if diagram.nodes[head].look is Look.CUT else Look.INNER
            chance = str(tree.chances[index]) if tree.chances else ""
            edge = Edge(tail, head, look=look, chosen=child in chosen, probability=chance)
            diagram.edges.append(edge)
    players = dict(zip(diagram.layers(), (tree.player for tree in trees), strict=True))
    diagram.levels = levels = [tr(player) for player in players.values() if player]

    scores = root.scores()
    told = [tr("A game tree. Its leaves are {scores}.", scores=commas(map(written, scores)))]
    for tree in trees[: len(levels)]:  # the first node of each level
        told.append(tr(LEVELS[tree.player], moves=len(tree.children)))
    if chances := commas(chance for tree in trees for chance in tree.chances):
        told.append(tr("The probabilities are {chances}.", chances=chances))
    inner = [node for node, tree in zip(diagram.nodes, trees, strict=True) if tree.children]
    held = commas(node.label or trc("a node of a game tree", "skipped") for node in inner)
    filled = tr("Its boxes, depth first, hold {values}.", values=held)
    told.append(filled if values else tr("Its boxes are empty."))
    cards = [_card(node, tree) for node, tree in zip(diagram.nodes, trees, strict=True)]
    gap = TREE_WIDTH / len(scores) - LEAF_SIZE[0] - 3
    return tree_picture(diagram, cards, prose(*told), gap, levels)


def _node(tree: Tree, values: Mapping[Tree, int | Fraction] | None, chosen: bool) -> Node:
    score = "" if tree.children else written(tree.score)
    if values is not None and tree not in values:
        return Node(score, look=Look.CUT)
    look = Look.LEAF if score else Look.CHANCE if tree.chances else Look.INNER
    label = score or (BLANK if values is None else written(values[tree]))
    return Node(label, look=look, chosen=chosen)


def _card(node: Node, tree: Tree) -> Art:
    if not tree.children:
        return box(node, text(node.label, colour=theme.NODES[node.look].ink), *LEAF_SIZE)
    answer = "" if node.label == BLANK else node.label
    return box(node, text(answer, 18, theme.ACCENT, bold=True), *BOX_SIZE)
