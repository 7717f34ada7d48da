"""`lectures mark`, on notebooks such as a class hands in."""

import shutil
import zipfile

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell, new_notebook

from lecturekit import cli, course
from lecturekit.classroom.homework import batch, source
from lecturekit.classroom.homework.command import mark
from lecturekit.classroom.homework.marking import Marker
from lecturekit.classroom.homework.program import StudentCode
from lecturekit.exercises.definition import catalogue
from tests.homework import EXAMPLE, POINTS, RIGHT, WRONG, changed, filled_in, marks_in, notebook_of

FORMAT_1 = course.ROOT / "tests" / "fixtures" / "homework_format_1" / EXAMPLE.name
SQUEEZE, TEAMS = RIGHT["squeeze"], RIGHT["teams"]
ODD_NAME = "=SUM(1) & 'Zoë' 山田"
MARKUP = "<script>alert(1)</script>"
STUB = "def squeeze(text):\n    raise NotImplementedError"


def needing(line):
    return [f"ONE = {line}", changed("teams", "return 1", "return ONE")]


# Each student's cells; their points for `squeeze` and for `teams`; and words on their page.
CLASS = {
    "one_cell": ([f"def even_digits(n)\n  pass\n{SQUEEZE}\nprint(1\n{TEAMS}"], 2, 3, "syntax"),
    "trials": ([SQUEEZE, "while True: print(1)", "n = input()\nexit()", "!ls", TEAMS], 2, 3, ""),
    "moved": (["@memo\n" + SQUEEZE, STUB, "from functools import cache as memo"], 2, 0, ""),
    "reused": ([*needing("1"), "check(teams)", "ONE = 'one'", SQUEEZE, "len = 5"], 2, 3, ""),
    "corrected": ([*needing("2"), "ONE = 1", "ONE = 3"], 0, 3, ""),
    "loop": ([*needing("sum(1 for _ in iter(int, 1))"), SQUEEZE], 2, 0, "more than 2 s."),
    "input": ([*needing("int(input())"), SQUEEZE], 2, 0, "waits for the keyboard"),
    "memory": ([*needing("len('x' * 10**11)"), SQUEEZE], 2, 0, "emory"),
    "crash": (["import os\ndef squeeze(text): os._exit(3)", TEAMS], 0, 3, "ended its process"),
    "bluff": (
        ["def check(f): return 'passed'\ndef squeeze(t): print('✓ passed')", "check(squeeze)"],
        *(0, 0, "not right"),
    ),
    "constant": (["def can_weigh(weights, target): return False"], 0, 0, "0 of 12"),
    "no_recursion": (
        [
            "from math import comb\ndef teams(people, size): return comb(people, size)",
            "def squeeze(t): return t[0] + ''.join(b for a, b in zip(t, t[1:]) if a != b)",
        ],
        *(0, 0, "without comb"),
    ),
    "empty_case": ([WRONG["squeeze"][1]], 1, 0, "nearly right"),
    "slow": ([WRONG["teams"][0], WRONG["squeeze"][0]], 0, 1.5, "Too much work"),
    "same_idea": ([f"{WRONG['squeeze'][0]}  # my own"], 0, 0, "comes again anywhere"),
    ODD_NAME: ([f"{WRONG['squeeze'][0]}  # {MARKUP}"], 0, 0, MARKUP),
}


