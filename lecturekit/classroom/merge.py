"""Merges the teacher's latest lecture into a student's notebook, cell by cell."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import chain, count, groupby, pairwise, product
from typing import Any

from nbformat import NotebookNode

from lecturekit.classroom import fingerprint, matching, notes, settings, stamp, translating
from lecturekit.classroom.matching import Cell
from lecturekit.classroom.stamp import Stamp
from lecturekit.common.language import tr

MOST_IN_DOUBT = 8  # with more cells of unknown origin, the lecture would be there twice
_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


@dataclass(frozen=True)
class Merged:
    notebook: NotebookNode
    remarks: list[str]


def merge(work: NotebookNode, latest: NotebookNode) -> Merged | None:
    """None if the student's cells cannot be told from the teacher's. Neither notebook changes."""
    work, latest = deepcopy(work), deepcopy(latest)
    below = [node.source for node in work.cells[1:]]
    everything = [Cell(node, text) for node, text in zip(work.cells, [*below, ""], strict=False)]
    mine = [cell for cell in everything if cell.node.source.strip()]
    mine = [cell for cell in mine if not notes.is_note(cell.node)]
    theirs = [Cell(node) for node in fingerprint.written_cells(latest)]
    known, newest = stamp.stamp_of(work) or Stamp(""), Stamp.for_lecture(latest)
    known = newest if known.version == newest.version else known
    first_settings, *base = known.parts.split() or ["", *matching.guess_base(mine, theirs)]
    if not known.parts and not any(map(matching.is_as_built, mine)):
        shared = {cell.fingerprint for cell in theirs}
        in_doubt = sum(cell.fingerprint not in shared for cell in mine)
        if in_doubt > MOST_IN_DOUBT or in_doubt == len(mine):
            return None
    matching.match(base, mine, theirs)
    cells = _Cells(everything, theirs, base)
    work.cells = cells.merged()
    work.nbformat_minor = max(work.get("nbformat_minor", 0), 5)  # the first to allow ids
    if known == newest:
        remarks = [tr("The lecture's stored outputs were renewed, and your work is kept.")]
    elif work.metadata.get(translating.KEY) != latest.metadata.get(translating.KEY):
        remarks = [tr("This file is now in the language that you chose, and your work is kept.")]
    else:
        remarks = [tr("The teacher's changes are now in this file, and your work is kept.")]
    remarks += notes.announce(work.cells, cells.new_notes)
    remarks += _merge_settings(work, latest, first_settings)
    newest.put_on(work)
    return Merged(work, remarks)


class _Cells:
    """The teacher's cells give the order. What the student put in stays beside its neighbour."""

    def __init__(self, mine: list[Cell], theirs: list[Cell], base: list[str]) -> None:
        self.mine, self.theirs, self.base = mine, theirs, base
        self.new_notes: list[NotebookNode] = []
        self.answers = {name: cell for cell in mine if cell.is_changed for name in cell.names}
        self.results = {cell: self._result(cell) for cell in mine}

    def merged(self) -> list[NotebookNode]:
        taken = {cell.partner for cell in self.mine}
        in_place = {
            cell.partner: cell
            for cell in self.mine
            if cell.partner and cell.origin is not None and not cell.is_moved
        }
        order = []
        for cell in self.theirs:
            if cell in in_place:
                order.append(in_place[cell])
            elif cell.is_changed and cell not in taken and not self._is_answered(cell):
                order.append(cell)
        self._insert_the_rest(order)
        nodes = [node for cell in order for node in self.results.get(cell, [cell.node])]
        nodes = list(self._without_stale_notes(nodes))
        _make_ids_unique(nodes, [cell.node for cell in self.mine])
        return nodes

    def _result(self, cell: Cell) -> list[NotebookNode]:
        """What stands in the merged notebook for one of the student's cells."""
        node, new = cell.node, cell.partner
        if not cell.is_changed:
            return [self._renewed(cell, new)] if new else []
        if new is None:
            is_removed = cell.origin is not None and self.base[cell.origin]
            return [node, self._noted(notes.on_removal())] if is_removed else [node]
        if not new.is_changed or cell.fingerprint == new.fingerprint:
            return [node]
        mine, theirs = fingerprint.cell_settings(node), fingerprint.cell_settings(new.node)
        first = self.base[cell.between[0] + 1 : cell.between[1]]
        # If one of them changed the text and the other only a tag, say, both changes can be had.
        for (was, now), old in product(settings.blends(mine, theirs), [cell, new]):
            if fingerprint.of_cell(NotebookNode(old.node, metadata=was)) in first:
                if old is cell:
                    _become(node, {**new.node, "metadata": node.metadata})
                settings.replace(node, mine, now)
                return [node]
        if fingerprint.of_text(node.source) == fingerprint.of_text(new.node.source):
            settings.replace(node, mine, settings.union(mine, theirs))
            return [node]
        return [node, self._noted(notes.showing(new.node))]

    def _renewed(self, cell: Cell, new: Cell) -> NotebookNode:
        """The teacher's cell, except that a check of the student's answer keeps its verdict."""
        if fingerprint.of_text(cell.node.source) != fingerprint.of_text(new.node.source):
            return new.node
        answered = {name.rpartition(".")[0] or name for name in self.answers} & cell.words
        is_verdict = answered and "check" in cell.words
        kept = ["id", "outputs", "execution_count"] if is_verdict else ["id"]
        own = {key: cell.node[key] for key in kept if key in cell.node and key in new.node}
        _become(cell.node, {**new.node, **own})
        return cell.node

    def _is_answered(self, new: Cell) -> bool:
        """A stub must never run after the student's answer, so it goes into a note below that."""
        answers = [cell for name, cell in self.answers.items() if name in new.names]
        if not answers or "NotImplementedError" not in new.words:
            return False
        shown = self.results[answers[-1]]
        shown[1:] = [note for note in shown[1:] if note != notes.on_removal()]
        shown.append(self._noted(notes.showing(new.node)))
        return True

    def _noted(self, note: NotebookNode) -> NotebookNode:
        self.new_notes.append(note)
        return note

    def _insert_the_rest(self, order: list[Cell]) -> None:
        """Each run goes after the cell above it or, if that is gone, before the one below."""
        above = None
        anchors = set(order)
        for is_placed, group in groupby(self.mine, lambda cell: cell in anchors):
            run = list(group)
            if is_placed:
                above = run[-1]
                continue
            at = order.index(above) + 1 if above else 0
            start = self.mine.index(run[-1]) + 1
            if not self.results[run[0]] and self.results[run[-1]] and self.mine[start:]:
                at = order.index(self.mine[start])
            order[at:at] = run

    def _without_stale_notes(self, nodes: list[NotebookNode]) -> Iterator[NotebookNode]:
        """An earlier note stays for as long as what it says is true."""
        texts = {fingerprint.of_text(node.source) for node in nodes}
        lacking = [c.node for c in self.theirs if fingerprint.of_text(c.node.source) not in texts]
        wanted = {notes.showing(node).id for node in lacking} - {n.id for n in self.new_notes}
        ids = {cell.id for cell in self.theirs}
        alone = {id(c.node) for c in self.mine if not c.partner and c.id not in ids}
        for above, node in pairwise([NotebookNode(), *nodes]):
            if not notes.is_note(node) or any(node is new for new in self.new_notes):
                yield node
            elif node.source == notes.on_removal().source:
                yield from [node] if id(above) in alone and not notes.is_note(above) else []
            elif node.id.startswith(tuple(wanted)):
                yield node


