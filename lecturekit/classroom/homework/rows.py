"""From results to points, and the spreadsheet that holds them."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from lecturekit._support.spreadsheet import as_csv
from lecturekit.classroom import fingerprint
from lecturekit.classroom.homework.likeness import note_likeness
from lecturekit.classroom.homework.result import Result, Standing
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.submissions import Submission

_COPY = re.compile(r"( ?\(\d+\)|-Copy\d+| - Copy| copy( \d+)?)$")
_LONGEST_FILE_NAME = 60  # letters, of up to four bytes each


def rows_for(homework: Homework, marked: Sequence[Submission], partial: float) -> list[Submission]:
    """Gives each its points, its notes and the name of its page, and puts them in order."""
    shares: dict[str, float] = {Standing.RIGHT: 1, Standing.NEARLY: partial}
    by_owner = defaultdict(list)
    for row in marked:
        for name, most in homework.most.items():
            share = shares.get(row.results[name].standing, 0) if name in row.results else 0
            row.points[name] = round(most * share, 2)
        row.notes = [*filter(None, [row.problem]), *row.notes, *_doubts(row.results)]
        by_owner[row.owner].append(row)
    rows = [row for own in by_owner.values() for row in _best_first(own)]
    _note_copies(rows)
    note_likeness(rows)
    _name_pages(rows)
    return rows


def note_what_waits(homework: Homework, rows: Sequence[Submission]) -> None:
    """After the teacher's changes. A blank answer earns 0, but a lost cell may hide an answer."""
    for row in (row for row in rows if row.counts and row.results):
        unmarked = (name for name in homework.questions if name not in row.changed)
        row.waiting = [name for name in unmarked if row.written.get(name, True)]
        lost = (name for name in row.waiting if name not in row.written)
        row.notes += [f"The answer cell of {name} is gone. Look in the file." for name in lost]


def _doubts(results: Mapping[str, Result]) -> list[str]:
    if results and all(result.standing == Standing.MISSING for result in results.values()):
        return ["It has no answers. Is it the right notebook?"]
    return [result.doubt for result in results.values() if result.doubt]


def _best_first(rows: list[Submission]) -> list[Submission]:
    """One student's files."""
    best, *others = rows = sorted(rows, key=lambda row: (-row.total, not row.results))
    if others:
        best.notes.insert(0, f"Doubled: {len(rows)} files were handed in, and this is the best.")
    for number, row in enumerate(others, 2):
        row.student, row.counts = f"{row.student} (file {number})", False
        row.notes.insert(0, f"Doubled: it does not count, and {best.file} does.")
    return rows


def _note_copies(rows: list[Submission]) -> None:
    """Files with like names may still be from two students, so both count."""
    students = {row.student for row in rows}
    first_with: dict[str, Submission] = {}
    for row in rows:
        if (original := _COPY.sub("", row.student)) != row.student and original in students:
            row.notes.append(f"Doubled? Its name is that of a copy of {original}.")
        if row.total and row.counts:
            first = first_with.setdefault(fingerprint.digest(row.cells), row)
            if first.file != row.file:
                row.notes.append(f"Doubled? Every cell is the same as in {first.file}.")


def _name_pages(rows: list[Submission]) -> None:
    """Names that every system allows, and that differ in more than capital letters."""
    taken: Counter[str] = Counter()
    for row in rows:
        words = re.findall(r"\w[\w-]*", f"{row.student[:_LONGEST_FILE_NAME]} {row.id}")
        name = re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d|)$", r"\1_", "_".join(words))
        taken[name.casefold()] += 1
        number = taken[name.casefold()]
        row.page = f"{name}.html" if number == 1 else f"{name}.{number}.html"


def spreadsheet(homework: Homework, rows: Sequence[Submission], decimal_comma: bool) -> bytes:
    lines: list[list[str | float]] = [["student", *homework.most, "total", "note", "id", "file"]]
    for row in rows:
        student, id = row.names
        note = " ".join([*row.notes, *(f"No points yet for {name}." for name in row.waiting)])
        lines.append([student, *row.points.values(), row.total, note, id, row.file])
    return as_csv(lines, decimal_comma)
