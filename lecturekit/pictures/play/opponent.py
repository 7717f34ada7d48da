"""How the machine chooses its move: by `best_move`, or by the player that a student gave."""

from typing import Any

from lecturekit._support.players import Player, illegal_move_hint, require_player
from lecturekit.common.arguments import legal_move
from lecturekit.common.printing import brief, counted
from lecturekit.engine.deepening import Choice, best_move
from lecturekit.engine.inspection import offers
from lecturekit.engine.referee import moves_of
from lecturekit.pictures.labels import value_text


class IllegalMove(ValueError):
    """A player returned something that is not one of the position's moves."""


class Opponent:
    def __init__(self, player: Player | None, seconds: float) -> None:
        if player is not None:
            require_player(player, "The opponent")
        self._player, self._seconds = player, seconds
        name = getattr(player, "__name__", "")
        self._function = f"{name}()" if name.isidentifier() else ""

    @property
    def title(self) -> str:
        return self._function or "The machine"

    def choose(self, game: Any) -> tuple[object, str]:
        """A legal move, and a sentence on what the machine expects (empty for a player)."""
        if self._player is None:
            choice = best_move(game, seconds=self._seconds)
            return choice.move, _outlook(game, choice)
        move, moves = self._player(game), moves_of(game)
        try:
            return legal_move(game, move, moves), ""
        except ValueError:
            raise IllegalMove(
                f"{self._function or 'The opponent'} returned {brief(move)}, which is not a legal "
                f"move here. The legal moves are {brief(list(moves))}."
                + illegal_move_hint(move, moves)
            ) from None


def _outlook(game: object, choice: Choice[Any]) -> str:
    if not choice.exact:
        return f"It looked {counted(choice.depth, 'move')} ahead."
    if offers(game, "chances"):
        return f"It expects a result of {float(choice.value):+z.2f}, on average."
    if choice.value == 0:
        return "It can force a draw."
    return f"{'It' if choice.value > 0 else 'You'} can force a win{margin(choice.value)}."


def margin(outcome: float) -> str:
    """What follows "wins" in a game with scores, such as " by 3"."""
    return "" if abs(outcome) == 1 else f" by {value_text(abs(outcome), score=True)}"
