"""Finds which of a student's cells and which of the teacher's are versions of one cell.

Both notebooks come from one earlier lecture, the base, of which only the fingerprints are known.
An id helps: the course makes it from the cell's text, and JupyterLab keeps it through an edit.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import groupby

from nbformat import NotebookNode

from lecturekit.classroom import fingerprint, notes

_COURSE_ID = re.compile(r"[0-9a-f]{8}(-\d+)?")  # JupyterLab gives a new cell a longer one
_DEFINITION = re.compile(r"^(?:def|class) +(\w+)", re.MULTILINE)
_ADDS_TO = re.compile(r"^%%add_to +(\w+)", re.MULTILINE)
_LIKE, _NEAR = 0.5, 0.3  # the share of words that makes two cells one, and what their place adds


@dataclass(eq=False)
class Cell:
    """A cell of either notebook, and what is known of its past."""

    node: NotebookNode
    below: str = ""  # the text of the next cell, which may be the note of an earlier merge
    origin: int | None = None  # its place in the base
    is_changed: bool = True  # or new, since the base
    is_moved: bool = False
    between: tuple[int, int] = (0, 0)  # the places in the base of its nearest known neighbours
    partner: "Cell | None" = None  # for a student's cell, the teacher's version of it

    @property
    def id(self) -> str:
        return str(self.node.get("id", ""))

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint.of_cell(self.node)

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"\w+", self.node.source))

    @cached_property
    def names(self) -> set[str]:
        """Of the functions, classes and methods that it defines."""
        if self.node.cell_type != "code":
            return set()
        owner = "".join(f"{name}." for name in _ADDS_TO.findall(self.node.source))
        return {owner + name for name in _DEFINITION.findall(self.node.source)}

    def is_near(self, other: "Cell") -> bool:
        return max(self.between[0], other.between[0]) < min(self.between[1], other.between[1])


def is_as_built(cell: Cell) -> bool:
    """Whether its id is still the one that the course makes from this text."""
    return cell.id.partition("-")[0] == fingerprint.short(cell.node.source)


def guess_base(mine: list[Cell], theirs: list[Cell]) -> list[str]:
    """For a file whose stamp has no parts. "" stands for a cell whose first text is not known."""
    latest = {cell.fingerprint for cell in theirs}
    built = {cell.id: cell.fingerprint for cell in theirs if is_as_built(cell)}
    ids = {cell.id for cell in theirs}
    base = []
    for cell in mine:
        if is_as_built(cell) or cell.fingerprint in latest:
            base.append(cell.fingerprint)
        elif _COURSE_ID.fullmatch(cell.id) or cell.id in ids:
            base.append(built.get(cell.id, ""))
    return base


def match(base: list[str], mine: list[Cell], theirs: list[Cell]) -> None:
    """Fill in the past of each cell, and the partner of each of mine that has one."""
    _locate(base, theirs, [cell.fingerprint for cell in theirs])
    same = {cell.origin: cell for cell in theirs if not cell.is_changed}
    # An edited cell is looked for under the fingerprint that its id, or the note below it, gives.
    by_id = {cell.id: cell.fingerprint for cell in same.values() if cell.id}
    by_note = {notes.showing(cell.node).source: cell.fingerprint for cell in same.values()}
    clues = [(cell.fingerprint, by_id.get(cell.id), by_note.get(cell.below)) for cell in mine]
    _locate(base, mine, [next((key for key in keys if key in base), keys[0]) for keys in clues])
    for cell in mine:
        cell.partner = same.get(cell.origin)
    gone = set(range(len(base))) - {cell.origin for cell in [*mine, *theirs]}
    ids = {cell.id for cell in theirs}
    loose = [cell for cell in mine if cell.origin is None]
    edited = [cell for cell in loose if _COURSE_ID.fullmatch(cell.id) or cell.id in ids]
    # Each of these may be what the student made of a cell that the teacher has changed too.
    rivals = {cell for cell in loose if _within(cell.between, gone)}
    for between, group in groupby(edited, lambda cell: cell.between):
        if len(cells := list(group)) <= len(places := _within(between, gone)):
            for cell, place in zip(cells, places, strict=False):
                cell.origin = place
    if gone - {cell.origin for cell in edited}:
        rivals.update(edited)  # it may have been moved as well
    rivals.update(cell for cell in mine if not cell.is_changed and not cell.partner)
    _pair(mine, rivals, [cell for cell in theirs if cell.is_changed])


def _within(between: tuple[int, int], places: set[int]) -> list[int]:
    return [place for place in range(between[0] + 1, between[1]) if place in places]


def _locate(base: list[str], cells: list[Cell], keys: Sequence[str | None]) -> None:
    """Find each key in the base: first those that kept their order, then those that were moved."""
    left: dict[str | None, list[int]] = defaultdict(list)
    matcher = SequenceMatcher(None, base, keys, autojunk=False)
    for kind, start, stop, first, last in matcher.get_opcodes():
        if kind == "equal":
            for place, cell in enumerate(cells[first:last], start):
                cell.origin, cell.between = place, (place - 1, place + 1)
            continue
        for place in range(start, stop):
            left[base[place]].append(place)
        for cell in cells[first:last]:
            cell.between = (start - 1, stop)
    for cell, key in zip(cells, keys, strict=True):
        if cell.origin is None and left[key]:
            cell.origin, cell.is_moved = left[key].pop(0), True
            cell.between = (cell.origin - 1, cell.origin + 1)
        cell.is_changed = cell.origin is None or base[cell.origin] != cell.fingerprint


def _pair(mine: list[Cell], rivals: set[Cell], fresh: list[Cell]) -> None:
    """The most alike first. Then a cell takes the only one that is left in its place."""
    scored = [
        (_likeness(cell, new), cell, new)
        for cell in mine
        for new in fresh
        if (cell in rivals and _may_be_one(cell, new))
        or (not cell.partner and cell.fingerprint == new.fingerprint and cell.is_near(new))
    ]
    for score, cell, new in sorted(scored, key=lambda entry: -entry[0]):
        if score >= _LIKE and not cell.partner and new in fresh:
            cell.partner = new
            fresh.remove(new)
    for cell in mine:
        if cell.origin is not None and not cell.partner:
            options = [new for new in fresh if cell.is_near(new) and _may_be_one(cell, new)]
            if len(options) == 1 or (options and not cell.is_changed):
                cell.partner = options[0]
                fresh.remove(options[0])


def _may_be_one(mine: Cell, theirs: Cell) -> bool:
    """An answer to another exercise cannot stand in for the teacher's cell: `check` needs that."""
    if mine.is_changed and mine.names and theirs.names and not mine.names & theirs.names:
        return False
    return bool(mine.node.cell_type == theirs.node.cell_type or mine.id == theirs.id)


def _likeness(mine: Cell, theirs: Cell) -> float:
    shared = len(mine.words & theirs.words) / (len(mine.words | theirs.words) or 1)
    named = (mine.id[:8] == theirs.id[:8]) + bool(mine.names & theirs.names)
    return shared + named + _NEAR * mine.is_near(theirs)
