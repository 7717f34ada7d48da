"""The kinds of exercise that an exam sets: in the students' `check`, and in the marking."""

import shutil
import sys
from contextlib import chdir
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest

from lecturekit.classroom.homework import source
from lecturekit.classroom.homework.assign import assign
from lecturekit.classroom.homework.command import mark
from lecturekit.course import ROOT, Refusal
from lecturekit.exercises.checking import check_against
from tests.answers import notebook, words_of
from tests.homework import marks_in, notebook_of
from tests.lecturekit.classroom.homework.test_assign import IMPORT, checked, code_of

FORMAT_2 = ROOT / "tests" / "fixtures" / "homework_format_2" / "exam.ipynb"
KNOT = """class Knot:
    def __init__(self, value, left=None, right=None):
        self.value, self.left, self.right = value, left, right"""
DATA = {
    "data/shown/a.txt": "one two\r\n",
    "data/shown/deep/b.txt": "three",
    "data/shown/empty.md": "",
    "data/hidden/c.txt": "the secret words",
    "shapes.py": "from corners import Corner",
    "corners.py": "from dataclasses import *\n@dataclass\nclass Corner:\n x: float\n y: float",
    "answers.py": "def half(n): return n / 2  # secret",
}


class Kind(NamedTuple):
    name: str
    teacher: str
    right: str
    wrong: dict[str, str]  # each answer, and words from the report on it


