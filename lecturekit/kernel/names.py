"""Finds where a statement reads and binds the notebook's global names."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

Function = ast.FunctionDef | ast.AsyncFunctionDef
Import = ast.Import | ast.ImportFrom
_FILLING_METHODS = {"add", "append", "extend", "insert", "remove", "reverse", "sort", "update"}


@dataclass(frozen=True)
class Use:
    """One mention of a global name. To "update" is to bind it again as the same variable."""

    name: str
    node: ast.AST
    action: Literal["read", "bind", "update", "delete"]
    late: bool = False  # looked up only later: in a function's body, or in quotes
    nested: bool = False  # in a loop or a branch
    quoted: bool = False  # a word in a string of an annotation, as in list["Node"]
    in_annotation: bool = False

    @property
    def is_immediate(self) -> bool:
        """Whether the value is needed as the statement runs. An annotation can be postponed."""
        return not (self.late or self.in_annotation)

    @property
    def is_replacing(self) -> bool:
        return self.action in ("bind", "delete") and not self.nested

    def respell(self, old: str, new: str) -> None:
        match self.node:
            case ast.Name():
                self.node.id = new
            case ast.alias(name=imported):
                self.node.asname = None if imported.partition(".")[0] == new else new
            case ast.Global():
                self.node.names = [new if name == old else name for name in self.node.names]
            case ast.MatchMapping():
                self.node.rest = new
            case ast.Constant():
                self.node.value = new
            case _:  # def, class, except and case
                vars(self.node)["name"] = new


def uses(node: ast.AST) -> Iterator[Use]:
    """The global names in `node`, in the order in which Python comes to them."""
    match node:
        case ast.Name(id=name, ctx=ast.Load()):
            yield Use(name, node, "read")
        case ast.Name(id=name):
            yield Use(name, node, "bind" if isinstance(node.ctx, ast.Store) else "delete")
        case ast.alias(name="*"):
            pass
        case ast.alias(name=name, asname=None) if "." in name:
            yield Use(name.partition(".")[0], node, "update")
        case ast.alias():
            yield Use(node.asname or node.name, node, "bind")
        case ast.Global():
            yield from (Use(name, node, "read") for name in node.names)
        case ast.AugAssign(target=ast.Name(id=name)):
            yield from uses(node.value)
            yield Use(name, node.target, "update")
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(args=[first, *_])) if (
            isinstance(first, ast.Constant) and first.value == name
        ):  # T = TypeVar("T"), whose two names must stay alike
            yield from _all([node.value, *node.targets])
            yield Use(name, first, "bind")
        case ast.Assign():
            yield from _all([node.value, *node.targets])
        case ast.AnnAssign():
            yield from _annotation(node.annotation)
            yield from _all([node.value, node.target])
        case ast.NamedExpr():
            yield from _all([node.value, node.target])
        case ast.arg():
            yield from _annotation(node.annotation)
        case ast.For() | ast.AsyncFor():
            yield from _all([node.iter, node.target])
            yield from (replace(use, nested=True) for use in _all(node.body + node.orelse))
        case ast.If() | ast.While() | ast.Try() | ast.TryStar() | ast.Match():
            yield from (replace(use, nested=True) for use in _all(ast.iter_child_nodes(node)))
        case ast.stmt() if type(node).__name__ == "TypeAlias":  # `type A = B`, from Python 3.12
            yield from uses(vars(node)["name"])
            yield from (replace(use, late=True) for use in _annotation(vars(node)["value"]))
        case _:
            yield from _definition(node)


def bound_by(statements: Iterable[ast.AST]) -> set[str]:
    return {use.name for use in _all(statements) if use.action != "read"}


def filled_by(statement: ast.stmt, *, attributes: bool) -> Iterator[str]:
    """The names whose values it changes, as `LINES.append(line)` and `Peg.top = top` do."""
    if isinstance(statement, Function | ast.ClassDef):
        return
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(value=target, ctx=ast.Store()):
                pass
            case ast.Attribute(value=target, ctx=ast.Store()) if attributes:
                pass
            case ast.Expr(ast.Call(ast.Attribute(target, method))) if method in _FILLING_METHODS:
                pass
            case _:
                continue
        yield from (use.name for use in islice(uses(target), 1))  # `T[i]` changes T, and not i


def declared_global(statements: Iterable[ast.AST]) -> set[str]:
    """The names that a call may bind."""
    nodes = (node for statement in statements for node in ast.walk(statement))
    return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def _definition(node: ast.AST) -> Iterator[Use]:
    """The uses in a node that has its own scope, or that stores the name it binds as a string."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            yield from _all([*node.decorator_list, node.args])
            yield from _annotation(node.returns)
            yield Use(node.name, node, "bind")
            yield from _body(node.args, node.body)
        case ast.Lambda():
            yield from uses(node.args)
            yield from _body(node.args, [node.body])
        case ast.ClassDef():
            yield from heading_uses(node)
            yield from member_uses(node.body)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            outermost = list(uses(node.generators[0].iter))
            own = bound_by(loop.target for loop in node.generators)
            inside = _all(ast.iter_child_nodes(node))
            yield from (use for use in outermost if use.name in own)
            yield from (use for use in inside if use.name not in own)
        case (
            ast.ExceptHandler(name=str(name))
            | ast.MatchAs(name=str(name))
            | ast.MatchStar(name=str(name))
            | ast.MatchMapping(rest=str(name))
        ):
            yield Use(name, node, "bind")
            yield from _all(ast.iter_child_nodes(node))
        case _:
            yield from _all(ast.iter_child_nodes(node))


def heading_uses(cls: ast.ClassDef) -> Iterator[Use]:
    yield from _all([*cls.decorator_list, *cls.bases, *cls.keywords])
    yield Use(cls.name, cls, "bind")


def member_uses(members: Iterable[ast.stmt]) -> Iterator[Use]:
    """The global names in a class body. A method's body does not see the other members."""
    own = set()
    for use in _all(members):
        if use.action != "read":
            own.add(use.name)
        elif use.late or use.name not in own:
            yield use


def _body(parameters: ast.arguments, body: Iterable[ast.AST]) -> Iterator[Use]:
    inside = list(_all(body))
    own = {use.name for use in inside if use.action != "read"}
    own -= {use.name for use in inside if isinstance(use.node, ast.Global)}
    own |= {child.arg for child in ast.iter_child_nodes(parameters) if isinstance(child, ast.arg)}
    return (replace(use, action="read", late=True) for use in inside if use.name not in own)


def _annotation(node: ast.expr | None) -> Iterator[Use]:
    yield from (replace(use, in_annotation=True) for use in _all([node]))
    for part in ast.walk(node) if node else ():
        if isinstance(part, ast.Constant) and isinstance(part.value, str):
            for word in re.findall(r"\w+", part.value):
                copy = ast.Name(word, ast.Load())  # so that the string is never renamed
                yield Use(word, copy, "read", late=True, quoted=True, in_annotation=True)


def _all(nodes: Iterable[ast.AST | None]) -> Iterator[Use]:
    for node in nodes:
        if node is not None:
            yield from uses(node)