def _become(cell: NotebookNode, fields: dict[str, Any]) -> None:
    cell.clear()
    cell.update(fields)


def _make_ids_unique(cells: list[NotebookNode], mine: list[NotebookNode]) -> None:
    """The student's cells choose first, since an open tab knows them by their ids."""
    own, used = set(map(id, mine)), set()
    for cell in sorted(cells, key=lambda cell: id(cell) not in own):
        name = str(cell.get("id", ""))
        # Only the teacher's text may have an id that is made from it: see `is_as_built`.
        built = fingerprint.short(cell.source)
        stem = name if notes.is_note(cell) else f"own-{built}" if id(cell) in own else built
        names = chain([name, stem], (f"{stem}-{number}" for number in count(1)))
        cell.id = next(name for name in names if _ID.fullmatch(name) and name not in used)
        used.add(cell.id)


def _merge_settings(work: NotebookNode, latest: NotebookNode, base: str) -> Iterator[str]:
    mine, theirs = fingerprint.settings(work), fingerprint.settings(latest)
    found = (now for was, now in settings.blends(mine, theirs) if fingerprint.short(was) == base)
    if (merged := next(found, None)) is None:
        merged = settings.union(mine, theirs)
        if base and merged != theirs:
            yield tr(
                "You and the teacher both changed the notebook's settings, and yours are kept."
            )
    settings.replace(work, mine, merged)
