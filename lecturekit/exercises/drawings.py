"""When two turtles have done the same thing, however they went about it."""

import cmath
import math
from collections import defaultdict

from lib.turtle import Turtle

Stretch = tuple[float, float, float, float]  # a direction, an offset, and from where to where


def ending(turtle: Turtle) -> tuple[float, float, float, bool]:
    heading = _rounded(turtle.heading) % 360
    return _rounded(turtle.x), _rounded(turtle.y), heading, turtle.pen_is_down


def ink(turtle: Turtle) -> frozenset[Stretch]:
    """What is on the paper. A line may be drawn in pieces, in either direction, or twice."""
    on_rulers = defaultdict(list)
    for line in turtle.lines:
        start, end = (complex(*point) for point in line)
        if _rounded(abs(end - start)):
            angle = cmath.phase(end - start)
            if not 0 <= _rounded(math.degrees(angle)) < 180:
                angle -= math.copysign(math.pi, angle)
            start, end = (point * cmath.rect(1, -angle) for point in (start, end))
            ruler = _rounded(math.degrees(angle)), _rounded(start.imag)
            on_rulers[ruler].append(sorted([_rounded(start.real), _rounded(end.real)]))
    stretches: list[Stretch] = []
    for ruler, pieces in on_rulers.items():
        for first, last in sorted(pieces):
            if stretches and stretches[-1][:2] == ruler and first <= stretches[-1][3]:
                *_, first, reached = stretches.pop()
                last = max(last, reached)
            stretches.append((*ruler, first, last))
    return frozenset(stretches)


def _rounded(value: float) -> float:
    """In two steps, so that 1.5625 goes the same way whichever side its last digits are on."""
    return round(round(value, 7), 3)
