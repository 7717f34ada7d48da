"""Finds who handed in what, in a folder or in the zip of Moodle or Canvas."""

import io
import os
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from lecturekit._support import reading
from lecturekit.classroom import backups
from lecturekit.classroom.homework.result import Result
from lecturekit.course import Refusal
from lecturekit.pictures.labels import printable

MOST_MEGABYTES = 100
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_")
_CANVAS = re.compile(r"(?P<name>[^_]+?)(?P<late>_LATE|_late)?_(?P<id>\d{3,})_\d{3,}_.")
_CLUTTER = re.compile(
    r"__MACOSX|\.ipynb_checkpoints|__pycache__|\.git|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini"
    rf"|\.lectures\.json|{backups.FOLDER}"
)


@dataclass(eq=False)
class Submission:
    """One row of the marks: a file, or a student who handed in nothing of use."""

    student: str
    id: str  # from Moodle or Canvas
    file: str
    owner: str  # the same for all the files of one student
    cells: list[tuple[str, str]] = field(default_factory=list)  # the type and text of each
    problem: str = ""  # why it cannot be marked
    notes: list[str] = field(default_factory=list)  # for the teacher
    # The marking fills in the rest.
    results: dict[str, Result] = field(default_factory=dict)
    points: dict[str, float] = field(default_factory=dict)
    counts: bool = True  # False for a student's further files
    page: str = ""

    @property
    def total(self) -> float:
        return round(sum(self.points.values()), 2)

    @property
    def is_from_moodle(self) -> bool:
        return bool(_MOODLE.match(self.file))


class _Entry(NamedTuple):
    path: PurePosixPath
    open: Callable[[], IO[bytes]] | None  # None for a folder


def find(place: Path, ignored: Container[Path] = ()) -> list[Submission]:
    """Every student and every file, in order of name. `ignored` holds resolved paths."""
    if not place.exists():
        raise Refusal(f'There is no folder or zip "{place}".')
    if place.is_dir():
        return _grouped(list(_in_folder(place, ignored)))
    if place.suffix.lower() != ".zip":
        return _grouped([_Entry(PurePosixPath(place.name), partial(_opened, place))])
    try:
        # Many programs write the names in UTF-8 and do not say so.
        with zipfile.ZipFile(place, metadata_encoding="utf-8") as archive:
            return _grouped(list(_in_zip(archive)))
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


def _in_folder(root: Path, ignored: Container[Path]) -> Iterator[_Entry]:
    for folder, folders, files in os.walk(root, followlinks=True):
        here = Path(folder)
        above = {path.resolve() for path in [here, *here.parents]}  # a link may lead back there
        for names in (folders, files):
            real = {name: Path(os.path.realpath(here / name)) for name in names}
            names[:] = [n for n in names if real[n] not in ignored and real[n] not in above]
            for name in names:
                opener = partial(_opened, here / name) if names is files else None
                yield _Entry(PurePosixPath((here / name).relative_to(root).as_posix()), opener)


def _in_zip(archive: zipfile.ZipFile) -> Iterator[_Entry]:
    """Nothing is unpacked on to the disk, so a name cannot lead anywhere."""
    for member in archive.infolist():
        path = PurePosixPath(member.filename.replace("\\", "/").lstrip("/"))
        yield _Entry(path, None if member.is_dir() else partial(archive.open, member))


def _without_clutter(entries: list[_Entry]) -> list[_Entry]:
    kept = [e for e in entries if e.path.parts and not any(map(_CLUTTER.fullmatch, e.path.parts))]
    return sorted(kept, key=lambda entry: entry.path)


