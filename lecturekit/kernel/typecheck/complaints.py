"""Chooses which of mypy's messages to show to a beginner.

mypy gives a broad code for each message, and the details only as text, so some rules match text.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches

from lecturekit.kernel.cells import ParsedCell
from lecturekit.kernel.names import Function, bound_by
from lecturekit.kernel.refusals import own_class
from lecturekit.kernel.typecheck.fold import Program, as_written
from lecturekit.kernel.typecheck.mypy_client import Message

IGNORE = re.compile(r"#\s*type:\s*ignore")
_PREFIXES = re.compile(r"\b(_cells|builtins)\.")
_LINE_NUMBER = re.compile(r" on line \d+")
_NO_ATTRIBUTE = re.compile(r'"(?:type\[)?(\w+)[^"]*" has no attribute "(\w+)"')
_SUGGESTION = re.compile(r'; (?:maybe|did you mean) "((?!__)\w+)"')
_GOT_AND_EXPECTED = re.compile(
    r'(?:got|type) "([^"]*)"[;,] (?:expected|\w+ has)(?: type)? "([^"]*)"'
)
_MAYBE_NONE = re.compile(r'^Item "None" of|(^Value of type .*|for in \()"[^"]* \| None"')
# What mypy says when a container outgrows the type that it guessed from the first items.
_GUESSED = re.compile(
    r'to "\w+" of "(list|set|dict|deque|Mutable\w+)"|target has type|Invalid index type .* "dict'
    r'|"object"|"__setitem__" of "list"|(List|Dict) (item|entry) \d+ has'
)
# An object of a class that was made again, given to a function written for the earlier one.
_SAME_NAME = re.compile(r'"([^"]+)"[;,] (expected|variable has type) "\1"')
# These object to things that are usual in a notebook.
_QUIET = {"annotation-unchecked", "no-redef", "var-annotated", "func-returns-value"}
# These are caused by moving a method up to its class, or a cell into a file.
_FOLDING = {"has-type", "top-level-await", "used-before-def"}


@dataclass(frozen=True)
class Complaint:
    line: int
    code: str
    text: str
    notes: tuple[str, ...] = ()
    callee: str | None = None  # the function called there, by the name that the student wrote
    meant: str | None = None  # the right name, if one seems to be misspelt

    @property
    def lacks(self) -> tuple[str, str] | None:
        """The class and the attribute, where the complaint is that one lacks the other."""
        missing = _NO_ATTRIBUTE.match(self.text)
        return (missing[1], missing[2]) if missing else None


def about_cell(messages: list[Message], program: Program) -> list[Complaint]:
    """The messages on lines of the latest cell, each with the notes that follow it."""
    found = []
    for message in messages:
        line = program.line_in_cell(message.line, message.column)
        revealed = message.text.startswith("Revealed")
        if not line or message.code in _FOLDING or (message.severity == "note") != revealed:
            continue
        notes = (
            _tidy(note.text)
            for note in messages
            if (note.line, note.column, note.severity) == (message.line, message.column, "note")
        )
        kept = () if revealed else tuple(note for note in notes if "://" not in note)
        columns = message.column, message.end_column
        callee = program.callee(message.line, columns, of_argument=message.code == "arg-type")
        text = _tidy(message.text)
        meant = suggestion[1] if (suggestion := _SUGGESTION.search(text)) else None
        found.append(Complaint(line, message.code, text, kept, callee, meant))
    return sorted(dict.fromkeys(found), key=lambda complaint: complaint.line)


def has_types(code: ast.AST) -> bool:
    """Whether anybody wrote, or asked for, a type that this code could contradict."""
    return any(
        getattr(node, "annotation", None)
        or getattr(node, "returns", None)
        or getattr(node, "id", None) == "reveal_type"
        or any(module.partition(".")[0] in ("lib", "lecturekit") for module in _imported(node))
        for node in ast.walk(code)
    )


def for_beginners(
    complaints: list[Complaint], cell: ParsedCell, program: Program, namespace: Mapping[str, object]
) -> Iterator[Complaint]:
    for complaint in complaints:
        line = cell.lines[complaint.line - 1]
        function = _function_at(cell, complaint.line)
        if complaint.code == "name-defined":
            # A later cell may yet define it, and if none does Python will say so.
            name = complaint.text.split('"')[1]
            if function and name not in namespace:
                own = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
                for meant in get_close_matches(name, own | bound_by(function.body), 1, 0.75):
                    yield replace(complaint, meant=meant)
        elif not (
            complaint.code in _QUIET
            or IGNORE.search(line)
            or _SAME_NAME.search(complaint.text)
            or (not function and _GUESSED.search(complaint.text) and not _declared(line, program))
            or complaint.text.endswith('variable has type "None")')  # after `best = None`
            or _attached_by_hand(complaint, cell, namespace)
            or (function and _may_be_right(complaint, function))
            or _may_be_added(complaint, line, program, in_function=bool(function))
        ):
            yield complaint


def is_about_maybe_none(complaint: Complaint) -> bool:
    """Whether the only fault is that a value of a type such as `list[str] | None` may be None."""
    if both := _GOT_AND_EXPECTED.search(complaint.text):
        got, expected = both[1], both[2]
        is_protocol = expected.startswith(("Sized", "Iterable", "Supports"))
        without_none = got.replace(" | None", "")
        return without_none != got and (
            is_protocol or without_none == expected.removesuffix(" | None")
        )
    operands = [note for note in complaint.notes if "operand" in note]
    return bool(_MAYBE_NONE.search(complaint.text) or (operands and '"None"' in complaint.text))


def _tidy(text: str) -> str:
    return _LINE_NUMBER.sub("", _PREFIXES.sub("", as_written(text)))


def _imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.ImportFrom):
        return [node.module or ""]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def _function_at(cell: ParsedCell, line: int) -> Function | None:
    functions = (n for top in cell.body for n in ast.walk(top) if isinstance(n, Function))
    return next((f for f in functions if f.lineno <= line <= (f.end_lineno or 0)), None)


def _declared(line: str, program: Program) -> bool:
    """Whether this line names a variable, an attribute or a function with a written type."""
    typed = set()
    for node in ast.walk(program.tree):
        if isinstance(node, ast.AnnAssign):
            typed.add(ast.unparse(node.target).rpartition(".")[2])
        elif isinstance(node, Function) and node.returns:
            typed.add(as_written(node.name))
    first = re.match(r"[\w.]*", line.strip())
    return bool(first and typed & set(first[0].split(".")))


def _attached_by_hand(
    complaint: Complaint, cell: ParsedCell, namespace: Mapping[str, object]
) -> bool:
    """Whether the class has the missing attribute after all, as after `Peg.top = top`."""
    owner, attribute = complaint.lacks or ("", "")
    cls = None if owner in bound_by(cell.body) else own_class(owner, namespace)
    return cls is not None and any(attribute in vars(base) for base in cls.__mro__)


def _may_be_right(complaint: Complaint, function: Function) -> bool:
    """Whether this is something that correct functions often do, but mypy cannot see is safe."""
    if complaint.code == "return" or complaint.text == "Return value expected":
        returns = ast.unparse(function.returns) if function.returns else ""
        return bool(re.search(r"\| None'?$|^None \||^Optional", returns))  # which None satisfies
    if is_about_maybe_none(complaint) or complaint.text.startswith("Expected iterable as"):
        return any(map(_may_rule_out_none, _conditions(function)))
    # `best = -inf` makes a float of what ends as an int.
    uses_infinity = re.search(r"\binf\b", ast.unparse(function))
    return bool(uses_infinity and re.search(r"\bfloat\b.*\bint\b", complaint.text))


def _conditions(function: Function) -> Iterator[ast.expr]:
    for node in ast.walk(function):
        match node:
            case ast.If() | ast.IfExp() | ast.While() | ast.Assert():
                yield node.test
            case ast.comprehension():
                yield from node.ifs
            case ast.BoolOp():
                yield from node.values[:-1]


def _may_rule_out_none(condition: ast.expr) -> bool:
    """True of `if route(child, label):`, which mypy forgets by the next call; not of `n == 0`."""
    return any(
        isinstance(part, ast.Call | ast.In | ast.NotIn | ast.Is | ast.IsNot)
        for part in ast.walk(condition)
    )


def _may_be_added(complaint: Complaint, line: str, program: Program, in_function: bool) -> bool:
    """Whether this is a method for a later cell to add, or an attribute of a scratch class."""
    owner, attribute = complaint.lacks or ("", "")
    for node in program.tree.body:
        if isinstance(node, ast.ClassDef) and node.name == owner:
            if in_function:
                return f".{attribute}(" in line and "maybe" not in complaint.text
            return not node.bases and not has_types(node)
    return False
