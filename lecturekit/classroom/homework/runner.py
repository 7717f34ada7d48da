"""What runs in a notebook's sandbox: the student's statements, and then the marker's check."""

import builtins
import dis
import os
import pickle
import random
import sys
import warnings
from collections import Counter
from collections.abc import Sequence
from functools import partial
from importlib import invalidate_caches
from pathlib import Path
from types import CodeType
from typing import Any

from lecturekit.classroom.homework.result import Result, Standing, unchecked
from lecturekit.classroom.homework.statement import Statement
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import prose
from lecturekit.exercises import Fault, Report
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import Big, Exercise
from lecturekit.exercises.plain_data import decoded, encoded
from lecturekit.exercises.report import NOT_ATTEMPTED, Finding
from lecturekit.exercises.rules import broken_in_the_code
from lecturekit.exercises.running.attempt import Examinee
from lecturekit.exercises.running.files import Files, write
from lecturekit.exercises.running.outcome import Outcome
from lecturekit.exercises.running.tasks import tasks_for
from lecturekit.exercises.running.trial import SECONDS_IN_ALL
from lecturekit.exercises.running.watch import Watch
from lecturekit.exercises.values import written
from lecturekit.limits.alarm import Alarm
from lecturekit.limits.child import ask_parent
from lecturekit.limits.stopped import Stopped, caused_by

NEARLY = 3 / 4  # of the small inputs
# These say how an answer failed, but show no one idea that a teacher could correct.
_NO_ONE_IDEA = (Fault.SMALL_MISTAKE, Fault.ERROR, Fault.UNFINISHED)

_variables: dict[str, Any] = {}


def start(given: Files) -> None:
    sys.stdout = sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: SIM115
    warnings.simplefilter("ignore")
    _variables.clear()
    _variables.update(__name__="__main__", display=print)
    write(given, Path())
    sys.path.append(os.getcwd())
    invalidate_caches()
    random.seed(0)


def run(statement: Statement) -> tuple[object, bool] | None:
    """Why it failed, and whether that was for a missing name. None if all went well."""
    try:
        statement.run(_variables)
    except EOFError:
        reason = N_("It waits for the keyboard, and nobody can type during the marking.")
        return Stopped("error", reason).as_reply(), False
    except BaseException as error:
        return caused_by(error).as_reply(), isinstance(error, NameError)
    return None


def check(packed: bytes, own_name: str, troubles: Sequence[str]) -> Result:
    """`troubles` says what went wrong in the statements that the answer needs."""
    exercise, answer = _unpacked(packed), _variables.get(own_name)
    name = exercise.name
    if not callable(answer) and troubles:
        return unchecked(name, Standing.DID_NOT_RUN, prose(*troubles))
    if not callable(answer):
        words = tr("The notebook has no function or class `{name}`.", name=name)
        return unchecked(name, Standing.MISSING, words)
    random.seed(0)
    report = check_against(exercise, answer, _variables)
    if report.passed:
        return Result(Standing.RIGHT, report._repr_html_())
    if report.verdict == NOT_ATTEMPTED:
        return unchecked(name, Standing.MISSING, tr("Its code was not written."))
    codes = Examinee(answer, _variables).codes
    if troubles and any(map(_lacks_a_name, codes)):
        return unchecked(name, Standing.DID_NOT_RUN, prose(*troubles))
    report.findings += [Finding(None, trouble) for trouble in troubles]
    is_nearly = _nearly(report, exercise) and not broken_in_the_code(codes, exercise)
    standing = Standing.NEARLY if is_nearly else Standing.WRONG
    return Result(standing, report._repr_html_(), _misconception(report))


def outcomes(packed: bytes, own_name: str) -> list[Any]:
    """What the answer does on each task, at full speed, and the classes of any error."""
    examinee, found = Examinee(_variables[own_name], _variables), []
    examinee.state.restore()
    random.seed(0)
    with Alarm() as alarm:
        for task in tasks_for(pickle.loads(packed)):
            attempt = examinee.attempt(task, Watch(Big(()), seconds=SECONDS_IN_ALL), alarm)
            if attempt.stopped:
                raise RuntimeError(f"stopped ({attempt.stopped})")
            errors = [kind.__name__ for kind in type(attempt.error).__mro__]
            found.append([encoded(vars(attempt.outcome)), errors * bool(attempt.error)])
    examinee.state.restore()
    return found


def _unpacked(packed: bytes) -> Exercise:
    def judged(number: int, result: object) -> Any:
        return ask_parent("judged", number, encoded(result))

    def outcome_of_idea(number: int, words: str) -> Outcome:
        return Outcome(**decoded(ask_parent("idea", number, words)))

    exercise: Exercise = pickle.loads(packed)
    for number, task in enumerate(exercise.tasks):
        task.judged, task.outcome_of_idea = (
            partial(judged, number),
            partial(outcome_of_idea, number),
        )
    return exercise


def _misconception(report: Report) -> str:
    """A wrong idea belongs to its exercise. Any other mistake is counted over all of them."""
    fault, words = next((each for each in report.findings if each.fault), (None, ""))
    if fault is None or fault in _NO_ONE_IDEA:
        return ""
    return f"`{report.name}`: {words}" if fault is Fault.WRONG_IDEA else fault


def _nearly(report: Report, exercise: Exercise) -> bool:
    """Whether a small change repairs it, or it is mostly right and better than any one result."""
    if report.fault is Fault.RULE or report.never_returns:
        return False
    if exercise.start:  # the code that they were given is nearly right already
        return False
    if report.is_nearly_right:
        return True
    # The check ends early if a call has to be stopped. The inputs that are left count as wrong.
    small = [task for task in tasks_for(exercise) if not task.big]
    commonest = max(Counter(written(task.wanted.done()) for task in small).values())
    right = sum(report.small_inputs.values())
    return right == len(small) or (right >= NEARLY * len(small) and right > commonest)


def _lacks_a_name(code: CodeType) -> bool:
    used = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}
    return bool(used - _variables.keys() - vars(builtins).keys())
