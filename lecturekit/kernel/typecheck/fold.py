"""Folds a cell and what it needs into one ordinary program, with added methods in their class.

A notebook reuses names, and mypy gives each name one type. So each new binding of a name starts a
new variable, told from the others by a number.
"""

import ast
import builtins
import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import count, groupby

from lecturekit.kernel.names import Use
from lecturekit.kernel.needs import CellStatement, Mention
from lecturekit.kernel.typecheck.history import TypeHistory

_NUMBERED = re.compile(r"__v\d+\b")
_NO_BODY = ast.parse("assert False").body  # `...` would make a protocol's method abstract


@dataclass(frozen=True)
class Program:
    text: str
    tree: ast.Module  # its nodes keep the line numbers of their cells
    is_latest: dict[ast.AST, bool]  # of each statement, and of each member of a class

    def line_in_cell(self, line: int, column: int) -> int | None:
        """The line of the latest cell that this place in `text` came from, if it did."""
        start = min((place[1] for place in self._origins if place[0] == line), default=0)
        before = [place for place in self._origins if place <= (line, max(column, start))]
        return self._origins[max(before)] if before else None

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
    def _origins(self) -> dict[tuple[int, int], int | None]:
        origins: dict[tuple[int, int], int | None] = {}

        def pair(folded: ast.AST, written: ast.AST, is_latest: bool) -> None:
            is_latest = self.is_latest.get(written, is_latest)
            if isinstance(folded, ast.stmt | ast.expr | ast.arg) and hasattr(written, "lineno"):
                place = folded.lineno, folded.col_offset
                origins.setdefault(place, written.lineno if is_latest else None)
            if not isinstance(folded, ast.JoinedStr):
                children = ast.iter_child_nodes(folded), ast.iter_child_nodes(written)
                for both in zip(*children, strict=False):
                    pair(*both, is_latest)

        pair(self._parsed, self.tree, False)
        return origins


def fold(history: TypeHistory) -> Program:
    """The latest cell with only what it needs, so that the cost does not grow with the notebook."""
    statements = history.with_needs(history.latest)
    renamed = list(_new_spellings([mention for each in statements for mention in each.mentions]))
    is_latest: dict[ast.AST, bool] = {}

    def written(statement: CellStatement) -> ast.stmt:
        node = copy(statement.node)
        if statement.members:
            vars(node)["body"] = [written(member) for member in statement.members]
        elif history.drops_body(statement):
            vars(node)["body"] = _NO_BODY
        is_latest[node] = statement.number == history.number
        return node

    try:
        for use, spelling in renamed:
            use.respell(use.name, spelling)
        tree = ast.Module([written(statement) for statement in statements], [])
        return Program(ast.unparse(tree) + "\n", tree, is_latest)
    finally:
        for use, spelling in renamed:
            use.respell(spelling, use.name)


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


def _new_spellings(mentions: list[Mention]) -> Iterator[tuple[Use, str]]:
    """A builtin keeps its name, or else the newest variable does. The others are numbered."""
    meant, newest = _variables(mentions)
    plain = newest | {use.name: 0 for use, number in meant if number == 0}
    for use, number in meant:
        if number != plain.get(use.name):
            yield use, f"{use.name}__v{number}"


def _variables(mentions: list[Mention]) -> tuple[list[tuple[Use, int]], dict[str, int]]:
    """The variable that each use means, and that each name means in the end. 0 is none of them."""
    numbers, meant, postponed = count(1), [], []
    now: dict[str, int] = {}
    declared: dict[str, int] = {}  # an annotation holds to the end of the cell of this number
    in_time = sorted(mentions, key=lambda mention: mention[1].time)
    for part, its_mentions in groupby(in_time, lambda mention: mention[1]):
        read, bound = set(), set()
        is_annotated = isinstance(part.node, ast.AnnAssign)
        for use, _ in its_mentions:
            name = use.name
            if use.late or (use.in_annotation and not (name in now or hasattr(builtins, name))):
                postponed.append(use)
                continue
            if use.action == "read":
                read.add(name)
            elif use.action == "bind" and name not in bound:
                bound.add(name)
                carried = use.nested and name in read  # as in a loop's `total = total + 1`
                held = declared.get(name) == part.number and isinstance(use.node, ast.Name)
                if is_annotated or not (carried or held):
                    now[name], declared[name] = next(numbers), part.number if is_annotated else 0
            meant.append((use, now.get(name, 0)))
            if use.action == "delete":
                now[name] = declared[name] = 0
    return meant + [(use, now.get(use.name, 0)) for use in postponed], now
