"""Nim: take any number of counters from one heap."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, cast

from lecturekit.common.arguments import typed_numbers
from lecturekit.common.language import N_, tr
from lecturekit.common.lazy import ByIndex
from lecturekit.common.printing import brief
from lib._frozen import set_fields, successor
from lib.boards import Heaps

MOST_LISTED_MOVES = 100_000


@dataclass(frozen=True, init=False)
class Nim:
    """Whoever takes the last counter wins, or with `misere` loses.

    A move is (index of the heap, counters taken).
    """

    heaps: tuple[int, ...]
    misere: bool

    def __init__(self, heaps: Iterable[int] | str | int, *more: int, misere: bool = False) -> None:
        if len(more) == 1 and isinstance(heaps, Iterable):  # as in Nim([3, 4], True)
            misere, more = cast(bool, more[0]), ()
        if not isinstance(misere, bool):
            raise TypeError(tr("`misere` must be True or False, not {value}.", value=brief(misere)))
        sizes = (heaps, *more) if more else heaps
        set_fields(self, heaps=typed_numbers(sizes, "heaps"), misere=misere)

    def moves(self) -> list[tuple[int, int]]:
        if sum(self.heaps) > MOST_LISTED_MOVES:  # a real list could fill the memory
            return cast(list[tuple[int, int]], ByIndex(sum(self.heaps), self._move_at))
        return [(i, taken) for i, size in enumerate(self.heaps) for taken in range(1, size + 1)]

    def _move_at(self, index: int) -> tuple[int, int]:
        i = 0
        while index >= self.heaps[i]:
            index -= self.heaps[i]
            i += 1
        return i, index + 1

    def play(self, move: tuple[int, int]) -> Self:
        heaps = list(self.heaps)
        match move:
            case (i, taken) if isinstance(i, int) and isinstance(taken, int):
                if 0 <= i < len(heaps) and 1 <= taken <= heaps[i]:
                    heaps[i] -= taken
                    return successor(self, heaps=tuple(heaps))
        text = N_(
            "{move} is not a legal move from the heaps {heaps}: a move is "
            "(the index of a heap, a number of counters from 1 up to its size)."
        )
        raise ValueError(tr(text, move=brief(move), heaps=brief(self.heaps)))

    def outcome(self) -> int:
        """The other player has just taken the last counter."""
        return 1 if self.misere else -1

    def xor(self) -> int:
        """The heaps added in binary without carrying. The player to move loses if this is 0."""
        total = 0
        for size in self.heaps:
            total ^= size
        return total

    def move_name(self, move: tuple[int, int]) -> str:
        i, taken = move
        size = self.heaps[i]
        if self.heaps.count(size) > 1:
            return tr("take {taken} from {size} (heap {index})", taken=taken, size=size, index=i)
        # Translators: the short label of a move in Nim. The heap has {size} counters.
        return tr("take {taken} from {size}", taken=taken, size=size)

    def board(self) -> Heaps:
        moves = self.moves() if sum(self.heaps) <= MOST_LISTED_MOVES else []
        return Heaps(self.heaps, {move: move for move in moves})

    def __str__(self) -> str:
        return " ".join(map(str, self.heaps))