def _grouped(entries: list[_Entry]) -> list[Submission]:
    groups: dict[tuple[str, str, str], list[_Entry]] = defaultdict(list)
    for entry in _unwrapped(_without_clutter(entries)):
        top = _text(entry.path.parts[0])
        if named := _MOODLE.match(top) or _CANVAS.match(top):
            groups[named["name"], named["id"], named["id"]].append(entry)
        elif entry.open and len(entry.path.parts) == 1:
            stem = re.sub(r"(\.ipynb)?\.\w+$", "", top, flags=re.IGNORECASE)
            groups[stem or top, "", stem].append(entry)
        else:
            groups[top, "", top].append(entry)
    order = sorted(groups, key=lambda who: (who[0].casefold(), who))
    return [submission for who in order for submission in _handed_in(*who, groups[who])]


def _unwrapped(entries: list[_Entry]) -> list[_Entry]:
    """To zip a folder of students is to put them all inside one more folder."""
    tops = {entry.path.parts[0] for entry in entries}
    inner = [
        entry._replace(path=PurePosixPath(*entry.path.parts[1:]))
        for entry in entries
        if len(entry.path.parts) > 1
    ]
    students = {e.path.parts[0] for e in inner if e.path.suffix == ".ipynb" or e.path.parent.parts}
    is_wrapper = len(tops) == 1 and len(students) > 1 and not _MOODLE.match(min(tops))
    return inner if is_wrapper else entries


def _handed_in(student: str, id: str, owner: str, entries: list[_Entry]) -> list[Submission]:
    files = []
    for path, data in _files(entries):
        submission = Submission(student, id, _text(str(path)), owner)
        try:
            submission.cells = _cells(path, data)
        except reading.Unreadable as error:
            submission.problem = str(error)
        if (named := _CANVAS.match(submission.file)) and named["late"]:
            submission.notes.append("Canvas says that it was late.")
        files.append(submission)
    if not files:
        return [Submission(student, id, _text(str(entries[0].path)), owner, [], "No file is here.")]
    notebooks = [f for f in files if f.file.lower().endswith(".ipynb")]
    rows = notebooks or [f for f in files if not f.problem] or files[:1]
    if others := [PurePosixPath(f.file).name for f in files if all(f is not row for row in rows)]:
        for row in rows:
            row.notes.append(f"Also handed in, and not marked: {', '.join(others)}.")
    return rows


def _files(
    entries: list[_Entry], unzip: bool = True
) -> Iterator[tuple[PurePosixPath, bytes | str]]:
    """Each file's contents, or why it has none. A student's own zip is opened too."""
    for path, opener in entries:
        if opener is None:
            continue
        try:
            with opener() as file:
                data = file.read(MOST_MEGABYTES * 10**6 + 1)
            if len(data) > MOST_MEGABYTES * 10**6:
                yield path, f"The file is larger than {MOST_MEGABYTES} MB."
            elif unzip and path.suffix.lower() == ".zip":
                # With no encoding given, no name can fail and cost the student a mark.
                with zipfile.ZipFile(io.BytesIO(data)) as archive:
                    inside = _without_clutter(list(_in_zip(archive)))
                    yield from _files([e._replace(path=path / e.path) for e in inside], False)
            else:
                yield path, data
        except Exception as error:  # each way of compressing has errors of its own
            yield path, f"The file cannot be opened: {getattr(error, 'strerror', None) or error}."


def _cells(path: PurePosixPath, data: bytes | str) -> list[tuple[str, str]]:
    """A notebook is known by its contents, whatever its name."""
    if isinstance(data, str):
        raise reading.Unreadable(data)
    if not data.strip():
        raise reading.Unreadable("The file is empty.")
    try:
        return [(cell.cell_type, cell.source) for cell in reading.notebook(data).cells]
    except reading.Unreadable as error:
        if path.suffix.lower() == ".py":
            return [("code", reading.text(data))]
        if ".ipynb" in map(str.lower, path.suffixes):
            raise reading.Unreadable(f"The file is damaged, or wrongly saved. {error}") from None
        raise reading.Unreadable("The file is not a notebook.") from None


def _text(name: str) -> str:
    """A Mac writes an accent as a letter of its own."""
    return printable(unicodedata.normalize("NFC", name)).replace("\n", " ")
