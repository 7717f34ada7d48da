"""An edit to a student's function, and how to run the function with the edit in place."""

import ast
import operator
import re
import warnings
from collections.abc import (
    Callable,
    Collection,
    Hashable,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
    Sized,
)
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from difflib import unified_diff
from functools import cached_property, lru_cache
from math import prod
from types import CodeType, FunctionType
from typing import Any

from lecturekit.common.language import tr
from lecturekit.common.printing import clip
from lecturekit.exercises.report import Fault
from lecturekit.exercises.running.watch import BITS
from lecturekit.exercises.source import (
    called_name,
    cell_text,
    definition_of,
    is_set_up,
    line_of,
    nested,
)

Changes = Mapping[ast.AST, str]  # each node, and the code that takes its place

_NOT_EDITED = ("annotation", "returns", "decorator_list", "kw_defaults")
_GROWING: dict[str, Any] = {"Pow": operator.pow, "LShift": operator.lshift, "Mult": operator.mul}
_SAFE_OPERATION = "__safe_operation__"


class Editable:
    """One of the student's functions, with its syntax tree."""

    def __init__(
        self, function: FunctionType, tree: ast.FunctionDef, function_names: Collection[str]
    ) -> None:
        self.function, self.tree, self.code = function, tree, function.__code__
        self.function_names = function_names  # of all the student's functions
        self.parent: dict[ast.AST, ast.AST] = {}
        self.nodes: list[ast.AST] = []  # in the order of the source
        self._collect(tree)

    def _collect(self, node: ast.AST) -> None:
        self.nodes.append(node)
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and field not in _NOT_EDITED:
                    self.parent[child] = node
                    if not _is_only_for_reading(child):
                        self._collect(child)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """The nodes that hold this one, innermost first."""
        while node in self.parent:
            node = self.parent[node]
            yield node

    def scope(self, node: ast.AST) -> ast.FunctionDef:
        """The innermost function that holds the node."""
        return next((n for n in self.around(node) if isinstance(n, ast.FunctionDef)), self.tree)

    def block_of(self, statement: ast.AST) -> list[ast.stmt]:
        """The run of statements that are indented with this one."""
        above = self.parent.get(statement)
        blocks = (getattr(above, field, None) for field in ("body", "orelse", "finalbody"))
        return next(
            (block for block in blocks if isinstance(block, list) and statement in block), []
        )

    def after(self, statement: Any) -> list[ast.stmt]:
        """The rest of its block."""
        block = self.block_of(statement)
        return block[block.index(statement) + 1 :] if block else []

    def variables(self, node: ast.AST) -> list[str]:
        """The parameters and variables of the function that holds the node."""
        scopes = [part for part in self.around(node) if isinstance(part, ast.FunctionDef)]
        names = (name for scope in scopes for name in self._names_by_scope.get(scope, ()))
        return [name for name in dict.fromkeys(names) if name not in ("self", "_")]

    @cached_property
    def _names_by_scope(self) -> dict[ast.FunctionDef, list[str]]:
        found: dict[ast.FunctionDef, list[str]] = {}
        for node in self.nodes:
            match node:
                case ast.arg(name) | ast.Name(name, ast.Store()):
                    found.setdefault(self.scope(node), []).append(name)
        return found

    def in_loop(self, node: ast.AST) -> bool:
        return any(isinstance(part, ast.For | ast.While) for part in self.around(node))

    def gives(self, node: ast.AST, how: Any = ast.Yield | ast.YieldFrom | ast.Return) -> bool:
        """Whether the function that holds the node hands a value to its caller in this way."""
        ends = (each for each in self.nodes if isinstance(each, how) and each.value)
        return any(self.scope(each) is self.scope(node) for each in ends)

    def yields(self, node: ast.AST) -> bool:
        return self.gives(node, ast.Yield | ast.YieldFrom)

    def changed(self, node: ast.AST, changes: Changes) -> str:
        """The node's code, with these changes inside it."""
        return code_of(*_copy(node, changes, {n for each in changes for n in self.around(each)}))

    def calls_own(self, node: ast.AST) -> bool:
        """Whether there is a call of one of the student's functions in the node."""
        return any(called_name(part) in self.function_names for part in ast.walk(node))

    def line(self, node: Any) -> str:
        return clip(line_of(self.code, node.lineno), 120, tail=30)

    def edit(
        self, node: ast.AST, new: str | Changes, fault: Fault, words: str, /, **more: Any
    ) -> "Edit":
        """`new` is the code for `node`, or changes. `more` has Edit's fields, and the places."""
        options = {name: more.pop(name) for name in [*more] if name in Edit.__annotations__}
        changes = {node: new} if isinstance(new, str) else new
        return Edit(self, node, changes, fault, words, more, **options)

    def edits(self, proposer: "Proposer") -> Iterator["Edit"]:
        return (edit for node in self.nodes for edit in proposer(self, node))


