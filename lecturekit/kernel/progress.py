"""`progress()`: where a student is, in this notebook and in the course.

Each verdict of `check` is noted in a file beside the lectures. For an exercise that is not in it,
as in work from another computer, the output that was saved with the notebook counts.
"""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from lecturekit import course, settings
from lecturekit._support import reading
from lecturekit.common.language import N_, tr, trc, trn
from lecturekit.common.printing import commas, prose
from lecturekit.exercises.in_notebook import Listed, exercises_in
from lecturekit.exercises.report import FAILED, PASSED, Report
from lecturekit.kernel.saved_notebook import PATH_VARIABLES
from lecturekit.pictures.table import Cell, Table

FILE, FORMAT = ".progress.json", 1
_STATES = {PASSED: "passed", FAILED: "tried"}
_MARKS = {"passed": "✓", "tried": "✗", "not started": "○"}
_NEXT = N_("Next: {exercise}")
_STARTED_IN = Path.cwd()  # a student's own code may change the folder later


def _worded(state: str) -> str:
    return {
        "passed": trc("an exercise", "passed"),
        "tried": trc("an exercise", "tried"),
        "not started": trc("an exercise", "not started"),
    }[state]


class Step(NamedTuple):
    lecture: Path
    exercise: Listed
    state: str

    def cell(self, words: str = "") -> Cell:
        # JupyterLab does not decode what follows the #.
        address = f"{quote(self.lecture.name)}#{escape(self.exercise.anchor)}"
        title = escape(f"{self.exercise.heading}: {_worded(self.state)}")
        words = words or self.exercise.heading
        return Cell(words, markup=f'<a href="{address}" title="{title}">{escape(words)}</a>')


def note(report: Report) -> None:
    """Only beside the lectures, and so not for the worked solutions or in a homework's folder."""
    if report.verdict in _STATES and (_STARTED_IN / settings.THEME).exists():
        states = _noted(_STARTED_IN)
        if states is not None and states.get(report.name) != _STATES[report.verdict]:
            fields = {
                "format": FORMAT,
                "exercises": states | {report.name: _STATES[report.verdict]},
            }
            with suppress(OSError):  # a folder that cannot be written must not cost the verdict
                (_STARTED_IN / FILE).write_text(json.dumps(fields, indent=1), encoding="utf-8")


def _noted(folder: Path) -> dict[str, str] | None:
    """None if a later release wrote the file, which is then left alone."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        fields = json.loads((folder / FILE).read_bytes())
        if fields["format"] > FORMAT:
            return None
        return {name: state for name, state in fields["exercises"].items() if state in _MARKS}
    return {}


def progress() -> "Progress":
    """Each exercise as passed, tried or not started, with a link to the next one."""
    variables = sys._getframe(1).f_globals
    here = next((Path(variables[name]).name for name in PATH_VARIABLES if name in variables), "")
    noted, steps, titles = _noted(_STARTED_IN) or {}, [], {}
    names = {lecture.name for lecture in course.lectures(course.INSTALLED)}
    names |= {lecture.name for lecture in course.lectures(course.CHECKS)} & {here}  # if dropped
    for path in (_STARTED_IN / name for name in sorted(names)):
        with suppress(OSError, ValueError, LookupError, TypeError):  # it was deleted, or is damaged
            cells = reading.stored_cells(path.read_bytes())
            titles[path] = reading.title(cells[0]) or path.stem
            for each in {each.name: each for each in exercises_in(cells)}.values():
                saved = _STATES.get(each.verdict, "not started")
                steps.append(Step(path, each, noted.get(each.name, saved)))
    return Progress(steps, titles, here)


class Progress:
    """Shows itself as a cell's result. `here` is the name of the notebook that asks."""

    def __init__(self, steps: Sequence[Step], titles: dict[Path, str], here: str) -> None:
        self.states = {step.exercise.name: step.state for step in steps}
        own = [step for step in steps if step.lecture.name == here]
        waiting = [step for step in steps if step.state != "passed"]
        later = [step for step in waiting if step.lecture.name >= here]
        self._next = next(iter(later or waiting), None)
        self._summary = trn(
            "You have passed {passed} of {count} exercise.",
            "You have passed {passed} of {count} exercises.",
            len(steps),
            passed=len(steps) - len(waiting),
        )
        if not steps:
            self._summary = tr("There are no lectures here. Run this in a lecture of your course.")
        labels = {state: f"{mark} {_worded(state)}" for state, mark in _MARKS.items()}
        rows = [[step.cell(), labels[step.state]] for step in own]
        head = [tr("This notebook"), trc("of an exercise", "State")]
        self._tables = [Table([head, *rows])] if own else []
        lectures = dict.fromkeys(step.lecture for step in steps)
        lines = [_row(titles[path], [s for s in steps if s.lecture == path]) for path in lectures]
        head = [tr("The course"), trc("how many exercises", "Passed"), commas(labels.values())]
        self._tables += [Table([head, *lines])] if steps else []

    def __repr__(self) -> str:
        way_on = tr(_NEXT, exercise=self._next.exercise.heading) if self._next else ""
        return "\n\n".join([prose(self._summary, way_on), *map(repr, self._tables)])

    def _repr_html_(self) -> str:
        words = escape(self._summary)
        if self._next:
            way_on = escape(tr(_NEXT)).format(exercise=self._next.cell().markup)
            words += f" <strong>{way_on}</strong>"
        tables = "".join(table._repr_html_() for table in self._tables)
        return f'<div class="course-progress"><p>{words}</p>{tables}</div>'


def _row(title: str, steps: Sequence[Step]) -> list[Cell | str]:
    link = f'<a href="{quote(steps[0].lecture.name)}">{escape(title)}</a>'
    marks = [step.cell(_MARKS[step.state]) for step in steps]
    return [
        Cell(title, markup=link),
        tr("{passed} of {total}", passed=sum(s.state == "passed" for s in steps), total=len(steps)),
        Cell(" ".join(each.text for each in marks), markup=" ".join(each.markup for each in marks)),
    ]
