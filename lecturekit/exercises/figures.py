"""Pictures of the data in a failed call, and of what an exercise should draw."""

from collections.abc import Iterator
from typing import Any

from lecturekit._support.labels import describe
from lecturekit.common.language import tr
from lecturekit.exercises.definition import catalogue
from lecturekit.exercises.input_types import ToyGame, Tree
from lecturekit.exercises.report import EXPECTED, GOT, Figure
from lecturekit.exercises.running.attempt import Attempt
from lecturekit.exercises.running.comparing import argument_rows
from lecturekit.exercises.running.tasks import Task, demands
from lecturekit.exercises.values import Record
from lecturekit.pictures.draw import draw
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.show import show
from lib.turtle import Turtle


def example_drawings(name: str) -> Picture:
    """What the examples of an exercise with a turtle should draw."""
    exercise = catalogue().get(name)
    tasks = [Task(exercise, arguments) for arguments in exercise.examples] if exercise else []
    turtles = {
        task.text: after
        for task in tasks
        for after in task.wanted.changed.values()
        if isinstance(after, Turtle)
    }
    if not turtles:
        raise ValueError(
            tr("There is no exercise {name!r} with an example that moves a turtle.", name=name)
        )
    return draw(turtles.values(), labels=turtles)


def input_of(task: Task) -> Figure | None:
    argument = next(iter(task.before), None)
    if isinstance(argument, Record):
        return Figure(tr("The input"), "", _drawn(argument).html)
    if hasattr(argument, "board"):
        return Figure(tr("The position"), "", draw(argument).html)
    if isinstance(argument, Tree) and argument.children:
        return Figure(tr("The tree"), "", show(argument).html)
    if isinstance(argument, ToyGame) and argument.moves():
        return Figure(tr("The game"), "", show(argument).html)
    return None


def objects_of(failure: Attempt) -> Figure | None:
    """The expected objects beside the student's, where the call makes or changes some."""
    task, results = failure.task, [tr(EXPECTED), tr(GOT)]
    rows = [*zip(results, [task.expected, failure.got], strict=True)]
    changed = task.wanted.changed or (demands(task.exercise).changes and failure.outcome.changed)
    if changed and failure.difference is None:
        rows = argument_rows(task, failure.outcome, min(changed))
    labels, things = zip(*rows, strict=True)
    if not task.big and all(isinstance(thing, Turtle) for thing in things):
        return Figure(tr("The drawings"), "", draw(things[-2:], labels=results).html)
    if task.big or not all(isinstance(thing, Record) for thing in things):
        return None
    return Figure(tr("The objects"), "", draw([*map(_drawn, things)], labels=labels).html)


def _drawn(root: Record) -> Picture:
    """Each object once, below the first that holds it, with the fields that hold no object."""
    below: dict[Record, list[Record]] = {}
    waiting = [root]
    for record in waiting:
        below[record] = [r for r in dict.fromkeys(_held(vars(record))) if r not in waiting]
        waiting += below[record]

    def label(record: Record) -> str:
        plain = {name: held for name, held in vars(record).items() if not any(_held(held))}
        fields = (f"{n}={describe(held)}" for n, held in plain.items() if held not in (None, []))
        return "\n".join(fields) or type(record).__name__

    is_tree = sum(len([*_held(vars(record))]) for record in waiting) == len(waiting) - 1
    if is_tree and all({"left", "right"} <= vars(record).keys() for record in waiting):
        return show(root)  # which keeps each child on its own side
    return show(root, children=below.__getitem__, label=label)


def _held(value: Any) -> Iterator[Record]:
    if isinstance(value, Record):
        yield value
    elif isinstance(value, dict | list | tuple | set):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _held(item)
