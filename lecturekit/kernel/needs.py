"""Finds the statements that a name needs, for `whole_class`, the type check and marking."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from lecturekit.kernel.cells import ParsedCell
from lecturekit.kernel.names import Function, Use, bound_by, heading_uses, member_uses, uses


@dataclass(frozen=True, eq=False)
class CellStatement:
    """A statement at the top level of a cell, or a member of a class."""

    node: ast.stmt
    cell: ParsedCell
    number: int  # counts the cells in the order in which they ran
    owner: str | None = None  # the class, if this is a member
    members: tuple["CellStatement", ...] = ()  # if this is a class: those that it has now

    @property
    def time(self) -> tuple[int, int, int]:
        return self.number, self.node.lineno, self.node.col_offset

    @cached_property
    def names(self) -> set[str]:
        """The names that it may bind. Those of a member are its class's attributes."""
        return bound_by([self.node])

    @property
    def changes(self) -> set[str]:
        return {self.owner} if self.owner else self.names

    @cached_property
    def replaces(self) -> set[str]:
        """The global names whose earlier values it is sure to end."""
        if isinstance(self.node, ast.AnnAssign) and not self.node.value:
            return set()
        return {use.name for use, _ in self.mentions if use.is_replacing}

    @cached_property
    def mentions(self) -> list["Mention"]:
        """Each global name in it, with the statement or the member in which it stands."""
        if not isinstance(self.node, ast.ClassDef) or self.owner:
            found = member_uses([self.node]) if self.owner else uses(self.node)
            return [(use, self) for use in found]
        mentions = [(use, self) for use in heading_uses(self.node)]
        own: set[str] = set()
        for member in self.members:
            mentions += [(u, member) for u, _ in member.mentions if u.late or u.name not in own]
            own |= member.names
        return mentions

    def reads(self) -> Iterator["Mention"]:
        """The mentions of values from other statements: not of a loop's own variable, say."""
        own = set()
        for use, part in self.mentions:
            if use.action != "bind" and (use.late or self.members or use.name not in own):
                yield use, part
            if use.is_replacing:
                own.add(use.name)


Mention = tuple[Use, CellStatement]


class History:
    """The statements of some cells, filed under the names whose values they make."""

    def __init__(self, cells: Iterable[ParsedCell] = ()) -> None:
        self.makers: dict[str, list[CellStatement]] = {}  # a list is replaced, and never changed
        self.number = 0  # of the latest cell
        for cell in cells:
            self.add_cell(cell)

    def add_cell(self, cell: ParsedCell) -> list[CellStatement]:
        self.number += 1
        statements = statements_of(cell, self.number)
        for statement in statements:
            self.add(statement)
        return statements

    def add(self, statement: CellStatement) -> None:
        self.file_under(statement.changes, statement)

    def file_under(self, names: Iterable[str], statement: CellStatement) -> None:
        for name in names:
            self.makers[name] = [*self.makers.get(name, []), statement]

    def exchange(self, old: CellStatement, *new: CellStatement) -> None:
        """Put other statements, or none, in the place of a class or a member."""
        for name in old.changes:
            place = self.makers[name].index(old)
            self.makers[name] = [*self.makers[name][:place], *new, *self.makers[name][place + 1 :]]

    def join(self, cls: CellStatement, new: CellStatement) -> None:
        """A member stands where its earlier version stood, but below any that it is made from."""
        made_from = {use.name for use, _ in new.mentions if not use.late}
        place = len(cls.members)
        if any(new.names & old.names for old in cls.members):
            related = new.names | made_from
            place = 1 + max(i for i, old in enumerate(cls.members) if related & old.names)
        above = (old for old in cls.members[:place] if not _supersedes(new, old, made_from))
        self.exchange(cls, replace(cls, members=(*above, new, *cls.members[place:])))

    def of(self, name: str, reader: CellStatement | None = None) -> list[CellStatement]:
        """The statements that made the value of `name`: as it is now, or as `reader` found it."""
        found: list[CellStatement] = []
        for statement in reversed(self.makers.get(name, [])):
            if not reader or statement.time < reader.time:
                found.insert(0, statement)
                if name in statement.replaces:
                    break
        return found

    def sources(self, use: Use, reader: CellStatement) -> list[CellStatement]:
        """A function's body looks a name up when it is called, and so finds the newest value."""
        return self.of(use.name, reader if use.is_immediate else None)

    def needs(self, statement: CellStatement) -> set[CellStatement]:
        return {source for mention in statement.reads() for source in self.sources(*mention)}

    def with_needs(self, wanted: Iterable[CellStatement]) -> list[CellStatement]:
        """These and all that they need, directly or not, in the order in which they ran."""
        found = set(wanted)
        waiting = list(found)
        while waiting:
            fresh = self.needs(waiting.pop()) - found
            found |= fresh
            waiting += fresh
        return sorted(found, key=lambda statement: statement.time)

    def needed_for(self, names: Iterable[str]) -> list[CellStatement]:
        return self.with_needs(statement for name in names for statement in self.of(name))


def statements_of(cell: ParsedCell, number: int) -> list[CellStatement]:
    def statement(node: ast.stmt) -> CellStatement:
        if cell.target or not isinstance(node, ast.ClassDef):
            return CellStatement(node, cell, number, cell.target)
        members = (CellStatement(member, cell, number, node.name) for member in node.body)
        return CellStatement(node, cell, number, members=tuple(members))

    return [statement(node) for node in cell.body]


def _supersedes(new: CellStatement, old: CellStatement, made_from: set[str]) -> bool:
    if not old.names or not old.names <= new.names:
        return False
    if role := _accessor(new.node):
        return role == _accessor(old.node)
    overloaded = old.number == new.number and isinstance(old.node, Function)
    return not (overloaded or old.names & made_from)  # `size = cache(size)` needs the earlier one


def _accessor(node: ast.stmt) -> str | None:
    """The word "setter" for `@size.setter`, which adds to a property and does not replace it."""
    for decorator in getattr(node, "decorator_list", []):
        if isinstance(decorator, ast.Attribute) and decorator.attr in ("setter", "deleter"):
            return decorator.attr
    return None
