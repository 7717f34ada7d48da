"""The project: a player for Mancala."""

from collections.abc import Callable
from itertools import product
from math import inf
from random import Random
from typing import Any

from lib.exercises import Big, exercise, tr
from lib.games import Mancala

from .inputs import Arguments, after_random_moves, single

_START = Mancala()
# Positions and depths at which a search that is only slightly wrong gives another result.
_CLOSE_CHOICES = [
    (Mancala(mine=(4, 1, 0), theirs=(0, 3, 4), their_store=5), 4),
    (Mancala(mine=(4, 2, 1), theirs=(0, 3, 0), my_store=4, their_store=3, side="North"), 5),
    (Mancala(mine=(1, 0, 1), theirs=(2, 2, 1), my_store=5, side="North"), 2),
    (Mancala(mine=(1, 1), theirs=(2, 4), my_store=2, side="North"), 2),
    (Mancala(mine=(1, 2, 2), theirs=(3, 3, 3), their_store=5), 4),
    (Mancala(mine=(2, 0, 4), theirs=(4, 1, 2), my_store=1, their_store=4), 3),
    (Mancala(mine=(2, 1, 3), theirs=(1, 2, 1), my_store=1, their_store=3), 4),
    (Mancala(mine=(2, 2), theirs=(1, 0), my_store=1, their_store=2), 2),
    (Mancala(mine=(2, 2, 3), theirs=(2, 4, 2), their_store=2), 4),
    (Mancala(mine=(3, 0, 3), theirs=(2, 3, 2), their_store=3), 4),
    (Mancala(mine=(3, 2, 1), theirs=(0, 1, 4), my_store=1), 4),
    (Mancala(mine=(4, 2), theirs=(1, 3), my_store=3), 4),
    (Mancala(mine=(4, 4), theirs=(0, 2), their_store=5), 3),
]
_ALWAYS_NEGATES = "This negates every value. After an extra turn, the same player is still to move."
_INDEX = "This is the move's index in the list of moves. Return the move itself."


def _positions(rng: Random) -> list[Mancala]:
    """From the start to the end of small games, and a few on the full board."""
    small = product(
        [Mancala(2, 1), Mancala(2, 2), Mancala(3, 1), Mancala(3, 2), Mancala(3, 3)], range(7)
    )
    games = [after_random_moves(rng, start, moves) for start, moves in small]
    games += [
        Mancala(mine=(1, 0, 6), theirs=(0, 1, 0), my_store=2, their_store=2),
        Mancala(mine=(1, 0, 1), theirs=(1, 0, 1), my_store=3, their_store=200),
    ]
    return games + [after_random_moves(rng, Mancala(4, 3), moves) for moves in range(1, 16, 2)]


def _unfinished(rng: Random) -> list[Mancala]:
    return [game for game in _positions(rng) + _positions(rng) if game.moves()]


@exercise(
    lambda rng: single(_positions(rng)),
    examples=[(_START.play(2),), (_START.play(4),)],
    ideas={
        "This is the opponent's lead. The player to move owns `my_store`.": (
            lambda game: -store_lead(game)
        ),
        "This is the size of the gap. A player who is behind has a negative lead.": (
            lambda game: abs(store_lead(game))
        ),
        "This counts the seeds in the pits too. Use only the stores.": Mancala.outcome,
        "This is always South's lead. It should be that of the player to move.": (
            lambda game: store_lead(game) * (1 if game.to_move() == "South" else -1)
        ),
    },
)
def store_lead(game: Mancala) -> int:
    return game.my_store - game.their_store


def _value_of_move(game: Mancala, pit: int, value_of: Callable[[Mancala], int]) -> int:
    child = game.play(pit)
    return value_of(child) * (1 if child.to_move() == game.to_move() else -1)


@exercise(
    lambda rng: single(_unfinished(rng)),
    examples=[(_START,)],
    ideas={
        _ALWAYS_NEGATES: lambda game: min(game.moves(), key=lambda pit: store_lead(game.play(pit))),
        "This never negates. Unless you get an extra turn, the new lead is your opponent's.": (
            lambda game: max(game.moves(), key=lambda pit: store_lead(game.play(pit)))
        ),
        _INDEX: lambda game: game.moves().index(greedy_pit(game)),
        "This takes the pit with the most seeds. Take the one that leaves you the best lead.": (
            lambda game: max(game.moves(), key=lambda pit: game.mine[pit])
        ),
        "Among equally good moves, this returns the last. It should return the first.": (
            lambda game: max(game.moves()[::-1], key=lambda p: _value_of_move(game, p, store_lead))
        ),
    },
)
def greedy_pit(game: Mancala) -> int:
    return max(game.moves(), key=lambda pit: _value_of_move(game, pit, store_lead))


def _searches(rng: Random) -> list[Arguments]:
    return list(product(_positions(rng), range(4)))


