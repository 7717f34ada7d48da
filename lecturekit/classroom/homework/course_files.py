"""Recognises the course's own files, which come along when a student hands in a whole folder."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from lecturekit import course
from lecturekit._support import reading
from lecturekit.classroom import release

_NEW = re.compile(r"_new_?\d*$")  # as an earlier release named a corrected lecture


def among(paths: Sequence[PurePosixPath], homework: str) -> set[PurePosixPath]:
    """The solutions, the theme, and the lectures that `homework` is not named after."""
    stems = tuple(lecture.stem for lecture in course.lectures(release.installed()))
    lectures = {path: stem for path in paths if (stem := _NEW.sub("", path.stem)) in stems}
    in_solutions = (path for path in paths if path.parent.name == "solutions")
    solutions = {path for path in in_solutions if path.name.startswith(stems)}
    if len(set(lectures.values())) < 2:  # the homework may have been written in a lecture
        return solutions
    others = {path for path, stem in lectures.items() if not homework.startswith(stem)}
    return solutions | others | {path for path in paths if path.name == release.THEME}


def are_solutions(cells: Sequence[tuple[str, str]]) -> bool:
    return tuple(text for _, text in cells) in _solutions(release.installed())


@cache
def _solutions(folder: Path) -> set[tuple[str, ...]]:
    paths = (folder / "solutions").glob("*.ipynb")
    stored = (reading.stored_cells(path.read_bytes()) for path in paths)
    return {tuple("".join(cell["source"]) for cell in cells) for cells in stored}
