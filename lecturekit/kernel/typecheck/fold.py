"""Folds a history into one ordinary program, with each added method inside its class."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from lecturekit.kernel.names import Function
from lecturekit.kernel.needs import all_needed
from lecturekit.kernel.typecheck.history import History, Statement, Variable

_NUMBERED = re.compile(r"__v\d+\b")
_PRELUDE = ast.parse("from _unknown import display, get_ipython").body  # IPython's builtins
_NO_BODY = ast.parse("assert False").body  # `...` would make a protocol's method abstract


@dataclass(frozen=True)
class Program:
    text: str
    tree: ast.Module  # its nodes keep the line numbers of their cells
    cells: dict[ast.AST, int]  # where each statement and each member of a class came from

    def locate(self, line: int, column: int) -> tuple[int, int]:
        """The cell, and the line in it, that this place in `text` came from."""
        places = [place for place in self._origins if place <= (line, max(column, 0))]
        same_line = [place for place in self._origins if place[0] == line]
        if same_line and not (places and max(places)[0] == line):
            return self._origins[min(same_line)]
        return self._origins[max(places)] if places else (0, 0)

    def callee(self, line: int, columns: tuple[int, int], of_argument: bool) -> str | None:
        """The function named in the call at this place, or in the call that has it as argument."""
        for call in ast.walk(self._parsed):
            if isinstance(call, ast.Call):
                arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
                for node in arguments if of_argument else [call]:
                    if (node.lineno, node.col_offset, node.end_col_offset) == (line, *columns):
                        return _function_name(call.func)
        return None

    @cached_property
    def _parsed(self) -> ast.Module:
        return ast.parse(self.text)

    @cached_property
    def _origins(self) -> dict[tuple[int, int], tuple[int, int]]:
        origins: dict[tuple[int, int], tuple[int, int]] = {}

        def pair(folded: ast.AST, written: ast.AST, cell: int) -> None:
            cell = self.cells.get(written, cell)
            if isinstance(folded, ast.stmt | ast.expr | ast.arg) and hasattr(written, "lineno"):
                origins.setdefault((folded.lineno, folded.col_offset), (cell, written.lineno))
            if not isinstance(folded, ast.JoinedStr):
                children = ast.iter_child_nodes(folded), ast.iter_child_nodes(written)
                for both in zip(*children, strict=False):
                    pair(*both, cell)

        pair(self._parsed, self.tree, 0)
        return origins


def fold_latest(history: History) -> Program:
    """The latest cell with only what it needs, so that the cost does not grow with the notebook."""
    definers = defaultdict(list)
    for statement in history.statements:
        for variable in statement.defines:
            definers[variable].append(statement)
    latest = [
        statement
        for statement in history.statements
        if any(part.cell == history.cell for part in (statement, *statement.members))
        or any(name == "*" for name, _ in statement.defines)
    ]

    def needs(statement: Statement) -> Iterator[Statement]:
        for part in (statement, *statement.members):
            for variable in part.needs:
                yield from definers.pop(variable, ())

    needed = all_needed(latest, needs)
    return fold([s for s in history.statements if s in needed], history.cell, _PRELUDE)


def fold(statements: list[Statement], since: int = 0, prelude: Iterable[ast.stmt] = ()) -> Program:
    """Functions from before the cell `since` lose their bodies, which have been checked already."""
    parts = [part for statement in statements for part in (statement, *statement.members)]
    spelling = _spellings({variable for part in parts for variable in part.needs})
    renamed = [(use, v) for part in parts for use, v in part.mentions if spelling[v] != use.name]
    cells: dict[ast.AST, int] = {}

    def written(statement: Statement) -> ast.stmt:
        node = copy(statement.node)
        if isinstance(node, ast.ClassDef) and statement.members:
            node.body = [written(member) for member in statement.members]
        elif isinstance(node, Function) and statement.cell < since and not _body_matters(node):
            node.body = _NO_BODY
        cells[node] = statement.cell
        return node

    try:
        for use, variable in renamed:
            use.respell(use.name, spelling[variable])
        tree = ast.Module([*prelude, *map(written, statements)], [])
        return Program(ast.unparse(tree) + "\n", tree, cells)
    finally:
        for use, variable in renamed:
            use.respell(spelling[variable], use.name)


def as_written(text: str) -> str:
    """A message about a folded program, in the student's own names."""
    return _NUMBERED.sub("", text)


def _function_name(function: ast.expr) -> str | None:
    match function:
        case ast.Attribute(value=traced, attr="trace") if name := _function_name(traced):
            return f"{name}.trace"
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return as_written(name)
    return None


def _spellings(variables: set[Variable]) -> dict[Variable, str]:
    """A builtin keeps its name, or else the newest variable does. The others are numbered."""
    plain = dict(sorted(variables, key=lambda variable: (variable[1] == 0, variable[1])))
    return {
        (name, number): name if number == plain[name] or name == "*" else f"{name}__v{number}"
        for name, number in variables
    }


def _body_matters(function: Function) -> bool:
    """Whether the body tells mypy of attributes, or that this is an asynchronous generator."""
    return isinstance(function, ast.AsyncFunctionDef) or any(
        isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        for node in ast.walk(function)
    )
