"""Finds the lectures that each student has worked on, in their copies of the course."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from lecturekit.classroom.homework import course_files, submissions
from lecturekit.classroom.homework.owners import Owner, refuse_to_guess
from lecturekit.classroom.homework.result import Result
from lecturekit.classroom.homework.submissions import Entry, Submission

_NOT_WORK = {"solutions", "talks"}


@dataclass
class Copy:
    student: str
    work: dict[str, list[Submission]] = field(default_factory=dict)  # by the lecture's stem
    notes: list[str] = field(default_factory=list)

    def results(self, stem: str) -> dict[str, Result]:
        """The best for each exercise, since a student may have gone on in a copy of the file."""
        found = [item for each in self.work.get(stem, ()) for item in each.results.items()]
        return dict(sorted(found, key=lambda item: -item[1].rank))


def find(place: Path, ignored: Container[Path], stems: Sequence[str]) -> list[Copy]:
    def lecture_of(path: PurePosixPath) -> str | None:
        if path.suffix.lower() == ".ipynb" and not _NOT_WORK & set(path.parent.parts[-1:]):
            return next((stem for stem in stems if stem in path.name), None)
        return None

    def copy_of(who: Owner, entries: list[Entry]) -> Copy:
        copy, folders = Copy(who.name), set()
        for path, data in submissions.read(entries, wanted=lecture_of):
            stem = lecture_of(path)
            folders |= {str(path.parent)} if stem else set()
            work = Submission(who.name, who.id, str(path), f"{who.name} {who.id}")
            work.take(path, data)
            if work.problem:
                copy.notes.append(f"{path.name}: {work.problem}")
            elif not course_files.is_untouched(work.cells, work.language):
                copy.work.setdefault(str(stem), []).append(work)
        if len(folders) > 1 and who.is_alone:  # it may be the whole class
            refuse_to_guess(sorted(folders))
        if len(folders) > 1:
            copy.notes.append(
                f"Its lectures are in {len(folders)} folders. The best answers count."
            )
        copy.notes += ["It has none of the course's lectures."] * (not folders)
        return copy

    return [copy_of(who, entries) for who, entries in submissions.by_student(place, ignored)]
