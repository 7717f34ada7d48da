"""Tries edits on the student's code until one makes it right. The effort has fixed limits."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import product
from types import FunctionType

from lecturekit.exercises.definition import EXERCISES, Big
from lecturekit.exercises.diagnosis.repairs.edits import (
    Edit,
    Editable,
    Proposer,
    applied,
    editables,
)
from lecturekit.exercises.diagnosis.repairs.missing_cases import (
    base_values,
    missing_cases,
    missing_end_tests,
    missing_results,
)
from lecturekit.exercises.diagnosis.repairs.small_changes import (
    COMMON_CHANGES,
    OTHER_CHANGES,
    wrong_forms,
)
from lecturekit.exercises.diagnosis.replay import Replay
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.tasks import Task, tasks_for
from lecturekit.exercises.running.watch import Watch

Repair = tuple[Edit, ...]

# Effort is counted in steps, and not in seconds, so that a report is the same on every machine.
EFFORT = 1_500_000
_EFFORT_OF_AN_EDIT, _EFFORT_OF_A_CALL = 400, 150
_FIRST_STEPS, _GROWTH = 1_000, 4
_MEGABYTES, _DEPTH = 20, 120


class RepairSearch:
    def __init__(
        self,
        examinee: Examinee,
        attempts: Sequence[Attempt],
        failure: Attempt,
        replay: Replay | None,
    ) -> None:
        self._examinee, self._failure = examinee, failure.task
        self._calls = replay.arguments() if replay else {}
        ran = {tally.code for attempt in attempts for tally in attempt.watch.tallies.values()}
        used = [f for f in examinee.state.functions if f.__code__ in ran]
        own_name = failure.task.exercise.name
        sources = editables([f for f in used if f.__name__ == own_name or not _is_proven(f)])
        if examinee.state.has_iterators:  # an edit could read an endless one, unstoppably
            sources = []
        # The answer's own cell comes first: the helpers in other cells are often the lecture's.
        own = [each for each in sources if each.code.co_filename == sources[0].code.co_filename]
        self._sources = [own, [source for source in sources if source not in own]]
        lines_run = replay.lines.items() if replay else ()
        self._lines_run = {(code.co_filename, line) for code, lines in lines_run for line in lines}
        asked = {attempt.task.text: attempt.task for attempt in attempts}
        ordinary = (q for q in tasks_for(failure.task.exercise) if not q.big)
        self._tasks = [asked.get(task.text, task) for task in ordinary]
        self._tasks += [self._failure] if self._failure.big else []
        self._was_right = {a.task for a in attempts} - {a.task for a in attempts if not a.right}
        self._steps = {a.task: a.watch.steps for a in attempts if a.returned}
        self._telling: list[Task] = []  # those that have shown earlier edits to be wrong
        self._effort = 0

    def first_repair(self, proposers: Iterable[Proposer]) -> Repair:
        """The first that makes the answer right; or no edits, if there is none."""
        for repair in self._proposals(proposers):
            if self._effort > EFFORT:
                break
            if self._works(repair):
                return repair
        return ()

    def small_change(self, briefly: bool) -> Repair:
        if briefly:
            self._effort = max(self._effort, EFFORT * 5 // 6)
        cases = partial(missing_cases, calls=self._calls)
        ends = [base_values, missing_results, missing_end_tests]
        return self.first_repair([*ends, *COMMON_CHANGES, cases, *OTHER_CHANGES, wrong_forms])

    def _proposals(self, proposers: Iterable[Proposer]) -> Iterator[Repair]:
        """Each edit alone, and then all those together that fix one mistake in several places."""
        for sources, proposer in product(self._sources, proposers):
            alike: dict[str, list[Edit]] = {}
            for edit in (edit for source in sources for edit in source.edits(proposer)):
                alike.setdefault(edit.pattern, []).append(edit)
                if not self._lines_run or any(self._ran(edit.source, n) for n in edit.changes):
                    yield (edit,)
            for edits in (edits for pattern, edits in alike.items() if pattern):
                groups = [tuple(e for e in edits if e.source is source) for source in sources]
                yield from (g for g in dict.fromkeys([*groups, tuple(edits)]) if len(g) > 1)

    def _ran(self, source: Editable, node: ast.AST) -> bool:
        """An edit to a statement that the failing call never reached cannot fix that call."""
        statement = next(n for n in [node, *source.around(node)] if isinstance(n, ast.stmt))
        lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
        return any((source.code.co_filename, line) in self._lines_run for line in lines)

    def _works(self, repair: Repair) -> bool:
        """Whether it makes the answer right, and not just by switching a part of the code off."""
        if not self._is_right(repair):
            return False
        controls = tuple(replace(edit, changes=edit.control or edit.changes) for edit in repair)
        if any(edit.control for edit in repair) and self._is_right(controls):
            return False
        return not any(self._is_too_slow(repair, task) for task in self._within_limits)

    @cached_property
    def _within_limits(self) -> list[Task]:
        """The large inputs that the answer gets through now. A repair must not lose its pruning."""
        large = (q for q in tasks_for(self._failure.exercise) if q.big and not _is_huge(q))
        return [task for task in large if not self._is_too_slow((), task)]

    def _is_too_slow(self, repair: Repair, task: Task) -> bool:
        with applied(repair):
            return not self._examinee.from_clean_state(task).returned

    def _is_right(self, repair: Repair) -> bool:
        """Whether the edited answer passes every task. The likeliest to fail are tried first."""
        self._effort += _EFFORT_OF_AN_EDIT
        early = [q for q in [self._failure, *self._telling] if not _is_huge(q)]
        if self._steps.get(self._failure, 0) > _FIRST_STEPS:
            early.sort(key=lambda task: self._steps.get(task, 0))
        order = sorted(self._tasks, key=lambda task: task not in self._was_right)
        most_steps = 0
        self._examinee.state.restore()
        with applied(repair) as valid:
            for task in [*early, *order] if valid else ():
                limit = _FIRST_STEPS + _GROWTH * max(most_steps, self._steps.get(task, 0))
                watch = Watch(Big((), limit), _MEGABYTES, _DEPTH)
                try:
                    attempt = self._examinee.attempt(task, watch)
                except Exception:  # edited code may give a result that no judge expects
                    return False
                steps = limit if attempt.stopped else attempt.watch.steps
                self._effort += _EFFORT_OF_A_CALL + steps
                if attempt.stopped == "time":  # its steps are slow, so counting them sets no limit
                    self._effort += EFFORT
                if not attempt.right:
                    if task in self._was_right and task not in self._telling:
                        self._telling.insert(0, task)
                    return False
                most_steps = max(most_steps, steps)
        return valid


def _is_proven(helper: FunctionType) -> bool:
    """Whether it is a right answer to another exercise, so that the mistake is not in it."""
    if not (exercise := EXERCISES.get(helper.__qualname__)):
        return False
    examinee = Examinee(helper, helper.__globals__)
    return all(examinee.attempt(q).right for q in tasks_for(exercise) if not q.big)


def _is_huge(task: Task) -> bool:
    """A huge number is safe to try only on code that has passed the smaller ones."""
    return bool(re.search(r"\d{5}", task.text))
