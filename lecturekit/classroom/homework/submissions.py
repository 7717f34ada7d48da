"""Finds who handed in what, in a folder or in the zip of Moodle or Canvas."""

import io
import os
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from nbformat import NotebookNode

from lecturekit._support import reading
from lecturekit.classroom import backups, record, translating
from lecturekit.classroom.homework import course_files, written
from lecturekit.classroom.homework.owners import MOODLE, MOODLE_SITE, Owner, owners, refuse_to_guess
from lecturekit.classroom.homework.result import Result
from lecturekit.common.language import N_
from lecturekit.common.message import made_of, sentences_of
from lecturekit.course import Refusal
from lecturekit.pictures.labels import printable

MOST_MEGABYTES = 100  # of one file, and of all that one student hands in
MOST_FILES, MOST_CHARACTERS = 2_000, 10**6  # from one student; in the cells of one notebook
_CLUTTER = re.compile(
    r"__MACOSX|\.ipynb_checkpoints|__pycache__|\.git|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini"
    rf"|{backups.FOLDER}|\.progress\.json"
)
_TOO_LARGE, _DAMAGED = N_("The file is too large."), N_("The file is damaged, or wrongly saved.")
_ADVICE = {
    **dict.fromkeys((".rar", ".7z", ".tar", ".gz"), "Unpack it here, and mark again."),
    **dict.fromkeys((".pdf", ".html", ".docx"), "Its code cannot be run: ask for the .ipynb file."),
}


@dataclass(eq=False)
class Submission:
    """One row of the marks: a file, or a student who handed in nothing of use."""

    student: str
    id: str  # from Moodle or Canvas
    file: str
    owner: str  # the same for all the files of one student
    site: str = ""
    feedback: str = ""  # the name of its page in the site's zip
    cells: list[tuple[str, str]] = field(default_factory=list)  # the type and text of each
    written: dict[str, str] = field(default_factory=dict)  # its answers in words
    language: str = ""  # the notebook's, and then that of its feedback
    problem: str = ""  # why it cannot be marked
    notes: list[str] = field(default_factory=list)  # for the teacher
    # The marking fills in the rest.
    results: dict[str, Result] = field(default_factory=dict)
    points: dict[str, float] = field(default_factory=dict)
    changed: dict[str, float] = field(default_factory=dict)  # the points that the teacher gave
    comment: str = ""
    waiting: list[str] = field(default_factory=list)  # written answers that have no points yet
    counts: bool = True  # False for a student's further files
    page: str = ""

    def take(self, path: PurePosixPath, data: bytes | str) -> None:
        """A notebook is known by its contents, not by its name."""
        suffix = path.suffix.lower()
        if isinstance(data, str) or not data.strip():
            self.problem = data if isinstance(data, str) else N_("The file is empty.")
            return
        try:
            notebook = _notebook(data, is_script=suffix == ".py")
        except reading.Unreadable as error:
            is_meant = suffix == ".py" or ".ipynb" in map(str.lower, path.suffixes)
            other = with_cause(N_("The file is not a notebook."), _ADVICE.get(suffix, ""))
            self.problem = with_cause(_DAMAGED, str(error)) if is_meant else other
            return
        cells = [(cell.cell_type, cell.source) for cell in notebook.cells]
        with suppress(AttributeError, KeyError, TypeError):
            self.language = str(notebook.metadata[translating.KEY])
        if sum(len(text) for kind, text in cells if kind == "code") > MOST_CHARACTERS:
            cause = f"Its code has more than {MOST_CHARACTERS:,} characters."
            self.problem = with_cause(_TOO_LARGE, cause)
        elif course_files.are_solutions(cells, self.language):
            self.problem = N_("It is the course's own notebook of solutions.")
        else:
            self.cells, self.written = cells, written.answers_in(notebook.cells)

    @property
    def total(self) -> float:
        return round(sum(self.points.values()), 2)

    @property
    def site_id(self) -> str:
        """Moodle's number is not that of the user, and must not be taken for it."""
        return f"Participant {self.id}" if self.site == MOODLE_SITE else self.id

    @property
    def names(self) -> list[str | int]:
        """For a spreadsheet, which shows a student's number as it is if it is written as one."""
        own = self.student, self.site_id
        return [int(name) if re.fullmatch(r"[1-9][0-9]{0,10}", name) else name for name in own]

    @property
    def is_settled(self) -> bool:
        """Whether its total can go into a gradebook, or the teacher must look first."""
        return bool(self.results or self.changed) and not self.waiting


