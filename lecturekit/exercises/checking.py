"""`check`: find the exercise, give its tasks to the answer, and report."""

import ast
import sys
from collections.abc import Container, Iterable, Mapping
from difflib import get_close_matches

from lecturekit.common.printing import brief, clip
from lecturekit.exercises.definition import AnswerCode, Exercise, catalogue
from lecturekit.exercises.report import (
    FAILED,
    NOT_ATTEMPTED,
    NOT_CHECKED,
    PASSED,
    Fault,
    Finding,
    Report,
)
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.tasks import tasks_for
from lecturekit.exercises.source import first_use, has_work, is_blank, walk

_LIBRARY = ("lib.", "lecturekit.engine.")  # `lib.solve` lives in the kit


def check(answer: AnswerCode | str) -> Report:
    """Try an answer to an exercise, which is found by its name, and say how it did."""
    exercises, caller = catalogue(), sys._getframe(1)
    variables = {**caller.f_globals, **caller.f_locals}
    name = _name_of(answer, variables, exercises)
    if name not in exercises:
        nearest = get_close_matches(name, exercises) or get_close_matches(name, exercises, cutoff=0)
        summary = f"Nearest to it: {', '.join(f'`{near}`' for near in nearest)}."
        return Report(clip(name, 80), "no exercise has this name", summary)
    found = variables.get(name) if isinstance(answer, str) else answer
    return check_against(exercises[name], found, variables)


def check_against(exercise: Exercise, found: object, variables: Mapping[str, object]) -> Report:
    """`check`, for an exercise that need not be the course's. `variables` are the notebook's."""
    name = exercise.name
    if not callable(found):
        summary = "Run the cell that defines it, and then run this one again."
        return _failed_cell(name, [name]) or Report(name, NOT_ATTEMPTED, summary)
    examinee = Examinee(found, variables)
    if report := _failed_cell(name, [name, *(f.__qualname__ for f in examinee.state.functions)]):
        return report
    try:
        examinee.state.restore()  # a full cache would hide both mistakes and work
        attempts = [] if is_blank(found) else _attempts(examinee, exercise)
        report = _examine(examinee, exercise, attempts, variables)
        report.small_inputs = {a.task: a.right for a in attempts if not a.task.big}
        return report
    finally:
        examinee.state.restore()


def _name_of(
    answer: object, variables: Mapping[str, object], exercises: Mapping[str, object]
) -> str:
    if isinstance(answer, str):
        return answer
    if not callable(answer):
        raise TypeError(
            f"check takes your function or class itself, not {brief(answer)}: "
            "write check(digit_sum), and not check(digit_sum(472))."
        )
    own = str(getattr(answer, "__name__", type(answer).__name__))
    # A home-made decorator leaves the function with a name such as "wrapper".
    aliases = (name for name in exercises if variables.get(name) is answer)
    return own if own in exercises else next(aliases, own)


def _failed_cell(exercise: str, names: Iterable[str]) -> Report | None:
    """After a cell has failed, its names still hold the old code, which is not the answer."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    failures = shell.meta.get("failed_definitions", {}) if shell else {}  # kept by `kernel`
    for name in filter(failures.__contains__, names):
        summary = (
            f"Cell [{failures[name].cell}] stopped with an error (`{failures[name].error}`), so "
            f"Python does not have your newest `{name}`. Fix that cell and run it. "
            "Then run this one again."
        )
        return Report(exercise, NOT_CHECKED, summary)
    return None


def _examine(
    examinee: Examinee, exercise: Exercise, attempts: list[Attempt], known: Container[str]
) -> Report:
    reached_only_stubs = all(isinstance(a.error, NotImplementedError) for a in attempts)
    if not attempts or (reached_only_stubs and not any(map(has_work, examinee.own_codes))):
        summary = "Write your answer in the cell above and run it. Then run this one again."
        return Report(exercise.name, NOT_ATTEMPTED, summary)
    if failure := next((attempt for attempt in attempts if not attempt.right), None):
        # Only now, since the pictures take longer to load than a passing check takes to run.
        from lecturekit.exercises.diagnosis.causes import Diagnosis
        from lecturekit.exercises.diagnosis.failure import failure_report

        return failure_report(Diagnosis(examinee, attempts, failure), known)
    if broken := _broken_rule(examinee, exercise, attempts):
        findings = [Finding(Fault.RULE, broken)]
        return Report(exercise.name, FAILED, "All its results are right.", findings=findings)
    summary = f"Right on all {len({attempt.task for attempt in attempts})} inputs tried."
    if any(attempt.printout.characters for attempt in attempts):
        summary += " What it printed is not shown."
    return Report(exercise.name, PASSED, summary)


def _attempts(examinee: Examinee, exercise: Exercise) -> list[Attempt]:
    tasks = tasks_for(exercise)
    ordinary = [task for task in tasks if not task.big]
    attempts: list[Attempt] = []
    stuck_on_empty = False
    # These go on after a failure, since the pattern of failures is evidence. But a call that
    # has to be stopped may take a second, so there are two of those at most.
    for task in ordinary:
        if stuck_on_empty and task.is_empty:
            continue
        attempts.append(examinee.attempt(task))
        if attempts[-1].stopped:
            if not task.is_empty or attempts[-1].stopped not in ("depth", "steps"):
                break
            stuck_on_empty = True
    again = ordinary[:3] + ordinary[len(ordinary) // 2 :][:3]  # a repeat shows what is left over
    for task in again + tasks[len(ordinary) :]:
        if all(attempt.right for attempt in attempts):
            attempts.append(examinee.attempt(task))
    return attempts


def _broken_rule(examinee: Examinee, exercise: Exercise, attempts: list[Attempt]) -> str | None:
    if use := first_use(examinee.codes, exercise.forbidden):
        return f"Solve this exercise without `{use[0]}`. The line `{use[1]}` uses it."
    for attempt in attempts:  # the library's function may have been given another name
        for tally in attempt.watch.tallies.values():
            name = tally.code.co_qualname.partition(".")[0]
            if name in exercise.forbidden and tally.module.startswith(_LIBRARY):
                return f"Solve this exercise without `{name}`."
    if exercise.recursive and not any(a.recursed or _recursed_lazily(a) for a in attempts):
        return "Solve this exercise by recursion. No function here ever calls itself."
    return None


def _recursed_lazily(attempt: Attempt) -> bool:
    """If `f` returns `map(f, parts)`, its calls of itself begin only after it has returned."""
    called_often = (t.code for t in attempt.watch.tallies.values() if t.students and t.calls > 1)
    return any(
        isinstance(node, ast.Name) and node.id == code.co_name
        for code in called_often
        for node in walk(code)
    )
