"""Picks out of a notebook the statements that its answers depend on. Nothing is run here.

So a trial call, a `check` or a broken cell has no effect on an answer that does not need it.
"""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from textwrap import dedent

from lecturekit.classroom.homework.statement import Statement
from lecturekit.common.language import N_
from lecturekit.common.message import message
from lecturekit.common.printing import nearest
from lecturekit.exercises.source import is_stub_line
from lecturekit.kernel.cells import add_to_first, first_line, parsed, read_cell
from lecturekit.kernel.names import Import, bound_by, declared_global, filled_by, uses
from lecturekit.kernel.needs import CellStatement, History, statements_of

_ALMOST_THE_SAME = 0.85  # as `squeze` is for `squeeze`, and `squeeze_all` is not
_DEFINITION = ast.FunctionDef | ast.ClassDef
_DEFINES = re.compile(r"^\s*(?:def|class) +(\w+)", re.MULTILINE)
_STARTS_A_STATEMENT = re.compile(r"(?!(?:return|yield|else|elif|except|finally)\b)[\w@%!]")
_FENCED = re.compile(r"\s*```\w*\n(.*)```\s*", re.DOTALL)


@dataclass(frozen=True)
class Answer:
    name: str  # in the notebook, where it may be misspelt
    needs: list[Statement]  # in the notebook's order
    code: str  # the student's own part of those, to show
    syntax_errors: list[str]  # in definitions that it needs
    later_cells: list[int]  # those below the answer that change something that it needs


class _NotYetRun(History):
    """Any statement may fail, or may have been moved. So a name needs all that would make it."""

    def of(self, name: str, reader: CellStatement | None = None) -> list[CellStatement]:
        return self.makers.get(name, [])

    def reached(self, names: set[str]) -> set[str]:
        """These names, and all that their definitions use."""
        return names | {use.name for each in self.needed_for(names) for use, _ in each.reads()}


class StudentCode:
    """`given` is the teacher's code, which comes first in case the student has lost it."""

    def __init__(self, given: Sequence[str], cells: Sequence[tuple[str, str]]) -> None:
        self._to_run: dict[CellStatement, Statement] = {}  # in order
        self._syntax_errors: dict[str, str] = {}  # by the name that was being defined
        with warnings.catch_warnings(action="ignore"):
            for number, text in enumerate(given):
                self._add(-number, text)
            # One key turns a code cell into text. Such cells go early, so that real code wins.
            # So does a .py file that came with the notebook.
            for number, (kind, text) in enumerate(cells, 1):
                text = fenced[1] if (fenced := _FENCED.fullmatch(text)) else text
                if kind == "script" or (
                    kind != "code" and _DEFINES.search(text) and read_cell(text)
                ):
                    self._add(number, text)
            for number, (kind, text) in enumerate(cells, 1):
                if kind == "code":
                    self._add(number, text)
        nodes = [statement.node for statement in self._to_run]
        assignments = (node for node in nodes if not isinstance(node, _DEFINITION | Import))
        self._variables = bound_by(assignments) | declared_global(nodes)
        self._defined = _defined(self._to_run)
        # A stub that was left below the answer does not replace it.
        stubs = {each for each in self._to_run if not each.owner and _is_stub(each.node)}
        written = _defined(self._to_run.keys() - stubs)
        own = (each for each in self._to_run.keys() - stubs if self._to_run[each].cell > 0)
        self._own_functions = sorted(_defined(own))
        self._syntax_errors = {n: e for n, e in self._syntax_errors.items() if n not in written}
        self._definitions = _NotYetRun()
        for statement in list(self._to_run):
            if statement in stubs and statement.names & {*written, *self._syntax_errors}:
                del self._to_run[statement]
            else:
                self._definitions.add(statement)

    def defines(self, name: str) -> bool:
        """Whether the student has written more than a stub for it."""
        return name in {*self._own_functions, *self._variables, *self._syntax_errors}

    def in_order(self, answers: Iterable[Answer]) -> list[Statement]:
        needed = {statement for answer in answers for statement in answer.needs}
        return [statement for statement in self._to_run.values() if statement in needed]

    def answer(self, name: str, exercises: Iterable[str]) -> Answer:
        history, exercises = _NotYetRun(), set(exercises)
        if not self.defines(name):
            others = (each for each in self._own_functions if each not in exercises)
            name = next(iter(nearest(name, others, _ALMOST_THE_SAME)), name)
            exercises.add(name)
        for each in self._to_run:
            history.file_under({*each.changes, *self._may_change(each, exercises)}, each)
        everywhere = [each for each in self._to_run if _affects_everything(each.node)]
        # `check` makes its inputs with the notebook's own classes.
        given = (each.node for each, statement in self._to_run.items() if statement.cell <= 0)
        classes = [node.name for node in given if isinstance(node, ast.ClassDef)]
        needed = {*history.needed_for([name, "Tree", "Node", *classes]), *everywhere}
        newest = {
            (each.owner, *sorted(each.names)): each
            for each in self._definitions.needed_for([name])
            if self._to_run[each].cell > 0
        }
        shown = [_text(each) for each in newest.values() if not isinstance(each.node, Import)]
        own = self._definitions.reached({name})
        needs = [statement for each, statement in self._to_run.items() if each in needed]
        makers = [self._to_run[each] for each in self._definitions.of(name)]
        later = needs[needs.index(makers[-1]) :] if makers else []
        return Answer(
            name,
            needs,
            "\n\n".join(shown),
            [error for broken, error in self._syntax_errors.items() if broken in own],
            sorted({each.cell for each in later if each.cell > later[0].cell}),
        )

    def _may_change(self, statement: CellStatement, exercises: set[str]) -> Iterator[str]:
        """As do `memo[0] = 1`, `Tree.size = size` and `fill(table)`; but no trial of an answer."""
        if isinstance(statement.node, _DEFINITION) or statement.owner:
            return
        yield from filled_by(statement.node, attributes=True)
        for node in ast.walk(statement.node):
            match node:
                case ast.Expr(ast.Call(ast.Name(name))) if name not in self._defined:
                    pass  # such as `print` or `show`
                case ast.Expr(ast.Call()):
                    reached = self._definitions.reached({use.name for use in uses(node)})
                    if not reached & exercises:
                        yield from reached & self._variables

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
            found = statements_of(parsed(source, cell.target), len(self._to_run))
            for place, each in enumerate(found):
                if not _imports_references(each.node):
                    line = each.node.lineno
                    self._to_run[each] = Statement(number, source, place, line, cell.target)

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


def _defined(statements: Iterable[CellStatement]) -> set[str]:
    """The functions and classes that these define."""
    return {s.node.name for s in statements if isinstance(s.node, _DEFINITION) and not s.owner}


def _text(statement: CellStatement) -> str:
    node = statement.node
    return "\n".join(statement.cell.lines[first_line(node) - 1 : node.end_lineno])


def _syntax_error(code: str, lines_above: int, cell: int) -> str:
    try:
        compile(code, "<cell>", "exec")
    except SyntaxError as error:
        place = error.lineno or 1
        quoted = "".join(code.split("\n")[place - 1 : place]).strip()[:200]
        text = N_("Line {line} of cell {cell} has a syntax error ({error}): `{code}`.")
        return message(
            text, line=lines_above + place, cell=cell, error=error.msg, code=quoted or "…"
        )
    except (ValueError, RecursionError, MemoryError):
        pass
    return message(N_("Python cannot read cell {cell}."), cell=cell)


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
    is_import = isinstance(node, Import)
    return is_import and bool(re.search(r"(lecturekit|notebooks)\b.*\bchecks\b", ast.unparse(node)))
