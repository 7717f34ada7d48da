"""Connect Four: drop a disc into a column, and make four in a row."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from lecturekit.common.arguments import not_a_string, whole_number, words_of
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lib._frozen import OrOnTheClass, set_fields, successor
from lib.boards import Grid
from lib.games import connect_four_solver as solver
from lib.games.bitboards import layout_of
from lib.games.connect_four_solver import LIMIT
from lib.games.connect_four_solver import Analysis as Analysis

LARGEST_SIDE = 20


@dataclass(frozen=True)
class ConnectFour:
    """X starts; a move is a column, counted from 1.

    `mine` holds the discs of the player to move and `taken` all the discs, as bitboards.
    """

    width: int = 7
    height: int = 6
    mine: int = 0
    taken: int = 0

    def __init__(
        self,
        width: int = 7,
        height: int = 6,
        mine: int = 0,
        taken: int = 0,
        *,
        theirs: int | None = None,
    ) -> None:
        """`theirs`, the other player's discs, may be given in place of `taken`."""
        others = whole_number(taken, "taken") if theirs is None else whole_number(theirs, "theirs")
        taken = whole_number(mine, "mine") | others
        set_fields(self, width=width, height=height, mine=mine, taken=taken)
        self.__post_init__()

    def __post_init__(self) -> None:
        whole_number(self.width, "width", least=1, most=LARGEST_SIDE)
        whole_number(self.height, "height", least=1, most=LARGEST_SIDE)
        layout = layout_of(self.width, self.height)
        floating = self.taken & (self.taken + layout.bottom)
        if (
            floating
            or self.taken & ~layout.full
            or self.mine & ~self.taken
            or self.mine.bit_count() != self.taken.bit_count() // 2
            or layout.has_four(self.mine)
        ):
            text = N_("No game leads to {fields}: make positions with from_moves() or play().")
            raise ValueError(tr(text, fields=f"mine={brief(self.mine)}, taken={brief(self.taken)}"))

    @OrOnTheClass
    def from_moves(self, columns: str | Iterable[int]) -> Self:
        """The position after these columns: a text such as "4453", or a list of numbers."""
        if not isinstance(columns, Iterable):
            raise not_a_string(columns, "columns", "4453")
        position = self
        for column in _columns_in(columns, self.width) if isinstance(columns, str) else columns:
            position = position.play(column)
        return position

    @property
    def theirs(self) -> int:
        """The discs of the player who has just moved."""
        return self.mine ^ self.taken

    def bit(self, column: int, level: int) -> int:
        """The square of a column (from 1) at a level (from 0 at the bottom)."""
        return 1 << (column - 1) * (self.height + 1) + level

    def landing(self, column: int) -> int:
        """The square where a disc dropped into this column would land."""
        return (self.taken + self.bit(column, 0)) & ~self.taken

    def disc(self, bit: int) -> str:
        """What stands on a square: "X", "O" or "."."""
        if not bit & self.taken:
            return "."
        crosses = self.mine if self.player() == "X" else self.theirs
        return "X" if bit & crosses else "O"

    def player(self) -> str:
        """Who is to move: "X" or "O"."""
        return "O" if self.taken.bit_count() % 2 else "X"

    def moves(self) -> list[int]:
        """The columns with room, centre first, as that is where the best moves tend to be."""
        layout = layout_of(self.width, self.height)
        if layout.has_four(self.mine ^ self.taken):
            return []
        playable = layout.playable(self.taken)
        return [column for column, squares in layout.columns.items() if squares & playable]

    def play(self, move: int) -> Self:
        layout = layout_of(self.width, self.height)
        theirs = self.mine ^ self.taken
        disc = type(move) is int and layout.playable(self.taken) & layout.columns.get(move, 0)
        if not disc or layout.has_four(theirs):
            if move not in (columns := sorted(self.moves())):
                text = N_("{move} is not a legal move: play is over.")
                if columns:
                    text = N_("{move} is not a legal move: the columns with room are {columns}.")
                raise ValueError(tr(text, move=brief(move), columns=columns))
            disc = layout.playable(self.taken) & layout.columns[move]
        return successor(self, mine=theirs, taken=self.taken | disc)

    def outcome(self) -> int:
        """-1 if the other player has four in a row, and otherwise 0."""
        return -1 if layout_of(self.width, self.height).has_four(self.mine ^ self.taken) else 0

    def estimate(self) -> float:
        """A guess between -1 and 1, from each side's threats and lines still open."""
        layout = layout_of(self.width, self.height)

        def promise(discs: int) -> int:
            threats = layout.threats(discs, self.taken).bit_count()
            return 6 * threats + layout.open_pairs(discs, discs ^ self.taken)

        lead = promise(self.mine) - promise(self.theirs)
        return lead / (abs(lead) + 30)

    def score(self, limit: int = LIMIT) -> int:
        """0 for a draw; else 1 plus the turns that the winner has to spare, negative if losing."""
        return self.analyse(limit).score

    def analyse(self, limit: int = LIMIT) -> Analysis:
        """`score()`, with the move that achieves it and the work that it took."""
        layout = layout_of(self.width, self.height)
        if self.moves():
            return solver.analyse(layout, self.mine, self.taken, limit)
        free = layout.squares - self.taken.bit_count()
        return Analysis(self.outcome() * (free // 2 + 1), None, 1)

    def solve_within(self, seconds: float) -> tuple[int, int] | None:
        """For `best_move`: the value and a perfect move, or None if time runs out first."""
        rules = ("moves", "play", "outcome")
        if any(getattr(type(self), rule) is not getattr(ConnectFour, rule) for rule in rules):
            return None  # the solver knows nothing of a subclass's own rules
        layout = layout_of(self.width, self.height)
        return solver.solve_within(layout, self.mine, self.taken, seconds) if self.moves() else None

    def winning_line(self) -> list[tuple[int, int]]:
        """The row and column of each disc that is part of four in a row."""
        layout = layout_of(self.width, self.height)
        fours = layout.fours(self.theirs)
        places = [
            divmod(bit, layout.stride) for bit in range(fours.bit_length()) if fours >> bit & 1
        ]
        return [(self.height - 1 - level, x) for x, level in places]

    def board(self) -> Grid:
        clicks = {
            (row, column - 1): column for column in self.moves() for row in range(self.height)
        }
        return Grid(self._rows(), "holes", clicks, sorted(self.winning_line()))

    def __str__(self) -> str:
        return "\n".join(self._rows())

    def _rows(self) -> list[str]:
        return [
            "".join([self.disc(self.bit(column, level)) for column in range(1, self.width + 1)])
            for level in reversed(range(self.height))
        ]


def _columns_in(text: str, width: int) -> list[int]:
    """A digit is a column, except where spaces or commas mark the columns of a wide board."""
    words = words_of(text)
    if not all(word.isdecimal() for word in words):
        message = tr("The moves must be digits such as '4453', not {value}.", value=brief(text))
        raise ValueError(message)
    if not all(len(word) <= 2 and int(word) <= width for word in words):
        return [int(digit) for digit in "".join(words)]
    if text.isdecimal() and int(text) > 10 and "0" not in text:
        doubt = N_("'{digits}' could be one column or two: write [{digits}] or '{apart}'.")
        raise ValueError(tr(doubt, digits=text, apart=" ".join(text)))
    return [int(word) for word in words]
