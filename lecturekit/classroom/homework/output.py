"""Writes the folder of marks, and loses nothing that the teacher has changed there."""

import io
import json
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from lecturekit.classroom import fingerprint, writing
from lecturekit.classroom.homework import changes, pages
from lecturekit.classroom.homework.gradebook import Gradebook
from lecturekit.classroom.homework.rows import note_what_waits, spreadsheet
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.common.language import speaking

SAVED = ".marking"  # the folder of results so far


def write_results(
    homework: Homework,
    rows: Sequence[Submission],
    book: Gradebook | None,
    out: Path,
    partial: float,
    decimal_comma: bool,
) -> None:
    teachers = changes.Changes(out / changes.NAME, homework.most)
    strangers = teachers.apply(rows)
    teachers.make_room_for(rows, decimal_comma)
    note_what_waits(homework, rows)
    feedback: dict[str, bytes] = {}
    for language in {row.language for row in rows}:
        with speaking(language):
            told = homework.translated()
            for row in (row for row in rows if row.language == language):
                feedback[row.page] = pages.feedback(told, row, partial)
    files = {f"feedback/{name}": page for name, page in feedback.items()}
    files["report.html"] = pages.class_report(homework, rows, partial)
    for site in {row.site for row in rows if row.feedback}:
        own = {
            r.feedback: feedback[r.page] for r in rows if r.counts and r.feedback and r.site == site
        }
        files[f"feedback_for_{site.lower()}.zip"] = _zipped(own)
    if book:
        files["gradebook.csv"], left = book.filled_in()
    _write(files | {"marks.csv": spreadsheet(homework, rows, decimal_comma)}, out)
    students, noted = sum(row.counts for row in rows), sum(bool(row.notes) for row in rows)
    print(f"Students marked: {students}. Rows with a note for you: {noted}.")
    print(f'Open "{out / "report.html"}". The marks are in "{out / "marks.csv"}".')
    if waiting := sum(len(row.waiting) for row in rows):
        print(f"Written answers that wait for your points: {waiting}.")
    print(f'To give points or a comment, fill in "{out / changes.NAME}" and run this again.')
    if strangers:
        print(f"Changes that were not used, since no student fits: {', '.join(strangers)}.")
    if teachers.other_columns:
        print(f"Columns of {changes.NAME} that were not used: {', '.join(teachers.other_columns)}.")
    if book:
        scale = f" Its marks are scaled to {book.maximum:g}." * (book.maximum != homework.points)
        print(f'Upload "{out / "gradebook.csv"}".{scale}')
        if left:
            print(f"Grades left as they were, for work that is absent or not yet marked: {left}.")


def _write(files: dict[str, bytes], out: Path) -> None:
    record, before = out / SAVED / "written", {}
    with suppress(OSError, ValueError):
        before = json.loads(record.read_bytes())
    for name in sorted(before.keys() | files.keys()):
        _make_room(out / name, before.get(name), files.get(name))
    for name, data in files.items():
        writing.write(out / name, data)
    written = {name: fingerprint.digest(data) for name, data in files.items()}
    writing.write(record, json.dumps(written, sort_keys=True).encode())


def _make_room(path: Path, as_written: str | None, new: bytes | None) -> None:
    """Remove what an earlier run wrote, but keep a file that the teacher has changed."""
    if not path.is_file() or (data := path.read_bytes()) == new:
        return
    if fingerprint.digest(data) == as_written:
        path.unlink()
    elif new is not None:
        names = (path.with_stem(f"{path.stem}_edited_{number}") for number in count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
        print(f'"{path.name}" had been changed, so it is kept as "{kept.name}".')


def _zipped(files: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, contents in files.items():
            archive.writestr(zipfile.ZipInfo(name), contents, zipfile.ZIP_DEFLATED)
    return data.getvalue()
