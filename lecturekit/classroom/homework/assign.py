"""`lectures assign`: the students' notebook, from the teacher's."""

import ast
import copy
import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from pprint import pformat
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lecturekit._support import reading
from lecturekit.classroom import fingerprint, translating, writing
from lecturekit.classroom.homework import examples, references, source, written
from lecturekit.classroom.homework.examiner import Examiner
from lecturekit.classroom.homework.handout import Handout, needs, statements_in
from lecturekit.classroom.homework.marking import Marker
from lecturekit.classroom.homework.nbgrader_format import references_file, source_cells
from lecturekit.classroom.homework.result import Standing
from lecturekit.classroom.homework.source import Homework
from lecturekit.common.language import ENGLISH, current, speaking, tr, trn
from lecturekit.common.printing import clip
from lecturekit.course import Refusal
from lecturekit.exercises.definition import Exercise
from lecturekit.exercises.running.tasks import tasks_for
from lecturekit.kernel.names import bound_by, uses
from lecturekit.limits.stopped import Stopped
from lecturekit.limits.worker import Worker

_STAMP = "lectures_homework"
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
_SET_UP = """# {advice}
%load_ext lib
from lecturekit.classroom.homework import examples_check
{imports}
check = examples_check(format={format}, exercises={exercises}{files})"""
_CHOOSING = """from lecturekit.classroom.homework import choose_language
choose_language({!r})"""
_KINDS_OF_METHOD = ("property", "staticmethod", "classmethod")


def assign(source_name: str, out: Path, nbgrader: bool = False) -> None:
    homework = source.read(source_name)
    cells = students_cells(homework.translated())
    if homework.handout:
        _refuse_wrong_marks(homework, cells, homework.handout)
    path = out / f"{homework.name}.ipynb"
    if nbgrader:
        cells, path = source_cells(homework, cells), out / "source" / homework.name / path.name
    _refuse_to_lose(path)
    if nbgrader:
        writing.write(out / references_file(homework), json.dumps(homework.definitions).encode())
    for number, cell in enumerate(cells, 1):
        cell.id = f"cell-{number}"
    stamp = {"format": examples.FORMAT, "written": _fingerprint(cells)}
    notebook = new_notebook(cells=cells, metadata={"kernelspec": _KERNEL, _STAMP: stamp})
    if current() != ENGLISH:
        notebook.metadata[translating.KEY] = current()
    writing.write(path, writing.as_bytes(notebook))
    print(f"{homework.title}: {', '.join(homework.most)}. Points: {homework.points:g}.")
    if homework.handout:
        public = [c for c in homework.cells if c.cell_type == "markdown" or source.is_given(c)]
        print(
            "Given to the students, with a stub for each exercise:", *map(_listed, public), sep="\n"
        )
        print("Kept back:", *map(_listed, homework.kept_back), sep="\n")
    for remark in homework.remarks():
        print(remark)
    if given := [name for name, data in homework.files.items() if data is not None]:
        print(f"The notebook gives the students these files: {', '.join(given)}.")
    if nbgrader:
        print(f'Make the students\' notebook from "{path}" with nbgrader.')
        print(f'Autograding needs "{out / references_file(homework)}". Keep it from the students.')
    else:
        print(f'Give the students "{path}".')


def _listed(cell: NotebookNode) -> str:
    names = ", ".join(node.name for node in source.exercises_in(cell.source))
    words = f"the reference and inputs of {names}" if names else " ".join(cell.source.split())
    return f"  {'code' if cell.cell_type == 'code' else 'text'}  {clip(words, 72)}"


def _points_cell(points: float) -> Any:
    count = int(points) if points % 1 == 0 else 2  # plural rules know only whole numbers
    text = trn("{points:g} point", "{points:g} points", count, points=points)
    return new_markdown_cell(f"*{text}*")


def _in_its_language(set_up: str) -> str:
    """So that the checks speak it wherever the notebook is opened."""
    if current() == ENGLISH:
        return set_up
    start, loading, rest = f"{set_up}\n".partition("%load_ext lib\n")
    return f"{start}{loading}{_CHOOSING.format(current())}\n{rest}".rstrip()


def students_cells(homework: Homework) -> list[NotebookNode]:
    """Made anew, so that no output or metadata of the teacher's comes with them."""
    if not homework.handout:
        title = new_markdown_cell("# " + tr("{title}: exercises", title=homework.title))
        set_up, *others = homework.cells
        return [title, new_code_cell(_in_its_language(set_up.source)), *map(_copied, others)]
    _refuse_missing_names(homework)
    cells: list[NotebookNode] = []
    numbers = count(1)
    for cell in homework.cells:
        if cell.cell_type == "markdown":
            cells.append(_copied(cell))
            if (points := written.points_of(cell)) is not None:
                cells += [_points_cell(points), written.answer_cell(next(numbers))]
        elif source.is_given(cell):
            cells.append(new_code_cell(source.FOR_STUDENTS.sub("", cell.source)))
        elif cell.cell_type == "code":
            for name, blank in _stubs(homework, cell.source).items():
                cells.append(_points_cell(homework.exercises[name].points))
                cells += [new_code_cell(blank), new_code_cell(f"check({name})")]
    cells.insert(int(cells[0].source.startswith("# ")), _set_up(homework.handout))
    return cells


