"""Boards as they look on a table, with the place of everything that can be clicked or moved."""

import cmath
import math
from collections.abc import Hashable

from lecturekit.common.language import N_, tr
from lecturekit.pictures.diagram import board_facts as facts
from lecturekit.pictures.labels import short_label
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.board_parts import SMALL_UNIT, BoardArt, circle_in
from lecturekit.pictures.svg.grids import draw_grid
from lecturekit.pictures.svg.shapes import Box, element, number, painted, path, text, translate
from lecturekit.pictures.svg.trails import draw_trail
from lib.boards import Board, Grid, Heaps, Pegs, Pits, Trail

MOST_SEEDS = 19  # drawn in one pit, whose count is written beside it
GOLDEN_ANGLE = 2.39996  # between seeds, which packs them as a sunflower does
MOST_COUNTERS = 30  # drawn of one heap, whose size is written beside it


def draw_board(board: Board, unit: float = 40, disks: int = 0) -> BoardArt:
    """`unit` is the side of a square. Pegs leave room for `disks` disks, to share a scale."""
    if not facts.can_draw(board):
        message = N_(
            "The board {board} is too big to draw: the most is {disks} disks, "
            "{heaps} pegs, heaps or pits in a row, or {squares} squares a side."
        )
        most = {"disks": facts.MOST_DISKS, "heaps": facts.MOST_HEAPS, "squares": facts.MOST_SQUARES}
        raise ValueError(tr(message, board=short_label(facts.board_text(board)), **most))
    match board:
        case Pegs():
            return _pegs(board, unit, max(disks, facts.tallest_stack(board), 1))
        case Heaps():
            return _heaps(board, unit)
        case Grid():
            return draw_grid(board, unit)
        case Pits():
            return _pits(board, unit)
        case Trail():
            return draw_trail(board, unit)


def _pegs(board: Pegs, unit: float, count: int) -> BoardArt:
    small = unit <= SMALL_UNIT
    # A few disks keep their numbers even in a node; many share the room of about ten.
    thick = unit * (0.64 if small and count <= 3 else 0.4) * min(1, 12 / count)
    step = unit * (0.35 if small else 0.27 if unit <= 40 else 0.38) * min(1, 7 / count)
    narrowest = thick * 1.4 if count <= 12 else unit * 0.5
    pitch = narrowest + step * (count - 1) + unit * 0.14
    floor, base = thick * count + unit * 0.25, max(2, unit * 0.1)
    lettering = 0 if small else min(unit * 0.36, 20)
    drawn = BoardArt(width=pitch * len(board.disks), height=floor + base + lettering * 1.25)
    rods, names, pieces = "", "", ""
    for index, (name, stack) in enumerate(board.disks.items()):
        x = pitch * (index + 0.5)
        drawn.spots[name] = Box(pitch * index, 0, pitch, drawn.height)
        rods += path("M", x, base / 2, "V", floor)
        if lettering:
            label = text(short_label(str(name), 8, 1), lettering, theme.MUTED)
            names += label.around(x, drawn.height - lettering / 2)
        for level, disk in enumerate(stack, 1):
            width = narrowest + step * (max(disk, 1) - 1)
            box = drawn.disks[disk] = Box(x - width / 2, floor - thick * level, width, thick)
            pieces += _disk(disk, box)
    rods += path("M", base / 2, floor + base / 2, "H", drawn.width - base / 2)
    drawn.svg = element("path", d=rods, stroke=theme.WOOD, stroke_width=base) + names + pieces
    return drawn


def _disk(disk: int, box: Box) -> str:
    svg = element(
        "rect",
        width=box.width,
        height=box.height,
        rx=box.height / 2,
        fill=theme.DISKS[(disk - 1) % len(theme.DISKS)],
        stroke=theme.INK,
        stroke_width=None if box.height >= 10 else 0.7,
    )
    if box.height >= 10:
        size = box.height * 0.88
        x, y = box.width / 2, box.height / 2 + size * 0.36
        svg += element("text", number(disk), x=x, y=y, font_size=size)
    return element("g", svg, data_disk=disk, transform=translate(box.x, box.y))


