"""Questions that are answered in words, and to which the teacher gives the points."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from lecturekit.classroom.homework.definitions import DefinitionError
from lecturekit.common.language import N_, tr

_POINTS = re.compile(r"points-(\d+(\.\d+)?)")
_HEADING = re.compile(r"\s*#+ +(.*)\s*")
_ANSWER = re.compile(r"answer-(\d+)")
_HANDED_OUT = re.compile(r"cell-\d+")  # the id of a cell that `assign` wrote
_PROMPT = N_("*Double-click here, and write your answer.*")


class Question(NamedTuple):
    number: int
    source: str
    points: float

    @property
    def heading(self) -> str:
        """The teacher's own if it has one, since that may have another number."""
        own = _HEADING.match(self.source)
        return own[1] if own else tr("Written question {number}", number=self.number)

    @property
    def text(self) -> str:
        return self.source[own.end() :] if (own := _HEADING.match(self.source)) else self.source


def points_of(cell: NotebookNode) -> float | None:
    """A question is a text cell with a tag such as `points-2`."""
    for tag in _tags(cell):
        if tag.lower().startswith("point"):
            if not ((points := _POINTS.fullmatch(tag)) and cell.cell_type == "markdown"):
                raise DefinitionError(f"The tag `{tag}` must be like `points-2`, on a text cell.")
            return float(points[1])
    return None


def questions_in(cells: Sequence[NotebookNode]) -> dict[str, Question]:
    asked = [(cell.source, points) for cell in cells if (points := points_of(cell)) is not None]
    return {f"question {number}": Question(number, *each) for number, each in enumerate(asked, 1)}


def answer_cell(number: int) -> NotebookNode:
    cell: NotebookNode = new_markdown_cell(tr(_PROMPT), metadata={"tags": [f"answer-{number}"]})
    if cell.source != _PROMPT:  # so that it is never taken for an answer
        cell.metadata.prompt = cell.source
    return cell


def answers_in(cells: Sequence[NotebookNode]) -> dict[str, str]:
    """Each answer cell, with any cells that the student has added right below it."""
    found: dict[str, str] = {}
    for place, cell in enumerate(cells):
        for named in filter(None, map(_ANSWER.fullmatch, _tags(cell))):
            added = takewhile(_is_added, [] if _is_added(cell) else cells[place + 1 :])
            prompt = str(cell.metadata.get("prompt", _PROMPT))
            own = [cell, *(each for each in added if not _tags(each))]
            texts = (each.source.replace(prompt, "") for each in own)
            name = f"question {named[1]}"
            found[name] = "\n\n".join([found.get(name, ""), *texts]).strip()
    return found


def _is_added(cell: NotebookNode) -> bool:
    return not _HANDED_OUT.fullmatch(str(cell.get("id")))


def _tags(cell: NotebookNode) -> list[str]:
    tags = (cell.get("metadata") or {}).get("tags")
    return [*map(str, tags)] if isinstance(tags, list) else []
