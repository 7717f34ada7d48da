"""Picks out of a notebook the statements that its answers depend on. Nothing is run here.

So a trial call, a `check` or a broken cell has no effect on an answer that does not need it.
"""

import ast
import re
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from textwrap import dedent

from lecturekit.classroom.homework.statement import Statement
from lecturekit.exercises.source import is_stub_line
from lecturekit.kernel.cells import add_to_first, read_cell
from lecturekit.kernel.names import bound_by, member_uses, uses
from lecturekit.kernel.needs import all_needed

_DEFINITION = ast.FunctionDef | ast.ClassDef
_IMPORT = ast.Import | ast.ImportFrom
_DEFINES = re.compile(r"^\s*(?:def|class) +(\w+)", re.MULTILINE)
_STARTS_A_STATEMENT = re.compile(r"(?!(?:return|yield|else|elif|except|finally)\b)[\w@%!]")
_FENCED = re.compile(r"\s*```\w*\n(.*)```\s*", re.DOTALL)


@dataclass(frozen=True)
class Answer:
    needs: list[Statement]  # in the notebook's order
    code: str  # the student's own part of those, to show
    syntax_errors: list[str]  # in definitions that it needs


@dataclass(eq=False)
class _Parsed:
    statement: Statement
    node: ast.stmt

    @cached_property
    def binds(self) -> set[str]:
        return {self.statement.target} if self.statement.target else bound_by([self.node])

    @cached_property
    def reads(self) -> set[str]:
        found = member_uses([self.node]) if self.statement.target else uses(self.node)
        return {use.name for use in found if use.action != "bind" and not use.quoted}

    @cached_property
    def is_stub(self) -> bool:
        return not self.statement.target and _is_stub(self.node)

    @property
    def text(self) -> str:
        first = min(n.lineno for n in [self.node, *getattr(self.node, "decorator_list", [])])
        return "\n".join(self.statement.source.split("\n")[first - 1 : self.node.end_lineno])


