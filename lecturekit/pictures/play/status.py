"""What the panel beside the board says about a match."""

from typing import Literal

from lecturekit.common.printing import counted
from lecturekit.engine.inspection import is_game, offers
from lecturekit.pictures.labels import value_text
from lecturekit.pictures.play.match import Match, Turn, is_puzzle
from lecturekit.pictures.play.opponent import margin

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
        return "thinking", "Thinking…"
    if mover == "chance":
        return "thinking", "Chance decides…"
    if not is_game(match.position):
        return "turn", f"Move {match.played + 1}"
    if match.starter == "nobody":
        return "turn", f"Player {match.side + 1} to move"
    return "turn", "Your move"


def recent_moves(match: Match) -> str:
    """A line for the last move that a person chose, and one for each move since."""
    turns = match.turns[match.last_choice() or 0 :][-_MOST_LINES:]
    lines = [f"{_who_played(match, turn)}: {turn.title}" for turn in turns]
    if turns and turns[-1].comment and match.moves():
        lines.append(turns[-1].comment)
    return "\n".join(lines)


def _who_played(match: Match, turn: Turn) -> str:
    if turn.mover == "chance":
        return "Chance gave"
    if turn.mover == "machine":
        return "The machine played"
    two_people = match.starter == "nobody" and is_game(match.position)
    return f"Player {turn.side + 1} played" if two_people else "You played"


def _result(match: Match, outcome: float) -> tuple[Mood, str]:
    sides = {match.side, *(turn.side for turn in match.turns)}
    if offers(match.position, "to_move") and sides == {0}:  # a game for one has no winner
        return "draw", f"Final score: {value_text(outcome, score=True)}"
    if outcome == 0:
        return "draw", "A draw"
    winner = match.side if outcome > 0 else 1 - match.side
    if match.starter == "nobody":
        return "win", f"Player {winner + 1} wins{margin(outcome)}"
    if winner == match.machines_side:
        return "loss", f"The machine wins{margin(outcome)}"
    return "win", f"You win{margin(outcome)}"


def _ending_alone(match: Match) -> tuple[Mood, str]:
    played = counted(match.played, "move")
    if not is_puzzle(match.position):
        return "draw", f"Over after {played}"
    return ("win", f"Solved in {played}") if match.position.is_goal() else ("loss", "A dead end")
