"""Explains an error from the operation that raised it, and the values that it was given.

The report shows Python's own message too, so an error that is plain from that gets no more.
"""

import ast
from collections import deque
from dataclasses import FrozenInstanceError
from functools import partial
from itertools import islice
from typing import Any

from lecturekit.common.printing import clip
from lecturekit.engine.inspection import is_hashable
from lecturekit.exercises.running.attempt import Attempt, ErrorSite
from lecturekit.exercises.source import called_name, cell_of
from lecturekit.exercises.values import is_ours, kind_of, quoted, safe_copy
from lecturekit.limits.guard import Stop, run_briefly

_UNKNOWN: Any = object()
_SEQUENCES = (list, tuple, str, deque)
_ITEMS_SHOWN = 60
_NEVER_TAKE_NONE = ("len", "max", "min", "sum", "list", "extend")
_TEST_FIRST = "Test for that first."


def explain_error(attempt: Attempt, last_result: object = _UNKNOWN) -> str | None:
    """`last_result` is what the student's latest call returned before the error, if known."""
    error, site = attempt.error, attempt.error_site
    if not (error and site):
        return None
    node = _failed_node(site)
    if isinstance(error, FrozenInstanceError):
        return "This object is frozen, so it cannot be changed. Make a new one, and return that."
    if isinstance(node, ast.Raise | ast.Assert):
        return "Nothing catches this error. Test for this case, and return a result for it."
    if isinstance(error, NameError):
        return _bad_name(error, node, site)
    if isinstance(error, AttributeError):
        return _bad_attribute(error, node, attempt.task.exercise.name)
    if isinstance(error, TypeError) and node:
        return _uses_none(node, site, last_result) or _wrong_type(node, site)
    return _bad_value(error, node, site)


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


def _bad_name(error: NameError, node: ast.AST | None, site: ErrorSite) -> str:
    if not isinstance(error, UnboundLocalError):
        return (
            f"Python does not know the name `{error.name}`. "
            "Check the spelling, and that the cell that defines or imports it has run."
        )
    name = _text(getattr(node, "target", node) or ast.Name("a variable"))
    return (
        f"`{name}` is used before `{site.code.co_name}` has given it a value. A function that "
        "assigns to a name gets its own variable, and does not see one outside or in another "
        "call. Give it a first value here, or pass it in and return the new value."
    )


def _bad_attribute(error: AttributeError, node: ast.AST | None, exercise: str) -> str | None:
    owner = f"`{_text(node.value)}`" if isinstance(node, ast.Attribute) else "This"
    if error.obj is None and error.name:
        return (
            f"{owner} is `None` here, so it has no `{error.name}`. "
            "Test for `None` before you use it."
        )
    if error.name == exercise:
        return f"`{exercise}` is a function, not a method. Write `{exercise}(...)`."
    if is_ours(error.obj) and hasattr(error.obj, "moves"):
        return (
            f"Not every game has `{error.name}`, and the check tries several games. "
            "Use only `moves`, `play` and `outcome`."
        )
    return f"{owner} is {kind_of(error.obj)}, which has no `{error.name}`." if error.name else None


def _bad_value(error: BaseException, node: ast.AST | None, site: ErrorSite) -> str | None:
    match error, node:
        case ZeroDivisionError(), ast.BinOp(right=right):
            return f"`{_text(right)}` is 0 here, and Python cannot divide by 0. {_TEST_FIRST}"
        case IndexError(), ast.Subscript(owner, key) as item:
            whole, index, name = _value(owner, site), _value(key, site), _text(owner)
            if isinstance(whole, _SEQUENCES) and not whole:
                return f"`{name}` is empty here, so there is no `{_text(item)}`. {_TEST_FIRST}"
            if isinstance(whole, _SEQUENCES) and type(index) is int:
                return (
                    f"`{_text(item)}` asks for index {index}, but `{name}` is {_shown(whole)}, "
                    f"and its last index is {len(whole) - 1}."
                )
        case KeyError(args=[key]), ast.Subscript(owner):
            return (
                f"`{_text(owner)}` has no key {_shown(key)} yet. "
                "Test with `in`, or use `get` with a default value."
            )
        case LookupError(), ast.Call(ast.Attribute(owner, "pop" | "popleft" as name), []):
            return f"`{_text(owner)}` is empty here, so there is nothing to `{name}`. {_TEST_FIRST}"
        case ValueError(), ast.Call(ast.Name("max" | "min" as name), [choices]):
            return (
                f"`{name}` has nothing to choose from here, because `{_text(choices)}` is empty. "
                "That case needs its own result."
            )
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
            return (
                f"`{_text(part)}` is `None` here, and this line uses it as if it were a real "
                "result. Test for `None` first, or make sure that every case returns a value."
            )
        if called_name(node) in ("max", "min", "sum") and type(value) is list and None in value:
            return f"`{_text(part)}` holds `None`, which cannot be used here. Leave it out first."
    return None


def _wrong_type(node: ast.AST, site: ErrorSite) -> str | None:
    match node:
        case ast.Subscript(owner, _, ast.Store()) if type(_value(owner, site)) in (str, tuple):
            kind = kind_of(_value(owner, site))
            return f"`{_text(owner)}` is {kind}, which cannot be changed. Make a list of it first."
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
            return (
                f"`{_text(key)}` is {_shown(value)}. What can change cannot be in a set, or in a "
                "key of a dictionary or of `@cache`. Use a tuple or a `frozenset`."
            )
    return None
