"""`table`: figures in rows and columns."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import accumulate, islice
from numbers import Number
from os import PathLike
from typing import Literal, NamedTuple

import wcwidth

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import prose
from lecturekit.pictures.labels import figure_text, printable
from lecturekit.pictures.picture import checked_caption, figure
from lecturekit.pictures.refusals import refusal
from lecturekit.pictures.saving import save
from lecturekit.pictures.sizes import LABEL_SIZE
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Art, document, element, path, text

MOST_ROWS = 200
PADDING = 12  # of a cell, in a saved table

Align = Literal["left", "center", "right"]
_PAD = {"left": wcwidth.ljust, "center": wcwidth.center, "right": wcwidth.rjust}


class Cell(NamedTuple):
    text: str
    align: Align = "left"
    style: str = ""  # CSS
    markup: str = ""  # HTML that a page shows in place of the text

    def html(self, tag: str) -> str:
        style = ";".join(filter(None, [f"text-align:{self.align}", self.style]))
        return f'<{tag} style="{style}">{self.markup or escape(self.text)}</{tag}>'


class Table:
    """Shows itself as a cell's result, in the page's own text, so it follows the theme.

    The first row holds the headings. Each item is a `Cell`, or any other value.
    """

    def __init__(self, rows: Sequence[Sequence[object]], caption: str = "") -> None:
        sides = [_side(column) for column in zip(*rows, strict=True)]
        self.rows, self.caption = [list(map(_cell, row, sides)) for row in rows], caption

    def _repr_html_(self) -> str:
        head, *body = (
            "<tr>" + "".join(cell.html("td" if index else "th") for cell in row) + "</tr>"
            for index, row in enumerate(self.rows)
        )
        parts = f"<thead>{head}</thead><tbody>{''.join(body)}</tbody>"
        html = figure(f'<table class="course-table">{parts}</table>', self.caption)
        return printable(html).replace("\n", "<br>")

    def __repr__(self) -> str:
        return "\n".join([self.caption, *self.lines()] if self.caption else self.lines())

    def lines(self) -> list[str]:
        columns = []
        for cells in zip(*self.rows, strict=True):
            texts = [(_PAD[cell.align], cell.text.replace("\n", "/")) for cell in cells]
            width = max(wcwidth.width(words) for _, words in texts)
            columns.append([pad(words, width) for pad, words in texts])
        return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]

    def save(self, path: str | PathLike[str]) -> None:
        """Write the table and its caption as SVG, PNG or PDF, by the ending of `path`."""
        save(self._drawn(), self.caption, path)

    def _drawn(self) -> Art:
        rows = [[text(c.text, bold=index == 0) for c in row] for index, row in enumerate(self.rows)]
        widths = [max(art.width for art in arts) + 2 * PADDING for arts in zip(*rows, strict=True)]
        svg, top, width = "", 0.0, sum(widths)
        for index, row in enumerate(rows):
            height = max([LABEL_SIZE, *(art.height for art in row)]) + PADDING
            if index and index % 2 == 0:
                svg += element("rect", y=top, width=width, height=height, fill=theme.BANDS[0])
            for art, right, room, cell in zip(
                row, accumulate(widths), widths, self.rows[index], strict=True
            ):
                x = right - PADDING - art.width if cell.align == "right" else right - room + PADDING
                svg += art.at(x, top + (height - art.height) / 2)
            top += height
            if index == 0:
                svg += element("path", d=path("M", 0, top, "h", width), stroke=theme.INK)
        return document(Art(svg, width, top))


def _side(column: Iterable[object]) -> Align:
    has_numbers = any(isinstance(item, Number) and not isinstance(item, bool) for item in column)
    return "right" if has_numbers else "left"


def _cell(item: object, align: Align) -> Cell:
    return item if isinstance(item, Cell) else Cell(figure_text(item), align)


def table(
    header: Sequence[str], rows: Iterable[Iterable[object]], *, caption: str | None = None
) -> Table:
    """A table with one cell in each row for each heading."""
    if isinstance(header, str) or not isinstance(header, Iterable):
        raise refusal(N_("header must be a list of headings, not {value}."), header)
    if not isinstance(rows, Iterable):
        raise refusal(N_("{name} must be a list, not {value}."), rows, name="rows")
    headings = [figure_text(heading) for heading in header]
    kept: list[Sequence[object]] = []
    for row in islice(rows, MOST_ROWS + 1):
        cells = [row] if isinstance(row, str) or not isinstance(row, Iterable) else [*row]
        if len(cells) != len(headings):
            message = N_("The row {value} must have one cell for each heading, {count} in all.")
            raise refusal(message, cells, ValueError, count=len(headings))
        kept.append(cells)
    words = checked_caption(caption)
    if len(kept) > MOST_ROWS:
        note = tr("(Only the first {most} rows are shown.)", most=MOST_ROWS)
        words = prose(words, note)
    return Table([headings, *kept[:MOST_ROWS]], words)
