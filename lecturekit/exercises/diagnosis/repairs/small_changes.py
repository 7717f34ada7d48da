"""Edits that change one operator, number, name or line. They need no knowledge of the exercise."""

import ast
from collections.abc import Iterator
from functools import partial
from itertools import combinations, pairwise, takewhile
from typing import Any

from lecturekit.common.language import N_
from lecturekit.exercises.diagnosis.repairs.edits import Edit, Editable, Proposer, code_of
from lecturekit.exercises.report import Fault
from lecturekit.exercises.source import called_name

_COMPARISONS: dict[type[ast.cmpop], tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt, ast.GtE, ast.NotEq),
    ast.LtE: (ast.Lt, ast.GtE, ast.Gt, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.LtE, ast.NotEq),
    ast.GtE: (ast.Gt, ast.LtE, ast.Lt, ast.Eq),
    ast.Eq: (ast.LtE, ast.GtE, ast.NotEq, ast.Lt, ast.Gt, ast.In),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.In: (ast.NotIn, ast.Eq),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot, ast.Eq),
    ast.IsNot: (ast.Is, ast.NotEq),
}
_SAME_OBJECT = N_(
    "In `{line}`, the test `{code}` asks whether two things are the same object. "
    "Use `==` for equal values."
)
_EQUAL_SIDES = N_(
    "In `{line}`, the test `{code}` gives the wrong answer when the two sides are equal."
)
_WRONG_COMPARISON = N_("In `{line}`, the test `{code}` uses the wrong comparison.")
_COMPARISON_HINTS: dict[object, str] = {
    (ast.Eq, ast.LtE): N_("In `{line}`, the test `{code}` misses the smaller values."),
    (ast.Eq, ast.GtE): N_("In `{line}`, the test `{code}` misses the larger values."),
    (ast.Is, ast.Eq): _SAME_OBJECT,
    (ast.IsNot, ast.NotEq): _SAME_OBJECT,
}
_OPERATORS: dict[type[ast.operator], tuple[type[ast.operator], ...]] = {
    ast.Add: (ast.Sub, ast.Mult, ast.BitXor),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add, ast.Pow),
    ast.Div: (ast.Mod,),
    ast.FloorDiv: (ast.Mod, ast.Sub),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.BitXor: (ast.BitOr, ast.BitAnd, ast.Pow),
}
_MIXED_UP = [
    ("min", "max"),
    ("max", "sum"),
    ("any", "all"),
    ("append", "extend"),
    ("left", "right"),
]
_FORMS = {
    "[{}]": N_("In `{line}`, `{code}` is one item, but a list of items is needed."),
    "({},)": N_("In `{line}`, `{code}` is one item, but a tuple of items is needed."),
    "str({})": N_("In `{line}`, `{code}` is not a string, but a string is needed."),
    "''.join({})": N_("In `{line}`, `{code}` is a list of characters, but a string is needed."),
}
_NOT_NEEDED = N_("In `{line}`, `{part}` should not be there.")
_VALUES = ast.Name | ast.Call | ast.BinOp | ast.Subscript | ast.Attribute


def _wrong(source: Editable, node: ast.AST, new: ast.AST | str, words: str, **more: Any) -> Edit:
    text = new if isinstance(new, str) else code_of(new)
    fault = Fault.OFF_BY_ONE if more.pop("by_one", False) else Fault.SMALL_MISTAKE
    more.setdefault("pattern", (code_of(node), text))
    for part, above in pairwise([node, *source.around(node)]):
        if isinstance(above, ast.BoolOp):  # the change may only switch this one test off
            more.setdefault("control", {part: str(isinstance(above.op, ast.And))})
    return source.edit(node, text, fault, words, **more)


def _is_value(source: Editable, node: ast.AST) -> bool:
    """Whether it is an expression that is read for its value, and not called or looked into."""
    above = source.parent.get(node)
    return (
        isinstance(node, _VALUES)
        and not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        and not isinstance(above, ast.Expr | ast.Attribute)
        and getattr(above, "func", None) is not node
    )


