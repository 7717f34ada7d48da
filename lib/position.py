"""What a position, a puzzle and a game are. No class needs to inherit from these."""

from collections.abc import Sequence
from typing import Any, Protocol, Self, SupportsFloat, TypeVar

M = TypeVar("M")
Value = int | Any  # an int in most games, but it may be a float or a Fraction


class Position(Protocol[M]):
    """A moment of play: immutable, hashable, and labelled by its `str()`."""

    def moves(self) -> Sequence[M]:
        """The legal moves; none once play is over."""

    def play(self, move: M, /) -> Self:
        """The new position that `move` leads to."""

    def __hash__(self) -> int:
        """Lets a position be a key, in a memo or a cache. A frozen dataclass has one."""
        return super().__hash__()


class Puzzle(Position[M], Protocol[M]):
    """A position that one player tries to bring to a goal."""

    def is_goal(self) -> bool:
        """Whether the puzzle is solved here."""


class Game(Position[M], Protocol[M]):
    """A position from which two players move in turn."""

    def outcome(self) -> int:
        """+1, 0 or -1 for the player to move, once play is over."""


class ScoredGame(Position[M], Protocol[M]):
    """Any game in which what one player wins the other loses. Every `Game` is one.

    It may also have `to_move()`, which says whose turn it is, if a player can go again; and
    `chances()`, which gives each move's probability where a die decides, and elsewhere {}.
    """

    def outcome(self) -> SupportsFloat:
        """The result for the player to move, once play is over: any number."""


class GameWithWinner(Position[M], Protocol[M]):
    """A game that names its winner, and so needs no `outcome()`."""

    def to_move(self) -> object:
        """Whose turn it is: one of two players, even once play is over."""

    def winner(self) -> object:
        """Once play is over, the player who has won, or None for a draw."""


AnyGame = ScoredGame[M] | GameWithWinner[M]  # what a search takes
