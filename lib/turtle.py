"""A turtle that keeps the lines that it draws. Its methods have the names of Python's own turtle.

That one needs a window, which a notebook, a slide and a page of paper do not have.
"""

import math
from dataclasses import dataclass, field
from numbers import Real

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lib.boards import Line, Trail

MOST_LINES = 50_000


@dataclass(repr=False)
class Turtle:
    """It starts at (0, 0) and faces right. `heading` is in degrees, and 90 is up."""

    x: float = 0
    y: float = 0
    heading: float = 0
    pen_is_down: bool = True
    lines: list[Line] = field(default_factory=list)

    def forward(self, distance: float) -> None:
        distance, angle = _number(distance, "distance"), math.radians(self.heading)
        x, y = self.x + distance * math.cos(angle), self.y + distance * math.sin(angle)
        if self.pen_is_down:
            if len(self.lines) == MOST_LINES:
                text = N_("A turtle draws at most {most:,} lines. Use fewer levels.")
                raise ValueError(tr(text, most=MOST_LINES))
            self.lines.append(((self.x, self.y), (x, y)))
        self.x, self.y = x, y

    def backward(self, distance: float) -> None:
        self.forward(-_number(distance, "distance"))

    def left(self, angle: float) -> None:
        self.heading = (self.heading + _number(angle, "angle")) % 360

    def right(self, angle: float) -> None:
        self.left(-_number(angle, "angle"))

    def penup(self) -> None:
        self.pen_is_down = False

    def pendown(self) -> None:
        self.pen_is_down = True

    def board(self) -> Trail:
        return Trail(tuple(self.lines), (self.x, self.y), self.heading)

    def __repr__(self) -> str:
        numbers = {"x": self.x, "y": self.y, "heading": round(self.heading, 2) % 360}
        parts = [f"{name}={round(n, 2):g}" for name, n in numbers.items() if round(n, 2)]
        if not self.pen_is_down:
            parts.append("pen_is_down=False")
        return f"Turtle({', '.join(parts)})"


def _number(value: float, name: str) -> float:
    if not isinstance(value, float | Real):
        raise TypeError(tr("{name} must be a number, not {value}.", name=name, value=brief(value)))
    if not -1e100 < value < 1e100:
        raise ValueError(tr("{name} is too large to draw: {value}.", name=name, value=brief(value)))
    return float(value)
