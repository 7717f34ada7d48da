"""Arguments and boards as they are at one moment, safe from later changes."""

import inspect
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, Literal, cast

from lecturekit._support.labels import describe
from lecturekit.common.printing import WIDTH
from lecturekit.engine.inspection import (
    attribute,
    board_of,
    compares_by_identity,
    is_hashable,
    is_position,
)
from lib.boards import Board, Grid, Pegs
from lib.position import Position

Passed = Literal["self", "position", "keyword", "default"]
_COPIED_ITEMS = 100  # a longer list is told from another by its identity, which costs nothing
SIMPLE = frozenset({int, float, bool, str, type(None)})  # most values, which need no looking into
_LARGEST_GRID = 32  # squares a side


@dataclass(frozen=True, slots=True)
class Argument:
    name: str
    text: str
    passed: Passed
    identity: int  # shared by equal values, which their short texts cannot tell
    size: float | None  # a number's value or a collection's length
    kind: type
    may_change: bool  # so that its identity says nothing of its contents
    is_grid: bool = False  # shown as a board, so that its text is only its name


class Same:
    """Equal only for the very same object, which it keeps alive so that its id is not reused."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value

    def __hash__(self) -> int:
        return id(self.value)


def named(
    signature: inspect.Signature, args: Sequence[object], kwargs: Mapping[str, object]
) -> Iterator[tuple[str, object, Passed]]:
    """Each parameter's name, its value in this call, and how it got that value."""
    parameters = signature.parameters.values()
    plain = all(each.kind <= each.POSITIONAL_OR_KEYWORD for each in parameters)
    if plain and not kwargs and len(args) == len(parameters):  # `bind` is slow
        for index, (each, value) in enumerate(zip(parameters, args, strict=True)):
            is_self = index == 0 and each.name in ("self", "cls")
            yield each.name, value, "self" if is_self else "position"
        return
    try:
        given = signature.bind(*args, **kwargs).arguments
    except TypeError:  # the call is about to fail, with Python's own message
        yield from ((f"#{i}", value, "position") for i, value in enumerate(args, 1))
        yield from ((name, value, "keyword") for name, value in kwargs.items())
        return
    for index, (name, parameter) in enumerate(signature.parameters.items()):
        if parameter.kind is parameter.VAR_POSITIONAL:
            yield from ((f"{name}[{i}]", v, "position") for i, v in enumerate(given.get(name, ())))
        elif parameter.kind is parameter.VAR_KEYWORD:
            yield from ((key, value, "keyword") for key, value in given.get(name, {}).items())
        elif name not in given:
            yield name, parameter.default, "default"
        elif index == 0 and name in ("self", "cls"):
            yield name, given[name], "self"
        else:
            yield name, given[name], "keyword" if name in kwargs else "position"


def argument(name: str, value: object, passed: Passed, seen: dict[Hashable, int]) -> Argument:
    """`seen` numbers the values of one trace, so that the finished trace need not keep them."""
    size = None
    if isinstance(value, int | float):
        size = value
    elif isinstance(value, str | list | tuple | set | frozenset | dict):
        size = len(value)
    if type(value) in SIMPLE:
        number = seen.setdefault(value, len(seen))
        return Argument(name, label(value), passed, number, size, type(value), may_change=False)
    identity = Same(value) if passed == "self" and position_of(value) is None else _identity(value)
    may_change = isinstance(identity, Same) or _is_plain_object(identity)
    number = seen.setdefault(identity, len(seen))
    return Argument(name, label(value), passed, number, size, type(value), may_change)


def grid_argument(name: str, grid: Grid, passed: Passed, seen: dict[Hashable, int]) -> Argument:
    number = seen.setdefault((Grid, *grid.rows), len(seen))
    return Argument(name, name, passed, number, None, list, may_change=False, is_grid=True)


def label(value: object, width: int = WIDTH) -> str:
    if type(value) is int and -(10**9) < value < 10**9:
        return str(value)
    return describe(value, width, special=_binary_node)


def _binary_node(value: Any) -> str | None:
    """`Node 4`, for a node whose default text would spell out the whole tree beneath it."""
    kind: Any = type(value)
    if kind.__module__ == "builtins" or kind.__str__ is not object.__str__:
        return None
    if is_dataclass(kind) and hasattr(kind.__repr__, "__wrapped__"):
        names = [field.name for field in fields(kind)]
    elif kind.__repr__ is object.__repr__:
        names = list(attribute(value, "__dict__") or ())
    else:
        names = list(getattr(kind, "_fields", ()))
    held = [name for name in names if name not in ("left", "right")]
    if not held or len(held) != len(names) - 2:
        return None
    return f"{kind.__name__} {describe(getattr(value, held[0]), WIDTH // 2)}"


def _is_plain_object(value: object) -> bool:
    return (
        compares_by_identity(value)
        and attribute(value, "__dict__") is not None
        and not callable(value)
    )


def _identity(value: object) -> Hashable:
    copy = value
    if isinstance(value, list | set) and len(value) <= _COPIED_ITEMS:
        copy = tuple(value) if isinstance(value, list) else frozenset(value)
    return copy if is_hashable(copy) else Same(value)


def position_of(value: object) -> Position[Any] | None:
    """The position that `value` is or, like a GameNode, holds.

    It is drawn when the trace is over, so one that may have changed by then does not count.
    """
    if type(value) in SIMPLE:
        return None
    found: Any = value if is_position(value) else attribute(value, "position")
    by_value = is_position(found) and is_hashable(found) and not compares_by_identity(found)
    return found if by_value else None


def grid_of(value: Any) -> Grid | None:
    """The board of a rectangular list of lists of one-character strings."""
    if type(value) is not list or not 0 < len(value) <= _LARGEST_GRID:
        return None
    for row in value:
        if type(row) is not list or not 0 < len(row) == len(value[0]) <= _LARGEST_GRID:
            return None
        if not all(type(square) is str and len(square) == 1 for square in row):
            return None
    rows = ["".join(row) for row in value]
    is_sudoku = len(rows) == len(rows[0]) in (4, 9) and set("".join(rows)) <= set(".0123456789")
    return Grid(rows, "sudoku" if is_sudoku else "map")


def board_now(value: object) -> Board | None:
    """The board that `value` offers, if it offers one, safe from later moves."""
    if type(value) in SIMPLE:
        return None
    try:
        board = board_of(value)
    except Exception:  # one in mid-move may not be drawable
        return None
    if isinstance(board, Pegs):  # the one kind that shares the lists it was given
        return Pegs({peg: tuple(disks) for peg, disks in board.disks.items()})
    if board and board.clicks:  # a trace has no use for them, and they can be many
        board = replace(cast(Any, board), clicks={})
    return board
