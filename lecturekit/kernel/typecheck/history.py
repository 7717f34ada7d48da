"""What mypy must be shown of the earlier cells, in order to check the latest."""

import ast
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Self

from lecturekit.kernel.cells import ParsedCell, parsed
from lecturekit.kernel.names import Use
from lecturekit.kernel.needs import CellStatement, History


class TypeHistory(History):
    def __init__(self) -> None:
        super().__init__([unknown("display", "get_ipython")])  # IPython's builtins
        self.latest: list[CellStatement] = []  # for an `%%add_to` cell, its class

    def after(self, cell: ParsedCell) -> Self:
        """A new history, since a cell is checked before it is known how far it will run."""
        history = copy(self)
        history.makers = dict(self.makers)
        if cell.target and not self.class_named(cell.target):  # made by a call, say
            history.add_cell(parsed(f"class {cell.target}({cell.target}): pass"))
        added = history.add_cell(cell)
        history.latest = history.class_named(cell.target) if cell.target else added
        return history

    def add(self, statement: CellStatement) -> None:
        if statement.owner:
            self.join(self.class_named(statement.owner)[0], statement)
        elif isinstance(statement.node, ast.Assert):  # which may narrow a type
            self.file_under({u.name for u, _ in statement.mentions} & self.makers.keys(), statement)
        else:
            if isinstance(statement.node, ast.ClassDef):
                self.retire(statement.node.name)
            super().add(statement)

    def retire(self, name: str) -> None:
        """Objects and functions from before a class was made again may meet either version."""
        for old in self.makers.get(name, []):
            if old.members and old.number < self.number:
                node = ast.copy_location(unknown(name).body[0], old.node)
                self.exchange(old, replace(old, node=node, members=()))

    def class_named(self, name: str) -> list[CellStatement]:
        return [statement for statement in self.of(name) if statement.members]

    def sources(self, use: Use, reader: CellStatement) -> list[CellStatement]:
        """An annotation means what it meant when it was written, if it meant anything yet."""
        if use.late and not use.quoted and self.drops_body(reader):
            return []
        return self.of(use.name, None if use.late else reader) or self.of(use.name)

    def drops_body(self, statement: CellStatement) -> bool:
        """Whether this is a function of an earlier cell, of which mypy needs only the heading."""
        return statement.number < self.number and _is_told_by_heading(statement.node)


def unknown(*names: str) -> ParsedCell:
    """A cell after which mypy lets these names be anything."""
    return parsed(f"from _unknown import {', '.join(names)}")


@lru_cache(maxsize=1024)
def _is_told_by_heading(node: ast.stmt) -> bool:
    """A body may tell mypy of attributes, or that this is an asynchronous generator."""
    return isinstance(node, ast.FunctionDef) and not any(
        isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Store)
        for part in ast.walk(node)
    )
