"""`plot`: lines, each named at its end."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from numbers import Real
from typing import Any

from lecturekit.common.language import tr
from lecturekit.common.printing import prose
from lecturekit.pictures.charts.axes import Scale, powers_of_ten, round_ticks, tick_labels
from lecturekit.pictures.charts.data import axis_name, chart_label, check_mapping, checked_number
from lecturekit.pictures.labels import figure_text
from lecturekit.pictures.layout.spacing import keep_apart
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.sizes import LABEL_SIZE
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Art, Point, document, element, path, text, upwards

WIDTH, HEIGHT = 820, 380
TOP, BOTTOM = 12, HEIGHT - 54  # of the area for the lines
LEAST_ROOM = 360  # for the lines, however long their names are
MOST_LINES, MOST_POINTS = 12, 2000
MOST_MARKERS = 32  # on one line


def plot(
    series: Mapping[str, Mapping[Any, float]],
    *,
    x: str,
    y: str,
    log: bool = False,
    caption: str | None = None,
) -> Picture:
    """A line for each name in `series`, through its {x: y}. `x` and `y` name the axes."""
    check_mapping(series, "series", '{"a": {x: y}}', MOST_LINES)
    for name, points in series.items():
        check_mapping(points, f"series[{name!r}]", "{x: y}", MOST_POINTS)
    keys = list(dict.fromkeys(key for points in series.values() for key in points))
    numeric = all(isinstance(key, Real) for key in keys)
    xs = {key: checked_number(key, False) if numeric else index for index, key in enumerate(keys)}
    lines = [
        sorted((xs[key], checked_number(value, log)) for key, value in points.items())
        for points in series.values()
    ]
    names = [
        text(chart_label(name), colour=_style(index).colour, bold=True)
        for index, name in enumerate(series)
    ]

    y_ticks = _y_ticks([height for line in lines for _, height in line], log)
    left = max(label.width for label in tick_labels(y_ticks)) + 38
    margin = max(name.width for name in names) + 16
    right = max(WIDTH - margin, left + LEAST_ROOM)
    least, most = min(xs.values()), max(xs.values())
    spare = (most - least) * 0.02 or max(abs(most) * 0.02, 1)
    across = Scale(least - spare, most + spare, left, right)
    up = Scale(y_ticks[0], y_ticks[-1], BOTTOM, TOP, log)
    pixels = [[(across.pixel(at), up.pixel(height)) for at, height in line] for line in lines]

    svg = _y_axis(y_ticks, up, across) + _x_axis(_x_ticks(xs, numeric), across)
    svg += upwards(text(axis_name(y, log))).around(10, (TOP + BOTTOM) / 2)
    svg += text(chart_label(x)).around((left + right) / 2, HEIGHT - 12)
    svg += "".join(_line(index, line) for index, line in enumerate(pixels))
    svg += _names_at_ends(names, [line[-1] for line in pixels], right + 8)

    # Translators: {x} and {y} are the names of the axes, as the program gave them.
    heading = tr("A line chart of {y} against {x}.", x=x, y=axis_name(y, log))
    listed = {
        name: [f"{figure_text(key)}: {figure_text(value)}" for key, value in points.items()]
        for name, points in series.items()
    }
    gist = [
        # Translators: {name} is a line of a chart. {first} and {last} are points, such as "1: 5".
        tr("{name} goes from {first} to {last}.", name=name, first=points[0], last=points[-1])
        for name, points in listed.items()
    ]
    data = [f"{name}: {'; '.join(points)}" for name, points in listed.items()]
    art = document(Art(svg, right + margin, HEIGHT))
    return Picture(art, prose(heading, *gist), "\n".join([heading, *data]), caption)


def _style(index: int) -> theme.Series:
    return theme.SERIES[index % len(theme.SERIES)]


def _y_ticks(heights: Sequence[float], log: bool) -> list[float]:
    if log:
        return powers_of_ten(min(heights), max(heights), 7)
    whole = all(height == int(height) for height in heights)
    return round_ticks(min(0, *heights), max(0, *heights), 7, whole)


def _x_ticks(xs: Mapping[Any, float], numeric: bool) -> list[tuple[float, Art]]:
    if not numeric:
        return [(at, text(chart_label(key), colour=theme.MUTED)) for key, at in xs.items()]
    least, most = min(xs.values()), max(xs.values())
    whole = all(at == int(at) for at in xs.values())
    count = 12 if -1000 < least <= most < 1000 else 6
    ticks = [tick for tick in round_ticks(least, most, count, whole) if least <= tick <= most]
    ticks = ticks or [least]
    return list(zip(ticks, tick_labels(ticks), strict=True))


def _y_axis(ticks: Sequence[float], up: Scale, across: Scale) -> str:
    svg, axis = "", path("M", across.start, TOP, "V", BOTTOM)
    for tick, label in zip(ticks, tick_labels(ticks), strict=True):
        start = across.start, up.pixel(tick)
        svg += element("path", d=path("M", *start, "H", across.end), stroke=theme.FAINT)
        svg += label.around(across.start - 8 - label.width / 2, up.pixel(tick))
        axis += path("M", *start, "h", -4)
    return svg + element("path", d=axis, stroke=theme.LINE)


def _x_axis(ticks: Sequence[tuple[float, Art]], across: Scale) -> str:
    """Where the labels would collide, only every second (or third...) is written."""
    placed = [(across.pixel(tick), label) for tick, label in ticks]
    every = 1
    while any(b - a < (c.width + d.width) / 2 + 8 for (a, c), (b, d) in pairwise(placed[::every])):
        every += 1
    svg, axis = "", path("M", across.start, BOTTOM, "H", across.end)
    for at, label in placed[::every]:
        svg += label.around(max(at, label.width / 2), BOTTOM + 17)
        axis += path("M", at, BOTTOM, "v", 4)
    return svg + element("path", d=axis, stroke=theme.LINE)


def _line(index: int, points: Sequence[Point]) -> str:
    colour, marker, dashes = _style(index)
    data = path("M", *(part for point in points for part in point))
    svg = element(
        "path", d=data, fill="none", stroke=colour, stroke_width=2.5, stroke_dasharray=dashes
    )
    marked = points[:: -math.ceil(len(points) / MOST_MARKERS)]  # from the last point back
    markers = "".join(path("M", *point) + marker for point in marked)
    fill = colour if index < len(theme.SERIES) else theme.PAPER
    return svg + element("path", d=markers, fill=fill, stroke=colour, stroke_width=1.2)


def _names_at_ends(names: Sequence[Art], ends: Sequence[Point], left: float) -> str:
    """Each name is level with the end of its line if there is room, or else dots lead to it."""
    order = sorted(range(len(ends)), key=lambda index: ends[index][1])
    levels = keep_apart([ends[index][1] for index in order], [LABEL_SIZE + 3] * len(ends))
    shift = max(0, LABEL_SIZE / 2 - levels[0]) - max(0, levels[-1] - BOTTOM)
    last = max(x for x, _ in ends)
    svg = ""
    for index, level in zip(order, levels, strict=True):
        name, y = names[index], level + shift
        svg += name.around(left + name.width / 2, y)
        if ends[index][0] < last:
            dots = path("M", *ends[index], "L", left - 3, y)
            svg += element("path", d=dots, stroke=_style(index).colour, stroke_dasharray=".5 5")
    return svg
