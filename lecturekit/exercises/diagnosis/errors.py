"""Explains an error from the operation that raised it, and the values that it was given.

The report shows Python's own message too, so an error that is plain from that gets no more.
"""

import ast
from collections import deque
from dataclasses import FrozenInstanceError
from functools import partial
from itertools import islice
from typing import Any

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import clip
from lecturekit.engine.inspection import is_hashable
from lecturekit.exercises.running.attempt import Attempt, ErrorSite
from lecturekit.exercises.source import called_name, cell_of
from lecturekit.exercises.values import is_ours, quoted, safe_copy
from lecturekit.limits.guard import Stop, run_briefly

_UNKNOWN: Any = object()
_SEQUENCES = (list, tuple, str, deque)
_ITEMS_SHOWN = 60
_NEVER_TAKE_NONE = ("len", "max", "min", "sum", "list", "extend")


def explain_error(attempt: Attempt, last_result: object = _UNKNOWN) -> str | None:
    """`last_result` is what the student's latest call returned before the error, if known."""
    error, site = attempt.error, attempt.error_site
    if not (error and site):
        return None
    node = _failed_node(site)
    if isinstance(node, ast.Raise | ast.Assert):
        return tr("Nothing catches this error. Test for this case, and return a result for it.")
    if isinstance(error, TypeError) and node:
        return _uses_none(node, site, last_result) or _wrong_type(node, site)
    return _bad_name(error, node, attempt.task.exercise.name, site) or _bad_value(error, node, site)


