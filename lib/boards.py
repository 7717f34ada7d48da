"""Plain descriptions of a board. A class that wants to be drawn returns one from `board()`.

Each `clicks` maps what a player can click on to the move that the click makes.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from lecturekit.common.arguments import whole_number, whole_numbers
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lib._frozen import set_fields

Style = Literal["lines", "chess", "holes", "map", "sudoku", "dots"]
Point = tuple[float, float]
Line = tuple[Point, Point]


@dataclass(frozen=True)
class Pegs:
    """Named pegs, each with its disks from the bottom up. A click is (source, target)."""

    disks: Mapping[str, Sequence[int]]
    clicks: Mapping[tuple[str, str], object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.disks, Mapping):
            text = N_("The pegs must be a dictionary such as {example}, not {value}.")
            raise TypeError(tr(text, example={"S": [2, 1], "G": []}, value=brief(self.disks)))
        for peg, disks in self.disks.items():
            whole_numbers(disks, f"disks[{peg!r}]")


@dataclass(frozen=True)
class Heaps:
    """Heaps of counters. A click is (index of the heap, counters taken)."""

    sizes: Sequence[int]
    clicks: Mapping[tuple[int, int], object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        set_fields(self, sizes=whole_numbers(self.sizes, "sizes"))


@dataclass(frozen=True)
class Grid:
    """Rows from the top, a character to a square, "." if empty. A click is (row, column).

    The style says how the characters are drawn. Any that it does not name is shown as text.

    lines, holes   X and O are the players' marks, or their discs
    chess          Q is a queen, * an attacked square
    map            # is a wall or land, * painted, o on the current path, x tried and failed
    sudoku         digits, in boxes
    dots           dots and boxes: dots, lines and boxes take turns along each row and column

    `winning_line` holds the (row, column) of each square that won the game.
    """

    rows: Sequence[str]
    style: Style = "lines"
    clicks: Mapping[tuple[int, int], object] = field(default_factory=dict)
    winning_line: Sequence[tuple[int, int]] = ()

    def __init__(
        self,
        rows: Iterable[Iterable[object]],
        style: Style = "lines",
        clicks: Mapping[tuple[int, int], object] | None = None,
        winning_line: Iterable[tuple[int, int]] = (),
    ) -> None:
        if style not in get_args(Style):
            text = N_("The style must be one of {styles}, not {value}.")
            raise ValueError(tr(text, styles=get_args(Style), value=brief(style)))
        if not isinstance(rows, Iterable):
            text = N_("The rows must be a list such as ['X.', '.O'], not {value}.")
            raise TypeError(tr(text, value=brief(rows)))
        rows = list(map(_row, rows.splitlines() if isinstance(rows, str) else rows))
        set_fields(
            self, rows=rows, style=style, clicks=clicks or {}, winning_line=_squares(winning_line)
        )


@dataclass(frozen=True)
class Pits:
    """A mancala board. Each row is in sowing order, towards its own store.

    A click is ("South" or "North", index of the pit).
    """

    south: Sequence[int]
    north: Sequence[int]
    south_store: int = 0
    north_store: int = 0
    clicks: Mapping[tuple[str, int], object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        whole_number(self.south_store, "south_store")
        whole_number(self.north_store, "north_store")
        south, north = whole_numbers(self.south, "south"), whole_numbers(self.north, "north")
        set_fields(self, south=south, north=north)


@dataclass(frozen=True)
class Trail:
    """A turtle's lines, and where it is now. A `frame` gives two corners of the paper."""

    lines: Sequence[Line]
    place: Point
    heading: float
    frame: tuple[Point, Point] | None = None
    clicks: Mapping[object, object] = field(default_factory=dict)


Board = Pegs | Heaps | Grid | Pits | Trail


def _row(squares: object) -> str:
    if isinstance(squares, str):
        return squares
    if isinstance(squares, Iterable):
        marks = list(map(str, squares))
        if all(len(mark) == 1 for mark in marks):
            return "".join(marks)
    text = N_("A row must have one character for each square, as 'X.O' has, not {value}.")
    raise ValueError(tr(text, value=brief(squares)))


def _squares(line: object) -> tuple[tuple[int, ...], ...]:
    if isinstance(line, Iterable):
        squares = tuple(whole_numbers(pair, f"winning_line[{i}]") for i, pair in enumerate(line))
        if all(len(square) == 2 for square in squares):
            return squares
    text = N_("The winning line must be a list of (row, column), not {value}.")
    raise ValueError(tr(text, value=brief(line)))
