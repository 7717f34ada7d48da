"""Stand-ins for lists that may be too long to hold."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

from lecturekit.common.printing import brief

T = TypeVar("T")


class ByIndex(Sequence[T]):
    """A sequence that works out each item when it is asked for."""

    __slots__ = ("_indices", "_item_at")

    def __init__(self, length: int, item_at: Callable[[int], T]) -> None:
        self._indices, self._item_at = range(length), item_at

    def __bool__(self) -> bool:
        return bool(self._indices)

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, index: Any) -> Any:
        found = self._indices[index]
        return list(map(self._item_at, found)) if isinstance(index, slice) else self._item_at(found)

    def __repr__(self) -> str:
        return brief(self[:40])


class Listable(Iterator[T]):
    """An iterator that also allows `len`, `[]` and `==`, for which it lists all of its items."""

    def __init__(self, start: Callable[[], Iterator[T]]) -> None:
        self._start, self._rest, self._given = start, start(), 0

    def __next__(self) -> T:
        self._given += 1
        return next(self._rest)

    @cached_property
    def _all(self) -> list[T]:
        items = list(self._start())
        self._rest = islice(items, self._given, None)  # list() calls len(): do the work only once
        return items

    def __bool__(self) -> bool:
        return bool(list(islice(self._start(), 1)))

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, index: int) -> T:
        return self._all[index]

    def __eq__(self, other: object) -> bool:
        return self._all == other

    def __repr__(self) -> str:
        return brief(list(islice(self._start(), 40)))
