"""`check`: find the exercise, give its tasks to the answer, and report."""

import sys
from collections.abc import Callable

from lecturekit.common.language import tr, trn
from lecturekit.common.printing import prose
from lecturekit.exercises import names
from lecturekit.exercises.by_hand import report_by_hand
from lecturekit.exercises.definition import AnswerCode, Exercise, catalogue
from lecturekit.exercises.names import Variables
from lecturekit.exercises.report import FAILED, NOT_ATTEMPTED, PASSED, Fault, Finding, Report
from lecturekit.exercises.rules import broken_rule
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.tasks import demands
from lecturekit.exercises.running.trial import attempts_on, may_be_endless, with_more_time
from lecturekit.exercises.source import has_work, is_as_given, is_blank
from lecturekit.limits.ceiling import memory_ceiling

listeners: list[Callable[[Report], None]] = []  # each is told of every report from `check`


def check(answer: AnswerCode | str) -> Report:
    """Try an answer to an exercise, which is found by its name, and say how it did."""
    exercises, caller = catalogue(), sys._getframe(1)
    variables = {**caller.f_globals, **caller.f_locals}
    name = names.name_of(answer, variables, exercises)
    if name not in exercises:
        return names.unknown(name, exercises)
    found = variables.get(name) if isinstance(answer, str) else answer
    report = check_against(exercises[name], found, variables)
    for listener in listeners:
        listener(report)
    return report


@memory_ceiling()
def check_against(exercise: Exercise, found: object, variables: Variables) -> Report:
    """`check`, for an exercise that need not be the course's. `variables` are the notebook's."""
    name = exercise.name
    tr(PASSED)  # or an error in a game would load the catalogue, and use up the answer's steps
    if not callable(found):
        advice = tr("Run the cell that defines it, and then run this one again.")
        return names.failed_cell(name, [name]) or names.not_attempted(name, variables, advice)
    examinee = Examinee(found, variables)
    used = [name, *(function.__qualname__ for function in examinee.state.functions)]
    if report := names.failed_cell(name, used) or names.lost_helper(name, examinee):
        return report
    try:
        examinee.state.restore()  # a full cache would hide both mistakes and work
        attempts = [] if is_blank(found) else attempts_on(exercise, examinee.attempt)
        reached_only_stubs = all(isinstance(a.error, NotImplementedError) for a in attempts)
        if not attempts or (reached_only_stubs and not any(map(has_work, examinee.own_codes))):
            advice = tr("Write your answer in the cell above and run it. Then run this one again.")
            return names.not_attempted(name, variables, advice)
        if is_as_given(examinee.codes, exercise.start) and not all(
            attempt.right for attempt in attempts
        ):
            advice = tr("Change the code in the cell above and run it. Then run this one again.")
            return Report(name, NOT_ATTEMPTED, advice)
        return _allowing_for_slowness(examinee, attempts, variables)
    finally:
        examinee.state.restore()


def _allowing_for_slowness(examinee: Examinee, attempts: list[Attempt], known: Variables) -> Report:
    """The count of steps ends an endless loop soon, but must not fail an answer that is right."""
    failure = next((attempt for attempt in attempts if not attempt.right), None)
    if not failure or failure.stopped != "steps" or failure.task.big:
        return _report(examinee, attempts, known)
    report = _report(examinee, attempts, known) if may_be_endless(examinee, failure) else None
    if not (report and report.is_nearly_right) and (longer := with_more_time(examinee, failure)):
        return _report(examinee, longer, known, watched=attempts)
    return report or _report(examinee, attempts, known)


def _report(
    examinee: Examinee,
    attempts: list[Attempt],
    known: Variables,
    watched: list[Attempt] | None = None,
) -> Report:
    """`watched` are earlier attempts whose calls were counted, if these were not."""
    exercise = attempts[0].task.exercise
    failure = next((attempt for attempt in attempts if not attempt.right), None)
    if failure and exercise.by_hand:
        report = report_by_hand(failure)
    elif failure:
        # Only now, since the pictures take longer to load than a passing check takes to run.
        from lecturekit.exercises.diagnosis.causes import Diagnosis
        from lecturekit.exercises.diagnosis.failure import failure_report

        report = failure_report(Diagnosis(examinee, attempts, failure), known)
    elif broken := broken_rule(examinee, exercise, watched or attempts):
        findings = [Finding(Fault.RULE, broken)]
        report = Report(exercise.name, FAILED, tr("All its results are right."), findings=findings)
    elif exercise.by_hand:
        report = Report(exercise.name, PASSED, tr("Every item is right."))
    else:
        tried = len({attempt.task for attempt in attempts})
        summary = trn("Right on the one input tried.", "Right on all {count} inputs tried.", tried)
        if any(a.printout.characters for a in attempts) and not demands(exercise).prints:
            summary = prose(summary, tr("What it printed is not shown."))
        report = Report(exercise.name, PASSED, summary)
    report.never_returns = not any(a.returned for a in attempts)
    report.small_inputs = {a.task: a.right for a in attempts if not a.task.big}
    return report
