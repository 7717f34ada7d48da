"""`progress()` in real kernels, in a student's copy."""

import json

import nbformat
import pytest
from bs4 import BeautifulSoup

from lecturekit import cli
from lecturekit.exercises.definition import catalogue
from lecturekit.kernel.progress import FILE
from tests.adapted import worked
from tests.kernel_session import new_session
from tests.student import FIXTURES

LECTURE = "01_recursion.ipynb"
SET_UP = "%load_ext lib\nfrom lib import check, progress"
WRONG = "def is_palindrome(text):\n    return text == text[:1]"


@pytest.fixture
def copy(tmp_path):
    cli.main(["open", "--copy-only", str(tmp_path / "mine")])
    return tmp_path / "mine"


def begun(kernel):
    states = eval(kernel.quietly("progress().states"))
    assert states.keys() <= catalogue().keys()
    return {name: state for name, state in states.items() if state != "not started"}


def test_it_survives_a_restart_with_nothing_saved_and_links_to_the_next_exercise(copy):
    with new_session(copy, JPY_SESSION_NAME=LECTURE) as kernel:
        kernel.quietly(SET_UP, worked(LECTURE)["digit_sum"], "check(digit_sum)")
        kernel.quietly(WRONG, "print(check(is_palindrome))")
        kernel.quietly("def power(base, exponent):\n    raise NotImplementedError", "check(power)")
    with new_session(copy, JPY_SESSION_NAME=LECTURE) as kernel:
        shown = kernel.run("from lib import progress\nprogress()")
        assert begun(kernel) == {"digit_sum": "passed", "is_palindrome": "tried"}
    assert shown.value.startswith(f"You have passed 1 of {len(catalogue())} exercises. Next: 1.2 ")
    page = BeautifulSoup(shown.formats["text/html"], "html.parser")
    assert [row.select("td")[1].get_text() for row in page.select_one("tbody")] == [
        *("✓ passed", "✗ tried", "○ not started", "○ not started")
    ]
    assert page.a["href"] == f"{LECTURE}#1.2-The-same-in-both-directions-(practice)"
    assert all((copy / link["href"].partition("#")[0]).is_file() for link in page.select("a"))


def test_saved_outputs_count_and_damaged_files_and_the_solutions_do_not(copy):
    solutions = nbformat.read(copy / "solutions" / "02_hanoi.ipynb", 4)
    nbformat.write(solutions, copy / "02_hanoi.ipynb")  # as if it was done on another computer
    (copy / "04_trees.ipynb").write_text("{")
    (copy / "05_game_trees.ipynb").unlink()
    (copy / FILE).write_text("[")
    with new_session(copy / "solutions") as kernel:
        kernel.quietly(SET_UP, worked(LECTURE)["digit_sum"], "check(digit_sum)")
        assert not (copy / "solutions" / FILE).exists()
    with new_session(copy) as kernel:
        kernel.quietly(SET_UP)
        assert begun(kernel) == dict.fromkeys(worked("02_hanoi.ipynb"), "passed")


def test_format_1_is_read_and_a_later_one_is_left_alone(copy):
    (copy / FILE).write_bytes((FIXTURES / "progress_format_1.json").read_bytes())
    with new_session(copy) as kernel:
        kernel.quietly(SET_UP)
        assert begun(kernel) == {"digit_sum": "passed", "is_palindrome": "tried"}
        (copy / FILE).write_text(later := json.dumps({"format": 2, "other": 1}))
        kernel.quietly(WRONG, "check(is_palindrome)")
    assert (copy / FILE).read_text() == later
