"""Trees."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from random import Random
from string import ascii_uppercase

from lecturekit.exercises.input_types import Tree
from lib.exercises import Big, exercise

from .inputs import Arguments, Shape, shapes, shuffled, single

_WEST, _EAST = Tree("E", Tree("G", Tree("J"))), Tree("F", Tree("H", Tree("K")), Tree("I"))
_CAVE = Tree("A", Tree("B", _WEST, _EAST), Tree("C"), Tree("D"))
_CHAIN = reduce(lambda below, label: Tree(label, below), ascii_uppercase[-2::-1], Tree("Z"))
_SHORTER_AND_SHORTER = Tree("A", _WEST, Tree("B", Tree("C")), Tree("D"), Tree("F"))
_ALIKE = Tree("hall way", Tree("Hall", Tree("way")), Tree("hall", Tree("hallway"), Tree("a")))
_TWINS = Tree("A", Tree("A", Tree("B"), Tree("B")), Tree("A", Tree("B"), Tree("B")))


def _labelled(shape: Shape, labels: Iterator[str]) -> Tree:
    return Tree(next(labels), *(_labelled(child, labels) for child in shape))


def _trees(rng: Random, all_up_to: int = 6) -> Iterator[Tree]:
    for size in range(1, all_up_to + 1):
        yield from (_labelled(shape, iter(ascii_uppercase)) for shape in shapes(size))
    for size in range(7, 16):
        # Out of order, or else to sort a route's labels would do as well as to follow it.
        nodes = [Tree(label) for label in shuffled(rng, ascii_uppercase[:size])]
        for i in range(1, size):
            rng.choice(nodes[max(0, i - 4) : i]).children.append(nodes[i])
        yield nodes[0]


def _paths(tree: Tree) -> list[list[Tree]]:
    """The way down to each node."""
    paths = [[tree]]
    for path in paths:
        paths += [[*path, child] for child in path[-1].children]
    return paths


@exercise(
    lambda rng: single([*_trees(rng), _TWINS]),
    examples=[(_CAVE,)],
    ideas={
        "This counts every node. Only those without children are leaves.": Tree.size,
        "Every count is 0: no call adds anything. What should a leaf return?": lambda _: 0,
        "This counts the root's children. A child may have many leaves below it.": (
            lambda tree: len(tree.children) or 1
        ),
        "This counts only the deepest leaves. A node with no children is a leaf at any depth.": (
            lambda tree: sum(len(path) > tree.height() for path in _paths(tree))
        ),
    },
)
def count_leaves(tree: Tree) -> int:
    return sum(not path[-1].children for path in _paths(tree))


def _searches(rng: Random) -> list[Arguments]:
    # Each label is equal to the tree's, but not the same object, so `is` will not do.
    alike = [(_ALIKE, label.lower()) for label in ("HALL", "HALLWAY", "WAY", "A", "ALL")]
    return alike + [
        (tree, label)
        for tree in _trees(rng, all_up_to=5)
        for label in (*ascii_uppercase[: tree.size()][-5:], "Z")
    ]


def _first_children_only(tree: Tree, label: str) -> list[str] | None:
    labels = [tree.label]
    while tree.children and tree.label != label:
        tree = tree.children[0]
        labels.append(tree.label)
    return labels if tree.label == label else None


@exercise(
    _searches,
    examples=[(_CAVE, "H")],
    ideas={
        "This gives up after the first child. One child's `None` only means “not here”.": (
            _first_children_only
        ),
        "The route is backwards. Each node's label belongs in front of the route below it.": (
            lambda tree, label: (found := route(tree, label)) and found[::-1]
        ),
        "The route leaves out the node called `label`. Include both ends.": (
            lambda tree, label: (found := route(tree, label)) and found[:-1]
        ),
        "A label that is not in the tree gives an empty list here. It should give `None`.": (
            lambda tree, label: route(tree, label) or []
        ),
    },
)
def route(tree: Tree, label: str) -> list[str] | None:
    routes = ([node.label for node in path] for path in _paths(tree))
    return next((labels for labels in routes if labels[-1] == label), None)


def _item_lists(rng: Random) -> Iterator[Arguments]:
    yield from single([[-1], [3, 0], [2, 0, -2]])
    for n in range(8):
        yield from single([[*range(1, n + 1)], rng.sample(range(20), n)])


@exercise(
    _item_lists,
    examples=[([1, 2],)],
    free_order=2,
    ideas={
        "The empty subset is missing. Taking no item is a choice too.": (
            lambda items: subsets(items)[1:]
        ),
        "Nothing is ever listed. An empty list has one subset, so its answer is `[[]]`.": (
            lambda items: []
        ),
        "This lists only items that stand next to each other. A subset may skip an item.": (
            lambda items: [[], *(items[i:j] for i, j in combinations(range(len(items) + 1), 2))]
        ),
    },
)
def subsets(items: list[int]) -> list[list[int]]:
    return [list(some) for size in range(len(items) + 1) for some in combinations(items, size)]


def _bushy_trees(rng: Random) -> Iterator[Tree]:
    """Roots with two or three subtrees, each of which may hold a long path of its own."""
    subtrees = [shape for size in range(1, 7) for shape in shapes(size)]
    for count in (2, 2, 3) * 10:
        yield _labelled(tuple(rng.choices(subtrees, k=count)), iter(ascii_uppercase))


@exercise(
    lambda rng: single([*_trees(rng), *_bushy_trees(rng), _SHORTER_AND_SHORTER, _TWINS]),
    examples=[(_CAVE,)],
    big=[Big((_CHAIN,), calls=40, uses={"height": 40})],
    advice="This tree has 26 nodes. Call once for each child, and keep both parts of its answer.",
    ideas={
        "This only tries paths through the root. The longest may lie inside one child's tree.": (
            lambda tree: (tree.height(), sum(sorted(1 + c.height() for c in tree.children)[-2:]))
        ),
        "The diameter counts the nodes on the path. It should count its edges.": (
            lambda tree: (tree.height(), tree.diameter() + 1)
        ),
        "The two are the wrong way round: the height comes first.": (
            lambda tree: height_and_diameter(tree)[::-1]
        ),
        "This counts the nodes on a path. Height and diameter count its edges.": (
            lambda tree: [length + 1 for length in height_and_diameter(tree)]
        ),
    },
)
def height_and_diameter(tree: Tree) -> tuple[int, int]:
    ways = [set(path) for path in _paths(tree)]
    apart = (len(one ^ other) for one, other in combinations(ways, 2))
    return max(map(len, ways)) - 1, max(apart, default=0)
