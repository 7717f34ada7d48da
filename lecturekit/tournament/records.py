"""What is kept of a game once it has been played."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from lecturekit.common.language import tr, trc, trn
from lecturekit.common.message import translated
from lecturekit.common.printing import prose
from lecturekit.limits.stopped import Fault

if TYPE_CHECKING:
    from lecturekit.pictures.steps.story import Story


@dataclass(frozen=True)
class GameRecord:
    """One game. `steps(record)` goes through it on its board."""

    players: tuple[str, str]  # the first has the side that moves first
    start: Any
    moves: tuple[Any, ...]  # with those of the opening and of the dice
    opening: int  # how many of the first moves were made at random
    lead: float  # the first player's result; 1 or -1 after a forfeit
    fault: Fault | None = None  # the loser's
    reason: str = ""  # for the forfeit, in English

    @property
    def winner(self) -> str | None:
        return self.players[self.lead < 0] if self.lead else None

    @property
    def loser(self) -> str | None:
        return self.players[self.lead > 0] if self.lead else None

    @property
    def positions(self) -> list[Any]:
        """The start, and the position after each move."""
        positions = [self.start]
        for move in self.moves:
            positions.append(positions[-1].play(move))
        return positions

    @property
    def result(self) -> str:
        if self.fault:
            text = tr(
                "{winner} wins, because the code of {loser} went wrong.",
                winner=self.winner,
                loser=self.loser,
            )
            return prose(text, translated(self.reason))
        if abs(self.lead) not in (0, 1):
            return tr("{winner} wins by {lead:g}", winner=self.winner, lead=float(abs(self.lead)))
        if self.lead:
            return tr("{winner} wins", winner=self.winner)
        return trc("the result of a game", "a draw")

    def __repr__(self) -> str:
        # Translators: {result} is such as "ana wins", or "a draw".
        return trn(
            "<{first} against {second}, {count} move: {result}>",
            "<{first} against {second}, {count:,} moves: {result}>",
            len(self.moves),
            first=self.players[0],
            second=self.players[1],
            result=self.result,
        )

    def _story_(self) -> "Story":
        """What `steps` shows."""
        from lecturekit.tournament.replay import game_story

        return game_story(self)
