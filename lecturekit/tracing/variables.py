"""Reads the variables of running calls, as text that later changes cannot reach."""

from collections import deque
from collections.abc import Container, Iterator
from dataclasses import dataclass
from operator import is_
from types import FrameType

from lecturekit.engine.inspection import attribute, compares_by_identity, is_hashable
from lecturekit.tracing.snapshots import SIMPLE, board_now, grid_of, label, position_of
from lib.boards import Board

_COLLECTIONS = (list, dict, set, deque)
_WIDTH = 70  # of a collection, whose changes must show
_COPIED_ITEMS = 1_000


@dataclass(frozen=True, slots=True)
class Value:
    text: str
    number: float | None = None
    board: Board | None = None
    identity: int | None = None  # if it can change: equal for two names of one object
    kind: str = ""  # the name of its type


class VariableReader:
    """It keeps each object that it has read alive, so that no other object gets the same id."""

    def __init__(self) -> None:
        self._fixed: dict[int, tuple[object, Value]] = {}
        self._changeable: dict[int, tuple[object, int]] = {}
        self._flat_lists: dict[int, tuple[list[object], Value]] = {}  # each with a copy of itself

    def read(self, frames: list[FrameType], grids: Container[int]) -> list[dict[str, Value]]:
        """The variables of each frame. `grids` holds the ids of the lists that are boards."""
        values: dict[int, Value] = {}
        found = [dict(_variables(frame)) for frame in frames]
        for variables in found:
            for thing in variables.values():
                if id(thing) not in values:
                    values[id(thing)] = self._value(thing, id(thing) in grids)
        return [{name: values[id(thing)] for name, thing in each.items()} for each in found]

    def _value(self, thing: object, is_grid: bool) -> Value:
        if id(thing) in self._fixed:
            return self._fixed[id(thing)][1]
        if type(thing) is list and len(thing) <= _COPIED_ITEMS and not is_grid:
            return self._list(thing)
        if isinstance(thing, Iterator):  # to keep a generator alive would put off its `finally`
            return Value(label(thing))
        position = position_of(thing)
        if position is not None:
            value = Value(label(position), board=board_now(position))
        elif isinstance(thing, int | float):
            value = Value(label(thing), thing)
        elif thing is None or (is_hashable(thing) and not compares_by_identity(thing)):
            value = Value(label(thing))
        else:
            return self._object(thing, grid_of(thing) if is_grid else board_now(thing))
        self._fixed[id(thing)] = thing, value
        return value

    def _object(self, thing: object, board: Board | None) -> Value:
        _, identity = self._changeable.setdefault(id(thing), (thing, len(self._changeable)))
        return Value(_text(thing), None, board, identity, type(thing).__name__)

    def _list(self, items: list[object]) -> Value:
        """Most lists belong to waiting calls, and to compare one is quicker than to print it."""
        copy, value = self._flat_lists.get(id(items), ([], None))
        if value is None or len(copy) != len(items) or not all(map(is_, copy, items)):
            value = self._object(items, None)
            self._flat_lists.pop(id(items), None)
            if SIMPLE.issuperset(map(type, items)):
                self._flat_lists[id(items)] = items[:], value
        return value


def _text(thing: object) -> str:
    if not isinstance(thing, _COLLECTIONS):
        return label(thing)
    text = label(thing, _WIDTH)
    # The length shows that a long list grows, though its end is out of sight.
    return f"{text} ({len(thing):,} items)" if ", …" in text[-5:] else text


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
