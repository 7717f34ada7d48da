"""How the machine chooses its move: by `best_move`, or by the player that a student gave."""

from contextlib import suppress
from typing import Any

from lecturekit._support.players import Player, illegal_move_hint
from lecturekit.common.arguments import legal_move
from lecturekit.common.language import N_, tr, trn
from lecturekit.common.printing import brief, prose
from lecturekit.engine.deepening import Choice, best_move
from lecturekit.engine.inspection import offers
from lecturekit.engine.referee import moves_of
from lecturekit.pictures.labels import value_text


class IllegalMove(ValueError):
    """A player returned something that is not one of the position's moves."""


def function_name(player: Player | None) -> str:
    """Such as "first_move()". Empty for a lambda, and for the machine itself."""
    name = getattr(player, "__name__", "")
    return f"{name}()" if name.isidentifier() else ""


def choose(game: Any, player: Player | None, seconds: float) -> tuple[object, str]:
    """A legal move, and a sentence on what the machine expects (empty for a player)."""
    if player is None:
        choice = best_move(game, seconds=seconds)
        return choice.move, _outlook(game, choice)
    move, moves = player(game), moves_of(game)
    with suppress(ValueError):
        return legal_move(game, move, moves), ""
    message = tr(
        "{function} returned {value}, which is not a legal move here. The legal moves are {moves}.",
        function=function_name(player) or "opponent()",
        value=brief(move),
        moves=brief(list(moves)),
    )
    raise IllegalMove(prose(message, illegal_move_hint(move, moves)))


def _outlook(game: object, choice: Choice[Any]) -> str:
    if not choice.exact:
        # Translators: here and in "It can force...", "it" is the machine.
        return trn("It looked {count} move ahead.", "It looked {count} moves ahead.", choice.depth)
    if offers(game, "chances"):
        average = f"{float(choice.value):+z.2f}"
        return tr("It expects a result of {value}, on average.", value=average)
    if choice.value == 0:
        return tr("It can force a draw.")
    machine = N_("It can force a win."), N_("It can force a win by {margin}.")
    you = N_("You can force a win."), N_("You can force a win by {margin}.")
    return win_by(choice.value, *(machine if choice.value > 0 else you))


def win_by(outcome: float, plain: str, scored: str, **places: object) -> str:
    """Only in a game with scores does a win have a margin."""
    margin = value_text(abs(outcome), score=True)
    return tr(plain if abs(outcome) == 1 else scored, margin=margin, **places)
