"""`lectures mark`: from the hand-ins to a folder of marks."""

from pathlib import Path

from lecturekit import course
from lecturekit.classroom import folder
from lecturekit.classroom.homework import changes, source, submissions
from lecturekit.classroom.homework.batch import mark_each
from lecturekit.classroom.homework.changes import Changes
from lecturekit.classroom.homework.gradebook import Gradebook
from lecturekit.classroom.homework.marking import SECONDS
from lecturekit.classroom.homework.output import SAVED, write_results
from lecturekit.classroom.homework.overview import mark_all
from lecturekit.classroom.homework.rows import rows_for
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.classroom.pool import Pool
from lecturekit.common import language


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
    follow_hand_ins: bool = False,
) -> list[Submission]:
    """Feedback is in the current language or, with `follow_hand_ins`, in each notebook's own."""
    if out.resolve() == place.resolve():
        raise course.Refusal("--out must not be the folder of submissions. Choose another.")
    if source_name == "all" and (gradebook or column):
        raise course.Refusal("`mark all` gives no marks for a gradebook. Mark one lecture.")
    if column and not gradebook:
        raise course.Refusal("--column names a column of the gradebook, so give --gradebook too.")
    usual, others = language.current(), language.available() if follow_hand_ins else []
    with language.speaking(language.ENGLISH):  # to the teacher
        if source_name == "all":
            return mark_all(place, out, seconds, megabytes, trusted)
        homework = source.read(source_name)
        book = Gradebook(gradebook, homework, column) if gradebook else None
        not_work = {path.resolve() for path in (out, Path(source_name), gradebook) if path}
        if not (found := submissions.find(place, not_work, homework.name)):
            raise course.Refusal(f'"{place}" has no files to mark.')
        found = book.everyone(found) if book else found
        for row in found:
            row.language = row.language if row.language in others else usual
        for remark in homework.remarks():
            print(remark)
        with Pool(megabytes, trusted) as pool, folder.locked(out.resolve()):
            Changes(out / changes.NAME, homework.most)  # a mistake is reported before the wait
            for code in sorted({row.language for row in found}):
                with language.speaking(code):
                    own = [row for row in found if row.language == code]
                    mark_each(homework, own, out / SAVED, seconds, pool)
            rows = rows_for(homework, found, partial)
            write_results(homework, rows, book, out, partial, decimal_comma)
    return rows
