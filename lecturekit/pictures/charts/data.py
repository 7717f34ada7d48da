"""Checks on the data of a chart."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from lecturekit.common.printing import brief
from lecturekit.pictures.labels import short_label

LARGEST, SMALLEST_ON_LOG_SCALE = 1e200, 1e-300  # beyond these, the ticks would not fit in floats


def chart_label(words: object) -> str:
    return short_label(str(words).replace("\n", " "), letters=36)


def axis_name(words: object, log: bool) -> str:
    return chart_label(words) + (" (log scale)" if log else "")


def check_mapping(given: object, what: str, form: str, most: int) -> None:
    if not isinstance(given, Mapping):
        raise TypeError(f"{what} must be a dictionary {form}, not {brief(given)}.")
    if not 1 <= len(given) <= most:
        raise ValueError(f"{what} must have from 1 to {most:,} entries, not {len(given):,}.")


def checked_number(value: Any, log: bool) -> float:
    if not issubclass(type(value), Real):
        raise TypeError(f"A chart needs numbers, not {brief(value)}.")
    if not abs(value) < LARGEST:
        raise ValueError(f"A chart needs finite numbers below 1e200, not {brief(value)}.")
    if log and value <= 0:
        raise ValueError(f"With log=True every value must be above 0, not {value}.")
    return max(float(value), SMALLEST_ON_LOG_SCALE) if log else float(value)
