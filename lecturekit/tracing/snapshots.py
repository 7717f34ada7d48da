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
from lib.turtle import Turtle

Passed = Literal["self", "position", "keyword", "default"]
Seen = dict[Hashable, tuple[int, object]]  # each value is kept alive, so that its id is not reused
_COPIED_ITEMS = 100  # a longer list is told from another by its identity, which costs nothing
SIMPLE = frozenset({int, float, bool, str, type(None)})  # most values, which need no looking into
_LARGEST_GRID = 32  # squares a side


@dataclass(slots=True)
class Argument:
    name: str
    text: str
    passed: Passed
    identity: int  # shared by equal values, which their short texts cannot tell
    size: float | None  # a number's value or a collection's length
    kind: type
    may_change: bool  # so that its identity says nothing of its contents
    is_grid: bool  # shown as a board, so that its text is only its name


def named(
    signature: inspect.Signature, args: Sequence[object], kwargs: Mapping[str, object]
) -> Iterator[tuple[str, object, Passed]]:
    """Each argument's name, its value, and how it was passed, even if the call is about to fail."""
    values, keywords = list(args), dict(kwargs)
    for index, (name, parameter) in enumerate(signature.parameters.items()):
        if parameter.kind is parameter.VAR_POSITIONAL:
            yield from ((f"{name}[{i}]", value, "position") for i, value in enumerate(values))
            values = []
        elif values and parameter.kind <= parameter.POSITIONAL_OR_KEYWORD:
            is_self = index == 0 and name in ("self", "cls")
            yield name, values.pop(0), "self" if is_self else "position"
        elif name in keywords:
            yield name, keywords.pop(name), "keyword"
        elif parameter.default is not parameter.empty:
            yield name, parameter.default, "default"
    if values or keywords:
        yield from ((f"#{i}", value, "position") for i, value in enumerate(values, 1))
        yield from ((name, value, "keyword") for name, value in keywords.items())


def argument(name: str, value: object, passed: Passed, seen: Seen, grid: Grid | None) -> Argument:
    """`seen` numbers the values of one trace, so that the finished trace need not keep them."""
    size = None
    if isinstance(value, int | float):
        size = value
    elif isinstance(value, str | list | tuple | set | frozenset | dict):
        size = len(value)
    key, may_change = ((Grid, *grid.rows), False) if grid else _key(value, passed)
    identity, _ = seen.setdefault(key, (len(seen), value))
    text = name if grid or isinstance(value, Turtle) else label(value)
    return Argument(name, text, passed, identity, size, type(value), may_change, bool(grid))


def _key(value: object, passed: Passed) -> tuple[Hashable, bool]:
    """What tells `value` from others, and whether `value` can change while that stays the same."""
    if type(value) in SIMPLE:
        return value, False
    copy = value
    if isinstance(value, list | set) and len(value) <= _COPIED_ITEMS:
        copy = tuple(value) if isinstance(value, list) else frozenset(value)
    if not is_hashable(copy) or (passed == "self" and position_of(value) is None):
        return (id, id(value)), True
    has_attributes = attribute(copy, "__dict__") is not None and not callable(copy)
    return copy, has_attributes and compares_by_identity(copy)


def label(value: object, width: int = WIDTH) -> str:
    if type(value) is int and -(10**9) < value < 10**9:  # the usual case, spared the printer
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
