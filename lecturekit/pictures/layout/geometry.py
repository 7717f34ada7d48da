"""What every arrangement of a diagram is made of: boxes, and the lines between them.

Layers are worked out along the way that the tree grows and across it, and turned to x and y last.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from lecturekit.pictures.svg.shapes import Art, Box, Point, path

LOOP = 16  # room for a move that changes nothing


class Route(NamedTuple):
    line: str  # path data
    tag: Point  # the centre of the edge's label and result
    tips: tuple[tuple[Point, Point], ...]  # each arrowhead: a point behind it, and its point
    points: tuple[Point, ...]  # the line stays among these


class Arrangement(NamedTuple):
    nodes: list[Box]
    routes: list[Route]
    width: float
    height: float


class Orientation(NamedTuple):
    """Which way a diagram grows, and the space to add between neighbours and between layers."""

    sideways: bool
    across: float = 0
    along: float = 0
    raised: bool = False  # whether edge labels are above their nodes, in a sideways tree

    def turn(self, along: float, across: float) -> Point:
        return (along, across) if self.sideways else (across, along)

    def measure(self, arts: Sequence[Art]) -> tuple[list[float], list[float]]:
        """The sizes along, and the sizes across."""
        widths, heights = [art.width for art in arts], [art.height for art in arts]
        return (widths, heights) if self.sideways else (heights, widths)

    def bend(self, swing: float) -> float:
        """The room between two layers that a curve needs, to move `swing` across."""
        room = min(12 + swing * 0.2, 44) if self.sideways else min(7 + swing * 0.13, 32)
        return room + self.along

    def curve(self, points: Sequence[Point], tag: Point) -> Route:
        """A smooth line through `points` that meets the nodes at right angles."""
        points = [points[0], *(b for a, b in pairwise(points) if b[0] > a[0] + 0.01)]
        rises = [(b[1] - a[1]) / (b[0] - a[0]) for a, b in pairwise(points)]
        # The harmonic mean of the slopes on either side keeps the curve from overshooting.
        slopes = [0, *(2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(rises)), 0]
        steps: list[str | float] = ["M", *self.turn(*points[0])]
        onward = "H" if self.sideways else "V"
        for index, ((start, was), (end, now)) in enumerate(pairwise(points)):
            if abs(now - was) > 0.05:
                leaves, arrives = slopes[index], slopes[index + 1]
                reach = (end - start) * (0.4 if leaves or arrives else 0.5)
                steps += ["C", *self.turn(start + reach, was + reach * leaves)]
                steps += [*self.turn(end - reach, now - reach * arrives), *self.turn(end, now)]
            elif steps[-2] == onward:
                steps[-1] = end
            else:
                steps += [onward, end]
        return Route(path(*steps), tag, (), tuple(self.turn(*point) for point in points))


def largest(sizes: Sequence[float], layers: Sequence[int], depth: int) -> list[float]:
    """The largest size in each layer."""
    found = [0.0] * depth
    for size, layer in zip(sizes, layers, strict=True):
        found[layer] = max(found[layer], size)
    return found


def stack(leads: Sequence[float], thick: Sequence[float]) -> tuple[list[float], list[float]]:
    """Where each layer starts and ends, given the room that leads up to it."""
    ends = list(accumulate(a + b for a, b in zip([0, *leads[1:]], thick, strict=True)))
    return [end - size for end, size in zip(ends, thick, strict=True)], ends


def loop_on(box: Box, tag: Art) -> Route:
    """The route of a move that leads back to the same position."""
    x, y = box.x + box.width, box.centre[1]
    line = path("M", x, y - 5, "c", LOOP + 4, -10, LOOP + 4, 20, 0, 10)
    tip = ((x + LOOP, y + 9), (x, y + 5))
    return Route(line, (x + LOOP + tag.width / 2, y), (tip,), ((x, y - 8), (x + LOOP, y + 8)))
