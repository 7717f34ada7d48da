"""`lectures mark`: marks every notebook, on every core, and can carry on after an interruption."""

import io
import json
import sys
import zipfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path

from lecturekit import course
from lecturekit._support.labels import describe_error
from lecturekit.classroom import fingerprint, writing
from lecturekit.classroom.homework import marking, pages, source, submissions
from lecturekit.classroom.homework.marking import Marker, Plan, Result
from lecturekit.classroom.homework.rows import Row, rows_for, spreadsheet
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.common.printing import counted
from lecturekit.limits.worker import Worker, cores

SAVED = ".marking"  # the folder of results so far
_PROGRESS_LINES = 10  # in a log, where a line cannot be written over

Results = dict[str, Result]


@dataclass(frozen=True)
class Settings:
    partial: float = 0.5
    seconds: float = 5
    megabytes: float = 500
    decimal_comma: bool = False


def mark(source_name: str, place: Path, out: Path, settings: Settings) -> list[Row]:
    homework = source.read(source_name)
    if out.resolve() == place.resolve():
        raise course.Refusal("--out must not be the folder of submissions. Choose another.")
    found = submissions.find(place, ignored={out.resolve(), Path(source_name).resolve()})
    if not found:
        raise course.Refusal(f'"{place}" has no files to mark.')
    (out / SAVED).mkdir(parents=True, exist_ok=True)
    results = _Batch(homework, out / SAVED, settings).results(found)
    rows = rows_for(homework, list(zip(found, results, strict=True)), settings.partial)
    _write(homework, rows, out, settings)
    students = counted(sum(row.counts for row in rows), "student")
    print(f"Marked {students}. Rows with a note for you: {sum(bool(row.notes) for row in rows)}.")
    print(f'Open "{out / "report.html"}". The marks are in "{out / "marks.csv"}".')
    return rows


class _Batch:
    def __init__(self, homework: Homework, folder: Path, settings: Settings) -> None:
        self.homework, self.folder, self.settings = homework, folder, settings
        self._workers: set[Worker] = set()
        self._is_ending = False
        # A saved result holds for one notebook, one homework, one version of the kit, and limits.
        folders = [course.ROOT / "lib", course.ROOT / "lecturekit", course.CHECKS]
        code = b"".join(path.read_bytes() for top in folders for path in sorted(top.rglob("*.py")))
        limits = [settings.seconds, settings.megabytes, sys.version]
        self._key = [fingerprint.digest(code), homework.definitions, homework.given, limits]

    def results(self, found: Sequence[Submission]) -> list[Results]:
        results = [self._saved(submission) for submission in found]
        waiting = [i for i, each in enumerate(found) if not (results[i] or each.problem)]
        if done := sum(map(bool, results)):
            print(f"{counted(done, 'notebook')} had been marked already.", file=sys.stderr)
        pool = ThreadPoolExecutor(cores())
        try:
            jobs = {
                pool.submit(self._mark, found[index], plan): index
                for index, plan in self._plans(found, waiting)
            }
            for number, job in enumerate(as_completed(jobs), 1):
                results[jobs[job]] = job.result()
                _show_progress(number, len(jobs))
        finally:
            self._is_ending = True
            for worker in list(self._workers):
                worker.close()
            pool.shutdown(cancel_futures=True)
        return results

    def _plans(self, found: Sequence[Submission], waiting: list[int]) -> Iterator[tuple[int, Plan]]:
        for index in waiting:
            try:
                yield index, marking.plan(self.homework, found[index].cells)
            except Exception as error:  # nothing in one file may stop the batch
                found[index].problem = f"Its code cannot be read: {describe_error(error)}"

    def _mark(self, submission: Submission, plan: Plan) -> Results:
        with Worker(round(self.settings.megabytes)) as worker:
            self._workers.add(worker)
            try:
                if self._is_ending:
                    return {}
                results = Marker(self.homework, plan, worker, self.settings.seconds).results()
                for name, result in results.items():
                    result.report(name)  # the student's code may have spoiled the reply
            except Exception as error:
                submission.problem = f"It could not be marked: {describe_error(error)}"
                return {}
            finally:
                self._workers.discard(worker)
        if not self._is_ending:  # or else a process that we ended would count as a crash
            fields = {name: asdict(result) for name, result in results.items()}
            writing.write(self._path(submission), json.dumps(fields).encode())
        return results

    def _saved(self, submission: Submission) -> Results:
        with suppress(OSError, ValueError, TypeError, AttributeError):
            saved = json.loads(self._path(submission).read_bytes())
            return {name: Result(**fields) for name, fields in saved.items()}
        return {}

    def _path(self, submission: Submission) -> Path:
        key = fingerprint.digest([self._key, submission.file, submission.cells])
        return self.folder / f"{key}.json"


def _show_progress(done: int, total: int) -> None:
    line = f"Marked {done} of {counted(total, 'notebook')}"
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" * (done == total), file=sys.stderr, flush=True)
    elif done == total or done % max(1, total // _PROGRESS_LINES) == 0:
        print(line, file=sys.stderr, flush=True)


def _write(homework: Homework, rows: list[Row], out: Path, settings: Settings) -> None:
    feedback = {row.page: pages.feedback(homework, row, settings.partial) for row in rows}
    files = {f"feedback/{name}": page for name, page in feedback.items()}
    files["report.html"] = pages.class_report(homework, rows, settings.partial)
    if from_moodle := [row for row in rows if row.counts and row.submission.is_from_moodle]:
        files["feedback_for_moodle.zip"] = _zip_for_moodle(from_moodle, feedback)
    files["marks.csv"] = spreadsheet(homework, rows, settings.decimal_comma)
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


def _zip_for_moodle(rows: list[Row], feedback: dict[str, bytes]) -> bytes:
    """Moodle finds each student by the start of the file's name."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for row in rows:
            name = f"{row.submission.student}_{row.submission.id}_assignsubmission_file_"
            member = zipfile.ZipInfo(f"{name}feedback.html")
            archive.writestr(member, feedback[row.page], zipfile.ZIP_DEFLATED)
    return data.getvalue()
