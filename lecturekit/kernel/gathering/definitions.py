"""What `whole_class` takes from the cells that ran, and the order in which it writes that."""

import ast
import builtins
from collections.abc import Iterable

from lecturekit.kernel.cells import ParsedCell, parsed
from lecturekit.kernel.names import Import, filled_by
from lecturekit.kernel.needs import CellStatement, History

# A notebook has these without importing them.
_NOTEBOOK_BUILTINS = parsed("from IPython.display import display\nfrom typing import reveal_type")


class Definitions(History):
    def __init__(self, cells: Iterable[ParsedCell]) -> None:
        super().__init__([_NOTEBOOK_BUILTINS, *cells])

    def add(self, statement: CellStatement) -> None:
        if not statement.owner:
            # An attribute that is set in a loop is more likely a counter that an experiment resets.
            filled = filled_by(statement.node, attributes=not hasattr(statement.node, "body"))
            self.file_under({*statement.names, *filled}, statement)
        elif statement.names and (versions := self.of(statement.owner)):
            self.add_member(statement, *versions)

    def add_member(self, member: CellStatement, cls: CellStatement, *later: CellStatement) -> None:
        """A member that uses its finished class, as `ORIGIN = Point(0, 0)` does, goes below it."""
        for old in later:
            if old.owner and old.names <= member.names:
                self.exchange(old)
        own = {name for other in cls.members for name in other.names}
        at_once = {use.name for use, _ in member.reads() if use.is_immediate} - own
        if cls.members and cls not in self.needed_for(at_once):
            self.join(cls, member)
        else:
            super().add(member)

    def in_order(self, chosen: list[CellStatement]) -> list[CellStatement]:
        """Imports, then simple constants, then the rest as it ran, each below what it needs."""
        ordered: list[CellStatement] = []
        for statement in chosen:
            makers = {maker for name in statement.replaces for maker in self.makers[name]}
            if isinstance(statement.node, Import) or (
                isinstance(statement.node, ast.Assign | ast.AnnAssign)
                and makers.intersection(chosen) == {statement}
                and self.needs(statement).issubset(ordered)
            ):
                ordered.append(statement)
        seen = set(ordered)

        def place(statement: CellStatement) -> None:
            if statement in seen:
                return
            seen.add(statement)
            for use, reader in statement.reads():
                if use.is_immediate:  # it may be called, so what it uses must be there too
                    for needed in self.with_needs(self.sources(use, reader)):
                        if needed.time < reader.time:
                            place(needed)
            ordered.append(statement)

        for statement in chosen:
            place(statement)
        return ordered

    def missing(self, chosen: list[CellStatement]) -> list[str]:
        """The names that these read, and that no statement defines."""
        unknown = {
            use.name
            for statement in chosen
            for use, reader in statement.reads()
            if not (self.sources(use, reader) or use.in_annotation or use.name in statement.changes)
        }
        return sorted(name for name in unknown - set(dir(builtins)) if not name.startswith("__"))
