"""The time that a player has for a move."""

from lecturekit.tournament.records import Forfeit


def with_grace(seconds: float) -> float:
    """A player that stops when its time is up needs a moment more to return."""
    return 1.1 * seconds + 0.05


def too_slow(seconds: float) -> Forfeit:
    return Forfeit("time", f"took more than {seconds:g} second{'s' * (seconds != 1)} for a move")
