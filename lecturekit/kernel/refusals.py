"""What `%%add_to` cannot do, and what to write instead."""

import ast
import builtins
import dataclasses
import enum
from collections.abc import Mapping

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import nearest
from lecturekit.kernel.names import Function, bound_by


def own_class(name: str, namespace: Mapping[str, object]) -> type | None:
    """The class of this name, if the notebook itself made it."""
    cls = namespace.get(name)
    if isinstance(cls, type) and (cls.__module__, cls.__name__) == (namespace["__name__"], name):
        return cls
    return None


def why_not_class(name: str, namespace: Mapping[str, object]) -> str:
    if not name.isidentifier():
        return tr("Write the name of one class after %%add_to, as in `%%add_to Peg`.")
    if name not in namespace and not hasattr(builtins, name):
        classes = [other for other in namespace if own_class(other, namespace)]
        if close := nearest(name, classes, cutoff=0.6):
            return tr("There is no class {name}: did you mean {cls}?", name=name, cls=close[0])
        return tr("There is no class {name}: run the cell that defines it first.", name=name)
    thing = namespace.get(name, getattr(builtins, name, None))
    if not isinstance(thing, type):
        text = N_("{name} is not a class: name its class, as in `%%add_to {cls}`.")
        return tr(text, name=name, cls=type(thing).__name__)
    if thing.__module__ == namespace["__name__"]:
        text = N_("{name} is another name for a class: write `%%add_to {cls}`.")
        return tr(text, name=name, cls=thing.__name__)
    text = N_(
        "{name} belongs to {package}, and other code relies on it: "
        "run `class My{name}({name}): pass`, then write `%%add_to My{name}`."
    )
    return tr(text, name=name, package=thing.__module__.partition(".")[0])


def why_not_member(node: ast.stmt, cls: type) -> str | None:
    """Where this statement belongs, if it cannot join a finished class."""
    names = bound_by([node])
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return None
    if not names or not isinstance(node, Function | ast.ClassDef | ast.Assign | ast.AnnAssign):
        return tr("%%add_to adds only methods and attributes: give this a cell of its own.")
    is_member = isinstance(node, ast.Assign | ast.AnnAssign) and issubclass(cls, enum.Enum)
    if is_member or "__slots__" in names:
        text = N_("%%add_to cannot add `{name}`: write it in the cell `class {cls}`.")
        return tr(text, name=min(names), cls=cls.__name__)
    if dataclasses.is_dataclass(cls):
        if "__post_init__" in names and not hasattr(cls, "__post_init__"):
            text = N_("@dataclass would never call this: write it in the cell `class {cls}`.")
            return tr(text, cls=cls.__name__)
        fields = {field.name for field in dataclasses.fields(cls)}
    elif issubclass(cls, tuple) and hasattr(cls, "_fields"):
        fields = set(cls._fields)
    else:
        return None
    if names & fields:
        return tr("`{name}` is a field already: choose another name.", name=min(names & fields))
    if isinstance(node, ast.AnnAssign) and "ClassVar" not in ast.unparse(node.annotation):
        text = N_(
            "%%add_to cannot add a field: write it in the cell `class {cls}`, "
            "or annotate it with ClassVar[...] for all objects to share."
        )
        return tr(text, cls=cls.__name__)
    return None
