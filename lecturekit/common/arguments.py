"""Checks on what a caller passes in."""

import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from numbers import Real
from typing import Any, TypeVar

from lecturekit.common.printing import brief

T = TypeVar("T")
_WORD = re.compile(r"[^\s,;/|()\[\]]+")


def whole_number(value: Any, name: str, least: int | None = 0) -> int:
    """`value` as an int, or an error that calls it `name`."""
    whole = not isinstance(value, bool) and hasattr(type(value), "__index__")
    if whole and (least is None or value >= least):
        return operator.index(value)
    allowed = "a whole number" if least is None else f"a whole number, {least} or more"
    raise (ValueError if whole else TypeError)(f"{name} must be {allowed}, not {brief(value)}.")


def whole_numbers(values: object, name: str, least: int | None = 0) -> tuple[int, ...]:
    """`values` as a tuple of ints; `name` is a plural, such as "the coins"."""
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise TypeError(
            f"{name[0].upper()}{name[1:]} must be a list or tuple of whole numbers, "
            f"not {brief(values)}."
        )
    return tuple(whole_number(value, f"Each of {name}", least) for value in values)


def words_of(text: str) -> list[str]:
    """The parts of `text` between spaces, new lines, commas, brackets and the like."""
    return _WORD.findall(text)


def typed_numbers(values: object, name: str, least: int | None = 0) -> tuple[int, ...]:
    """As `whole_numbers`, but one number will do, or a text such as "3 4 5"."""
    if isinstance(values, str):
        values = [int(word) if re.fullmatch(r"-?\d+", word) else word for word in words_of(values)]
    return whole_numbers([values] if isinstance(values, Real) else values, name, least)


def require_seconds(seconds: float) -> float:
    number = isinstance(seconds, Real) and not isinstance(seconds, bool)
    if not number or not 0 < seconds <= 3600:
        raise (ValueError if number else TypeError)(
            f"The seconds must be a number above 0 and up to 3600, not {brief(seconds)}."
        )
    return float(seconds)


def legal_move(position: object, move: object, moves: Sequence[T]) -> T:
    """The one of `moves` that equals `move`, taking a list for a tuple."""
    as_tuple = isinstance(move, list) and tuple(move)
    for legal in moves:
        if legal == move or (as_tuple and legal == as_tuple):
            return legal
    allowed = f"the legal moves are {brief(list(islice(moves, 40)))}" if moves else "play is over"
    raise ValueError(f"{brief(move)} is not a legal move from {brief(position)}: {allowed}.")
