"""A story as the data that the player's scripts read. Rows and boards repeat, so go by number."""

import json
import math
from dataclasses import replace
from typing import Any

from lecturekit.pictures.diagram.board_facts import can_draw, largest_disk, on_one_paper
from lecturekit.pictures.diagram.levels import turns
from lecturekit.pictures.diagram.model import Look
from lecturekit.pictures.steps.story import Code, StackRow, Step, Story
from lecturekit.pictures.svg.boards import draw_board
from lecturekit.pictures.svg.shapes import document
from lecturekit.tracing.follower import NEWEST_CALLS
from lib.boards import Board, Grid

_BOARD_MARGIN = 2


def payload(story: Story) -> dict[str, object]:
    rows: dict[str, int] = {}
    boards: dict[str, tuple[int, Board]] = {}
    players = turns(story.diagram)
    windows = [row.window for step in story.steps for row in step.stack[-1:] if row.window]
    bounds = [bound for window in windows for bound in window if abs(bound) < 1e300]
    ends = min(bounds, default=0), max(bounds, default=0)

    def plain(part: Any) -> object:
        """Any part of a step that JSON does not know. Most are just their fields."""
        if isinstance(part, Step):
            squares = [row.square for row in part.stack if row.square]
            stack = part.stack[-NEWEST_CALLS:]
            return vars(part) | {"stack": stack, "depth": len(part.stack), "squares": squares}
        if isinstance(part, StackRow):
            row = vars(part) | {"variables": [*part.variables.items()], "turn": players[part.node]}
            if part.window:
                alpha, beta = part.window
                row["window"] = _along(alpha, *ends), _along(beta, *ends), alpha >= beta
            return rows.setdefault(encode(row), len(rows))
        if isinstance(part, Board):
            return boards.setdefault(repr(part), (len(boards), part))[0] if can_draw(part) else None
        return {"code": str(part)} if isinstance(part, Code) else vars(part)

    encode = json.JSONEncoder(default=plain).encode
    return {
        "steps": json.loads(encode(story.steps)),
        "rows": [json.loads(row) for row in rows],
        "boards": _pictures([board for _, board in boards.values()]),
        "listings": [list(listing.coloured()) for listing in story.listings],
        "edges": [(edge.tail, edge.head) for edge in story.diagram.edges],
        "calls": list(story.calls),
        "errors": [i for i, node in enumerate(story.diagram.nodes) if node.look is Look.ERROR],
    }


def _along(bound: float, lowest: float, highest: float) -> float:
    """Where a bound is on a number line from 0 to 100, whose ends are the infinities."""
    if not abs(bound) < 1e300:
        return 100 * (bound > 0)
    share = (bound - lowest) / (highest - lowest) if lowest < highest else 0.5
    return math.floor(15 + 70 * min(max(share, 0), 1))


def _pictures(boards: list[Board]) -> list[dict[str, object]]:
    has_map = any(isinstance(board, Grid) and board.style == "map" for board in boards)
    disks = max(map(largest_disk, boards), default=0)
    pictures: list[dict[str, object]] = []
    for board in on_one_paper(boards):
        # An empty map of 4 by 4 is no Sudoku, though that shows only once it is marked.
        if has_map and isinstance(board, Grid) and board.style == "sudoku":
            board = replace(board, style="map")
        drawn = draw_board(board, disks=disks)
        pictures.append({"svg": document(drawn.art, margin=_BOARD_MARGIN).svg})
        if isinstance(board, Grid) and (first := drawn.spots.get((0, 0))):
            corner = first.moved(_BOARD_MARGIN, _BOARD_MARGIN)
            pictures[-1]["grid"] = [*corner[:3], len(board.rows), len(board.rows[0])]
    return pictures
