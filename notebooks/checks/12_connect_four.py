"""Connect Four."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from lecturekit.exercises.input_types import connect_four
from lib.exercises import exercise
from lib.games import Nim
from lib.position import Game

from .inputs import Arguments, single, small_games

_THREATS = ("17171", "171716", "1717161", "4455", "44556", "2232334", "112233", "12233434")


def _boards(rng: Random) -> Iterator[tuple[int, int, int]]:
    """Bitboards of all the discs, each with its width and height."""
    small = [(fill, 2) for width in (1, 2, 3) for fill in product(range(3), repeat=width)]
    sizes = [(4, 4), (5, 4), (4, 5), (7, 6), (7, 6), (8, 7)] * 2 + [(9, 7), (3, 12)]
    larger = [(rng.choices(range(height + 1), k=width), height) for width, height in sizes]
    for fill, height in [*small, *larger, ([1, 9], 9)]:
        taken = sum((2**discs - 1) << i * (height + 1) for i, discs in enumerate(fill))
        yield taken, len(fill), height


def _squares(discs: int, height: int) -> list[tuple[int, int]]:
    """The column, from 0, and the level of each disc."""
    return [divmod(bit, height + 1) for bit in range(discs.bit_length()) if discs >> bit & 1]


@exercise(
    lambda rng: [(b, c + 1, height) for b, width, height in _boards(rng) for c in range(width)],
    examples=[(0b11_0000001, 2, 6)],
    ideas={
        "This counts the columns from 0. They are counted from 1.": (
            lambda taken, column, height: discs_in_column(taken, column + 1, height)
        ),
        "This counts the discs of all the later columns too. Remove them with a mask.": (
            lambda taken, column, height: (taken >> (column - 1) * (height + 1)).bit_count()
        ),
        "A column takes `height + 1` bits, as there is a spare one on top.": (
            lambda taken, column, h: (taken >> (column - 1) * h & 2**h - 1).bit_count()
        ),
        "This gives the column's bits as a number. Count how many of them are 1.": (
            lambda taken, column, height: 2 ** discs_in_column(taken, column, height) - 1
        ),
    },
)
def discs_in_column(taken: int, column: int, height: int) -> int:
    return sum(place == column - 1 for place, _ in _squares(taken, height))


def _discs(rng: Random) -> Iterator[Arguments]:
    for taken, width, height in _boards(rng):
        yield taken, width, height
        yield taken & rng.getrandbits(64), width, height  # one player's discs


@exercise(
    _discs,
    examples=[(0b11, 7, 6)],
    ideas={
        "This reverses all the bits, which also turns each column upside down.": (
            lambda discs, width, height: int(f"{discs:0{width * (height + 1)}b}"[::-1], 2)
        ),
        "Empty columns on the right are forgotten, but they take up room too.": (
            lambda discs, _, height: mirrored(discs, discs.bit_length() // (height + 1) + 1, height)
        ),
    },
)
def mirrored(discs: int, width: int, height: int) -> int:
    squares = _squares(discs, height)
    return sum(1 << (width - 1 - column) * (height + 1) + level for column, level in squares)


def _games(rng: Random) -> list[Game[Any]]:
    return [*small_games(rng), *map(connect_four, _THREATS)]


def _value_in_sight(game: Game[Any], plies: int) -> int:
    """Minimax, which counts a game that is not over in time as a draw."""
    if not (moves := game.moves()):
        return game.outcome()
    return max(-_value_in_sight(game.play(move), plies - 1) for move in moves) if plies > 0 else 0


def _ends(game: Game[Any], *outcomes: int) -> bool:
    return not game.moves() and game.outcome() in outcomes


def _without_replies(game: Game[Any], *outcomes: int) -> list[Any]:
    """The moves after which no reply ends the game with one of these outcomes for us."""
    after = {move: game.play(move) for move in game.moves()}
    return [m for m, g in after.items() if not any(_ends(g.play(r), *outcomes) for r in g.moves())]


@exercise(
    lambda rng: single(_games(rng)),
    examples=[(connect_four("17171"),)],
    free_order=1,
    ideas={
        "This forgets that your own move may end the game with your loss.": (
            lambda game: _without_replies(game, -1)
        ),
        "This never looks at the opponent's replies.": (
            lambda game: [move for move in game.moves() if not _ends(game.play(move), 1)]
        ),
        "This avoids every reply that ends the game, even in a draw or in your win.": (
            lambda game: [m for m in _without_replies(game, -1, 0, 1) if m in safe_moves(game)]
        ),
        "These are the moves that lose at once. The exercise asks for the others.": (
            lambda game: [move for move in game.moves() if move not in safe_moves(game)]
        ),
    },
)
def safe_moves(game: Game[Any]) -> list[Any]:
    return [move for move in game.moves() if _value_in_sight(game.play(move), 1) <= 0]


def _horizons(rng: Random) -> Iterator[Arguments]:
    yield from product(small_games(rng)[::2], range(5))
    yield from product(map(connect_four, _THREATS[:4]), range(3))
    yield Nim((2, 3, 2), misere=True), 5  # a position is met again with fewer plies left


def _with_help(game: Game[Any], plies: int, side: int = 1) -> bool:
    after = (game.play(move) for move in game.moves())
    return _ends(game, side) or (plies > 0 and any(_with_help(g, plies - 1, -side) for g in after))


def _unless_beaten(game: Game[Any], plies: int) -> bool:
    if not game.moves():
        return game.outcome() > 0
    return plies > 0 and not all(_unless_beaten(game.play(m), plies - 1) for m in game.moves())


@exercise(
    _horizons,
    examples=[(connect_four("4455"), 3), (connect_four("4455"), 2)],
    empty=lambda game, plies: plies == 0 or not game.moves(),
    ideas={
        "This finds wins that need the opponent's help. Every reply must lose, not just one.": (
            _with_help
        ),
        "If the opponent cannot win in time, this says that you win. But maybe nobody does.": (
            _unless_beaten
        ),
        "A win on the last allowed move is missed. Test for the end of the game first.": (
            lambda game, plies: plies > 0 and wins_within(game, plies - 1)
        ),
        "This allows `plies` moves to each player. It should count both players' moves.": (
            lambda game, plies: wins_within(game, 2 * plies)
        ),
    },
)
def wins_within(game: Game[Any], plies: int) -> bool:
    return _value_in_sight(game, plies) > 0
