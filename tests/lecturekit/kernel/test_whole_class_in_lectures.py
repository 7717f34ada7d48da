"""Each class that a lecture builds with %%add_to, gathered into a file, is that same class."""

import dis
import inspect
import runpy
import warnings
from itertools import takewhile
from types import CodeType

import pytest

from lecturekit.course import NOTEBOOKS
from lecturekit.exercises.source import EXERCISES_SET_UP
from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.gathering.definitions import Definitions
from lecturekit.kernel.gathering.layout import source_of
from tests.lectures.built import built
from tests.lectures.cells import code_cells

LECTURES = [
    path for path in sorted(NOTEBOOKS.glob("*.py")) if "# %%add_to" in path.read_text("utf-8")
]


def fingerprint(code):
    """The names and numbers in a function, and in the functions inside it."""
    numbers = [
        step.argval
        for step in dis.get_instructions(code)
        if type(step.argval) is int and "LOAD" in step.opname
    ]
    inner = [fingerprint(value) for value in code.co_consts if isinstance(value, CodeType)]
    return code.co_names, code.co_varnames, numbers, inner


def methods(cls):
    found = {}
    for name, member in vars(cls).items():
        function = inspect.unwrap(getattr(member, "fget", None) or getattr(member, "func", member))
        if inspect.isfunction(function) and not name.startswith("__annotate"):
            found[name] = fingerprint(function.__code__)
    return found


@pytest.mark.parametrize("path", LECTURES, ids=lambda path: path.stem)
def test_the_saved_file_runs_and_has_the_newest_methods(path, tmp_path, capsys):
    taught = takewhile(lambda cell: not cell.source.startswith(EXERCISES_SET_UP), code_cells(path))
    written = [cell for cell in taught if "raises-exception" not in cell.tags]
    cells = list(filter(None, (read_cell(cell.source) for cell in written)))
    for name in {cell.target for cell in cells if cell.target}:
        source = source_of([name], Definitions(cells))
        assert "Still to be defined" not in source
        (tmp_path / "saved.py").write_text(source, "utf-8")
        with warnings.catch_warnings(action="error"):
            saved = runpy.run_path(str(tmp_path / "saved.py"))
        assert methods(saved[name]) == methods(getattr(built(path.stem), name))
        assert capsys.readouterr().out == ""
