"""What all drawings of boards are made of."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache

from lecturekit.pictures.svg.shapes import Art, Box, path, text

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


def letter_in_each(letter: str, boxes: list[Box], size: float, bold: bool = False) -> str:
    """`size` is in box widths."""
    art = text(letter, boxes[0].width * size, bold=bold)
    return "".join(art.around(*box.centre) for box in boxes)


@lru_cache(maxsize=512)
def outline_of(box: Box) -> str:
    return path("M", box.x, box.y, "h", box.width, "v", box.height, "h", -box.width, "z")


def diamond_in(box: Box, reach: float) -> str:
    (x, y), arm = box.centre, box.width * reach
    return path("M", x - arm, y, "L", x, y - arm, x + arm, y, x, y + arm, "z")


def cross_in(box: Box, reach: float) -> str:
    (x, y), arm = box.centre, box.width * reach
    falling = path("M", x - arm, y - arm, "L", x + arm, y + arm)
    return falling + path("m", 0, -2 * arm, "L", x - arm, y + arm)


@lru_cache(maxsize=512)
def circle_in(box: Box, radius: float) -> str:
    """Path data, so that all the discs of a board are one element. `radius` is in box widths."""
    (x, y), r = box.centre, round(box.width * radius, 1)
    return path("M", x - r, y, "a", r, r, 0, 0, 0, 2 * r, 0, "a", r, r, 0, 0, 0, -2 * r, 0)
