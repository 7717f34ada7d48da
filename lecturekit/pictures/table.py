"""`table`: figures in rows and columns."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import accumulate, islice
from numbers import Number
from os import PathLike

from lecturekit.common.printing import brief
from lecturekit.pictures.labels import figure_text
from lecturekit.pictures.picture import checked_caption, figure
from lecturekit.pictures.saving import save
from lecturekit.pictures.sizes import LABEL_SIZE
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Art, document, element, path, text

MOST_ROWS = 200
PADDING = 12  # of a cell, in a saved table


class Table:
    """Shows itself as a cell's result, in the page's own text, so it follows the theme."""

    def __init__(self, header: list[str], rows: list[list[object]], caption: str) -> None:
        self.caption = caption
        self.cells = [header, *([figure_text(cell) for cell in row] for row in rows)]
        self._numeric = [
            any(
                isinstance(row[column], Number) and not isinstance(row[column], bool)
                for row in rows
            )
            for column in range(len(header))
        ]

    def _repr_html_(self) -> str:
        def line(cells: list[str], tag: str) -> str:
            written = "".join(
                f'<{tag} style="text-align:{"right" if numeric else "left"}">'
                + escape(cell).replace("\n", "<br>")
                + f"</{tag}>"
                for cell, numeric in zip(cells, self._numeric, strict=True)
            )
            return f"<tr>{written}</tr>"

        head, body = line(self.cells[0], "th"), "".join(line(row, "td") for row in self.cells[1:])
        html = f'<table class="course-table"><thead>{head}</thead><tbody>{body}</tbody></table>'
        return figure(html, self.caption)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the table and its caption as SVG, PNG or PDF, by the ending of `path`."""
        save(self._drawn(), self.caption, path)

    def _drawn(self) -> Art:
        rows = [
            [text(cell, bold=index == 0) for cell in row] for index, row in enumerate(self.cells)
        ]
        widths = [max(art.width for art in arts) + 2 * PADDING for arts in zip(*rows, strict=True)]
        svg, top, width = "", 0.0, sum(widths)
        for index, row in enumerate(rows):
            height = max([LABEL_SIZE, *(art.height for art in row)]) + PADDING
            if index and index % 2 == 0:
                svg += element("rect", y=top, width=width, height=height, fill=theme.BANDS[0])
            for art, right, room, numeric in zip(
                row, accumulate(widths), widths, self._numeric, strict=True
            ):
                x = right - PADDING - art.width if numeric else right - room + PADDING
                svg += art.at(x, top + (height - art.height) / 2)
            top += height
            if index == 0:
                svg += element("path", d=path("M", 0, top, "h", width), stroke=theme.INK)
        return document(Art(svg, width, top))

    def __repr__(self) -> str:
        cells = [[cell.replace("\n", "/") for cell in row] for row in self.cells]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = [
            "  ".join(
                cell.rjust(width) if numeric else cell.ljust(width)
                for cell, width, numeric in zip(row, widths, self._numeric, strict=True)
            ).rstrip()
            for row in cells
        ]
        return "\n".join([self.caption, *lines] if self.caption else lines)


def table(
    header: Sequence[str], rows: Iterable[Iterable[object]], *, caption: str | None = None
) -> Table:
    """A table with one cell in each row for each heading."""
    if isinstance(header, str) or not isinstance(header, Iterable):
        raise TypeError(f"header must be a list of headings, not {brief(header)}.")
    if not isinstance(rows, Iterable):
        raise TypeError(f"rows must be a list of rows, not {brief(rows)}.")
    headings = [figure_text(heading) for heading in header]
    kept: list[list[object]] = []
    for row in islice(rows, MOST_ROWS + 1):
        cells: list[object] = (
            [row] if isinstance(row, str) or not isinstance(row, Iterable) else [*row]
        )
        if len(cells) != len(headings):
            raise ValueError(
                f"The row {brief(cells)} must have {len(headings)} cells, one to a heading."
            )
        kept.append(cells)
    words = checked_caption(caption)
    if len(kept) > MOST_ROWS:
        words = f"{words} (Only the first {MOST_ROWS} rows are shown.)".strip()
    return Table(headings, kept[:MOST_ROWS], words)
