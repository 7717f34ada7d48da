"""Reads what the teacher sets: a notebook of their own, or the exercises of a lecture."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile, takewhile
from pathlib import Path

from nbformat import NotebookNode

from lecturekit import course
from lecturekit._support import reading
from lecturekit.classroom import release, translating
from lecturekit.classroom.homework import vetting, written
from lecturekit.classroom.homework.definitions import DefinitionError, NumberedCode, defined_by
from lecturekit.classroom.homework.handout import Handout, modules_for
from lecturekit.common.language import ENGLISH, speaking
from lecturekit.course import Refusal
from lecturekit.exercises.definition import Exercise, catalogue
from lecturekit.exercises.in_notebook import checked_in
from lecturekit.exercises.running.files import Files
from lecturekit.exercises.running.tasks import tasks_for
from lecturekit.exercises.source import EXERCISES_SET_UP
from lecturekit.kernel.cells import read_cell

# In place of a tag, a cell may start with these words, as all did in the first release.
FOR_STUDENTS = re.compile(r"\A\s*#\s*for students\b.*\n?", re.IGNORECASE)
_FOR_TEACHER = re.compile(r"([\s#*_]|<[^<>]*>)*for the teacher", re.IGNORECASE)


@dataclass(frozen=True)
class Homework:
    name: str  # for its file
    title: str
    cells: Sequence[NotebookNode]  # those from which the students' notebook is made
    exercises: Mapping[str, Exercise]
    definitions: str | Sequence[NumberedCode]  # from which `definitions.load` makes them again
    given: Sequence[str]  # the code that every student starts with
    folder: Path
    handout: Handout | None = None  # a lecture needs none
    kept_back: Sequence[NotebookNode] = ()

    @cached_property
    def questions(self) -> dict[str, written.Question]:
        return written.questions_in(self.cells)

    @cached_property
    def most(self) -> dict[str, float]:
        """The points of each exercise and written question."""
        most = {name: exercise.points for name, exercise in self.exercises.items()}
        return most | {name: question.points for name, question in self.questions.items()}

    @property
    def points(self) -> float:
        return sum(self.most.values())

    @property
    def files(self) -> Files:
        """Those that every student has."""
        return self.handout.files if self.handout else {}

    def translated(self) -> "Homework":
        """A lecture's words in the current language. A teacher's own stay as they are written."""
        if self.handout:
            return self
        path = self.folder / f"{self.definitions}.ipynb"
        everything, own = translating.translated(path).cells, {cell.id for cell in self.cells}
        cells = [cell for cell in everything if cell.id in own]
        return replace(self, title=_title(everything, path), cells=cells)

    def data(self) -> Files:
        """Every module and file beside the homework on which the marks depend."""
        if isinstance(self.definitions, str):
            return {}
        found = modules_for((code for _, code in self.definitions), self.folder)
        for task in (task for each in self.exercises.values() for task in tasks_for(each)):
            found |= task.wanted.files or {}
        return found

    def remarks(self) -> list[str]:
        own = self.exercises.values() if self.handout else ()
        return [remark for exercise in own for remark in vetting.remarks(exercise)]


@speaking(ENGLISH)
def read(source: str) -> Homework:
    """`source` is a file, or else a lecture's number."""
    if not Path(source).is_file() and re.fullmatch(r"\d\d?[a-z]?(_\w*)?", source):
        return of_lecture(course.choose(course.lectures(release.installed()), [source])[0])
    if not Path(source).is_file():
        raise Refusal(f'There is no file "{source}". Give your notebook, or a number such as 01.')
    try:
        return _own(Path(source))
    except reading.Unreadable as error:
        raise Refusal(f'"{source}" cannot be read as a notebook. {error}') from error
    except DefinitionError as error:
        raise Refusal(f'"{source}" cannot be used. {error}') from error


def exercises_in(code: str) -> list[ast.FunctionDef | ast.ClassDef]:
    cell = read_cell(code)
    return [
        node
        for node in (cell.body if cell else [])
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        and any(map(is_exercise_decorator, node.decorator_list))
    ]


def is_exercise_decorator(node: ast.expr) -> bool:
    match node:
        case ast.Call(ast.Name("exercise") | ast.Attribute(attr="exercise")):
            return True
    return False


