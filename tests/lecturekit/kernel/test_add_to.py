"""A cell under %%add_to must do what the same lines do in the body of the class."""

from textwrap import dedent, indent

import pytest

IMPORTS = """
import abc, asyncio, enum, functools, inspect
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, overload
class Base:
    def size(self) -> int: return 1
class Named:
    def __set_name__(self, owner: type, name: str) -> None:
        self.told = getattr(self, "told", []) + [(owner.__name__, name)]
"""
PLAIN = "class Box(Base):\n    def __init__(self) -> None:\n        self.__n = 2\n"
FROZEN = "@dataclass(frozen=True)\nclass Box:\n    n: int = 2\n"
ABSTRACT = "class Box(Shape):\n    pass\n"
SHAPE = "class Shape(abc.ABC):\n    @abc.abstractmethod\n    def f(self) -> int: ...\n"
GETTER = "@property\ndef n(self) -> int: return self.__n"
SETTER = "@n.setter\ndef n(self, n: int) -> None: self.__n = -n"

# The class cell, the cells added to it, and an expression that tries the result.
CASES = {
    "plain": (PLAIN, ["def f(self) -> int: return 3\ndef g(self) -> int: return 4"], "Box().g()"),
    "super": (PLAIN, ["def size(self) -> int: return super().size() + 1"], "Box().size()"),
    "private attribute": (PLAIN, ["def f(self) -> int: return self.__n"], "Box().f()"),
    "private method": (
        PLAIN,
        ["def __g(self) -> int: return 5", "def f(self) -> int: return self.__g()"],
        "Box().f(), hasattr(Box, '__g')",
    ),
    "stacked and dotted": (
        PLAIN,
        ["@staticmethod  # why\n@functools.lru_cache(maxsize=7)\ndef f(n: int) -> int: return n"],
        "Box().f(4), Box.f.cache_info().maxsize",
    ),
    "setter beside": (PLAIN, [f"{GETTER}\n{SETTER}"], "setattr(b := Box(), 'n', 5), b.n"),
    "setter later": (
        PLAIN,
        [GETTER, "def f(self) -> None: pass", SETTER, SETTER, "def g(self) -> None: self.n = 5"],
        "[b := Box(), getattr(b, 'g')(), b.n][2]",
    ),
    "cached_property": (
        FROZEN,
        ["@functools.cached_property\ndef f(self) -> list[int]: return []"],
        "(b := Box()).f is b.f",
    ),
    "attributes": (
        PLAIN,
        ["low = 1", "high: int = low + 1", "def f(self, n: int = high) -> int: return n"],
        "Box.high, Box().f()",
    ),
    "class variable": (FROZEN, ["most: ClassVar[int] = 9"], "Box.most, Box()"),
    "__eq__": (
        PLAIN,
        ["def __eq__(self, other: object) -> bool: return True"],
        "Box() == Box(), Box.__hash__",
    ),
    "__eq__, then __hash__": (
        PLAIN,
        ["def __eq__(self, o: object) -> bool: return True", "def __hash__(self) -> int: return 1"],
        "len({Box(), Box()})",
    ),
    "__eq__ when frozen": (
        FROZEN,
        ["def __eq__(self, other: object) -> bool: return True"],
        "hash(Box()) == hash(Box())",
    ),
    "abstract": (ABSTRACT, ["def f(self) -> int: return 3"], "Box().f()"),
    "async": (PLAIN, ["async def f(self) -> int: return 3"], "inspect.iscoroutinefunction(Box.f)"),
    "__set_name__": (PLAIN, ["tag = Named()"], "Box.tag.told"),
    "implicit classmethod": (
        PLAIN,
        ["def __init_subclass__(cls) -> None: cls.__doc__ = 'seen'"],
        "type('Sub', (Box,), {}).__doc__",
    ),
    "__qualname__": (
        PLAIN,
        ["def f(self) -> None: pass", "@classmethod\ndef g(cls) -> None: pass"],
        "Box.f.__qualname__, Box.g.__qualname__",
    ),
    "no leak": (
        PLAIN,
        ["def max(self) -> int: return max(1, 2)", "@property\ndef min(self) -> int: return 0"],
        "Box().max(), 'max' in globals(), 'min' in globals()",
    ),
    "overloads": (
        PLAIN,
        [
            "@overload\ndef f(self, x: int) -> int: ...\n@overload\ndef f(self, x: str) -> str: ..."
            "\ndef f(self, x: int | str) -> int | str: return x"
        ],
        "Box().f('a').upper()",
    ),
    "redefined": (
        PLAIN,
        ["def f(self) -> int: return 1", "def f(self) -> str: return 'a'"],
        "Box().f().upper()",
    ),
}


