"""Runs the teacher's code, to get the exercises that it defines."""

import json
import linecache
import sys
from collections.abc import Mapping, Sequence
from contextlib import chdir
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType

from lecturekit._support.labels import describe_error
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import EXERCISES, Exercise, catalogue

_MODULE = "teachers_notebook"

NumberedCode = tuple[int, str]  # a cell's place in its notebook, and its code


class DefinitionError(Exception):
    """The teacher's code has a mistake."""


def teachers_variables() -> dict[str, object]:
    """Those of the cells that were run last."""
    return vars(sys.modules.get(_MODULE, ModuleType(_MODULE)))


def defined_by(cells: Sequence[NumberedCode], folder: Path) -> dict[str, Exercise]:
    """The exercises in these cells. They are kept apart from the course's, so any name will do."""
    module = sys.modules[_MODULE] = ModuleType(_MODULE)  # `@dataclass` looks for it there
    of_the_course = dict(EXERCISES)
    EXERCISES.clear()
    sys.path.insert(0, str(folder))
    invalidate_caches()
    try:
        for number, code in cells:
            try:
                file = f"<teacher's cell {number}>"
                linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
                with chdir(folder):
                    exec(compile(code, file, "exec"), vars(module))
            except (Exception, SystemExit) as error:
                raise DefinitionError(f"Cell {number} raised {describe_error(error)}") from error
    finally:
        sys.path.remove(str(folder))
        sys.path.append(str(folder))  # from now on, its modules must hide no others
        names = [name for name, each in EXERCISES.items() if each.reference.__module__ == _MODULE]
        own = {name: EXERCISES.pop(name) for name in names}
        EXERCISES.update(of_the_course)
    for name, exercise in own.items():
        if vars(module).get(name) is not exercise.reference:
            raise DefinitionError(
                f"`{name}` is defined again after its `@exercise`. "
                "Try out answers in the students' notebook."
            )
    return own


def load(definitions: str | Sequence[NumberedCode], folder: Path) -> Mapping[str, Exercise]:
    """The exercises of a teacher's cells. A string names a lecture: it has the course's."""
    return catalogue() if isinstance(definitions, str) else defined_by(definitions, folder)


def assert_passes_in(name: str, variables: Mapping[str, object], file: str) -> None:
    """The hidden test of an nbgrader notebook. `file` is in the course's folder, which is above."""
    paths = [folder / file for folder in Path.cwd().parents if (folder / file).is_file()]
    if not paths:
        raise FileNotFoundError(
            f"The course's folder has no {file}, which `lectures assign` wrote."
        )
    assert_passes(name, variables, json.loads(paths[0].read_bytes()))


def assert_passes(
    name: str, variables: Mapping[str, object], definitions: str | Sequence[NumberedCode]
) -> None:
    """The same check as `lectures mark` makes."""
    report = check_against(load(definitions, Path.cwd())[name], variables.get(name), variables)
    if not report.passed:
        raise AssertionError(repr(report))