def _is_only_for_reading(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Name("print")) | ast.Raise() | ast.Assert():
            return True
    return isinstance(node, ast.operator | ast.cmpop | ast.boolop | ast.unaryop | ast.expr_context)


def editables(functions: Sequence[FunctionType]) -> list[Editable]:
    """Those of the functions whose source can be found, and is not the course's own."""
    names = {code.co_name for function in functions for code in nested(function.__code__)}
    own = (each for each in functions if not is_set_up(cell_text(each.__code__)))
    trees = ((function, definition_of(function.__code__)) for function in own)
    return [Editable(function, tree, names) for function, tree in trees if tree]


@dataclass(frozen=True, eq=False)
class Edit:
    """A change to one function, and what to tell the student if it makes the answer right."""

    source: Editable
    node: ast.AST  # where the mistake is
    changes: Changes
    fault: Fault
    words: str  # in English. It may hold {line}, and {code} for the node
    places: Mapping[str, str]  # any others
    pattern: Hashable = ""  # equal for edits that fix the same mistake in different places
    control: Changes | None = None  # if this simpler change works too, the words are not true
    fits_by_luck: bool = False  # so it counts only if it leaves nothing else wrong
    is_typical: bool = False  # many make this mistake, so the edit need not leave all else right
    is_slip: bool = False  # the line is suspect, even if the edit leaves the result wrong

    @property
    def line(self) -> str:
        return self.source.line(self.node)

    @property
    def said(self) -> str:
        return tr(self.words, line=self.line, code=code_of(self.node), **self.places)


Proposer = Callable[[Editable, ast.AST], Iterator[Edit]]  # the edits to try at one node


def code_of(*nodes: ast.AST) -> str:
    return "\n".join(map(ast.unparse, nodes))


def names_in(*nodes: ast.AST) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}


def _edited_trees(edits: Iterable[Edit]) -> dict[Editable, ast.FunctionDef]:
    changes: dict[Editable, dict[ast.AST, str]] = {}
    for edit in edits:
        changes.setdefault(edit.source, {}).update(edit.changes)
    return {
        source: _copy(source.tree, own, {n for node in own for n in source.around(node)})[0]
        for source, own in changes.items()
    }


def _copy(node: Any, changes: Changes, ancestors: set[ast.AST]) -> list[Any]:
    """What takes the node's place. Parts with no change in them are shared, and not copied."""
    if isinstance(node, ast.AST) and node in changes:
        text = changes[node]
        new = ast.parse(text).body if isinstance(node, ast.stmt) else [_expression(text)]
        for part in (part for top in new for part in ast.walk(top)):
            ast.copy_location(part, node)
        return new
    if not isinstance(node, ast.AST) or node not in ancestors:
        return [node]
    fields: dict[str, Any] = {}
    for field, value in ast.iter_fields(node):
        if isinstance(value, list):
            fields[field] = [new for item in value for new in _copy(item, changes, ancestors)]
            if field == "body" and not fields[field]:
                fields[field] = [ast.copy_location(ast.Pass(), node)]
        else:
            fields[field] = _copy(value, changes, ancestors)[0]
    return [ast.copy_location(type(node)(**fields), node)]


def _expression(text: str) -> ast.expr:
    return ast.parse(f"({text})", mode="eval").body


def edited(edits: Iterable[Edit]) -> dict[Editable, Editable]:
    """Each function as it would be, so that it can be edited again."""
    trees = _edited_trees(edits).items()
    return {old: Editable(old.function, tree, old.function_names) for old, tree in trees}


def diff(edits: Iterable[Edit]) -> str:
    """The lines that go and come, with a line on each side."""
    lines: list[str] = []
    for source, tree in _edited_trees(edits).items():
        old, new = (_as_typed(version, source).splitlines() for version in (source.tree, tree))
        for line in list(unified_diff(old, new, n=1))[2:]:
            lines.append("  …" if line[0] == "@" else f"{line[0]} {clip(line[1:], 150, tail=30)}")
    return "\n".join(line.rstrip() for line in lines[1:] if line.strip())


