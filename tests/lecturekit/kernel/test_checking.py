"""Real mistakes are reported on their line; a student's habits are not."""

import random

import pytest

from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.typecheck.fold import fold
from lecturekit.kernel.typecheck.history import TypeHistory

DOUBLE = "def double(n: int) -> int:\n    return 2 * n"
BOX = "class Box:\n    def __init__(self, n: int) -> None:\n        self.count = n"
GET = "%%add_to Box\ndef get(self) -> int:\n    return self.count"
PILE = """from lib import best_move, solve
class Pile:
    def moves(self) -> list[int]: return []
    def play(self, move: int) -> "Pile": return self
    def to_move(self) -> str: return "A"
    def winner(self) -> str | None: return None"""

HABITS = {
    "a winner in place of an outcome": [PILE, "solve(Pile()).value, best_move(Pile()).move"],
    "untyped": ["xs = []", "xs.append(1); xs.append('a')", "def f(a):\n  b: int = a\n  return b"],
    "untyped beside typed": [
        DOUBLE,
        "d = {'a': double(1)}\nd['b'] = 'x'\nd[3] = 4\nxs = [double(1)]\nxs.append('a')",
        "row = [double(1), 'a']\nrow[0] + 1",
        "seen = set()\ndouble(1)",
    ],
    "untyped class": [DOUBLE, "class A: pass", "a = A()\na.n = double(1)", "double(a.n)"],
    "global": ["best = None", "def f(n: int) -> None:\n    global best\n    best = n"],
    "another type": [DOUBLE, "x = double(1)", "y = x", "x = str(x)", "x.upper(), double(y)"],
    "another type at once": [DOUBLE, "x = double(1)\nx = [x]\nx = len(x)\nx += 0.5"],
    "another type than declared": ["x: int = 1", "x = 'a'", "x.upper()", "x: list[str] = [x]"],
    "loop variables": [DOUBLE, "for x in [1]: double(x)\nfor x in 'ab': x.upper()", "x.upper()"],
    "changed in a loop": [DOUBLE, "x = double(1)", "for _ in 'ab':\n    x = str(x)"],
    "best so far": [
        DOUBLE,
        "best = None",
        "for n in (1, 2):\n    if best is None or double(n) > best:\n        best = n",
    ],
    "function again": [
        DOUBLE,
        "a = double(1)",
        "def double(s: str) -> str: return s",
        "double('')",
    ],
    "function as variable": [DOUBLE, "double = double(2)", "double + 1", DOUBLE, "double(1)"],
    "builtin as variable": [DOUBLE, "sum = sum([double(1)])", "sum + 1", "del sum", "sum([1])"],
    "wrapped function": ["from functools import cache", DOUBLE, "double = cache(double)"],
    "class again": [BOX, "def f(b: Box) -> int: return b.count", BOX, GET, "f(Box(Box(1).get()))"],
    "class after del": [BOX, "def f(b: Box) -> None: pass", "del Box", BOX, "f(Box(1))"],
    "quoted class": [BOX, "def f(b: 'list[Box]') -> int: return 1", BOX, "f([Box(1)])"],
    "alias again": [
        "Move = int\ndef f(m: Move) -> int: return m",
        "Move = str\ndef g(m: Move) -> int: return f(len(m))",
        "f(1) + g('a')",
    ],
    "type variable again": [
        *["from typing import TypeVar\nT = TypeVar('T')", "def f(x: T) -> T: return x"],
        *["T = TypeVar('T')", "def g(x: T) -> T: return f(x)"],
    ],
    "local of the same name": ["x = 1", "def f(x: str) -> str: return x\nx = [x]\nf(x='a')"],
    "del": [DOUBLE, "x = double(1)", "del x", "x = 'a'\nx.upper()"],
    "magics": [DOUBLE, "%xmode\n%xmode Context\nx = %pwd\ndouble(len(x))", "double?", "double??"],
    "shell line": [DOUBLE, "if double(1):\n    !echo hello\ndisplay(double(2))"],
    "bound by a magic": [
        DOUBLE,
        "x = ''",
        "%time x = 1",
        "double(x)",
        "%%time\nx = 2",
        "double(x)",
    ],
    "bound by a function": [DOUBLE, "x = ''\ndef f():\n  global x\n  x = 1", "f()", "double(x)"],
    "match": [
        DOUBLE,
        "match [1, 2]:\n    case [x, *rest]: double(x)",
        "x = 'a'",
        "x.upper(), rest",
    ],
    "await": [DOUBLE, "import asyncio\nx = await asyncio.sleep(0, 1)\ndouble(x)"],
    "other packages": [DOUBLE, "import astor, platformdirs as p\ndouble(p.user_cache_dir())"],
    "star": [DOUBLE, "from math import *", "e = 'a' * double(floor(pi))", "e.upper()"],
    "narrowed": [DOUBLE, "x: int | None = {1: 1}.get(1)", "assert x is not None", "double(x)"],
    "helper comes later": ["def f(n: int) -> int: return double(n)", DOUBLE, "f(1)"],
    "method comes later": [BOX, "%%add_to Box\ndef f(self) -> int: return self.get()", GET],
    "attached by hand": [BOX, "setattr(Box, 'top', 1)", "Box(1).top"],
    "class made by a call": [
        "from collections import namedtuple\nP = namedtuple('P', 'a')",
        "%%add_to P\ndef f(self) -> int: return self.a",
        "P(1).f()",
    ],
    "ignored": [DOUBLE, "double('a')  # type: ignore"],
    "future": ["from __future__ import annotations", BOX, "%%add_to Box\ndef f(s) -> Later: ..."],
}


