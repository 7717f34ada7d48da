"""The question that asks for the three traversals of a binary tree."""

from collections.abc import Iterator

from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.drawing import box, tree_picture
from lecturekit.classroom.sheets.model import Candidate, Part, Question
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import commas, prose, with_stop
from lecturekit.pictures.diagram.model import Diagram, Edge, Node, Side
from lecturekit.pictures.draw import draw
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.svg.shapes import text

PREORDER, INORDER, POSTORDER = range(3)  # how many subtrees come before a node's own value
TASKS = (
    N_("Give its preorder traversal."),
    N_("Give its inorder traversal."),
    N_("Give its postorder traversal."),
)
FACTS = {
    "left": N_("The left child of {parent} is {child}."),
    "right": N_("The right child of {parent} is {child}."),
}


def traversals(choices: Choices) -> Iterator[Candidate]:
    """A tree of nine letters, and a search tree of seven numbers."""
    while True:
        tree, search_tree = _search_tree(choices, 9), _search_tree(choices, 7)
        tree.nodes = [Node(letter) for letter in choices.different("ABCDEFGHK", 9)]
        yield tuple(_walk(tree, PREORDER)), _question(tree, search_tree)


def _search_tree(choices: Choices, size: int) -> Diagram:
    """Its height is 3. One node has only a left child, and one has only a right child."""
    while True:
        values = choices.different(range(1, 30), size)
        children: dict[tuple[int, Side], int] = {}
        for new in range(1, size):
            node = 0
            while node != new:  # go down, until the new node takes an empty place
                side: Side = "left" if values[new] < values[node] else "right"
                node = children.setdefault((node, side), new)
        edges = [Edge(tail, head, side=side) for (tail, side), head in sorted(children.items())]
        tree = Diagram([Node(str(value)) for value in values], edges)
        tails = [edge.tail for edge in edges]
        alone = sorted(side for tail, side in children if tails.count(tail) == 1)
        if max(tree.layers()) == 3 and alone == ["left", "right"]:
            return tree


def _walk(tree: Diagram, order: int, node: int = 0) -> list[str]:
    below = {edge.side: _walk(tree, order, edge.head) for edge in tree.edges if edge.tail == node}
    pieces = [below.get("left", []), below.get("right", [])]
    pieces.insert(order, [tree.nodes[node].label])
    return [label for piece in pieces for label in piece]


def _question(tree: Diagram, search_tree: Diagram) -> Question:
    parts = [
        Part(tr(TASKS[order]), commas(_walk(tree, order)), points=2, lines=1)
        for order in (PREORDER, INORDER, POSTORDER)
    ]
    task = tr(
        "Another tree is a binary search tree, and its preorder traversal is {numbers}. "
        "Draw it, and give its postorder traversal.",
        numbers=commas(_walk(search_tree, PREORDER)),
    )
    how = tr(
        "To draw the tree, insert the numbers in the order given. "
        "The tree earns 2 points, and its traversal earns 2 points."
    )
    answer = with_stop(commas(_walk(search_tree, POSTORDER)))
    parts.append(Part(task, prose(answer, how), points=4, lines=7))
    blank = _picture(tree)
    filled = draw([blank, _picture(search_tree)], labels=[tr("(a) to (c)"), "(d)"])
    return Question(tr("Traversals"), tr("Here is a binary tree."), parts, blank, filled)


def _picture(tree: Diagram) -> Picture:
    cards = [box(node, text(node.label), 34, 30) for node in tree.nodes]
    names = [node.label for node in tree.nodes]
    facts = [tr("The root is {name}.", name=names[0])]
    facts += [tr(FACTS[str(e.side)], parent=names[e.tail], child=names[e.head]) for e in tree.edges]
    return tree_picture(tree, cards, prose(*facts), gap=16)
