"""Place a queen in every row of a square board, so that none attacks another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from lecturekit.common.arguments import legal_move, typed_numbers, whole_number
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lib._frozen import set_fields, successor
from lib.boards import Grid

LARGEST_BOARD = 1_000


@dataclass(frozen=True)
class Queens:
    """The queens' columns so far, from the top row down. A move is a column of the next row."""

    size: int
    columns: tuple[int, ...] = ()

    def __init__(self, size: int, columns: Iterable[int] | str = ()) -> None:
        size = whole_number(size, "size", most=LARGEST_BOARD)
        columns = typed_numbers(columns, "columns")
        if len(columns) > size:
            text = N_("{columns} has more queens than the board has rows: {many} against {size}.")
            raise ValueError(tr(text, size=size, many=len(columns), columns=brief(columns)))
        for row, column in enumerate(columns):
            safe = _safe_columns(size, columns[:row], row)
            if column not in safe:
                text = N_(
                    "The queen of row {row} cannot stand in column {column}: "
                    "the safe columns there are {safe}."
                )
                raise ValueError(tr(text, row=row, column=brief(column), safe=brief(safe)))
        set_fields(self, size=size, columns=columns)

    def __str__(self) -> str:
        return " ".join(map(str, self.columns))

    def moves(self) -> list[int]:
        return _safe_columns(self.size, self.columns, len(self.columns))

    def play(self, move: int) -> Self:
        return successor(self, columns=(*self.columns, legal_move(self, move, self.moves())))

    def is_goal(self) -> bool:
        return len(self.columns) == self.size

    def solutions(self) -> Iterator[Self]:
        """Each way to fill the remaining rows, found by backtracking."""
        if self.is_goal():
            yield self
        for column in self.moves():
            yield from self.play(column).solutions()

    def attacks(self, row: int, column: int) -> bool:
        """Whether a queen shares a column or a diagonal with this square."""
        return column not in _safe_columns(self.size, self.columns, row)

    def square(self, row: int, column: int) -> str:
        """The square's character on the board."""
        if row < len(self.columns):
            return "Q" if self.columns[row] == column else "."
        return "*" if self.attacks(row, column) else "."

    def board(self) -> Grid:
        """The queens, and the squares that they attack in the rows still to be filled."""
        rows = ["." * column + "Q" + "." * (self.size - column - 1) for column in self.columns]
        for row in range(len(self.columns), self.size):
            safe = set(_safe_columns(self.size, self.columns, row))
            rows.append("".join("." if column in safe else "*" for column in range(self.size)))
        return Grid(rows, "chess", {(len(self.columns), move): move for move in self.moves()})


def _safe_columns(size: int, columns: tuple[int, ...], row: int) -> list[int]:
    """The columns of `row` that none of the queens above it attacks."""
    attacked = set(columns)
    for above, column in enumerate(columns):
        attacked.add(column - (row - above))
        attacked.add(column + (row - above))
    return [column for column in range(size) if column not in attacked]
