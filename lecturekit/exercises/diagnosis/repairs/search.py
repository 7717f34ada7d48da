"""Tries edits on the student's code until one makes it right. The effort has fixed limits."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from lecturekit.exercises.definition import EXERCISES, Big
from lecturekit.exercises.diagnosis.repairs.edits import Edit, Proposer, applied, editables
from lecturekit.exercises.diagnosis.repairs.lessons import LESSONS
from lecturekit.exercises.diagnosis.repairs.memos import memo_keys
from lecturekit.exercises.diagnosis.repairs.missing_cases import (
    CallsMade,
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
from lecturekit.exercises.running.attempt import Attempt, Candidate
from lecturekit.exercises.running.tasks import Task, tasks_for
from lecturekit.exercises.running.watch import Watch

Repair = tuple[Edit, ...]

# Effort is counted in steps, and not in seconds, so that a report is the same on every machine.
EFFORT = 1_500_000
_EFFORT_OF_AN_EDIT, _EFFORT_OF_A_CALL = 400, 150
_FIRST_STEPS, _GROWTH = 1_000, 4
_MEGABYTES, _DEPTH = 20, 120
_HALF_REPAIRS_TRIED = 2


class _HalfRepair(NamedTuple):
    """An edit that fixes the first failure and breaks nothing, but leaves other failures."""

    edit: Edit
    fixed: int
    next_failure: Task


class RepairSearch:
    def __init__(
        self,
        candidate: Candidate,
        attempts: Sequence[Attempt],
        failure: Attempt,
        lines_run: Mapping[CodeType, set[int]] | None,
        calls: CallsMade,
    ) -> None:
        self._candidate, self._failure, self._calls = candidate, failure.task, calls
        ran = {tally.code for attempt in attempts for tally in attempt.watch.tallies.values()}
        used = [f for f in candidate.state.functions if f.__code__ in ran]
        own_name = failure.task.exercise.name
        sources = editables([f for f in used if f.__name__ == own_name or not _is_proven(f)])
        if candidate.state.has_iterators:  # an edit could read an endless one, unstoppably
            sources = []
        # The answer's own cell comes first: the helpers in other cells are often the lecture's.
        cells = [source.code.co_filename for source in sources]
        self._sources = [
            [
                source
                for source, cell in zip(sources, cells, strict=True)
                if (cell == cells[0]) == own
            ]
            for own in (True, False)
        ]
        self._lines_run = lines_run and {
            (code.co_filename, line) for code, lines in lines_run.items() for line in lines
        }
        asked = {attempt.task.text: attempt.task for attempt in attempts}
        ordinary = (q for q in tasks_for(failure.task.exercise) if not q.big)
        self._tasks = [asked.get(task.text, task) for task in ordinary]
        self._tasks += [self._failure] if self._failure.big else []
        self._was_right = {a.task for a in attempts} - {a.task for a in attempts if not a.right}
        self._steps = {a.task: a.watch.steps for a in attempts if a.returned}
        self._telling: list[Task] = []  # those that have shown earlier edits to be wrong
        self._half_repairs: list[_HalfRepair] = []
        self._effort = 0

    def memo_key(self) -> Repair | None:
        return self._first_that_works(self._proposals([memo_keys]))

    def lesson(self) -> Repair | None:
        return self._first_that_works(self._proposals(LESSONS))

    def small_change(self, briefly: bool = False) -> Repair | None:
        if briefly:
            self._effort = max(self._effort, EFFORT * 5 // 6)
        return self._first_that_works(self._proposals(self._general()))

    def two_changes(self) -> Repair | None:
        best = sorted(self._half_repairs, key=lambda half: -half.fixed)[:_HALF_REPAIRS_TRIED]
        self._lines_run = None
        for first, _, task in best:
            for (second,) in self._proposals([*LESSONS, *self._general()], together=False):
                if self._effort > EFFORT:
                    return None
                if not _overlap(first, second) and self._works((first, second), task):
                    return first, second
        return None

    def _general(self) -> list[Proposer]:
        return [
            base_values,
            missing_results,
            missing_end_tests,
            *COMMON_CHANGES,
            lambda source: missing_cases(source, self._calls),
            *OTHER_CHANGES,
            wrong_forms,
        ]

    def _proposals(self, proposers: Iterable[Proposer], together: bool = True) -> Iterator[Repair]:
        """Each edit alone, and then all those together that fix one mistake in several places."""
        for sources, proposer in product(self._sources, proposers):
            alike: dict[str, list[Edit]] = {}
            for edit in (edit for source in sources for edit in proposer(source)):
                alike.setdefault(edit.pattern, []).append(edit)
                if self._touches_what_ran(edit):
                    yield (edit,)
            if together:
                for edits in (edits for pattern, edits in alike.items() if pattern):
                    groups = [tuple(e for e in edits if e.source is source) for source in sources]
                    yield from (g for g in dict.fromkeys([*groups, tuple(edits)]) if len(g) > 1)

    def _touches_what_ran(self, edit: Edit) -> bool:
        """An edit to lines that the failing call never reached cannot fix that call."""
        nodes: list[Any] = list(edit.changes)
        file = edit.source.code.co_filename
        return not self._lines_run or any(
            (file, line) in self._lines_run
            for node in nodes
            for part in [node, *_statement_around(edit, node)]
            for line in range(part.lineno, part.end_lineno + 1)
        )

    def _first_that_works(self, repairs: Iterable[Repair]) -> Repair | None:
        for repair in repairs:
            if self._effort > EFFORT:
                break
            if self._works(repair, self._failure):
                return repair
        return None

    def _works(self, repair: Repair, start: Task) -> bool:
        """Whether it makes the answer right, and not just by switching a part of the code off."""
        if self._first_wrong(repair, start):
            return False
        controls = tuple(replace(edit, changes=edit.control or edit.changes) for edit in repair)
        if any(edit.control for edit in repair) and not self._first_wrong(controls, start):
            return False
        return not any(self._is_too_slow(repair, task) for task in self._within_limits)

    @cached_property
    def _within_limits(self) -> list[Task]:
        """The large inputs that the answer gets through now. A repair must not lose its pruning."""
        large = (q for q in tasks_for(self._failure.exercise) if q.big and not _is_huge(q))
        return [task for task in large if not self._is_too_slow((), task)]

    def _is_too_slow(self, repair: Repair, task: Task) -> bool:
        with applied(repair):
            return not self._candidate.from_clean_state(task).returned

    def _first_wrong(self, repair: Repair, start: Task) -> Task | None:
        """A task that the edited answer gets wrong. The likeliest are tried first."""
        self._effort += _EFFORT_OF_AN_EDIT
        early = [q for q in [start, *self._telling] if not _is_huge(q)]
        if self._steps.get(start, 0) > _FIRST_STEPS:
            early.sort(key=lambda task: self._steps.get(task, 0))
        order = sorted(self._tasks, key=lambda task: task not in self._was_right)
        most_steps = fixed = 0
        self._candidate.state.restore()
        with applied(repair) as valid:
            for task in [*early, *order] if valid else ():
                limit = _FIRST_STEPS + _GROWTH * max(most_steps, self._steps.get(task, 0))
                watch = Watch(Big((), limit), _MEGABYTES, _DEPTH)
                try:
                    attempt = self._candidate.attempt(task, watch)
                except Exception:  # edited code may give a result that no judge expects
                    return task
                steps = limit if attempt.stopped else attempt.watch.steps
                self._effort += _EFFORT_OF_A_CALL + steps
                if attempt.stopped == "time":  # its steps are slow, so counting them sets no limit
                    self._effort += EFFORT
                if not attempt.right:
                    self._note_failure(repair, attempt, fixed)
                    return task
                most_steps = max(most_steps, steps)
                fixed += task not in self._was_right
        return None if valid else start

    def _note_failure(self, repair: Repair, attempt: Attempt, fixed: int) -> None:
        task = attempt.task
        if task in self._was_right:
            if task not in self._telling:
                self._telling.insert(0, task)
        elif fixed and len(repair) == 1 and task is not self._failure:
            self._half_repairs.append(_HalfRepair(repair[0], fixed, task))


def _is_proven(helper: FunctionType) -> bool:
    """Whether it is a right answer to another exercise, so that the mistake is not in it."""
    if not (exercise := EXERCISES.get(helper.__qualname__)):
        return False
    candidate = Candidate(helper, helper.__globals__)
    return all(candidate.attempt(q).right for q in tasks_for(exercise) if not q.big)


def _is_huge(task: Task) -> bool:
    """A huge number is safe to try only on code that has passed the smaller ones."""
    return bool(re.search(r"\d{5}", task.text))


def _statement_around(edit: Edit, node: Any) -> list[Any]:
    """Python may give one line number to all of a statement that has several lines."""
    if isinstance(node, ast.stmt):
        return []
    return [next(part for part in edit.source.around(node) if isinstance(part, ast.stmt))]


def _overlap(one: Edit, other: Edit) -> bool:
    return one.source is other.source and any(
        node in second.changes
        for first, second in [(one, other), (other, one)]
        for changed in first.changes
        for node in [changed, *first.source.around(changed)]
    )