class Entry(NamedTuple):
    path: PurePosixPath
    open: Callable[[], IO[bytes]] | None  # None for a folder


def find(place: Path, ignored: Container[Path] = (), homework: str = "") -> list[Submission]:
    """Every student and every file, in order of name. `ignored` holds resolved paths."""
    found = []
    for owner, entries in by_student(place, ignored):
        rows = _handed_in(owner, entries, homework)
        moodle = {
            m["id"]: row.file for row in rows for m in map(MOODLE.match, row.file.split("/")) if m
        }
        if len(moodle) > 1:
            refuse_to_guess(moodle.values())
        for row in rows if owner.is_late else ():
            row.notes.append("Canvas says that it was late.")
        found += rows
    return found


def by_student(place: Path, ignored: Container[Path]) -> Iterator[tuple[Owner, list[Entry]]]:
    """In order of name. A zip stays open until the last has been taken."""
    grouped = partial(_grouped, whole=_text(place.resolve().stem))
    if not place.exists():
        raise Refusal(f'There is no folder or zip "{place}".')
    if place.is_dir():
        yield from grouped(list(_in_folder(place, ignored)))
    elif place.suffix.lower() != ".zip":
        yield from grouped([Entry(PurePosixPath(place.name), partial(_opened, place))])
    else:
        with _class_zip(place) as archive:
            yield from grouped(list(_in_zip(archive)))


def _class_zip(place: Path) -> zipfile.ZipFile:
    try:
        # Many programs write the names in UTF-8 and do not say so.
        return zipfile.ZipFile(place, metadata_encoding="utf-8")
    except zipfile.BadZipFile as error:
        raise Refusal(f'"{place}" is damaged, or is not a zip. Download it again.') from error
    except UnicodeError as error:
        raise Refusal(
            f'The names in "{place}" are not in UTF-8. Unpack it, and give the folder instead.'
        ) from error


def _opened(path: Path) -> IO[bytes]:
    if not path.is_file():
        raise OSError("it is not an ordinary file")
    return path.open("rb")


def _in_folder(root: Path, ignored: Container[Path]) -> Iterator[Entry]:
    for folder, folders, files in os.walk(root, followlinks=True):
        here = Path(folder)
        above = {path.resolve() for path in [here, *here.parents]}  # a link may lead back there
        for names in (folders, files):
            real = {name: Path(os.path.realpath(here / name)) for name in names}
            names[:] = [n for n in names if real[n] not in ignored and real[n] not in above]
            for name in names:
                opener = partial(_opened, here / name) if names is files else None
                yield Entry(PurePosixPath((here / name).relative_to(root).as_posix()), opener)


def _in_zip(archive: zipfile.ZipFile) -> Iterator[Entry]:
    """Nothing is unpacked on to the disk, so a name cannot lead anywhere."""
    for member in archive.infolist():
        path = PurePosixPath(member.filename.replace("\\", "/").lstrip("/"))
        yield Entry(path, None if member.is_dir() else partial(archive.open, member))


def _without_clutter(entries: list[Entry]) -> list[Entry]:
    kept = [e for e in entries if e.path.parts and not any(map(_CLUTTER.fullmatch, e.path.parts))]
    return sorted(kept, key=lambda entry: entry.path)


def _grouped(entries: list[Entry], whole: str) -> Iterator[tuple[Owner, list[Entry]]]:
    entries = [e._replace(path=_tidy(e.path)) for e in _without_clutter(entries)]
    whose = owners([e.path for e in entries], {e.path for e in entries if not e.open}, whole)
    groups: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.path in whose:
            groups[whose[entry.path][:2]].append(entry)
    for who in sorted(groups, key=lambda who: (who[0].casefold(), who)):
        theirs = [whose[entry.path] for entry in groups[who]]
        owner = max(theirs, key=lambda each: each.feedback)
        is_late = any(each.is_late for each in theirs)
        yield owner._replace(is_late=is_late, is_alone=len(groups) == 1), groups[who]


