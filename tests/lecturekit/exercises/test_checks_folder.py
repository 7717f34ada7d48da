"""A teacher's checks, in notebooks/checks/, are found in a checkout and in the installed wheel."""

import shutil
import subprocess
import sys

import pytest

from lecturekit import course
from lecturekit.classroom.homework import assert_passes
from tests.answers import notebook
from tests.homework import marks_in, notebook_of
from tests.wheel import build_wheel, install

DEFINITION = """\
from lib.exercises import exercise

from .inputs import single


@exercise(lambda rng: single(range(9)), examples=[(2,)])
def double(n):
    return {}
"""
DOUBLE = "def double(n): return n + n"
DIGIT_SUM = "def digit_sum(n): return n % 10 + digit_sum(n // 10) if n else 0"


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8")


def lectures(*arguments):
    return python("-c", "from lecturekit.cli import main; main()", *arguments)


def passes(name, answer):
    run = python("-c", f"from lib import check\n{answer}\nprint(check({name}).passed)")
    assert not run.stderr
    return run.stdout.strip() == "True"


@pytest.fixture
def hand_in(tmp_path):
    (tmp_path / "ana.ipynb").write_text(notebook_of(DIGIT_SUM, DOUBLE))

    def total():
        run = lectures("mark", "01", "ana.ipynb", "--out", "marks")
        assert run.returncode == 0, run.stderr
        [row] = marks_in(tmp_path / "marks").values()
        return row["total"]

    return total


@pytest.mark.exhaustive
def test_the_wheel_checks_assigns_and_marks(tmp_path, monkeypatch, hand_in):
    install(build_wheel(tmp_path), tmp_path, monkeypatch)
    assert passes("digit_sum", DIGIT_SUM)
    assert lectures("assign", "01", "--out", "given").returncode == 0
    assert b"check(digit_sum)" in next((tmp_path / "given").rglob("*.ipynb")).read_bytes()
    assert hand_in() == "1"


@pytest.mark.exhaustive
def test_a_teacher_adds_a_file_of_checks_and_corrects_it(tmp_path, monkeypatch, hand_in):
    fork = tmp_path / "fork"
    for name in ("lib", "lecturekit", "notebooks"):
        shutil.copytree(course.ROOT / name, fork / name)
    monkeypatch.setenv("PYTHONPATH", str(fork))
    monkeypatch.chdir(tmp_path)
    lecture = fork / "notebooks" / "01_recursion.ipynb"
    lecture.write_bytes(lecture.read_bytes().replace(b"check(power)", b"check(double)"))
    assert "checks `double`, but no file in" in lectures("assign", "01", "--out", "given").stderr

    mine = fork / "notebooks" / "checks" / "my checks.py"
    mine.write_text(DEFINITION.format("n**3 + 7"))
    assert not passes("double", DOUBLE)
    assert hand_in() == "1"

    mine.write_text(DEFINITION.format("2 * n"))
    assert passes("double", DOUBLE)
    assert hand_in() == "2"


def test_an_nbgrader_notebook_may_name_a_module_that_has_moved():
    module = "lecturekit.exercises.definitions.lecture_01"
    assert_passes("digit_sum", notebook(DIGIT_SUM), module)
    with pytest.raises(AssertionError, match="not right yet"):
        assert_passes("digit_sum", notebook("def digit_sum(n): return n"), module)
