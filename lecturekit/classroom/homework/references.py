"""What runs in the teacher's process, which has the references and never runs a student's code."""

import io
import pickle
import sys
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import cache
from inspect import signature
from pathlib import Path
from typing import Any

import cloudpickle

from lecturekit.classroom.homework.definitions import NumberedCode, load, teachers_variables
from lecturekit.classroom.homework.examples import Description, on_examples, shape
from lecturekit.exercises import checks
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import AnswerCode, Exercise, first_is_empty
from lecturekit.exercises.plain_data import decoded, encoded
from lecturekit.exercises.report import FAILED
from lecturekit.exercises.running.comparing import difference, wrong_effects
from lecturekit.exercises.running.files import Files
from lecturekit.exercises.running.outcome import Outcome
from lecturekit.exercises.running.tasks import Task, tasks_for
from lecturekit.exercises.values import MOST_ITEMS, Raised

_exercises: dict[str, Exercise] = {}


def start(definitions: str | Sequence[NumberedCode], folder: Path, given: Files) -> None:
    before = set(sys.modules)
    _exercises.update(load(definitions, folder))
    # A sandbox cannot import these, so the classes that the inputs have from them travel whole.
    cloudpickle.register_pickle_by_value(checks)
    for module in (sys.modules[name] for name in sys.modules.keys() - before):
        file = Path(getattr(module, "__file__", None) or "")
        is_beside = file.is_relative_to(folder) and "site-packages" not in file.parts
        is_private = is_beside and file.relative_to(folder).as_posix() not in given
        is_kit = module.__name__.startswith(("lib.", "lecturekit."))
        if vars(module) is teachers_variables() or (is_private and not is_kit):
            cloudpickle.register_pickle_by_value(module)


def packed(name: str, with_outcomes: bool) -> str:
    return b64encode(_pickled(_without_code(_exercises[name], with_outcomes))).decode()


def judged(name: str, number: int, result: Any) -> str | None:
    return _task(name, number).judged(decoded(result))


@cache
def outcome_of_idea(name: str, number: int, words: str) -> Any:
    return encoded(_task(name, number).outcome_of_idea(words).done())


def first_wrong(name: str, outcomes: Sequence[Any]) -> str | None:
    """The verdict. Each outcome comes with the names of its error's classes, if it has one."""
    for task, (data, errors) in zip(tasks_for(_exercises[name]), outcomes, strict=True):
        got = Outcome(**decoded(data))
        if errors:
            is_right = task.expected in map(Raised, errors)
        else:
            is_right = difference(task, got.result) is None
        if not is_right or wrong_effects(task, got):
            return task.text
    return None


def failure_of_reference(name: str, description: Description, given: Files) -> str | None:
    """It is excused the rules, since a reference does well to use another method."""
    exercise, variables = _exercises[name], teachers_variables()
    excused = replace(exercise, recursive=False, forbidden=())
    report = check_against(excused, exercise.reference, variables)
    if report.passed:
        examples = {**description, "recursive": False, "forbidden": ()}
        report = on_examples(name, examples, exercise.reference, variables, given)
    if report.verdict == FAILED:
        return repr(report)
    outcomes = [(encoded(task.wanted.done()), ()) for task in tasks_for(exercise)]
    lost = first_wrong(name, outcomes)
    return lost and f"The result of `{lost}` cannot be sent out of the sandbox as plain data."


def _task(name: str, number: int) -> Task:
    return tasks_for(_exercises[name])[number]


def _without_code(exercise: Exercise, with_outcomes: bool) -> Exercise:
    """A judge or a wrong idea may hold the answer too, so a sandbox has to ask what they give."""
    tasks: list[Task] = []
    blank = _shape(exercise.reference)
    copy = replace(
        exercise,
        reference=blank,
        inputs=lambda _: [],
        ideas=dict.fromkeys(exercise.ideas if with_outcomes else (), blank),
        judge=blank if exercise.judge and with_outcomes else None,
        advice=exercise.advice * with_outcomes,
        empty=first_is_empty,
        folder=None,
        tasks=tasks,
    )
    for task in tasks_for(exercise):
        tasks.append(new := replace(task, exercise=copy))
        new.text, new.is_empty, new.wanted = task.text, task.is_empty, task.wanted
        if not with_outcomes:
            new.wanted = Outcome(lazy=task.wanted.lazy, files=task.wanted.files)
            new.most_items = MOST_ITEMS
    return copy


@cache
def _shape(reference: AnswerCode) -> Any:
    exercise = _exercises[reference.__name__]
    description: dict[str, Any] = {"parameters": list(signature(reference).parameters)}
    if exercise.is_game:
        names = [field.name for field in fields(reference)]  # type: ignore[arg-type]
        description = {"parameters": names, "is_class": True, "examples": []}
    elif exercise.has_state:
        description["methods"] = []
    return shape(exercise.name, description, lambda *_: [])


def _pickled(exercise: Exercise) -> bytes:
    references = {id(each.reference) for each in _exercises.values()}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, thing: Any) -> Any:
            """An input's class may use a reference, or be one."""
            if id(thing) in references:
                return next, (iter([_shape(thing)]),)
            return super().reducer_override(thing)

    data = io.BytesIO()
    Pickler(data, pickle.HIGHEST_PROTOCOL).dump(exercise)
    return data.getvalue()