def _handed_in(who: Owner, entries: list[Entry], homework: str) -> list[Submission]:
    def new(file: str, problem: str = "") -> Submission:
        owner = f"{who.name} {who.id}"
        return Submission(who.name, who.id, file, owner, who.site, who.feedback, problem=problem)

    held, size = [], 0
    for path, data in read(entries):
        held.append((path, data))
        size += len(data)
        if len(held) > MOST_FILES or size > MOST_MEGABYTES * 10**6:
            limits = f"It has more than {MOST_FILES:,} files, or {MOST_MEGABYTES} MB."
            return [new(str(entries[0].path), with_cause(N_("Too much was handed in."), limits))]
    records = {path for path, _ in held if path.name == record.NAME}
    left_out = records | course_files.among([path for path, _ in held], homework)
    files = []
    for path, data in held:
        if path not in left_out:
            files.append(submission := new(_text(str(path))))
            submission.take(path, data)
    if not files:
        problem = N_("It has only the course's own files.") if left_out else N_("No file is here.")
        return [new(str(entries[0].path), problem=problem)]
    notebooks = [f for f in files if f.file.lower().endswith(".ipynb")]
    is_one_zip = who.is_alone and [entry.path.suffix for entry in entries] == [".zip"]
    if is_one_zip and len(notebooks) > 1 and not (records or who.id):  # it may be the whole class
        refuse_to_guess(each.file for each in notebooks)
    scripts = [f for f in files if f.file.lower().endswith(".py") and not f.problem]
    if all(f.problem for f in notebooks):
        return _noting_the_rest(
            [f for f in files if not f.problem] or notebooks or files[:1], files
        )
    for row, script in product([f for f in notebooks if not f.problem], scripts):
        if PurePosixPath(row.file).parent == PurePosixPath(script.file).parent:
            row.cells += [("script", text) for _, text in script.cells]
            files = [f for f in files if f is not script]
    return _noting_the_rest(notebooks, files)


def _noting_the_rest(rows: list[Submission], files: list[Submission]) -> list[Submission]:
    if others := [PurePosixPath(f.file).name for f in files if f not in rows]:
        for row in rows:
            row.notes.append(f"Also handed in, and not marked: {', '.join(others)}.")
    return rows


def read(
    entries: list[Entry], wanted: Callable[[PurePosixPath], object] = bool, unzip: bool = True
) -> Iterator[tuple[PurePosixPath, bytes | str]]:
    """Each file's contents, or why it has none. A student's own zip is opened too."""
    for path, opener in entries:
        is_zip = unzip and path.suffix.lower() == ".zip"
        if opener is None or not (is_zip or wanted(path)):
            continue
        try:
            with opener() as file:
                data = file.read(MOST_MEGABYTES * 10**6 + 1)
            if len(data) > MOST_MEGABYTES * 10**6:
                yield path, with_cause(_TOO_LARGE, f"The limit is {MOST_MEGABYTES} MB.")
            elif is_zip:
                # With no encoding given, no name can fail and cost the student a mark.
                with zipfile.ZipFile(io.BytesIO(data)) as archive:
                    inside = _without_clutter(list(_in_zip(archive)))
                    inside = [each._replace(path=path / each.path) for each in inside]
                    yield from read(inside, wanted, unzip=False)
            else:
                yield path, data
        except Exception as error:  # each way of compressing has errors of its own
            cause = f"({getattr(error, 'strerror', None) or error})"
            yield path, with_cause(N_("The file cannot be opened."), cause)


def with_cause(problem: str, cause: str) -> str:
    """The cause has no translation, so it is shown only in English."""
    return made_of(sentences_of(problem), f"{problem} {cause}".strip())


def _notebook(data: bytes, is_script: bool) -> NotebookNode:
    try:
        return reading.notebook(data)
    except reading.Unreadable:
        if not is_script:
            raise
    return NotebookNode(cells=[NotebookNode(cell_type="code", source=reading.text(data))])


def _tidy(path: PurePosixPath) -> PurePosixPath:
    return PurePosixPath(_text(str(path)))


def _text(name: str) -> str:
    """A Mac writes an accent as a letter of its own."""
    return printable(unicodedata.normalize("NFC", name)).replace("\n", " ")
