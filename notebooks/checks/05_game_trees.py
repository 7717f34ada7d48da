"""Game trees."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from lecturekit.exercises.input_types import ToyGame
from lib.exercises import exercise, tr
from lib.games import PairSum
from lib.position import Position
from lib.search.exploration import explore

from .inputs import Arguments, rows, single

# Unlike any pair-sum game, and long enough to be tried after the small ones of those.
_OTHER_GAME = ToyGame((0, (0, 0, (0,)), ((0, (0, 0)), 0), (0, 0), ((((0, 0),),),), 0, (0, 0, 0)))


def _positions(rng: Random) -> list[Arguments]:
    longer = [rng.choices(range(1, 10), k=length) for length in (5, 6) for _ in range(12)]
    return single([*map(PairSum, [*rows((1, 2), 4)[1:], *longer]), _OTHER_GAME])


def _plays(position: Position[Any]) -> list[list[Any]]:
    unfinished: list[tuple[list[Any], Position[Any]]] = [([], position)]
    for moves, here in unfinished:
        unfinished += [([*moves, move], here.play(move)) for move in here.moves()]
    return [moves for moves, here in unfinished if not here.moves()]


def _plays_of_different_children(position: Position[Any]) -> int:
    return sum(map(_plays_of_different_children, set(map(position.play, position.moves())))) or 1


@exercise(
    _positions,
    examples=[(PairSum((2, 7, 9, 3, 5, 4)),)],
    forbidden=["GameNode", "explore"],
    ideas={
        "This counts every position on the way. Only a finished game ends a play.": (
            lambda position: explore(position).nodes
        ),
        "Every count is 0. A finished game has one play, the one with no moves.": lambda _: 0,
        "This counts only the first moves. Each of them may lead to many plays.": (
            lambda position: len(position.moves()) or 1
        ),
        "Two moves that lead to equal positions count only once here, but they are two plays.": (
            _plays_of_different_children
        ),
        "This counts the different endings, but several plays may share an ending.": (
            lambda position: len(explore(position).endings)
        ),
    },
)
def count_plays(position: Position[int]) -> int:
    return explore(position).leaves


def _judge_play(play: Any, longest: Any, position: Position[int]) -> str | None:
    for number, move in enumerate(play, 1):
        if move not in position.moves():
            return tr(
                "Move number {number} is not legal: the choices there are {moves}.",
                number=number,
                moves=position.moves(),
            )
        position = position.play(move)
    if position.moves():
        return tr("These moves are legal, but the game is not over after them.")
    return (
        tr("This is a complete play, but there is a longer one.")
        if len(play) < len(longest)
        else None
    )


def _keeps_most_choices(position: Position[int]) -> list[int]:
    if not position.moves():
        return []
    move = max(position.moves(), key=lambda move: len(position.play(move).moves()))
    return [move, *_keeps_most_choices(position.play(move))]


@exercise(
    _positions,
    examples=[(PairSum((1, 3, 2)),)],
    judge=_judge_play,
    ideas={
        "This picks the play with the highest moves. To compare by length, give `max` a `key`.": (
            lambda position: max(_plays(position))
        ),
        "This always plays the first move. Try every move, and keep the longest play.": (
            lambda position: min(_plays(position))
        ),
        "The moves come last to first. A move belongs in front of those that follow it.": (
            lambda position: longest_play(position)[::-1]
        ),
        "This is the length of the longest play. The exercise asks for its moves.": (
            lambda position: explore(position).longest
        ),
        "This is greedy: it picks the move that leaves the most choices. That need not lead "
        "to the longest play.": _keeps_most_choices,
    },
)
def longest_play(position: Position[int]) -> list[int]:
    return max(_plays(position), key=len)


@dataclass(frozen=True)
class _Divisors:
    number: int

    def moves(self) -> list[int]:
        return [self.number // k for k in range(self.number, 1, -1) if self.number % k == 0]

    def play(self, move: int) -> Self:
        return type(self)(self.number - move)

    def outcome(self) -> int:
        return -1


class _TakesAll(_Divisors):
    def moves(self) -> list[int]:
        return [*super().moves(), self.number]


class _Divides(_Divisors):
    def play(self, move: int) -> Self:
        return type(self)(self.number // move)


class _StuckWins(_Divisors):
    def outcome(self) -> int:
        return 1


class _WithoutOne(_Divisors):
    def moves(self) -> list[int]:
        return super().moves()[1:]


@exercise(
    lambda rng: single([*range(1, 19), 25, 36, 403]),
    examples=[(6,)],
    ideas={
        "The number itself is offered as a move, but the rules leave it out.": _TakesAll,
        "This divides by the divisor. A move takes it away.": _Divides,
        "`outcome` is the result for the player to move, and a player who cannot move has lost.": (
            _StuckWins
        ),
        "1 is never offered as a move, but it divides every number.": _WithoutOne,
    },
)
class Divisors(_Divisors):
    pass


@exercise(
    _positions,
    examples=[(PairSum((2, 1, 3, 5)),)],
    ideas={
        "Every count is 1. When two children have plays of one length, add their counts.": (
            lambda position: dict.fromkeys(plays_by_length(position), 1)
        ),
        "Each child adds 1 for a length, but it may have several plays of that length.": (
            lambda position: (
                Counter(n + 1 for m in position.moves() for n in plays_by_length(position.play(m)))
                or {0: 1}
            )
        ),
        "The lengths never grow. A child's plays are one move longer when seen from its parent.": (
            lambda position: {0: count_plays(position)}
        ),
        "Every length is 1 too big. A finished game has one play, of length 0.": (
            lambda position: {n + 1: count for n, count in plays_by_length(position).items()}
        ),
    },
)
def plays_by_length(position: Position[int]) -> dict[int, int]:
    return dict(Counter(map(len, _plays(position))))
