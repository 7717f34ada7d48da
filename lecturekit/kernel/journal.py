"""Records the cells that this kernel has run, and how far each one got."""

import ast
import re
import sys
from dataclasses import replace
from textwrap import dedent
from typing import NamedTuple

from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult, InteractiveShell

from lecturekit.kernel.cells import ParsedCell, read_cell
from lecturekit.kernel.names import bound_by

# For a cell that Python cannot read. The colon or the brackets may be what is missing.
_DEFINITION = re.compile(r"^(?:(?:async +)?def|class) +(\w+)|^(\w+) *=(?!=)", re.MULTILINE)
_ADD_TO = re.compile(r"^\s*%%add_to +(\w+)", re.MULTILINE)


class Failure(NamedTuple):
    cell: int  # the n of In[n]
    error: str  # the name of the exception's class


class Journal:
    def __init__(self, shell: InteractiveShell) -> None:
        self.source = ""  # of the cell that is running, exactly as it was typed
        self.cell_id: str | None = None
        self.cells: list[ParsedCell] = []  # each with only the statements that ran to their end
        self.succeeded: dict[str, bool] = {}  # by a cell's text: how its latest run went
        # The names that still hold an old value, which `check` must not judge.
        self.failed_definitions: dict[str, Failure] = {}
        shell.meta["failed_definitions"] = self.failed_definitions
        shell.events.register("pre_run_cell", self.begin)
        shell.events.register("post_run_cell", self.end)

    def begin(self, info: ExecutionInfo) -> None:
        self.source, self.cell_id = info.raw_cell or "", info.cell_id

    def end(self, result: ExecutionResult | None) -> None:
        source = (result.info.raw_cell or "") if result and result.info else ""
        cell, finished = read_cell(source), ParsedCell([], [])
        if result and cell and (body := _finished(cell, result)):
            finished = replace(cell, body=[_without_star(node) for node in body])
        self.cells.append(finished)
        self.succeeded[source.strip()] = bool(result and result.success)
        if result and not result.success:
            error = result.error_before_exec or result.error_in_exec
            failure = Failure(result.execution_count or 0, type(error).__name__)
            names = _defined(cell) if cell else _meant_to_define(source)
            self.failed_definitions.update(dict.fromkeys(names, failure))
        for name in _defined(finished):
            self.failed_definitions.pop(name, None)


def _defined(cell: ParsedCell) -> set[str]:
    return {cell.target} if cell.target else bound_by(cell.body)


def _meant_to_define(source: str) -> list[str]:
    found = _DEFINITION.findall(dedent(source).lstrip())
    return _ADD_TO.findall(source) or [keyword or assigned for keyword, assigned in found]


def _finished(cell: ParsedCell, result: ExecutionResult) -> list[ast.stmt]:
    if result.success:
        return cell.body
    trace = result.error_in_exec.__traceback__ if result.error_in_exec else None
    in_cell = trace.tb_next if trace else None  # below IPython's own frame
    if cell.target is not None or in_cell is None:
        return []
    # IPython drops the blank lines at the top of a cell before it counts.
    dropped = next(index for index, line in enumerate([*cell.lines, "."]) if line.strip())
    return [node for node in cell.body if (node.end_lineno or 0) < in_cell.tb_lineno + dropped]


def _without_star(node: ast.stmt) -> ast.stmt:
    """`from math import *` with its names written out, so that each one can be followed."""
    match node:
        case ast.ImportFrom(module=str(name), names=[ast.alias(name="*")]) if name in sys.modules:
            module = sys.modules[name]
            public = getattr(module, "__all__", [n for n in vars(module) if n[0] != "_"])
            return ast.copy_location(ast.ImportFrom(name, [ast.alias(n) for n in public], 0), node)
    return node