@pytest.mark.parametrize("cells", HABITS.values(), ids=HABITS)
def test_habits_bring_no_noise_and_checking_goes_on(kernel, cells):
    kernel.quietly(*cells)
    kernel.quietly("get_ipython().compile.reset_compiler_flags()")
    assert kernel.run("planted: int = 'a'").complaint_lines == [1]


MISTAKES = {
    "the move of a game with a winner": ([PILE, "move: str | None = solve(Pile()).move"], [1]),
    "argument": ([DOUBLE, "1\ndouble('a')"], [2]),
    "declared in this cell": (["x: int = 1\nx = 'a'"], [2]),
    "declared container": (["xs: list[int] = []", "xs.append('a')"], [1]),
    "newest type": ([DOUBLE, "x = 1", "x = 'a'", "double(x)"], [1]),
    "older type": ([DOUBLE, "x = 'a'", "y = x", "x = 1", "double(x)\ndouble(y)"], [2]),
    "in a method": ([BOX, "%%add_to Box\n\ndef f(self) -> str:\n    return self.count"], [4]),
    "under a comment": ([BOX, "# a\n%%add_to Box\n  def f(self) -> str:\n    return 1"], [4]),
    "use of a method": ([BOX, GET, "x: str = Box(1).get()"], [1]),
    "dropped return": (["def f(n: int) -> int:\n    if n:\n        return 1\n    f(n)"], [1]),
    "misspelt attribute": ([BOX, "%%add_to Box\ndef f(self) -> int: return self.cuont"], [2]),
    "misspelt method": ([BOX, GET, "%%add_to Box\ndef f(self) -> int: return self.gett()"], [2]),
    "misspelt local": (["def f(disks: int) -> int:\n    return disk"], [2]),
    "long statement": ([DOUBLE, "xs = ['é…',\n  double(1),\n  double(\n    'a')]"], [4]),
    "in an f-string": ([DOUBLE, "1\nf'{double([])}'"], [2]),
    "after magics": ([DOUBLE, "\n\n\n%pwd\n# what?\ndouble('a')"], [5]),
    "timed": ([DOUBLE, "%%time\ndouble('a')"], [2]),
    "only this cell": ([DOUBLE, "x: int = 'a'", "double(x)\ndouble('a')"], [2]),
    "lib": (["from lib import hanoi", "hanoi.moves(2)\nx: str = hanoi.move_at(1, 1)"], [2]),
    "standard library": (["import fractions\nx: str = fractions.Fraction(1)"], [2]),
}


