"""A position as the page needs it: its drawing, and the places on it that can be clicked."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, TypedDict

from lecturekit._support.labels import label_of
from lecturekit.engine.inspection import board_of
from lecturekit.pictures.diagram.board_facts import board_text, can_draw
from lecturekit.pictures.labels import short_label
from lecturekit.pictures.play.match import move_title
from lecturekit.pictures.svg.boards import BoardArt, draw_board
from lecturekit.pictures.svg.shapes import Art, Box, document, text
from lib.boards import Board, Grid, Heaps, Pegs, Pits

MARGIN = 8
HEADROOM = 26  # above pegs, for the disk in hand

Square = tuple[int, int]


class Mark(TypedDict):
    """An outline over the drawing. board.css has a class for each shape."""

    box: list[float]
    shape: str


class Number(TypedDict):
    """The name of a move, written where it is played. board.css has a class for each place."""

    box: list[float]
    text: str
    place: str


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

    def targets(self, moves: Sequence[object]) -> list[dict[str, Any]]:
        """For each: the `box` to click, the `mark` that shows its effect, and its move's index."""
        match self.board:
            case Grid() as grid:
                return self._squares(grid, moves)
            case Heaps() as heaps:
                return [
                    self._target(
                        [(heap, taken)], [(heap, taken), (heap, 1)], moves.index(move), "counters"
                    )
                    for (heap, taken), move in self._legal_clicks(heaps, moves)
                ]
            case Pits() as pits:
                return [
                    self._target([pit], [pit], moves.index(move), "disc")
                    for pit, move in self._legal_clicks(pits, moves)
                ]
        return []

    def numbers(self, moves: Sequence[object]) -> dict[object, Number]:
        """Of the squares, columns and pits whose move is named by a number, by their place."""
        if not isinstance(self.board, Grid | Pits):
            return {}
        found: dict[object, Number] = {}
        for target in self.targets(moves):
            _, top, _, height = box = target["box"]
            if isinstance(self.board, Pits):
                place = "above" if top + height / 2 < 50 else "below"
            else:
                place = "below" if height > 1.5 * target["mark"][3] else "corner"  # a column
            if (title := move_title(self._position, moves[target["move"]])).isdecimal():
                found[tuple(box)] = Number(box=box, text=title, place=place)
        return found

    def pegs(self, moves: Sequence[object]) -> list[dict[str, Any]]:
        """Each peg's top disk, and the index of the move that takes it `to` each other peg."""
        if not isinstance(self.board, Pegs):
            return []
        return [
            {
                "name": str(name),
                "box": self._around([name]),
                "disk": disks[-1] if disks else None,
                "to": {
                    str(target): moves.index(move)
                    for (source, target), move in self.board.clicks.items()
                    if source == name and move in moves
                },
            }
            for name, disks in self.board.disks.items()
        ]

    def last_move(self, earlier: object) -> list[Mark]:
        """Marks on what has changed since `earlier`: squares, counters, a disk or pits."""
        match _drawable(earlier), self.board:
            case Grid(), Grid() as grid:
                position = self._position
                squares = new_pieces(earlier, position) or new_pieces(position, earlier)
                return self._square_marks(grid, squares)
            case Heaps() as before, Heaps() as heaps if len(before.sizes) == len(heaps.sizes):
                spots = _draw(earlier).spots
                return [
                    Mark(box=self._percent([spots[heap, taken]]), shape="taken")
                    for heap, (old, new) in enumerate(zip(before.sizes, heaps.sizes, strict=True))
                    for taken in range(1, old - new + 1)
                    if (heap, old) in spots  # a heap too long to draw whole has no place for them
                ]
            case Pegs() as before, Pegs() as pegs:
                return [
                    Mark(box=self._percent([self._drawn.disks[disk]]), shape="disk")
                    for name, disks in pegs.disks.items()
                    for disk in disks
                    if disk not in before.disks.get(name, ())
                ]
            case Pits() as before, Pits() as pits:
                rows = {"South": (before.south, pits.south), "North": (before.north, pits.north)}
                return [
                    Mark(box=self._around([(side, index)]), shape="disc")
                    for side, counts in rows.items()
                    for index, (old, new) in enumerate(zip(*counts, strict=False))
                    if new < old
                ]
        return []

    def winning_line(self) -> list[Mark]:
        if not isinstance(self.board, Grid):
            return []
        return self._square_marks(self.board, self.board.winning_line)

    def _square_marks(self, grid: Grid, squares: Iterable[Square]) -> list[Mark]:
        return [
            Mark(box=self._around([square]), shape=_shape_of(grid))
            for square in squares
            if square in self._drawn.spots
        ]

    def _legal_clicks(
        self, board: Grid | Heaps | Pits, moves: Sequence[object]
    ) -> list[tuple[Any, object]]:
        clicks = board.clicks.items()
        return [(at, move) for at, move in clicks if at in self._drawn.spots and move in moves]

    def _squares(self, grid: Grid, moves: Sequence[object]) -> list[dict[str, Any]]:
        squares_of: dict[int, list[Square]] = {}
        for square, move in self._legal_clicks(grid, moves):
            squares_of.setdefault(moves.index(move), []).append(square)
        shape = _shape_of(grid)
        targets = []
        for index, squares in squares_of.items():
            rows, columns = zip(*squares, strict=True)
            block = (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1)
            if block == len(squares):  # one target, marked where a falling disc would land
                free = [(row, column) for row, column in squares if grid.rows[row][column] == "."]
                targets.append(self._target(squares, [max(free or squares)], index, shape))
            else:
                targets += [self._target([square], [square], index, shape) for square in squares]
        return targets

    def _target(
        self, box: Iterable[Hashable], mark: Iterable[Hashable], move: int, shape: str
    ) -> dict[str, Any]:
        return {
            "box": self._around(box),
            "mark": self._around(mark),
            "move": move,
            "shape": shape,
        }

    def _around(self, spots: Iterable[Hashable]) -> list[float]:
        return self._percent([self._drawn.spots[at] for at in spots])

    def _percent(self, boxes: list[Box]) -> list[float]:
        """The left, top, width and height of the box around these boxes."""
        boxes = [box.moved(MARGIN, MARGIN + self._top) for box in boxes]
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        right = max(box.x + box.width for box in boxes)
        bottom = max(box.y + box.height for box in boxes)
        across, down = 100 / self.art.width, 100 / self.art.height
        return [left * across, top * down, (right - left) * across, (bottom - top) * down]


def new_pieces(earlier: object, later: object) -> dict[Square, str]:
    """The pieces that stand on the later grid and not on the earlier one, by square."""
    before, after = _drawable(earlier), _drawable(later)
    if not (isinstance(before, Grid) and isinstance(after, Grid)):
        return {}
    return {
        (row, column): new
        for row, lines in enumerate(zip(before.rows, after.rows, strict=False))
        for column, (old, new) in enumerate(zip(*lines, strict=False))
        if new != old and new not in ".* "
    }


def _shape_of(grid: Grid) -> str:
    return {"holes": "disc", "dots": "line"}.get(grid.style, "square")


def _drawable(position: object) -> Board | None:
    board = board_of(position)
    return board if board and can_draw(board) else None


def _draw(position: object) -> BoardArt:
    board = _drawable(position)
    return (
        draw_board(board)
        if board
        else BoardArt(*text(short_label(label_of(position), 60, 14) or " "))
    )
