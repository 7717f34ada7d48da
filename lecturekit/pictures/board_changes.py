"""What a move did to a board."""

from typing import Any, NamedTuple

from lib.boards import Board, Grid, Heaps, Pegs, Pits


class Change(NamedTuple):
    """Of a square's mark, a disk's peg, a heap's size or a pit's seeds."""

    part: Any
    old: Any
    new: Any


def changes(before: Board | None, after: Board | None) -> list[Change]:
    old = _contents(before) if type(before) is type(after) else {}
    parts = _contents(after).items()
    return [Change(part, old[part], new) for part, new in parts if old.get(part, new) != new]


def _contents(board: Board | None) -> dict[Any, Any]:
    match board:
        case Grid(rows):
            return {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
        case Pegs(pegs):
            return {disk: peg for peg, disks in pegs.items() for disk in disks}
        case Heaps(sizes):
            return dict(enumerate(sizes))
        case Pits(south, north):
            sides = ("South", south), ("North", north)
            return {(side, i): seeds for side, pits in sides for i, seeds in enumerate(pits)}
    return {}
