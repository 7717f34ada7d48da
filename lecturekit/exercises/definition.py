"""What an exercise is, and the decorator that defines one."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from lecturekit.exercises import checks

AnswerCode = Callable[..., Any]
Arguments = tuple[Any, ...]
Inputs = Callable[[Random], Iterable[Arguments]]

STEPS = 1_000_000


@dataclass(frozen=True)
class Big:
    """An input that only an efficient answer can manage, and the work that is allowed on it."""

    arguments: Arguments
    steps: int = STEPS
    calls: int | None = None  # of any one recursive function; a helper may have twice as many
    uses: Mapping[str, int] = field(default_factory=dict)  # calls of the input's methods, by name
    text: str = ""  # stands for arguments that are too long to print


def first_is_empty(first: object, *others: object) -> bool:
    moves = getattr(first, "moves", None)
    return not (moves() if moves else getattr(first, "children", first))


@dataclass(frozen=True, eq=False)
class Exercise:
    reference: AnswerCode
    inputs: Inputs  # given a seeded `Random`, makes tuples of arguments, in any order
    examples: Sequence[Arguments] = ()  # those of the statement
    big: Sequence[Big] = ()
    advice: str = ""  # for an answer that goes over a limit in `big`
    ideas: Mapping[str, AnswerCode] = field(default_factory=dict)  # wrong ones, by their sentence
    free_order: int = 0  # 1 if the result's items may come in any order, 2 if their items may too
    judge: Callable[..., str | None] | None = None  # (result, expected, *arguments): what is wrong
    empty: Callable[..., bool] = first_is_empty
    recursive: bool = False  # the statement demands recursion
    forbidden: Sequence[str] = ()  # names, "**" or "[a:b]" that the statement rules out
    points: float = 1  # in a homework
    start: str = ""  # the code that students start from, with a missing line or a bug in it
    by_hand: bool = False  # the result is a list that they work out, so a report never shows it
    files: Mapping[str, bytes | None] | None = None  # what each call finds. None is a folder
    folder: Path | None = None  # where its data may be
    # The students' copy of a homework has no reference, but the outcomes of its examples.
    known: Mapping[str, Any] = field(default_factory=dict)
    tasks: Sequence[Any] = ()  # a sandbox has no reference either, and gets these ready made

    @property
    def name(self) -> str:
        return self.reference.__name__

    @property
    def is_class(self) -> bool:
        return isinstance(self.reference, type)

    @property
    def is_game(self) -> bool:
        return (
            self.is_class and hasattr(self.reference, "moves") and hasattr(self.reference, "play")
        )

    @property
    def has_state(self) -> bool:
        return self.is_class and not self.is_game


EXERCISES: dict[str, Exercise] = {}


def exercise(inputs: Inputs, **options: Any) -> Callable[[AnswerCode], AnswerCode]:
    """Make the function or class the reference for the exercise of its name.

    The options are the fields of `Exercise`. See docs/teachers/exercises.md.
    """

    def define(reference: AnswerCode) -> AnswerCode:
        is_the_courses = reference.__module__.startswith(checks.__name__)
        new = Exercise(reference, inputs, **options, folder=None if is_the_courses else Path.cwd())
        home = EXERCISES.get(new.name, new).reference.__module__
        if home != reference.__module__:
            file = home.rpartition(".")[2]
            raise ValueError(f"{file} already has an exercise {new.name}: choose another name.")
        EXERCISES[new.name] = new
        return reference

    return define


def catalogue() -> Mapping[str, Exercise]:
    for module in pkgutil.iter_modules(checks.__path__):
        import_module(f"{checks.__name__}.{module.name}")
    return EXERCISES
