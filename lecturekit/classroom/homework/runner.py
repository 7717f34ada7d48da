"""What runs in a notebook's own process: the student's statements, and then the marker's check."""

import __future__

import ast
import builtins
import dis
import linecache
import os
import random
import sys
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from types import CodeType
from typing import Any

from lecturekit._support.labels import describe_error
from lecturekit.classroom.homework.definitions import NumberedCode, load, teachers_variables
from lecturekit.classroom.homework.examples import Description, on_examples
from lecturekit.classroom.homework.result import Result, Standing, unchecked
from lecturekit.classroom.homework.statement import Statement
from lecturekit.exercises import Fault, Report
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import Exercise
from lecturekit.exercises.report import FAILED, NOT_ATTEMPTED, Finding
from lecturekit.exercises.rules import broken_in_the_code
from lecturekit.exercises.running.attempt import Examinee
from lecturekit.exercises.running.files import Files, write
from lecturekit.exercises.running.tasks import tasks_for
from lecturekit.exercises.values import written
from lecturekit.kernel.attach import attach

NEARLY = 3 / 4  # of the small inputs
# These say how an answer failed, but show no one idea that a teacher could correct.
_NO_ONE_IDEA = (Fault.SMALL_MISTAKE, Fault.ERROR, Fault.UNFINISHED)

_variables: dict[str, Any] = {}
_exercises: dict[str, Exercise] = {}
_files: dict[str, bytes | None] = {}


def start(definitions: str | Sequence[NumberedCode], folder: Path, given: Files) -> None:
    sys.stdout = sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: SIM115
    warnings.simplefilter("ignore")
    _exercises.update(load(definitions, folder))
    _variables.clear()
    _variables.update(__name__="__main__", display=print)
    _files.update(given)
    write(given, Path())
    random.seed(0)


def run(statement: Statement) -> dict[str, Any] | None:
    """None if all went well."""
    file, source = f"<cell {statement.cell}>", statement.source
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    body = [ast.parse(source).body[statement.place]]
    try:
        if statement.target:
            attach(eval(statement.target, _variables), body, file, _variables)
        else:
            # As in Python 3.14, a mistake in a type annotation does not stop a definition.
            flags = __future__.annotations.compiler_flag
            exec(compile(ast.Module(body, []), file, "exec", flags), _variables)
    except EOFError:
        return {"words": "waits for the keyboard, and nobody can type during the marking"}
    except BaseException as error:
        words = f"raised `{describe_error(error)}`"
        return {"words": words, "missing_name": isinstance(error, NameError)}
    return None


def check(name: str, troubles: Sequence[str]) -> Result:
    """`troubles` says what went wrong in the statements that the answer needs."""
    exercise, answer = _exercises[name], _variables.get(name)
    if not callable(answer) and troubles:
        return unchecked(name, Standing.DID_NOT_RUN, " ".join(troubles))
    if not callable(answer):
        return unchecked(name, Standing.MISSING, f"The notebook has no function or class `{name}`.")
    random.seed(0)
    report = check_against(exercise, answer, _variables)
    if report.passed:
        return Result(Standing.RIGHT, report.summary, report._repr_html_())
    if report.verdict == NOT_ATTEMPTED:
        return unchecked(name, Standing.MISSING, "Its code was not written.")
    codes = Examinee(answer, _variables).codes
    if troubles and any(map(_lacks_a_name, codes)):
        return unchecked(name, Standing.DID_NOT_RUN, " ".join(troubles))
    report.findings += [Finding(None, trouble) for trouble in troubles]
    is_nearly = _nearly(report, exercise) and not broken_in_the_code(codes, exercise)
    standing = Standing.NEARLY if is_nearly else Standing.WRONG
    return Result(standing, report.summary, report._repr_html_(), _misconception(report))


def check_reference(name: str, description: Description) -> str | None:
    """It is excused the rules, since a reference does well to use another method."""
    exercise, variables = (
        replace(_exercises[name], recursive=False, forbidden=()),
        teachers_variables(),
    )
    examples = {**description, "recursive": False, "forbidden": ()}
    report = check_against(exercise, exercise.reference, variables)
    if report.passed:
        report = on_examples(name, examples, exercise.reference, variables, _files)
    return repr(report) if report.verdict == FAILED else None


def _misconception(report: Report) -> str:
    """A wrong idea belongs to its exercise. Any other mistake is counted over all of them."""
    fault, words = next((each for each in report.findings if each.fault), (None, ""))
    if fault is None or fault in _NO_ONE_IDEA:
        return ""
    return f"`{report.name}`: {words}" if fault is Fault.WRONG_IDEA else fault


def _nearly(report: Report, exercise: Exercise) -> bool:
    """Whether a small change repairs it, or it is mostly right and better than any one result."""
    if report.fault is Fault.RULE:
        return False
    if report.is_nearly_right:
        return True
    # The check ends early if a call has to be stopped. The inputs that are left count as wrong.
    small = [task for task in tasks_for(exercise) if not task.big]
    commonest = max(
        Counter(written(vars(task.wanted) | {"files": None}) for task in small).values()
    )
    right = sum(report.small_inputs.values())
    return right == len(small) or (right >= NEARLY * len(small) and right > commonest)


def _lacks_a_name(code: CodeType) -> bool:
    used = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}
    return bool(used - _variables.keys() - vars(builtins).keys())
