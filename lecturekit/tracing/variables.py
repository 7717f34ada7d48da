"""Reads the variables of running calls, as text that later changes cannot reach."""

from collections import deque
from collections.abc import Container, Iterator
from operator import is_
from types import FrameType
from typing import Any, NamedTuple

from lecturekit.common.language import trn
from lecturekit.engine.inspection import attribute, compares_by_identity, is_hashable
from lecturekit.tracing.snapshots import SIMPLE, board_now, grid_of, label, position_of
from lib.boards import Board

_COLLECTIONS = (list, dict, set, deque)
_WIDTH = 70  # of a collection, whose changes must show
_COPIED_ITEMS = 1_000


class Value(NamedTuple):
    text: str
    number: float | None = None
    board: Board | None = None
    identity: int | None = None  # if it can change: equal for two names of one object
    kind: str = ""  # the name of its type


class VariableReader:
    """It keeps each object that it has read alive, so that no other object gets the same id."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, Value]] = {}
        self._copies: dict[int, list[object]] = {}  # of the lists that hold only simple values

    def read(self, frames: list[FrameType], grids: Container[int]) -> list[dict[str, Value]]:
        """The variables of each frame. `grids` holds the ids of the lists that are boards."""
        found = [dict(_variables(frame)) for frame in frames]
        things = {id(thing): thing for variables in found for thing in variables.values()}
        values = {key: self._value(thing, key in grids) for key, thing in things.items()}
        return [{name: values[id(thing)] for name, thing in each.items()} for each in found]

    def _value(self, thing: Any, is_grid: bool) -> Value:
        _, known = self._known.get(id(thing), (None, None))
        if known and (known.identity is None or self._is_same_list(thing)):
            return known
        if isinstance(thing, Iterator):  # to keep a generator alive would put off its `finally`
            return Value(label(thing))
        if (position := position_of(thing)) is not None:
            value = Value(label(position), board=board_now(position))
        elif thing is None or (is_hashable(thing) and not compares_by_identity(thing)):
            value = Value(label(thing), thing if isinstance(thing, int | float) else None)
        else:
            board = grid_of(thing) if is_grid else board_now(thing)
            identity = known.identity if known else len(self._known)
            value = Value(_text(thing), None, board, identity, type(thing).__name__)
        self._known[id(thing)] = thing, value
        is_short_list = type(thing) is list and len(thing) <= _COPIED_ITEMS
        self._copies.pop(id(thing), None)
        if is_short_list and SIMPLE.issuperset(map(type, thing)):
            self._copies[id(thing)] = thing[:]
        return value

    def _is_same_list(self, thing: Any) -> bool:
        """Most lists belong to waiting calls, and to compare one is quicker than to print it."""
        copy = self._copies.get(id(thing))
        return copy is not None and len(copy) == len(thing) and all(map(is_, copy, thing))


def _text(thing: object) -> str:
    if not isinstance(thing, _COLLECTIONS):
        return label(thing)
    text = label(thing, _WIDTH)
    # The length shows that a long list grows, though its end is out of sight.
    if ", …" in text[-5:]:
        return trn("{start} ({count:,} item)", "{start} ({count:,} items)", len(thing), start=text)
    return text


def _variables(frame: FrameType) -> Iterator[tuple[str, object]]:
    """A call's own variables, and then what its code names outside itself, such as a counter."""
    code, own = frame.f_code, dict(frame.f_locals)
    for name, thing in own.items():
        if name not in code.co_freevars or isinstance(thing, _COLLECTIONS):
            yield name, thing
    attributes = attribute(own.get("self"), "__dict__") or {}
    for name in code.co_names:
        if name in attributes:
            yield f"self.{name}", attributes[name]
        elif name not in own and isinstance(frame.f_globals.get(name), (*_COLLECTIONS, int)):
            yield name, frame.f_globals[name]
