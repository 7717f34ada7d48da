"""The report on an answer that has failed."""

from collections.abc import Container
from typing import Any

from lecturekit._support.labels import describe_error
from lecturekit.common.printing import clip, shorten
from lecturekit.exercises.diagnosis.causes import Diagnosis
from lecturekit.exercises.diagnosis.repairs.edits import diff
from lecturekit.exercises.input_types import TOY_GAME_KEY, Node, ToyGame, Tree
from lecturekit.exercises.report import FAILED, Fault, Figure, Finding, Report
from lecturekit.exercises.running.attempt import Attempt
from lecturekit.exercises.running.tasks import BrokenRuleError
from lecturekit.exercises.values import full_rank, is_ours, written
from lecturekit.pictures.draw import draw
from lecturekit.pictures.show import show

_PRINTED_LINES, _TREE_LINES, _TREE_NODES = 4, 24, 20
_TREE_SAYS_NOTHING = (Fault.LEFTOVER_STATE, Fault.MEMO_KEY, Fault.UNFINISHED, Fault.PARAMETERS)


def failure_report(diagnosis: Diagnosis, known: Container[str]) -> Report:
    """`known` holds the names that the student's notebook has defined."""
    failure, causes = diagnosis.failure, diagnosis.findings()
    task = failure.task
    findings = [Finding(None, failure.difference)] if failure.difference else []
    findings += causes
    if not task.big:
        findings += [_introduction(a) for a in task.arguments if _is_new(a, known)]
    summary = "This is the smallest input that went wrong:"
    if failure.stopped:
        summary = "This call had to be stopped. Your notebook is safe."
    figure = _input_picture(task.arguments[0]) if task.arguments else None
    if not any(cause.fault in _TREE_SAYS_NOTHING for cause in causes):
        figure = _call_tree(diagnosis) or figure
    repair = diff(diagnosis.repair)
    return Report(task.exercise.name, FAILED, summary, _rows(failure), findings, figure, repair)


def _is_new(argument: object, known: Container[str]) -> bool:
    return is_ours(argument) and type(argument).__name__ not in known


def _introduction(argument: object) -> Finding:
    kind = type(argument)
    home = "lib.games" if kind.__module__.startswith("lib.games") else kind.__module__
    words = f"To try this call yourself, first run `from {home} import {kind.__name__}`."
    return Finding(None, f"{TOY_GAME_KEY} {words}" if kind is ToyGame else words)


def _rows(failure: Attempt) -> list[tuple[str, str]]:
    task = failure.task
    expected = _shown(task.expected, task.free_order)
    if failure.stopped:
        expected = clip(expected, 80, tail=30)
    elif task.free_order and len(task.expected) > 1:
        expected += " in any order"
    elif task.exercise.judge and task.expected:
        expected += " or any other right answer"
    rows = [("Call", task.text), ("Expected", expected)]
    if failure.returned:
        rows.append(("Got", _shown(failure.got, task.free_order)))
    elif failure.stopped:
        rows.append(("Got", "no result"))
    elif failure.error and not isinstance(failure.error, BrokenRuleError):
        rows.append(("Raised", describe_error(failure.error)))
        if failure.error_site and failure.error_site.line:
            rows.append(("In the line", clip(failure.error_site.line, 200, tail=30)))
    if lines := failure.printout.kept.splitlines():
        shown = [shorten(line, 80) for line in lines[:_PRINTED_LINES]]
        rows.append(("Printed", "\n".join(shown + ["…"] * (len(lines) > _PRINTED_LINES))))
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
    return Figure("Your calls", "\n".join(lines), show(trace, limit=_TREE_NODES).html)


def _input_picture(argument: Any) -> Figure | None:
    if hasattr(argument, "board"):
        return Figure("The position", "", draw(argument).html)
    if isinstance(argument, Node) or (isinstance(argument, Tree) and argument.children):
        return Figure("The tree", "", show(argument).html)
    if isinstance(argument, ToyGame) and argument.moves():
        return Figure("The game", "", show(argument).html)
    return None
