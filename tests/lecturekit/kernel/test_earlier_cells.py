"""The next morning: a fresh kernel, and a cell from the middle of a notebook."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lecturekit.exercises.source import EXERCISES_SET_UP
from lecturekit.jupyter.kernels import KERNEL_OPTION
from tests.kernel_session import new_session

FIRST = "# Set-up: run this cell first\n%load_ext lib\nfrom math import inf"
BOX = "class Box:\n    pass"
GET = "# a method\n%%add_to Box\ndef get(self): return 1"
FAILS = "ratio = 1 / 0"
SET_UP = f"{EXERCISES_SET_UP}\n%load_ext lib\nfrom math import inf"
ANSWER = "def answer(): return inf"
CODE = [FIRST, BOX, GET, FAILS, "Box().get()", "ratio", "later", "later = 1", SET_UP, ANSWER]
CODE += ["inf + 1", "answer()"]


@pytest.fixture
def path(tmp_path):
    cells = [new_code_cell(source) for source in CODE]
    cells.insert(CODE.index(SET_UP), new_markdown_cell("## Exercises"))
    cells.insert(1, new_markdown_cell("Text\n\n## A box"))
    nbformat.write(new_notebook(cells=cells), tmp_path / "05.ipynb")
    return tmp_path / "05.ipynb"


def morning(path):
    variables = {"JPY_SESSION_NAME": str(path), "LECTURES_TYPE_CHECK": "off"}
    return new_session(path.parent, KERNEL_OPTION, **variables)


def advice(kernel, source):
    return kernel.run(source).traceback.partition("Error: ")[2].partition("\n")[2]


def test_in_the_lecture(path):
    with morning(path) as kernel:
        assert advice(kernel, "Box().get()") == (
            "`Box` is defined in another cell. That cell has not run since the kernel started.\n"
            'Run the cell that starts with `class Box:`, under "A box".\n'
            "To run every cell above this one, choose Run > Run All Above Selected Cell."
        )
        assert "starts with `# Set-up: run this cell first`." in kernel.run(GET).stderr
        kernel.quietly(FIRST, BOX)
        assert "`get` is added in another cell" in advice(kernel, "Box().get()")
        kernel.run(FAILS)
        assert (
            "stopped with an error: fix it first.\nRun the cell that starts with `ratio"
            in advice(kernel, "ratio")
        )
        assert "in another cell" in advice(kernel, "later  # not saved yet")
        for no_cell_would_help in ["later", "nowhere", "del Box\nBox", "def f(): inf += 1\nf()"]:
            assert advice(kernel, no_cell_would_help) == ""
        path.write_text("{ half written")
        assert kernel.run("ratio").traceback.endswith("name 'ratio' is not defined")


def test_in_the_exercises_of_a_notebook_that_was_renamed(path):
    run_set_up = f'Run the cell that starts with `{EXERCISES_SET_UP}`, under "Exercises".'
    the_answer = f'the cell that starts with `{ANSWER}`, under "Exercises".'
    with morning(path) as kernel:
        path.rename(path.with_name("mine.ipynb"))
        assert advice(kernel, "inf + 1").splitlines()[1:] == [run_set_up]
        assert advice(kernel, "answer()").splitlines()[1:] == [
            f"1. {run_set_up}",
            f"2. Run {the_answer}",
        ]
        assert "Run `%load_ext lib`" in kernel.run("%%add_to Other\nx = 1").stderr
        kernel.quietly(SET_UP)
        assert advice(kernel, "answer()").splitlines()[1:] == [f"Run {the_answer}"]
