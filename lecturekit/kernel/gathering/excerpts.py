"""Cuts statements out of a cell as they were typed, each with its comments."""

import ast
from collections.abc import Iterator
from itertools import takewhile

from lecturekit.kernel.cells import ParsedCell, first_line, is_code
from lecturekit.kernel.names import Function
from lecturekit.kernel.needs import CellStatement


def text_of(statement: CellStatement, indent: str = "") -> str:
    """The statement, moved to this indentation."""
    node, lines = statement.node, statement.cell.lines
    after = lines[(node.end_lineno or 0) - 1].encode()[node.end_col_offset :].decode()
    if _before(node, lines) or after.partition("#")[0].strip(" \t\r;"):  # it shares a line
        return indent + (ast.get_source_segment("\n".join(lines), node) or "")
    return _moved(statement, _spans(statement.cell)[node], indent)


def heading_of(cls: CellStatement) -> str:
    """A class's lines above its first member."""
    assert isinstance(cls.node, ast.ClassDef)
    spans, first = _spans(cls.cell), cls.node.body[0]
    before = _before(first, cls.cell.lines)  # as in `class A: pass`
    above = range(spans[cls.node].start, first.lineno if before else spans[first].start)
    return f"{_moved(cls, above, '')}\n{before}".strip()


def _moved(statement: CellStatement, span: range, indent: str) -> str:
    node, lines = statement.node, statement.cell.lines
    margin, fixed = _margin(lines[node.lineno - 1]), _inside_strings(node)
    moved = []
    for number in span:
        line = lines[number - 1].removesuffix("\r")
        if number not in fixed:
            line = indent + line.removeprefix(margin) if line.strip() else ""
        moved.append(line)
    return "\n".join(moved).strip("\n")


def _spans(cell: ParsedCell) -> dict[ast.stmt, range]:
    """Every comment in an `%%add_to` cell belongs to the class, even one below the last member."""
    return dict(_cut(cell.body, cell.lines, len(cell.lines) if cell.target else 0))


def _cut(body: list[ast.stmt], lines: list[str], end: int) -> Iterator[tuple[ast.stmt, range]]:
    """A statement takes the comments above it, and those below it that are indented further."""
    last = 0
    for node in body:
        above = takewhile(_is_not_code, reversed(lines[last : first_line(node) - 1]))
        first = first_line(node) - len(list(above))
        last, depth = node.end_lineno or 0, len(_margin(lines[node.lineno - 1]))
        for number, line in enumerate(takewhile(_is_not_code, lines[last:]), last + 1):
            if line.strip():
                if len(_margin(line)) <= depth and not (node is body[-1] and number <= end):
                    break
                last = number
        yield node, range(first, last + 1)
        if isinstance(node, ast.ClassDef):
            yield from _cut(node.body, lines, last)


def _inside_strings(statement: ast.stmt) -> set[int]:
    """The lines that continue a string, whose value indenting would change. Not docstrings."""
    docstrings = [
        node.body[0].value
        for node in ast.walk(statement)
        if isinstance(node, Function | ast.ClassDef) and isinstance(node.body[0], ast.Expr)
    ]
    return {
        number
        for node in ast.walk(statement)
        if isinstance(node, ast.Constant | ast.JoinedStr) and node not in docstrings
        for number in range(node.lineno + 1, (node.end_lineno or 0) + 1)
    }


def _before(node: ast.stmt, lines: list[str]) -> str:
    return lines[node.lineno - 1].encode()[: node.col_offset].decode().strip()  # ast counts bytes


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _is_not_code(line: str) -> bool:
    return not is_code(line)
