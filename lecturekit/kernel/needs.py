"""Follows what a notebook's statements need. Each caller says what counts as a need."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def all_needed(wanted: Iterable[T], needs: Callable[[T], Iterable[T]]) -> set[T]:
    """These, and all that they need, directly or not."""
    found = set(wanted)
    waiting = list(found)
    while waiting:
        fresh = set(needs(waiting.pop())) - found
        found |= fresh
        waiting += fresh
    return found
