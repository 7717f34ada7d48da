"""`lectures assign`: the students' notebook, from the teacher's."""

import ast
import copy
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from pprint import pformat
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lecturekit._support import reading
from lecturekit.classroom import fingerprint, writing
from lecturekit.classroom.homework import examples, source
from lecturekit.classroom.homework.nbgrader_format import source_cells
from lecturekit.classroom.homework.source import Homework
from lecturekit.course import Refusal
from lecturekit.exercises.definition import Exercise
from lecturekit.exercises.running.tasks import tasks_for
from lecturekit.exercises.values import plain
from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.names import bound_by, uses

_STAMP = "lectures_homework"
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
_SET_UP = """# Set-up: run this cell first, and do not change it
%load_ext lib
from lecturekit.classroom.homework import examples_check

check = examples_check(format={format}, exercises={exercises})"""


def assign(source_name: str, out: Path, nbgrader: bool = False) -> None:
    homework = source.read(source_name)
    cells = students_cells(homework)
    path = out / f"{homework.name}.ipynb"
    if nbgrader:
        cells, path = source_cells(homework, cells), out / "source" / homework.name / path.name
    _refuse_to_lose(path)
    for number, cell in enumerate(cells, 1):
        cell.id = f"cell-{number}"
    stamp = {"format": examples.FORMAT, "written": _fingerprint(cells)}
    notebook = new_notebook(cells=cells, metadata={"kernelspec": _KERNEL, _STAMP: stamp})
    writing.write(path, writing.as_bytes(notebook))
    print(f"{homework.title}: {', '.join(homework.exercises)}; {in_points(homework.points)}.")
    if nbgrader:
        print(f'"{path}" holds the answers. Make the students\' notebook with nbgrader.')
    else:
        print(f'Give the students "{path}".')


def in_points(points: float) -> str:
    return f"{points:g} point{'s' * (points != 1)}"


def students_cells(homework: Homework) -> list[NotebookNode]:
    """Made anew, so that no output or metadata of the teacher's comes with them."""
    if homework.is_lecture:
        title = new_markdown_cell(f"# {homework.title}: exercises")
        return [title, *map(_copied, homework.cells)]
    _refuse_missing_names(homework)
    cells: list[NotebookNode] = []
    for cell in homework.cells:
        if cell.cell_type == "markdown":
            cells.append(_copied(cell))
        elif source.is_given(cell):
            cells.append(new_code_cell(source.FOR_STUDENTS.sub("", cell.source)))
        elif cell.cell_type == "code":
            for node in source.exercises_in(cell.source):
                points = in_points(homework.exercises[node.name].points)
                cells.append(new_markdown_cell(f"*{points}*"))
                cells += [new_code_cell(stub(node)), new_code_cell(f"check({node.name})")]
    cells.insert(int(cells[0].source.startswith("# ")), _set_up(homework))
    return cells


def stub(definition: ast.FunctionDef | ast.ClassDef) -> str:
    """A function's first line; or a class's fields, and the first lines of its rules."""
    node = copy.copy(definition)
    if isinstance(node, ast.FunctionDef):
        node.decorator_list, node.body = [], ast.parse("raise NotImplementedError").body
        return ast.unparse(node)
    node.decorator_list = [d for d in node.decorator_list if not source.is_exercise_decorator(d)]
    rules = examples.rule_names("outcome" in [getattr(member, "name", "") for member in node.body])
    node.body = [
        ast.parse(stub(member)).body[0] if isinstance(member, ast.FunctionDef) else member
        for member in node.body
        if isinstance(member, ast.AnnAssign) or getattr(member, "name", "") in rules
    ]
    return ast.unparse(node)


def _copied(cell: NotebookNode) -> NotebookNode:
    is_code = cell.cell_type == "code"
    copied: NotebookNode = new_code_cell(cell.source) if is_code else new_markdown_cell(cell.source)
    if cell.get("attachments"):
        copied.attachments = cell.attachments
    return copied


def _set_up(homework: Homework) -> NotebookNode:
    described = {name: _described(exercise) for name, exercise in homework.exercises.items()}
    lines = [f"    {name!r}: {_wrapped(each)},\n" for name, each in described.items()]
    code = _SET_UP.format(format=examples.FORMAT, exercises="{\n" + "".join(lines) + "}")
    cell: NotebookNode = new_code_cell(code, metadata={"jupyter": {"source_hidden": True}})
    return cell


def _wrapped(value: object) -> str:
    return pformat(value, width=90, sort_dicts=False).replace("\n", "\n        ")


def _described(exercise: Exercise) -> dict[str, Any]:
    """Refuses examples that would not be the same after they had been written as text."""
    description = examples.described(exercise)
    results = {q.text: plain(q.expected) for q in tasks_for(exercise)}
    with suppress(Exception):
        again = tasks_for(examples.from_description(exercise.name, description))
        if all(plain(task.expected) == results[task.text] for task in again):
            return description
    raise Refusal(
        f"The examples of `{exercise.name}` cannot be written into the students' notebook. Use "
        "numbers, strings, lists, tuples, sets, dictionaries, or the course's trees and games."
    )


def _refuse_missing_names(homework: Homework) -> None:
    """A stub or a given cell must not need a name from one of the teacher's own cells."""
    code = [cell.source for cell in homework.cells if cell.cell_type == "code"]
    stubs = [stub(node) for text in code for node in source.exercises_in(text)]
    public = list(_statements([*homework.given, *stubs]))
    private = bound_by(_statements(code)) - bound_by(public) - {"check"}
    if "check" in bound_by(public):
        raise Refusal("Do not import `check` in a cell for students: they get one of their own.")
    for use in (use for node in public for use in uses(node) if use.name in private):
        if not use.quoted:
            raise Refusal(
                f"The students' notebook needs `{use.name}`. Define or import it in a cell with "
                "the tag `for-students`."
            )


def _statements(cells: list[str]) -> Iterator[ast.stmt]:
    return (node for cell in filter(None, map(read_cell, cells)) for node in cell.body)


def _fingerprint(cells: list[NotebookNode]) -> str:
    return fingerprint.digest([cell.source for cell in cells])


def _refuse_to_lose(path: Path) -> None:
    """Only a notebook that is just as `assign` wrote it may be replaced."""
    if (data := reading.contents(path)) is None:
        return
    with suppress(reading.Unreadable):
        old = reading.notebook(data)
        if old.metadata.get(_STAMP, {}).get("written") == _fingerprint(old.cells):
            return
    raise Refusal(f'"{path}" holds work that would be lost. Move it, or choose another --out.')
