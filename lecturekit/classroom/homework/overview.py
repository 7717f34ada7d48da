"""`lectures mark all`: one page on how far each student of a class has got."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import median_high
from typing import Any, NamedTuple

from lecturekit import course, settings
from lecturekit._support import reading
from lecturekit.classroom import folder, release, writing
from lecturekit.classroom.homework import copies, source
from lecturekit.classroom.homework.batch import mark_each
from lecturekit.classroom.homework.copies import Copy
from lecturekit.classroom.homework.misconceptions import commonest
from lecturekit.classroom.homework.output import SAVED
from lecturekit.classroom.homework.result import Result, Standing
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.classroom.page import page
from lecturekit.classroom.pool import Pool
from lecturekit.course import Refusal
from lecturekit.exercises import Fault
from lecturekit.exercises.in_notebook import Listed, exercises_in

PAGE = "class.html"
_MISTAKES_SHOWN = 3  # for each exercise


class Lecture(NamedTuple):
    path: Path
    cells: Sequence[Mapping[str, Any]]
    exercises: list[Listed]

    @property
    def number(self) -> str:
        return course.number(self.path)

    def slides(self) -> Iterator[tuple[str, Sequence[str]]]:
        """Each slide's place and title, with the exercises and faults that it `teaches`."""
        starts = (
            c for c in self.cells if c["metadata"].get("slideshow") == {"slide_type": "slide"}
        )
        for number, cell in enumerate(starts, 1):
            yield (
                f"lecture {self.number}, slide {number}: {reading.title(cell)}",
                cell["metadata"].get("teaches", ()),
            )


class Student(NamedTuple):
    name: str
    right: list[int | None]  # in each lecture; None if they tried nothing there
    furthest: int  # the index of the last lecture in which they tried something, or -1
    stopped_at: str
    not_right: list[str]  # the headings of the exercises that they tried and did not pass
    notes: list[str]

    def has_stopped(self, usual: int) -> bool:
        """Whether they have not begun, are behind the class, or got their last exercise wrong."""
        return self.furthest < max(usual, 0) or self.stopped_at in self.not_right


def mark_all(
    place: Path, out: Path, seconds: float, megabytes: float, trusted: bool
) -> list[Submission]:
    own = settings.load(release.installed())
    stored = {path: reading.stored_cells(path.read_bytes()) for path in own.lectures}
    lectures = [Lecture(path, cells, [*exercises_in(cells)]) for path, cells in stored.items()]
    lectures = [lecture for lecture in lectures if lecture.exercises]
    found = copies.find(place, {out.resolve()}, [lecture.path.stem for lecture in lectures])
    if not found:
        raise Refusal(f'"{place}" has no copies of the course.')
    with Pool(megabytes, trusted) as pool, folder.locked(out.resolve()):
        for lecture in lectures:
            if work := [each for copy in found for each in copy.work.get(lecture.path.stem, ())]:
                mark_each(source.of_lecture(lecture.path), work, out / SAVED, seconds, pool)
        students = [_student(copy, lectures) for copy in found]
        usual = median_high(student.furthest for student in students)
        html = page(
            "overview",
            title=own.title,
            lectures=lectures,
            students=students,
            usual=usual,
            stopped=[student for student in students if student.has_stopped(usual)],
            exercises=[*_exercises(found, lectures)],
        )
        writing.write(out / PAGE, html)
    marked = [each for copy in found for files in copy.work.values() for each in files]
    print(f'Students: {len(found)}. Notebooks with work: {len(marked)}. Open "{out / PAGE}".')
    return marked


def _student(copy: Copy, lectures: Sequence[Lecture]) -> Student:
    right: list[int | None] = []
    furthest, stopped_at, not_right = -1, "", []
    for index, lecture in enumerate(lectures):
        results = copy.results(lecture.path.stem)
        tried = {n: r.standing for n, r in results.items() if r.standing != Standing.MISSING}
        right.append(list(tried.values()).count(Standing.RIGHT) if tried else None)
        if own := [each for each in lecture.exercises if each.name in tried]:
            not_right += [each.heading for each in own if tried[each.name] != Standing.RIGHT]
            furthest, stopped_at = index, own[-1].heading
    problems = [
        f"{w.file}: {w.problem}" for files in copy.work.values() for w in files if w.problem
    ]
    return Student(copy.student, right, furthest, stopped_at, not_right, copy.notes + problems)


def _exercises(found: Sequence[Copy], lectures: Sequence[Lecture]) -> Iterator[dict[str, object]]:
    """Those that somebody has tried and not passed, with their commonest mistakes."""
    slides = {
        point: slide
        for lecture in reversed(lectures)  # so that the first slide on a point is the one named
        for slide, points in lecture.slides()
        for point in points
    }
    slides |= {fault.value: slides[fault.name] for fault in Fault if fault.name in slides}
    for lecture in lectures:
        everyone = [copy.results(lecture.path.stem) for copy in found]
        for name, heading, _ in lecture.exercises:
            results = [own[name] for own in everyone if name in own]
            tried = [each for each in results if each.standing != Standing.MISSING]
            if wrong := [{name: _named(each)} for each in tried if each.standing != Standing.RIGHT]:
                slide = slides.get(name, f"lecture {lecture.number}")
                mistakes = [
                    (each, each.title.removeprefix(f"`{name}`: "), slides.get(each.title, slide))
                    for each in commonest(wrong)[:_MISTAKES_SHOWN]
                ]
                counts = {"tried": len(tried), "wrong": len(wrong)}
                yield {"heading": heading, "slide": slide, "mistakes": mistakes, **counts}


def _named(result: Result) -> Result:
    """So that the page has an example of the wrong answers for which no cause was found, too."""
    return result._replace(misconception=result.misconception or "Other wrong answers")
