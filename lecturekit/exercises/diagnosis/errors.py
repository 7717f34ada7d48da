"""Explains an error from the operation that raised it, and the values that it was given."""

import ast
from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import FrozenInstanceError
from inspect import CO_VARARGS
from itertools import islice
from types import FunctionType
from typing import Any

from lecturekit.common.printing import clip, counted
from lecturekit.exercises.input_types import Tree
from lecturekit.exercises.running.attempt import Attempt, ErrorSite
from lecturekit.exercises.source import called_name, cell_of
from lecturekit.exercises.values import is_ours, kind_of, quoted, safe_copy

_UNKNOWN: Any = object()
_SEQUENCES = (list, tuple, str, deque)
_ITEMS_SHOWN = 60


def explain_error(attempt: Attempt, last_result: object = _UNKNOWN) -> str | None:
    """`last_result` is what the student's latest call returned before the error, if known."""
    error, site = attempt.error, attempt.error_site
    if not (error and site):
        return None
    node = _failed_node(site)
    values = _Values(site, last_result)
    if isinstance(error, FrozenInstanceError):
        return "This object is frozen, so it cannot be changed. Make a new one, and return that."
    if isinstance(node, ast.Raise | ast.Assert):
        return "Nothing catches this error. Test for this case, and return a result for it."
    if isinstance(error, NameError):
        return _bad_name(error, node, site)
    if isinstance(error, AttributeError):
        return _bad_attribute(error, node, attempt.task.exercise.name)
    match node:
        case ast.BinOp(_, _, right) if isinstance(error, ZeroDivisionError):
            return (
                f"`{_text(right)}` is 0 here, and Python cannot divide by 0. Test for that first."
            )
        case ast.Subscript():
            return _bad_subscript(error, node, values)
        case ast.Call():
            return _bad_call(error, node, values)
        case (
            ast.BinOp(left, _, right)
            | ast.AugAssign(left, _, right)
            | ast.Compare(left, _, [right])
        ) if isinstance(error, TypeError):
            return _bad_operands(node, left, right, values)
        case ast.Tuple(targets) if isinstance(error, TypeError | ValueError):
            starred = sum(isinstance(target, ast.Starred) for target in targets)
            parts_needed = "at least " * starred + counted(len(targets) - starred, "part")
            return f"`{_text(node)}` was not given a value with {parts_needed}."
    if isinstance(error, TypeError):
        parts = [getattr(node, field, None) for field in ("iter", "operand", "value")] + [node]
        return next(
            filter(None, (_none_in(p, values) for p in parts if isinstance(p, ast.expr))), None
        )
    return None


