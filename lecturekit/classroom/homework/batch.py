"""`lectures mark`: marks every notebook, on every core, and can carry on after an interruption."""

import io
import json
import sys
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from lecturekit import course
from lecturekit._support.labels import describe_error
from lecturekit.classroom import fingerprint, writing
from lecturekit.classroom.homework import pages, source, submissions
from lecturekit.classroom.homework.marking import SECONDS, Marker
from lecturekit.classroom.homework.result import Result
from lecturekit.classroom.homework.rows import rows_for, spreadsheet
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.classroom.pool import Pool
from lecturekit.common.printing import counted

SAVED = ".marking"  # the folder of results so far


def mark(
    source_name: str,
    place: Path,
    out: Path,
    *,
    partial: float = 0.5,
    seconds: float = SECONDS,
    megabytes: float = 500,
    decimal_comma: bool = False,
) -> list[Submission]:
    homework = source.read(source_name)
    if out.resolve() == place.resolve():
        raise course.Refusal("--out must not be the folder of submissions. Choose another.")
    found = submissions.find(place, {out.resolve(), Path(source_name).resolve()}, homework.name)
    if not found:
        raise course.Refusal(f'"{place}" has no files to mark.')
    for remark in homework.remarks():
        print(remark)
    (out / SAVED).mkdir(parents=True, exist_ok=True)
    try:
        with Pool(megabytes) as pool:
            _Batch(homework, out / SAVED, seconds, pool).mark(found)
    except KeyboardInterrupt:
        print("\nInterrupted. Run the same command again to carry on.", file=sys.stderr)
        raise
    rows = rows_for(homework, found, partial)
    _write(_files(homework, rows, partial, decimal_comma), out)
    students = counted(sum(row.counts for row in rows), "student")
    print(f"Marked {students}. Rows with a note for you: {sum(bool(row.notes) for row in rows)}.")
    print(f'Open "{out / "report.html"}". The marks are in "{out / "marks.csv"}".')
    return rows


class _Batch:
    def __init__(self, homework: Homework, folder: Path, seconds: float, pool: Pool) -> None:
        self._homework, self._folder, self._seconds, self._pool = homework, folder, seconds, pool
        # A saved result holds for one notebook, one homework, one version of the kit, and limits.
        folders = [course.ROOT / "lib", course.ROOT / "lecturekit", course.CHECKS]
        code = b"".join(path.read_bytes() for top in folders for path in sorted(top.rglob("*.py")))
        limits = [seconds, pool.megabytes, sys.version]
        data = {name: fingerprint.digest(held or b"") for name, held in homework.data().items()}
        self._key = [fingerprint.digest(code), homework.definitions, homework.given, data, limits]

    def mark(self, found: Sequence[Submission]) -> None:
        for each in found:
            with suppress(OSError, ValueError, TypeError, AttributeError):
                saved = json.loads(self._path(each).read_bytes())
                each.results = {name: Result(*fields) for name, fields in saved.items()}
        if done := sum(bool(each.results) for each in found):
            print(f"{counted(done, 'notebook')} had been marked already.", file=sys.stderr)
        waiting = [each for each in found if not (each.results or each.problem)]
        self._pool.map(self._mark, waiting, "Marking", "notebooks")

    def _mark(self, submission: Submission) -> None:
        try:
            with self._pool.worker() as worker:
                results = Marker(self._homework, submission.cells, worker, self._seconds).results()
        except Exception as error:  # nothing in one file may stop the batch
            submission.problem = f"It could not be marked: {describe_error(error)}"
            return
        if not self._pool.is_closed:  # or else a process that we ended would count as a crash
            submission.results = results
            writing.write(self._path(submission), json.dumps(results).encode())

    def _path(self, submission: Submission) -> Path:
        key = fingerprint.digest([self._key, submission.file, submission.cells])
        return self._folder / f"{key}.json"


def _files(
    homework: Homework, rows: Sequence[Submission], partial: float, decimal_comma: bool
) -> dict[str, bytes]:
    feedback = {row.page: pages.feedback(homework, row, partial) for row in rows}
    files = {f"feedback/{name}": page for name, page in feedback.items()}
    files["report.html"] = pages.class_report(homework, rows, partial)
    if from_moodle := [row for row in rows if row.counts and row.is_from_moodle]:
        files["feedback_for_moodle.zip"] = _zip_for_moodle(from_moodle, feedback)
    return files | {"marks.csv": spreadsheet(homework, rows, decimal_comma)}


def _write(files: dict[str, bytes], out: Path) -> None:
    record, before = out / SAVED / "written", {}
    with suppress(OSError, ValueError):
        before = json.loads(record.read_bytes())
    for name in sorted(before.keys() | files.keys()):
        _make_room(out / name, before.get(name), files.get(name))
    for name, data in files.items():
        writing.write(out / name, data)
    written = {name: fingerprint.digest(data) for name, data in files.items()}
    writing.write(record, json.dumps(written).encode())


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


def _zip_for_moodle(rows: list[Submission], feedback: dict[str, bytes]) -> bytes:
    """Moodle finds each student by the start of the file's name."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for row in rows:
            member = zipfile.ZipInfo(f"{row.student}_{row.id}_assignsubmission_file_feedback.html")
            archive.writestr(member, feedback[row.page], zipfile.ZIP_DEFLATED)
    return data.getvalue()
