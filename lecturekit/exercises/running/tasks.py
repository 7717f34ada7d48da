"""The calls that an answer is asked to make, smallest first."""

import dataclasses
import re
from collections.abc import Iterator
from contextlib import chdir, nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import PurePath
from random import Random
from typing import Any, ClassVar, NamedTuple, cast

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lecturekit.engine.inspection import is_game, offers
from lecturekit.engine.turns import GameReferee
from lecturekit.exercises.definition import AnswerCode, Arguments, Big, Exercise
from lecturekit.exercises.equality import plain
from lecturekit.exercises.running.outcome import Outcome, outcome_of, outcome_with_data
from lecturekit.exercises.running.watch import SECONDS, Watch
from lecturekit.exercises.source import is_blank
from lecturekit.exercises.values import Raised, Verbatim, listed, safe_copy, written
from lecturekit.limits.guard import Stop

MOST_YIELDED = 50_000
_GENERATOR = N_(
    "`{method}` gives a generator, which counts as true even when it is empty. "
    "Return a list, so that `if not game.moves()` can see the end of the game."
)
_CHANGED = N_(
    "`{method}` turned its own position into `{position}`. The other moves still "
    "need the old position, so leave it as it is and make a new one."
)
_NO_KEY = N_(
    "Two positions with the same fields must be equal, and a position must work as "
    "the key of a dictionary. Put `@dataclass(frozen=True)` above the class."
)
_HAS_A_LIST = N_(
    "`{method}` gives `{position}`, with a list in it, which cannot "
    'be the key of a dictionary. Make it a string with `"".join(...)`, or a tuple.'
)


class BrokenRuleError(Exception):
    """A game's class has broken a rule that all positions must keep."""

    def __init__(self, words: str, **places: object) -> None:
        self.words, self.places = words, places

    def __str__(self) -> str:
        return tr(self.words, **self.places)


class ChangedItselfError(BrokenRuleError):
    """A method has changed its own position."""


@dataclass(eq=False)
class Task:
    """A call of a function."""

    exercise: Exercise
    arguments: Arguments
    big: Big | None = None
    method: str = ""
    watches_arguments: ClassVar[bool] = True

    @cached_property
    def text(self) -> str:
        return f"{self.exercise.name}({(self.big and self.big.text) or listed(self.arguments)})"

    @cached_property
    def before(self) -> list[Any]:
        """Safe copies of the arguments."""
        return [safe_copy(argument) for argument in self.arguments]

    @cached_property
    def kinds(self) -> set[type]:
        """The classes of the arguments, and of their parts."""
        found: set[type] = set()
        safe_copy(self.arguments, kinds=found)
        return found

    @cached_property
    def wanted(self) -> Outcome:
        if self.exercise.known:
            return cast(Outcome, self.exercise.known[self.text])
        if (folder := self.exercise.folder) and self.exercise.files is None:
            return outcome_with_data(self, folder)
        return outcome_of(self, self.exercise.reference, self.exercise.files)

    @property
    def expected(self) -> Any:
        return self.wanted.result

    @cached_property
    def most_items(self) -> int:
        """How much of a result is worth keeping."""
        return 1_000 + 10 * len(written(self.expected))

    @property
    def free_order(self) -> int:
        return self.exercise.free_order

    @cached_property
    def is_empty(self) -> bool:
        return bool(self.arguments) and not self.method and self.exercise.empty(*self.arguments)

    def judged(self, got: object) -> str | None:
        """What the exercise's judge finds wrong with a result."""
        assert self.exercise.judge
        try:
            return self.exercise.judge(plain(got), self.expected, *self.arguments)
        except (TypeError, ValueError, LookupError, AttributeError):
            return tr("The result does not have the form that the exercise asks for.")

    def outcome_of_idea(self, words: str) -> Outcome:
        """A wrong idea may be so wrong that it crashes on this input, or never ends."""
        idea, given = self.exercise.ideas[words], self.wanted.files
        watch = Watch(Big(()), seconds=SECONDS)
        with suppress(Exception, Stop):
            return watch.run(lambda: outcome_of(self, idea, given))
        return Outcome(Raised("Exception"))

    def ask(self, answer: AnswerCode, arguments: Arguments) -> Any:
        return answer(*arguments)

    def result_of(self, answer: AnswerCode, arguments: Arguments) -> object:
        """What the answer gives, with a generator run to its end where one will do."""
        result = self.ask(answer, arguments)
        may_be_lazy = self.free_order or self.wanted.lazy
        return self.all_of(result) if may_be_lazy and isinstance(result, Iterator) else result

    @staticmethod
    def all_of(results: Iterator[object]) -> list[object]:
        items = list(islice(results, MOST_YIELDED))
        if len(items) == MOST_YIELDED:
            raise Stop("yields")
        return items


