"""Minimax."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import xor
from typing import Any, Self

from lib.exercises import Big, exercise, tr
from lib.games import Nim
from lib.position import Game

from .inputs import minimax, rows, single, small_games, words


def _moves_with_value(game: Game[Any], *values: int) -> list[Any]:
    return [move for move in game.moves() if -minimax(game.play(move)) in values]


@exercise(
    lambda rng: single(small_games(rng)),
    examples=[(Nim((1, 2)),)],
    free_order=1,
    ideas={
        "These moves win for the opponent. After a move, the value is for the other player.": (
            lambda game: _moves_with_value(game, -1)
        ),
        "Moves that only draw are included.": lambda game: _moves_with_value(game, 0, 1),
        "These are the best moves, even where the best is no win.": (
            lambda game: _moves_with_value(game, minimax(game))
        ),
        "This stops at the first winning move, but there may be more.": (
            lambda game: winning_moves(game)[:1]
        ),
        "These are only the moves that win at once. A move may also force a win later.": (
            lambda game: [move for move in winning_moves(game) if not game.play(move).moves()]
        ),
    },
)
def winning_moves(game: Game[Any]) -> list[Any]:
    return _moves_with_value(game, 1)


def _judge_nim_move(move: Any, expected: object, heaps: list[int]) -> str | None:
    index, taken = map(int, move)
    if (index, taken) != tuple(move):
        return tr("A move is a pair of whole numbers.")
    if index not in range(len(heaps)):
        return tr("There is no heap {index}: they are numbered from 0.", index=index)
    if not 1 <= taken <= heaps[index]:
        return tr(
            "Heap {index} holds {size}, so you cannot take {taken} from it.",
            index=index,
            size=heaps[index],
            taken=taken,
        )
    left = [size - taken * (i == index) for i, size in enumerate(heaps)]
    total = reduce(xor, left)
    return (
        tr("That leaves {heaps}, whose xor is {xor} and not 0.", heaps=left, xor=total)
        if total
        else None
    )


def _takes_the_xor(heaps: list[int]) -> tuple[int, int] | None:
    total = reduce(xor, heaps)
    return next(((i, total) for i, size in enumerate(heaps) if 0 < total <= size), None)


@exercise(
    lambda rng: single(
        [
            *map(list, rows(range(4), 3)[1:]),
            *(rng.choices(range(1, 16), k=n) for n in (3, 4, 5) * 8),
        ]
    ),
    examples=[([3, 4, 5],)],
    big=[
        Big(([9_000_000, 14_500_001, 12_345_678],), steps=100_000),
        Big(([7_000_000, 5_000_000, 7_000_000 ^ 5_000_000],), steps=100_000),
    ],
    advice="Do not try the moves. The xor of the heaps says what size a heap must become.",
    judge=_judge_nim_move,
    ideas={
        "This always takes from the largest heap, but another heap may be the one that works.": (
            lambda heaps: (
                nim_move(heaps)
                and (heaps.index(max(heaps)), max(heaps) - (max(heaps) ^ reduce(xor, heaps)))
            )
        ),
        "This gives the counters that are left in the heap. A move gives those that are taken.": (
            lambda heaps: (move := nim_move(heaps)) and (move[0], heaps[move[0]] - move[1])
        ),
        "This takes as many counters as the xor of all the heaps. That does not always leave "
        "an xor of 0.": _takes_the_xor,
        "This takes the xor of all the heaps from the largest one. That does not always leave "
        "an xor of 0, and the heap may be too small.": (
            lambda heaps: nim_move(heaps) and (heaps.index(max(heaps)), reduce(xor, heaps))
        ),
    },
)
def nim_move(heaps: list[int]) -> tuple[int, int] | None:
    for i, size in enumerate(heaps):
        others = reduce(xor, heaps[:i] + heaps[i + 1 :], 0)
        if others < size:
            return i, size - others
    return None


@dataclass(frozen=True)
class _Kayles:
    pins: str

    def moves(self) -> list[tuple[int, int]]:
        standing = [i for i, pin in enumerate(self.pins) if pin == "I"]
        return [(i, 1) for i in standing] + [(i, 2) for i in standing if i + 1 in standing]

    def play(self, move: tuple[int, int]) -> Self:
        fallen = range(move[0], sum(move))
        return type(self)("".join("." if i in fallen else p for i, p in enumerate(self.pins)))

    def outcome(self) -> int:
        return -1


class _ClosesUp(_Kayles):
    def play(self, move: tuple[int, int]) -> Self:
        return type(self)(self.pins[: move[0]] + self.pins[sum(move) :])


class _OneGap(_Kayles):
    def play(self, move: tuple[int, int]) -> Self:
        return type(self)(self.pins[: move[0]] + "." + self.pins[sum(move) :])


class _MissesTheLast(_Kayles):
    def moves(self) -> list[tuple[int, int]]:
        return [move for move in super().moves() if move[0] < len(self.pins) - 1]


class _LastLoses(_Kayles):
    def outcome(self) -> int:
        return 1


@exercise(
    lambda rng: single([*words("I.", 4)[1:], "IIIIII", ".II.III", "I........II.I"]),
    examples=[("II.I",)],
    ideas={
        "Fallen pins disappear, so the row closes up. Each should leave a gap, `.`.": _ClosesUp,
        "Two fallen pins leave only one `.` here. Each should leave its own.": _OneGap,
        "The moves stop one pin too soon. The last pin can fall on its own.": _MissesTheLast,
        "`outcome` is the result for the player to move, who did not knock down the last pin.": (
            _LastLoses
        ),
    },
)
class Kayles(_Kayles):
    pass


@dataclass(frozen=True)
class _LastMoveWins:
    game: Game[Any]

    def moves(self) -> Sequence[Any]:
        return self.game.moves()

    def play(self, move: Any) -> Self:
        return type(self)(self.game.play(move))

    def outcome(self) -> int:
        return -1


Pick = Callable[[Iterable[int]], int]


def _helped_win(game: Game[Any], sign: int = 1) -> int | None:
    if not game.moves():
        return 0 if sign * game.outcome() > 0 else None
    lengths = (_helped_win(game.play(move), -sign) for move in game.moves())
    return min((1 + length for length in lengths if length is not None), default=None)


def _length(game: Game[Any], winner: Pick, loser: Pick) -> int | None:
    """How long a forced win takes, given how each player picks among the lengths."""

    def remaining(here: Game[Any], value: int) -> int:
        after = [here.play(move) for move in _moves_with_value(here, value)]
        lengths = [1 + remaining(child, -value) for child in after]
        return (winner if value > 0 else loser)(lengths or [0])

    return remaining(game, 1) if minimax(game) > 0 else None


@exercise(
    lambda rng: single(small_games(rng)),
    examples=[(Nim((1, 2)),), (Nim((1, 1)),)],
    ideas={
        "Here the loser chooses the shortest game too. The loser should choose the longest.": (
            lambda game: _length(game, min, min)
        ),
        "Here the winner takes the slowest win, and should take the quickest.": (
            lambda game: _length(game, max, max)
        ),
        "This assumes that a finished game is always lost. Use `outcome` to find out.": (
            lambda game: moves_to_win(_LastMoveWins(game))
        ),
        "This finds the shortest play that you win, as if the opponent helped you.": _helped_win,
        "This counts only the winner's moves. Count both players'.": (
            lambda game: (n := moves_to_win(game)) and (n + 1) // 2
        ),
    },
)
def moves_to_win(game: Game[Any]) -> int | None:
    return _length(game, min, max)
