"""Marks every notebook, on every core, and can carry on after an interruption."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lecturekit import course
from lecturekit._support.labels import describe_error
from lecturekit.classroom import fingerprint, writing
from lecturekit.classroom.homework.examiner import Examiner
from lecturekit.classroom.homework.marking import Marker
from lecturekit.classroom.homework.result import Result
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.submissions import Submission, with_cause
from lecturekit.classroom.pool import Pool
from lecturekit.common import language
from lecturekit.common.language import N_
from lecturekit.limits.worker import cores


class Batch:
    """Its reports are in the language that is being spoken."""

    def __init__(self, homework: Homework, saved: Path, seconds: float, pool: Pool) -> None:
        self._folder, self._pool = saved, pool
        examiner = Examiner(homework, pool.worker(for_the_teacher=True))
        self._marker = Marker(homework, examiner, pool.worker, seconds)
        # A saved result holds for one notebook, one homework, one version of the kit, and limits.
        folders = [course.ROOT / "lib", course.ROOT / "lecturekit", course.CHECKS]
        paths = [path for top in folders for path in sorted(top.rglob("*.py"))]
        code = b"".join(map(Path.read_bytes, paths + language.catalogues(language.current())))
        limits = [seconds, pool.megabytes, pool.is_trusted, sys.version, language.current()]
        data = {name: fingerprint.digest(held or b"") for name, held in homework.data().items()}
        self._key = [fingerprint.digest(code), homework.definitions, homework.given, data, limits]

    def mark(self, found: Sequence[Submission]) -> None:
        for each in found:
            with suppress(OSError, ValueError, TypeError, AttributeError):
                saved = json.loads(self._path(each).read_bytes())
                each.results = {name: Result(*fields) for name, fields in saved.items()}
        if done := sum(bool(each.results) for each in found):
            print(f"Notebooks that had been marked already: {done}.", file=sys.stderr)
        waiting = [each for each in found if not (each.results or each.problem)]
        at_once = cores() + 1  # one of them is often waiting for the teacher's process
        try:
            self._pool.map(self._mark, waiting, "Marking", "notebooks", at_once)
        except KeyboardInterrupt:
            print("\nInterrupted. Run the same command again to carry on.", file=sys.stderr)
            raise

    def _mark(self, submission: Submission) -> None:
        try:
            results = self._marker.results(submission.cells)
        except Exception as error:  # nothing in one file may stop the batch
            submission.problem = with_cause(N_("It could not be marked."), describe_error(error))
            return
        if not self._pool.is_closed:  # or else a process that we ended would count as a crash
            submission.results = results
            writing.write(self._path(submission), json.dumps(results).encode())

    def _path(self, submission: Submission) -> Path:
        key = fingerprint.digest([self._key, submission.owner, submission.file, submission.cells])
        return self._folder / f"{key}.json"