@dataclass(eq=False)
class CallsTask(Task):
    """A new object, and calls of its methods. The last argument lists them, and the last counts."""

    watches_arguments: ClassVar[bool] = False  # an object may keep what it is given, or a copy

    @cached_property
    def text(self) -> str:
        *start, calls = self.arguments
        lines = [f"it = {self.exercise.name}({listed(start)})"]
        for method, *given in calls:
            is_called = callable(getattr(self.exercise.reference, method, None))
            lines.append(f"it.{method}" + f"({listed(given)})" * is_called)
        return "\n".join(lines)

    def ask(self, answer: Any, arguments: Arguments) -> object:
        *start, calls = arguments
        thing = answer(*start)

        def call(method: str, *given: object) -> object:
            member = getattr(thing, method)
            return member(*given) if callable(member) else member

        for earlier in calls[:-1]:
            with suppress(Exception):  # a shorter task has seen to whether it should raise
                call(*earlier)
        return call(*calls[-1])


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

    def ask(self, answer: Any, arguments: Arguments) -> object:
        position = answer(*arguments)
        if self.method == "outcome" and is_game(position) and not offers(position, "outcome"):
            return GameReferee(position, "check()").outcome_of(position)
        if is_blank(getattr(position, self.method)):
            raise NotImplementedError
        before = self._written(position)
        result = getattr(position, self.method)(*self.given)
        if isinstance(result, Iterator):
            raise BrokenRuleError(_GENERATOR, method=self.method)
        if (after := self._written(position)) != before:
            raise ChangedItselfError(_CHANGED, method=self.method, position=after)
        if type(position).__hash__ is None or position != answer(*arguments):
            raise BrokenRuleError(_NO_KEY)
        if not isinstance(result, answer):
            return result
        if any(isinstance(value, list) for value in getattr(result, "__dict__", {}).values()):
            raise BrokenRuleError(_HAS_A_LIST, method=self.method, position=self._written(result))
        return self._written(result)

    def _written(self, position: object) -> Verbatim:
        model: Any = self.exercise.reference
        names = [field.name for field in dataclasses.fields(model)]
        if not all(hasattr(position, name) for name in names):
            names = list(vars(position))
        fields = safe_copy([getattr(position, name) for name in names])
        return Verbatim(f"{self.exercise.name}({listed(fields)})")


class Demands(NamedTuple):
    """What the reference does on some input, and so an answer must do too."""

    changes: bool
    prints: bool
    uses_files: bool
    results: set[str]  # the methods that ever give one; "" stands for a function

    @property
    def has_effects(self) -> bool:
        return self.changes or self.prints or self.uses_files


@lru_cache(maxsize=128)
def demands(exercise: Exercise) -> Demands:
    tasks = [task for task in tasks_for(exercise) if not task.big]
    return Demands(
        any(task.wanted.changed for task in tasks),
        any(task.wanted.printed for task in tasks),
        any(task.wanted.files is not None for task in tasks),
        {task.method for task in tasks if not isinstance(task.expected, Raised | None)},
    )


@lru_cache(maxsize=128)
def tasks_for(exercise: Exercise) -> list[Task]:
    """The list is shared, and each task remembers what the reference did. Do not change it."""
    if exercise.tasks:
        return list(exercise.tasks)
    with chdir(exercise.folder) if exercise.folder else nullcontext():
        inputs = [*exercise.examples, *exercise.inputs(Random(exercise.name))]
    for arguments in inputs:
        if not isinstance(arguments, tuple):
            raise TypeError(
                f"Each input of {exercise.name} must be a tuple of arguments, such as "
                f"({arguments!r},), not {arguments!r}."
            )
    if exercise.has_state:
        calls = [task for arguments in inputs for task in _calls_tasks(exercise, arguments)]
    else:
        calls = [Task(exercise, arguments) for arguments in inputs]
    ordinary = sorted({call.text: call for call in calls}.values(), key=_size)
    if exercise.is_game:
        return [rule for call in ordinary for rule in rule_tasks(exercise, call.arguments)]
    if exercise.has_state:
        return ordinary + [_calls_tasks(exercise, big.arguments, big)[-1] for big in exercise.big]
    return ordinary + [Task(exercise, big.arguments, big) for big in exercise.big]


def _calls_tasks(exercise: Exercise, arguments: Arguments, big: Big | None = None) -> list[Task]:
    """One for each call in the list, so that the first wrong one is found."""
    match arguments:
        case [*start, [_, *_] as calls] if all(
            isinstance(call, tuple) and call and isinstance(call[0], str) for call in calls
        ):
            ends = range(len(calls) if big else 1, len(calls) + 1)
            return [CallsTask(exercise, (*start, calls[:n]), big, calls[n - 1][0]) for n in ends]
    raise TypeError(
        f"Each input of {exercise.name} must be the constructor's arguments and then a list of "
        f'calls, such as (3, [("push", 1), ("pop",)]), not {brief(arguments)}.'
    )


def _size(task: Task) -> tuple[int, int, int]:
    """With fewer files below its paths, or shorter to write, or else with smaller numbers."""
    paths = [each for each in task.arguments if isinstance(each, PurePath)]
    below = sum(
        PurePath(name).is_relative_to(path) for name in task.exercise.files or () for path in paths
    )
    text = task.text.replace("set()", "{}")
    return below, len(text), sum(map(int, re.findall(r"\d+", text)))


def rule_tasks(exercise: Exercise, arguments: Arguments) -> Iterator[RuleTask]:
    moves = exercise.reference(*arguments).moves()
    yield RuleTask(exercise, arguments)
    yield from (RuleTask(exercise, arguments, None, "play", (move,)) for move in moves)
    if not moves:
        endings = ["outcome"] if hasattr(exercise.reference, "outcome") else ["to_move", "winner"]
        yield from (RuleTask(exercise, arguments, None, method) for method in endings)
