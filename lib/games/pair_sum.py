"""Two neighbours that are both even or both odd may be replaced by their sum."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from lecturekit.common.arguments import legal_move, typed_numbers
from lib._frozen import set_fields, successor


@dataclass(frozen=True)
class PairSum:
    """A row of numbers. A move is the index of the left one of the pair."""

    numbers: tuple[int, ...]

    def __init__(self, numbers: Iterable[int] | str | int, *more: int) -> None:
        row = (numbers, *more) if more else numbers
        set_fields(self, numbers=typed_numbers(row, "numbers", least=None))

    def __str__(self) -> str:
        return " ".join(map(str, self.numbers))

    def moves(self) -> list[int]:
        row = self.numbers
        return [i for i in range(len(row) - 1) if (row[i] + row[i + 1]) % 2 == 0]

    def play(self, move: int) -> Self:
        row, i = self.numbers, move
        # Listing all the moves for each one played would double the time of a search.
        if not (type(i) is int and 0 <= i < len(row) - 1 and (row[i] + row[i + 1]) % 2 == 0):
            i = legal_move(self, move, self.moves())
        return successor(self, numbers=(*row[:i], row[i] + row[i + 1], *row[i + 2 :]))

    def outcome(self) -> int:
        """Played in turns, the player who cannot move has lost."""
        return -1

    def move_name(self, move: int) -> str:
        return f"{self.numbers[move]}+{self.numbers[move + 1]}"
