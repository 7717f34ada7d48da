"""Finds what would make a homework's marks wrong, before any student has it."""

import math
from collections.abc import Iterator

from lecturekit._support.labels import describe_error
from lecturekit.common.printing import clip
from lecturekit.exercises.definition import Exercise
from lecturekit.exercises.running.files import TooMuchData
from lecturekit.exercises.running.stand_ins import KEPT_CHARACTERS
from lecturekit.exercises.running.tasks import Task, demands, tasks_for
from lecturekit.exercises.values import DEEPEST, MOST_ITEMS, Raised, written
from lecturekit.limits.guard import Stop

OTHER_COLUMNS = ("student", "total", "note", "id", "file", "comment")


def mistakes(exercise: Exercise) -> Iterator[str]:
    """Each follows the exercise's name. Only the first is sure to make sense."""
    points = exercise.points
    if not (type(points) in (int, float) and 0 <= points < math.inf):
        yield f"must have a number of points, 0 or more, and not {points!r}."
    if exercise.name in OTHER_COLUMNS:
        yield "has the name of another column of the marks. Choose another name."
    if exercise.by_hand:
        yield "has `by_hand`, but its example would give it away. Ask a written question instead."
    if not exercise.examples:
        yield "needs `examples`, since the students' `check` uses only those."
    try:
        tasks = tasks_for(exercise)
    except Exception as error:
        yield f"cannot make its inputs. {type(error).__name__}: {error}"
    for task in tasks:
        yield from (f"{words}, on `{_short(task)}`." for words in _mistakes_on(task))
    if not (any(demands(exercise)) or any(remarks(exercise))):
        yield "returns nothing and does nothing on any input, so every answer would be right."


def _mistakes_on(task: Task) -> Iterator[str]:
    try:
        wanted = task.wanted
    except TooMuchData as error:
        yield f"has too much data ({error})"
    except Stop:
        yield "yields without end"
    except Exception as error:
        yield (
            f"fails on its own inputs with {describe_error(error)} "
            "(an error that is meant needs a `raise` of your own)"
        )
    text = written([wanted.result, wanted.changed], exactly=True)
    if 'Verbatim("<' in text:
        yield "gives something that cannot be compared, such as a function"
    if 'Verbatim("…' in text:
        yield f"gives too much to compare (the limits are {MOST_ITEMS:,} items, {DEEPEST} deep)"
    if len(wanted.printed) >= KEPT_CHARACTERS:
        yield f"prints too much to compare (the limit is {KEPT_CHARACTERS:,} characters)"


def remarks(exercise: Exercise) -> Iterator[str]:
    """What an answer must do besides returning. A reference may do any of it by accident."""
    duties = {
        "change its arguments": lambda task: task.wanted.changed,
        "print": lambda task: task.wanted.printed,
        "write files": lambda task: task.wanted.written,
        "raise an error": lambda task: isinstance(task.expected, Raised),
    }
    for duty, has in duties.items():
        if task := next(filter(has, tasks_for(exercise)), None):
            yield f"An answer must {duty}, as your `{_short(task)}` does."


def _short(task: Task) -> str:
    return clip(task.text.replace("\n", "; "), 80, tail=20)
