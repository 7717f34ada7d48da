"""When two safe copies count as the same: by value, by fields, and with a tolerance for floats."""

from cmath import isclose, isnan
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from lecturekit.exercises.drawings import ending, ink
from lecturekit.exercises.input_types import Tree
from lecturekit.exercises.values import Record, full_rank, is_ours, written
from lib.turtle import Turtle

_RELATIVE, _ABSOLUTE = 1e-9, 1e-12


def alike(got: object, wanted: object, free_order: int = 0) -> bool:
    return _close(plain(got, free_order), plain(wanted, free_order), set())


def plain(value: Any, free_order: int = 0) -> Any:
    """In a form that can be hashed, and in which a list is as good as a tuple."""
    if isinstance(value, list | tuple) or (free_order and isinstance(value, set)):
        items = [plain(item, max(free_order - 1, 0)) for item in value]
        return tuple(sorted(items, key=_order) if free_order else items)
    if isinstance(value, set):
        return frozenset(map(plain, value))
    if isinstance(value, dict):
        return frozenset({(plain(key), plain(item)) for key, item in value.items()} | {"dict"})
    if isinstance(value, Turtle):
        return ink(value), ending(value)
    return value.as_posix() if isinstance(value, PurePath) else value


def _order(item: Any) -> tuple[int, Any]:
    """A key for sorting, which a rounding error does not change."""
    if isinstance(item, tuple):
        return 1, [*map(_order, item)]
    if isinstance(item, frozenset):
        return 4, sorted(map(_order, item))
    return full_rank(float(f"{item:.10g}") if isinstance(item, float) else item)


def _close(got: Any, wanted: Any, met: set[tuple[int, int]]) -> bool:
    """`met` holds the pairs of objects that are being compared, since they may form a circle."""
    if got == wanted:
        return True
    if isinstance(wanted, float | complex):
        with suppress(TypeError, OverflowError):
            near = isclose(got, wanted, rel_tol=_RELATIVE, abs_tol=_ABSOLUTE)
            return near or (isnan(got) and isnan(wanted))
    if type(got).__name__ != type(wanted).__name__:
        return False
    if isinstance(wanted, Record | Tree):
        if (pair := (id(got), id(wanted))) in met:
            return True
        met.add(pair)
        mine = getattr(got, "__dict__", {})  # a field that the student has added is no mistake
        return all(
            name in mine and _close(plain(mine[name]), plain(held), met)
            for name, held in vars(wanted).items()
        )
    if isinstance(wanted, frozenset):
        got, wanted = (tuple(sorted(items, key=_order)) for items in (got, wanted))
    if isinstance(wanted, tuple):
        pairs = zip(got, wanted, strict=False)
        return len(got) == len(wanted) and all(_close(one, other, met) for one, other in pairs)
    return is_ours(wanted) and written(got) == written(wanted)
