"""Binary trees."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from random import Random
from typing import Any

from lecturekit.exercises.input_types import Node
from lib.exercises import Big, exercise, tr, trn

from .inputs import HUGE, Arguments, no_input, single

_TREE = Node(5, Node(2, Node(1), Node(4)), Node(8, None, Node(9)))
_FORMULA = Node("*", Node("+", Node(1), Node(2)), Node("-", Node(9), Node(5)))


def _paths(tree: Node | None) -> dict[str, Node]:
    """Each node by the way down to it: "" is the root, and "LR" is left and then right."""
    found = [("", tree)] if tree else []
    for way, node in found:
        sides = (("L", node.left), ("R", node.right))
        found += [(way + side, child) for side, child in sides if child]
    return dict(found)


def _in_order(tree: Node | None, own_place: str = "M") -> list[Node]:
    """A node comes between L and R. With "A" it comes before both, and with "Z" after both."""
    paths = _paths(tree)
    return [paths[way] for way in sorted(paths, key=lambda way: way + own_place)]


def _values(tree: Node | None, own_place: str = "M") -> list[Any]:
    return [node.value for node in _in_order(tree, own_place)]


def _search_tree(values: Sequence[int]) -> Node | None:
    """The tree that comes from inserting the values in this order."""
    if not values:
        return None
    smaller, larger = [v for v in values if v < values[0]], [v for v in values if v > values[0]]
    return Node(values[0], _search_tree(smaller), _search_tree(larger))


def _search_trees(rng: Random, all_up_to: int = 4) -> list[Node | None]:
    small = [order for n in range(all_up_to + 1) for order in permutations(range(1, n + 1))]
    larger = [rng.sample(range(-5, 15), size) for size in (*range(1, 11), 5, 6, 7, 8)]
    return [_search_tree(order) for order in [*small, [0], [1, 0], [-1, 0], *larger]]


def _with_values(tree: Node | None, values: Iterator[Any]) -> Node | None:
    """The same shape, with these values from left to right."""
    if tree is None:
        return None
    left, value = _with_values(tree.left, values), next(values)
    return Node(value, left, _with_values(tree.right, values))


def _trees(rng: Random) -> list[Arguments]:
    ordered = _search_trees(rng)
    mixed = [_with_values(tree, iter(rng.choices(range(-2, 9), k=10))) for tree in ordered[-14:]]
    twins = [
        Node(3, side, side)
        for side in (Node(3), Node(1), Node(1, Node(2)), Node(1, Node(2), Node(2)))
    ]
    return single([*ordered, *mixed, *twins])


@exercise(
    no_input,
    by_hand=True,
    ideas={
        "A node prints only after its left call has finished.": lambda: [7, 1, 0, 0, 0, 0],
        "A node prints before its right call starts.": lambda: [0, 0, 1, 0, 0, 7],
        "It prints `left`, not the node's own value.": lambda: [1, 2, 4, 5, 8, 9],
        "A node with nothing on its left prints too: its `left` is 0.": lambda: [1, 7],
        "`left` is the sum of the whole left subtree, not just the value of the left child.": (
            lambda: [0, 1, 0, 2, 0, 0]
        ),
    },
)
def weight_prints() -> list[int]:
    return [sum(_values(node.left)) for node in _in_order(_TREE)]


@exercise(
    lambda rng: [(tree, limit) for (tree,) in _trees(rng) for limit in (-1, 2)],
    examples=[(_TREE, 3)],
    start="""
def count_larger(tree: Tree, limit: int) -> int:
    if tree is None:
        return 0
    here = 1 if tree.value > limit else 0
    left = count_larger(tree.left, limit)
    raise NotImplementedError  # the missing line
