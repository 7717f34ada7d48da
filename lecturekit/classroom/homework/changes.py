"""`changes.csv`, in which the teacher has the last word. No cell of it is ever changed here."""

import unicodedata
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path

from lecturekit._support import reading
from lecturekit._support.spreadsheet import Sheet, as_csv, number_in
from lecturekit.classroom import writing
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.course import Refusal

NAME = "changes.csv"


class Changes:
    """`most` has the points of each exercise and written question."""

    def __init__(self, path: Path, most: Mapping[str, float]) -> None:
        self._path, self._most, self._columns = path, most, ["student", "id", *most, "comment"]
        self._data = reading.contents(path)
        self._by_student: dict[str, dict[str, str]] = {}
        try:
            self._sheet = Sheet(self._data or as_csv([self._columns]))
            self._read()
        except reading.Unreadable as error:
            raise Refusal(f'"{path}" cannot be used, so no marks were written. {error}') from None

    def _read(self) -> None:
        headings = self._headings(self._sheet)
        if not {"student", "id"} <= set(headings):
            raise reading.Unreadable(
                f'It starts with "{self._sheet.start}", and not with headings `student` and `id`.'
            )
        self.other_columns = [each for each in headings if each and each not in self._columns]
        for row in self._sheet.rows:
            cells: dict[str, str] = {}
            for place, (heading, cell) in enumerate(zip_longest(headings, row, fillvalue=""), 1):
                if cell.strip() and (not heading or heading in cells):
                    raise reading.Unreadable(
                        f'"{cell}" is in column {place}, whose heading is missing or repeated.'
                    )
                if cell.strip() and heading in self._columns:
                    cells[heading] = cell.strip()
            self._add(cells)

    def _headings(self, sheet: Sheet) -> list[str]:
        ours = {name.casefold(): name for name in self._columns}
        typed = map(_key, sheet.header)
        return [
            each if each in self._columns else ours.get(each.casefold(), each) for each in typed
        ]

    def _add(self, cells: dict[str, str]) -> None:
        student = cells.pop("student", "")
        key = _key(cells.pop("id", "") or student)
        for name in cells.keys() & self._most.keys():
            if (points := number_in(cells[name])) is None or points > self._most[name]:
                raise reading.Unreadable(
                    f'{student} has "{cells[name]}" for {name}. Give a number from 0 to '
                    f"{self._most[name]:g}, or leave the cell empty."
                )
        if cells and self._by_student.get(key):
            raise reading.Unreadable(f"{student} has two rows with changes. Keep one.")
        self._by_student[key] = cells or self._by_student.get(key, {})

    def apply(self, rows: Sequence[Submission]) -> list[str]:
        """Gives back those who have changes but no row in the marks."""
        students = {_key_of(row): row for row in rows if row.counts}
        for key, row in students.items():
            cells = self._by_student.get(key, {})
            row.comment = cells.get("comment", "")
            row.changed = {n: number_in(cells[n]) or 0 for n in self._most if n in cells}
            row.points |= row.changed
        return [key for key, cells in self._by_student.items() if cells and key not in students]

    def make_room_for(self, rows: Sequence[Submission], decimal_comma: bool) -> None:
        """Adds an empty row for each new student, and a column for each new exercise."""
        sheet = self._sheet if self._data else Sheet(as_csv([self._columns], decimal_comma))
        headings = self._headings(sheet)
        columns = [name for name in self._columns if name not in headings]
        new = [row for row in rows if row.counts and _key_of(row) not in self._by_student]
        for name in columns:
            sheet.add_column(name)
        for student, id in Sheet(as_csv([["student", "id"], *(row.names for row in new)])).rows:
            own = {"student": student, "id": id}
            sheet.rows.append([own.get(heading, "") for heading in headings + columns])
        if columns or new:
            writing.write(self._path, sheet.as_bytes())


def _key_of(row: Submission) -> str:
    return _key(row.site_id or row.student)


def _key(name: str) -> str:
    """A spreadsheet may keep or drop the apostrophe that marks a cell as text."""
    return unicodedata.normalize("NFC", name).strip().lstrip("'")
