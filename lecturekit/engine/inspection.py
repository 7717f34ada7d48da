"""What an object offers, found by asking it: no class needs to inherit from anything."""

from math import inf
from numbers import Real
from typing import Any

from lib.boards import Board


def attribute(thing: object, name: str) -> Any:
    """`thing.name`, or None if it has none, whatever its `__getattr__` does."""
    # A dict whose keys are also its attributes may add a key for any name that it is asked for.
    look_up = object.__getattribute__ if isinstance(thing, dict) else getattr
    try:
        return look_up(thing, name)
    except Exception:
        return None


def offers(thing: object, *methods: str) -> bool:
    """Whether these methods can be called on `thing`. On a class, they would lack a self."""
    return not isinstance(thing, type) and all(
        callable(attribute(thing, method)) for method in methods
    )


def is_position(thing: object) -> bool:
    return offers(thing, "moves", "play")


def is_game(position: object) -> bool:
    return offers(position, "outcome") or offers(position, "to_move", "winner")


def player_to_move(position: Any) -> object:
    """Whose turn it is, or None in a game without `to_move()`, where the players alternate."""
    return position.to_move() if offers(position, "to_move") else None


def goes_again(position: Any, child: Any) -> bool:
    """Whether the player who moved from `position` to `child` is to move again."""
    return offers(position, "to_move") and bool(position.to_move() == child.to_move())


def is_number(value: Any) -> bool:
    real = isinstance(value, Real) and not isinstance(value, bool)
    return real and bool(-inf < value < inf)


def is_hashable(thing: object) -> bool:
    try:
        hash(thing)
    except Exception:
        return False
    return True


def compares_by_identity(thing: object) -> bool:
    return type(thing).__eq__ is object.__eq__


def board_of(thing: Any) -> Board | None:
    """The board that `thing` offers. A `board` that means something else is no offer."""
    board = thing.board() if offers(thing, "board") else None
    return board if isinstance(board, Board) else None


def move_label(position: object, move: object) -> str:
    return str((attribute(position, "move_name") or str)(move))
