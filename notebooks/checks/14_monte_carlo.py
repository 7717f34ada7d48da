"""Monte Carlo tree search."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import nsmallest
from itertools import combinations
from math import log, sqrt
from random import Random
from typing import Any

from lib.exercises import Big, exercise
from lib.games import Nim, TicTacToe
from lib.position import Game

from .inputs import Arguments, minimax, rows, single, small_games

_OPENING = Big((TicTacToe("X...O...."),), uses={"play": 5_000})
_REMEMBER = "Many orders of moves lead to one position. Work out each position only once."


def _records(rng: Random) -> Iterator[Arguments]:
    yield from (([0] * len(tries), list(tries)) for tries in rows((0, 1, 2), 3)[1:])
    yield from [([2, 0], [2, 0]), ([1, 1, 0], [1, 1, 0]), ([0, -1, 0], [0, 1, 0])]
    for count, most in [(2, 4), (2, 9), (3, 9), (3, 30), (4, 60)] * 24:
        tries = [rng.randint(1, most) for _ in range(count)]
        yield [rng.randint(-n // 2, n) for n in tries], tries
    # Losing moves, tried so often that every score is below 0.
    for _ in range(12):
        tries = [rng.randint(40, 90) for _ in range(3)]
        yield [rng.randint(-n, -n * 2 // 3) for n in tries], tries
    # Close calls, where a formula that is only slightly wrong chooses the other move.
    records = [(total, n) for n in range(1, 12) for total in range(-n, n + 1)]
    pairs = [(a, b) for a, b in combinations(records, 2) if a[1] != b[1]]
    for a, b in nsmallest(40, pairs, key=_gap):
        yield [a[0], b[0]], [a[1], b[1]]


def _gap(pair: tuple[tuple[int, int], ...]) -> float:
    one, other = (total / n + sqrt(2 * log(pair[0][1] + pair[1][1]) / n) for total, n in pair)
    return abs(one - other)


def _highest(totals: list[int], tries: list[int], bonus: Callable[[int, int], float]) -> int:
    def score(i: int) -> float:
        return totals[i] / tries[i] + bonus(sum(tries), tries[i]) if tries[i] else float("inf")

    return max(range(len(tries)), key=score)


@exercise(
    _records,
    examples=[([40, 3, -1], [80, 16, 4])],
    empty=lambda *_: False,
    ideas={
        "This uses only the average. Add the bonus for moves that have had few tries.": (
            lambda totals, tries: _highest(totals, tries, lambda every, own: 0)
        ),
        "The bonus is too small: the 2 under the square root is missing.": (
            lambda totals, tries: _highest(totals, tries, lambda every, own: sqrt(log(every) / own))
        ),
        "The bonus is too large: the 2 belongs under the square root.": (
            lambda totals, tries: _highest(totals, tries, lambda all_, n: 2 * sqrt(log(all_) / n))
        ),
        "Among moves with the same score, this returns the last. It should return the first.": (
            lambda totals, tries: (
                tries.index(0)
                if 0 in tries
                else len(tries) - 1 - next_try(totals[::-1], tries[::-1])
            )
        ),
        "The logarithm must be of the tries of all the moves together, and not of this move's.": (
            lambda totals, tries: _highest(totals, tries, lambda _, own: sqrt(2 * log(own) / own))
        ),
        "This uses each move's total. Divide it by the tries, to get the average.": (
            lambda totals, tries: next_try(
                [t * n for t, n in zip(totals, tries, strict=True)], tries
            )
        ),
    },
)
def next_try(totals: list[int], tries: list[int]) -> int:
    return _highest(totals, tries, lambda every, own: sqrt(2 * log(every) / own))


def _playouts(rng: Random) -> Iterator[Arguments]:
    for start in small_games(rng):
        game, moves = start, []
        while game.moves():
            moves.append(rng.choice(game.moves()))
            game = game.play(moves[-1])
        yield start, moves


def _last_outcome(game: Game[Any], moves: list[Any]) -> int:
    return _last_outcome(game.play(moves[0]), moves[1:]) if moves else game.outcome()


@exercise(
    _playouts,
    examples=[(Nim((1, 2)), [(1, 2), (0, 1)])],
    ideas={
        "The bug is still there, or one with the same effect. "
        "Whose turn is it after one move, and after two?": (
            lambda game, moves: -_last_outcome(game, moves)
        ),
        "This is the result for the player to move at the end, who may be the opponent.": (
            _last_outcome
        ),
        "This assumes that the player who moves last wins. Ask the game for its `outcome`.": (
            lambda game, moves: 1 if len(moves) % 2 else -1
        ),
    },
)
def result_of(game: Game[Any], moves: list[Any]) -> int:
    return _last_outcome(game, moves) * (-1 if len(moves) % 2 else 1)


def _endings(game: Game[Any], by_chance: bool = True) -> list[tuple[int, int, Fraction]]:
    """Each way to end: the number of moves, the outcome there, and its share of the playouts."""
    found, level, length = [], {game: Fraction(1)}, 0
    while level:
        below: Any = Counter()
        for here, share in level.items():
            moves = here.moves()
            found += [] if moves else [(length, here.outcome(), share)]
            for move in moves:
                below[here.play(move)] += share / len(moves) if by_chance else share
        level, length = below, length + 1
    whole = sum(share for _, _, share in found)
    return [(length, outcome, share / whole) for length, outcome, share in found]


_EQUAL_PLAYS = "This treats all complete plays as equally likely. Average over the moves instead."


@exercise(
    lambda rng: single(small_games(rng)),
    examples=[(Nim((2,)),)],
    big=[_OPENING],
    advice=_REMEMBER,
    ideas={
        "This is the value with perfect play. Take the average, and not the best move.": minimax,
        _EQUAL_PLAYS: lambda game: sum((-1) ** n * o * p for n, o, p in _endings(game, False)),
        "No sign is ever changed. After a move, the result is for the other player.": (
            lambda game: sum(outcome * share for _, outcome, share in _endings(game))
        ),
    },
)
def random_value(game: Game[Any]) -> Fraction:
    results = (share * (-outcome if n % 2 else outcome) for n, outcome, share in _endings(game))
    return sum(results, Fraction(0))


@exercise(
    lambda rng: single(small_games(rng)),
    examples=[(Nim((1, 2)),)],
    big=[_OPENING, Big((Nim((20,)),))],
    advice=_REMEMBER,
    ideas={
        _EQUAL_PLAYS: lambda game: sum(n * share for n, _, share in _endings(game, False)),
        "This is the length of the longest play. Take the average of the moves.": (
            lambda game: max(n for n, _, _ in _endings(game))
        ),
        "This counts the positions of a playout. There is one move fewer.": (
            lambda game: playout_length(game) + 1
        ),
    },
)
def playout_length(game: Game[Any]) -> Fraction:
    return sum((length * share for length, _, share in _endings(game)), Fraction(0))


@dataclass
class Tally:
    visits: int = 0
    total: int = 0
    children: dict[int, "Tally"] = field(default_factory=dict)


def _add(node: Tally, moves: list[int], result: int, sign: int = -1, new: int = 1) -> Tally:
    """The result is multiplied by `sign` at each step down, and at most `new` nodes are added."""
    path = [node]
    for move in moves:
        if move not in path[-1].children:
            if new == 0:
                break
            path[-1].children[move], new = Tally(), new - 1
        path.append(path[-1].children[move])
    for depth, each in enumerate(path):
        each.visits += 1
        each.total += result * sign**depth
    return node


def _tallies(rng: Random) -> Iterator[Arguments]:
    def game() -> tuple[list[int], int]:
        return rng.choices((0, 1, 4), (4, 2, 1), k=rng.randint(0, 4)), rng.choice((1, -1, 1, 0))

    for earlier in [*range(12)] * 6:
        root = Tally()
        for _ in range(earlier):
            _add(root, *game())
        yield root, *game()


@exercise(
    _tallies,
    examples=[(Tally(), [4, 0], 1)],
    empty=lambda node, moves, result: not moves,
    ideas={
        "The sign never changes. A child's `total` is for the other player.": (
            lambda node, moves, result: _add(node, moves, result, sign=1)
        ),
        "This adds a node for every move. Stop after the first new one.": (
            lambda node, moves, result: _add(node, moves, result, new=len(moves))
        ),
        "The tree never grows. Add a child for the first move that has none.": (
            lambda node, moves, result: _add(node, moves, result, new=0)
        ),
    },
)
def add_playout(node: Tally, moves: list[int], result: int) -> Tally:
    return _add(node, moves, result)
