"""The report on an answer that has failed."""

from collections.abc import Container, Sized
from typing import Any

from lecturekit._support.labels import describe_error
from lecturekit.common.language import tr, trc
from lecturekit.common.printing import clip, prose
from lecturekit.exercises.diagnosis.causes import Diagnosis
from lecturekit.exercises.diagnosis.repairs.edits import diff
from lecturekit.exercises.figures import input_of, objects_of
from lecturekit.exercises.input_types import ToyGame
from lecturekit.exercises.report import EXPECTED, FAILED, GOT, Fault, Figure, Finding, Report
from lecturekit.exercises.running.attempt import Attempt
from lecturekit.exercises.running.comparing import has_a_result
from lecturekit.exercises.running.tasks import BrokenRuleError, demands
from lecturekit.exercises.values import Raised, full_rank, home_of, is_ours, written
from lecturekit.pictures.show import show

_PRINTED_LINES, _TREE_LINES, _TREE_NODES = 5, 24, 20
_TREE_SAYS_NOTHING = (Fault.LEFTOVER_STATE, Fault.MEMO_KEY, Fault.UNFINISHED, Fault.PARAMETERS)


def failure_report(diagnosis: Diagnosis, known: Container[str]) -> Report:
    """`known` holds the names that the student's notebook has defined."""
    failure, findings = diagnosis.failure, diagnosis.findings()
    task, fault = failure.task, next((each.fault for each in findings), None)
    differences = [failure.difference, *(each.words for each in failure.effects if not fault)]
    findings += [Finding(None, words) for words in differences if words]
    summary = tr("This is the smallest input that went wrong:")
    if failure.stopped:
        summary = tr("This call had to be stopped. Your notebook is safe.")
    report = Report(task.exercise.name, FAILED, summary, _rows(failure), findings)
    report.figure = None if fault in _TREE_SAYS_NOTHING else _call_tree(diagnosis)
    report.picture = objects_of(failure) or (None if report.figure else input_of(task))
    unknown = [a for a in task.arguments if is_ours(a) and type(a).__name__ not in known]
    report.notes = [_introduction(argument) for argument in unknown if not task.big]
    report.repair = "" if task.exercise.known else diff(diagnosis.repair)
    report.is_nearly_right = diagnosis.is_nearly_right
    return report


def _introduction(argument: object) -> str:
    kind = type(argument)
    line = f"from {home_of(kind)} import {kind.__name__}"
    words = tr("To try this call yourself, first run `{line}`.", line=line)
    key = tr(
        "A `ToyGame` is a game written out in full. A tuple holds the positions that moves 0, 1, … "
        "lead to, and a number is a finished game: its outcome for the player to move."
    )
    return prose(key, words) if kind is ToyGame else words


def _rows(failure: Attempt) -> list[tuple[str, str]]:
    task, call = failure.task, failure.task.text
    if task.big and task.big.text:  # only here, since the task's own text is also a key
        call = call.replace(task.big.text, tr(task.big.text))
    rows = [(trc("the label of a function's call", "Call"), call)]
    expected = _shown(task.expected, task.free_order)
    if failure.stopped:
        expected = clip(expected, 80, tail=30)
    elif task.free_order and isinstance(task.expected, Sized) and len(task.expected) > 1:
        expected = tr("{result} in any order", result=expected)
    elif task.exercise.judge and task.expected:
        expected = tr("{result} or any other right answer", result=expected)
    if has_a_result(task) or isinstance(task.expected, Raised):
        rows.append((tr(EXPECTED), expected))
        rows += [(tr(GOT), _shown(failure.got, task.free_order))] * failure.returned
    if failure.stopped:
        rows.append((tr(GOT), tr("no result")))
    elif failure.error and not isinstance(failure.error, BrokenRuleError):
        rows.append((trc("the label of an error", "Raised"), describe_error(failure.error)))
        if failure.error_site and failure.error_site.line:
            rows.append((tr("In the line"), clip(failure.error_site.line, 200, tail=30)))
    demanded = demands(task.exercise)
    if failure.returned and (demanded.changes or not failure.outcome.changed):
        rows += [
            (label, clip(text, 200, 8)) for each in failure.effects for label, text in each.rows
        ]
    if failure.printout.kept.strip() and not demanded.prints:
        rows.append((tr("Printed"), clip(failure.printout.kept, 80, _PRINTED_LINES)))
    return rows


def _shown(value: Any, free_order: int) -> str:
    """Sorted where the order is free, so that the two rows are easy to compare."""
    if free_order and isinstance(value, list):
        value = sorted(value, key=full_rank)
    return clip(written(value), 200, tail=30)


def _call_tree(diagnosis: Diagnosis) -> Figure | None:
    replay = diagnosis.replay
    if not (replay and replay.trace and replay.attempt.recursed):
        return None
    trace = replay.trace
    if replay.attempt.stopped and not trace.runaway:
        return None  # only its beginning is known
    if diagnosis.failure.stopped and diagnosis.failure.task.big:
        return None
    lines = [] if trace.runaway else str(trace).splitlines()
    if len(lines) > _TREE_LINES:
        lines[_TREE_LINES:] = ["…"]
    return Figure(tr("Your calls"), "\n".join(lines), show(trace, limit=_TREE_NODES).html)
