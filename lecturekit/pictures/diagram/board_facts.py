"""What can be said of a board without drawing it."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from lecturekit.common.language import trc, trn
from lib.boards import Board, Grid, Heaps, Pegs, Pits, Point, Trail

T = TypeVar("T")

MOST_DISKS = 64
MOST_HEAPS = 20
MOST_SQUARES = 32  # along one side


def largest_disk(board: Board | None) -> int:
    if not isinstance(board, Pegs):
        return 0
    return max((max(disks, default=0) for disks in board.disks.values()), default=0)


def can_draw(board: Board) -> bool:
    match board:
        case Pegs():
            return len(board.disks) <= MOST_HEAPS and tallest_stack(board) <= MOST_DISKS
        case Heaps():
            return len(board.sizes) <= MOST_HEAPS
        case Grid():
            return max([len(board.rows), *map(len, board.rows)]) <= MOST_SQUARES
        case Pits():
            return max(len(board.south), len(board.north)) <= MOST_HEAPS
        case Trail():
            return True


def side_name(side: str) -> str:
    """As a board of pits names it. Any other name stays as it is."""
    south, north = trc("a side in mancala", "South"), trc("a side in mancala", "North")
    return {"South": south, "North": north}.get(side, side)


def board_text(board: Board) -> str:
    """The board on one line, for a picture's text form."""
    match board:
        case Pegs():
            pegs = board.disks.items()
            return " ".join(f"{name}[{' '.join(map(str, disks))}]" for name, disks in pegs)
        case Heaps():
            return " ".join(map(str, board.sizes))
        case Grid():
            return "/".join(board.rows)
        case Pits():
            rows = (
                ("South", board.south, board.south_store),
                ("North", board.north, board.north_store),
            )
            return " ".join(
                f"{side_name(row)} {' '.join(map(str, pits))} [{store}]"
                for row, pits, store in rows
            )
        case Trail(lines, (x, y), heading):
            # Rounded twice, so that the last digit of a sine cannot change the text.
            ends = " ".join(f"{round(n, 6):z.1f}" for line in lines for end in line for n in end)
            checksum = f"{zlib.crc32(ends.encode()):08x}"
            place = f"({round(x, 6):z.0f}, {round(y, 6):z.0f})"
            return trn(
                "{count} line (checksum {sum}), and a turtle at {place} that faces {angle}°",
                "{count:,} lines (checksum {sum}), and a turtle at {place} that faces {angle}°",
                len(lines),
                sum=checksum,
                place=place,
                angle=round(heading),
            )


def tallest_stack(board: Pegs) -> int:
    return max(largest_disk(board), sum(map(len, board.disks.values())))


def corners_of(trails: Sequence[Trail]) -> tuple[Point, Point]:
    """The bottom left and the top right of the paper that holds them all."""
    ends = [end for trail in trails for line in trail.lines for end in line]
    xs, ys = zip(*ends, *(trail.place for trail in trails), strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def on_one_paper(things: Sequence[T]) -> list[T]:
    """The trails among them get the same frame, so that they can be compared."""
    trails = [thing for thing in things if isinstance(thing, Trail)]
    frame = corners_of(trails) if trails else None
    return [replace(each, frame=frame) if isinstance(each, Trail) else each for each in things]