def _order_of_tests(source: Editable, first: ast.AST) -> Iterator[Edit]:
    words = N_(
        "`{line}` comes before `{other}`, but it must come after it. "
        "When both tests are true, the first one decides."
    )
    if not isinstance(first, ast.If):
        return
    edit = partial(source.edit, first)
    more = {"pattern": "if", "is_typical": True, "control": {first: ""}}  # or it could as well go
    for second in takewhile(lambda line: isinstance(line, ast.If), source.after(first)):
        changes: dict[ast.AST, str] = {first: "", second: code_of(second, first)}
        yield edit(changes, Fault.WRONG_PLACE, words, other=source.line(second), **more)
    match first.orelse:
        case [ast.If(test, body, rest) as second]:
            swapped = code_of(ast.If(test, body, [ast.If(first.test, first.body, rest)]))
            yield edit(swapped, Fault.WRONG_PLACE, words, other=source.line(second))


def _comparisons(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.Compare):
        return
    for index, old in enumerate(map(type, node.ops)):
        is_text = isinstance(getattr(node.comparators[index], "value", None), str)
        for new in _COMPARISONS[old]:
            if old is ast.Eq and new is not ast.NotEq and is_text:
                continue  # `>= "#"` might work, but it would explain nothing
            by_one = {old, new} in ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE})
            words = _EQUAL_SIDES if by_one else _COMPARISON_HINTS.get((old, new), _WRONG_COMPARISON)
            more = {"by_one": by_one, "is_typical": by_one or (old, new) == (ast.Eq, ast.LtE)}
            ops = [*node.ops[:index], new(), *node.ops[index + 1 :]]
            changed = ast.Compare(node.left, ops, node.comparators)
            yield _wrong(source, node, changed, words, pattern=(old, new), **more)
            if by_one and index:
                changed = ast.Compare(node.left, [new()] * len(ops), node.comparators)
                yield _wrong(source, node, changed, words, pattern="chain", **more)


