"""Edits that change one operator, number, name or line. They need no knowledge of the exercise."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise, takewhile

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
_OPERATORS: dict[type[ast.operator], tuple[type[ast.operator], ...]] = {
    ast.Add: (ast.Sub, ast.Mult, ast.BitXor),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add, ast.Pow),
    ast.Div: (ast.Mod, ast.FloorDiv),
    ast.FloorDiv: (ast.Mod, ast.Sub),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitAnd: (ast.BitOr, ast.BitXor),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitXor: (ast.BitOr, ast.BitAnd, ast.Pow),
}
_MIXED_UP = [
    ("min", "max"),
    ("max", "sum"),
    ("any", "all"),
    ("append", "extend"),
    ("left", "right"),
    ("index", "rindex"),
    ("pop", "popleft"),
    ("str", "''.join"),
]
_NAME_HINTS = {
    "append": " `append` adds one item, even if that is a whole list. `extend` adds each item.",
    "extend": " `extend` adds each item of a sequence. `append` adds the sequence as one item.",
}
_FORMS = {
    "[{}]": "is one item, but a list of items is needed",
    "({},)": "is one item, but a tuple of items is needed",
    "list({})": "is not a list, but a list is needed",
    "tuple({})": "is not a tuple, but a tuple is needed",
    "str({})": "is not a string, but a string is needed",
    "''.join({})": "is a list of characters, but a string is needed",
    "({}).value": "is a node, but its value is needed",
    "({}).label": "is a node, but its label is needed",
}
_ADJUSTMENTS = {
    "sorted({})": "is not in order, but the code needs it to be",
    "({})[::-1]": "is in the opposite order to the one that is needed",
}
_CONTROLS = {"list({})": "({})[:]", "sorted({})": "list({})"}  # it may need just a copy, or a list
_VALUES = ast.Name | ast.Call | ast.BinOp | ast.Subscript | ast.Attribute


def _wrong(
    source: Editable,
    node: ast.AST,
    new: ast.AST | str,
    words: str,
    by_one: bool = False,
    pattern: object = None,
    typical: bool = False,
) -> Edit:
    text = new if isinstance(new, str) else code_of(new)
    fault = Fault.OFF_BY_ONE if by_one else Fault.SMALL_MISTAKE
    pattern = str(pattern or f"{code_of(node)} to {text}")
    edit = source.edit(node, text, fault, f"In {{line}}, {words}", pattern)
    edit = replace(edit, is_typical=typical)
    for part, above in pairwise([node, *source.around(node)]):
        if isinstance(above, ast.BoolOp):  # the change may only switch this one test off
            return edit.unless({part: str(isinstance(above.op, ast.And))})
    return edit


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
    words = (
        "{{line}} comes before `{}`, but it must come after it. "
        "When both tests are true, the first one decides."
    )
    if not isinstance(first, ast.If):
        return
    for second in takewhile(lambda line: isinstance(line, ast.If), source.after(first)):
        changes: dict[ast.AST, str] = {first: "", second: code_of(second, first)}
        said = words.format(source.line(second))
        edit = source.edit(first, changes, Fault.WRONG_PLACE, said, "if")
        yield replace(edit, is_typical=True).unless({first: ""})  # or it could as well go
    match first.orelse:
        case [ast.If(test, body, rest) as second]:
            swapped = ast.If(test, body, [ast.If(first.test, first.body, rest)])
            said = words.format(source.line(second))
            yield source.edit(first, code_of(swapped), Fault.WRONG_PLACE, said)
            said = "{line} is skipped when the test above it is true. It needs `if`, not `elif`."
            apart = code_of(ast.If(first.test, first.body, []), second)
            yield source.edit(second, {first: apart}, Fault.SMALL_MISTAKE, said)


def _comparisons(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.Compare):
        return
    for index, old in enumerate(map(type, node.ops)):
        is_text = isinstance(getattr(node.comparators[index], "value", None), str)
        for new in _COMPARISONS[old]:
            if old is ast.Eq and new is not ast.NotEq and is_text:
                continue  # `>= "#"` might work, but it would explain nothing
            if code_of(node.comparators[0]) == "None" and new in (ast.NotEq, ast.IsNot):
                words = f"`{code_of(node.left)}` can be empty, but it is never `None`."
                yield _wrong(source, node, f"not {code_of(node.left)}", words)
            ops = [*node.ops[:index], new(), *node.ops[index + 1 :]]
            by_one = {old, new} in ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE})
            words = "uses the wrong comparison."
            if by_one:
                words = "gives the wrong answer when the two sides are equal."
            elif old is ast.Eq and new in (ast.LtE, ast.GtE):
                words = f"misses the {'smaller' if new is ast.LtE else 'larger'} values."
            elif old in (ast.Is, ast.IsNot) and new in (ast.Eq, ast.NotEq):
                words = "asks whether two things are the same object. Use `==` for equal values."
            changed = ast.Compare(node.left, ops, node.comparators)
            words = f"the test `{code_of(node)}` {words}"
            typical = by_one or (old, new) == (ast.Eq, ast.LtE)
            yield _wrong(source, node, changed, words, by_one, (old, new), typical)
            if by_one and index:
                changed = ast.Compare(node.left, [new()] * len(ops), node.comparators)
                yield _wrong(source, node, changed, words, by_one, "chain", typical)


def _constants(source: Editable, node: ast.AST) -> Iterator[Edit]:
    above = source.parent.get(node)
    holder = source.parent.get(above) if isinstance(above, ast.Tuple | ast.List) else above
    starts = isinstance(holder, ast.Assign | ast.AnnAssign | ast.arguments)
    match node:
        case ast.Constant(bool(truth)):
            options = [str(not truth)]
        case ast.Constant(int(number)):
            options = [str(number + 1), str(number - 1), *[str(number // 10)] * (number > 99)]
            options += ["float('inf')", "-float('inf')", "None"] * starts
            options += ["-1"] * (number == 1)
            if number == 1 and isinstance(getattr(above, "op", None), ast.Add | ast.Sub):
                options.remove("0")  # `_removals` says that better
        case ast.UnaryOp(ast.USub(), ast.Constant(int())) if starts:
            options = ["-float('inf')"]
        case ast.Attribute(attr="maxsize") | ast.BinOp(ast.Constant(), ast.Pow(), ast.Constant()):
            options = ["float('inf')"]
        case ast.Constant(None):
            options = [] if isinstance(above, ast.Compare) else ["0", "[]", "False"]
        case ast.Constant(str(text)):
            known = (n.value for n in source.nodes if isinstance(n, ast.Constant))
            options = sorted({repr(other) for other in known if isinstance(other, str)})
            options = [o for o in ["''", *options] if o != repr(text)][:6] + source.variables(node)
            options += [repr(f"{text} ")] * isinstance(above, ast.BinOp)
        case ast.List([]):
            options = ["[[]]", "[()]", "['']", "None"]
        case _:
            return
    for option in options:
        role = "the wrong value to start with" if starts else "not the right value"
        is_number = code_of(node).isdigit() and option.lstrip("-").isdigit()
        is_number = is_number and abs(int(option) - int(code_of(node))) == 1
        by_one = is_number and not starts and not isinstance(above, ast.Return)
        words = f"`{code_of(node)}` is {role}"
        if option.isidentifier() and option in source.variables(node):
            words = f"`{code_of(node)}` is always the same, but it should depend on `{option}`"
        elif by_one and isinstance(above, ast.BinOp | ast.Compare):
            words = f"the number in `{code_of(above)}` is not right"
        yield _wrong(source, node, option, f"{words}.", by_one, typical="inf" in option)


def _operators(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.BinOp(left, op, right):
            words = f"`{code_of(node)}` uses the wrong operator."
            if isinstance(op, ast.Div):
                floats = "In {line}, `/` gives a `float`, which keeps the fraction and may round."
                whole = code_of(ast.BinOp(left, ast.FloorDiv(), right))
                yield source.edit(node, whole, Fault.FLOATS, floats, pattern="//")
            for new in _OPERATORS.get(type(op), ()):
                changed = ast.BinOp(left, new(), right)
                if new is not ast.Mult or "1" not in (code_of(left), code_of(right)):
                    yield _wrong(source, node, changed, words, pattern=(type(op), new))
        case ast.AugAssign(target, op, value):
            for new in _OPERATORS.get(type(op), ()):
                changed_line = ast.AugAssign(target, new(), value)
                yield _wrong(source, node, changed_line, "the operator is the wrong one.")
        case ast.BoolOp(op, values):
            is_and = isinstance(op, ast.And)
            words = "`and` needs both tests to be true, but here one is enough."
            if not is_and:
                words = "`or` needs only one test to be true, but here both must be."
            yield _wrong(source, node, ast.BoolOp(ast.Or() if is_and else ast.And(), values), words)
        case ast.UnaryOp(op, operand):
            sign = "`not`" if isinstance(op, ast.Not) else "sign"
            yield _wrong(
                source, node, operand, f"the {sign} in `{code_of(node)}` should not be there."
            )
        case ast.If(test) | ast.IfExp(test) | ast.While(test):
            opposite = f"not ({code_of(test)})"  # a `not` that is there is removed above
            if not isinstance(test, ast.UnaryOp):
                yield _wrong(source, test, opposite, "the test is the wrong way round.")


def _function_names(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Name(name, ast.Load()) | ast.Attribute(_, name, ast.Load()):
            start = code_of(node).removesuffix(name)
            for other in (pair[pair[0] == name] for pair in _MIXED_UP if name in pair):
                words = f"`{name}` is the wrong one to use.{_NAME_HINTS.get(name, '')}"
                yield _wrong(source, node, start + other, words, pattern=(name, other))
    match node:
        case ast.Call(ast.Name("max" | "min" as name), [items], []):
            words = f"`{name}` compares the lists item by item, and not by their length."
            yield _wrong(source, node, f"{name}({code_of(items)}, key=len)", words)


def _swaps(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(args=parts) | ast.Tuple(parts) | ast.List(parts) if len(parts) < 6:
            pass
        case ast.BinOp(ast.BinOp(first, ast.Add(), second), ast.Add(), third):
            parts = [first, second, third]
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Pow() | ast.LShift(), right):
            parts = [left, right]
        case ast.IfExp(_, body, orelse):
            parts = [body, orelse]
        case _:
            return
    for one, other in combinations(parts, 2):
        words = f"`{code_of(one)}` and `{code_of(other)}` are in each other's places."
        changes: dict[ast.AST, str] = {one: code_of(other), other: code_of(one)}
        if isinstance(getattr(node, "ctx", None), ast.Store):
            words = "the names on the left are in the wrong order."
        yield source.edit(node, changes, Fault.SMALL_MISTAKE, f"In {{line}}, {words}")


def _one_more_or_less(source: Editable, node: ast.AST, in_a_range: bool = False) -> Iterator[Edit]:
    above = source.parent.get(node)
    is_indexed = isinstance(above, ast.Subscript) and above.value is node
    callee, text = called_name(above), code_of(node)
    ends_a_range = callee == "range" and node in getattr(above, "args", [])[:2][-1:]
    if is_indexed or not _is_value(source, node) or in_a_range != ends_a_range:
        return
    for sign, size in [("+", "small"), ("-", "large")]:
        if text.endswith("- 1" if sign == "+" else "+ 1"):
            continue  # `_removals` says that better
        words = f"`{text}` is 1 too {size}."
        if ends_a_range:
            words += " A `range` stops before its last number."
        if is_passed_on := callee == source.scope(node).name and isinstance(node, ast.Name):
            words = f"`{text}` is passed on unchanged, but the next call needs `{text} {sign} 1`."
        typical = is_passed_on or (in_a_range and sign == "+")
        yield _wrong(
            source, node, f"({text}) {sign} 1", words, True, sign + called_name(node), typical
        )


def _slices(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Subscript(whole, ast.Slice(lower, upper, None), ast.Load()):
            start, end = (code_of(part) if part else "" for part in (lower, upper))
            words = f"the slice `{code_of(node)}` does not hold the right items."
            for new in (f"{start or 1}:{end}", f"{start}:{end or -1}", f":{end}", f"{start}:"):
                yield _wrong(source, node, f"({code_of(whole)})[{new}]", words)


def _variables(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        names = source.variables(node)
        for other in names if node.id in names else ():
            if other != node.id:
                yield _wrong(source, node, other, f"`{node.id}` is the wrong variable.")
    match node:
        case ast.Call(ast.Name("len"), [ast.Name(name)]):
            words = f"`len({name})` is the number of rows, but the number of columns is needed."
            yield _wrong(source, node, f"len({name}[0])", words)
        case ast.Call(ast.Name(name), given, []) if name == source.scope(node).name:
            for left_out in source.scope(node).args.args[len(given) :][:1]:
                words = f"the call does not pass on `{left_out.arg}`, and the next call needs it."
                longer = ast.Call(node.func, [*given, ast.Name(left_out.arg)], [])
                yield _wrong(source, node, longer, words, pattern="pass on")


def _removals(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.BinOp(left, _, right):
            for kept, extra in [(left, right), (right, left)]:
                words = f"`{code_of(extra)}` should not be part of `{code_of(node)}`."
                by_one = code_of(extra) == "1"
                yield _wrong(source, node, kept, words, by_one=by_one, pattern=code_of(extra))
        case ast.BoolOp(op, values):
            for extra in values:
                kept_values = [value for value in values if value is not extra]
                words = f"the test `{code_of(extra)}` should not be there."
                yield _wrong(source, node, ast.BoolOp(op, kept_values), words)
        case ast.Call(ast.Name(), [kept]) | ast.Call(ast.Attribute(kept), []):
            if (name := called_name(node)) in ("abs", "int", "lower", "upper", "set"):
                yield _wrong(source, node, kept, f"`{name}` should not be there.", pattern=name)
        case ast.If(orelse=orelse):
            words = "The case {line} is not always right, and the other lines do not need it."
            yield source.edit(node, code_of(*orelse), Fault.SMALL_MISTAKE, words)


def _other_results(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Return(ast.Constant() | ast.UnaryOp(_, ast.Constant()) | ast.List([]) as old):
            for new in ("None", "0", "[]", "False"):
                words = f"`{code_of(old)}` is not the result that the exercise asks for."
                yield _wrong(source, old, new, words)
        case ast.Return(value) if (
            value and source.variables(node) and "." in source.code.co_qualname
        ):
            kind = source.code.co_qualname.partition(".")[0]
            words = f"`{code_of(value)}` is only a field, but a new `{kind}` is needed."
            yield _wrong(source, value, f"{kind}({code_of(value)})", words)


def _in_forms(forms: dict[str, str], source: Editable, node: ast.AST) -> Iterator[Edit]:
    if (_is_value(source, node) or isinstance(node, ast.ListComp)) and called_name(node) != "range":
        text = code_of(node)
        for form, words in forms.items():
            words = f"In {{line}}, `{text}` {words}."
            edit = source.edit(node, form.format(text), Fault.WRONG_TYPE, words, pattern=form)
            control = _CONTROLS.get(form)
            yield edit.unless({node: control.format(text)}) if control else edit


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
OTHERS: list[Proposer] = [
    _removals,
    _one_more_or_less,
    _slices,
    _variables,
    partial(_in_forms, _ADJUSTMENTS),
]
OTHER_TYPES: list[Proposer] = [partial(_in_forms, _FORMS)]
# One of these may only make up for a mistake that another of them would put right.
FLIPS: list[Proposer] = [_comparisons, _function_names, _swaps, OTHERS[-1]]
