"""What the games' frozen classes need from Python's inner workings."""

from collections.abc import Callable
from functools import cached_property
from types import MethodType
from typing import Any, Generic, TypeVar

T = TypeVar("T", bound=Any)
A = TypeVar("A")


def set_fields(frozen: object, **fields: object) -> None:
    """Fill in a frozen dataclass from its own constructor, where plain assignment is refused."""
    for name, value in fields.items():
        object.__setattr__(frozen, name, value)


def successor(position: T, **changes: object) -> T:
    """Like `dataclasses.replace`, without `__init__`: a legal move needs no checks on its result.

    A subclass therefore keeps its type and its own attributes, whatever its constructor takes.
    """
    kind = type(position)
    child: T = object.__new__(kind)
    attributes = child.__dict__
    attributes |= position.__dict__
    attributes |= changes
    if len(attributes) > len(position.__dataclass_fields__):
        for name in list(attributes):
            if isinstance(getattr(kind, name, None), cached_property):
                del attributes[name]
    return child


class OrOnTheClass(Generic[A]):
    """Decorates a method so that `Game.method(x)` also works, and means `Game().method(x)`."""

    def __init__(self, method: Callable[[Any, A], Any]) -> None:
        self._method = method

    def __get__(self, position: T | None, kind: type[T]) -> Callable[[A], T]:
        return MethodType(self._method, kind() if position is None else position)
