"""What the playable board and a tournament both know about players."""

from collections.abc import Callable
from typing import Any

from lecturekit.engine.inspection import offers

Player = Callable[[Any], object]


def side_of(position: Any, start: Any, played: int) -> int:
    """0 if the player who moved first at `start` is to move, and 1 if the other player is."""
    if offers(start, "to_move"):
        return int(position.to_move() != start.to_move())
    return played % 2


def illegal_move_hint(returned: object, moves: Any) -> str:
    """A sentence, after a space, on the usual reasons why a player's result is not a move."""
    if returned is None:
        return " Is a return missing?"
    if hasattr(returned, "move"):
        return " Return its .move instead."
    if isinstance(returned, tuple) and any(part in moves for part in returned):
        return " Return only the move."
    return ""
