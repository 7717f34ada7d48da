"""One statement of a student's notebook, in a form that can be sent to another process."""

import __future__

import ast
import linecache
from dataclasses import dataclass
from typing import Any

from lecturekit.common.language import N_
from lecturekit.common.message import message
from lecturekit.kernel.attach import attach


@dataclass(frozen=True)
class Statement:
    cell: int  # counted from 1 at the top of the notebook; 0 or less for the teacher's given code
    source: str  # of the whole cell, as plain Python
    place: int  # among the cell's statements
    line: int
    target: str | None = None  # the class after `%%add_to`

    @property
    def failure(self) -> str:
        if self.cell <= 0:
            return N_("The code that came with the homework failed.")
        return message(N_("Line {line} of cell {cell} failed."), line=self.line, cell=self.cell)

    def run(self, variables: dict[str, Any]) -> None:
        file, source = f"<cell {self.cell}>", self.source
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        body = [ast.parse(source).body[self.place]]
        if self.target:
            attach(eval(self.target, variables), body, file, variables)
        else:
            # As in Python 3.14, a mistake in a type annotation does not stop a definition.
            flags = __future__.annotations.compiler_flag
            exec(compile(ast.Module(body, []), file, "exec", flags), variables)
