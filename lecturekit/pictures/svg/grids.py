"""A `Grid`, in each of its styles."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.board_parts import SMALL_UNIT, BoardArt, circle_in
from lecturekit.pictures.svg.shapes import Box, element, painted, path, text, translate
from lib.boards import Grid

# In a square of 20 by 20: a crown of five points on a band.
QUEEN = (
    "M4.6 14L2.4 6l4 4.2L6.6 3.8l2.3 5.4L10 2.4l1.1 6.8l2.3-5.4l.2 6.4l4-4.2L15.4 14z"
    "M4.6 15.6h10.8v1.8H4.6z"
)


def draw_grid(board: Grid, unit: float) -> BoardArt:
    if board.style == "dots":
        return _dots(board, unit)
    rows, columns = max(len(board.rows), 1), max([1, *map(len, board.rows)])
    if unit <= SMALL_UNIT and max(rows, columns) > 3:
        unit *= 0.85 if max(rows, columns) == 4 else 0.72
    rim = unit * 0.12 if board.style == "holes" else 0
    drawn = BoardArt(width=unit * columns + 2 * rim, height=unit * rows + 2 * rim)
    squares: dict[str, list[Box]] = {}
    dark = ""
    for row, line in enumerate(board.rows):
        for column, letter in enumerate(line):
            box = drawn.spots[row, column] = Box(rim + unit * column, rim + unit * row, unit, unit)
            squares.setdefault(letter, []).append(box)
            if (row + column) % 2:
                dark += outline_of(box)
    whole = {"width": drawn.width, "height": drawn.height}
    if board.style == "map":
        return replace(drawn, svg=_map(squares, drawn, unit))
    if board.style == "sudoku":
        return replace(drawn, svg=_sudoku(squares, rows, columns, unit))
    if board.style == "chess":
        drawn.svg = element("rect", "", fill=theme.LIGHT_SQUARE, **whole)
        drawn.svg += painted(dark, fill=theme.DARK_SQUARE)
        drawn.svg += element("rect", "", fill="none", stroke=theme.WOOD, **whole)
    elif board.style == "holes":
        holes = circles(drawn.spots.values(), 0.42)
        drawn.svg = element("rect", "", rx=unit * 0.25, fill=theme.RACK, **whole)
        drawn.svg += painted(holes, fill=theme.PAPER)
    else:
        lines = [path("M", unit * x, 1, "V", drawn.height - 1) for x in range(1, columns)]
        lines += [path("M", 1, unit * y, "H", drawn.width - 1) for y in range(1, rows)]
        drawn.svg = painted("".join(lines), stroke=theme.LINE, stroke_width=max(1, unit / 24))
    for letter, boxes in squares.items():
        drawn.svg += _pieces(letter, boxes, discs=board.style == "holes")
    return drawn


def _map(squares: dict[str, list[Box]], drawn: BoardArt, unit: float) -> str:
    """Each kind of square has a sign as well as a colour: a wall is the only dark one."""
    svg = ""
    for letter, boxes in squares.items():
        fill = theme.MAP_SQUARES.get(letter, theme.PAPER if letter.isdigit() else theme.AMBER_TINT)
        data = "".join(map(outline_of, boxes))
        svg += painted(data, fill, stroke=theme.MAP_LINES, stroke_width=max(0.6, unit / 40))
    for letter, boxes in squares.items():
        if letter == "*":
            svg += painted(diamonds(boxes, 0.17), fill=theme.GREEN)
        elif letter == "o":
            svg += painted(circles(boxes, 0.27), fill=theme.ACCENT)
        elif letter == "x":
            svg += painted(crosses(boxes, 0.19), stroke=theme.RED, stroke_width=max(1.3, unit / 13))
        elif letter not in ". #":
            svg += letter_in_each(letter, boxes, 0.85 if unit <= SMALL_UNIT else 0.62, bold=True)
    outline = outline_of(Box(0, 0, drawn.width, drawn.height))
    return svg + painted(outline, stroke=theme.WALL, stroke_width=max(1, unit / 24))


def _dots(board: Grid, unit: float) -> BoardArt:
    """Dots and boxes. The even rows and columns, which hold the dots, are narrow."""
    narrow, wide = unit * 0.5, unit * 1.2

    def start(index: int) -> float:
        return index // 2 * (narrow + wide) + index % 2 * narrow

    columns = max([1, *map(len, board.rows)])
    drawn = BoardArt(width=start(columns), height=start(max(len(board.rows), 1)))
    dots = lines = free = ""
    for row, marks in enumerate(board.rows):
        for column, mark in enumerate(marks):
            left, top = start(column), start(row)
            box = Box(left, top, start(column + 1) - left, start(row + 1) - top)
            drawn.spots[row, column] = box
            (x, y), reach, taken = box.centre, (narrow + wide) / 2, mark not in ". "
            if row % 2 == column % 2 == 0:
                dots += circle_in(box, 0.28)
            elif row % 2 != column % 2:
                dx, dy = (0, reach) if row % 2 else (reach, 0)
                line = path("M", x - dx, y - dy, "L", x + dx, y + dy)
                lines, free = (lines + line, free) if taken else (lines, free + line)
            elif taken:
                # A and B, X and O, or 1 and 2 get different colours.
                fill = theme.MAP_LINES if mark == "*" else theme.OWNERS[ord(mark) % 2]
                whole = Box(x - reach, y - reach, 2 * reach, 2 * reach)
                drawn.svg += painted(outline_of(whole), fill)
                drawn.svg += "" if mark == "*" else letter_in_each(mark, [box], 0.7, bold=True)
    drawn.svg += painted(free, stroke=theme.MAP_LINES, stroke_dasharray="1 4")
    drawn.svg += painted(lines, stroke=theme.ACCENT, stroke_width=unit / 7)
    drawn.svg += painted(dots, fill=theme.INK)
    return drawn


def _sudoku(squares: dict[str, list[Box]], rows: int, columns: int, unit: float) -> str:
    """Thick lines divide a square grid into boxes: 2 by 2, 2 by 3 or 3 by 3 squares."""
    high = max(n for n in range(1, math.isqrt(rows) + 1) if rows % n == 0)
    high, wide = (high, rows // high) if rows == columns and high > 1 else (rows, columns)

    def lines(every_row: int, every_column: int) -> str:
        down = [path("M", unit * x, 0, "v", unit * rows) for x in range(0, columns, every_column)]
        across = [path("M", 0, unit * y, "h", unit * columns) for y in range(0, rows, every_row)]
        return "".join(down + across)

    outline = outline_of(Box(0, 0, unit * columns, unit * rows))
    svg = painted(outline, fill=theme.PAPER)
    svg += painted(lines(1, 1), stroke=theme.LINE, stroke_width=max(0.5, unit / 48))
    svg += painted(lines(high, wide) + outline, stroke=theme.INK, stroke_width=max(1.4, unit / 15))
    size = 0.9 if unit <= SMALL_UNIT else 0.68
    filled = {letter: boxes for letter, boxes in squares.items() if letter not in ". "}
    return svg + "".join(letter_in_each(letter, boxes, size) for letter, boxes in filled.items())


def _pieces(letter: str, boxes: list[Box], discs: bool) -> str:
    """All the pieces of one kind."""
    unit = boxes[0].width
    match letter:
        case "." | " ":
            return ""
        case "X" if discs:
            disc = painted(circles(boxes, 0.42), fill=theme.FIRST_DISC)
            return disc + painted(crosses(boxes, 0.14), stroke=theme.PAPER, stroke_width=unit / 11)
        case "O" if discs:
            disc = painted(circles(boxes, 0.42), fill=theme.SECOND_DISC, stroke=theme.AMBER)
            return disc + painted(circles(boxes, 0.19), stroke=theme.INK, stroke_width=unit / 13)
        case "X":
            return painted(crosses(boxes, 0.25), stroke=theme.ACCENT, stroke_width=unit / 8)
        case "O":
            return painted(circles(boxes, 0.27), stroke=theme.RED, stroke_width=unit / 8)
        case "*":
            return painted(circles(boxes, 0.13), fill=theme.RED)
        case "Q":
            scale = f" scale({unit / 20:.3g})"
            return "".join(
                element("path", d=QUEEN, stroke=theme.INK, transform=translate(x, y) + scale)
                for x, y, _, _ in boxes
            )
        case _:
            return letter_in_each(letter, boxes, 0.72)


def letter_in_each(letter: str, boxes: list[Box], size: float, bold: bool = False) -> str:
    """Here and below, sizes are in box widths."""
    art = text(letter, boxes[0].width * size, bold=bold)
    return "".join(art.around(*box.centre) for box in boxes)


def circles(boxes: Iterable[Box], radius: float) -> str:
    return "".join(circle_in(box, radius) for box in boxes)


def diamonds(boxes: list[Box], reach: float) -> str:
    arm, centres = boxes[0].width * reach, (box.centre for box in boxes)
    return "".join(
        path("M", x - arm, y, "L", x, y - arm, x + arm, y, x, y + arm, "z") for x, y in centres
    )


def crosses(boxes: list[Box], reach: float) -> str:
    arm, data = boxes[0].width * reach, ""
    for x, y in (box.centre for box in boxes):
        data += path("M", x - arm, y - arm, "L", x + arm, y + arm)
        data += path("m", 0, -2 * arm, "L", x - arm, y + arm)
    return data


@lru_cache(maxsize=512)
def outline_of(box: Box) -> str:
    return path("M", box.x, box.y, "h", box.width, "v", box.height, "h", -box.width, "z")