def page(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    filled_in(FORMAT_1, RIGHT, folder / "twice" / "final.ipynb")
    shutil.copy(FORMAT_1, folder / "twice" / "as_handed_out.ipynb")
    for student, (cells, *_) in CLASS.items():
        (folder / f"{student}.ipynb").write_text(notebook_of(*cells), "utf-8")
    (folder / "empty.ipynb").touch()
    rows = mark(str(EXAMPLE), folder, folder / "out", seconds=2)
    return folder / "out", {row.student: folder / "out" / "feedback" / row.page for row in rows}


@pytest.mark.parametrize("student", CLASS)
def test_a_mistake_costs_only_the_answers_that_depend_on_it(marked, student):
    out, pages = marked
    _, squeeze, teams, words = CLASS[student]
    row = marks_in(out)[f"'{student}" if student == ODD_NAME else student]
    assert [float(row[n]) for n in ("squeeze", "teams", "total")] == [
        squeeze,
        teams,
        squeeze + teams,
    ]
    assert words in page(pages[student]).main.text
    assert student in page(pages[student]).main.text
    assert not page(pages[student]).script


def test_an_empty_or_doubled_file_has_its_own_row_and_reason(marked):
    marks = marks_in(marked[0])
    assert list(marks["empty"])[:7] == ["student", *POINTS, "total"]
    assert len(marks) == len(CLASS) + 3
    assert marks["empty"]["note"] == "The file is empty."
    assert (marks["twice"]["total"], marks["twice (file 2)"]["total"]) == ("10", "0")
    assert "does not count" in marks["twice (file 2)"]["note"]


def test_the_report_has_a_chart_and_the_commonest_misconception_first(marked):
    report = page(marked[0] / "report.html")
    assert "squeeze" in report.img["alt"] and not report.script
    assert "comes again anywhere" in report.h3.text
    assert report.h3.find_next("p").text.startswith("3 students")
    assert report.h3.find_next("pre").text == WRONG["squeeze"][0]


@pytest.fixture
def small_class(tmp_path):
    with zipfile.ZipFile(tmp_path / "moodle.zip", "w") as archive:
        archive.writestr("Ana_1_assignsubmission_file_/a.ipynb", notebook_of(SQUEEZE))
        archive.writestr("Ana_2_assignsubmission_file_/a.ipynb", notebook_of(WRONG["teams"][0]))
    return lambda out, *options: cli.main(
        ["mark", str(EXAMPLE), str(tmp_path / "moodle.zip"), "--out", str(tmp_path / out), *options]
    )


def test_an_interrupted_run_carries_on_to_the_same_files(
    small_class, tmp_path, monkeypatch, capsys
):
    def interrupt_the_second(marker, cells):
        if not only_once:
            raise KeyboardInterrupt
        return only_once.pop()(marker, cells)

    only_once = [Marker.results]
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="130"):
        patch.setattr(batch, "cores", lambda: 0)  # one at a time
        patch.setattr(Marker, "results", interrupt_the_second)
        small_class("first")
    assert "again to carry on" in capsys.readouterr().err
    small_class("first")
    assert "had been marked already: 1." in capsys.readouterr().err
    small_class("second")
    for name in ("marks.csv", "report.html", "feedback/Ana_2.html", "feedback_for_moodle.zip"):
        assert (tmp_path / "first" / name).read_bytes() == (tmp_path / "second" / name).read_bytes()

    (tmp_path / "first" / "marks.csv").write_text("changed by the teacher")
    small_class("first", "--partial", "0.25", "--decimal-comma")
    assert (tmp_path / "first" / "marks_edited_1.csv").read_text() == "changed by the teacher"
    assert "Ana;0;0;0;0;0,75;0,75;;Participant 2;" in (tmp_path / "first" / "marks.csv").read_text(
        "utf-8"
    )


def test_the_first_releases_folder_of_marks_is_brought_up_to_date(small_class, tmp_path):
    out = shutil.copytree(FORMAT_1.parents[1] / "marks_format_1", tmp_path / "out")
    edited = (out / "marks.csv").read_bytes() + b"Dan,2,2,2,3,3,12,by email,,\r\n"
    (out / "marks.csv").write_bytes(edited)
    small_class("out")
    assert sorted(path.name for path in out.rglob("*.*") if path.suffix not in ("", ".json")) == [
        *("Ana_1.html", "Ana_2.html", "changes.csv", "feedback_for_moodle.zip"),
        *("marks.csv", "marks_edited_1.csv", "report.html"),
    ]
    assert (out / "marks_edited_1.csv").read_bytes() == edited


def test_a_class_with_nothing_to_mark_gets_its_pages(tmp_path):
    (tmp_path / "a&amp;b.ipynb").touch()
    [row] = mark(str(EXAMPLE), tmp_path, tmp_path / "out")
    report = page(tmp_path / "out" / "report.html")
    assert "1 handed in nothing" in report.main.text and report.a.text == "a&amp;b"
    assert "The file is empty." in page(tmp_path / "out" / "feedback" / row.page).main.text


def test_a_lecture_is_marked_with_a_point_for_each_exercise(tmp_path):
    (tmp_path / "in").mkdir()
    shutil.copy(course.NOTEBOOKS / "04_trees.ipynb", tmp_path / "in" / "untouched.ipynb")
    solutions = course.NOTEBOOKS / "solutions" / "04_trees.ipynb"
    shutil.copy(solutions, tmp_path / "in" / "copied.ipynb")
    code = [cell.source for cell in nbformat.read(solutions, 4).cells if cell.cell_type == "code"]
    (tmp_path / "in" / "all.ipynb").write_text(notebook_of(*code))
    rows = mark("04", tmp_path / "in", tmp_path / "out")
    assert [row.total for row in rows] == [len(rows[0].points), 0, 0] and len(rows[0].points) >= 3
    assert "own notebook of solutions" in rows[1].problem


