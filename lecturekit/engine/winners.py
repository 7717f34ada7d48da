"""What a game's `winner()` means for the player to move."""

import re
from collections.abc import Sequence
from typing import Any

from lecturekit.common.printing import brief
from lib.errors import RulesError

_NOBODY = re.compile(r"[\W_]*|draw|tie|none|nobody", re.IGNORECASE)


def outcome_for(mover: object, winner: object, players: Sequence[object]) -> int | None:
    """1, 0 or -1; or None if `winner` is neither None nor one of the two players."""
    if winner is None:
        return 0
    if isinstance(winner, bool) != isinstance(mover, bool):  # to Python, True equals 1
        return None
    if winner in players:
        return 1 if winner == mover else -1
    # A search that starts at the end of play never sees the other player move.
    may_be_other = type(winner) is type(mover) and not _NOBODY.fullmatch(str(winner))
    return -1 if len(players) < 2 and may_be_other else None


def unknown_winner(game: Any, players: Sequence[object]) -> RulesError:
    return RulesError(
        f"winner() returned {brief(game.winner())} for {brief(game)}: it must return a player as "
        f"to_move() names them ({' or '.join(map(brief, players))}), or None for a draw."
    )


def disagreement(game: Any, outcome: float, name: str, mover: object) -> RulesError:
    return RulesError(
        f"winner() and outcome() disagree for {brief(game)}: winner() is {brief(game.winner())} "
        f"and `{name}` is {brief(mover)}, but outcome() is {brief(outcome)}. outcome() must give "
        "the result for the player to move, not for the first player. Correct it, or remove it: "
        "the methods to_move() and winner() are enough."
    )
