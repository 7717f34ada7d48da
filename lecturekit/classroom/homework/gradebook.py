"""Fills the marks into Moodle's grading worksheet, in any language, or into Canvas's export."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import pairwise
from pathlib import Path

from lecturekit._support import reading
from lecturekit._support.spreadsheet import Sheet, number_in
from lecturekit.classroom.homework.owners import CANVAS, MOODLE_SITE
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.common.language import N_
from lecturekit.course import Refusal

Line = list[str]  # a row of the gradebook

_PARTICIPANT = re.compile(r"\D+?(\d+)")
_ASSIGNMENT = re.compile(r"(.*?) ?\(\d+\)")
_BRACKET = re.compile("[(\N{FULLWIDTH LEFT PARENTHESIS}]")


class Gradebook:
    def __init__(self, path: Path, homework: Homework, column: str | None) -> None:
        self._path, self._points = path, homework.points
        try:
            with reading.naming_the_cause():
                data = path.read_bytes()
            self._sheet = sheet = Sheet(data)
        except reading.Unreadable as error:
            raise Refusal(f'"{path}" cannot be used as a gradebook. {error}') from None
        headings = [heading.strip().casefold() for heading in sheet.header]
        if "id" in headings[1:3] and "section" in headings:
            self._site, self._id = CANVAS, headings.index("id")
            self._lines = [line for line in sheet.rows if line[self._id].strip()]
            self._grade = self._chosen(column, self._assignments(homework))
            maxima = [line[self._grade] for line in sheet.rows if not line[self._id].strip()]
        elif sheet.rows and all(_PARTICIPANT.fullmatch(line[0].strip()) for line in sheet.rows):
            self._site, self._id, self._lines = MOODLE_SITE, 0, sheet.rows
            self._grade = self._chosen(column, [*self._before_a_maximum()])
            maxima = sheet.rows[0][self._grade + 1 :][:1]
        else:
            raise Refusal(
                f"\"{path}\" is not Moodle's grading worksheet or Canvas's export, or it has no "
                f'students. It starts with "{sheet.start}". Give the file as it was downloaded.'
            )
        maximum = next(filter(number_in, maxima), "")
        self.maximum = number_in(maximum) or homework.points
        self._point = "," if "," in maximum else "."
        self._rows: list[tuple[Line, Submission]] = []

    def _assignments(self, homework: Homework) -> list[int]:
        named = enumerate(_ASSIGNMENT.fullmatch(each.strip()) for each in self._sheet.header)
        titles = {place: _words(each[1]) for place, each in named if each}
        names = _words(homework.title), _words(homework.name)
        # Even a lone column may be last week's, so it is taken only by its name.
        return [place for place, title in titles.items() if title in names]

    def _before_a_maximum(self) -> Iterator[int]:
        """The maximum is the same number in every row, and follows the grade."""
        columns = [{cell.strip() for cell in each} for each in zip(*self._lines, strict=False)]
        for place, (grades, maxima) in enumerate(pairwise(columns)):
            are_grades = all(not cell or number_in(cell) is not None for cell in grades)
            if are_grades and len(maxima) == 1 and number_in(min(maxima)):
                yield place

    def _chosen(self, column: str | None, likely: list[int]) -> int:
        header = [heading.strip() for heading in self._sheet.header]
        if column:
            titles = [(heading, _ASSIGNMENT.sub(r"\1", heading)) for heading in header]
            likely = [place for place, names in enumerate(titles) if column.strip() in names]
        if len(likely) != 1:
            offered = [each for each in header if _ASSIGNMENT.fullmatch(each)] or header
            raise Refusal(
                f'Which column of "{self._path}" is for these marks? Give its heading with '
                f"--column. It has: {'; '.join(offered)}."
            )
        return likely[0]

    def everyone(self, found: Sequence[Submission]) -> list[Submission]:
        """What was found, with a row for each member of a group, and for each absent student."""
        result, claimed = [], dict[int, Submission]()
        for row in found:
            lines = self._lines_of(row)
            if not lines:
                row.notes.append("No one row of the gradebook is this student's.")
            members = [row] if len(lines) < 2 else [self._member(row, line) for line in lines]
            result += members
            for line, member in zip(lines, members, strict=False):
                if (other := claimed.setdefault(id(line), member)).owner != member.owner:
                    raise Refusal(
                        f'"{other.file}" and "{row.file}" both fit {self._name(line)} in the '
                        "gradebook. Nothing was marked. Rename or remove one."
                    )
                self._rows.append((line, member))
        if not claimed:
            raise Refusal(
                f'No student in "{self._path}" fits a file, such as "{found[0].file}". Is it for '
                "this assignment? Canvas's anonymous files cannot be matched to names."
            )
        self._note_statuses()
        for line in (line for line in self._lines if id(line) not in claimed):
            own = self._own_id(line)
            absent = Submission(self._name(line), own, "", f"absent {own}", self._site)
            absent.problem = N_("Nothing was handed in.")
            self._rows.append((line, absent))
            result.append(absent)
        return result

    def _lines_of(self, row: Submission) -> list[Line]:
        name = _words(row.student)
        by_id = [line for line in self._lines if row.id == self._own_id(line)]
        if row.site == self._site == CANVAS:
            return by_id
        # In Moodle's download of groups the number is the group's, so the name must agree too.
        is_moodle = row.site == self._site
        if is_moodle and (same := [each for each in by_id if _is_named(each, name)]):
            return same
        named = [line for line in self._lines if name and name in _names_in(line[: self._grade])]
        is_group = is_moodle and all(name != _words(line[1]) for line in named)
        return named if is_group or (len(named) == 1 and not is_moodle) else []

    def _member(self, group: Submission, line: Line) -> Submission:
        own, notes = self._own_id(line), [*group.notes, f"It is the work of {group.student}."]
        return replace(group, student=self._name(line), id=own, owner=own, notes=notes, points={})

    def _own_id(self, line: Line) -> str:
        return "".join(re.findall(r"\d+", line[self._id])[:1])

    def _name(self, line: Line) -> str:
        """With blind marking, Moodle's second column is no name."""
        if self._site == CANVAS:
            return ", ".join(line[: self._id])
        return line[0 if self._status() == 1 else 1].strip()

    def _status(self) -> int | None:
        """Moodle's column of words that recur, such as "Submitted for grading - 2 days late"."""

        def likeness(place: int) -> tuple[bool, bool]:
            cells = [line[place] for line in self._lines]
            recurs = len(set(cells)) < len(cells) and all(cells)
            has_words = any(" " in cell or not cell.isascii() for cell in cells)
            is_called_so = self._sheet.header[place].startswith(("Stat", "Estado", "ステータス"))
            return is_called_so or any(" - " in cell for cell in cells), recurs and has_words

        best = max(range(1, self._grade), key=likeness, default=None)
        return best if best and self._site == MOODLE_SITE and any(likeness(best)) else None

    def _note_statuses(self) -> None:
        """Only a status shows a draft or late work. Late work has a number in it."""
        if place := self._status():
            [(usual, _)] = Counter(line[place] for line, _ in self._rows).most_common(1)
            for line, row in self._rows:
                if line[place] != usual or re.search(r"\d", usual):
                    row.notes.append(f"Moodle says: {line[place].strip(' -')}.")

    def filled_in(self) -> tuple[bytes, int]:
        """The file, and how many students' grades stay as they were."""
        *_, last_but_one, last = self._sheet.header
        # The comments follow "Last modified (grade)", if the assignment has them.
        has_comments = _BRACKET.search(last_but_one) and not _BRACKET.search(last)
        graded = [(line, row) for line, row in self._rows if row.counts and row.is_settled]
        for line, row in graded:
            grade = round(row.total * self.maximum / (self._points or 1), 2)
            line[self._grade] = f"{min(grade, self.maximum):g}".replace(".", self._point)
            if row.comment and has_comments and self._site == MOODLE_SITE:
                html = escape(row.comment).replace("\n", "<br>")
                line[len(self._sheet.header) - 1] = f"<p>{html}</p>"
        return self._sheet.as_bytes(), len(self._lines) - len(graded)


def _words(text: str) -> list[str]:
    return sorted(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).casefold()))


def _names_in(cells: Line) -> list[list[str]]:
    """A file may be named after a student's name, number, login or address."""
    return [_words(text) for cell in cells for text in (cell, cell.partition("@")[0])]


def _is_named(line: Line, name: list[str]) -> bool:
    """An older download of groups has names such as "Team 1-Ana Silva"."""
    names = _words(re.sub(r"\d", "", line[0])), _words(line[1])
    return any(own and set(own) <= set(name) for own in names)
