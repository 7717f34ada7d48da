"""What can be learnt by reading the student's code."""

import ast
import dis
import inspect
import linecache
import re
import sys
import warnings
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from types import CodeType
from typing import Any

EXERCISES_SET_UP = "# Set-up for the exercises: run this cell first"
# A comment in any language, `%load_ext lib` as typed or as IPython keeps it, and then `check`.
_SET_UP = re.compile(r"(#.*\n)+.*load_ext\W+lib\b(.*\n)+?from lib import (\([^)]*|.*)\bcheck\b")


def is_blank(function: Any) -> bool:
    """Whether its body is only `pass`, `...` or a docstring."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    # Each version of Python has its own instructions for this, so compare with an example.
    return code is not None and _instructions(code) == _instructions((lambda: None).__code__)


def _instructions(code: CodeType) -> list[tuple[str, object]]:
    steps = dis.get_instructions(code)
    return [(step.opname, step.argval) for step in steps if step.opname not in ("NOP", "RESUME")]


def is_stub_line(statement: ast.stmt) -> bool:
    """Whether it is `raise NotImplementedError`."""
    match statement:
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    return False


def has_work(code: CodeType) -> bool:
    """Whether the function's source holds anything that a stub does not."""
    lines = filter(_does_something, statements(code))
    return not all(is_stub_line(line) or isinstance(line, ast.Pass) for line in lines)


def is_as_given(codes: Sequence[CodeType], start: str) -> bool:
    """Whether all the functions of `start` are among these, apart from comments and docstrings."""

    def dumped(body: list[ast.stmt]) -> list[str]:
        return [ast.dump(line) for line in body if _does_something(line)]

    given = [dumped(node.body) for node in _parsed(start).body if isinstance(node, ast.FunctionDef)]
    return bool(given) and all(body in map(dumped, map(statements, codes)) for body in given)


def _does_something(line: ast.stmt) -> bool:
    return not (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))


def nested(code: CodeType) -> Iterator[CodeType]:
    """The code, and that of the functions and comprehensions within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def line_of(code: CodeType, number: int) -> str:
    return linecache.getline(code.co_filename, number).strip()


def is_set_up(cell: str) -> bool:
    """Whether it is the exercises' set-up cell. A teacher's own may import `check` elsewhere."""
    return cell.startswith(EXERCISES_SET_UP) or bool(_SET_UP.match(cell))


def cell_text(code: CodeType) -> str:
    return "".join(linecache.getlines(code.co_filename))


def cell_of(code: CodeType) -> ast.Module:
    """The syntax tree of the cell or file that holds the code. It is shared: do not change it."""
    return _parsed(cell_text(code))


@lru_cache(maxsize=32)
def _parsed(source: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):  # the student has seen them already
            return ast.parse(source)
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def definition_of(code: CodeType) -> ast.FunctionDef | None:
    """The function's syntax tree, or None if its source cannot be found."""
    for node in ast.walk(cell_of(code)):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            first = min([node.lineno, *(line.lineno for line in node.decorator_list)])
            if first == code.co_firstlineno:
                return node
    return None


def statements(code: CodeType) -> list[ast.stmt]:
    definition = definition_of(code)
    return definition.body if definition else []


def walk(code: CodeType) -> Iterator[ast.AST]:
    return (node for statement in statements(code) for node in ast.walk(statement))


def called_name(node: ast.AST | None) -> str:
    """The name of the function or method, if the node is a call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return ""


def loop_around(code: CodeType, lines: set[int]) -> ast.While | ast.For | None:
    """The innermost loop that holds all these lines, if there is one."""
    loops = [
        node
        for node in walk(code)
        if isinstance(node, ast.While | ast.For)
        and lines <= set(range(node.lineno, (node.end_lineno or 0) + 1))
    ]
    return max(loops, key=lambda loop: loop.lineno, default=None)


def first_use(codes: Sequence[CodeType], names: Container[str]) -> tuple[str, str] | None:
    """One of these functions or operators, and its line. Prints and messages do not count."""
    own = {code.co_name for code in codes}
    for code in codes:
        waiting: list[ast.AST] = list(statements(code))
        for node in waiting:
            name = _name_used(node)
            is_own = name in own and isinstance(getattr(node, "func", None), ast.Name)
            if name in names and not is_own:
                return name, line_of(code, getattr(node, "lineno", 0))
            if name != "print" and not isinstance(node, ast.Assert | ast.Raise):
                waiting += ast.iter_child_nodes(node)
    return None


def _name_used(node: ast.AST) -> str:
    match node:
        case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
            return "**"
        case ast.BinOp(op=ast.Div()) | ast.AugAssign(op=ast.Div()):
            return "/"
        case ast.Slice():
            return "[a:b]"
        case (
            ast.FormattedValue()
            | ast.BinOp(ast.Constant(str()), ast.Mod())
            | ast.Call(ast.Name("repr" | "format") | ast.Attribute(attr="format"))
        ):
            return "str"
        case ast.Attribute(ast.Name(module)) if module in sys.stdlib_module_names:
            return module
    return called_name(node)
