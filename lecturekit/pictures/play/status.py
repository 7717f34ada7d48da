"""What the panel beside the board says about a match."""

from typing import Literal

from lecturekit.common.language import N_, tr, trn
from lecturekit.engine.inspection import is_game, offers
from lecturekit.pictures.labels import value_text
from lecturekit.pictures.play.match import Match, Turn, is_puzzle
from lecturekit.pictures.play.opponent import win_by

Mood = Literal["turn", "thinking", "win", "draw", "loss"]

_MOST_LINES = 4


def headline(match: Match) -> tuple[Mood, str]:
    """Whose turn it is, or how the game ended. The mood gives the headline its colour."""
    mover = match.mover()
    if mover is None:
        if match.referee:
            return _result(match, match.referee.outcome_of(match.position))
        return _ending_alone(match)
    if mover == "machine":
        return "thinking", tr("Thinking…")
    if mover == "chance":
        return "thinking", tr("Chance decides…")
    if not is_game(match.position):
        return "turn", tr("Move {number}", number=match.played + 1)
    if match.starter == "nobody":
        return "turn", tr("Player {number} to move", number=match.side + 1)
    return "turn", tr("Your move")


def recent_moves(match: Match) -> str:
    """A line for the last move that a person chose, and one for each move since."""
    turns = match.turns[match.last_choice() or 0 :][-_MOST_LINES:]
    lines = [tr(_who_played(match, turn), move=turn.title, number=turn.side + 1) for turn in turns]
    if turns and turns[-1].comment and match.moves():
        lines.append(turns[-1].comment)
    return "\n".join(lines)


def _who_played(match: Match, turn: Turn) -> str:
    if turn.mover == "chance":
        return N_("Chance gave: {move}")
    if turn.mover == "machine":
        return N_("The machine played: {move}")
    two_people = match.starter == "nobody" and is_game(match.position)
    return N_("Player {number} played: {move}") if two_people else N_("You played: {move}")


def _result(match: Match, outcome: float) -> tuple[Mood, str]:
    sides = {match.side, *(turn.side for turn in match.turns)}
    if offers(match.position, "to_move") and sides == {0}:  # a game for one has no winner
        return "draw", tr("Final score: {score}", score=value_text(outcome, score=True))
    if outcome == 0:
        return "draw", tr("A draw")
    winner = match.side if outcome > 0 else 1 - match.side
    if match.starter == "nobody":
        forms = N_("Player {number} wins"), N_("Player {number} wins by {margin}")
        return "win", win_by(outcome, *forms, number=winner + 1)
    if winner == match.machines_side:
        return "loss", win_by(outcome, N_("The machine wins"), N_("The machine wins by {margin}"))
    return "win", win_by(outcome, N_("You win"), N_("You win by {margin}"))


def _ending_alone(match: Match) -> tuple[Mood, str]:
    if not is_puzzle(match.position):
        return "draw", trn("Over after {count} move", "Over after {count:,} moves", match.played)
    if match.position.is_goal():
        return "win", trn("Solved in {count} move", "Solved in {count:,} moves", match.played)
    return "loss", tr("A dead end")
