"""`whole_class` must give a file that runs in plain Python as the notebook's class does."""

import ast
import subprocess
import sys
from textwrap import dedent

import nbformat
import pytest

from tests.kernel_session import new_session
from tests.lecturekit.kernel.test_add_to import CASES, IMPORTS, SHAPE
from tests.samples import code, lecture

BOX = "class Box:\n    def __init__(self) -> None:\n        self.n = 2"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("student")


@pytest.fixture(scope="module")
def session(folder):
    with new_session(folder, LECTURES_TYPE_CHECK="off") as session:
        session.quietly("%load_ext lib\nfrom lib import whole_class")
        yield session


@pytest.fixture
def notebook(session):
    session.quietly("get_ipython().meta['journal'].cells.clear()")
    return session


def in_plain_python(source, expression):
    program = f"{source}\nprint(repr({expression}))"
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert not ran.stderr, source + ran.stderr
    return ran.stdout.strip()


def test_a_class_is_shown_as_the_student_built_it(notebook):
    for cell in [
        "# Set-up\nimport os, math\nfrom functools import cache, reduce\nfrom lib import show",
        '# A box.\nclass Box:  # mine\n  """Holds."""\n\n  # how many\n  n = 2\n\nprint(Box.n)',
        "%%add_to Box\ndef size(self): return 0",
        "# Twice.\n%%add_to Box\ndef twice(self) -> 'Size':\n    return helper(self.n)\n    # end",
        "%%add_to Box\n    # Better.\n    def size(self):\n        return math.floor(LIMIT)  # !",
        "%%add_to Box\ndef size(self) return 1",
        "%%add_to Box\ndef size(self): return 2\nbad = 1 / 0",
        "def helper(n): return n",
        "@cache\ndef helper(n):\n    return 2 * n\nunused = 1\n1 / 0\ndef helper(n): pass",
        "LIMIT = 3.5; other = 1\nSize = int",
    ]:
        notebook.run(cell)
    expected = dedent('''\
        import math
        from functools import cache

        LIMIT = 3.5
        Size = int


        # A box.
        class Box:  # mine
            """Holds."""

            # how many
            n = 2

            # Better.
            def size(self):
                return math.floor(LIMIT)  # !

            # Twice.
            def twice(self) -> 'Size':
                return helper(self.n)
                # end


        @cache
        def helper(n):
            return 2 * n
        ''')
    shown = notebook.run("whole_class(Box)").formats
    assert shown == {"text/plain": expected, "text/markdown": f"```python\n{expected}```"}
    assert ast.literal_eval(notebook.quietly("str(whole_class(Box))")) == expected


def add(*members):
    return [f"%%add_to Box\n{member}" for member in members]


# The cells, and an expression whose value must be the same in the notebook and in the file.
NOTEBOOKS = {
    "names itself": ([BOX, *add("def f(self, b: Box) -> list[Box]: return []")], "Box().f(0)"),
    "hides a type": ([BOX, *add("def list(s): return 1", "def f(s) -> list[int]: ...")], "Box().n"),
    "traced": (
        ["from lib import trace", BOX, *add("@trace\ndef f(s, n) -> Box: return n and s.f(n - 1)")],
        "(Box().f(3), Box().f.trace(3).result)",
    ),
    "an object of itself": ([BOX, *add("ONE = Box()", "TWO: Box = Box()")], "Box.ONE.TWO.n"),
    "itself as a default": ([BOX, "B = Box()", *add("def f(s, b=B): return b.n")], "Box().f()"),
    "a later decorator": (
        [BOX, "def two(): return 2", "def mark(f): return two()", *add("@mark\ndef f(): pass")],
        "Box.f",
    ),
    "a later member": ([BOX, *add("A = 1", "B = 2", "A = B + 1", "B2 = A * 2")], "(Box.A, Box.B2)"),
    "wrapped": (
        [
            "from functools import cache",
            "def g(): return 1",
            "g = cache(g)",
            BOX,
            *add("def f(s): return g.cache_info().hits", "f = cache(f)"),
        ],
        "(Box().f(), Box.f.cache_info().hits)",
    ),
    "filled table": (
        [
            "T = {}",
            "for i in range(3):\n    T[i] = []\n    T[i].append(i)",
            "N = 1",
            "N += 1",
            BOX,
            *add("def f(s): return T, N"),
        ],
        "Box().f()",
    ),
    "an older value": (
        ["N = 1", "M = N + 1", "N = 5", BOX, *add("f = lambda s: M + N")],
        "Box().f()",
    ),
    "class again": ([BOX, *add("def f(s): pass"), BOX, *add("g = 1")], "hasattr(Box, 'f')"),
    "older parent": (
        ["class A: x = 1", "class Box(A): pass", "class A: x = 2", *add("def f(s): return A.x")],
        "(Box.x, Box().f())",
    ),
    "each other": (
        [BOX, "class Big(Box): n2 = 4", *add("def f(self) -> Big: return Big()")],
        "Box().f().n2",
    ),
    "long strings": (
        [BOX, *add("def f(s):\n\treturn f'''é\n {s.n}\n\n# b''', '''\nc'''")],
        "Box().f()",
    ),
    "attached by hand": ([BOX, "def top(s): return s.n", "Box.top = top"], "Box().top()"),
    "made by a call": (
        ["import collections as c\nBox = c.namedtuple('Box', 'a')", *add("def f(s): return s.a")],
        "Box(1).f()",
    ),
    "star": (["from math import *", BOX, *add("def f(s): return floor(pi)")], "Box().f()"),
    "beside a magic": (["%pwd\n" + BOX, "%%time\nN = 1", *add("def f(s): return N")], "Box().f()"),
    **{
        f"add_to: {name}": ([IMPORTS, SHAPE, cls, *add(*members)], expression)
        for name, (cls, members, expression) in CASES.items()
    },
}


