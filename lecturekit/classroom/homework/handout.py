"""All that the students may have of a homework's exercises: the examples, and what those need."""

import ast
import builtins
import dataclasses
import inspect
from collections.abc import Iterable, Iterator, Sequence
from modulefinder import ModuleFinder
from pathlib import Path
from typing import Any

from lecturekit.classroom.homework import examples
from lecturekit.classroom.homework.definitions import DefinitionError, teachers_variables
from lecturekit.exercises.definition import Exercise
from lecturekit.exercises.running import files
from lecturekit.exercises.running.tasks import RuleTask, Task, tasks_for
from lecturekit.exercises.values import home_of, is_home_made, written
from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.names import bound_by

MOST_MEGABYTES = 2  # of files, which travel inside the notebook
_HOMES = {"inf": "math", "nan": "math", "Path": "pathlib"}


class Handout:
    """`given` is the code that the students get."""

    def __init__(self, exercises: Iterable[Exercise], given: Sequence[str], folder: Path) -> None:
        self.files: dict[str, bytes | None] = modules_for(given, folder)
        self.imports: set[str] = set()  # of the names in the examples that no given cell defines
        self._public = bound_by(statements_in(given))
        self.descriptions = {exercise.name: self._described(exercise) for exercise in exercises}
        if sum(len(data or b"") for data in self.files.values()) > MOST_MEGABYTES * 10**6:
            raise DefinitionError(f"The examples' files may take at most {MOST_MEGABYTES} MB.")

    def _described(self, exercise: Exercise) -> dict[str, Any]:
        tasks = tasks_for(dataclasses.replace(exercise, inputs=lambda _: [], big=()))
        shown = [_example(task) for task in tasks]
        for task in tasks:
            self.files |= task.wanted.files or {}
        methods = [name for name, _ in inspect.getmembers(exercise.reference, inspect.isfunction)]
        used = {call[0] for task in tasks if exercise.has_state for call in task.arguments[-1]}
        options = {
            **{name: getattr(exercise, name) for name in examples.OPTIONS},
            "is_class": exercise.is_game,
            "several_results": bool(exercise.judge),
            "uses": sorted(self._from_given_cells(exercise, tasks, shown)),
        }
        return {
            "parameters": list(inspect.signature(exercise.reference).parameters),
            "examples": shown,
            **{name: value for name, value in options.items() if value},
            **({"methods": [m for m in methods if m in used]} if exercise.has_state else {}),
        }

    def _from_given_cells(
        self, exercise: Exercise, tasks: Sequence[Task], shown: Sequence[tuple[str, ...]]
    ) -> Iterator[str]:
        """The names in the examples that the students' cells define. The rest are imported."""
        classes = [*teachers_variables().values(), *(k for task in tasks for k in task.kinds)]
        home_made = {k.__name__ for k in classes if isinstance(k, type) and is_home_made(k)}
        known = examples.known_names()
        for name in sorted({name for example in shown for name in _names_in(exercise, example)}):
            if name in self._public:
                yield name
            elif name in home_made or name not in known:
                raise needs(name)
            elif not hasattr(builtins, name):
                home = _HOMES.get(name) or home_of(known[name])
                self.imports.add(f"from {home} import {name}")


def needs(name: str) -> DefinitionError:
    return DefinitionError(
        f"The students' notebook needs `{name}`. Define or import it in a cell with the tag "
        "`for-students`."
    )


def statements_in(cells: Iterable[str]) -> list[ast.stmt]:
    return [node for cell in filter(None, map(read_cell, cells)) for node in cell.body]


def modules_for(cells: Iterable[str], folder: Path) -> dict[str, bytes | None]:
    """The modules in the folder that these cells import, and those that they import in turn."""
    finder = ModuleFinder([str(folder)], excludes=["lib", "lecturekit"])
    for statement in statements_in(cells):
        for node in ast.walk(statement):
            if isinstance(node, ast.Import | ast.ImportFrom):
                code = compile(ast.Module([node], []), "<cell>", "exec")
                finder.scan_code(code, finder.add_module("__main__"))
    paths = [getattr(module, "__file__", None) for module in finder.modules.values()]
    return files.read(folder, (str(Path(path).relative_to(folder)) for path in paths if path))


def _example(task: Task) -> tuple[str, ...]:
    """Python expressions: a call, its result and, if it has any, its effects."""
    wanted = task.wanted
    if isinstance(task, RuleTask):
        return task.text, written(wanted.result, exactly=task.method != "play")
    call = f"{task.exercise.name}({written(list(task.arguments), exactly=True)[1:-1]})"
    effects = {name: held for name, held in vars(wanted).items() if held and name != "result"}
    if wanted.files is not None:
        effects["files"] = list(wanted.files)
    parts = [wanted.result, *[effects] * bool(effects)]
    return call, *(written(part, exactly=True) for part in parts)


def _names_in(exercise: Exercise, example: Sequence[str]) -> Iterator[str]:
    for text in example:
        try:
            tree = ast.parse(text)
        except SyntaxError:
            raise DefinitionError(
                f"The example `{example[0]}` cannot be written into the students' notebook. Use "
                "numbers, text, collections, or objects of your own classes or the course's."
            ) from None
        for node in ast.walk(tree):
            match node:
                case (
                    ast.Name(name)
                    | ast.Call(ast.Name("Raised"), [ast.Constant(str(name))])
                    | ast.Call(ast.Name("Object"), [_, ast.Constant(str(name))])
                ) if name not in (exercise.name, "Object", "Raised", "Verbatim"):
                    yield name