def stub(definition: ast.FunctionDef | ast.ClassDef, exercise: Exercise) -> str:
    """A function's first line; or a class's fields, and the first lines of the methods to write."""
    if exercise.start:
        return exercise.start.strip("\n")
    if isinstance(definition, ast.FunctionDef):
        return ast.unparse(_blank(definition))
    node = copy.copy(definition)
    node.decorator_list = [d for d in node.decorator_list if not source.is_exercise_decorator(d)]
    asked = {"__init__", *(task.method for task in tasks_for(exercise))}
    if exercise.is_game:
        asked = set(examples.rule_names(hasattr(exercise.reference, "outcome")))
    node.body = [
        _blank(member) if isinstance(member, ast.FunctionDef) else member
        for member in node.body
        if isinstance(member, ast.AnnAssign) or getattr(member, "name", "") in asked
    ] or [ast.Pass()]
    return ast.unparse(node)


def _blank(function: ast.FunctionDef) -> ast.stmt:
    """Of its decorators, only those that say how it is called: `@cache` would be a hint."""
    node = copy.copy(function)
    node.decorator_list = [d for d in node.decorator_list if ast.unparse(d) in _KINDS_OF_METHOD]
    node.body = ast.parse("raise NotImplementedError").body
    return node


def _copied(cell: NotebookNode) -> NotebookNode:
    is_code = cell.cell_type == "code"
    copied: NotebookNode = new_code_cell(cell.source) if is_code else new_markdown_cell(cell.source)
    if cell.get("attachments"):
        copied.attachments = cell.attachments
    return copied


def _set_up(handout: Handout) -> Any:
    def table(entries: Mapping[str, object]) -> str:
        lines = (f"    {name!r}: {_wrapped(each)},\n" for name, each in entries.items())
        return "{\n" + "".join(lines) + "}"

    code = _SET_UP.format(
        advice=tr("Set-up: run this cell first, and do not change it"),
        imports="".join(f"{line}\n" for line in sorted(handout.imports)),
        format=examples.FORMAT,
        exercises=table(handout.descriptions),
        files=f", files={table(handout.files)}" if handout.files else "",
    )
    return new_code_cell(_in_its_language(code), metadata={"jupyter": {"source_hidden": True}})


def _wrapped(value: object) -> str:
    return pformat(value, width=90, sort_dicts=False).replace("\n", "\n        ")


def _stubs(homework: Homework, code: str) -> dict[str, str]:
    return {
        node.name: stub(node, homework.exercises[node.name]) for node in source.exercises_in(code)
    }


def _refuse_missing_names(homework: Homework) -> None:
    """A stub or a given cell must not need a name from one of the teacher's own cells."""
    code = [cell.source for cell in homework.cells if cell.cell_type == "code"]
    stubs = [each for text in code for each in _stubs(homework, text).values()]
    public = statements_in([*homework.given, *stubs])
    private = bound_by(statements_in(code)) - bound_by(public) - {"check"}
    if "check" in bound_by(public):
        raise Refusal("Do not import `check` in a cell for students: they get one of their own.")
    for use in (use for node in public for use in uses(node) if use.name in private):
        if not use.quoted:
            raise Refusal(str(needs(use.name)))


@speaking(ENGLISH)
def _refuse_wrong_marks(homework: Homework, cells: list[NotebookNode], handout: Handout) -> None:
    """The references must get full marks, and the notebook as it is handed out none."""
    with Worker() as worker:
        examiner = Examiner(homework, worker)
        for name in homework.exercises:
            try:
                given = name, handout.descriptions[name], handout.files
                failure = examiner.call(references.failure_of_reference, *given)
                examiner.packed(name, True)
            except Stopped as stopped:
                failure = stopped.reason
            if failure:
                raise Refusal(f"Your own `{name}` would not get full marks.\n\n{failure}")
        blank = [(cell.cell_type, cell.source) for cell in cells]
        for name, result in Marker(homework, examiner, Worker).results(blank).items():
            if result.standing in (Standing.RIGHT, Standing.NEARLY):
                raise Refusal(
                    f"A student who writes nothing would get marks for `{name}`. "
                    "Does a cell for students define it?"
                )
            if result.standing == Standing.DID_NOT_RUN:
                raise Refusal(f"The students' stub of `{name}` does not run. {result.doubt}")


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
