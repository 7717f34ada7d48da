"""What an exercise is, and the decorator that defines one."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, TypedDict, Unpack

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
    inputs: Inputs
    examples: Sequence[Arguments] = ()
    big: Sequence[Big] = ()
    advice: str = ""
    ideas: Mapping[str, AnswerCode] = field(default_factory=dict)
    free_order: int = 0
    judge: Callable[..., str | None] | None = None
    empty: Callable[..., bool] = first_is_empty
    recursive: bool = False
    forbidden: Sequence[str] = ()
    points: float = 1
    start: str = ""
    by_hand: bool = False
    files: Mapping[str, bytes | None] | None = None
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


class Options(TypedDict, total=False):
    examples: Sequence[Arguments]
    big: Sequence[Big]
    advice: str
    ideas: Mapping[str, AnswerCode]
    free_order: int
    judge: Callable[..., str | None]
    empty: Callable[..., bool]
    recursive: bool
    forbidden: Sequence[str]
    points: float
    start: str
    by_hand: bool
    files: Mapping[str, bytes | None]


EXERCISES: dict[str, Exercise] = {}


def exercise(inputs: Inputs, **options: Unpack[Options]) -> Callable[[AnswerCode], AnswerCode]:
    """Make the function or class the reference for the exercise of its name.

    inputs      given a seeded `Random`, makes tuples of arguments, in any order. For a class that
                is no game, each ends with a list of calls, such as [("push", 1), ("pop",)]
    examples    the arguments of the statement's examples
    big         inputs with a limit on the work; `advice` is said to an answer that goes over it
    ideas       a sentence for each likely wrong idea, with a function that has that idea
    free_order  1 if the result's items may come in any order, 2 if their own items may too
    judge       where several results are right: (result, expected, *arguments) -> what is wrong
    empty       which inputs count as empty; by default, those with nothing in the first argument
    recursive   whether the statement demands recursion
    forbidden   names, "**" or "[a:b]" (slices) that the statement rules out
    points      what it is worth in a homework
    start       the code that students start from, with a missing line or a bug in it
    by_hand     the result is a list that they work out by hand, so a report never shows it
    files       what each call finds in its folder, by path. None stands for a folder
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
