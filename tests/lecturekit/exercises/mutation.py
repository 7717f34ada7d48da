"""Shows that an exercise's inputs are strong enough, by making small changes to right answers.

Each changed answer must be rejected by `check`, or else be right on hundreds of other inputs.
`python -m tests.lecturekit.exercises.mutation [EXERCISE ...]` tries every change.
"""

import io
import signal
import sys
from collections import Counter
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from functools import cache
from random import Random

from lecturekit.exercises.definition import Big, catalogue
from lecturekit.exercises.diagnosis.repairs.edits import applied, diff, editables
from lecturekit.exercises.diagnosis.repairs.small_changes import COMMON, OTHERS
from lecturekit.exercises.running.attempt import Examinee
from lecturekit.exercises.running.comparing import difference, wrong_effects
from lecturekit.exercises.running.files import fresh_copy
from lecturekit.exercises.running.outcome import Outcome, changed_arguments
from lecturekit.exercises.running.tasks import Task, demands, rule_tasks, tasks_for
from lecturekit.exercises.running.watch import Watch
from lecturekit.exercises.values import safe_copy
from lib import check
from tests.answers import notebook, samples, worked_solutions
from tests.lecturekit.exercises.wide_inputs import FILES, WIDE
from tests.lectures.cells import original_exercises

OTHER_INPUTS = 400


def with_inputs():
    """A trace by hand is one list, so it has no inputs that could be too weak."""
    return [name for name, exercise in original_exercises().items() if not exercise.by_hand]


@cache
def right_answers():
    found = {name: [source] for name, source in worked_solutions().items()}
    for sample in samples():
        if sample.verdict == "right":
            found[sample.name].append(sample.source)
    return found


@cache
def other_tasks(name):
    exercise, rng = catalogue()[name], Random(0)
    if exercise.files:
        exercise = replace(exercise, files={**exercise.files, **FILES})
    drawn = (Task(exercise, WIDE[name](rng)) for _ in range(OTHER_INPUTS))
    tasks = sorted({q.text: q for q in drawn}.values(), key=lambda q: len(q.text))
    if exercise.is_class:
        return [rule for q in tasks[:40] for rule in rule_tasks(exercise, q.arguments)]
    return tasks


@contextmanager
def time_limit(seconds):
    """Far faster than the watch of `check`, for code that has passed under that already."""

    def stop(*_):
        raise TimeoutError

    old = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, old)


def counterexample(examinee, tasks):
    exercise = tasks[0].exercise
    with fresh_copy(exercise.files), time_limit(20), redirect_stdout(io.StringIO()):
        for task in tasks:
            expected = task.expected
            arguments = examinee.own_copies(task)
            try:
                got = task.result_of(examinee.answer, arguments)
            except Exception:
                return task
            if got != expected and difference(task, safe_copy(got)) is not None:
                return task
            if demands(exercise).changes and wrong_effects(
                task, Outcome(changed=changed_arguments(task, arguments))
            ):
                return task
    return None


def is_rejected(examinee, steps):
    """Whether an ordinary input rejects it. The one that does is asked first next time."""
    for task, needed in list(steps.items())[::-1]:
        attempt = examinee.attempt(
            task, Watch(Big((), 6_000 + 20 * needed), megabytes=20, depth=200)
        )
        if not attempt.right:
            # "stopped" took over twenty times the steps of the right answer: nearly always endless.
            steps[task] = steps.pop(task)
            return "stopped" if attempt.stopped == "steps" else "rejected"
    return None


def try_changes(name, source, most=None):
    """Counts of what became of the changes, and a description of each one that got through."""
    variables = notebook(source)
    examinee = Examinee(variables[name], variables)
    ordinary = [task for task in tasks_for(catalogue()[name]) if not task.big]
    steps = {q: examinee.from_clean_state(q).watch.steps for q in reversed(ordinary)}
    assert not counterexample(examinee, other_tasks(name)), f"{name}: not a right answer"
    functions = editables(examinee.state.functions)
    edits = [e for propose in COMMON + OTHERS for f in functions for e in f.edits(propose)]
    counts, missed = Counter(), []
    for edit in Random(name).sample(edits, min(most, len(edits))) if most else edits:
        examinee.state.restore()
        with applied([edit]) as valid:
            if not valid:
                continue
            if verdict := is_rejected(examinee, steps):
                counts[verdict] += 1
            elif not (task := counterexample(examinee, other_tasks(name))):
                counts["harmless"] += 1
            elif passes_check(name, variables):
                missed.append(f"{task.text} shows this to be wrong:\n{diff([edit])}")
            else:
                counts["rejected"] += 1
    return counts, missed


def passes_check(name, variables):
    return eval(f"check({name})", variables | {"check": check}).passed


def main(names):
    total = Counter()
    for name in names or with_inputs():
        for source in right_answers()[name]:
            counts, missed = try_changes(name, source)
            total += counts + Counter(missed=len(missed), answers=1)
            print(name, dict(counts), *missed, sep="\n" if missed else " ", flush=True)
    print(dict(total))
    return bool(total["missed"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