def _failed_node(site: ErrorSite) -> ast.AST | None:
    place = next(islice(site.code.co_positions(), site.instruction // 2, None))
    fields = ("lineno", "end_lineno", "col_offset", "end_col_offset")
    found = [
        node
        for node in ast.walk(cell_of(site.code))
        if tuple(getattr(node, field, None) for field in fields) == place
    ]
    return found[-1] if found else None


def _value(node: ast.AST, site: ErrorSite) -> Any:
    """A part of the failed line, worked out once more, unless a call in it may change something."""
    if any(isinstance(n, ast.Call) and called_name(n) != "len" for n in ast.walk(node)):
        return _UNKNOWN
    try:
        return run_briefly(partial(eval, ast.unparse(node), dict(site.variables)))
    except (Exception, Stop):
        return _UNKNOWN


def _text(node: ast.AST) -> str:
    return clip(ast.unparse(node), 60, tail=15)


def _shown(value: object) -> str:
    return quoted(safe_copy(value, _ITEMS_SHOWN))


def _bad_name(error: BaseException, node: Any, exercise: str, site: ErrorSite) -> str | None:
    """Of a variable, or of an attribute."""
    name, owner = getattr(error, "name", None), getattr(error, "obj", None)
    code = _text(node.value) if isinstance(node, ast.Attribute) else "…"
    match error:
        case FrozenInstanceError():
            words = N_(
                "This object is frozen, so it cannot be changed. Make a new one, and return that."
            )
        case UnboundLocalError() if node:
            name = _text(getattr(node, "target", node))
            words = N_(
                "`{name}` is used before `{function}` has given it a value. A function that "
                "assigns to a name gets its own variable, and does not see one outside or in "
                "another call. Give it a first value here, or pass it in and return the new value."
            )
        case NameError() if name:
            words = N_(
                "Python does not know the name `{name}`. "
                "Check the spelling, and that the cell that defines or imports it has run."
            )
        case AttributeError() if name and owner is None:
            words = N_("`{code}` is `None` here, so it has no `{name}`. Test for that first.")
        case AttributeError() if name == exercise:
            words = N_("`{name}` is a function, not a method. Write `{name}(...)`.")
        case AttributeError() if is_ours(owner) and hasattr(owner, "moves"):
            words = N_(
                "Not every game has `{name}`, and the check tries several games. "
                "Use only `moves`, `play` and `outcome`."
            )
        case AttributeError() if name:
            words = N_("`{code}` has the type `{kind}`, which has no `{name}`.")
        case _:
            return None
    return tr(words, name=name, code=code, kind=type(owner).__name__, function=site.code.co_name)


def _bad_value(error: BaseException, node: ast.AST | None, site: ErrorSite) -> str | None:
    match error, node:
        case ZeroDivisionError(), ast.BinOp(right=right):
            words = N_("`{code}` is 0 here, and Python cannot divide by 0. Test for that first.")
            return tr(words, code=_text(right))
        case IndexError(), ast.Subscript(owner, key) as item:
            whole, index = _value(owner, site), _value(key, site)
            places = {"code": _text(owner), "item": _text(item)}
            if isinstance(whole, _SEQUENCES) and not whole:
                words = N_("`{code}` is empty here, so there is no `{item}`. Test for that first.")
                return tr(words, **places)
            if isinstance(whole, _SEQUENCES) and type(index) is int:
                words = N_(
                    "`{item}` asks for index {index}, but `{code}` is {value}, "
                    "and its last index is {last}."
                )
                return tr(words, index=index, value=_shown(whole), last=len(whole) - 1, **places)
        case KeyError(args=[key]), ast.Subscript(owner):
            words = N_(
                "`{code}` has no key {key} yet. Test with `in`, or use `get` with a default value."
            )
            return tr(words, code=_text(owner), key=_shown(key))
        case LookupError(), ast.Call(ast.Attribute(owner, "pop" | "popleft" as name), []):
            words = N_(
                "`{code}` is empty here, so there is nothing to `{name}`. Test for that first."
            )
            return tr(words, code=_text(owner), name=name)
        case ValueError(), ast.Call(ast.Name("max" | "min" as name), [choices]):
            words = N_(
                "`{name}` has nothing to choose from here, because `{code}` is empty. "
                "That case needs its own result."
            )
            return tr(words, code=_text(choices), name=name)
    return None


def _uses_none(node: ast.AST, site: ErrorSite, last_result: object) -> str | None:
    if isinstance(node, ast.Call) and called_name(node) not in _NEVER_TAKE_NONE:
        return None
    operands = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
    if isinstance(node, ast.Name | ast.Attribute):  # newer Pythons point at what a `for` is given
        operands = [node]
    values = {part: _value(part, site) for part in operands}
    unknown = [part for part in operands if values[part] is _UNKNOWN]
    if len(unknown) == 1 and callable(site.variables.get(called_name(unknown[0]))):
        values[unknown[0]] = last_result  # the only call must be the latest one
    for part, value in values.items():
        if value is None:
            return tr(
                "`{code}` is `None` here, and this line uses it as if it were a real "
                "result. Test for `None` first, or make sure that every case returns a value.",
                code=_text(part),
            )
        if called_name(node) in ("max", "min", "sum") and type(value) is list and None in value:
            words = N_("`{code}` holds `None`, which cannot be used here. Leave it out first.")
            return tr(words, code=_text(part))
    return None


def _wrong_type(node: ast.AST, site: ErrorSite) -> str | None:
    match node:
        case ast.Subscript(owner, _, ast.Store()) if type(_value(owner, site)) in (str, tuple):
            words = N_("Strings and tuples cannot be changed. Make a list of `{code}` first.")
            return tr(words, code=_text(owner))
        case ast.Subscript(owner, key) | ast.Compare(key, [ast.In() | ast.NotIn()], [owner]):
            keys = [key] if isinstance(_value(owner, site), dict | set) else []
        case ast.Call(ast.Attribute(attr="add"), keys):
            pass
        case ast.Call(function, keys) if hasattr(_value(function, site), "cache_clear"):
            pass
        case _:
            return None
    for key in keys:
        if not is_hashable(value := _value(key, site)):
            words = N_(
                "`{code}` is {value}. What can change cannot be in a set, or in a "
                "key of a dictionary or of `@cache`. Use a tuple or a `frozenset`."
            )
            return tr(words, code=_text(key), value=_shown(value))
    return None
