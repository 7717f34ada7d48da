"""Recognises the course's own files, which come along when a student hands in a whole folder."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from lecturekit import course
from lecturekit.classroom import release
from lecturekit.classroom.translating import with_english_outputs
from lecturekit.common.language import ENGLISH, available, speaking
from lecturekit.settings import THEME

_NEW = re.compile(r"_new_?\d*$")  # as an earlier release named a corrected lecture

Cells = Sequence[tuple[str, str]]  # the type and text of each


def among(paths: Sequence[PurePosixPath], homework: str) -> set[PurePosixPath]:
    """The solutions, the theme, and the lectures that `homework` is not named after."""
    # A copy may hold a lecture that has been dropped since, of which only the checks are left.
    known = [*course.lectures(release.installed()), *course.lectures(course.CHECKS)]
    stems = tuple(lecture.stem for lecture in known)
    lectures = {path: stem for path in paths if (stem := _NEW.sub("", path.stem)) in stems}
    in_solutions = (path for path in paths if path.parent.name == "solutions")
    solutions = {path for path in in_solutions if path.name.startswith(stems)}
    if len(set(lectures.values())) < 2:  # the homework may have been written in a lecture
        return solutions
    others = {path for path, stem in lectures.items() if not homework.startswith(stem)}
    return solutions | others | {path for path in paths if path.name == THEME}


def are_solutions(cells: Cells, spoken: str) -> bool:
    return _outline(cells) in _outlines(release.installed() / "solutions", spoken)


def is_untouched(cells: Cells, spoken: str) -> bool:
    """Whether this is a lecture whose code is unchanged, whatever text has been added."""
    lectures = _outlines(release.installed(), spoken)
    return [*filter(None, _outline(cells))] in ([*filter(None, each)] for each in lectures)


@cache
def _outlines(folder: Path, spoken: str) -> list[list[str]]:
    with speaking(spoken if spoken in available() else ENGLISH):
        notebooks = [with_english_outputs(path) for path in folder.glob("*.ipynb")]
    return [_outline([(cell.cell_type, cell.source) for cell in each.cells]) for each in notebooks]


def _outline(cells: Cells) -> list[str]:
    """Without the words of the text cells, which course.toml changes."""
    return [text.strip() if kind == "code" else "" for kind, text in cells]
