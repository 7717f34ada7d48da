"""`play`: a board to play on, against the machine or alone."""

from collections.abc import Callable
from typing import Any, TypeVar

from lecturekit._support.players import require_player
from lecturekit.common.arguments import require_seconds
from lecturekit.engine.referee import require_game, require_position
from lecturekit.pictures.play.match import Match
from lecturekit.pictures.play.widget import PlayableBoard
from lib.position import Position

P = TypeVar("P", bound=Position[Any])


def play(
    position: P, *, seconds: float = 1.0, opponent: Callable[[P], object] | None = None
) -> PlayableBoard:
    """Play from `position`: against the machine if it is a game, and otherwise alone.

    The machine searches for up to `seconds`. With `opponent`, a function from a position to a
    move, the machine plays the moves of that function instead.
    """
    if opponent is None:
        require_position(position, "play()")
    else:
        require_game(position, "play(opponent=...)")
        require_player(opponent, "opponent")
    return PlayableBoard(Match(position, opponent, require_seconds(seconds)))