def is_given(cell: NotebookNode) -> bool:
    """Whether this is code that the students get."""
    is_tagged = "for-students" in cell.metadata.get("tags", [])
    is_for_students = bool(is_tagged or FOR_STUDENTS.match(cell.source))
    return cell.cell_type == "code" and is_for_students and not _has_teachers_tag(cell)


def _is_private(cell: NotebookNode) -> bool:
    """The lectures keep the teacher's notes in `notes` slides."""
    is_note = cell.metadata.get("slideshow", {}).get("slide_type") == "notes"
    is_for_teacher = bool(_has_teachers_tag(cell) or _FOR_TEACHER.match(cell.source))
    return is_for_teacher or is_note or cell.cell_type == "raw"


def _has_teachers_tag(cell: NotebookNode) -> bool:
    """It is `for-teacher`. But it is typed by hand, and "Teachers" must not give a cell away."""
    return "teacher" in str(cell.metadata.get("tags")).lower()


def of_lecture(path: Path) -> Homework:
    """In English, in which the files are."""
    everything = reading.file(path).cells
    cells = list(dropwhile(lambda cell: not cell.source.startswith(EXERCISES_SET_UP), everything))
    last = max((i for i, cell in enumerate(cells) if checked_in(cell.source)), default=0)
    cells[last:] = takewhile(lambda cell: not cell.source.startswith("## "), cells[last:])
    cells = [cell for cell in cells if not _is_private(cell)]
    names = [name for cell in cells for name in checked_in(cell.source)]
    if not names:
        raise Refusal(f"Lecture {course.number(path)} has no exercises.")
    known = catalogue()
    if missing := next((name for name in names if name not in known), None):
        raise Refusal(f"{path.name} checks `{missing}`, but no file in {course.CHECKS} defines it.")
    exercises = {name: known[name] for name in names}
    name, title, given = f"{path.stem}_exercises", _title(everything, path), [cells[0].source]
    return Homework(name, title, cells, exercises, path.stem, given, path.parent)


def _own(path: Path) -> Homework:
    cells = reading.file(path).cells
    code = [(n, cell.source) for n, cell in enumerate(cells, 1) if cell.cell_type == "code"]
    definitions = [(number, _without_trials(number, text)) for number, text in code]
    defined = [node.name for _, text in code for node in exercises_in(text)]
    folder = path.resolve().parent
    exercises = defined_by(definitions, folder)
    if not exercises:
        raise DefinitionError("It has no `@exercise`. Is it the students' notebook?")
    for name, exercise in exercises.items():
        if defined.count(name) != 1:
            raise DefinitionError(f"Define `{name}` once, with `@exercise(...)` just above it.")
        if mistake := next(vetting.mistakes(exercise), None):
            raise DefinitionError(f"The exercise `{name}` {mistake}")
    for number, cell in enumerate(cells, 1):
        if is_given(cell) and exercises_in(cell.source):
            raise DefinitionError(
                f"Cell {number} is for students, but it has an `@exercise`, which would give the "
                "answer away. Put that in a cell of its own."
            )
    private = [c for c in cells if (not is_given(c) if c.cell_type == "code" else _is_private(c))]
    cells = [cell for cell in cells if cell.cell_type == "code" or not _is_private(cell)]
    written.questions_in(cells)  # which refuses a wrong tag
    given = [cell.source for cell in cells if is_given(cell)]
    handout, title = Handout(exercises.values(), given, folder), _title(cells, path)
    given = ["\n".join(sorted(handout.imports)), *given]
    return Homework(
        path.stem, title, cells, exercises, definitions, given, folder, handout, private
    )


def _without_trials(number: int, text: str) -> str:
    """The cell's code, without comments, magics and lines such as `show(tree)`."""
    cell = read_cell(text)
    if cell is None or cell.target:
        raise DefinitionError(f"Cell {number} is not plain Python. Has it a syntax error?")
    return "\n".join(ast.unparse(node) for node in cell.body if not _is_trial(node))


def _is_trial(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name()))):  # such as `inputs.append(...)`
            return False
    return isinstance(node, ast.Expr)


def _title(cells: Sequence[NotebookNode], path: Path) -> str:
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    heading = re.search(r"^# +(.+)", prose, re.MULTILINE)
    return heading[1].strip() if heading else path.stem
