"""Complaints are in a beginner's English, and a right answer draws none."""

import pytest

GIVEN = """
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from lib import trace
@dataclass(frozen=True)
class Tree:
    label: str
    children: tuple["Tree", ...] = ()
    def has(self, label: str) -> bool: return True
    @trace
    def solve(self, n: int, peg: str) -> None: pass
@trace
def solve(n: int) -> int: return n
def find(n: int) -> list[str] | None: return None
"""

SAID = {
    "solve('3')": "Argument 1 of solve() should be int, but it is str.",
    "solve(solve('é') + 1)": "Argument 1 of solve() should be int, but it is str.",
    "solve.trace(1 / 2)": "Argument 1 of solve.trace() should be int, but it is float.",
    "Tree('a').solve(3)": "This call of solve() gives no value for `peg`.",
    "Tree('a').solve(\n    3, 'S', 'G')": "This call of solve() has too many arguments.",
    "solve(1, m=2)": "solve() has no parameter called `m`.",
    "['a'] + Tree('a').label": "You cannot use + between list and str.",
    "['a'] + find(1)": 'A value here may be None. Test it with "is not None" before you use it.',
    "[1, 2][solve(1) / 2]": "An index of list should be int, but this is float.",
    "range(solve(1) / 2)": "range() cannot be called with float.",
    "for n in solve(1): pass": "You cannot loop over int, or unpack it.",
    "Tree('a').lable": "There is no attribute or method `lable` in Tree. Did you mean `label`?",
    "Tree('a').label = 'b'": (
        "You cannot change `label` in an object of Tree. Make a new object instead."
    ),
    "from lib import best_move; best_move(Tree('a'))": (
        "Argument 1 of best_move() should be Game, but it is Tree. "
        "Game means a frozen dataclass with moves, play and outcome."
    ),
    "def f(disks: int) -> int: return disk": (
        "The name `disk` is not defined. Did you mean `disks`?"
    ),
    "def f() -> int: return 'a'": "This function should return int, but here it returns str.",
    "def f(n: int) -> int:\n    f(n)": (
        "This function can reach its end without a return, and then it gives None."
    ),
    "def f() -> Iterator[int]: yield f()": (
        "This yields a whole generator. To pass on each of its values, write yield from."
    ),
    "def f(n: int) -> int:\n    if n == 0: return 0\n    return len(find(n))": (
        'A value here may be None. Test it with "is not None" before you use it.'
    ),
    "def f(n: int) -> list[int]:\n    if find(n): return find(n)\n    return []": (
        "This function should return list[int], but here it returns list[str] | None."
    ),
}


@pytest.mark.parametrize(("cell", "sentence"), SAID.items())
def test_a_mistake_gets_one_plain_sentence(kernel, cell, sentence):
    kernel.quietly(GIVEN)
    heading, _quoted = kernel.run(cell).stderr.splitlines()
    assert heading.startswith("Type check, line ") and heading.partition(": ")[2] == sentence


ROUTE = """\
def route(tree: Tree, label: str) -> list[str] | None:
    if tree.label == label:
        return [label]
    for child in tree.children:
        """
RIGHT = [
    ROUTE + "if route(child, label): return [tree.label] + route(child, label)",
    ROUTE + "if route(child, label) is not None: return [tree.label, *route(child, label)]",
    ROUTE
    + "if child.has(label):\n            rest = route(child, label)\n"
    + "            rest.insert(0, tree.label)\n            return rest\n    return",
    "def least(ns: list[int]) -> int:\n    best = inf\n"
    "    for n in ns: best = min(best, n)\n    return best",
]


@pytest.mark.parametrize("answer", RIGHT)
def test_a_right_answer_draws_no_complaint(kernel, answer):
    kernel.quietly(GIVEN, answer)
