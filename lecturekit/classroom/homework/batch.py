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


def mark_each(
    homework: Homework, found: Sequence[Submission], saved: Path, seconds: float, pool: Pool
) -> None:
    """Gives each its results, with reports in the language that is being spoken."""
    examiner = Examiner(homework, pool.worker(for_the_teacher=True))
    marker = Marker(homework, examiner, pool.worker, seconds)
    key = _key(homework, [seconds, pool.megabytes, pool.is_trusted])

    def path_of(row: Submission) -> Path:
        return saved / f"{fingerprint.digest([key, row.owner, row.file, row.cells])}.json"

    def mark(row: Submission) -> None:
        try:
            results = marker.results(row.cells)
        except Exception as error:  # nothing in one file may stop the batch
            row.problem = with_cause(N_("It could not be marked."), describe_error(error))
            return
        if not pool.is_closed:  # or else a process that we ended would count as a crash
            row.results = results
            writing.write(path_of(row), json.dumps(results).encode())

    for row in found:
        with suppress(OSError, ValueError, TypeError, AttributeError):
            stored = json.loads(path_of(row).read_bytes())
            row.results = {name: Result(*fields) for name, fields in stored.items()}
    if done := sum(bool(row.results) for row in found):
        print(f"Notebooks that had been marked already: {done}.", file=sys.stderr)
    waiting = [row for row in found if not (row.results or row.problem)]
    at_once = cores() + 1  # one of them is often waiting for the teacher's process
    try:
        pool.map(mark, waiting, "Marking", "notebooks", at_once)
    except KeyboardInterrupt:
        print("\nInterrupted. Run the same command again to carry on.", file=sys.stderr)
        raise


def _key(homework: Homework, limits: object) -> str:
    """A saved result holds for one homework, one version of the kit, one language, and limits."""
    folders, spoken = (
        [course.ROOT / "lib", course.ROOT / "lecturekit", course.CHECKS],
        language.current(),
    )
    paths = [path for top in folders for path in sorted(top.rglob("*.py"))]
    kit = b"".join(map(Path.read_bytes, paths + language.catalogues(spoken)))
    own = [homework.definitions, homework.given, sorted(homework.data().items())]
    return fingerprint.digest([fingerprint.digest(kit), sys.version, spoken, own, limits])
