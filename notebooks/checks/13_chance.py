"""Scores, extra turns and chance."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from random import Random
from typing import Any

from lib.exercises import Big, exercise
from lib.games import Mancala

from .inputs import Arguments, minimax, rows, single


def _lotteries(rng: Random) -> Iterator[Arguments]:
    yield ({1: Fraction(1, 6**9), 0: 1 - Fraction(1, 6**9)},)
    for count in (1, 2, 3, 4) * 6:
        weights = rng.choices(range(1, 6), k=count)
        prizes = zip(rng.sample(range(-3, 13), count), weights, strict=True)
        yield ({prize: Fraction(weight, sum(weights)) for prize, weight in prizes},)


@exercise(
    _lotteries,
    examples=[({0: Fraction(3, 4), 10: Fraction(1, 4)},)],
    ideas={
        "This is the plain average of the prizes. Multiply each by its own probability.": (
            lambda prizes: Fraction(sum(prizes), len(prizes))
        ),
        "The sum is divided by the number of prizes, but the probabilities have done that.": (
            lambda prizes: expected_prize(prizes) / len(prizes)
        ),
        "This is the most likely prize. Every prize counts, by its probability.": (
            lambda prizes: max(prizes, key=prizes.get)
        ),
    },
)
def expected_prize(prizes: dict[int, Fraction]) -> Fraction:
    return sum((prize * chance for prize, chance in prizes.items()), Fraction(0))


def _greedy_lead(row: tuple[int, ...]) -> int:
    if not row:
        return 0
    return row[0] - _greedy_lead(row[1:]) if row[0] >= row[-1] else row[-1] - _greedy_lead(row[:-1])


@exercise(
    lambda rng: single(
        [
            *rows((1, 2, 5), 3),
            (2, 9, 2, 2),
            (2, 2, 9, 2),
            *(tuple(rng.choices(range(1, 20), k=n)) for n in [*range(4, 9)] * 5),
        ]
    ),
    examples=[((8, 15, 3, 7),)],
    # Small coins make few different leads, so the lecture's solver, whose key has the lead, passes.
    big=[Big((tuple(Random(30).choices((1, 2, 3), k=30)),), steps=400_000)],
    advice="Work out each part of the row only once: remember the answers, or fill in a table.",
    ideas={
        "This is greedy: it always takes the larger end, which is not always best.": _greedy_lead,
        "This adds up all the coins. The opponent's lead must be taken away from yours.": sum,
        "This is the first player's total. The lead is that total minus the opponent's.": (
            lambda row: (sum(row) + coin_lead(row)) // 2
        ),
        "This lets the players take any coin, largest first. Only the two ends may be taken.": (
            lambda row: _greedy_lead(tuple(sorted(row)))
        ),
    },
)
def coin_lead(row: tuple[int, ...]) -> int:
    leads = [0] * (len(row) + 1)  # for each part of the row that has the current length
    for length in range(1, len(row) + 1):
        starts = range(len(row) - length + 1)
        leads = [max(row[i] - leads[i + 1], row[i + length - 1] - leads[i]) for i in starts]
    return leads[0]


_MOST_CALLS = 1_000


def _endgames(rng: Random) -> list[Arguments]:
    pairs = list(product(rows(range(3), 2)[4:], repeat=2))
    pairs += [
        (tuple(rng.choices((0, 1, 1, 2), k=3)), rng.choice(rows((0, 1), 3)[8:])) for _ in range(15)
    ]
    sides = ("South", "South", "North")
    games = [Mancala(mine=a, theirs=b, side=rng.choice(sides)) for a, b in pairs]
    games.append(Mancala(mine=(1, 1), theirs=(1, 0), their_store=2000))
    return single(game for game in games if _calls(game) <= _MOST_CALLS)


def _calls(game: Any) -> int:
    """The statement's code searches the best child twice, and so may a right answer."""
    below = [_calls(game.play(move)) for move in game.moves()]
    return 1 + sum(below) + max(below, default=0)


def _for_mover(game: Any, child: Any, value: int) -> int:
    return value if child.to_move() == game.to_move() else -value


def _chooses_before_negating(game: Any) -> int:
    children = [game.play(move) for move in game.moves()]
    if not children:
        return int(game.outcome())
    value, child = max(((_chooses_before_negating(c), c) for c in children), key=lambda p: p[0])
    return _for_mover(game, child, value)


@exercise(
    _endgames,
    examples=[(Mancala(pits=2, seeds=2),)],
    ideas={
        "The bug is still there, or one with the same effect. "
        "When the children are compared, whose value does each have?": (_chooses_before_negating),
        "This negates every value. After an extra turn, the same player is still to move.": minimax,
    },
)
def turn_value(game: Any) -> int:
    children = (game.play(move) for move in game.moves())
    return max((_for_mover(game, c, turn_value(c)) for c in children), default=int(game.outcome()))


def _pig(target: int, faces: int = 6, keeps_on_one: bool = False) -> Fraction:
    """Follows the probability of reaching each number of points."""
    reached, total = [Fraction(1)] + [Fraction(0)] * (target + 6), Fraction(0)
    for points, chance in enumerate(reached):
        if points >= target:
            total += points * chance
            continue
        total += points * chance / faces * keeps_on_one
        for face in range(2, 7):
            reached[points + face] += chance / faces
    return total


@exercise(
    lambda rng: single(range(15)),
    examples=[(1,)],
    big=[Big((60,), steps=400_000)],
    advice="Work out each number of points only once: remember the answers, or fill in a table.",
    ideas={
        "This divides by 5. A 1 gives no points, but it is still one of the 6 faces.": (
            lambda target: _pig(target, faces=5)
        ),
        "After a 1 the player keeps the points here. They should all be lost.": (
            lambda target: _pig(target, keeps_on_one=True)
        ),
        "This throws again with exactly `target` points. That is enough to hold.": (
            lambda target: _pig(target + 1)
        ),
    },
)
def pig_points(target: int) -> Fraction:
    return _pig(target)
