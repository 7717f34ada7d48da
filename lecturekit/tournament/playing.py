"""Plays one game between two players, wherever they run."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from lecturekit._support.players import MOST_MOVES, players_in, random_play, side_of
from lecturekit.common.language import tr
from lecturekit.common.printing import brief
from lecturekit.engine.inspection import offers
from lecturekit.engine.referee import chances_of, moves_of, throw
from lecturekit.engine.turns import GameReferee
from lecturekit.limits.stopped import Stopped
from lecturekit.tournament.records import GameRecord

OPENING_MOVES = 2
_TRIES = 30

# Gives the index of its move among the legal moves, or raises Stopped.
Chooser = Callable[[Any, Sequence[Any]], int]


class Opening(NamedTuple):
    moves: tuple[Any, ...]
    seed: str  # for the dice, so that both games from this opening get the same luck


class Fixture(NamedTuple):
    """A game that is still to be played."""

    players: tuple[str, str]
    opening: Opening


def both_sides(pairs: Sequence[tuple[str, str]], opening: Opening) -> list[Fixture]:
    return [Fixture(order, opening) for a, b in pairs for order in ((a, b), (b, a))]


def check_game(start: Any) -> None:
    """Refuse wrong rules now, so that no player gets the blame for them."""
    GameReferee(start, "tournament()").try_out()
    if not moves_of(start):
        raise ValueError(
            tr("Play is already over in {game}, so there is no game to play.", game=brief(start))
        )
    if offers(start, "to_move") and len(players_in(start)) < 2:
        raise ValueError(
            tr(
                "to_move() is always {player} in {game}, so this is a game for one player. "
                "A tournament needs a game for two.",
                player=brief(start.to_move()),
                game=brief(start),
            )
        )


def make_openings(start: Any, count: int, seed: int, length: int = OPENING_MOVES) -> list[Opening]:
    """Openings of `length` random moves. They differ if they can, and none ends the game."""
    rng = Random(seed)
    found: dict[object, tuple[Any, ...]] = {}
    for _ in range(_TRIES * count if length else 0):
        played = list(random_play(start, rng, length))
        if moves_of(last := played[-1][1]):
            found.setdefault(last, tuple(move for move, _ in played))
        if len(found) == count:
            break
    if length and not found:
        return make_openings(start, count, seed, length - 1)
    lines = list(found.values()) or [()]
    return [Opening(lines[number % len(lines)], f"{seed} {number}") for number in range(count)]


def play_game(start: Any, fixture: Fixture, choosers: Sequence[Chooser]) -> GameRecord:
    players, opening = fixture
    dice, position, played = Random(opening.seed), start, list(opening.moves)
    for move in played:
        position = position.play(move)
    referee = GameReferee(start, "tournament()", plays_to_watch=0)
    lead: float = 0
    while (moves := moves_of(position)) and len(played) < MOST_MOVES:
        if chances := chances_of(position):
            move = throw(chances, dice)
        else:
            side = side_of(position, start, len(played))
            try:
                move = moves[choosers[side](position, moves)]
            except Stopped as forfeit:
                lead, why = 1 if side else -1, (forfeit.fault, forfeit.reason)
                return GameRecord(players, start, tuple(played), len(opening.moves), lead, *why)
        before, position = position, position.play(move)
        referee.goes_again(before, position)  # which refuses an unclear turn
        played.append(move)
    if not moves:
        lead = referee.outcome_of(position) * (-1 if side_of(position, start, len(played)) else 1)
    return GameRecord(players, start, tuple(played), len(opening.moves), lead)
