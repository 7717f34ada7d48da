"""Alpha-beta."""

from collections.abc import Callable, Iterator
from itertools import pairwise, product
from math import inf
from operator import le, lt
from random import Random
from typing import Any

from lecturekit.exercises.input_types import Cards, ToyGame
from lib.exercises import Big, exercise
from lib.games import Nim, TicTacToe
from lib.position import Game

from .inputs import HUGE, Arguments, minimax, rows, single, toy_games

_CARDS = Cards((5, 8, 6, 3, 9, 7, 10, 4, 2))
_DEAL = Cards(tuple(Random(7).sample(range(3**7), 3**7)))
_DEAL_TEXT = "Cards(tuple(Random(7).sample(range(3**7), 3**7)))"


@exercise(
    lambda rng: [
        (result, *window)
        for window in [(5, 9), (0, 1), (-3, 2), (-inf, 4), (4, inf), (-inf, inf)]
        for result in [*range(-4, 11), 0.5, 4.5]
    ],
    examples=[(4, 5, 9), (7, 5, 9)],
    empty=lambda *_: False,
    ideas={
        "A result equal to `alpha` or `beta` is treated as exact, but it is only a bound.": (
            lambda result, alpha, beta: known_range(result, alpha - 0.5, beta + 0.5)
        ),
        "This gives the edge of the window as the bound. The result itself says more.": (
            lambda result, alpha, beta: known_range(min(max(result, alpha), beta), alpha, beta)
        ),
        "The bounds are the wrong way round. A result of `alpha` or less means “at most this”.": (
            lambda r, alpha, beta: (-inf if r >= beta else r, inf if r <= alpha else r)
        ),
    },
)
def known_range(result: float, alpha: float, beta: float) -> tuple[float, float]:
    if result <= alpha:
        return -inf, result
    return (result, inf) if result >= beta else (result, result)


def _piles(rng: Random) -> Iterator[list[list[int]]]:
    small = rows((1, 2), 2)[1:]
    yield from ([*map(list, piles)] for piles in rows(small, 2)[1:])
    for count in (2, 3, 4, 5) * 12:
        yield [rng.choices(range(-3, 10), k=rng.randint(1, 4)) for _ in range(count)]


def _seen(piles: list[list[int]], cuts: Callable[[float, float], bool], floor: float = -inf) -> int:
    seen = 0
    for i, pile in enumerate(piles):
        alpha = max([floor, *map(min, piles[:i])])
        seen += next((n for n, card in enumerate(pile, 1) if cuts(card, alpha)), len(pile))
    return seen


@exercise(
    lambda rng: single(_piles(rng)),
    examples=[([[5, 8, 6], [3, 9, 7], [10, 4, 2]],)],
    big=[Big(([[-HUGE, 1], [HUGE, HUGE + 1], [HUGE + 1, 0]],))],
    ideas={
        "This goes on after a tie. A card equal to `alpha` cuts off too.": lambda p: _seen(p, lt),
        "The card that causes a cut-off is not counted, but it was looked at.": (
            lambda piles: (
                _seen(piles, le)
                - sum(min(p) <= max(map(min, piles[:i])) for i, p in enumerate(piles) if i)
            )
        ),
        "This counts every card, and never cuts off.": lambda piles: sum(map(len, piles)),
        "This starts `alpha` at 0, but cards may be 0 or less. Start at `-inf`.": (
            lambda piles: _seen(piles, le, floor=0)
        ),
        "This compares each pile only with the one before it. `alpha` is the best of all the "
        "earlier piles.": (
            lambda piles: len(piles[0]) + sum(_seen([b], le, min(a)) for a, b in pairwise(piles))
        ),
    },
)
def cards_seen(piles: list[list[int]]) -> int:
    return _seen(piles, le)


def _games(rng: Random) -> list[Game[Any]]:
    deals = [rng.choices(range(-2, 10), k=3**depth) for depth in (0, 1, 2, 2, 3, 4) * 3]
    uneven = ToyGame(((2, (-1, 3), 0), 1, ((4, -2), (0, (3, 1))), (-3, 2)))
    twice = ((-1,), -1)  # met in two windows, so a stored bound is not its value
    others: list[Game[Any]] = [uneven, ToyGame(((-4, twice), twice)), TicTacToe("XO..X...O")]
    others += map(Nim, [(1,), (2,), (1, 1), (2, 2), (1, 2, 2)])
    return [*(Cards(tuple(row)) for row in deals), *others]


def _window_not_swapped(game: Game[Any], alpha: float, beta: float) -> float:
    for move in game.moves():
        alpha = max(alpha, -_window_not_swapped(game.play(move), -alpha, -beta))
        if alpha >= beta:
            break
    return alpha if game.moves() else game.outcome()


def _never_negated(game: Game[Any], *window: float) -> int:
    return max((_never_negated(game.play(m)) for m in game.moves()), default=game.outcome())


@exercise(
    lambda rng: [(game, -inf, inf) for game in [*_games(rng), *toy_games(rng, (-2, -1, 0, 1, 2))]],
    examples=[(_CARDS, -inf, inf)],
    big=[
        Big((_DEAL, -inf, inf), uses={"outcome": 1_700}, text=f"{_DEAL_TEXT}, -inf, inf"),
        Big((ToyGame((HUGE, HUGE + 1)), -inf, inf)),
    ],
    advice="It must still prune: pass the window down, and stop trying moves once `alpha >= beta`.",
    ideas={
        "The bug is still there, or one with the same effect. "
        "Write down the window that the first child is given.": (_window_not_swapped),
        "A child's value is for the other player, so its sign must change.": _never_negated,
    },
)
def pruned_value(game: Game[Any], alpha: float, beta: float) -> float:
    return minimax(game)


def _targets(rng: Random) -> list[Arguments]:
    return [(game, minimax(game) + by) for game, by in product(_games(rng), (-2, -1, 0, 1, 2))]


def _best_with_help(game: Game[Any], side: int) -> int:
    after = [_best_with_help(game.play(move), -side) for move in game.moves()]
    return max(after) if after else side * game.outcome()


def _negates_target(game: Game[Any], target: int) -> bool:
    if not game.moves():
        return game.outcome() >= target
    return not all(_negates_target(game.play(move), -target) for move in game.moves())


@exercise(
    _targets,
    examples=[(_CARDS, 5), (_CARDS, 6)],
    big=[
        Big((_DEAL, target), uses={"outcome": 250}, text=f"{_DEAL_TEXT}, {target}")
        for target in (0, 3**7)
    ],
    advice="Do not work out the value. Stop at the first move that is good enough.",
    ideas={
        "This assumes that the opponent helps you. Every reply must leave you `target`.": (
            lambda game, target: _best_with_help(game, 1) >= target
        ),
        "This asks for more than `target`, but exactly `target` is enough.": (
            lambda game, target: minimax(game) > target
        ),
        "If the opponent gets exactly `-target`, that is still good enough for you. "
        "What must the opponent reach to stop you?": _negates_target,
    },
)
def can_get(game: Game[Any], target: int) -> bool:
    return minimax(game) >= target
