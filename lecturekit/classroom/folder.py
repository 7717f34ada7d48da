"""Finds a copy of the course, and tells it from a folder that must be left alone."""

import os
import tempfile
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from lecturekit import course
from lecturekit._support import reading
from lecturekit.classroom import fingerprint, record, translating, writing
from lecturekit.classroom.release import Item
from lecturekit.common.language import ENGLISH, tr
from lecturekit.course import Refusal
from lecturekit.settings import THEME

_LITTER = {".DS_Store", ".directory", "Thumbs.db", "desktop.ini"}


def locate(typed: str) -> Path:
    """The full path. From inside a copy, the name that led there still means that copy."""
    given = Path(os.path.expanduser(typed))  # Windows leaves ~ to the program
    if not given.is_absolute() and is_vacant(given):
        for around in (Path.cwd(), *Path.cwd().parents):
            tail = Path(*around.parts[-len(given.parts) :])
            if given.parts and tail == given and (around / record.NAME).is_file():
                return around
    return given.resolve()


def notebooks(folder: Path) -> list[Path]:
    """In order, each lecture before the copies of it, whose names are longer."""
    found = [path for path in course.lectures(folder) if path.exists()]
    return sorted(found, key=lambda path: (course.number(path), len(path.name)))


def lecture(folder: Path, name: str) -> Path:
    """The one notebook that the name means. 05 is the lecture itself, and not a copy beside it."""
    if not (found := notebooks(folder)):
        raise Refusal(
            tr(
                'There are no lectures in "{folder}". To put them there: lectures open "{folder}"',
                folder=folder,
            )
        )
    first, *others = course.choose(found, [name])
    if others:
        names = ", ".join(path.stem for path in others)
        print(f"This is {first.stem}. For another, give its whole name: {names}")
    return first


def language_of(folder: Path) -> str | None:
    """None if there is no copy yet. If the record is lost, the notebooks say."""
    if known := record.load(folder):
        return known.language
    for path in notebooks(folder):
        with suppress(reading.Unreadable):
            return str(reading.file(path).metadata.get(translating.KEY, ENGLISH))
    return None


def locked(folder: Path) -> AbstractContextManager[object]:
    """One command at a time works on a folder. If it is killed, the system frees the lock."""
    name = fingerprint.digest(os.path.normcase(folder))
    lock = FileLock(Path(tempfile.gettempdir(), f"lectures-{name}.lock"))
    with suppress(Timeout):
        return lock.acquire(blocking=False)
    print(tr("Waiting for another `lectures` command to finish with this folder."), flush=True)
    return lock.acquire()


def is_vacant(folder: Path) -> bool:
    """Whether it holds nothing, but for what a file manager or a killed first run left."""
    if not folder.is_dir():
        return not folder.exists()
    return all(
        path.name in _LITTER or path.name.endswith(writing.DRAFT) for path in folder.iterdir()
    )


def fresh_record(folder: Path, items: list[Item]) -> record.Record:
    """For a copy whose record is lost. Refuses a folder that is not a copy."""
    lectures = [folder / item.name for item in items if item.name != THEME]
    scripts = [path.with_suffix(".py") for path in lectures]  # format 1 has these too
    # A name is too little to go by: another course may have a 01_recursion.ipynb too.
    texts = (path.read_bytes() for path in lectures + scripts if path.is_file())
    if (folder / THEME).exists() and any(b"%load_ext lib" in text for text in texts):
        return record.Record()
    names = sorted(path.name for path in folder.iterdir() if path.name not in _LITTER)
    raise Refusal(
        tr(
            '"{folder}" holds something other than the course (such as {name}), and was left '
            'alone: name a new or empty folder, as in: lectures open "{inside}"',
            folder=folder,
            name=names[0],
            inside=folder / "lectures",
        )
    )
