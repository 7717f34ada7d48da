"""Picks the statements that some names need, out of all that ran, and puts them in order."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property

from lecturekit.kernel.cells import ParsedCell
from lecturekit.kernel.gathering.excerpts import Excerpt, excerpts
from lecturekit.kernel.members import with_member
from lecturekit.kernel.names import Function, Use, bound_by, member_uses, uses
from lecturekit.kernel.needs import all_needed

_FILLING_METHODS = {"add", "append", "extend", "insert", "remove", "reverse", "sort", "update"}
# A notebook has these without importing them.
_NOTEBOOK_BUILTINS = "from IPython.display import display\nfrom typing import reveal_type"


@dataclass(eq=False)
class Definition:
    """A statement at the top level of a cell. For a class, also the members that it has now."""

    excerpt: Excerpt
    members: list[Excerpt] = field(default_factory=list)
    owner: str | None = None  # the class, if this is a member that must be attached below it

    @property
    def node(self) -> ast.stmt:
        return self.excerpt.node

    @property
    def time(self) -> tuple[int, int, int]:
        return _time(self.excerpt)

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @cached_property
    def binds(self) -> set[str]:
        """The names to which it gives a new value, whatever they held before."""
        if self.owner or (isinstance(self.node, ast.AnnAssign) and not self.node.value):
            return set()
        return {u.name for u in uses(self.node) if u.action in ("bind", "delete") and not u.nested}

    @cached_property
    def changes(self) -> set[str]:
        """The names that it binds, may bind, or whose values it fills in."""
        return {self.owner} if self.owner else bound_by([self.node]) | set(_filled(self.node))

    def reads(self) -> Iterator[tuple[Use, Excerpt]]:
        """Each global name that it reads, and the statement or member in which it does so."""
        node = copy(self.node)
        if self.members:
            vars(node)["body"] = []
        found = [(use, self.excerpt) for use in uses(node)]
        outside = {id(use.node) for use in member_uses(member.node for member in self.members)}
        for member in self.members:
            inside = member_uses([member.node])
            found += [(use, member) for use in inside if use.late or id(use.node) in outside]
        for use, place in found:
            # Other strings in square brackets are keys, as in table["start"].
            if use.action in ("read", "update") and (use.in_annotation or not use.quoted):
                yield use, place


class Definitions:
    """All the statements that have run."""

    def __init__(self, cells: Iterable[ParsedCell]) -> None:
        self.all: list[Definition] = []
        given = ParsedCell(_NOTEBOOK_BUILTINS.split("\n"), ast.parse(_NOTEBOOK_BUILTINS).body)
        for number, cell in enumerate([given, *cells]):
            for excerpt in excerpts(cell, number):
                if cell.target:
                    self.add_member(cell.target, excerpt)
                else:
                    is_class = isinstance(excerpt.node, ast.ClassDef)
                    self.all.append(Definition(excerpt, excerpt.members() if is_class else []))

    def add_member(self, name: str, member: Excerpt) -> None:
        """A member that uses its finished class, as `ORIGIN = Point(0, 0)` does, goes below it."""
        versions = self.of(name)
        alone = Definition(member, owner=name)
        if not versions or not bound_by([member.node]):
            return
        cls, *changes = versions
        for change in changes:
            if change.owner and bound_by([change.node]) <= bound_by([member.node]):
                self.all.remove(change)
        own = bound_by(other.node for other in cls.members)
        at_once = [use.name for use, _ in alone.reads() if _is_immediate(use)]
        needed = self.with_needs(d for used in at_once if used not in own for d in self.of(used))
        if cls.members and cls not in needed:
            cls.members = with_member(cls.members, member)
        else:
            self.all.append(alone)

    def of(self, name: str, reader: Excerpt | None = None) -> list[Definition]:
        """The statements that made the value of `name`: as it is now, or as `reader` found it."""
        found: list[Definition] = []
        for definition in reversed(self.all):
            if name in definition.changes and (not reader or definition.time < _time(reader)):
                found.insert(0, definition)
                if name in definition.binds:
                    break
        return found

    def needs(self, definition: Definition) -> Iterator[tuple[Use, list[Definition]]]:
        """A function's body looks a name up when it is called, and so finds the newest value."""
        for use, place in definition.reads():
            yield use, self.of(use.name, place if _is_immediate(use) else None)

    def with_needs(self, wanted: Iterable[Definition]) -> list[Definition]:
        """These and all that they need, directly or not, in the order in which they ran."""
        found = all_needed(wanted, lambda d: (n for _, needed in self.needs(d) for n in needed))
        return sorted(found, key=lambda definition: definition.time)

    def needed_for(self, names: Iterable[str]) -> list[Definition]:
        return self.with_needs(d for name in names for d in self.of(name))

    def in_order(self, chosen: list[Definition]) -> list[Definition]:
        """Imports, then simple constants, then the rest as it ran, each below what it needs."""
        first: list[Definition] = []
        for definition in chosen:
            others = (other for other in chosen if other is not definition)
            if definition.is_import or (
                isinstance(definition.node, ast.Assign | ast.AnnAssign)
                and not definition.owner
                and not any(definition.changes & other.changes for other in others)
                and all(d in first for _, needed in self.needs(definition) for d in needed)
            ):
                first.append(definition)
        ordered, seen = list(first), set(first)

        def place(definition: Definition) -> None:
            if definition in seen:
                return
            seen.add(definition)
            for use, reader in definition.reads():
                if _is_immediate(use):  # it may be called, so what it uses must be there too
                    for needed in self.with_needs(self.of(use.name, reader)):
                        if needed.time < _time(reader):
                            place(needed)
            ordered.append(definition)

        for definition in chosen:
            place(definition)
        return ordered

    def missing(self, chosen: list[Definition]) -> list[str]:
        """The names that these read, and that no statement defines."""
        return sorted(
            {
                use.name
                for definition in chosen
                for use, needed in self.needs(definition)
                if not (needed or use.in_annotation or use.name in definition.changes)
                and not (use.name.startswith("__") or hasattr(builtins, use.name))
            }
        )


def _is_immediate(use: Use) -> bool:
    """Whether the value is needed as the statement runs. An annotation can be postponed."""
    return not (use.late or use.in_annotation)


def _time(excerpt: Excerpt) -> tuple[int, int, int]:
    return excerpt.cell, excerpt.node.lineno, excerpt.node.col_offset


def _filled(statement: ast.stmt) -> Iterator[str]:
    """The names whose values it changes, as `LINES.append(line)` and `Peg.top = top` do."""
    if isinstance(statement, Function | ast.ClassDef):
        return
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(value=target, ctx=ast.Store()):
                pass
            case ast.Attribute(value=target, ctx=ast.Store()) if not hasattr(statement, "body"):
                pass  # in a loop, it is more likely a counter that an experiment resets
            case ast.Expr(ast.Call(ast.Attribute(target, method))) if method in _FILLING_METHODS:
                pass
            case _:
                continue
        while isinstance(target, ast.Subscript | ast.Attribute | ast.Call):
            target = target.func if isinstance(target, ast.Call) else target.value
        if isinstance(target, ast.Name):
            yield target.id
