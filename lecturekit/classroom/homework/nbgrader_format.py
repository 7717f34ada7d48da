"""The students' cells in nbgrader's source format, with `check` as each hidden test."""

import re
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from lecturekit.classroom.homework import written
from lecturekit.classroom.homework.source import Homework
from lecturekit.common.language import tr
from lecturekit.course import Refusal
from lecturekit.exercises.in_notebook import checked_in

_STUB_LINE = re.compile(r"^( +)raise NotImplementedError$", re.MULTILINE)
_SOLUTION = r"\1### BEGIN SOLUTION\n\g<0>\n\1### END SOLUTION"
_TEST = """# {warning}
### BEGIN HIDDEN TESTS
from lecturekit.classroom.homework import assert_passes_in

assert_passes_in({name!r}, globals(), {file!r})
### END HIDDEN TESTS"""


def references_file(homework: Homework) -> str:
    """The feedback shows a notebook's hidden tests, and students get all of its folder."""
    return f"references/{homework.name}.json"


def source_cells(homework: Homework, students_cells: list[NotebookNode]) -> list[NotebookNode]:
    if hidden := sorted(homework.data().keys() - homework.files.keys()):
        raise Refusal(
            f'nbgrader cannot keep "{hidden[0]}" from the students. Use `lectures mark` instead.'
        )
    cells, file = [], references_file(homework)
    for number, cell in enumerate(students_cells, 1):
        cells.append(cell)
        for name in written.answers_in([cell]):
            points = homework.most[name]
            _labelled(cell, name.replace(" ", "-"), grade=True, solution=True, points=points)
        if cell.cell_type != "code":
            continue
        # The test has a cell of its own: nbgrader would take a report for a number of points.
        for name in checked_in(cell.source):
            warning = tr("This cell is for the marking. Do not change or delete it.")
            test = new_code_cell(_TEST.format(warning=warning, name=name, file=file))
            points = homework.exercises[name].points
            cells.append(_labelled(test, name, grade=True, locked=True, points=points))
        if _STUB_LINE.search(cell.source):
            cell.source = _STUB_LINE.sub(_SOLUTION, cell.source)
            _labelled(cell, f"answer-{number}", solution=True)
        elif not checked_in(cell.source):
            _labelled(cell, f"given-{number}", locked=True)
    return cells


def _labelled(cell: NotebookNode, grade_id: str, **fields: Any) -> NotebookNode:
    plain = dict.fromkeys(("grade", "locked", "solution", "task"), False)
    cell.metadata.nbgrader = plain | {"grade_id": grade_id, "schema_version": 3} | fields
    return cell
