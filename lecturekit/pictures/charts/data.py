"""Checks on the data of a chart."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from lecturekit.common.arguments import whole_number
from lecturekit.common.language import N_, tr
from lecturekit.pictures.labels import short_label
from lecturekit.pictures.refusals import refusal

LARGEST, SMALLEST_ON_LOG_SCALE = 1e200, 1e-300  # beyond these, the ticks would not fit in floats


def chart_label(words: object) -> str:
    return short_label(str(words).replace("\n", " "), letters=36)


def axis_name(words: object, log: bool) -> str:
    return tr("{name} (log scale)", name=chart_label(words)) if log else chart_label(words)


def check_mapping(given: object, name: str, example: str, most: int) -> None:
    if not isinstance(given, Mapping):
        message = N_("{name} must be a dictionary such as {example}, not {value}.")
        raise refusal(message, given, name=name, example=example)
    whole_number(len(given), f"len({name})", 1, most)


def checked_number(value: Any, log: bool) -> float:
    if not issubclass(type(value), Real):
        raise refusal(N_("A chart needs numbers, not {value}."), value)
    if not abs(value) < LARGEST:
        raise refusal(
            N_("A chart needs finite numbers below 1e200, not {value}."), value, ValueError
        )
    if log and value <= 0:
        raise refusal(
            N_("With log=True every value must be above 0, not {value}."), value, ValueError
        )
    return max(float(value), SMALLEST_ON_LOG_SCALE) if log else float(value)
