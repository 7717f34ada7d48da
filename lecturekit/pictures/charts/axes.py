"""The scales of a chart, and their ticks."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lecturekit.common.language import grouped
from lecturekit.pictures.sizes import LABEL_SIZE
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Art, text


class Scale(NamedTuple):
    """Maps the values from `least` to `most` onto the pixels from `start` to `end`."""

    least: float
    most: float
    start: float
    end: float
    log: bool = False

    def pixel(self, value: float) -> float:
        values = (self.least, value, self.most)
        least, here, most = map(math.log10, values) if self.log else values
        return self.start + (self.end - self.start) * ((here - least) / (most - least))


def round_ticks(least: float, most: float, count: int, whole: bool) -> list[float]:
    """Round numbers from `least` or below to `most` or above, about `count` steps apart."""
    if most - least <= max(abs(least), abs(most)) * 1e-12 + 1e-300:
        most = least + max(1, abs(least) / 10)
    rough = max((most - least) / count, 1 if whole else 0)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough * 0.999)
    first, last = math.floor(least / step + 1e-9), math.ceil(most / step - 1e-9)
    return [float(f"{index * step:.14g}") for index in range(first, last + 1)]


def powers_of_ten(least: float, most: float, count: int) -> list[float]:
    """At most `count` + 1 evenly spaced powers of ten, from below `least` to above `most`."""
    low = math.floor(math.log10(least))
    span = max(math.ceil(math.log10(most)) - low, 1)
    step = math.ceil(span / count)
    return [10.0**power for power in range(low, low + span + step, step)]


def tick_labels(ticks: Sequence[float]) -> list[Art]:
    """In figures if they all fit, else all with powers of ten."""
    if all(tick == 0 or 1e-4 <= abs(tick) < 1e10 for tick in ticks):
        return [_muted(grouped(f"{tick:z,.14g}")) for tick in ticks]
    return [_with_power(tick) for tick in ticks]


def _with_power(tick: float) -> Art:
    digits, power = f"{tick:.12e}".split("e")
    if not tick or not int(power):
        return _muted(f"{tick:zg}")
    factor = "" if float(digits) == 1 else f"{float(digits):.13g}\N{MULTIPLICATION SIGN}"
    base, raised = _muted(f"{factor}10"), _muted(str(int(power)), 12)
    return Art(base.svg + raised.at(base.width, -3), base.width + raised.width, base.height)


def _muted(figures: str, size: float = LABEL_SIZE) -> Art:
    return text(figures.replace("-", "\N{MINUS SIGN}"), size, theme.MUTED)