def _constants(source: Editable, node: ast.AST) -> Iterator[Edit]:
    above = source.parent.get(node)
    holder = source.parent.get(above) if isinstance(above, ast.Tuple | ast.List) else above
    starts = isinstance(holder, ast.Assign | ast.AnnAssign | ast.arguments)
    near: list[str] = []
    match node:
        case ast.Constant(bool(truth)):
            options = [str(not truth)]
        case ast.Constant(int(number)):
            near = [str(number + 1), str(number - 1)]
            options = [*near, *[str(number // 10)] * (number > 99)]
            options += ["float('inf')", "-float('inf')", "None"] * starts + ["-1"] * (number == 1)
            if number == 1 and isinstance(getattr(above, "op", None), ast.Add | ast.Sub):
                options.remove("0")  # `_removals` says that better
        case ast.UnaryOp(ast.USub(), ast.Constant(int())) if starts:
            options = ["-float('inf')"]
        case ast.Attribute(attr="maxsize") | ast.BinOp(ast.Constant(), ast.Pow(), ast.Constant()):
            options = ["float('inf')"]
        case ast.Constant(str(text)):
            options = ["''"] * bool(text) + [repr(f"{text} ")] * isinstance(above, ast.BinOp)
        case _:
            return
    words = N_("In `{line}`, `{code}` is not the right value.")
    if starts:
        words = N_("In `{line}`, `{code}` is the wrong value to start with.")
    for option in options:
        by_one = option in near and not starts and not isinstance(above, ast.Return)
        yield _wrong(source, node, option, words, by_one=by_one, is_typical="inf" in option)


def _operators(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
            kind: Any = type(node)
            if isinstance(op, ast.Div):
                words = N_(
                    "In `{line}`, `/` gives a `float`, which keeps the fraction and may round."
                )
                whole = code_of(kind(left, ast.FloorDiv(), right))
                yield source.edit(node, whole, Fault.FLOATS, words, pattern="//")
            words = N_("In `{line}`, `{code}` uses the wrong operator.")
            for new in _OPERATORS.get(type(op), ()):
                if new is not ast.Mult or "1" not in (code_of(left), code_of(right)):
                    yield _wrong(
                        source, node, kind(left, new(), right), words, pattern=(type(op), new)
                    )
        case ast.BoolOp(ast.And(), values):
            words = N_("In `{line}`, `and` needs both tests to be true, but here one is enough.")
            yield _wrong(source, node, ast.BoolOp(ast.Or(), values), words)
        case ast.BoolOp(ast.Or(), values):
            words = N_("In `{line}`, `or` needs only one test to be true, but here both must be.")
            yield _wrong(source, node, ast.BoolOp(ast.And(), values), words)
        case ast.UnaryOp(op, operand):
            sign = "not" if isinstance(op, ast.Not) else code_of(node)[0]
            yield _wrong(source, node, operand, _NOT_NEEDED, part=sign)


def _function_names(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Name(name, ast.Load()) | ast.Attribute(_, name, ast.Load()):
            words = N_("In `{line}`, `{name}` is the wrong one to use.")
            if name in ("append", "extend"):
                words = N_(
                    "In `{line}`, `{name}` is the wrong one to use. `append` adds one item, "
                    "even if that is a whole list. `extend` adds each item."
                )
            for other in (pair[pair[0] == name] for pair in _MIXED_UP if name in pair):
                new = code_of(node).removesuffix(name) + other
                yield _wrong(source, node, new, words, pattern=(name, other), name=name)
        case ast.Call(ast.Name("max" | "min" as name), [items], []):
            words = N_("In `{line}`, `{name}` compares lists item by item, and not by length.")
            yield _wrong(source, node, f"{name}({code_of(items)}, key=len)", words, name=name)


def _swaps(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(args=parts) | ast.Tuple(parts) | ast.List(parts) if len(parts) < 6:
            pass
        case ast.BinOp(ast.BinOp(first, ast.Add(), second), ast.Add(), third):
            parts = [first, second, third]
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Pow(), right) | ast.IfExp(_, left, right):
            parts = [left, right]
        case _:
            return
    words = N_("In `{line}`, `{code}` and `{other}` are in each other's places.")
    for one, other in combinations(parts, 2):
        changes: dict[ast.AST, str] = {one: code_of(other), other: code_of(one)}
        yield source.edit(one, changes, Fault.SMALL_MISTAKE, words, other=code_of(other))


def _one_more_or_less(source: Editable, node: ast.AST, in_a_range: bool = False) -> Iterator[Edit]:
    above = source.parent.get(node)
    is_indexed = isinstance(above, ast.Subscript) and above.value is node
    callee, text = called_name(above), code_of(node)
    ends_a_range = callee == "range" and node in getattr(above, "args", [])[:2][-1:]
    if is_indexed or not _is_value(source, node) or in_a_range != ends_a_range:
        return
    small = N_("In `{line}`, `{code}` is 1 too small.")
    if in_a_range:
        small = N_("In `{line}`, `{code}` is 1 too small. A `range` stops before its last number.")
    is_passed_on = callee == source.scope(node).name and isinstance(node, ast.Name)
    for sign, words in [("+", small), ("-", N_("In `{line}`, `{code}` is 1 too large."))]:
        typical = is_passed_on or (in_a_range and sign == "+")
        more = {"by_one": True, "pattern": sign + called_name(node), "is_typical": typical}
        if not text.endswith("- 1" if sign == "+" else "+ 1"):  # `_removals` says that better
            yield _wrong(source, node, f"({text}) {sign} 1", words, **more)


def _slices(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Subscript(whole, ast.Slice(lower, upper, None), ast.Load()):
            start, end = (code_of(part) if part else "" for part in (lower, upper))
            words = N_("In `{line}`, the slice `{code}` does not hold the right items.")
            for new in (f"{start or 1}:{end}", f"{start}:{end or -1}", f":{end}", f"{start}:"):
                yield _wrong(source, node, f"({code_of(whole)})[{new}]", words)


def _variables(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Name(name, ast.Load()) if name in source.variables(node):
            for other in (each for each in source.variables(node) if each != name):
                yield _wrong(
                    source, node, other, N_("In `{line}`, `{code}` is the wrong variable.")
                )
        case ast.Call(ast.Name("len"), [ast.Name(name)]):
            words = N_(
                "In `{line}`, `{code}` is the number of rows, but the number of columns is needed."
            )
            yield _wrong(source, node, f"len({name}[0])", words)
        case ast.Call(ast.Name(name), given, []) if name == source.scope(node).name:
            words = N_(
                "In `{line}`, the call does not pass on `{name}`, and the next call needs it."
            )
            for left_out in source.scope(node).args.args[len(given) :][:1]:
                longer = ast.Call(node.func, [*given, ast.Name(left_out.arg)], [])
                yield _wrong(source, node, longer, words, pattern="pass on", name=left_out.arg)


def _removals(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.BinOp(left, _, right):
            words = N_("In `{line}`, `{part}` should not be part of `{code}`.")
            for kept, part in [(left, code_of(right)), (right, code_of(left))]:
                yield _wrong(source, node, kept, words, by_one=part == "1", pattern=part, part=part)
        case ast.BoolOp(op, values):
            for extra in values:
                rest = ast.BoolOp(op, [value for value in values if value is not extra])
                yield _wrong(source, node, rest, _NOT_NEEDED, part=code_of(extra))
        case ast.Call(ast.Name(), [kept]) | ast.Call(ast.Attribute(kept), []):
            if (name := called_name(node)) in ("abs", "int", "lower", "upper", "set"):
                yield _wrong(source, node, kept, _NOT_NEEDED, pattern=name, part=name)
        case ast.If(orelse=orelse):
            words = N_("The case `{line}` is not always right, and the other lines do not need it.")
            yield source.edit(node, code_of(*orelse), Fault.SMALL_MISTAKE, words)


def _reversals(source: Editable, node: ast.AST) -> Iterator[Edit]:
    """Only a rival to another edit, so it has no words."""
    if _is_value(source, node):
        yield source.edit(node, f"({code_of(node)})[::-1]", Fault.WRONG_TYPE, "")


def _other_results(source: Editable, node: ast.AST) -> Iterator[Edit]:
    kind, dot, _ = source.code.co_qualname.partition(".")
    match node:
        case ast.Return(ast.Constant() | ast.UnaryOp(_, ast.Constant()) | ast.List([]) as old):
            words = N_("In `{line}`, `{code}` is not the result that the exercise asks for.")
            yield from (_wrong(source, old, new, words) for new in ("None", "0", "[]", "False"))
        case ast.Return(value) if value and dot and source.variables(node):
            words = N_("In `{line}`, `{code}` is only a field, but a new `{kind}` is needed.")
            yield _wrong(source, value, f"{kind}({code_of(value)})", words, kind=kind)


def other_types(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if (_is_value(source, node) or isinstance(node, ast.ListComp)) and called_name(node) != "range":
        for form, words in _FORMS.items():
            yield source.edit(
                node, form.format(code_of(node)), Fault.WRONG_TYPE, words, pattern=form
            )


# The earlier in these lists, the more likely an edit is to be the one that the student needs.
COMMON: list[Proposer] = [
    _order_of_tests,
    _comparisons,
    _function_names,
    _swaps,
    partial(_one_more_or_less, in_a_range=True),
    _operators,
    _other_results,
    _constants,
]
OTHERS: list[Proposer] = [_removals, _one_more_or_less, _slices, _variables]
# One of these may only make up for a mistake that another of them would put right.
FLIPS: list[Proposer] = [_comparisons, _function_names, _swaps, _reversals]
