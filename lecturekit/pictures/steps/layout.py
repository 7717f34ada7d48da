"""How the player shares its room on a slide, and the drawing of the tree that suits its share."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

import wcwidth

from lecturekit.common.language import tr
from lecturekit.pictures.board_changes import changes
from lecturekit.pictures.diagram.model import Diagram
from lecturekit.pictures.render import Drawing, render
from lecturekit.pictures.sizes import SLIDE_WIDTH
from lecturekit.pictures.steps.story import Story
from lecturekit.pictures.svg.shapes import Box, Point, bounds
from lecturekit.tracing import Call
from lib.boards import Grid, Trail

# In pixels, on a slide, under a title, two lines of prose and the cell's one line of code.
_HEIGHT, _HEIGHT_WITH_CODE, _CAPTION = 430, 450, 36
_BARS, _SIDE = 65, 330  # above and below the panes; the stack, where there is no code
_STACK_HEADING, _STACK_ROW = 24, 33
_LARGEST_CODE, _SMALLEST_CODE, _CODE_MARGIN = 22, 16, 44
_LETTER, _LEADING = 0.605, 1.22  # for each pixel of the code's font

_ROWS_NEEDED = 4
_MOST_IN_FULL = 30  # nodes: more never fit beside the code with their whole labels
_USUAL_COLUMNS, _MOST_COLUMNS = 66, 78  # of the smallest code, before a line wraps


@dataclass(frozen=True)
class Layout:
    height: int
    tree_room: Point
    left_share: str  # the width of what is beside the tree, as in CSS
    code_height: int = 0  # the most that it may take, if the stack goes beneath it; else 0
    board_share: str = "36%"  # its height, where it stands above the stack


def layout_of(story: Story, has_caption: bool) -> Layout:
    has_board = any(step.board for step in story.steps)
    if not story.listings:
        if story.large_board:
            return Layout(_HEIGHT, (SLIDE_WIDTH * 0.32, _HEIGHT - _BARS), "68%")
        if isinstance(story.steps[0].board, Trail):
            return Layout(_HEIGHT, (SLIDE_WIDTH * 0.55, _HEIGHT - _BARS), "45%", board_share="58%")
        beside = _SIDE if story.calls or has_board else 0
        return Layout(_HEIGHT, (SLIDE_WIDTH - beside, _HEIGHT - _BARS), "min(16.5em, 40%)")
    whole = _HEIGHT_WITH_CODE - _CAPTION * has_caption
    height = whole - _BARS
    lines = sum(len(listing.lines) for listing in story.listings)
    rows = min(_ROWS_NEEDED, max(len(step.stack) for step in story.steps))
    code_height = height - _STACK_HEADING - rows * _STACK_ROW
    widths = [wcwidth.width(line) for listing in story.listings for line in listing.lines.values()]

    def height_of(size: float, columns: int) -> float:
        return (lines + sum(width > columns for width in widths)) * size * _LEADING + 8

    def share_for(size: float) -> float:
        return (max(widths) * _LETTER * size + _CODE_MARGIN) / SLIDE_WIDTH

    stack_beneath = height_of(_SMALLEST_CODE, _MOST_COLUMNS) <= code_height
    size = min(_LARGEST_CODE, (code_height if stack_beneath else height) / lines / _LEADING)
    share = min(max(share_for(size), 0.42), 0.6 if stack_beneath else 0.57)
    # Code that has no room to wrap takes more of the width instead.
    cannot_wrap = height_of(_SMALLEST_CODE, _USUAL_COLUMNS) > code_height
    if stack_beneath and cannot_wrap and max(widths) <= _MOST_COLUMNS:
        share = max(share, share_for(_SMALLEST_CODE))
    width = SLIDE_WIDTH * (1 - share)
    shared_board = has_board and not shows_boards_in_tree(story)
    if stack_beneath:
        room = width, height * (0.5 if shared_board else 1)
    else:
        room = width * (0.55 if shared_board else 1), height * 0.54
    return Layout(whole, room, f"{share:.1%}", code_height * stack_beneath)


def shows_boards_in_tree(story: Story) -> bool:
    return story.diagram.nodes[0].board is not None


def tree_drawing(story: Story, room: Point) -> Drawing:
    diagram = replace(story.diagram, remark="")
    if not story.listings:
        return _best_drawing(diagram, room)
    # The stack has each call's arguments as they are now. In the tree they would be out of date.
    several = len({call.name for call in story.calls.values()}) > 1
    diagram.nodes = nodes = [replace(node) for node in diagram.nodes]
    for number, call in story.calls.items():
        nodes[number].note = call.name if several and call.position is not None else ""
    labels = _short_labels(story.calls)
    if len(nodes) <= _MOST_IN_FULL or not labels:
        drawing = _best_drawing(diagram, room)
        if _scale(drawing, room) >= 0.9 or not labels:
            return drawing
    for number, label in labels.items():
        nodes[number].label = label
    return _best_drawing(diagram, room)


def _short_labels(calls: Mapping[int, Call]) -> dict[int, str]:
    """For a tree with little room: each call as only those of its arguments that vary."""
    if len({call.name for call in calls.values()}) > 1 or calls[0].position is not None:
        return {}
    texts: defaultdict[str, set[str]] = defaultdict(set)
    for call in calls.values():
        for argument in call.variables:
            texts[argument.name].add(argument.text)
    labels = {}
    for node, call in calls.items():
        varying = [a.text for a in call.variables if len(texts[a.name]) > 1]
        match call.board, changes((call.parent or call).board, call.board):
            case Grid(), [((row, column), _, mark)] if not varying:  # as in Sudoku
                # Translators: a digit of a Sudoku, and its row and column. Keep it short.
                varying = [tr("{mark} at {row}, {column}", mark=mark, row=row, column=column)]
        labels[node] = ", ".join(varying) or str(call)
    return labels


def _best_drawing(diagram: Diagram, room: Point) -> Drawing:
    usual = render(diagram, room=room)
    scale = _scale(usual, room)
    if scale >= 1.1 or usual.sideways:
        return usual
    turned = render(diagram, True, room)
    gain = 1 if scale < 0.9 else 1.2  # any gain will do, if it spares the tree from panning
    return turned if _scale(turned, room) > gain * scale else usual


def _scale(drawing: Drawing, room: Point) -> float:
    extent = tree_extent(drawing)
    return min(room[0] / extent.width, room[1] / extent.height)


def tree_extent(drawing: Drawing) -> Box:
    """The tree without its key, for which the player has words."""
    return bounds(drawing.nodes + drawing.edges + drawing.levels, margin=7)
