"""Recognises the course's own files, which come along when a student hands in a whole folder."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from lecturekit import course
from lecturekit._support import reading
from lecturekit.classroom import release
from lecturekit.settings import THEME

_NEW = re.compile(r"_new_?\d*$")  # as an earlier release named a corrected lecture
# A comment or a string. One that is never closed ends with the cell, or this would be slow.
_WORDS = re.compile(r"""#[^\n]*|("{3}|'{3}|["'])(?:\\.?|[^\\])*?(?:\1|\Z)""", re.DOTALL)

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


def are_solutions(cells: Cells) -> bool:
    return _outline(cells) in _outlines(release.installed() / "solutions")


def is_untouched(cells: Cells) -> bool:
    """Whether this is a lecture whose code is unchanged, whatever text has been added."""
    code = [*filter(None, _outline(cells))]
    return any(code == [*filter(None, each)] for each in _outlines(release.installed()))


@cache
def _outlines(folder: Path) -> list[list[str]]:
    stored = (reading.stored_cells(path.read_bytes()) for path in folder.glob("*.ipynb"))
    return [_outline([(c["cell_type"], "".join(c["source"])) for c in cells]) for cells in stored]


def _outline(cells: Cells) -> list[str]:
    """Without the words, which the language and course.toml change."""
    return [_WORDS.sub("#", text.strip()) if kind == "code" else "" for kind, text in cells]