def _failed_node(site: ErrorSite) -> ast.AST | None:
    place = next(islice(site.code.co_positions(), site.instruction // 2, None))
    fields = ("lineno", "end_lineno", "col_offset", "end_col_offset")
    found = [
        node
        for node in ast.walk(cell_of(site.code))
        if tuple(getattr(node, field, None) for field in fields) == place
    ]
    return found[-1] if found else None


class _Values:
    """Finds the value of an expression without running any of the student's code."""

    def __init__(self, site: ErrorSite, last_result: object) -> None:
        self._variables, self._last_result = site.variables, last_result

    def __call__(self, node: ast.AST) -> Any:
        try:
            return self._value(node)
        except (LookupError, TypeError, ValueError):
            return _UNKNOWN

    def _value(self, node: ast.AST) -> Any:
        match node:
            case ast.Name(name):
                return self._variables[name]
            case ast.Attribute(owner, name):
                return vars(self._value(owner))[name]
            case ast.Subscript(owner, key) if type(whole := self._value(owner)) in (
                *_SEQUENCES,
                dict,
            ):
                return whole[self._value(key)]
            case ast.Slice(lower, upper, step):
                return slice(*(part and self._value(part) for part in (lower, upper, step)))
            case ast.Tuple(parts):
                return tuple(map(self._value, parts))
            case ast.List(parts):
                return list(map(self._value, parts))
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
                a, b = self._value(left), self._value(right)
                if type(a) is type(b) is int:
                    return a + b if isinstance(op, ast.Add) else a - b
            case ast.Call(ast.Name("len"), [part]) if (
                type(whole := self._value(part)) in _SEQUENCES
            ):
                return len(whole)
        return ast.literal_eval(node)

    def of_operand(self, node: ast.expr, other: ast.expr | None = None) -> Any:
        """The value; for the only call in an operation, that is what was last returned."""
        is_only_call = isinstance(node, ast.Call) and not (other and self(other) is _UNKNOWN)
        name = called_name(node)
        if is_only_call and callable(self._variables.get(name)):
            return self._last_result
        return self(node)


def _text(node: ast.AST) -> str:
    return clip(ast.unparse(node), 60, tail=15)


def _shown(value: object) -> str:
    return quoted(safe_copy(value, _ITEMS_SHOWN))


def _none_in(node: ast.expr, values: _Values, other: ast.expr | None = None) -> str | None:
    if values.of_operand(node, other) is not None:
        return None
    return (
        f"`{_text(node)}` is `None` here, and this line uses it as if it were a real result. "
        "Test for `None` first, or make sure that every case returns a value."
    )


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
    if isinstance(error.obj, Tree):
        return "A `Tree` has a `label`, `children` and the methods added to it."
    return f"{owner} is {kind_of(error.obj)}, which has no `{error.name}`." if error.name else None


def _cannot_be_key(node: ast.AST, value: object) -> str | None:
    parts = value if isinstance(value, tuple) else (value,)
    if unfit := [part for part in parts if not isinstance(part, Hashable)]:
        return (
            f"`{_text(node)}` {'holds' if parts is value else 'is'} {kind_of(unfit[0])}. That can "
            "change, so it cannot be in a set, or be a key of a dictionary or of `@cache`. "
            "Use a tuple or a `frozenset`."
        )
    return None


def _bad_subscript(error: BaseException, node: ast.Subscript, values: _Values) -> str | None:
    whole, key, name = values(node.value), values(node.slice), _text(node.value)
    if isinstance(error, IndexError) and isinstance(whole, _SEQUENCES):
        if not whole:
            return f"`{name}` is empty here, so there is no `{_text(node)}`. Test for that first."
        if type(key) is int:
            return (
                f"`{_text(node)}` asks for index {key}, but `{name}` is {_shown(whole)}, "
                f"and its last index is {len(whole) - 1}."
            )
    if isinstance(error, KeyError) and error.args and type(whole) is dict:
        return (
            f"`{name}` has no key {_shown(error.args[0])} yet. "
            "Test with `in`, or use `get` with a default value."
        )
    if not isinstance(error, TypeError):
        return None
    if isinstance(whole, str | tuple) and isinstance(node.ctx, ast.Store):
        return f"`{name}` is {kind_of(whole)}, which cannot be changed. Make a list of it first."
    if isinstance(whole, dict):
        return _cannot_be_key(node.slice, key)
    if isinstance(whole, _SEQUENCES) and key is not _UNKNOWN and not isinstance(key, slice):
        return f"An index must be a whole number, but `{_text(node.slice)}` is {_shown(key)}."
    if isinstance(whole, int | set | Iterator):
        return f"`{name}` is {kind_of(whole)}, so it cannot be used with `[...]`."
    return _none_in(node.value, values)


def _bad_call(error: BaseException, node: ast.Call, values: _Values) -> str | None:
    name, given = called_name(node), [values(argument) for argument in node.args]
    if isinstance(node.func, ast.Attribute):
        owner, text = values(node.func.value), _text(node.func.value)
        if name in ("pop", "popleft") and isinstance(owner, list | deque | set) and not owner:
            return f"`{text}` is empty here, so there is nothing to `{name}`. Test for that first."
        if name in ("index", "remove") and given and isinstance(error, ValueError | KeyError):
            return f"`{_text(node.args[0])}` is not in `{text}` here, so `{name}` cannot find it."
        if name == "add" and given and isinstance(error, TypeError):
            return _cannot_be_key(node.args[0], given[0])
    if name == "play" and isinstance(error, ValueError) and given and given[0] is not _UNKNOWN:
        return (
            f"{_shown(given[0])} is not one of the `moves()` of the position that it is played in."
        )
    if name in ("log", "sqrt") and isinstance(error, ValueError):
        return f"`{_text(node.args[0])}` is too small for `{name}` here. Test for that first."
    if name in ("max", "min") and isinstance(error, ValueError) and len(given) == 1:
        return (
            f"`{name}` has nothing to choose from here, because `{_text(node.args[0])}` is empty. "
            "That case needs its own result."
        )
    if not isinstance(error, TypeError):
        return None
    function = values(node.func)
    if hasattr(function, "cache_clear"):
        return next(filter(None, map(_cannot_be_key, node.args, given)), None)
    if isinstance(function, FunctionType) and not any(
        isinstance(a, ast.Starred) for a in node.args
    ):
        names = function.__code__.co_varnames[: function.__code__.co_argcount]
        optional, count = len(function.__defaults__ or ()), len(node.args) + len(node.keywords)
        if not 0 <= len(names) - count <= optional and not function.__code__.co_flags & CO_VARARGS:
            takes = f"`{name}` takes `({', '.join(names)})`"
            return f"{takes}, but this call gives it {counted(count, 'argument')}."
    if function is not _UNKNOWN and not callable(function):
        return f"`{_text(node.func)}` is {kind_of(function)} here, so it cannot be called."
    if (
        name in ("max", "min", "sum")
        and isinstance(given[0] if given else 0, list)
        and None in given[0]
    ):
        return (
            f"`{_text(node.args[0])}` holds `None`, which `{name}` cannot use. Leave it out first."
        )
    if name in ("len", "max", "min", "list", "extend"):
        return next(filter(None, (_none_in(argument, values) for argument in node.args)), None)
    return None


def _bad_operands(node: ast.AST, left: ast.expr, right: ast.expr, values: _Values) -> str | None:
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
        return _none_in(right, values) or _cannot_be_key(left, values(left))
    if none := _none_in(left, values, right) or _none_in(right, values, left):
        return none
    one, other = values.of_operand(left, right), values.of_operand(right, left)
    if one is _UNKNOWN or other is _UNKNOWN:
        return None
    return (
        f"`{_text(left)}` is {kind_of(one)} and `{_text(right)}` is {kind_of(other)}. "
        "Python cannot combine or compare these two kinds of value."
    )