def _heaps(board: Heaps, unit: float) -> BoardArt:
    """Each heap is its size, and then a row of counters."""
    small = unit <= SMALL_UNIT
    pitch, most = (unit * 0.85, 8) if small else (unit * 0.9, MOST_COUNTERS)
    size = max(14, unit * 0.45)
    figures = [text(short_label(str(heap), 12), size, theme.MUTED) for heap in board.sizes]
    left = max((figure.width for figure in figures), default=0) + pitch * 0.25
    drawn = BoardArt(width=left + pitch, height=pitch * max(len(figures), 1))
    counters = ""
    for index, (heap, figure) in enumerate(zip(board.sizes, figures, strict=True)):
        y = pitch * (index + 0.5)
        drawn.svg += figure.around(left - pitch * 0.25 - figure.width / 2, y)
        shown = min(heap, most)
        start = left
        if heap > shown:
            drawn.svg += text("…", size, theme.MUTED).around(left + pitch / 2, y)
            start += pitch
        if not heap:
            dash = path("M", left + pitch * 0.25, y, "h", pitch * 0.5)
            drawn.svg += element("path", d=dash, stroke=theme.LINE, stroke_width=unit / 14)
        for place in range(shown):
            box = Box(start + pitch * place, pitch * index, pitch, pitch)
            drawn.spots[index, shown - place] = box
            counters += circle_in(box, 0.39)
        drawn.width = max(drawn.width, start + pitch * shown)
    drawn.svg += painted(counters, fill=theme.ACCENT)
    return drawn


def _pits(board: Pits, unit: float) -> BoardArt:
    """Sowing goes anticlockwise: South's row to the right, and North's to the left.

    A large board has seeds in its pits and counts beside them. A small one has only the counts.
    """
    small = unit <= SMALL_UNIT
    pitch = unit * 1.3
    rim, size = pitch * 0.08, max(14, unit * 0.4)
    counts = 0 if small else size * 1.2  # the height of a row of counts, or of a store's name
    columns = max(len(board.south), len(board.north), 1)
    drawn = BoardArt(width=pitch * (columns + 2) + 2 * rim, height=2 * (pitch + rim + counts))
    top, right = rim + counts, rim + pitch * (columns + 1)
    upper, lower = top - counts / 2, top + 2 * pitch + counts / 2  # the middles of those rows
    pits: dict[Hashable, tuple[int, float, float, int]] = {  # seeds, left, top, pits high
        ("North", "store"): (board.north_store, rim, top, 2),
        ("South", "store"): (board.south_store, right, top, 2),
    }
    for index, seeds in enumerate(board.north):
        pits["North", index] = seeds, right - pitch * (index + 1), top, 1
    for index, seeds in enumerate(board.south):
        pits["South", index] = seeds, rim + pitch * (index + 1), top + pitch, 1

    whole = {"width": drawn.width, "height": drawn.height}
    drawn.svg = element("rect", "", rx=pitch * 0.4, fill=theme.DARK_SQUARE, **whole)
    for spot, (seeds, left, y, high) in pits.items():
        box = drawn.spots[spot] = Box(left, y, pitch, pitch * high)
        gap = pitch * 0.05
        hollow = Box(left + gap, y + gap, pitch - 2 * gap, box.height - 2 * gap)._asdict()
        drawn.svg += element("rect", "", rx=pitch * 0.45, fill=theme.LIGHT_SQUARE, **hollow)
        count = text(short_label(str(seeds), 4), size, bold=high == 2)
        if small:
            drawn.svg += count.around(*box.centre)
            continue
        count_at = upper if y == top and left != right else lower
        drawn.svg += count.around(box.centre[0], count_at) + _seeds(
            min(seeds, MOST_SEEDS * high), box
        )
    for name, left, y in () if small else (("North", rim, lower), ("South", right, upper)):
        drawn.svg += text(facts.side_name(name), min(size, pitch * 0.3)).around(left + pitch / 2, y)
    return drawn


def _seeds(count: int, pit: Box) -> str:
    (x, y), size = pit.centre, pit.width * 0.13
    stretch = math.sqrt(pit.height / pit.width)
    data = ""
    for seed in range(count):
        at = cmath.rect(size * 0.64 * math.sqrt(seed + 0.5 * (count > 1)), seed * GOLDEN_ANGLE)
        left, top = x + at.real / stretch - size / 2, y + at.imag * stretch - size / 2
        data += circle_in(Box(left, top, size, size), 0.5)
    return painted(data, fill=theme.ACCENT, stroke=theme.LIGHT_SQUARE, stroke_width=0.5)
