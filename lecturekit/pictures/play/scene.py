"""A position as the page needs it: its drawing, and the places on it that can be clicked."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from lecturekit._support.labels import label_of
from lecturekit.engine.inspection import board_of
from lecturekit.pictures.board_changes import changes
from lecturekit.pictures.diagram.board_facts import board_text, can_draw
from lecturekit.pictures.labels import short_label
from lecturekit.pictures.play.match import move_title
from lecturekit.pictures.svg.board_parts import BoardArt
from lecturekit.pictures.svg.boards import draw_board
from lecturekit.pictures.svg.shapes import Art, Box, bounds, document, text
from lib.boards import Board, Grid, Heaps, Pegs, Pits

MARGIN = 8
HEADROOM = 26  # above pegs, for the disk in hand
NO_PIECE = ".* "

Overlay = dict[str, Any]  # it has a `box`; board.css has a class for each `shape` and `place`


class Scene:
    """Boxes are given as percentages of the drawing, so that the page is free to scale it."""

    def __init__(self, position: object, start: object) -> None:
        self._position = position
        self.board = _drawable(position)
        self.label = board_text(self.board) if self.board else short_label(label_of(position), 200)
        self._drawn = _draw(position)
        # Heaps shrink. Keeping the first width stops the board from jumping under the pointer.
        first = _draw(start) if isinstance(self.board, Heaps) else self._drawn
        self._top = HEADROOM if isinstance(self.board, Pegs) else 0
        width, height = max(self._drawn.width, first.width), self._drawn.height + self._top
        self.art = document(Art(self._drawn.art.at(0, self._top), width, height), MARGIN)

    def targets(self, moves: Sequence[object]) -> Iterator[Overlay]:
        """For each: the `box` to click, the `mark` that shows its effect, and its move's index."""
        spots_of = defaultdict(list)
        for spot, move in self.board.clicks.items() if self.board else ():
            if spot in self._drawn.spots and move in moves:
                spots_of[moves.index(move)].append(spot)
        for move, spots in spots_of.items():
            is_one_target = isinstance(self.board, Grid) and _is_block(spots)
            for area in [spots] if is_one_target else [[spot] for spot in spots]:
                box, mark = self._around(area), self._around(self._effect(area))
                yield {"box": box, "mark": mark, "move": move, "shape": _shape_of(self.board)}

    def _effect(self, area: list[Any]) -> list[Hashable]:
        """The square where a falling disc would land, or the counters that would be taken."""
        match self.board:
            case Grid(rows):
                return [max([(r, c) for r, c in area if rows[r][c] == "."] or area)]
            case Heaps():
                return [*area, (area[0][0], 1)]
        return area

    def numbers(self, moves: Sequence[object]) -> dict[object, Overlay]:
        """Of the squares, columns and pits whose move is named by a number, by their place."""
        found: dict[object, Overlay] = {}
        for target in self.targets(moves) if isinstance(self.board, Grid | Pits) else ():
            _, top, _, height = box = target["box"]
            if isinstance(self.board, Pits):
                place = "above" if top + height / 2 < 50 else "below"
            else:
                place = "below" if height > 1.5 * target["mark"][3] else "corner"  # a column
            if (title := move_title(self._position, moves[target["move"]])).isdecimal():
                found[box] = {"box": box, "text": title, "place": place}
        return found

    def pegs(self, moves: Sequence[object]) -> Iterator[Overlay]:
        """Each peg's top disk, and the index of the move that takes it `to` each other peg."""
        if isinstance(self.board, Pegs):
            legal = {at: moves.index(m) for at, m in self.board.clicks.items() if m in moves}
            for peg, disks in self.board.disks.items():
                to = {str(end): move for (start, end), move in legal.items() if start == peg}
                top = disks[-1] if disks else None
                yield {"name": str(peg), "box": self._around([peg]), "disk": top, "to": to}

    def last_move(self, earlier: object) -> list[Overlay]:
        """Marks on what has changed since `earlier`: squares, counters, a disk or pits."""
        changed = changes(_drawable(earlier), self.board)
        match self.board:
            case Grid():
                gained = [square for square, _, new in changed if new not in NO_PIECE]
                return self._marks(gained or [at for at, old, _ in changed if old not in NO_PIECE])
            case Heaps():
                spots = _draw(earlier).spots
                taken = [
                    spots[heap, counters]
                    for heap, old, new in changed
                    if (heap, old) in spots  # a heap too long to draw whole has no place for them
                    for counters in range(1, old - new + 1)
                ]
                return [{"box": self._percent([box]), "shape": "taken"} for box in taken]
            case Pegs():
                moved = [self._drawn.disks[disk] for disk, _, _ in changed]
                return [{"box": self._percent([box]), "shape": "disk"} for box in moved]
        return self._marks(pit for pit, old, new in changed if new < old)

    def winning_line(self) -> list[Overlay]:
        return self._marks(self.board.winning_line) if isinstance(self.board, Grid) else []

    def _marks(self, spots: Iterable[Hashable]) -> list[Overlay]:
        drawn = [spot for spot in spots if spot in self._drawn.spots]
        return [{"box": self._around([spot]), "shape": _shape_of(self.board)} for spot in drawn]

    def _around(self, spots: Iterable[Hashable]) -> tuple[float, ...]:
        return self._percent([self._drawn.spots[at] for at in spots])

    def _percent(self, boxes: list[Box]) -> tuple[float, ...]:
        """The left, top, width and height of the box around these boxes."""
        left, top, width, height = bounds(boxes).moved(MARGIN, MARGIN + self._top)
        across, down = 100 / self.art.width, 100 / self.art.height
        return left * across, top * down, width * across, height * down


def _is_block(squares: list[Any]) -> bool:
    rows, columns = zip(*squares, strict=True)
    return bool((max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1) == len(squares))


def _shape_of(board: Board | None) -> str:
    if isinstance(board, Grid):
        return {"holes": "disc", "dots": "line"}.get(board.style, "square")
    return "counters" if isinstance(board, Heaps) else "disc"


def _drawable(position: object) -> Board | None:
    board = board_of(position)
    return board if board and can_draw(board) else None


def _draw(position: object) -> BoardArt:
    if board := _drawable(position):
        return draw_board(board)
    return BoardArt(*text(short_label(label_of(position), 60, 14) or " "))
