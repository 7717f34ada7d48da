"""Checks on what a caller passes in."""

import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from math import inf
from numbers import Real
from typing import Any, TypeVar

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief

T = TypeVar("T")
_WORD = re.compile(r"[^\s,;/|()\[\]]+")


def whole_number(value: Any, name: str, least: int | None = 0, most: float = inf) -> int:
    """`value` as an int, or an error. `name` is the parameter's, as it is written in code."""
    whole = not isinstance(value, bool) and hasattr(type(value), "__index__")
    if whole and (least is None or least <= value <= most):
        return operator.index(value)
    if least is None:
        # Translators: here and below, {name} is a parameter in the code, such as limit.
        text = N_("{name} must be a whole number, not {value}.")
    elif most == inf:
        text = N_("{name} must be a whole number, {least} or more, not {value}.")
    else:
        text = N_("{name} must be a whole number from {least} to {most:,}, not {value}.")
    message = tr(text, name=name, least=least, most=most, value=brief(value))
    raise (ValueError if whole else TypeError)(message)


def whole_numbers(values: object, name: str, least: int | None = 0) -> tuple[int, ...]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        text = N_("{name} must be a list or tuple of whole numbers, not {value}.")
        raise TypeError(tr(text, name=name, value=brief(values)))
    return tuple(whole_number(value, f"{name}[{i}]", least) for i, value in enumerate(values))


def not_a_string(value: object, name: str, example: str) -> TypeError:
    text = N_("{name} must be a string such as {example}, not {value}.")
    return TypeError(tr(text, name=name, example=repr(example), value=brief(value)))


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
        text = N_("{name} must be a number above 0 and up to 3600, not {value}.")
        raise (ValueError if number else TypeError)(tr(text, name="seconds", value=brief(seconds)))
    return float(seconds)


def legal_move(position: object, move: object, moves: Sequence[T]) -> T:
    """The one of `moves` that equals `move`, taking a list for a tuple."""
    as_tuple = isinstance(move, list) and tuple(move)
    for legal in moves:
        if legal == move or (as_tuple and legal == as_tuple):
            return legal
    text = N_("{move} is not a legal move from {position}: play is over.")
    if moves:
        text = N_("{move} is not a legal move from {position}: the legal moves are {moves}.")
    first_moves = brief(list(islice(moves, 40)))
    raise ValueError(tr(text, move=brief(move), position=brief(position), moves=first_moves))
