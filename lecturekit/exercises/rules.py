"""Whether an answer keeps to what its statement demands and forbids."""

import ast
from collections import defaultdict
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from types import CodeType

from lecturekit.common.language import tr
from lecturekit.common.printing import prose
from lecturekit.exercises.definition import Exercise
from lecturekit.exercises.diagnosis.repairs.edits import applied, editables
from lecturekit.exercises.report import Fault
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.saved_state import Container
from lecturekit.exercises.source import called_name, cell_of, first_use, nested

_LIBRARY = ("lib.", "lecturekit.engine.")  # `lib.solve` lives in the kit


def broken_in_the_code(codes: Sequence[CodeType], exercise: Exercise) -> str | None:
    """What can be seen without running the answer."""
    if use := first_use(codes, exercise.forbidden):
        return prose(_without(use[0]), tr("The line `{line}` uses it.", line=use[1]))
    if exercise.recursive and not _names_itself(codes):
        return _by_recursion(tr("No function here ever calls itself."))
    return None


def broken_rule(examinee: Examinee, exercise: Exercise, attempts: list[Attempt]) -> str | None:
    """For an answer whose results are all right."""
    for attempt in attempts:  # the library's function may have been given another name
        for tally in attempt.watch.tallies.values():
            name = tally.code.co_qualname.partition(".")[0]
            if name in exercise.forbidden and tally.module.startswith(_LIBRARY):
                return _without(name)
    broken = broken_in_the_code(examinee.codes, exercise)
    if not exercise.recursive or first_use(examinee.codes, exercise.forbidden):
        return broken
    if exercise.known:  # a few examples may need little recursion, or none
        return None if any(attempt.recursed for attempt in attempts) else broken
    if not (_recurses(attempts) or _recurses_without_memos(examinee, attempts)):
        return broken or _by_recursion(tr("Here the calls do not go deeper as the input grows."))
    if _right_without_recursion(examinee, attempts):
        return _by_recursion(tr("Here the results are the same without the recursive calls."))
    return None


def _without(name: str) -> str:
    return tr("Solve this exercise without `{name}`.", name=name)


def _by_recursion(evidence: str) -> str:
    return prose(tr("Solve this exercise by recursion."), evidence)


def _names_itself(codes: Sequence[CodeType]) -> bool:
    """Whether a function names itself, or names one that leads back to it."""
    uses: dict[str, set[str]] = defaultdict(set)
    for code in codes:
        uses[_name_of(code)] |= {
            n for part in nested(code) for n in part.co_names + part.co_freevars
        }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError:
        return True
    return False


def _name_of(code: CodeType) -> str:
    for node in ast.walk(cell_of(code)) if code.co_name == "<lambda>" else ():
        match node:
            case ast.Assign([ast.Name(name)], ast.Lambda(lineno=code.co_firstlineno)):
                return name
    return code.co_name


def _recurses(attempts: Sequence[Attempt]) -> bool:
    """Whether some input leads to more than one recursive call.

    If `f` returns `map(f, parts)`, its calls of itself begin only after it has returned.
    """
    tallies = [tally for attempt in attempts for tally in attempt.watch.tallies.values()]
    often = {tally.code for tally in tallies if tally.students and tally.calls > 2}
    return any(tally.recursive > 1 for tally in tallies) or any(
        _names_itself([code]) for code in often - {t.code for t in tallies if t.recursive}
    )


def _recurses_without_memos(examinee: Examinee, attempts: Sequence[Attempt]) -> bool:
    """The student's own trials may have filled a memo with every result."""
    examinee.state.restore()
    memos = [s.live for s in examinee.state.stores if isinstance(s, Container)]
    for attempt in attempts if any(memos) else ():
        for memo in memos:
            if isinstance(memo, dict):
                memo.clear()
        if _recurses([examinee.attempt(attempt.task)]):
            return True
    return False


def _right_without_recursion(examinee: Examinee, attempts: Sequence[Attempt]) -> bool:
    """Tries the answer with `None` in place of each recursive call."""
    tallies = (tally for attempt in attempts for tally in attempt.watch.tallies.values())
    names = {tally.code.co_name for tally in tallies if tally.recursive}
    edits = [
        source.edit(node, "None", Fault.RULE, "")
        for source in editables(examinee.state.functions)
        for node in source.nodes
        if called_name(node) in names and source.scope(node).name in names
    ]
    examinee.state.restore()
    with applied(edits) as valid:
        tasks = (attempt.task for attempt in attempts if attempt.recursed and not attempt.task.big)
        return bool(edits) and valid and all(examinee.attempt(task).right for task in tasks)
