"""Puts each cell of a lecture, folded with what came before it, to strict mypy and to ruff."""

import ast
import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lecturekit.course import NOTEBOOKS
from lecturekit.kernel.cells import ParsedCell, read_cell
from lecturekit.kernel.names import uses
from lecturekit.kernel.typecheck.complaints import IGNORE, about_cell
from lecturekit.kernel.typecheck.fold import Program, as_written, fold
from lecturekit.kernel.typecheck.history import TypeHistory
from lecturekit.kernel.typecheck.mypy_client import Mypy
from tests.lectures.cells import CodeCell, code_cells

# A cell ends on a bare value, imports come when they are needed, and %%add_to may name what the
# class cell could not. mypy finds the undefined names, and `unused_imports` the unused imports.
NOT_FOR_NOTEBOOKS = ["B015", "B018", "E402", "F401", "F404", "F704", "F821"]
# Beginners' code is spelt out: `a + [b]`, a loop for any(), `if` and `else`. Lab 1b shows B006.
TOO_TERSE = ["B006", "RUF005", "SIM103", "SIM108", "SIM110"]
UNUSED = ("[F841]", "[B007]")  # until the student has filled in the line that uses it
# The fold keeps no layout, so these rules read the cells as they were written.
ABOUT_LAYOUT = ["E501", "I", "RUF003", "RUF021", "UP034", "W"]


@dataclass(frozen=True)
class Step:
    written: CodeCell
    cell: ParsedCell
    history: TypeHistory
    program: Program

    def fault(self, line: int, text: str) -> str:
        quoted = self.cell.lines[line - 1].strip()
        return f"code cell {self.written.number}, line {line}: {text}\n    {quoted}"


def steps(path: Path) -> Iterator[Step]:
    history = TypeHistory()
    for written in code_cells(path):
        cell = read_cell(written.source)
        if cell is None and "raises-exception" in written.tags:
            continue
        assert cell, f"{path.name}, code cell {written.number}, cannot be read as Python"
        history = history.after(cell)
        yield Step(written, cell, history, fold(history))


def type_faults(lecture: list[Step], mypy: Mypy) -> Iterator[str]:
    defined = lecture[-1].history.makers if lecture else {}
    for step in lecture:
        messages = mypy.check(step.program.text)
        complaints = [
            complaint
            for complaint in about_cell(messages, step.program)
            # A function may call one that a later cell defines.
            if complaint.code != "name-defined" or complaint.text.split('"')[1] not in defined
        ]
        if "type-error" not in step.written.tags:
            yield from (step.fault(c.line, f"{c.text} [{c.code}]") for c in complaints)
        elif not complaints:
            yield step.fault(1, 'tagged "type-error", but mypy has no complaint')
        for number, line in enumerate(step.cell.lines, 1):
            if IGNORE.search(line):
                yield step.fault(number, "a lecture may not silence mypy")


def lint_faults(lecture: list[Step], scratch: Path) -> Iterator[str]:
    for kind in ("folded", "written"):
        (scratch / kind).mkdir()
    for index, step in enumerate(lecture):
        (scratch / "folded" / f"{index}.py").write_text(step.program.text, encoding="utf-8")
        lines = ["#" if line.startswith("%%") else line for line in step.cell.lines]
        text = "\n".join(lines).rstrip("\n") + "\n"
        (scratch / "written" / f"{index}.py").write_text(text, encoding="utf-8")
    ignored = ",".join(NOT_FOR_NOTEBOOKS + TOO_TERSE + ABOUT_LAYOUT)
    for index, row, column, text in _ruff(scratch / "folded", f"--ignore={ignored}"):
        step = lecture[index]
        line = step.program.line_in_cell(row, column - 1)
        if text.endswith(UNUSED) and "# the missing line" in step.written.source:
            continue
        if line and "# noqa" not in step.cell.lines[line - 1]:
            yield step.fault(line, as_written(text))
    for index, row, _, text in _ruff(scratch / "written", f"--select={','.join(ABOUT_LAYOUT)}"):
        yield lecture[index].fault(row, text)


def unused_imports(lecture: list[Step], in_examples: set[str]) -> Iterator[str]:
    """Looks at every moment of the lecture, since a method that was later replaced counts too."""
    nodes = [node for step in lecture for node in step.cell.body]
    read = {use.name for node in nodes for use in uses(node) if use.action == "read"}
    read |= in_examples
    for step in lecture:
        for node in step.cell.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    name = (alias.asname or alias.name).partition(".")[0]
                    if name not in read and "# noqa" not in step.cell.lines[alias.lineno - 1]:
                        yield step.fault(alias.lineno, f"`{name}` is imported but unused [F401]")


def _ruff(folder: Path, rules: str) -> Iterator[tuple[int, int, int, str]]:
    command = [sys.executable, "-m", "ruff", "check", "--no-cache", "--output-format=json", rules]
    command += [f"--config={NOTEBOOKS / '.ruff.toml'}", "--config=lint.exclude=[]", "--exit-zero"]
    command += ["--config=lint.isort.known-first-party=['lib']", str(folder)]
    report = subprocess.run(command, capture_output=True, check=True).stdout
    for found in json.loads(report):
        place, text = found["location"], f"{found['message']} [{found['code']}]"
        yield int(Path(found["filename"]).stem), place["row"], place["column"], text
