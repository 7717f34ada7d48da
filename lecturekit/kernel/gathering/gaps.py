"""Finds what gathered code lacks, so that a file that cannot work is never saved."""

import ast
from collections.abc import Iterator
from typing import Any

from lecturekit.common.language import N_, tr
from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.earlier_cells import EarlierCells, defines
from lecturekit.kernel.gathering.definitions import Definitions
from lecturekit.kernel.names import Function, bound_by, declared_global
from lecturekit.kernel.needs import CellStatement
from lecturekit.kernel.saved_notebook import cells_above


def gaps(chosen: list[CellStatement], definitions: Definitions, shell: Any) -> Iterator[str]:
    """For each thing that is missing: what it is, and which cell to run."""
    earlier = EarlierCells(shell.user_ns, shell.meta["journal"])
    nodes = [part.node for each in chosen for part in (each, *each.members)]
    for name in definitions.missing(chosen):
        if advice := earlier.about_name(name):
            yield advice
        elif name not in declared_global(nodes):
            text = N_("No cell that has run defines `{name}`. Check its spelling, or run its cell.")
            yield tr(text, name=name)
    for definition in chosen:
        if not isinstance(node := definition.node, Function | ast.ClassDef) or definition.owner:
            continue
        if failure := earlier.journal.failed_definitions.get(node.name):
            text = N_(
                "The newest cell for `{name}`, number [{cell}], stopped with {error}. "
                "Fix it and run it again."
            )
            yield tr(text, name=node.name, cell=failure.cell, error=failure.error)
        elif isinstance(node, ast.ClassDef):
            used = {n.attr for top in nodes for n in ast.walk(top) if isinstance(n, ast.Attribute)}
            yield from _skipped_members(node.name, used, earlier)
        elif ast.unparse(node.body[-1]) == "raise NotImplementedError" and _is_short(node):
            text = N_("`{name}` only raises NotImplementedError. Write it, and run its cell.")
            yield tr(text, name=node.name)


def _is_short(function: Function) -> bool:
    """Whether it is one statement, apart from a docstring."""
    return len(function.body) == 1 + (ast.get_docstring(function) is not None)


def _skipped_members(name: str, used: set[str], earlier: EarlierCells) -> Iterator[str]:
    """Of the `%%add_to` cells since the class's own, the first that the class has not had."""
    journal, cls = earlier.journal, earlier.namespace.get(name)
    cells, are_above = cells_above(journal.source, journal.cell_id, earlier.namespace)
    start = max((i for i, cell in enumerate(cells) if defines(cell, name)), default=0)
    for saved in cells[start:]:
        cell = read_cell(saved.source) if "%%add_to" in saved.source else None
        for member in sorted(bound_by(cell.body)) if cell and cell.target == name else ():
            # If this cell is not saved yet, the others may be below it, and meant for later.
            is_lacking = not hasattr(cls, member) and (are_above or member in used)
            if is_lacking and (advice := earlier.about_member(member, [name])):
                yield advice
                return
