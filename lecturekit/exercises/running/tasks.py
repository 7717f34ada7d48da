"""The calls that an answer is asked to make, smallest first."""

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from lecturekit.engine.inspection import is_game, offers
from lecturekit.engine.turns import GameReferee
from lecturekit.exercises.definition import AnswerCode, Arguments, Big, Exercise
from lecturekit.exercises.source import is_blank
from lecturekit.exercises.values import Verbatim, listed, safe_copy, written
from lecturekit.limits.guard import Stop

MOST_YIELDED = 50_000


class BrokenRuleError(Exception):
    """A game's class has broken a rule that all positions must keep."""


class ChangedItselfError(BrokenRuleError):
    """A method has changed its own position."""


@dataclass(eq=False)
class Task:
    """A call of a function."""

    exercise: Exercise
    arguments: Arguments
    big: Big | None = None

    @cached_property
    def text(self) -> str:
        return f"{self.exercise.name}({(self.big and self.big.text) or listed(self.arguments)})"

    @cached_property
    def expected(self) -> Any:
        return safe_copy(self.ask(self.exercise.reference, self.arguments))

    @cached_property
    def most_items(self) -> int:
        """How much of a result is worth keeping."""
        return 1_000 + 10 * len(written(self.expected))

    @property
    def free_order(self) -> int:
        return self.exercise.free_order

    @property
    def is_empty(self) -> bool:
        return self.exercise.empty(*self.arguments)

    def ask(self, answer: AnswerCode, arguments: Arguments) -> object:
        result = answer(*arguments)
        if not (self.free_order and isinstance(result, Iterator)):
            return result
        items = list(islice(result, MOST_YIELDED))
        if len(items) == MOST_YIELDED:
            raise Stop("yields")
        return items


@dataclass(eq=False)
class RuleTask(Task):
    """A call of one method of a game."""

    method: str = "moves"
    given: Arguments = ()

    @cached_property
    def text(self) -> str:
        return f"{self.exercise.name}({listed(self.arguments)}).{self.method}({listed(self.given)})"

    @property
    def free_order(self) -> int:
        return int(self.method == "moves")

    @property
    def is_empty(self) -> bool:
        return False

    def ask(self, answer: Any, arguments: Arguments) -> object:
        position = answer(*arguments)
        if self.method == "outcome" and is_game(position) and not offers(position, "outcome"):
            return GameReferee(position, "check()").outcome_of(position)
        if is_blank(getattr(position, self.method)):
            raise NotImplementedError
        before = self._written(position)
        result = getattr(position, self.method)(*self.given)
        if isinstance(result, Iterator):
            raise BrokenRuleError(
                f"`{self.method}` gives a generator, which counts as true even when it is empty. "
                "Return a list, so that `if not game.moves()` can see the end of the game."
            )
        if (after := self._written(position)) != before:
            raise ChangedItselfError(
                f"`{self.method}` turned its own position into `{after}`. The other moves still "
                "need the old position, so leave it as it is and make a new one."
            )
        if type(position).__hash__ is None or position != answer(*arguments):
            raise BrokenRuleError(
                "Two positions with the same fields must be equal, and a position must work as "
                "the key of a dictionary. Put `@dataclass(frozen=True)` above the class."
            )
        if not isinstance(result, answer):
            return result
        if any(isinstance(value, list) for value in getattr(result, "__dict__", {}).values()):
            raise BrokenRuleError(
                f"`{self.method}` gives `{self._written(result)}`, with a list in it, which cannot "
                'be the key of a dictionary. Make it a string with `"".join(...)`, or a tuple.'
            )
        return self._written(result)

    def _written(self, position: object) -> Verbatim:
        model: Any = self.exercise.reference
        names = [field.name for field in dataclasses.fields(model)]
        if not all(hasattr(position, name) for name in names):
            names = list(vars(position))
        fields = safe_copy([getattr(position, name) for name in names])
        return Verbatim(f"{self.exercise.name}({listed(fields)})")


def tasks_for(exercise: Exercise) -> list[Task]:
    inputs = [*exercise.examples, *exercise.inputs(Random(exercise.name))]
    for arguments in inputs:
        if not isinstance(arguments, tuple):
            raise TypeError(
                f"Each input of {exercise.name} must be a tuple of arguments, such as "
                f"({arguments!r},), not {arguments!r}."
            )
    calls = [Task(exercise, arguments) for arguments in inputs]
    ordinary = sorted({call.text: call for call in calls}.values(), key=_size)
    if exercise.is_class:
        return [rule for call in ordinary for rule in rule_tasks(exercise, call.arguments)]
    return ordinary + [Task(exercise, big.arguments, big) for big in exercise.big]


def _size(task: Task) -> tuple[int, int]:
    """Shorter to write, or else with smaller numbers."""
    text = task.text.replace("set()", "{}")
    return len(text), sum(map(int, re.findall(r"\d+", text)))


def rule_tasks(exercise: Exercise, arguments: Arguments) -> Iterator[RuleTask]:
    moves = exercise.reference(*arguments).moves()
    yield RuleTask(exercise, arguments)
    yield from (RuleTask(exercise, arguments, None, "play", (move,)) for move in moves)
    if not moves:
        endings = ["outcome"] if hasattr(exercise.reference, "outcome") else ["to_move", "winner"]
        yield from (RuleTask(exercise, arguments, None, method) for method in endings)
