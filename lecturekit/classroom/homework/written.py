"""Questions that are answered in words, and to which the teacher gives the points."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from lecturekit.classroom.homework.definitions import DefinitionError

_POINTS = re.compile(r"points-(\d+(\.\d+)?)")
_HEADING = re.compile(r"^#+ +")
_ANSWER = re.compile(r"answer-(\d+)")
_HANDED_OUT = re.compile(r"cell-\d+")  # the id of a cell that `assign` wrote
_PROMPT = "*Double-click here, and write your answer.*"


class Question(NamedTuple):
    text: str
    points: float


def points_of(cell: NotebookNode) -> float | None:
    """A question is a text cell with a tag such as `points-2`."""
    for tag in _tags(cell):
        if tag.lower().startswith("point"):
            if not ((points := _POINTS.fullmatch(tag)) and cell.cell_type == "markdown"):
                raise DefinitionError(f"The tag `{tag}` must be like `points-2`, on a text cell.")
            return float(points[1])
    return None


def questions_in(cells: Sequence[NotebookNode]) -> dict[str, Question]:
    asked = [
        Question(_HEADING.sub("", c.source), points)
        for c in cells
        if (points := points_of(c)) is not None
    ]
    return {f"question {number}": question for number, question in enumerate(asked, 1)}


def answer_cell(number: int) -> NotebookNode:
    cell: NotebookNode = new_markdown_cell(_PROMPT, metadata={"tags": [f"answer-{number}"]})
    return cell


def answers_in(cells: Sequence[NotebookNode]) -> dict[str, str]:
    """Each answer cell, with any cells that the student has added right below it."""
    found: dict[str, str] = {}
    for place, cell in enumerate(cells):
        for named in filter(None, map(_ANSWER.fullmatch, _tags(cell))):
            added = takewhile(_is_added, [] if _is_added(cell) else cells[place + 1 :])
            texts = (
                each.source.replace(_PROMPT, "")
                for each in [cell, *added]
                if each is cell or not _tags(each)
            )
            name = f"question {named[1]}"
            found[name] = "\n\n".join([found.get(name, ""), *texts]).strip()
    return found


def _is_added(cell: NotebookNode) -> bool:
    return not _HANDED_OUT.fullmatch(str(cell.get("id")))


def _tags(cell: NotebookNode) -> list[str]:
    tags = (cell.get("metadata") or {}).get("tags")
    return [*map(str, tags)] if isinstance(tags, list) else []
