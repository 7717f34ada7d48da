"""The report on a trace that a student has worked out by hand. It never shows the right one."""

from lecturekit._support.labels import describe_error
from lecturekit.common.language import tr
from lecturekit.common.printing import prose
from lecturekit.exercises.equality import alike
from lecturekit.exercises.report import FAILED, NOT_ATTEMPTED, Fault, Finding, Report
from lecturekit.exercises.running.attempt import Attempt
from lecturekit.exercises.values import kind_needed, kind_of, quoted


def report_by_hand(failure: Attempt) -> Report:
    task, got, name = failure.task, failure.got, failure.task.exercise.name
    if failure.error:
        return Report(name, FAILED, tr("It raised `{error}`.", error=describe_error(failure.error)))
    if got == []:
        advice = tr("Write your answer between the square brackets, and run that cell again.")
        return Report(name, NOT_ATTEMPTED, advice)
    if not isinstance(got, list | tuple):
        return Report(name, FAILED, tr("Return a list, with commas between its items."))
    ideas = (
        words for words in task.exercise.ideas if alike(got, task.outcome_of_idea(words).result)
    )
    findings = [Finding(Fault.WRONG_IDEA, tr(words)) for words in ideas]
    return Report(name, FAILED, _first_difference(got, task.expected), findings=findings)


def _first_difference(got: list[object] | tuple[object, ...], expected: list[object]) -> str:
    for number, (item, wanted) in enumerate(zip(got, expected, strict=False), 1):
        if not alike(item, wanted):
            words = tr("Item {n}, {item}, is the first that is wrong.", n=number, item=quoted(item))
            return words if kind_of(item) == kind_of(wanted) else prose(words, kind_needed(wanted))
    if len(got) < len(expected):
        return tr("These items are right, but more come after them.")
    return tr("It is right up to item {n}, and should end there.", n=len(expected))
