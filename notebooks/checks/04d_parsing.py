"""Parsing. The references use a stack, or Python's own parser."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from itertools import product
from operator import add, mul, sub
from random import Random
from typing import Any

from lecturekit.exercises.input_types import Node
from lib.exercises import exercise

from .inputs import Arguments, single

_OPERATORS = {"+": add, "-": sub, "*": mul}
_PARSERS = ["eval", "exec", "literal_eval", "loads"]


def _grown(rng: Random, depth: int, join: Callable[[Any, Any], Any]) -> Any:
    if depth == 0 or rng.random() < 0.2:
        return rng.choice([0, 1, 2, 3, 5, 7, 10, 42])
    return join(_grown(rng, depth - 1, join), _grown(rng, depth - 1, join))


def _prefix_formulas(rng: Random) -> Iterator[Arguments]:
    yield from single(["7", "0", "120", "+ 2 3", "- 2 3", "* 2 3"])
    for one, other in product(_OPERATORS, repeat=2):
        yield from single([f"{one} {other} 8 3 2", f"{one} 8 {other} 3 2"])
    for depth in (2, 3, 4) * 4:
        yield (str(_grown(rng, depth, lambda a, b: f"{rng.choice('+-*')} {a} {b}")),)


def _with_a_stack(text: str, order: int) -> int:
    stack: list[int] = []
    for token in reversed(text.split()):
        if token in _OPERATORS:
            stack.append(_OPERATORS[token](*[stack.pop(), stack.pop()][::order]))
        else:
            stack.append(int(token))
    return stack[0]


@exercise(
    _prefix_formulas,
    examples=[("* + 2 3 4",), ("- 10 7",)],
    forbidden=_PARSERS,
    ideas={
        "The two sides of a subtraction are the wrong way round. The left side is read first.": (
            lambda text: _with_a_stack(text, -1)
        ),
    },
)
def prefix_value(text: str) -> int:
    return _with_a_stack(text, 1)


def _list_texts(rng: Random) -> Iterator[Arguments]:
    def grow(depth: int) -> list[Any]:
        return [
            grow(depth - 1) if depth and rng.random() < 0.5 else rng.choice([0, 1, 7, 20, 305])
            for _ in range(rng.randint(0, 3))
        ]

    yield from single(
        ["[]", "[1]", "[10]", "[[]]", "[1,2]", "[[], 1]", "[[1], 2]", " [ 1 , [ ] ] "]
    )
    yield from single(str(grow(depth)) for depth in (1, 2, 3, 4) * 6)


def _up_to_the_first_end(text: str) -> Any:
    start = text.partition("]")[0]
    return json.loads(start + "]" * start.count("["))


@exercise(
    _list_texts,
    examples=[("[1, [20, 3], []]",)],
    forbidden=_PARSERS,
    ideas={
        "The numbers are still strings. Use `int`.": lambda text: json.loads(text, parse_int=str),
        "The inner lists are taken apart. Add each item with `append`.": (
            lambda text: [int(digits) for digits in re.findall(r"\d+", text)]
        ),
        "The first `]` ends all the lists. Each call must take its own `]`.": _up_to_the_first_end,
    },
)
def read_list(text: str) -> Any:
    return json.loads(text)


def _formulas(rng: Random) -> Iterator[Arguments]:
    def join(left: object, right: object) -> str:
        form = rng.choice(["{}", "{}", "({})", "-({})", "-{}"])
        return form.format(f"{left} {rng.choice('+-*')} {right}")

    yield from single(["7", "12", "-7", "--7", "(7)", "((7))", "-(-7)", "2*3", "2--3", "2 * -3"])
    for one, other in product(_OPERATORS, repeat=2):
        yield from single([f"8 {one} 3 {other} 2", f"(8 {one} 3) {other} 2", f"-8 {one} 3"])
    yield from single(str(_grown(rng, depth, join)) for depth in (2, 3, 4) * 5)


def _misread(text: str, times: int = 2, sign: int = 3, from_left: bool = True) -> int:
    """`+` and `-` have strength 1. `times` is that of `*`, and `sign` that of a minus in front."""
    tokens = [*re.findall(r"\d+|\S", text), ""]

    def read(weakest: int) -> int:
        if (token := tokens.pop(0)) == "(":
            value = read(1)
            tokens.pop(0)
        else:
            value = -read(sign) if token == "-" else int(token)
        while (strength := {"+": 1, "-": 1, "*": times}.get(tokens[0], 0)) >= weakest:
            value = _OPERATORS[tokens.pop(0)](value, read(strength + from_left))
        return value

    return read(1)


@exercise(
    _formulas,
    examples=[("2 * -(3 - 8)",), ("-2 - -3",)],
    forbidden=_PARSERS,
    ideas={
        "This groups from the right: it reads `8 - 3 + 2` as `8 - (3 + 2)`. Use a loop that takes "
        "one term at a time.": lambda text: _misread(text, from_left=False),
        "This works from left to right, but `*` must come before `+` and `-`. Read a whole term "
        "before you add or subtract.": lambda text: _misread(text, times=1),
        "A minus sign in front takes too much: it reads `-8 + 3` as `-(8 + 3)`. It belongs to only "
        "one factor.": lambda text: _misread(text, sign=1),
    },
)
def calculate(text: str) -> int:
    return int(eval(text, {}))


def _trees(rng: Random) -> Iterator[Arguments]:
    def node(part: Any) -> Node:
        return part if isinstance(part, Node) else Node(part)

    a, b, c = map(Node, (8, 3, 2))
    yield from single([Node(7), Node(0), Node(12), *(Node(sign, a, b) for sign in "+-*/")])
    for one, other in product("+-*/", repeat=2):
        yield from single([Node(one, Node(other, a, b), c), Node(one, a, Node(other, b, c))])
    for depth in (2, 3, 3, 4) * 3:
        yield (node(_grown(rng, depth, lambda *s: Node(rng.choice("+-*/"), *map(node, s)))),)


def _bracketed(node: Node | None) -> str:
    assert node
    if node.left is None:
        return str(node.value)
    return f"({_bracketed(node.left)} {node.value} {_bracketed(node.right)})"


def _only_round_sums(node: Node | None, parent: str = "+") -> str:
    assert node
    if node.left is None:
        return str(node.value)
    left, right = (_only_round_sums(side, node.value) for side in (node.left, node.right))
    text = f"{left} {node.value} {right}"
    return f"({text})" if node.value in "+-" and parent in "*/" else text


@exercise(
    _trees,
    examples=[
        (Node("*", Node("+", Node(2), Node(3)), Node(4)),),
        (Node("+", Node(1), Node("+", Node(2), Node(3))),),
    ],
    forbidden=["unparse"],
    ideas={
        "Every operator has brackets here. Compare each child with its parent.": _bracketed,
        "Every child with an operator has brackets here, even where they are not needed.": (
            lambda node: _bracketed(node).removeprefix("(").removesuffix(")")
        ),
        "A right child needs brackets also when its operator is as strong as its parent's.": (
            _only_round_sums
        ),
        "There are no brackets at all, so some trees would be read back wrongly.": (
            lambda node: re.sub(r"[()]", "", _bracketed(node))
        ),
    },
)
def as_text(node: Node) -> str:
    return ast.unparse(ast.parse(_bracketed(node)))
