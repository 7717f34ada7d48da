"""Asks a player for one move, and says which rule it broke, if any."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from traceback import walk_tb
from typing import Any, NoReturn

from lecturekit._support.players import Player, illegal_move_hint
from lecturekit.common.arguments import legal_move
from lecturekit.common.language import ENGLISH, N_, speaking
from lecturekit.common.message import message
from lecturekit.common.printing import brief
from lecturekit.engine.referee import appearance
from lecturekit.limits.guard import is_students
from lecturekit.limits.stopped import Stopped, caused_by


def ask(player: Player, position: Any, moves: Sequence[Any]) -> int:
    """The index in `moves` of the player's move. `position` must be a copy: it may get changed."""
    before = appearance(position)
    with players_code():
        move = player(position)
        if appearance(position) != before:
            raise Stopped("changed", N_("It changed the position that it was given."))
    try:
        return moves.index(legal_move(position, move, moves))
    except Exception:  # even comparing a strange object may fail
        with speaking(ENGLISH):  # it is translated when it is shown
            hint = illegal_move_hint(move, moves)
        reason = message(N_("It returned {value}, which is not a legal move."), value=brief(move))
        raise Stopped("illegal", *filter(None, [reason, hint])) from None


@contextmanager
def players_code() -> Iterator[None]:
    """Turns whatever goes wrong in the block into `Stopped`."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise caused_by(error, *[*_own_lines(error)][-1:]) from None


def no_input(prompt: object = "", /) -> NoReturn:
    """Takes the place of `input` while players run."""
    raise Stopped("error", N_("It called input(), but nobody can type in a tournament."))


def with_grace(seconds: float) -> float:
    """A player that stops when its time is up needs a moment more to return."""
    return 1.1 * seconds + 0.05


def slow_move(seconds: float) -> Stopped:
    reason = message(N_("It took more than {seconds} s for a move."), seconds=f"{seconds:g}")
    return Stopped("time", reason)


def _own_lines(error: BaseException) -> Iterator[str]:
    for frame, line in walk_tb(error.__traceback__):
        code = frame.f_code  # a dataclass's methods are in the file "<string>"
        if is_students(frame.f_globals, code) and code.co_filename != "<string>":
            yield message(N_("See line {line}, in {function}."), line=line, function=code.co_name)
