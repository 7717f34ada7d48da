"""CSV files that a spreadsheet opens rightly, and those that it saves."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator

from lecturekit._support.reading import Unreadable
from lecturekit.common.printing import clip

_NOT_READ_AS_TEXT = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ /-]?\d[\d ,/-]*", re.I
)


def as_csv(rows: Iterable[Iterable[str | float]], decimal_comma: bool = False) -> bytes:
    """Each number stays a number, and each string stays text."""
    text = io.StringIO()
    delimiter, point = (";", ",") if decimal_comma else (",", ".")
    cells = ([_cell(value, point) for value in row] for row in rows)
    csv.writer(text, delimiter=delimiter).writerows(cells)
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to read UTF-8


def _cell(value: str | float, point: str) -> str:
    if not isinstance(value, str):
        return f"{value:.15g}".replace(".", point)
    # A spreadsheet would take =A1 for a formula, 007 for a number and mar1 for a date.
    is_plain = not value or (value[0].isalpha() and not _NOT_READ_AS_TEXT.fullmatch(value))
    return value if is_plain else f"'{value}"


class Sheet:
    """A CSV file that a person has saved. It is written back in the form in which it came."""

    def __init__(self, data: bytes) -> None:
        self._encoding = json.detect_encoding(data)
        try:
            text = data.decode(self._encoding)
            self._delimiter = max(",;\t", key=lambda each: len(next(_rows(text, each), [])))
            self.header, *rows = _rows(text, self._delimiter)
        except UnicodeError:
            raise Unreadable(
                'It is not in UTF-8. In a spreadsheet, save it as "CSV UTF-8".'
            ) from None
        except (csv.Error, ValueError):
            raise Unreadable("It is empty or damaged, or is not a CSV file.") from None
        self.rows = [row + [""] * (len(self.header) - len(row)) for row in rows]

    @property
    def start(self) -> str:
        """To show in a message."""
        return clip(self._delimiter.join(self.header), 60)

    def add_column(self, heading: str) -> None:
        for row in self.rows:
            row.insert(len(self.header), "")
        self.header.append(heading)

    def as_bytes(self) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter).writerows([self.header, *self.rows])
        return text.getvalue().encode(self._encoding)


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    return (row for row in rows if any(map(str.strip, row)))


def number_in(cell: str) -> float | None:
    """With a decimal point or a decimal comma."""
    text = unicodedata.normalize("NFKC", cell).strip().replace(",", ".")
    return float(text) if re.fullmatch(r"\d*\.?\d+", text) else None
