"""The students' `check`, which knows only the examples in the statements.

Format 1 gives each exercise a dictionary, as `described` makes it. An example is a pair of Python
expressions: a call, and its result. Every later release must read this format.
"""

import ast
import builtins
import dataclasses
import inspect
import sys
from collections import Counter, deque
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import inf
from typing import Any

from lecturekit.common.printing import brief, counted
from lecturekit.exercises import Report, input_types
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import AnswerCode, Arguments, Exercise
from lecturekit.exercises.running.tasks import tasks_for
from lecturekit.exercises.values import listed, written
from lib import games, hanoi

FORMAT = 1
_OPTIONS = ("free_order", "recursive", "forbidden")

Description = Mapping[str, Any]


def examples_check(
    exercises: Mapping[str, Description], *, format: int
) -> Callable[[AnswerCode | str], Report]:
    """A `check` for these exercises."""
    if format > FORMAT:
        raise RuntimeError(
            "This homework needs a newer version of the course. Install that, and restart Python."
        )

    def check(answer: AnswerCode | str) -> Report:
        """Try an answer on the examples in its statement."""
        variables = sys._getframe(1).f_globals
        if not (isinstance(answer, str) or callable(answer)):
            raise TypeError(
                f"check takes your function itself, not {brief(answer)}: "
                f"write check({next(iter(exercises))}), with no arguments after its name."
            )
        own = answer if isinstance(answer, str) else getattr(answer, "__name__", brief(answer))
        name = next((name for name in exercises if variables.get(name) is answer), str(own))
        if name not in exercises:
            names = ", ".join(f"`{name}`" for name in exercises)
            return Report(name, "no exercise has this name", f"This homework has {names}.")
        found = variables.get(name) if isinstance(answer, str) else answer
        return _on_examples(name, exercises[name], found, variables)

    return check


def rule_names(has_outcome: bool) -> list[str]:
    """The methods that an exercise on a game asks for."""
    return ["moves", "play", *(["outcome"] if has_outcome else ["to_move", "winner"])]


def described(exercise: Exercise) -> dict[str, Any]:
    """All that the students may know of an exercise."""
    tasks = tasks_for(dataclasses.replace(exercise, inputs=lambda _: [], big=()))
    return {
        "parameters": list(inspect.signature(exercise.reference).parameters),
        "examples": [(task.text, written(task.expected)) for task in tasks],
        **{name: getattr(exercise, name) for name in _OPTIONS if getattr(exercise, name)},
        **({"is_class": True} if exercise.is_class else {}),
        **({"several_results": True} if exercise.judge else {}),
    }


def from_description(name: str, description: Description) -> Exercise:
    """An exercise whose reference only looks up the results of the examples."""
    results: dict[tuple[str, str, str], object] = {}  # by the arguments, a method and its arguments
    reference = _lookup(name, description, results)
    names = _known_names() | {name: reference}

    def values(call: ast.Call) -> Arguments:
        return tuple(eval(ast.unparse(argument), names) for argument in call.args)

    examples = []
    for text, result in description["examples"]:
        match ast.parse(text, mode="eval").body:
            case ast.Call(ast.Attribute(ast.Call() as call, method)) as outer:
                given = values(outer)
            case ast.Call() as call:
                method, given = "", ()
        examples.append(values(call))
        results[listed(examples[-1]), method, listed(given)] = eval(result, names)
    options = {option: description[option] for option in _OPTIONS if option in description}
    return Exercise(reference, lambda _: [], examples, **options)


def _lookup(name: str, description: Description, results: Mapping[Any, object]) -> Any:
    parameters = description["parameters"]

    def rule(method: str) -> AnswerCode:
        return lambda position, *given: results[
            listed(vars(position).values()), method, listed(given)
        ]

    def function(*arguments: object) -> object:
        return results[listed(arguments), "", ""]

    if description.get("is_class"):
        has_winner = any(text.endswith(".winner()") for text, _ in description["examples"])
        rules = {method: rule(method) for method in rule_names(has_outcome=not has_winner)}
        return dataclasses.make_dataclass(name, parameters, namespace=rules, frozen=True)
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    signature = inspect.Signature([inspect.Parameter(each, kind) for each in parameters])
    function.__name__, vars(function)["__signature__"] = name, signature
    return function


def _known_names() -> dict[str, Any]:
    """What an example may use."""
    modules = (builtins, hanoi, games, input_types)
    classes = {n: v for m in modules for n, v in vars(m).items() if isinstance(v, type)}
    return classes | {"Counter": Counter, "deque": deque, "Fraction": Fraction, "inf": inf}


def _on_examples(
    name: str, description: Description, answer: object, variables: Mapping[str, object]
) -> Report:
    exercise, others = from_description(name, description), []
    if description.get("several_results"):  # the teacher's judge could give the answer away
        exercise = dataclasses.replace(exercise, judge=lambda result, *_: others.append(result))
    report = check_against(exercise, answer, variables)
    if report.passed and others:
        summary = (
            f"It gives `{brief(others[0])}`, which is not the example's result. Several results "
            "can be right here, so compare yours with the statement."
        )
        return Report(name, "not checked", summary)
    if report.passed:
        report.summary = (
            f"Right on {counted(len(report.small_inputs), 'example')}. "
            "The marking uses many more inputs, so try some of your own too."
        )
    elif report.repair:  # a change that fits so few examples proves little
        report.findings = [finding for finding in report.findings if not finding.fault]
        report.repair = ""
    return report