KINDS = [
    Kind(
        "bump",
        """@exercise(lambda rng: [([],), ([4],), ([1, 2, 3],)], examples=[([1, 2],)])
        def bump(numbers):
            numbers[:] = [n + 1 for n in numbers]""",
        "def bump(xs):\n for i in range(len(xs)): xs[i] += 1\n return xs",
        {
            "def bump(xs): return [n + 1 for n in xs]": "Before [4] Should become [5] Became [4]",
            "def bump(xs): xs.clear()": "Became []",
        },
    ),
    Kind(
        "shares",
        """@exercise(lambda rng: [(n,) for n in range(30)], examples=[(7,)])
        def shares(n):
            return {"sums": [(k, {sum([0.1] * k)}) for k in range(n)], "half": answers.half(n)}""",
        "def shares(n): return {'half': n / 2, 'sums': [[k, {k / 10}] for k in range(n)]}",
        {
            "def shares(n):\n"
            " return {'half': n / 2.00001, 'sums': [[k, {k / 10}] for k in range(n)]}": "Got"
        },
    ),
    Kind(
        "mirror",
        """@exercise(
            lambda rng: [(None,), (Knot(1, Knot(2, None, Knot(3))),)],
            examples=[(Knot(1, Knot(2)),)],
        )
        def mirror(knot):
            return knot and Knot(knot.value, mirror(knot.right), mirror(knot.left))""",
        "def mirror(k):\n if isinstance(k, Knot):\n"
        "  return Knot(k.value, mirror(k.right), mirror(k.left))",
        {"def mirror(k): return k": "Expected Knot(1, None, Knot(2)) Got Knot(1, Knot(2))"},
    ),
    Kind(
        "turn",
        """@exercise(lambda rng: [(ring(n),) for n in range(1, 6)], examples=[(ring(3),)])
        def turn(link):
            first = link
            while True:
                link.next, link.back = link.back, link.next
                if (link := link.back) is first:
                    break""",
        "def turn(link, first=None):\n if link is not first:\n"
        "  link.next, link.back = link.back, link.next\n  turn(link.back, first or link)",
        {"def turn(link): link.next, link.back = link.back, link.next": "Should become Link("},
    ),
    Kind(
        "middle",
        """@exercise(
            lambda rng: [(Corner(0.1, n), Corner(0.2, 1)) for n in range(5)],
            examples=[(Corner(0.1, 0), Corner(0.7, 3))],
        )
        def middle(a, b):
            return Corner((a.x + b.x) / 2, (a.y + b.y) / 2)""",
        "def middle(a, b): return Corner(a.x + (b.x - a.x) / 2, a.y / 2 + b.y / 2)",
        {"def middle(a, b): return (a.x + b.x) / 2, (a.y + b.y) / 2": "type `Corner` is needed"},
    ),
    Kind(
        "words",
        """@exercise(
            lambda rng: [("data",), ("data/hidden",), ("nowhere",)],
            examples=[("data/shown",)],
        )
        def words(folder):
            return sum(len(path.read_text().split()) for path in Path(folder).rglob("*.txt"))""",
        "import os\ndef words(top):\n"
        " return sum(len(open(f'{d}/{n}').read().split())\n"
        " for d, _, ns in os.walk(top) for n in ns)",
        {"from pathlib import Path\ndef words(top): return len([*Path(top).glob('*.txt')])": "Got"},
    ),
    Kind(
        "shout",
        """@exercise(lambda rng: [("hidden/c",), ("shown/deep/b",)], examples=[("shown/a",)])
        def shout(name):
            path = Path(f"data/{name}.txt")
            path.with_suffix(".json").write_text(json.dumps(path.read_text().upper().split()))
            path.unlink()""",
        "import json, os\ndef shout(name):\n"
        " words = open(f'data/{name}.txt').read().upper().split()\n"
        " with open(f'data/{name}.json', 'w') as f: json.dump(words, f, indent=2)\n"
        " os.remove(f'data/{name}.txt')",
        {"import os\ndef shout(name): os.remove(f'data/{name}.txt')": "Is not there"},
    ),
    Kind(
        "countdown",
        """@exercise(lambda rng: [(n,) for n in range(9)], examples=[(3,)], recursive=True)
        def countdown(n):
            for k in range(n, 0, -1):
                print(k)""",
        "def countdown(n):\n if n:\n  print(n, end=' \\n')\n  countdown(n - 1)",
        {"def countdown(n): return n and [n, countdown(n - 1)]": "Printed nothing"},
    ),
    Kind(
        "root",
        """@exercise(lambda rng: [(n,) for n in range(-3, 9)], examples=[(-1,), (4,)])
        def root(n):
            if n < 0:
                raise Negative(n)
            return int(n**0.5)""",
        "def root(n):\n if n >= 0: return max(k for k in range(n + 1) if k * k <= n)\n"
        " raise Negative",
        {
            "def root(n): return int(n**0.5) if n >= 0 else None": "Expected raises Negative",
            "def root(n): return int(n**0.5)": "Raised TypeError",
        },
    ),
    Kind(
        "Stack",
        """@exercise(
            lambda rng: [(n, [("push", 1), ("push", 2), *[("pop",)] * 3]) for n in (0, 1, 5)],
            examples=[(2, [("push", 7), ("push", 8), ("height",), ("pop",), ("pop",), ("pop",)])],
        )
        class Stack:
            def __init__(self, size):
                self.size, self.items = size, []
            def push(self, item):
                self.items = [*self.items, item][: self.size]
            def pop(self):
                if not self.items:
                    raise IndexError("It is empty.")
                return self.items.pop()
            @property
            def height(self):
                return len(self.items)""",
        "class Stack:\n"
        " def __init__(self, most): self.most, self.row, self.height = most, [], 0\n"
        " def push(self, item):\n"
        "  if self.height < self.most: self.row += [item]; self.height += 1\n"
        "  return self\n"
        " def pop(self):\n  item = self.row.pop()\n  self.height -= 1\n  return item",
        {
            "class Stack:\n height = 2\n def __init__(self, most): self.row = []\n"
            " def push(self, item): self.row.append(item)\n"
            " def pop(self): return self.row.pop(0)": "it.pop()"
        },
    ),
    Kind(
        "halves",
        """@exercise(
            lambda rng: [(Tree("a"), n) for n in range(5)],
            examples=[(Tree("a", Tree("b")), 2)],
        )
        def halves(tree, n):
            yield from (Fraction(tree.size(), 2**k) for k in range(n))""",
        "def halves(tree, n): return [Fraction(1 + len(tree.children), 2**k) for k in range(n)]",
        {"def halves(tree, n):\n for k in range(n): yield 7": "Expected [Fraction("},
    ),
]
GIVEN = f"""# For students
from shapes import Corner
{KNOT}
class Link:
    def __init__(self, name):
        self.name, self.next, self.back = name, self, self
class Negative(ValueError):
    pass"""
PRIVATE = """import answers, json
from fractions import Fraction
from pathlib import Path
from lecturekit.exercises.input_types import Tree
def ring(size):
    links = [Link(n) for n in range(size)]
    for n, link in enumerate(links):
        link.back, links[n - 1].next = links[n - 1], link
    return links[0]"""


def write_homework(folder, *cells, files=DATA):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    (folder / "exam.ipynb").write_text(notebook_of(IMPORT, *cells))
    return str(folder / "exam.ipynb")


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    cells = (dedent(" " * 8 + kind.teacher) for kind in KINDS)
    return write_homework(tmp_path_factory.mktemp("teacher"), GIVEN, PRIVATE, *cells)


@pytest.fixture(scope="module")
def homework(exam):
    return source.read(exam)


@pytest.fixture(scope="module")
def handed_out(exam, tmp_path_factory):
    assign(exam, out := tmp_path_factory.mktemp("student"))
    return out / "exam.ipynb"


each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)


@each_kind
def test_on_all_the_inputs(homework, kind):
    def report(answer):
        variables = notebook("\n".join([*homework.given, answer]))
        return check_against(homework.exercises[kind.name], variables[kind.name], variables)

    assert report(kind.right).passed, report(kind.right)
    for answer, words in kind.wrong.items():
        assert not report(answer).passed and words in words_of(report(answer)), report(answer)


