"""What a game's `winner()` means for the player to move."""

import re
from collections.abc import Sequence
from typing import Any

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief, listed
from lecturekit.engine.referee import returned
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
    text = N_("It must return a player as to_move() names them ({players}), or None for a draw.")
    rule = tr(text, players=listed(map(brief, players), either=True))
    return RulesError(returned("winner()", game.winner(), game, rule))


def disagreement(game: Any, outcome: float, name: str, mover: object) -> RulesError:
    text = N_(
        "winner() and outcome() disagree for {game}: winner() is {winner} and `{name}` is {mover}, "
        "but outcome() is {outcome}. outcome() must give the result for the player to move, not "
        "for the first player. Correct it, or remove it: the methods to_move() and winner() are "
        "enough."
    )
    values = {"game": game, "winner": game.winner(), "mover": mover, "outcome": outcome}
    return RulesError(tr(text, name=name, **{key: brief(each) for key, each in values.items()}))