@pytest.mark.parametrize(("heading", "cells", "trial"), CASES.values(), ids=CASES)
def test_added_cells_behave_like_the_body_of_the_class(kernel, heading, cells, trial):
    whole = {"__name__": "__main__"}
    exec(IMPORTS + SHAPE + heading + indent("\n".join(cells), "    "), whole)
    added = [f"%%add_to Box\n{cell}" for cell in cells]
    got = kernel.quietly(IMPORTS + SHAPE, heading, *added, f"repr(({trial}))")
    assert got == repr(repr(eval(trial, whole)))


@pytest.mark.parametrize(
    "cell",
    [
        "%%add_to Box\n    def f(self) -> Box:\n        return Box(3)",
        "%%add_to Box\ndef f(self) -> Box:\n\treturn Box(3)",
        "%%add_to Box  # why\ndef f(self) -> Box:\n  return Box(3)",
        "# why\n\n%%add_to Box\ndef f(self) -> Box:\n    return Box(3)",
        '%%add_to Box\ndef f(self) -> Box:\n    return Box(len("""\n@\n"""))',
        '%%add_to Box\ndef f(self) -> Box:\n    return Box(len("""\ndef g():\n""") - 7)',
        "%%add_to Box\ndef f(self) -> Box:\n    default = 3\n    return Box(\ndefault)",
    ],
)
def test_any_layout_is_read(kernel, cell):
    assert kernel.quietly(IMPORTS, FROZEN, cell, "Box().f()") == "Box(n=3)"


def test_a_setter_added_later_is_used(kernel):
    cells = [f"%%add_to Box\n{cell}" for cell in (GETTER, SETTER)]
    assert kernel.quietly(IMPORTS, PLAIN, *cells, "box = Box()\nbox.n = 5\nbox.n") == "-5"
    assert kernel.run("box.n = True\nbox.n = 1.5").complaint_lines == [2]


def test_jdc_attaches_a_plain_method(kernel):
    spy = "import traceback\nstack = lambda: [f.filename for f in traceback.extract_stack()]"
    cell = "%%add_to Box\ndef f(self, callers=stack()): return callers"
    assert "jdc" in kernel.quietly(IMPORTS, FROZEN, spy, cell, "Box().f()")


@pytest.mark.parametrize("decorator", ["", "@staticmethod\n"])
def test_getsource_finds_the_method(kernel, decorator):
    method = f"{decorator}def g(x):\n    return 2  # two\n"
    cell = f"%%add_to Box\ndef f(self): pass\n\n{method}"
    assert kernel.quietly(IMPORTS, FROZEN, cell, "inspect.getsource(Box.g)") == repr(method)


def test_a_traced_method_keeps_its_type(kernel):
    cell = """
        %%add_to Box
        @trace
        def down(self, n: int) -> int:
            return self.down(n - 1) if n else 0
        """
    assert kernel.quietly(IMPORTS + "from lib import trace", FROZEN, cell, "Box().down(2)") == "0"
    assert kernel.quietly("Box().down.trace(2).calls") == "3"
    assert kernel.run("Box().down(0.0)").complaint_lines == [1]