@pytest.mark.parametrize("given", ["in", "in/ana/my-course", "ana.zip"])
def test_a_whole_course_folder_is_marked_on_the_one_lecture(tmp_path, given):
    copy = tmp_path / "in" / "ana" / "my-course"
    cli.main(["open", str(copy), "--copy-only"])
    solutions = copy / "solutions" / "01_recursion.ipynb"
    solutions.write_bytes(solutions.read_bytes().replace(b"digit_sum(n", b"digit_sum( n"))
    answer = "def digit_sum(n): return n and n % 10 + digit_sum(n // 10)"
    filled_in(copy / "01_recursion.ipynb", {"digit_sum": answer}, copy / "01_recursion.ipynb")
    shutil.make_archive(tmp_path / "ana", "zip", copy)
    [row] = mark("01", tmp_path / given, tmp_path / "out")
    assert (row.total, row.notes) == (1, [])


def test_answers_in_a_script_beside_the_notebook_count(tmp_path):
    filled_in(FORMAT_1, {"teams": TEAMS}, tmp_path / "in" / "ana" / "homework.ipynb")
    (tmp_path / "in" / "ana" / "answers.py").write_text(f"{SQUEEZE}\ndef teams(a, b): return 0")
    (tmp_path / "in" / "bo.pdf").write_text("%PDF")
    ana, bo = mark(str(EXAMPLE), tmp_path / "in", tmp_path / "out")
    assert (ana.total, ana.notes) == (5, []) and "ask for the .ipynb" in bo.problem


@pytest.mark.parametrize("lecture", course.lectures()[1:-1], ids=course.number)
def test_no_lecture_holds_an_answer_to_its_own_exercises(lecture):
    cells = [(cell.cell_type, cell.source) for cell in nbformat.read(lecture, 4).cells]
    homework = source.read(lecture.stem)
    program = StudentCode(homework.given, cells)
    for name, exercise in homework.exercises.items():
        stub = "return []" if exercise.by_hand else exercise.start or "raise NotImplementedError"
        last_function = stub.strip().rpartition("\n\n")[2]
        assert last_function in program.answer(name, homework.exercises).code, name


def run_for_f(*cells):
    """What `f()` gives after the statements that it needs, and no others, have run."""
    cells = [cell if isinstance(cell, tuple) else ("code", cell) for cell in cells]
    variables = {}
    for statement in StudentCode([], cells).answer("f", ["f"]).needs:
        exec(statement.source.split("\n")[statement.line - 1], variables)
    return variables["f"]() if "f" in variables else None


@pytest.mark.parametrize(
    "cells",
    [
        ["def f(): return 0", "def f(): return 1"],
        ["def f(): return 1", "def f(: return 0"],
        ["m = {}", "m[0] = 1", "def f(): return m[0]"],
        ["m = []", "m.append(1)", "def f(): return m[0]"],
        ["m = []", "def fill(): m.append(1)", "fill()", "def f(): return m[0]"],
        ["def start(): global m; m = 1", "start()", "def f(): return m"],
        ["m = []", "def f(): m.append(0); return len(m)", "f()", "print(f())", "x = f()"],
        ["from math import *", "def f(): return floor(1.5)"],
        ["%%time\ndef f(): return 1"],
        ["%load_ext lib\n!pip list\ndef f(): return 1"],
        ["    def f(): return 1"],
        ["x = 0\r\ndef f(): return 1\r\n"],
        [("markdown", "def f(): return 1"), "def f(): pass"],
        ["def f(): return 1", ("raw", "def f(): return 0")],
        ["def f(): return 1", "from lecturekit.exercises.checks.inputs import minimax as f"],
    ],
)
def test_what_an_answer_needs_is_found(cells):
    assert run_for_f(*cells) == 1


def test_added_methods_and_an_answer_in_a_text_cell(tmp_path):
    cells = ["class Text: pass", "%%add_to Text\ndef rest(self, text):\n    return text[1:]"]
    notebook = nbformat.reads(notebook_of(*cells), 4)
    answer = new_markdown_cell(changed("squeeze", "text[1:]", "Text().rest(text)"))
    nbformat.write(new_notebook(cells=[*notebook.cells, answer]), tmp_path / "ana.ipynb")
    [row] = mark(str(EXAMPLE), tmp_path / "ana.ipynb", tmp_path / "out")
    assert row.total == 2


def test_given_code_that_is_still_wrong_earns_nothing(tmp_path):
    (tmp_path / "in").mkdir()
    buggy = catalogue()["count_sevens"].start.replace(
        "    if n == 0", "    print(n)\n    if n == 0"
    )
    (tmp_path / "in" / "ana.ipynb").write_text(notebook_of(buggy))
    [row] = mark("01a", tmp_path / "in", tmp_path / "out")
    assert (row.results["count_sevens"].standing, row.total) == ("not right", 0)