class StudentCode:
    """`given` is the teacher's code, which comes first in case the student has lost it."""

    def __init__(self, given: Sequence[str], cells: Sequence[tuple[str, str]]) -> None:
        self._parsed: list[_Parsed] = []
        self._syntax_errors: dict[str, str] = {}  # by the name that was being defined
        with warnings.catch_warnings(action="ignore"):
            for number, text in enumerate(given):
                self._add(-number, text)
            # One key turns a code cell into text. Such cells go early, so that real code wins.
            for number, (kind, text) in enumerate(cells, 1):
                text = fenced[1] if (fenced := _FENCED.fullmatch(text)) else text
                if kind != "code" and _DEFINES.search(text) and read_cell(text):
                    self._add(number, text)
            for number, (kind, text) in enumerate(cells, 1):
                if kind == "code":
                    self._add(number, text)
        # A stub that was left below the answer does not replace it.
        defined = [p for p in self._parsed if isinstance(p.node, _DEFINITION) and not p.is_stub]
        written = {name for p in defined if not p.statement.target for name in p.binds}
        self._syntax_errors = {n: e for n, e in self._syntax_errors.items() if n not in written}
        written |= self._syntax_errors.keys()
        self._parsed = [p for p in self._parsed if not (p.is_stub and p.binds & written)]

    def in_order(self, answers: Iterable[Answer]) -> list[Statement]:
        needed = {statement for answer in answers for statement in answer.needs}
        return [parsed.statement for parsed in self._parsed if parsed.statement in needed]

    def answer(self, name: str, exercises: Iterable[str]) -> Answer:
        names, exercises = {name, "Tree", "Node"}, set(exercises)  # `check` uses their own trees
        while True:
            names = self._reached(names)
            needed = [p for p in self._parsed if p.binds & names or _affects_everything(p.node)]
            needed += [p for p in self._parsed if self._may_change(p, names, exercises)]
            if (more := names.union(*(parsed.reads for parsed in needed))) == names:
                break
            names = more
        own = self._reached({name})
        newest = {
            (p.statement.target, *sorted(bound_by([p.node]))): p
            for p in needed
            if p.statement.cell > 0 and p.binds & own
        }
        shown = [p for p in newest.values() if not isinstance(p.node, _IMPORT)]
        return Answer(
            [parsed.statement for parsed in self._parsed if parsed in needed],
            "\n\n".join(parsed.text for parsed in shown),
            [error for broken, error in self._syntax_errors.items() if broken in own],
        )

    def _reached(self, names: set[str]) -> set[str]:
        """These names, and all that their definitions use."""
        return all_needed(
            names, lambda name: (read for p in self._parsed if name in p.binds for read in p.reads)
        )

    def _may_change(self, p: _Parsed, names: set[str], exercises: set[str]) -> bool:
        """Such as `memo[0] = 1`, `Tree.size = size` or `fill(table)`; but no trial of an answer."""
        if isinstance(p.node, _DEFINITION) or p.statement.target:
            return False
        for node in ast.walk(p.node):
            match node:
                case ast.Attribute(owner, _, ast.Store()) | ast.Subscript(owner, _, ast.Store()):
                    if any(use.name in names for use in uses(owner)):
                        return True
                case ast.Expr(ast.Call(ast.Name(name))) if name not in self._defined:
                    pass  # such as `print` or `show`
                case ast.Expr(ast.Call()):
                    reached = self._reached({use.name for use in uses(node)})
                    if reached & names & self._variables and not reached & exercises:
                        return True
        return False

    @cached_property
    def _defined(self) -> set[str]:
        """The notebook's own functions and classes."""
        return {p.node.name for p in self._parsed if isinstance(p.node, _DEFINITION)}

    @cached_property
    def _variables(self) -> set[str]:
        nodes = [parsed.node for parsed in self._parsed]
        inside = (part for node in nodes for part in ast.walk(node))
        declared = {name for part in inside if isinstance(part, ast.Global) for name in part.names}
        return declared | bound_by(n for n in nodes if not isinstance(n, _DEFINITION | _IMPORT))

    def _add(self, number: int, text: str) -> None:
        text = text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
        if not read_cell(text):
            text = self._without_broken_parts(number, text)
        if not (cell := read_cell(text)):
            return
        source = "\n".join(cell.lines)
        if source.lstrip().startswith("%%"):
            source = "\n" + dedent(source.partition("\n")[2])
        with suppress(SyntaxError, ValueError):
            for place, node in enumerate(ast.parse(source).body):
                if not _imports_references(node):
                    statement = Statement(number, source, place, node.lineno, cell.target)
                    self._parsed.append(_Parsed(statement, node))

    def _without_broken_parts(self, number: int, text: str) -> str:
        """The cell with blank lines in place of each statement that has a syntax error."""
        lines = add_to_first(text.splitlines(keepends=True))
        starts = [
            index
            for index, line in enumerate(lines)
            if index and _STARTS_A_STATEMENT.match(line) and not lines[index - 1].startswith("@")
        ]
        kept = ""
        for start, end in pairwise([0, *starts, len(lines)]):
            part = "".join(lines[start:end])
            if read_cell(part):
                kept += part
                continue
            kept += "\n" * (end - start)
            for name in _DEFINES.findall(part):
                self._syntax_errors[name] = _syntax_error(part, start, number)
        return kept


def _syntax_error(code: str, lines_above: int, cell: int) -> str:
    try:
        compile(code, "<cell>", "exec")
    except SyntaxError as error:
        line = code.split("\n")[(error.lineno or 1) - 1 :][:1]
        quoted = f": `{line[0].strip()[:200]}`" if line and line[0].strip() else ""
        number = lines_above + (error.lineno or 1)
        return f"Line {number} of cell {cell} has a syntax error ({error.msg}){quoted}."
    except (ValueError, RecursionError, MemoryError):
        pass
    return f"Python cannot read cell {cell}."


def _is_stub(node: ast.stmt) -> bool:
    if not isinstance(node, _DEFINITION):
        return False
    idle = ast.Pass | ast.AnnAssign if isinstance(node, ast.ClassDef) else ast.Pass
    return all(
        is_stub_line(line)
        or isinstance(line, idle)
        or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
        or _is_stub(line)
        for line in node.body
    ) and (isinstance(node, ast.FunctionDef) or any(map(_is_stub, node.body)))


def _affects_everything(node: ast.stmt) -> bool:
    match node:
        case ast.ImportFrom("__future__") | ast.ImportFrom(_, [ast.alias("*")]):
            return True
    return False


def _imports_references(node: ast.stmt) -> bool:
    """To import the course's own answer is not to write one."""
    is_import = isinstance(node, _IMPORT)
    return is_import and bool(re.search(r"(lecturekit|notebooks)\b.*\bchecks\b", ast.unparse(node)))
