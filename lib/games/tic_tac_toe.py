"""Tic-tac-toe: three in a row on a board of nine squares."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from lecturekit.common.arguments import legal_move, not_a_string, words_of
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lib._frozen import set_fields, successor
from lib.boards import Grid

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


@dataclass(frozen=True)
class TicTacToe:
    """The squares row by row, each "X", "O" or ".". X starts; a move is a square from 0 to 8."""

    cells: str = "........."

    def __init__(self, cells: Iterable[Iterable[str]] = ".........") -> None:
        set_fields(self, cells=cells)
        self.__post_init__()

    def __post_init__(self) -> None:
        cells = _nine_cells(self.cells)
        set_fields(self, cells=cells)
        if cells.count("X") - cells.count("O") not in (0, 1):
            text = N_("X starts, so {cells} must hold as many X as O, or one more.")
            raise ValueError(tr(text, cells=repr(cells)))
        player = self.player()
        if any(cells[a] == cells[b] == cells[c] == player for a, b, c in LINES):
            text = N_("Play stops at three in a row, but in {cells} it went on.")
            raise ValueError(tr(text, cells=repr(cells)))

    def player(self) -> str:
        """Who is to move: "X" or "O"."""
        return "X" if self.cells.count(".") % 2 else "O"

    def moves(self) -> list[int]:
        if self.outcome():
            return []
        return [square for square, mark in enumerate(self.cells) if mark == "."]

    def play(self, move: int) -> Self:
        cells = self.cells
        if type(move) is not int or not 0 <= move < 9 or cells[move] != "." or self.outcome():
            move = legal_move(self, move, self.moves())
        return successor(self, cells=cells[:move] + self.player() + cells[move + 1 :])

    def outcome(self) -> int:
        """-1 if the other player has three in a row, and otherwise 0."""
        return -1 if self.has_line() else 0

    def has_line(self) -> bool:
        cells = self.cells
        for a, b, c in LINES:  # noqa: SIM110 (any() takes twice as long here)
            if cells[a] == cells[b] == cells[c] != ".":
                return True
        return False

    def board(self) -> Grid:
        cells = self.cells
        lines = [(a, b, c) for a, b, c in LINES if cells[a] == cells[b] == cells[c] != "."]
        won = sorted({divmod(square, 3) for line in lines for square in line})
        clicks = {divmod(square, 3): square for square in self.moves()}
        return Grid(self._rows(), "lines", clicks, won)

    def __str__(self) -> str:
        return "\n".join(self._rows())

    def _rows(self) -> list[str]:
        return [self.cells[:3], self.cells[3:6], self.cells[6:]]


def _nine_cells(typed: object) -> str:
    """Nine of "X", "O" and ".", from any usual way of typing a board."""
    if isinstance(typed, str) and len(typed) == 9 and not typed.strip("XO."):
        return typed
    if not isinstance(typed, Iterable):
        raise not_a_string(typed, "cells", "X...O....")
    marks = (mark for row in typed for mark in (row if isinstance(row, list | tuple) else [row]))
    text = "".join(map(str, marks)).upper().replace("_", ".").replace("-", ".")
    for space in "", ".":  # a space is either a gap between squares, or an empty square
        cells = "".join(words_of(text.replace(" ", space)))
        if len(cells) == 9 and not cells.strip("XO."):
            return cells
    message = tr("The cells must be nine of 'X', 'O' and '.', not {value}.", value=brief(typed))
    raise ValueError(message)
