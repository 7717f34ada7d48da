"""Asks a player for one move, and says which rule it broke, if any."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from traceback import walk_tb
from typing import Any, NoReturn

from lecturekit._support.labels import describe_error
from lecturekit._support.players import Player, illegal_move_hint
from lecturekit.common.arguments import legal_move
from lecturekit.common.printing import brief
from lecturekit.engine.referee import appearance
from lecturekit.limits.guard import is_students
from lecturekit.tournament.records import Forfeit


def ask(player: Player, position: Any, moves: Sequence[Any]) -> int:
    """The index in `moves` of the player's move. `position` must be a copy: it may get changed."""
    before = appearance(position)
    with players_code():
        move = player(position)
        if appearance(position) != before:
            raise Forfeit("changed", "changed the position that it was given")
    try:
        return moves.index(legal_move(position, move, moves))
    except Exception:  # even comparing a strange object may fail
        hint = illegal_move_hint(move, moves)
        reason = f"returned {brief(move)}, which is not a legal move{hint and f'.{hint}'}"
        raise Forfeit("illegal", reason) from None


@contextmanager
def players_code() -> Iterator[None]:
    """Turns whatever goes wrong in the block into a Forfeit."""
    try:
        yield
    except Forfeit:
        raise
    except SystemExit:
        raise Forfeit("exit", "called exit()") from None
    except MemoryError:
        raise Forfeit("memory", "asked for too much memory") from None
    except Exception as error:
        raise Forfeit("error", f"raised {describe_error(error)}{_place(error)}") from None


def no_input(prompt: object = "", /) -> NoReturn:
    """Takes the place of `input` while players run."""
    raise Forfeit("error", "called input(), but nobody can type in a tournament")


def _place(error: Exception) -> str:
    """The last line of the player's own code that was running."""
    place = ""
    for frame, line in walk_tb(error.__traceback__):
        code = frame.f_code  # a dataclass's methods are in the file "<string>"
        if is_students(frame.f_globals, code) and code.co_filename != "<string>":
            name = code.co_name
            place = f" (line {line}, in {name})" if name.isidentifier() else f" (line {line})"
    return place
