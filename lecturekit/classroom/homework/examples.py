"""The students' `check`, which knows only the examples in the statements.

`Handout` makes each exercise's description, and docs/teachers/homework.md has the
format. Every later release must read it.
"""

import ast
import builtins
import dataclasses
import importlib
import inspect
import sys
from collections import Counter, deque
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import inf, nan
from pathlib import Path
from typing import Any

from lecturekit.common.language import tr, trn
from lecturekit.common.printing import brief, prose
from lecturekit.exercises import Report, input_types, names
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import AnswerCode, Exercise
from lecturekit.exercises.names import Variables
from lecturekit.exercises.report import NOT_CHECKED
from lecturekit.exercises.running.files import Files, write
from lecturekit.exercises.running.outcome import Outcome
from lecturekit.exercises.running.tasks import CallsTask, RuleTask, Task
from lecturekit.exercises.values import Raised, Verbatim, safe_copy
from lib import games, hanoi
from lib.turtle import Turtle

FORMAT = 2
OPTIONS = ("free_order", "recursive", "forbidden", "start")

Description = Mapping[str, Any]


def examples_check(
    exercises: Mapping[str, Description], *, format: int, files: Files | None = None
) -> Callable[[AnswerCode | str], Report]:
    """A `check` for these exercises. Their files are put beside the notebook."""
    if format > FORMAT:
        raise RuntimeError(
            tr(
                "This homework needs a newer version of the course. "
                "Install that, and restart Python."
            )
        )
    _unpack(files or {})

    def check(answer: AnswerCode | str) -> Report:
        """Try an answer on the examples in its statement."""
        variables = sys._getframe(1).f_globals
        name = names.name_of(answer, variables, exercises)
        if name not in exercises:
            return names.unknown(name, exercises)
        found = variables.get(name) if isinstance(answer, str) else answer
        return on_examples(name, exercises[name], found, variables, files or {})

    return check


def _unpack(files: Files) -> None:
    write(files, Path())
    importlib.invalidate_caches()
    for name, data in files.items():
        if data is not None and Path(name).read_bytes() != data:
            print(
                tr(
                    'Your "{file}" is not the homework\'s. To get that, rename yours and run this.',
                    file=name,
                )
            )


def rule_names(has_outcome: bool) -> list[str]:
    """The methods that an exercise on a game asks for."""
    return ["moves", "play", *(["outcome"] if has_outcome else ["to_move", "winner"])]


def known_names() -> dict[str, Any]:
    """What an example may use, though no cell defines it."""
    modules = (builtins, hanoi, games, input_types)
    classes = {n: v for m in modules for n, v in vars(m).items() if isinstance(v, type)}
    others = {kind.__name__: kind for kind in (Counter, deque, Fraction, Path, Turtle)}
    return classes | others | {"inf": inf, "nan": nan}


def from_description(
    name: str, description: Description, variables: Variables, files: Files
) -> Exercise:
    """An exercise that knows the outcomes of its examples, and whose reference is only a shape."""
    known: dict[str, Outcome] = {}
    examples: list[tuple[object, ...]] = []
    options = {option: description[option] for option in OPTIONS if option in description}
    blank = shape(name, description, lambda *fields: known[RuleTask(exercise, fields).text].result)
    exercise = Exercise(blank, lambda _: [], examples, known=known, **options)
    scope = known_names() | {used: variables[used] for used in description.get("uses", ())}
    scope |= {name: blank, "Raised": Raised, "Verbatim": Verbatim}
    for call, result, *more in description["examples"]:
        task = _task(exercise, call, scope)
        is_position = exercise.is_game and task.method == "play"
        wanted = Verbatim(result) if is_position else _value(result, scope)
        effects = safe_copy(_value(more[0], scope)) if more else {}
        if "files" in effects:
            effects["files"] = {path: files[path] for path in effects["files"]}
        known[task.text] = Outcome(safe_copy(wanted), **effects)
        examples.append(task.arguments)
    return exercise


def _task(exercise: Exercise, text: str, scope: Variables) -> Task:
    def arguments(call: ast.Call) -> tuple[Any, ...]:
        return tuple(_value(ast.unparse(ast.List(call.args)), scope))

    outer: Any = ast.parse(text, mode="eval").body
    if exercise.is_game:
        return RuleTask(
            exercise, arguments(outer.func.value), None, outer.func.attr, arguments(outer)
        )
    return (CallsTask if exercise.is_class else Task)(exercise, arguments(outer))


def _value(expression: str, scope: Variables) -> Any:
    objects: dict[int, object] = {}

    def made(number: int, class_name: str, /, **fields: object) -> object:
        kind: Any = scope.get(class_name) or type(class_name, (), {"__module__": "homework"})
        thing = objects.setdefault(number, object.__new__(kind))
        for field, held in fields.items():
            object.__setattr__(thing, field, held)  # which a frozen dataclass allows too
        return thing

    return eval(expression, {**scope, "Object": made})


def shape(name: str, description: Description, moves: Callable[..., object]) -> Any:
    """A function or class with the reference's name, parameters and methods, and no more."""
    parameters = description["parameters"]

    def nothing(*arguments: object) -> None:
        raise NotImplementedError

    if "methods" in description:
        members = dict.fromkeys(description["methods"], nothing)
        return type(name, (), members | {"__module__": "homework"})
    if description.get("is_class"):
        has_winner = any(text.endswith(".winner()") for text, *_ in description["examples"])
        rules: dict[str, object] = dict.fromkeys(rule_names(not has_winner), nothing)
        rules["moves"] = lambda position: moves(*vars(position).values())
        return dataclasses.make_dataclass(name, parameters, namespace=rules, frozen=True)
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    signature = inspect.Signature([inspect.Parameter(each, kind) for each in parameters])
    nothing.__name__, vars(nothing)["__signature__"] = name, signature
    return nothing


def on_examples(
    name: str, description: Description, answer: object, variables: Variables, files: Files
) -> Report:
    for used in description.get("uses", ()):
        if used not in variables:
            summary = tr("First run the cell that defines `{name}`.", name=used)
            return Report(name, NOT_CHECKED, summary)
    exercise, others = from_description(name, description, variables, files), []
    if description.get("several_results"):  # the teacher's judge could give the answer away
        exercise = dataclasses.replace(exercise, judge=lambda result, *_: others.append(result))
    report = check_against(exercise, answer, variables)
    if report.passed and others:
        summary = tr(
            "It gives `{result}`, which is not the example's result. Several results "
            "can be right here, so compare yours with the statement.",
            result=brief(others[0]),
        )
        return Report(name, NOT_CHECKED, summary)
    if report.passed:
        right = trn(
            "Right on {count} example.", "Right on {count:,} examples.", len(report.small_inputs)
        )
        advice = tr("The marking uses many more inputs, so try some of your own too.")
        report.summary = prose(right, advice)
    return report