def _without_search(game: Mancala) -> int:
    return game.my_store - game.their_store if game.moves() else game.outcome()


def _always_negates(game: Mancala, depth: int) -> int:
    if not (game.moves() and depth):
        return _without_search(game)
    return max(-_always_negates(game.play(pit), depth - 1) for pit in game.moves())


def _depth_before_end(game: Mancala, depth: int) -> int:
    if not (game.moves() and depth):
        return game.outcome() if depth else store_lead(game)
    return max(
        _value_of_move(game, p, lambda c: _depth_before_end(c, depth - 1)) for p in game.moves()
    )


def _free_extra_turns(game: Mancala, depth: int) -> int:
    if not (game.moves() and depth):
        return _without_search(game)

    def value_of(child: Mancala) -> int:
        return _free_extra_turns(child, depth - (child.to_move() != game.to_move()))

    return max(_value_of_move(game, pit, value_of) for pit in game.moves())


def _never_negates(game: Mancala, depth: int) -> int:
    if not (game.moves() and depth):
        return _without_search(game)
    return max(_never_negates(game.play(pit), depth - 1) for pit in game.moves())


@exercise(
    _searches,
    examples=[(_START, 2)],
    empty=lambda game, depth: depth == 0 or not game.moves(),
    ideas={
        _ALWAYS_NEGATES: _always_negates,
        "At depth 0, a finished game gives `store_lead`. Test for the end of the game first.": (
            _depth_before_end
        ),
        "An extra turn does not use up any depth here, but every move counts as one.": (
            _free_extra_turns
        ),
        "No sign is ever changed. Unless you get an extra turn, the next position's value is "
        "your opponent's.": _never_negates,
    },
)
def look_ahead(game: Mancala, depth: int) -> int:
    if not (game.moves() and depth):
        return _without_search(game)
    return max(_value_of_move(game, p, lambda c: look_ahead(c, depth - 1)) for p in game.moves())


def _always_turns_the_window(game: Mancala, depth: int, alpha: float, beta: float) -> float:
    if not (game.moves() and depth):
        return _without_search(game)
    for pit in game.moves():
        child = game.play(pit)
        value = _always_turns_the_window(child, depth - 1, -beta, -alpha)
        alpha = max(alpha, value if child.to_move() == game.to_move() else -value)
        if alpha >= beta:
            break
    return alpha


@exercise(
    lambda rng: [(*search, -inf, inf) for search in [*_searches(rng), *_CLOSE_CHOICES]],
    examples=[(_START, 4, -inf, inf)],
    # With no cut-offs it takes 5,858. The rest is room for playing each move twice.
    big=[Big((_START, 5, -inf, inf), uses={"play": 5_000})],
    advice="Pass the window down, and stop trying moves once `alpha >= beta`.",
    empty=lambda game, depth, *window: depth == 0 or not game.moves(),
    ideas={
        _ALWAYS_NEGATES: lambda game, depth, *window: _always_negates(game, depth),
        "After an extra turn the window is turned round too, but it must stay as it is.": (
            _always_turns_the_window
        ),
    },
)
def fast_look_ahead(game: Mancala, depth: int, alpha: float, beta: float) -> float:
    return int(look_ahead(game, depth))


def _move_value(game: Mancala, depth: int, pit: int) -> int:
    return _value_of_move(game, pit, lambda child: look_ahead(child, depth - 1))


def _judge_pit(pit: Any, best: int, game: Mancala, depth: int) -> str | None:
    if pit not in game.moves():
        return tr("This is not a legal move. The choices are {moves}.", moves=game.moves())
    value, most = (_move_value(game, depth, int(move)) for move in (pit, best))
    if value >= most:
        return None
    return tr(
        "This move has the value {value}, but move {best} has {most}.",
        value=value,
        best=best,
        most=most,
    )


@exercise(
    lambda rng: [*product(_unfinished(rng), (1, 2, 3)), *_CLOSE_CHOICES],
    examples=[(_START, 2)],
    judge=_judge_pit,
    empty=lambda game, depth: False,
    ideas={
        "This is the value. The exercise asks for the move that achieves it.": look_ahead,
        _INDEX: lambda game, depth: game.moves().index(best_pit(game, depth)),
        "This looks one move too far. The first move already uses up 1 of the depth.": (
            lambda game, depth: best_pit(game, depth + 1)
        ),
        _ALWAYS_NEGATES: lambda game, depth: min(
            game.moves(), key=lambda pit: look_ahead(game.play(pit), depth - 1)
        ),
        "This is greedy: it looks only one move ahead, whatever `depth` is.": (
            lambda game, depth: best_pit(game, 1)
        ),
    },
)
def best_pit(game: Mancala, depth: int) -> int:
    return max(game.moves(), key=lambda pit: _move_value(game, depth, pit))