@pytest.mark.parametrize(("cells", "expression"), NOTEBOOKS.values(), ids=NOTEBOOKS)
def test_the_file_behaves_as_the_notebook_does(notebook, cells, expression):
    notebook.quietly(*cells)
    source = notebook.quietly(f"def trial(): return {expression}", "whole_class(Box, trial)")
    expected = ast.literal_eval(notebook.quietly("repr(trial())"))
    assert in_plain_python(source, "trial()") == expected


@pytest.mark.skipif(sys.version_info < (3, 12), reason="needs the `type` statement")
def test_a_type_alias_may_name_a_later_class(notebook):
    cells = ["type Many[T] = list[Box | T]", BOX, "def f[T](x: Many[T]) -> T: return 1"]
    source = notebook.quietly(*cells, "whole_class(f)")
    assert "Still to be defined" not in source
    assert "Box" in in_plain_python(source, "Many.__value__")


def test_a_name_that_no_cell_defines_is_pointed_out(notebook):
    source = notebook.quietly("def f(t): return nowhere(t['Box'])", BOX, "whole_class(f)")
    assert source == "# Still to be defined: nowhere\n\n\ndef f(t): return nowhere(t['Box'])\n"


def test_code_cannot_close_its_own_fence(notebook):
    notebook.quietly("def f():\n    '''\n```\n<b>\n'''")
    assert notebook.run("whole_class(f)").formats["text/markdown"].startswith("````python\n")


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ("", "a class or a function"),
        ("'Box'", "no quotes"),
        ("Box()", "an object of the class Box"),
        ("Box.__init__", "a method"),
        ("Old", "older version"),
        ("Fraction", "Fraction was imported"),
        ("int", "int was imported"),
    ],
)
def test_what_cannot_be_gathered_is_explained(notebook, argument, words):
    notebook.quietly("from fractions import Fraction", BOX, "Old = Box", BOX)
    assert words in notebook.run(f"whole_class({argument})").error_value


def test_saving_never_loses_work(notebook, folder):
    file, save = folder / "box.py", "whole_class(Box).save('box.py')"
    notebook.quietly(BOX, save, save, "%%add_to Box\nname = '箱'", save)
    assert file.read_text("utf-8") == notebook.quietly("whole_class(Box)")
    file.write_text("# my edit\n")
    assert "overwrite=True" in notebook.run(save).error_value
    assert file.read_text() == "# my edit\n"
    notebook.quietly("whole_class(Box).save('box.py', overwrite=True)")
    assert "箱" in file.read_text("utf-8")


@pytest.mark.parametrize("name", ["02_hanoi.py", "02_hanoi.ipynb", "random.py", "lib.py", "a/b.py"])
def test_a_name_that_would_do_harm_is_refused(notebook, folder, name):
    (folder / "02_hanoi.ipynb").write_text("{}")
    notebook.quietly(BOX)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert (
        "Cannot save"
        in notebook.run(f"whole_class(Box).save({name!r}, overwrite=True)").error_value
    )
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


PLAYER = ["def best_pit(game): return 3", "def choose(game): return best_pit(game)"]
METHOD = "%%add_to Box\ndef size(self): return self.n"
SAVE = "whole_class({}).save('mine.py', overwrite=True)"


@pytest.fixture
def morning(session, tmp_path):
    """A kernel that has run nothing, in a notebook whose file was saved the day before."""
    cells = [*PLAYER, BOX, METHOD, SAVE.format("choose"), SAVE.format("Box")]
    nbformat.write(lecture(["## Your player", *map(code, cells)]), tmp_path / "15.ipynb")
    (tmp_path / "mine.py").write_text("good")
    session.quietly(f"""
        %reset -f
        import os
        from lib import whole_class
        home, __session__ = os.getcwd(), {str(tmp_path / "15.ipynb")!r}
        os.chdir({str(tmp_path)!r})
        journal = get_ipython().meta["journal"]
        for record in (journal.cells, journal.succeeded, journal.failed_definitions):
            record.clear()
        """)
    yield session
    session.quietly("os.chdir(home)\ndel __session__")


@pytest.mark.parametrize(
    ("cells", "name", "reason", "cure"),
    [
        (PLAYER[1:], "choose", 'def best_pit(game): return 3`, under "Your player"', PLAYER[0]),
        ([BOX], "Box", "`size` is added in another cell", METHOD),
        ([*PLAYER, "def best_pit(game) return 4"], "choose", "with SyntaxError", PLAYER[0]),
        (["def best_pit(g): raise NotImplementedError", PLAYER[1]], "choose", "Write", PLAYER[0]),
        (["def choose(game): return bset(game)"], "choose", "defines `bset`", "bset = len"),
    ],
)
def test_code_that_lacks_something_replaces_no_file(morning, tmp_path, cells, name, reason, cure):
    for cell in cells:
        morning.run(cell)
    refused = morning.run(SAVE.format(name))
    assert reason in refused.traceback and "mine.py is as it was" in refused.traceback
    assert (tmp_path / "mine.py").read_text() == "good"
    morning.quietly(cure, SAVE.format(name))
    assert name in (tmp_path / "mine.py").read_text()


def test_a_global_that_a_function_makes_is_not_missing(morning, tmp_path):
    morning.quietly("def choose(g):\n    global last\n    last = g", SAVE.format("choose"))
    assert "global last" in (tmp_path / "mine.py").read_text()
