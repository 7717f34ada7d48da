"""A turtle's lines, with a ring where it started and an arrowhead where it is now."""

import cmath
import math

from lecturekit.pictures.diagram.board_facts import corners_of
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.board_parts import BoardArt, circle_in
from lecturekit.pictures.svg.shapes import Box, Point, painted, path
from lib.boards import Trail

_UNITS_ACROSS, _UNITS_DOWN = 13, 5
_MARGIN = 12  # room for the arrowhead


def draw_trail(trail: Trail, unit: float) -> BoardArt:
    (left, bottom), (right, top) = trail.frame or corners_of([trail])
    scale = unit / (max((right - left) / _UNITS_ACROSS, (top - bottom) / _UNITS_DOWN) or 1)

    def placed(point: Point) -> Point:
        return _MARGIN + (point[0] - left) * scale, _MARGIN + (top - point[1]) * scale

    data, pen = [], None
    for start, end in trail.lines:
        data += [path("M", *placed(start))] * (start != pen) + [path("L", *placed(end))]
        pen = end
    weight = 2.5 if len(trail.lines) < 150 else 1.5 if len(trail.lines) < 1500 else 0.8
    svg = painted("".join(data), stroke=theme.ACCENT, stroke_width=weight)
    for start, _ in trail.lines[:1]:
        x, y = placed(start)
        svg += painted(circle_in(Box(x - 4, y - 4, 8, 8), 0.5), theme.PAPER, stroke=theme.INK)
    here, angle = complex(*placed(trail.place)), -math.radians(trail.heading)
    tips = [
        here + cmath.rect(reach, angle + turn) for reach, turn in ((11, 0), (7, 2.2), (7, -2.2))
    ]
    arrowhead = path("M", *(part for tip in tips for part in (tip.real, tip.imag)), "z")
    svg += painted(arrowhead, theme.RED, stroke=theme.PAPER)
    width, height = placed((right, bottom))
    return BoardArt(svg, width + _MARGIN, height + _MARGIN)
