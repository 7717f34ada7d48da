"""`draw`: one board, or a gallery of boards or pictures."""

import math
from collections.abc import Iterable
from itertools import islice

from lecturekit.common.arguments import whole_number
from lecturekit.common.language import N_, tr, trn
from lecturekit.common.printing import prose
from lecturekit.engine.inspection import board_of
from lecturekit.pictures.diagram.board_facts import board_text, largest_disk, on_one_paper
from lecturekit.pictures.labels import one_line, short_label
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.refusals import refusal
from lecturekit.pictures.sizes import LABEL_SIZE, NOTEBOOK_WIDTH, legibility
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.board_parts import BoardArt
from lecturekit.pictures.svg.boards import draw_board
from lecturekit.pictures.svg.shapes import Art, column, contents, document, text
from lib.boards import Board, Grid, Pegs, Trail

MOST_BOARDS = 128
GAP_DOWN = 12
SHORT_LABEL = 30


def draw(
    things: object,
    *,
    labels: Iterable[object] | None = None,
    columns: int | None = None,
    caption: str | None = None,
) -> Picture:
    """Draw a board, or anything with `board()`, or a list of those with a label over each.

    The list may also hold pictures, such as those of `show`.
    """
    if columns is not None:
        columns = whole_number(columns, "columns", least=1)
    if isinstance(things, Iterable) and not isinstance(things, str) and board_of(things) is None:
        items = [_item(thing) for thing in islice(things, MOST_BOARDS + 1)]
    else:
        items = [_item(things)]
    boards = [item for item in items if not isinstance(item, Picture)]
    remark = tr("Only the first {most} are drawn.", most=MOST_BOARDS) if items[MOST_BOARDS:] else ""
    if labels is None:
        labels = [item.caption if isinstance(item, Picture) else "" for item in items]
    names = _names(labels, len(items))[:MOST_BOARDS]
    items = on_one_paper(items[:MOST_BOARDS])
    if not items:
        remark = tr("No boards.")

    disks = max(map(largest_disk, boards), default=0)
    # Boards shrink before their labels do.
    for unit in (64, 52, 40, 36) if disks else (52, 46, 40, 32, 26, 21) if boards else (40,):
        arts = [_art(item, unit, disks) for item in items]
        cells = _labelled(arts, names, 20 if unit > 40 else LABEL_SIZE, beside=bool(disks))
        gap = 26 if disks else max(26, unit * 0.9)
        across = columns or _best_columns(cells, gap)
        sheet = _sheet(cells, across, gap, hanging=len(boards) < len(items))
        if sheet.width <= NOTEBOOK_WIDTH - 28 and sheet.height <= (410 if unit <= 40 else 340):
            break
    art = document(column([sheet, text(remark, colour=theme.MUTED)], GAP_DOWN), margin=14)

    if any(isinstance(item, Picture | Trail) for item in items):
        heading = trn("{count} picture.", "{count} pictures.", len(items))
    else:
        heading = trn("{count} board.", "{count} boards.", len(items))
    if any(isinstance(board, Pegs) for board in boards):
        heading = prose(heading, tr("Each peg is listed from the bottom up."))
    heading = prose(heading, remark)
    pairs = list(zip(names, items, strict=True))
    gist = "; ".join(_words(name, item, whole=False) for name, item in pairs)
    lines = [_words(name, item, whole=True) for name, item in pairs]
    alt = prose(heading, short_label(gist, 600))
    return Picture(art, alt, "\n".join([heading, *lines]), caption)


def _art(item: Board | Picture, unit: float, disks: int) -> Art:
    if isinstance(item, Picture):
        return contents(item.art)
    return _numbered(item, draw_board(item, unit, disks))


def _words(name: str, item: Board | Picture, whole: bool) -> str:
    if not isinstance(item, Picture):
        return one_line(f"{name}: {board_text(item)}" if name else board_text(item))
    lead = f"{one_line(name)}: " if name and name != item.caption else ""
    return lead + (item.text if whole else item.alt)


def _item(thing: object) -> Board | Picture:
    board = thing if isinstance(thing, Board | Picture) else board_of(thing)
    if board is None:
        message = N_(
            "Cannot draw {value}: it must be Pegs, Heaps, Pits or Grid from lib.boards, "
            "or have a board() that returns one. For trees, use draw([show(a), show(b)])."
        )
        raise refusal(message, thing)
    return board


def _names(labels: Iterable[object], count: int) -> list[str]:
    if isinstance(labels, str) and count == 1:
        return [labels]
    if not isinstance(labels, Iterable):
        raise refusal(N_("{name} must be a list, not {value}."), labels, name="labels")
    names = [str(label) for label in islice(labels, MOST_BOARDS + 1)]
    if len(names) != count:
        message = N_("There must be one label for each thing to draw: {wanted}, not {value}.")
        raise refusal(message, len(names), ValueError, wanted=count)
    return names


def _numbered(board: Board, drawn: BoardArt) -> Art:
    """On a board with holes, write each open column's move beneath it."""
    if not (isinstance(board, Grid) and board.style == "holes" and board.clicks):
        return drawn.art
    moves = {drawn.spots[spot].centre[0]: move for spot, move in board.clicks.items()}
    names = "".join(
        text(short_label(str(move), 3, 1), colour=theme.MUTED).around(x, drawn.height + 14)
        for x, move in sorted(moves.items())
    )
    return Art(drawn.svg + names, drawn.width, drawn.height + 20)


def _labelled(arts: list[Art], names: list[str], size: float, beside: bool) -> list[Art]:
    """Labels go over their boards or, if they are mere numbers and `beside`, in the corner."""
    labels = [text(short_label(name, lines=3), size, theme.ACCENT, bold=True) for name in names]
    pairs = list(zip(labels, arts, strict=True))
    indent = max((label.width for label in labels), default=0)
    if not beside or indent > SHORT_LABEL:
        return [column(pair, size - 12) for pair in pairs]
    return [
        Art(label.svg + art.at(indent * 0.6, 0), art.width + indent * 0.6, art.height)
        for label, art in pairs
    ]


def _best_columns(cells: list[Art], gap: float) -> int:
    """Large on a slide, no wider than a notebook, and with full rows if that costs little."""

    def score(columns: int) -> tuple[float, int]:
        widths, height = _column_widths(cells, columns), max(cell.height for cell in cells)
        rows = math.ceil(len(cells) / columns)
        width = sum(widths) + gap * columns
        scale = min(legibility(width, rows * (height + GAP_DOWN)), NOTEBOOK_WIDTH / width, 1)
        return scale * math.sqrt(len(cells) / (rows * columns)), columns

    return max(range(1, len(cells) + 1), key=score, default=1)


def _column_widths(cells: list[Art], columns: int) -> list[float]:
    firsts = range(min(columns, len(cells)))
    return [max(cell.width for cell in cells[first::columns]) for first in firsts]


def _sheet(cells: list[Art], columns: int, gap: float, hanging: bool) -> Art:
    """Each is centred in its column. Boards stand on the bottom of a row, and trees hang."""
    widths = _column_widths(cells, columns)
    svg, bottom = "", 0.0
    for start in range(0, len(cells), columns):
        line, x = cells[start : start + columns], 0.0
        top = bottom + (GAP_DOWN if start else 0)
        bottom = top + max(cell.height for cell in line)
        for cell, width in zip(line, widths, strict=False):
            svg += cell.at(x + (width - cell.width) / 2, top if hanging else bottom - cell.height)
            x += width + gap
    return Art(svg, sum(widths) + gap * max(len(widths) - 1, 0), bottom)
