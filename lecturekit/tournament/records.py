"""What is kept of a game once it has been played."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from lecturekit.common.printing import counted

if TYPE_CHECKING:
    from lecturekit.pictures.steps.story import Story

Fault = Literal["error", "illegal", "changed", "time", "memory", "output", "exit"]


class Forfeit(Exception):
    """A player has broken a rule. `reason` follows its name, as in "took more than 1 second"."""

    def __init__(self, fault: Fault, reason: str) -> None:
        super().__init__(reason)
        self.fault, self.reason = fault, reason


@dataclass(frozen=True)
class GameRecord:
    """One game. `steps(record)` goes through it on its board."""

    players: tuple[str, str]  # the first has the side that moves first
    start: Any
    moves: tuple[Any, ...]  # with those of the opening and of the dice
    opening: int  # how many of the first moves were made at random
    lead: float  # the first player's result; 1 or -1 after a forfeit
    fault: Fault | None = None  # the loser's
    reason: str = ""  # for the forfeit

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
            return f"{self.winner} wins, because {self.loser} {self.reason}"
        if not self.lead:
            return "a draw"
        return f"{self.winner} wins" + (
            f" by {float(abs(self.lead)):g}" if abs(self.lead) != 1 else ""
        )

    def __repr__(self) -> str:
        length = counted(len(self.moves), "move")
        return f"<{' against '.join(self.players)}, {length}: {self.result}>"

    def _story_(self) -> "Story":
        """What `steps` shows."""
        from lecturekit.tournament.replay import game_story

        return game_story(self)