@pytest.mark.parametrize(("cells", "lines"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_reported_on_its_line_and_the_cell_runs(kernel, cells, lines):
    *_, outcome = map(kernel.run, cells)
    assert outcome.complaint_lines == lines
    assert outcome.ok


def test_a_complaint_quotes_the_line_in_the_students_own_names(kernel):
    kernel.quietly(BOX, "def f(box: Box) -> None: pass", "Old, Box = Box, 1")
    assert kernel.run("f(Box)  # oops").stderr == (
        "Type check, line 1: Argument 1 of f() should be Box, but it is int.\n    f(Box)  # oops\n"
    )


def test_a_flood_of_complaints_is_cut_short(kernel):
    outcome = kernel.run("\n".join(f"x{n}: int = ''" for n in range(8)))
    assert outcome.complaint_lines == [1, 2, 3, 4, 5]
    assert outcome.stderr.endswith("... and 3 more.\n")


def test_reveal_type(kernel):
    assert 'Revealed type is "list[int]"' in kernel.run("reveal_type([1])").stderr
    kernel.quietly(BOX)
    cell = "%%add_to Box\ndef f(self) -> None: reveal_type(self)"
    assert 'Revealed type is "Box"' in kernel.run(cell).stderr
    kernel.quietly("Box(1).f()")


def test_a_very_deep_expression_still_runs(kernel):
    kernel.quietly(DOUBLE, "x = ''")
    outcome = kernel.run("x = " + " + ".join("1" * 400))
    assert outcome.ok and len(outcome.stderr.splitlines()) <= 1 and not outcome.traceback
    assert kernel.quietly("double(x)") == "800"


@pytest.mark.parametrize(
    "failing", ["x = (", "return 1\nx = ''", "1 / 0\nx = ''", "x = str(1 / 0)", "x = '' + nope"]
)
def test_what_a_failed_cell_never_did_is_not_remembered(kernel, failing):
    kernel.quietly(DOUBLE, "x = 1")
    outcome = kernel.run(failing)
    assert not outcome.ok and not outcome.stderr
    assert kernel.run("double(x)\ny: str = x").complaint_lines == [2]


def test_what_a_failed_cell_did_first_is_remembered(kernel):
    assert not kernel.run(f"{DOUBLE}\nraise ValueError").ok
    assert kernel.run("double('a')").complaint_lines == [1]


@pytest.mark.exhaustive
def test_in_any_order_a_cell_that_works_draws_no_complaint(kernel):
    cells = [DOUBLE, BOX, GET, "x = 2", "x = Box(1)", "x = x.get()", "y = x", "del x", "x = y"]
    cells += ["x = double(x + 0)", "y.get()", "def use(b: Box) -> int: return b.count + 1"]
    cells += ["class Sub(Box): pass", "x = Sub(3)", "x = Box(use(x))"]
    worked = 0
    for source in random.Random(1).choices(cells, k=120):
        outcome = kernel.run(source)
        worked += outcome.ok
        assert not (outcome.ok and outcome.stderr), source
    assert worked > 60


def test_the_program_that_mypy_reads_does_not_grow_with_the_notebook():
    def folded(cells):
        history = TypeHistory()
        for source in cells:
            history = history.after(read_cell(source))
        return fold(history).text

    unrelated = [f"def f{n}(x: int) -> int: return x\nx = f{n}(1)" for n in range(90)]
    short = folded([BOX, GET, "Box(1).get()"])
    assert "def get" in short
    assert folded([BOX, *unrelated, GET, GET, "Box(1).get()"]) == short
