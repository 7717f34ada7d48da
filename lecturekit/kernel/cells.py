"""Reads a cell, magics and all, as Python that keeps the line numbers the student sees."""

import ast
import re
import warnings
from dataclasses import dataclass

from IPython.core.inputtransformer2 import TransformerManager

from lecturekit.kernel.names import bound_by

_MAGIC = re.compile(r"\s*%%(\w+)([^#]*)")
_WRAPPERS = {"time"}  # cell magics whose body is ordinary code


@dataclass(frozen=True)
class ParsedCell:
    """A cell's text and its statements, whose line numbers count `lines` from 1."""

    lines: list[str]
    body: list[ast.stmt]
    target: str | None = None  # the class named after %%add_to


def parsed(python: str, target: str | None = None) -> ParsedCell:
    return ParsedCell(python.split("\n"), ast.parse(python).body, target)


def first_line(node: ast.stmt) -> int:
    decorators: list[ast.expr] = getattr(node, "decorator_list", [])
    return (decorators[0] if decorators else node).lineno


def add_to_first(lines: list[str]) -> list[str]:
    """Lift `%%add_to` above any comments, since IPython sees it only on the first line."""
    for index, line in enumerate(lines):
        if line.lstrip().startswith("%%add_to"):
            return [line.strip() + "\n", *lines[:index], *lines[index + 1 :]]
        if is_code(line):
            break
    return lines


def parse_below_magic(text: str, filename: str = "<cell>") -> list[ast.stmt]:
    """Parse the body of a cell magic, indented or not, counting its lines from 2."""
    first = next(filter(is_code, text.split("\n")), "")
    if not first[:1].isspace():
        return ast.parse("\n" + text, filename).body
    block, *rest = ast.parse("if True:\n" + text, filename).body
    assert isinstance(block, ast.If)
    return block.body + rest


def read_cell(source: str) -> ParsedCell | None:
    """The cell, or None where it is not Python. Syntax errors are for Python to report."""
    lines = add_to_first(source.splitlines(keepends=True))
    with warnings.catch_warnings(action="ignore"):
        try:
            cell = _parse(lines)
            if cell:  # `return` outside a function, say, is found only by compiling
                module = ast.Module(cell.body, [])
                compile(module, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
                bound_by(cell.body)  # an expression hundreds of levels deep is too deep to follow
        except (SyntaxError, ValueError, RecursionError):
            return None
    return cell


def _parse(lines: list[str]) -> ParsedCell | None:
    text = "".join(lines)
    if magic := _MAGIC.match(lines[0] if lines else ""):
        if magic[1] != "add_to" and magic[1] not in _WRAPPERS:
            return None
        target = magic[2].strip() if magic[1] == "add_to" else None
        return ParsedCell(text.split("\n"), parse_below_magic("".join(lines[1:])), target)
    try:
        return parsed(text)
    except SyntaxError:
        dropped = "\n" * text[: len(text) - len(text.lstrip())].count("\n")
        python = TransformerManager().transform_cell(text)  # type: ignore[no-untyped-call]
        return parsed(dropped + python)


def is_code(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")
