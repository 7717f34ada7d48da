"""What the playable board and a tournament both know about players."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from lecturekit.common.language import tr
from lecturekit.common.printing import brief
from lecturekit.engine.inspection import offers
from lecturekit.engine.referee import chances_of, moves_of, throw

MOST_MOVES = 1000  # then a game is a draw
_PLAYS_TRIED = 30

Player = Callable[[Any], object]


def require_player(player: object, name: str) -> None:
    if not callable(player):
        raise TypeError(
            # Translators: {name} is the name of an argument or of a player.
            tr(
                "{name} must be a function from a position to a move, not {value}: "
                "write the function's name with no brackets after it.",
                name=name,
                value=brief(player),
            )
        )


def side_of(position: Any, start: Any, played: int) -> int:
    """0 if the player who moved first at `start` is to move, and 1 if the other player is."""
    if offers(start, "to_move"):
        return int(position.to_move() != start.to_move())
    return played % 2


def random_play(start: Any, rng: Random, choices: int = MOST_MOVES) -> Iterator[tuple[Any, Any]]:
    """Random moves, each with the position after it, until the players have made `choices`."""
    position = start
    for _ in range(MOST_MOVES):
        if not (choices and (moves := moves_of(position))):
            return
        chances = chances_of(position)
        move = throw(chances, rng) if chances else rng.choice(moves)
        choices -= not chances
        position = position.play(move)
        yield move, position


def players_in(start: Any, choices: int = MOST_MOVES) -> list[Any]:
    """What `to_move()` gives at the start; then the other player, if random play meets one."""
    for seed in range(_PLAYS_TRIED):
        for _, position in random_play(start, Random(seed), choices):
            if position.to_move() != start.to_move():
                return [start.to_move(), position.to_move()]
    return [start.to_move()]


def illegal_move_hint(returned: object, moves: Any) -> str:
    """A sentence on the usual reasons why a player's result is not a move."""
    if returned is None:
        return tr("Is a return missing?")
    if hasattr(returned, "move"):
        return tr("Return its .move instead.")
    if isinstance(returned, tuple) and any(part in moves for part in returned):
        return tr("Return only the move.")
    return ""