def _as_typed(tree: ast.AST, source: Editable) -> str:
    """The code, with each part that is not new spelt as the student spelt it."""
    cell, code = cell_text(source.code), ast.unparse(tree)
    parts = (node for node in ast.walk(source.tree) if isinstance(node, ast.stmt | ast.expr))
    spellings = {code_of(node): ast.get_source_segment(cell, node) or "\n" for node in parts}
    changes = [(old, new) for old, new in spellings.items() if old != new and "\n" not in old + new]
    changes += [(f"({old})", old) for old in re.findall(r"\w\((\(.* for .*\))\)", code)]
    for old, new in sorted(changes, key=lambda change: -len(change[0])):
        with suppress(SyntaxError):  # the same text may mean something else in another place
            if ast.unparse(ast.parse(respelt := code.replace(old, new))) == ast.unparse(tree):
                code = respelt
    return code


@contextmanager
def applied(edits: Iterable[Edit]) -> Iterator[bool]:
    """Inside the block the functions have their edited code. False if that is not valid Python.

    The function objects stay the same, so recursion, decorators and closures all still work.
    """
    with warnings.catch_warnings(action="ignore"), ExitStack() as undo:
        try:
            for source, tree in _edited_trees(edits).items():
                function, code = source.function, _compiled(tree, source.code)
                undo.callback(setattr, function, "__code__", source.code)
                undo.callback(setattr, function, "__defaults__", function.__defaults__)
                undo.callback(function.__globals__.pop, _SAFE_OPERATION, None)
                function.__code__, function.__defaults__ = code, _defaults(source, tree)
                function.__globals__[_SAFE_OPERATION] = _safe_operation
        except (SyntaxError, ValueError, TypeError, NameError, LookupError, AttributeError):
            yield False
        else:
            yield True


def _defaults(source: Editable, tree: ast.FunctionDef) -> tuple[object, ...]:
    values = source.function.__defaults__ or ()
    versions = zip(values, source.tree.args.defaults, tree.args.defaults, strict=True)
    return tuple(value if new is old else eval(code_of(new), {}) for value, old, new in versions)


def _compiled(tree: ast.FunctionDef, old: CodeType) -> CodeType:
    # An outer function gives the edited one the same variables from outside as the old one had.
    outer: Any = ast.parse(f"def outer({', '.join(old.co_freevars)}): pass")
    if tree.name not in old.co_freevars:
        outer.body[0].body = ast.parse(f"global {tree.name}").body
    outer.body[0].body.append(_made_safe(tree))
    module = compile(outer, old.co_filename, "exec", dont_inherit=True)
    code = next(code for code in nested(module) if code.co_name == tree.name)
    if code.co_freevars != old.co_freevars:
        raise ValueError("the edit changes which outer variables are used")
    return code


@lru_cache(maxsize=4096, typed=True)  # most of an edited tree is shared with the last one
def _made_safe(node: Any) -> Any:
    """An edit can turn `2 ** disk` into `2 ** 10**18`, which nothing could interrupt."""
    if not isinstance(node, ast.AST):
        return node
    if isinstance(node, ast.AugAssign) and type(node.op).__name__ in _GROWING:
        whole = ast.BinOp(_expression(code_of(node.target)), node.op, node.value)
        return _made_safe(
            ast.copy_location(ast.Assign([node.target], ast.copy_location(whole, node)), node)
        )
    fields: dict[str, Any] = {
        name: [*map(_made_safe, held)] if isinstance(held, list) else _made_safe(held)
        for name, held in ast.iter_fields(node)
        if not isinstance(node, ast.Constant)
    }
    new = ast.copy_location(type(node)(**fields), node) if fields else node
    if isinstance(new, ast.BinOp) and (name := type(new.op).__name__) in _GROWING:
        call = ast.Call(
            ast.Name(_SAFE_OPERATION, ast.Load()), [ast.Constant(name), new.left, new.right], []
        )
        return ast.fix_missing_locations(ast.copy_location(call, node))
    return new


def _safe_operation(name: str, left: Any, right: Any) -> Any:
    if isinstance(left, int) and isinstance(right, int):
        bits = left.bit_length()
        sizes = {"Pow": (bits - 1) * right, "LShift": right, "Mult": bits + right.bit_length()}
        size = sizes[name]
    else:
        size = prod(len(part) if isinstance(part, Sized) else part for part in (left, right))
    if size > BITS and not isinstance(size, float):
        raise OverflowError
    return _GROWING[name](left, right)