def test_a_subclass_stops_being_abstract_too(kernel):
    cell = "%%add_to Box\ndef f(self) -> int: return 3"
    assert (
        kernel.quietly(IMPORTS + SHAPE, ABSTRACT, "class Sub(Box): pass", cell, "Sub().f()") == "3"
    )


@pytest.mark.parametrize(
    "ending",
    [
        "def g(self, n=1 / 0): pass",
        "@missing\ndef g(self): pass",
        "def g(self:",
        "print(1)",
        "bad = type('Bad', (), {'__set_name__': lambda *_: 1 / 0})()",
    ],
)
def test_a_failed_cell_changes_nothing(kernel, ending):
    kernel.quietly(
        IMPORTS, FROZEN, "%%add_to Box\ndef f(self) -> int: return 1", "was = {**vars(Box)}"
    )
    cell = f"%%add_to Box\ndef f(self) -> str: return ''\ndef h(self): pass\n{ending}"
    assert not kernel.run(cell).ok
    assert kernel.quietly("was == vars(Box), Box().f() + 1") == "(True, 2)"


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ("%%add_to Bax\nx = 1", "did you mean Box?"),
        ("%%add_to Queue\nx = 1", "run the cell that defines it first"),
        ("%add_to Box\nx = 1", "`%%add_to Box` on the first line"),
        ("x = 1\n%%add_to Box\nx = 1", "`%%add_to Box` on the first line"),
        ("%%add_to\nx = 1", "Write the name of one class"),
        ("%%add_to box\nx = 1", "`%%add_to Box`"),
        ("%%add_to Crate\nx = 1", "`%%add_to Box`"),
        ("%%add_to GameNode\nx = 1", "`class MyGameNode(GameNode): pass`"),
        ("%%add_to list\nx = 1", "`class Mylist(list): pass`"),
        ("%%add_to Box\nx: int = 1", "Line 2: %%add_to cannot add a field"),
        ("%%add_to Pair\nx: int = 1", "write it in the cell `class Pair`"),
        ("%%add_to Box\ndef n(self): pass", "a field already"),
        ("%%add_to Box\ndef __post_init__(self): pass", "would never call"),
        ("%%add_to Box\n__slots__ = ()", "write it in the cell `class Box`"),
        ("%%add_to Side\nO = 2", "write it in the cell `class Side`"),
        ("%%add_to Box\ndef f(self): pass\nBox().f()", "give this a cell of its own"),
    ],
)
def test_a_refusal_says_what_to_write(kernel, cell, advice):
    others = """
        from lib import GameNode
        box, Crate = Box(), Box
        class Pair(NamedTuple): a: int
        class Side(enum.Enum): X = 1
        """
    kernel.quietly(IMPORTS + FROZEN + dedent(others))
    outcome = kernel.run(cell)
    assert not outcome.ok
    assert advice in outcome.stderr.splitlines()[-1]


def test_a_subclass_of_a_library_class_may_keep_its_name(kernel):
    own = "class PairSum(PairSum): pass"
    cell = "%%add_to PairSum\ndef total(self) -> int: return sum(self.numbers)"
    trial = "PairSum([1, 3]).play(0).total(), hasattr(lib.games.PairSum, 'total')"
    imports = "import lib.games\nfrom lib.games import PairSum"
    assert kernel.quietly(imports, own, cell, own, cell, trial) == "(4, False)"


def test_running_the_class_cell_again_loses_its_methods_and_says_so(kernel):
    cell = "%%add_to Box\ndef f(self) -> int: return 1"
    kernel.quietly(IMPORTS, FROZEN, cell, "old = Box()", FROZEN, "old.f()")
    outcome = kernel.run("Box().f()")
    assert outcome.complaint_lines == [1]
    assert "run its %%add_to cells again" in outcome.stderr
    assert "run its %%add_to cells again" in outcome.traceback
    kernel.quietly(cell, "Box().f()", "%%add_to Box\ndef g(self) -> int: return 2")
    assert "make it again" in kernel.run("old.g()").traceback
