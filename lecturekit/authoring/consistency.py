"""What must agree between a lecture, its checks, its solutions and the other lectures."""

import re
from collections.abc import Iterator
from pathlib import Path

from lecturekit._support import reading
from lecturekit.classroom.adapting import Adapter
from lecturekit.classroom.homework.source import of_lecture
from lecturekit.course import Refusal
from lecturekit.exercises.in_notebook import exercises_in
from lecturekit.exercises.source import EXERCISES_SET_UP
from lecturekit.settings import Settings

_TO_A_NOTEBOOK = re.compile(r"""(?:\]\(|href=["'])([^\s:()"'#]+\.ipynb)""")


def faults(path: Path, own: Settings) -> Iterator[str]:
    """Of a notebook that has been built."""
    yield from _dead_links(path, own)
    if path.parent == own.folder and (names := _checked(path)):
        yield from _exercises(path, names)


def _dead_links(path: Path, own: Settings) -> Iterator[str]:
    def targets(cells: list[dict[str, str]]) -> set[str]:
        prose = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
        return set(_TO_A_NOTEBOOK.findall(prose))

    given = targets(Adapter(own).adapted(path).cells) if path in own.notebooks else set()
    for target in sorted(targets(reading.file(path).cells)):
        if not (path.parent / target).exists():
            yield f"It links to {target}, which does not exist."
        elif target in given and (path.parent / target).resolve() not in own.notebooks:
            yield f"Students do not get {target}. Remove the link, or write [words]({target})."


def _exercises(path: Path, names: set[str]) -> Iterator[str]:
    if not any(cell.source.startswith(EXERCISES_SET_UP) for cell in reading.file(path).cells):
        yield f"Its exercises need a cell above them that starts with: {EXERCISES_SET_UP}"
        return
    try:
        exercises = of_lecture(path).exercises
    except Refusal as refusal:
        yield str(refusal)
        return
    for name, exercise in exercises.items():
        home = exercise.reference.__module__.rpartition(".")[2]
        if home != path.stem:  # or a change to it would not rebuild this lecture
            yield f"`{name}` is defined in checks/{home}.py. It belongs in checks/{path.stem}.py."
    if (solutions := path.parent / "solutions" / path.name).exists():
        for name in sorted(names - _checked(solutions)):
            yield f"Its solutions need a line `check({name})`, to show that they pass."


def _checked(path: Path) -> set[str]:
    return {each.name for each in exercises_in(reading.file(path).cells)}
