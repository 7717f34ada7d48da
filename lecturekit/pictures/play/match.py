"""One game in progress: the positions so far, and who makes the next move."""

import random
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Literal, NamedTuple

from lecturekit._support.players import Player, side_of
from lecturekit.common.language import N_, tr
from lecturekit.engine.inspection import is_game, move_label, offers
from lecturekit.engine.referee import Referee, chances_of, moves_of, throw
from lecturekit.engine.turns import GameReferee
from lecturekit.pictures.labels import short_label, value_text
from lecturekit.pictures.play.opponent import choose
from lib.errors import LimitError, RulesError

MOST_AUTOMATIC_MOVES = 500  # in a row

Starter = Literal["you", "machine", "nobody"]  # "nobody": the machine takes no part
Mover = Literal["person", "machine", "chance"]


class Turn(NamedTuple):
    """A move that has been played."""

    mover: Mover
    side: int
    title: str
    comment: str  # what the machine expected, or how likely a throw was


def is_puzzle(position: object) -> bool:
    return offers(position, "is_goal") and not is_game(position)


def move_title(position: object, move: object) -> str:
    return short_label(move_label(position, move), 40, 1)


def _referee_of(start: Any) -> GameReferee:
    """Unclear rules are refused at once. Any other fault is shown when its move is played."""
    referee = GameReferee(start, "play()")
    try:
        GameReferee(deepcopy(start), "play()").try_out()  # a faulty play() may change its position
    except RulesError:
        raise
    except Exception:
        pass
    return referee


class Match:
    def __init__(self, start: Any, opponent: Player | None, seconds: float) -> None:
        self.opponent, self.seconds = opponent, seconds
        self.starter: Starter = "you" if is_game(start) else "nobody"
        self.referee = _referee_of(start) if is_game(start) else None
        self.positions = [start]
        self.turns: list[Turn] = []
        self._dice = random.Random()  # its own, so that a game leaves a notebook's seed alone

    @property
    def position(self) -> Any:
        return self.positions[-1]

    @property
    def played(self) -> int:
        return len(self.turns)

    @property
    def side(self) -> int:
        return side_of(self.position, self.positions[0], self.played)

    @property
    def machines_side(self) -> int | None:
        return {"machine": 0, "you": 1}.get(self.starter)

    def moves(self) -> Sequence[Any]:
        solved = is_puzzle(self.position) and self.position.is_goal()
        return () if solved else moves_of(self.position)

    def mover(self) -> Mover | None:
        """Who makes the next move. None once play is over."""
        if not self.moves():
            return None
        if chances_of(self.position):
            return "chance"
        return "machine" if self.side == self.machines_side else "person"

    def play(self, move: object, mover: Mover = "person", comment: str = "") -> None:
        turn = Turn(mover, self.side, move_title(self.position, move), comment)
        child = Referee().play(self.position, move)
        if self.referee:
            self.referee.goes_again(self.position, child)  # which refuses an unclear turn
        self.positions.append(child)
        self.turns.append(turn)

    def play_automatic_move(self) -> None:
        """Throw the dice, or make the machine's move."""
        if self.played - (self.last_choice() or 0) >= MOST_AUTOMATIC_MOVES:
            message = N_(
                "{most} moves were played and your turn never came: "
                "check that to_move() changes, and that play ends."
            )
            raise LimitError(tr(message, most=MOST_AUTOMATIC_MOVES))
        if chances := chances_of(self.position):
            move = throw(chances, self._dice)
            chance = value_text(chances[move], score=True)
            # Translators: "its" is a throw of the dice.
            self.play(move, "chance", tr("Its probability was {value}.", value=chance))
        else:
            move, outlook = choose(self.position, self.opponent, self.seconds)
            self.play(move, "machine", outlook)

    def last_choice(self) -> int | None:
        """The index in `turns` of the last move that a person chose."""
        return max((i for i, turn in enumerate(self.turns) if turn.mover == "person"), default=None)

    def undo(self) -> None:
        """Take back the last move that a person chose, and all that followed it."""
        if (last := self.last_choice()) is not None:
            self.keep(last)

    def keep(self, played: int) -> None:
        """Take back all but the first `played` moves."""
        del self.positions[played + 1 :], self.turns[played:]
