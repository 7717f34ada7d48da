"""Makers of inputs that several lectures share: every small case, and some random ones."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random
from typing import Any, TypeVar

from lecturekit.exercises.input_types import ToyGame
from lib.games import Nim, TicTacToe
from lib.position import Game

T = TypeVar("T")
G = TypeVar("G", bound=Game[Any])
Arguments = tuple[Any, ...]
Shape = tuple["Shape", ...]
# Beyond any made-up infinity, and too long for a float. Use it only in a `Big`: those are tried
# last, on code that is nearly right, and so will not work out `2 ** HUGE`.
HUGE = 10**20 + 1


def no_input(rng: Random) -> list[Arguments]:
    """For a trace that is worked out by hand: one call, with no arguments."""
    return [()]


def single(values: Iterable[T]) -> list[tuple[T]]:
    """Each value as the only argument of a call."""
    return [(value,) for value in values]


def rows(items: Iterable[T], longest: int) -> list[tuple[T, ...]]:
    """Every row of these items, from the empty one up."""
    pool = list(items)
    return [row for length in range(longest + 1) for row in product(pool, repeat=length)]


def words(letters: str, longest: int) -> list[str]:
    return ["".join(row) for row in rows(letters, longest)]


def random_word(rng: Random, letters: str, length: int) -> str:
    return "".join(rng.choices(letters, k=length))


def shuffled(rng: Random, word: str) -> str:
    return "".join(rng.sample(word, len(word)))


def shapes(nodes: int) -> Iterator[Shape]:
    """Every ordered tree with that many nodes, as the tuple of its children."""
    if nodes == 1:
        yield ()
    for in_first in range(1, nodes):
        for first, others in product(shapes(in_first), shapes(nodes - in_first)):
            yield (first, *others)


def toy_games(rng: Random, outcomes: tuple[int, ...] = (-1, 0, 1)) -> list[ToyGame]:
    """Every game of up to four positions with three outcomes, and some larger ones."""

    def endings(shape: Shape) -> Iterable[object]:
        return product(*map(endings, shape)) if shape else (-1, 0, 1)

    def grow(depth: int) -> object:
        if depth == 0 or rng.random() < 0.2:
            return rng.choice(outcomes)
        return tuple(grow(depth - 1) for _ in range(rng.randint(1, 3)))

    small = [tree for nodes in range(1, 5) for shape in shapes(nodes) for tree in endings(shape)]
    larger = [grow(depth) for depth in (2, 3, 4, 5) for _ in range(15)]
    return [ToyGame(tree) for tree in small + larger]


def after_random_moves(rng: Random, game: G, moves: int) -> G:
    """The position after that many random moves, or at the end of the game if that is sooner."""
    for _ in range(moves):
        if game.moves():
            game = game.play(rng.choice(game.moves()))
    return game


def small_games(rng: Random) -> list[Game[Any]]:
    """Games of several kinds, with wins, losses and draws, that plain minimax can search."""
    nim = [Nim(heaps) for heaps in [(0,), *rows((1, 2, 3), 2)[1:], (1, 1, 1), (1, 2, 2)]]
    boards = [
        after_random_moves(rng, TicTacToe(), moves) for moves in (5, 5, 6, 7, 9) for _ in range(2)
    ]
    return [*nim, *boards, *toy_games(rng)]


def minimax(game: Game[Any]) -> int:
    values = [-minimax(game.play(move)) for move in game.moves()]
    return max(values) if values else game.outcome()