""",
    ideas={
        "The right subtree is never counted.": lambda tree, limit: sum(
            node.value > limit for way, node in _paths(tree).items() if "R" not in way
        ),
        "No node is ever counted. Add `here` too.": lambda tree, limit: 0,
    },
)
def count_larger(tree: Node | None, limit: int) -> int:
    return sum(value > limit for value in _values(tree))


def _on_one_path(tree: Node | None, wanted: int) -> bool:
    while tree and tree.value != wanted:
        tree = tree.left if wanted < tree.value else tree.right
    return tree is not None


@exercise(
    lambda rng: [(tree, wanted) for (tree,) in _trees(rng) for wanted in (0, 1, 3)],
    examples=[(_TREE, 9), (_TREE, 7)],
    start="""
def holds(tree: Tree, wanted: int) -> bool:
    if tree is None:
        return False
    if tree.value == wanted:
        return True
    if tree.left is not None:
        return holds(tree.left, wanted)
    return holds(tree.right, wanted)
""",
    ideas={
        "This looks on only one side, as in a search tree. Here the value may be on either side.": (
            _on_one_path
        ),
        "The left subtree is never searched, or its answer is not used.": lambda tree, wanted: any(
            node.value == wanted for way, node in _paths(tree).items() if "L" not in way
        ),
    },
)
def holds(tree: Node | None, wanted: int) -> bool:
    return wanted in _values(tree)


@exercise(
    _trees,
    examples=[(_TREE,)],
    ideas={
        "This counts the nodes. Each node should add its value, and not 1.": (
            lambda tree: len(_paths(tree))
        ),
        "This adds only the leaves. The other nodes have values too.": (
            lambda tree: sum(leaf_values(tree))
        ),
        "The right subtrees are left out.": (
            lambda tree: sum(node.value for way, node in _paths(tree).items() if "R" not in way)
        ),
    },
)
def tree_sum(tree: Node | None) -> int:
    return sum(_values(tree))


def _full_levels(tree: Node | None) -> int:
    return 1 + min(_full_levels(tree.left), _full_levels(tree.right)) if tree else 0


@exercise(
    _trees,
    examples=[(_TREE,)],
    ideas={
        "This counts all the nodes. Take the larger of the two sides, and not their sum.": (
            lambda tree: len(_paths(tree))
        ),
        "This counts the edges on the longest path. Count its nodes.": (
            lambda tree: max(count_levels(tree) - 1, 0)
        ),
        "This follows only the left side. The longest path may go right.": (
            lambda tree: sum("R" not in way for way in _paths(tree))
        ),
        "This stops at the first empty subtree. Take the deeper of the two sides.": _full_levels,
    },
)
def count_levels(tree: Node | None) -> int:
    return len({len(way) for way in _paths(tree)})


@exercise(
    _trees,
    examples=[(_TREE,)],
    ideas={
        "This is inorder. In preorder, the node's own value comes first.": _values,
        "This is postorder. In preorder, the node's own value comes first.": (
            lambda tree: _values(tree, "Z")
        ),
        "The right subtree comes before the left one here.": lambda tree: _values(tree, "Z")[::-1],
        "This goes level by level. Finish the whole left subtree before you start the right "
        "one.": lambda tree: [node.value for node in _paths(tree).values()],
    },
)
def preorder(tree: Node | None) -> list[Any]:
    return _values(tree, "A")


def _highest_without_two_children(tree: Node | None) -> list[Any]:
    if tree and tree.left and tree.right:
        return _highest_without_two_children(tree.left) + _highest_without_two_children(tree.right)
    return [tree.value] if tree else []


@exercise(
    _trees,
    examples=[(_TREE,)],
    ideas={
        "A node with one child counts as a leaf here. Both subtrees must be empty.": (
            _highest_without_two_children
        ),
        "The leaves come from right to left.": lambda tree: leaf_values(tree)[::-1],
        "This lists every node, not just the leaves.": lambda tree: _values(tree, "A"),
    },
)
def leaf_values(tree: Node | None) -> list[Any]:
    return [node.value for node in _in_order(tree) if not (node.left or node.right)]


@exercise(
    _trees,
    examples=[(Node(2, Node(1, Node(0)), Node(4)),)],
    ideas={
        "Only the root's two subtrees change places. Each of them must be mirrored too.": (
            lambda tree: tree and Node(tree.value, tree.right, tree.left)
        ),
        "This is a copy of the tree: left and right never change places.": lambda tree: tree,
    },
)
def mirror_tree(tree: Node | None) -> Node | None:
    mirrored: dict[str, Node] = {}
    for way, node in reversed(_paths(tree).items()):
        mirrored[way] = Node(node.value, mirrored.get(way + "R"), mirrored.get(way + "L"))
    return mirrored.get("")


def _formulas(rng: Random) -> list[Arguments]:
    def grow(leaves: int) -> Node:
        if leaves == 1:
            return Node(rng.randrange(13))
        on_left = rng.randrange(1, leaves)
        return Node(rng.choice("+-*"), grow(on_left), grow(leaves - on_left))

    return single(
        [
            Node(0),
            Node(12),
            Node("-", Node(-1), Node(1234567)),
            *map(grow, (1, 2, 2, 3, 3, 4, 5, 6) * 3),
        ]
    )


def _joined(values: list[Any]) -> str:
    return " ".join(map(str, values))


@exercise(
    _formulas,
    examples=[(_FORMULA,)],
    empty=lambda node: node.left is None,
    ideas={
        "Each operator comes between its two sides. It should come after them.": (
            lambda node: _joined(_values(node))
        ),
        "Each operator comes before its two sides. It should come after them.": (
            lambda node: _joined(_values(node, "A"))
        ),
        "The spaces between the items are missing.": lambda node: postfix(node).replace(" ", ""),
        "There is a space between all the characters, even inside a number. Join whole items.": (
            lambda node: " ".join(postfix(node).replace(" ", ""))
        ),
        "There is one space too many, at the end.": lambda node: postfix(node) + " ",
    },
)
def postfix(node: Node) -> str:
    return _joined(_values(node, "Z"))


def _balanced(values: Sequence[int]) -> Node | None:
    if not values:
        return None
    middle = (len(values) - 1) // 2
    return Node(values[middle], _balanced(values[:middle]), _balanced(values[middle + 1 :]))


_LARGE, _LARGE_TEXT = _balanced(range(1023)), "balanced_tree(list(range(1023)))"


@exercise(
    lambda rng: single(filter(None, _search_trees(rng))),
    examples=[(_TREE,)],
    big=[Big((_LARGE,), steps=500, text=_LARGE_TEXT), Big((Node(HUGE),))],
    advice="In a search tree, the smaller values are always on the left. Go only that way.",
    empty=lambda tree: not (tree.left or tree.right),
    ideas={
        "This finds the largest value. The smaller values are on the left.": (
            lambda tree: max(_values(tree))
        ),
        "This goes on until it finds a leaf. Stop at the first node with no left child.": (
            lambda tree: leaf_values(tree)[0]
        ),
        "This goes left only once. The left child may have a left child of its own.": (
            lambda tree: (tree.left or tree).value
        ),
    },
)
def smallest_value(tree: Node) -> int:
    return int(min(_values(tree)))


def _ranges(rng: Random) -> Iterator[Arguments]:
    yield _TREE, -100, 100
    for tree in _search_trees(rng, all_up_to=3):
        if len(values := _values(tree)) <= 3:
            yield from ((tree, low, high) for high in range(4) for low in range(high + 1))
        else:
            ends = [*values, min(values) - 1, max(values) + 1]
            yield from ((tree, *sorted(rng.choices(ends, k=2))) for _ in range(4))


def _stops_outside(tree: Node | None, low: int, high: int) -> list[int]:
    if not (tree and low <= tree.value <= high):
        return []
    left, right = (_stops_outside(side, low, high) for side in (tree.left, tree.right))
    return [*left, tree.value, *right]


@exercise(
    _ranges,
    examples=[(_TREE, 2, 7)],
    big=[
        Big((_LARGE, low, low + 3), steps=1_000, text=f"{_LARGE_TEXT}, {low}, {low + 3}")
        for low in (20, 510, 1000)
    ],
    advice="If a node's value is below `low`, so is all of its left subtree. What about `high`?",
    ideas={
        "`low` and `high` themselves are left out, but they belong to the range.": (
            lambda tree, low, high: values_between(tree, low + 1, high - 1)
        ),
        "This stops at a node that is outside the range. One of its subtrees may be inside.": (
            _stops_outside
        ),
        "The list is not sorted. A node's value belongs between those of its two subtrees.": (
            lambda tree, low, high: [v for v in _values(tree, "A") if low <= v <= high]
        ),
    },
)
def values_between(tree: Node | None, low: int, high: int) -> list[int]:
    return sorted(value for value in _values(tree) if low <= value <= high)


def _nearly_search_trees(rng: Random) -> Iterator[Arguments]:
    """Each search tree, and the same with two neighbouring values swapped or made equal."""
    for tree in _search_trees(rng):
        yield (tree,)
        values = _values(tree)
        for i, (a, b) in enumerate(pairwise(values)):
            for pair in [(b, a), (a, a)]:
                yield (_with_values(tree, iter([*values[:i], *pair, *values[i + 2 :]])),)


def _children_in_order(tree: Node | None) -> bool:
    return all(
        (not node.left or node.left.value < node.value)
        and (not node.right or node.value < node.right.value)
        for node in _in_order(tree)
    )


@exercise(
    _nearly_search_trees,
    examples=[(_TREE,), (Node(5, Node(2, None, Node(6))),)],
    big=[Big((Node(0, Node(-HUGE), Node(HUGE)),))],
    ideas={
        "This compares each node only with its own children. Every value further down "
        "must be on the correct side too.": _children_in_order,
        "This allows equal values. Those on the left must be smaller, and those on the right "
        "larger.": lambda tree: _values(tree) == sorted(_values(tree)),
    },
)
def is_search_tree(tree: Node | None) -> bool:
    return all(a < b for a, b in pairwise(_values(tree)))


def _is_tree(tree: Any) -> bool:
    """By the class's name, since the answer's nodes are not of our own class."""
    if type(tree).__name__ != "Node":
        return tree is None
    return _is_tree(tree.left) and _is_tree(tree.right)


def _judge_balanced(tree: Any, expected: Node, values: list[int]) -> str | None:
    if not _is_tree(tree):
        return tr("The tree and each of its subtrees must be a `Node`, or `None` if it is empty.")
    if sorted(_values(tree)) != values:
        return tr(
            "The tree should hold each value once, but it holds `{values}`.",
            values=sorted(_values(tree)),
        )
    if not is_search_tree(tree):
        return tr("The tree holds the right values, but it is not a search tree.")
    if (levels := count_levels(tree)) > count_levels(expected):
        return trn(
            "This tree has {levels} levels, but {count} is enough.",
            "This tree has {levels} levels, but {count} are enough.",
            count_levels(expected),
            levels=levels,
        )
    return None


def _sorted_lists(rng: Random) -> Iterator[Arguments]:
    yield from single([[-1, 0], [0, 1, 5]])
    for size in range(17):
        yield from single([list(range(1, size + 1)), sorted(rng.sample(range(-9, 30), size))])


def _middle_only_at_the_root(values: list[int]) -> Node | None:
    return _search_tree([values[len(values) // 2], *values]) if values else None


@exercise(
    _sorted_lists,
    examples=[([1, 2, 3],)],
    judge=_judge_balanced,
    ideas={
        "The values go in from first to last, which makes a chain. Start with the middle one.": (
            _search_tree
        ),
        "Only the root is a middle value. Each subtree needs its own middle value at the top.": (
            _middle_only_at_the_root
        ),
    },
)
def balanced_tree(values: list[int]) -> Node | None:
    return _balanced(values)
