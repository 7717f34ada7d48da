"""Gives an answer all the tasks of an exercise."""

import ast
from collections.abc import Callable
from time import process_time

from lecturekit.exercises.definition import Big, Exercise
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.tasks import Task, tasks_for
from lecturekit.exercises.running.watch import Watch
from lecturekit.exercises.source import walk
from lecturekit.limits.alarm import Alarm

# Of processor time, for an answer that is slow where the statement sets no limit.
SECONDS_IN_ALL, SECONDS_FOR_A_LOOP = 20.0, 3.0
_MANY_CALLS = 1_000


def attempts_on(exercise: Exercise, attempt: Callable[[Task], Attempt]) -> list[Attempt]:
    tasks = tasks_for(exercise)
    ordinary = [task for task in tasks if not task.big]
    attempts: list[Attempt] = []
    stuck_on_empty = False
    # These go on after a failure, since the pattern of failures is evidence. But a call that
    # has to be stopped may take a second, so there are two of those at most.
    for task in ordinary:
        if stuck_on_empty and task.is_empty:
            continue
        attempts.append(attempt(task))
        if attempts[-1].stopped:
            if not task.is_empty or attempts[-1].stopped not in ("depth", "steps"):
                break
            stuck_on_empty = True
    again = ordinary[:3] + ordinary[len(ordinary) // 2 :][:3]  # a repeat shows what is left over
    for task in again + tasks[len(ordinary) :]:
        if all(each.right for each in attempts):
            attempts.append(attempt(task))
    return attempts


def may_be_endless(examinee: Examinee, stopped: Attempt) -> bool:
    """Calls that keep coming back, and `for` loops, are more likely to be just slow."""
    tallies = stopped.watch.tallies.values()
    has_while = any(isinstance(node, ast.While) for code in examinee.codes for node in walk(code))
    is_unbounded = has_while or any(tally.code.co_name == "itertools" for tally in tallies)
    return is_unbounded and not any(tally.recursive > _MANY_CALLS for tally in tallies)


def with_more_time(examinee: Examinee, stopped: Attempt) -> list[Attempt] | None:
    """The attempts at full speed, or None if the stopped one does not end even then."""
    most = SECONDS_FOR_A_LOOP if may_be_endless(examinee, stopped) else SECONDS_IN_ALL
    end = process_time() + SECONDS_IN_ALL
    done: dict[Task, Attempt] = {}

    def attempt(task: Task) -> Attempt:
        if task.big:
            return examinee.attempt(task)
        if task not in done:  # there is no time for repeats
            seconds = max(0.5, min(most, end - process_time()))
            done[task] = examinee.attempt(task, Watch(Big(()), seconds=seconds), signals)
        return done[task]

    examinee.state.restore()
    with Alarm() as alarm:
        # Only a tracer can stop `yield from range(10**12)`, which never looks for a signal.
        parts = (node for code in examinee.codes for node in walk(code))
        signals = None if any(isinstance(part, ast.YieldFrom) for part in parts) else alarm
        return (
            None if attempt(stopped.task).stopped else attempts_on(stopped.task.exercise, attempt)
        )
