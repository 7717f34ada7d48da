"""What all drawings of boards are made of."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache

from lecturekit.pictures.svg.shapes import Art, Box, path

SMALL_UNIT = 20  # at this size or less, a board is a node of a tree and leaves out its lettering


@dataclass
class BoardArt:
    svg: str = ""
    width: float = 0
    height: float = 0
    # By (row, column) on a Grid, by name for Pegs, by (heap, counters taken) for Heaps,
    # by (side, index) or (side, "store") for Pits.
    spots: dict[Hashable, Box] = field(default_factory=dict)
    disks: dict[int, Box] = field(default_factory=dict)

    @property
    def art(self) -> Art:
        return Art(self.svg, self.width, self.height)


@lru_cache(maxsize=512)
def circle_in(box: Box, radius: float) -> str:
    """Path data, so that all the discs of a board are one element. `radius` is in box widths."""
    (x, y), r = box.centre, round(box.width * radius, 1)
    return path("M", x - r, y, "a", r, r, 0, 0, 0, 2 * r, 0, "a", r, r, 0, 0, 0, -2 * r, 0)