@pytest.fixture(scope="module", params=["today's", "format 2"])
def students_notebook(request, handed_out, tmp_path_factory):
    source = handed_out if request.param == "today's" else FORMAT_2
    return Path(shutil.copy(source, tmp_path_factory.mktemp("downloads")))


@each_kind
def test_on_the_examples_with_only_the_students_notebook(students_notebook, kind, monkeypatch):
    handed_out = students_notebook
    monkeypatch.setattr(sys, "path", [str(handed_out.parent), *sys.path])
    for module in ("shapes", "corners"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    with chdir(handed_out.parent):
        assert checked(handed_out, kind.name).verdict == "not attempted yet"
        assert checked(handed_out, kind.name, kind.right).passed
        for answer in kind.wrong:
            assert checked(handed_out, kind.name, answer).verdict == "not right yet"
    assert (handed_out.parent / "data/shown/a.txt").read_bytes() == b"one two\r\n"


def test_students_get_the_examples_data_and_modules_and_no_more(homework, handed_out):
    given = {name for name, data in homework.files.items() if data is not None}
    assert given == {name for name in DATA if "hidden" not in name and name != "answers.py"}
    assert "secret" not in handed_out.read_text() and "hidden/" not in code_of(handed_out)
    assert all((homework.folder / name).exists() for name in DATA)
    assert not list(homework.folder.rglob("*.json"))


def test_the_teacher_is_told_what_else_an_answer_must_do(homework):
    assert homework.remarks() == [
        "An answer must change its arguments, as your `bump([4])` does.",
        next(remark for remark in homework.remarks() if "its arguments, as your `turn(" in remark),
        'An answer must write files, as your `shout("shown/a")` does.',
        "An answer must print, as your `countdown(1)` does.",
        "An answer must raise an error, as your `root(-1)` does.",
        next(
            remark for remark in homework.remarks() if "error, as your `it = Stack(0); " in remark
        ),
    ]


def test_objects_are_drawn_by_their_fields(homework):
    for name in ("mirror", "turn"):
        [kind] = (kind for kind in KINDS if kind.name == name)
        variables = notebook("\n".join([*homework.given, *kind.wrong]))
        report = check_against(homework.exercises[name], variables[name], variables)
        assert report.picture.title == "The objects" and "<img" in report.picture.html


def test_the_marks(exam, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/right.ipynb").write_text(notebook_of(*(kind.right for kind in KINDS)))
    (tmp_path / "in/wrong.ipynb").write_text(notebook_of(*(min(kind.wrong) for kind in KINDS)))
    mark(exam, tmp_path / "in", tmp_path / "marks", partial=0)
    totals = {name: float(row["total"]) for name, row in marks_in(tmp_path / "marks").items()}
    assert totals == {"right": len(KINDS), "wrong": 0}


ON_NUMBERS = "@exercise(lambda rng: [(n,) for n in range(9)], examples=[(4,)]{})\ndef f(n):\n {}"


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["import random", ON_NUMBERS.format("", "return random.random()")], "would not get full"),
        (
            [
                "from lib.exercises import Big",
                ON_NUMBERS.format(", big=[Big((9999,), 50)]", "return sum(k for k in range(n))"),
            ],
            "Too much work",
        ),
        ([KNOT, ON_NUMBERS.format("", "return Knot(n)")], "needs `Knot`"),
        ([ON_NUMBERS.format("", "return None")], "returns nothing and does nothing"),
        ([ON_NUMBERS.format("", "return lambda: n")], "cannot be compared"),
        ([ON_NUMBERS.format("", "return open('missing.txt').read()")], "FileNotFoundError"),
        (["@exercise(lambda rng: [], examples=[(1,)])\nclass C:\n pass"], "a list of calls"),
    ],
)
def test_a_homework_whose_marks_would_be_wrong_is_refused(tmp_path, cells, words):
    exam = write_homework(tmp_path, *cells, files={})
    with pytest.raises(Refusal, match=words):
        assign(exam, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_an_input_that_is_by_chance_the_name_of_a_folder_gives_nothing_away(tmp_path):
    cell = "@exercise(lambda rng: [], examples=[('data',)])\ndef f(text):\n return text[::-1]"
    assert source.read(write_homework(tmp_path, cell)).files == {}


def test_a_students_own_file_is_never_replaced(handed_out, tmp_path, capsys):
    (tmp_path / "shapes.py").write_text(mine := "from corners import Corner  # mine")
    with chdir(tmp_path):
        notebook(code_of(handed_out).partition("from shapes import Corner\n")[0])
    assert (tmp_path / "shapes.py").read_text() == mine and "shapes.py" in capsys.readouterr().out


def test_nbgrader_is_refused_hidden_data(exam, tmp_path):
    with pytest.raises(Refusal, match="nbgrader cannot keep"):
        assign(exam, tmp_path, nbgrader=True)
