"""`sketch`: lines and polygons, such as a fractal."""

import math
import zlib
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from lecturekit.common.language import N_, tr, trn
from lecturekit.common.printing import prose
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.refusals import refusal
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Art, Point, document, element, path

WIDTH, HEIGHT = 820, 380
MOST_POINTS = 100_000
MOST_LISTED = 30  # points in the text form; a checksum stands for the rest


def sketch(
    shapes: Iterable[Sequence[Point]], *, fill: bool = False, caption: str | None = None
) -> Picture:
    """Draw each shape, a list of (x, y) points with y up, as a line or a filled polygon."""
    figures = _figures(shapes)
    points = [point for figure in figures for point in figure] or [(0, 0)]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    left, right, bottom, top = min(xs), max(xs), min(ys), max(ys)
    scale = 1 / (max((right - left) / WIDTH, (top - bottom) / HEIGHT) or 1)

    data = ""
    for figure in figures:
        if fill and _area(figure) < 0:  # shapes that wind opposite ways would cancel out
            figure = figure[::-1]
        steps = [step for x, y in figure for step in ((x - left) * scale, (top - y) * scale)]
        data += path("M", *steps, "z" if fill or len(figure) == 1 else "")
    weight = 0.4 if fill else 2.5 if len(points) < 300 else 1.5 if len(points) < 3000 else 0.8
    colour = theme.ACCENT if fill else "none"
    svg = element("path", d=data, fill=colour, stroke=theme.ACCENT, stroke_width=weight)
    art = document(Art(svg, (right - left) * scale, (top - bottom) * scale), margin=14)

    if fill:
        alt = trn(
            "A drawing of {count} filled shape.",
            "A drawing of {count:,} filled shapes.",
            len(figures),
        )
    else:
        alt = trn("A drawing of {count} line.", "A drawing of {count:,} lines.", len(figures))
    corner, opposite = f"({left:z.3g}, {bottom:z.3g})", f"({right:z.3g}, {top:z.3g})"
    alt = prose(
        alt, tr("It reaches from {corner} to {opposite}.", corner=corner, opposite=opposite)
    )
    # Rounded to the picture's scale, so that the last digit of a sine cannot change the text.
    digits = max(0, math.ceil(math.log10(scale)))
    lines = [
        " ".join(f"({_rounded(x, digits)}, {_rounded(y, digits)})" for x, y in figure)
        for figure in figures
    ]
    if len(points) > MOST_LISTED:
        checksum = format(zlib.crc32("\n".join(lines).encode()), "08x")
        lines = [tr("Points: {count:,}. Checksum: {sum}", count=len(points), sum=checksum)]
    return Picture(art, alt, "\n".join([alt, *lines]), caption)


def _rounded(value: float, digits: int) -> str:
    return f"{round(round(value, digits + 6), digits):z.12g}"


def _area(figure: Sequence[Point]) -> float:
    sides = zip(figure, [*figure[1:], figure[0]], strict=True)
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in sides) / 2


def _figures(shapes: Any) -> list[list[Point]]:
    figures: list[list[Point]] = []
    room = MOST_POINTS
    for shape in shapes if isinstance(shapes, Iterable) else [shapes]:
        try:
            figure = [(float(x), float(y)) for x, y in islice(shape, room + 1)]
        except (TypeError, ValueError):
            raise refusal(
                N_("Each shape must be a list of (x, y) points, not {value}."), shape
            ) from None
        if not all(math.isfinite(x + y) for x, y in figure):
            raise refusal(N_("Points must be finite, unlike some in {value}."), shape, ValueError)
        room -= max(len(figure), 1)
        if room < 0:
            raise ValueError(
                tr("A sketch takes at most {most:,} points: recurse less deeply.", most=MOST_POINTS)
            )
        if figure:
            figures.append(figure)
    return figures
