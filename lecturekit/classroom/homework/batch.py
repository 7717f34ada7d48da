"""`lectures mark`: marks every notebook, on every core, and can carry on after an interruption."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lecturekit import course
from lecturekit._support.labels import describe_error
from lecturekit.classroom import fingerprint, folder, writing
from lecturekit.classroom.homework import changes, source, submissions
from lecturekit.classroom.homework.changes import Changes
from lecturekit.classroom.homework.examiner import Examiner
from lecturekit.classroom.homework.gradebook import Gradebook
from lecturekit.classroom.homework.marking import SECONDS, Marker
from lecturekit.classroom.homework.output import SAVED, write_results
from lecturekit.classroom.homework.result import Result
from lecturekit.classroom.homework.rows import rows_for
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.classroom.pool import Pool
from lecturekit.common.printing import counted
from lecturekit.limits.worker import cores


def mark(
    source_name: str,
    place: Path,
    out: Path,
    *,
    partial: float = 0.5,
    seconds: float = SECONDS,
    megabytes: float = 500,
    decimal_comma: bool = False,
    gradebook: Path | None = None,
    column: str | None = None,
    trusted: bool = False,
) -> list[Submission]:
    homework = source.read(source_name)
    if out.resolve() == place.resolve():
        raise course.Refusal("--out must not be the folder of submissions. Choose another.")
    if column and not gradebook:
        raise course.Refusal("--column names a column of the gradebook, so give --gradebook too.")
    book = Gradebook(gradebook, homework, column) if gradebook else None
    not_work = {path.resolve() for path in (out, Path(source_name), gradebook) if path}
    found = submissions.find(place, not_work, homework.name)
    if not found:
        raise course.Refusal(f'"{place}" has no files to mark.')
    found = book.everyone(found) if book else found
    for remark in homework.remarks():
        print(remark)
    with Pool(megabytes, trusted) as pool, folder.locked(out.resolve()):
        Changes(out / changes.NAME, homework.most)  # a mistake in it is reported before the wait
        try:
            _Batch(homework, out / SAVED, seconds, pool).mark(found)
        except KeyboardInterrupt:
            print("\nInterrupted. Run the same command again to carry on.", file=sys.stderr)
            raise
        rows = rows_for(homework, found, partial)
        write_results(homework, rows, book, out, partial, decimal_comma)
    return rows


class _Batch:
    def __init__(self, homework: Homework, saved: Path, seconds: float, pool: Pool) -> None:
        self._folder, self._pool = saved, pool
        examiner = Examiner(homework, pool.worker(for_the_teacher=True))
        self._marker = Marker(homework, examiner, pool.worker, seconds)
        # A saved result holds for one notebook, one homework, one version of the kit, and limits.
        folders = [course.ROOT / "lib", course.ROOT / "lecturekit", course.CHECKS]
        code = b"".join(path.read_bytes() for top in folders for path in sorted(top.rglob("*.py")))
        limits = [seconds, pool.megabytes, pool.is_trusted, sys.version]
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
        at_once = cores() + 1  # one of them is often waiting for the teacher's process
        self._pool.map(self._mark, waiting, "Marking", "notebooks", at_once)

    def _mark(self, submission: Submission) -> None:
        try:
            results = self._marker.results(submission.cells)
        except Exception as error:  # nothing in one file may stop the batch
            submission.problem = f"It could not be marked: {describe_error(error)}"
            return
        if not self._pool.is_closed:  # or else a process that we ended would count as a crash
            submission.results = results
            writing.write(self._path(submission), json.dumps(results).encode())

    def _path(self, submission: Submission) -> Path:
        key = fingerprint.digest([self._key, submission.owner, submission.file, submission.cells])
        return self._folder / f"{key}.json"
