"""Tries edits on the student's code until one makes it right. The effort has fixed limits."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import product
from types import FunctionType
from typing import NamedTuple

from lecturekit.exercises.definition import EXERCISES
from lecturekit.exercises.diagnosis.repairs import missing_cases, small_changes
from lecturekit.exercises.diagnosis.repairs.edits import (
    Edit,
    Editable,
    Proposer,
    applied,
    editables,
    edited,
)
from lecturekit.exercises.diagnosis.repairs.lessons import LESSONS
from lecturekit.exercises.diagnosis.replay import Replay
from lecturekit.exercises.report import Fault
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.tasks import Task, demands, tasks_for
from lecturekit.exercises.running.watch import EditWatch
from lecturekit.exercises.values import written

Repair = tuple[Edit, ...]

# Effort is counted in steps, and not in seconds, so that a report is the same on every machine.
EFFORT = 270_000
_EFFORT_OF_AN_EDIT, _EFFORT_OF_A_CALL = 400, 150
_FIRST_STEPS, _GROWTH = 1_000, 4
_WRONG_RESULTS_SEEN, _STEPS_FOLLOWED = 6, 2


class Step(NamedTuple):
    """A repair that helps with the failing call, but leaves another mistake."""

    repair: Repair
    right: int  # how many inputs it then gets through
    failure: Attempt  # the next one
    is_safe: bool  # it breaks no input that was right
    is_convincing: bool  # it helps with a typical mistake, or leaves hardly any input wrong


class RepairSearch:
    def __init__(
        self,
        examinee: Examinee,
        attempts: Sequence[Attempt],
        failure: Attempt,
        replay: Replay | None,
    ) -> None:
        self._examinee, self._failure, self._replay = examinee, failure, replay
        ran = {tally.code for attempt in attempts for tally in attempt.watch.tallies.values()}
        used = [f for f in examinee.state.functions if f.__code__ in ran]
        own_name = failure.task.exercise.name
        self._sources = editables([f for f in used if f.__name__ == own_name or not _is_proven(f)])
        if examinee.state.has_iterators:  # an edit could read an endless one, unstoppably
            self._sources = []
        self._tasks = [task for task in tasks_for(failure.task.exercise) if not task.big]
        self._was_right = {a.task for a in attempts} - {a.task for a in attempts if not a.right}
        self._steps = {a.task: a.watch.steps for a in attempts if a.returned}
        self._telling: list[Task] = []  # those that have shown earlier edits to be wrong
        self._huge = {task for task in [failure.task, *self._tasks] if _is_huge(task)}
        self._effort = 0
        self.steps: list[Step] = []  # the best first

    def repair(self, proposers: Iterable[Proposer], share: float = 1, but_not: str = "") -> Repair:
        """The first that works, within this share of the effort. `but_not` is a line to leave."""
        self._effort = 0
        for repair in _proposals(self._sources, proposers, self._replay):
            if self._effort > share * EFFORT:
                break
            if not (but_not and repair[0].line == but_not) and self._works(repair):
                return repair
        self.steps.sort(key=lambda step: (not step.is_convincing, -step.right))
        return ()

    def confirmed_step(self) -> Repair:
        """A step after which one more edit makes the answer right."""
        for step in self.steps[:_STEPS_FOLLOWED]:
            self._effort = 0
            with applied(step.repair):
                replay = Replay(self._examinee, step.failure) if self._replay else None
            now = edited(step.repair)
            sources = [now.get(source, source) for source in self._sources]
            kept = tuple(replace(step.repair[0], source=each, changes={}) for each in now.values())
            proposers = [*LESSONS, *small_edits(step.failure, replay)]
            for second in _proposals(sources, proposers, replay):
                if self._effort > EFFORT / 3:
                    break
                right, _, wrong = self._try(kept + second, step.failure.task, 1)
                if right and not wrong:
                    return step.repair
        return ()

    def _works(self, repair: Repair) -> bool:
        """Whether it makes the answer right, and not just by switching a part of the code off."""
        right, steps, wrong = self._try(repair, self._failure.task, _WRONG_RESULTS_SEEN)
        controls = tuple(replace(edit, changes=edit.control or edit.changes) for edit in repair)
        has_control = right and any(edit.control for edit in repair)
        if has_control and self._try(controls, self._failure.task, _WRONG_RESULTS_SEEN)[0] >= right:
            return False
        if wrong and right and not repair[0].fits_by_luck:
            is_safe = not any(attempt.task in self._was_right for attempt in wrong)
            helps = repair[0].is_typical and (is_safe or len(steps.keys() - self._was_right) > 2)
            helps = helps or (is_safe and right > 0.95 * len(self._tasks) > len(self._was_right))
            self.steps.append(Step(repair, right, wrong[0], is_safe, helps))
        return not wrong and right > 0 and not self._loses_its_pruning(repair, steps)

    @cached_property
    def slip(self) -> Repair:
        """A slip whose repair changes what the failing call does, though that stays wrong."""
        has_effects = demands(self._failure.task.exercise).has_effects
        for repair in _proposals(self._sources, LESSONS, self._replay):
            if has_effects and repair[0].fault is Fault.DROPPED_RESULT:
                continue  # the call may be there only for its effect
            wrong = self._try(repair, self._failure.task, 1)[2] if repair[0].is_slip else None
            if wrong and wrong[0].returned and _seen(wrong[0]) != _seen(self._failure):
                return repair
        return ()

    def _loses_its_pruning(self, repair: Repair, steps: dict[Task, int]) -> bool:
        """Whether it goes over a limit on the work that the answer keeps to now."""
        both = steps.keys() & self._was_right
        if sum(steps[task] for task in both) <= 1.2 * sum(self._steps.get(t, 0) for t in both):
            return False
        large = (q for q in tasks_for(self._failure.task.exercise) if q.big and not _is_huge(q))
        return any(self._ends((), task) and not self._ends(repair, task) for task in large)

    def _ends(self, repair: Repair, task: Task) -> bool:
        with applied(repair):
            return self._examinee.from_clean_state(task).returned

    def _try(
        self, repair: Repair, first: Task, most_wrong: int
    ) -> tuple[int, dict[Task, int], list[Attempt]]:
        """How many inputs the edited answer gets right, the steps of each, and the failures."""
        self._effort += _EFFORT_OF_AN_EDIT
        early = [task for task in [first, *self._telling] if task not in self._huge]
        if self._steps.get(first, 0) > 10 * _FIRST_STEPS:
            early = self._tasks[:3] + early
        steps: dict[Task, int] = {}
        wrong: list[Attempt] = []
        self._examinee.state.restore()
        with applied(repair) as valid:
            for task in dict.fromkeys([*early, *self._tasks, first]) if valid else ():
                most = _FIRST_STEPS + _GROWTH * max([self._steps.get(task, 0), *steps.values()])
                try:
                    attempt = self._examinee.attempt(task, EditWatch(most))
                except Exception:  # edited code may give a result that no judge expects
                    return 0, {}, []
                # If it ran out of time its steps are slow, so counting them sets no limit.
                cost = {"time": EFFORT, "steps": most}.get(
                    attempt.stopped or "", attempt.watch.steps
                )
                self._effort += _EFFORT_OF_A_CALL + cost
                if attempt.right:
                    steps[task] = attempt.watch.steps
                    continue
                wrong.append(attempt)
                broken = [each.task for each in wrong if each.task in self._was_right]
                if task in broken and task not in self._telling:
                    self._telling.insert(0, task)
                if first not in steps or len(wrong) == most_wrong or len(broken) > 1:
                    break
        return len(steps) * (first in steps), steps, wrong


def small_edits(failure: Attempt, replay: Replay | None) -> list[Proposer]:
    """Edits that change a type are many, so they are tried only if something points to one."""
    cases: Proposer = partial(missing_cases.new_cases, calls=replay.arguments() if replay else {})
    edits = [*missing_cases.ENDS, *small_changes.COMMON, cases, *small_changes.OTHERS]
    is_about_types = failure.error or failure.difference or failure.got is False
    return [*edits, small_changes.other_types] if is_about_types else edits


def _proposals(
    sources: Sequence[Editable], proposers: Iterable[Proposer], replay: Replay | None
) -> Iterator[Repair]:
    """Each edit alone, and then all those together that fix one mistake in several places."""
    lines = replay.lines.items() if replay else ()
    ran = {(code.co_filename, line) for code, numbers in lines for line in numbers}
    # The answer's own cell comes first: the helpers in other cells are often the lecture's.
    own = [each for each in sources if each.code.co_filename == sources[0].code.co_filename]
    for group, proposer in product([own, [s for s in sources if s not in own]], proposers):
        alike: dict[object, list[Edit]] = {}
        for edit in (edit for source in group for edit in source.edits(proposer)):
            alike.setdefault(edit.pattern, []).append(edit)
            if not ran or any(ran & _lines_of(edit.source, node) for node in edit.changes):
                yield (edit,)
        for edits in (edits for pattern, edits in alike.items() if pattern):
            groups = [tuple(e for e in edits if e.source is source) for source in group]
            yield from (g for g in dict.fromkeys([*groups, tuple(edits)]) if len(g) > 1)


def _lines_of(source: Editable, node: ast.AST) -> set[tuple[str, int]]:
    """An edit to a statement that the failing call never reached cannot fix that call."""
    statement = next(n for n in [node, *source.around(node)] if isinstance(n, ast.stmt))
    lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
    return {(source.code.co_filename, line) for line in lines}


def _seen(attempt: Attempt) -> tuple[object, ...]:
    return attempt.stopped, repr(attempt.error), written(attempt.got)


def _is_proven(helper: FunctionType) -> bool:
    """Whether it is a right answer to another exercise, so that the mistake is not in it."""
    if not (exercise := EXERCISES.get(helper.__qualname__)):
        return False
    examinee = Examinee(helper, helper.__globals__)
    return all(examinee.attempt(q).right for q in tasks_for(exercise) if not q.big)


def _is_huge(task: Task) -> bool:
    """A huge number is safe to try only on code that has passed the smaller ones."""
    return bool(re.search(r"\d{5}", task.text))
