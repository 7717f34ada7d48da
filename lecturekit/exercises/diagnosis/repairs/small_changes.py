"""Edits that change one operator, number, name or line. They need no knowledge of the exercise."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise, takewhile

from lecturekit.exercises.diagnosis.repairs.edits import Edit, Editable, Proposer, code_of
from lecturekit.exercises.report import Fault
from lecturekit.exercises.source import called_name

_COMPARISONS: dict[type[ast.cmpop], tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt, ast.GtE, ast.NotEq),
    ast.LtE: (ast.Lt, ast.GtE, ast.Gt, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.LtE, ast.NotEq),
    ast.GtE: (ast.Gt, ast.LtE, ast.Lt, ast.Eq),
    ast.Eq: (ast.LtE, ast.GtE, ast.NotEq, ast.Lt, ast.Gt),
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
    ast.Div: (ast.FloorDiv,),
    ast.FloorDiv: (ast.Mod, ast.Sub),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitAnd: (ast.BitOr, ast.BitXor),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitXor: (ast.BitOr, ast.BitAnd, ast.Pow),
}
_OTHER_NAMES = {
    "min": ("max",),
    "max": ("min", "sum"),
    "sum": ("max",),
    "any": ("all",),
    "all": ("any",),
    "append": ("extend",),
    "extend": ("append",),
    "left": ("right",),
    "right": ("left",),
    "index": ("rindex",),
    "rindex": ("index",),
    "find": ("rfind",),
    "rfind": ("find",),
    "startswith": ("endswith",),
    "endswith": ("startswith",),
    "bit_length": ("bit_count",),
    "popleft": ("pop",),
}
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
    "[''.join(row) for row in {}]": "holds lists of characters, but strings are needed",
    "len({})": "is a collection, but its length is needed",
    "sorted({})": "is not in order, but the code needs it to be",
    "sorted(set({}))": "may hold the same item twice, but each item must be used once",
    "({})[::-1]": "is in the opposite order to the one that is needed",
    "abs({})": "may be negative, but its size is needed",
}
_VALUES = ast.Name | ast.Call | ast.BinOp | ast.Subscript | ast.Attribute


def _wrong(
    source: Editable,
    node: ast.AST,
    new: ast.AST | str,
    words: str,
    by_one: bool = False,
    pattern: object = None,
) -> Edit:
    text = new if isinstance(new, str) else code_of(new)
    fault = Fault.OFF_BY_ONE if by_one else Fault.SMALL_MISTAKE
    pattern = str(pattern or f"{code_of(node)} to {text}")
    edit = source.edit(node, text, fault, f"In {{line}}, {words}", pattern)
    for part, above in pairwise([node, *source.around(node)]):
        if isinstance(above, ast.BoolOp):  # the change may only switch this one test off
            return edit.unless({part: str(isinstance(above.op, ast.And))})
    return edit


def _opposite(test: ast.expr) -> str:
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return code_of(operand)
    return f"not ({code_of(test)})"


def _is_value(source: Editable, node: ast.AST) -> bool:
    """Whether it is an expression that is read for its value, and not called or looked into."""
    above = source.parent.get(node)
    return (
        isinstance(node, _VALUES)
        and not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        and not isinstance(above, ast.Expr | ast.Attribute)
        and getattr(above, "func", None) is not node
    )


def _is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _order_of_tests(source: Editable, first: ast.AST) -> Iterator[Edit]:
    words = (
        "{{line}} comes before `{}`, but it must come after it. "
        "When both tests are true, the first one decides."
    )
    if not isinstance(first, ast.If):
        return
    for second in takewhile(lambda line: isinstance(line, ast.If), source.after(first)):
        changes: dict[ast.AST, str] = {first: code_of(second, first), second: ""}
        said = words.format(source.line(second))
        edit = source.edit(first, changes, Fault.WRONG_PLACE, said, "if")
        yield edit.unless({first: ""})  # if it could as well go, it is not misplaced
    match first.orelse:
        case [ast.If(test, body, rest) as second]:
            swapped = ast.If(test, body, [ast.If(first.test, first.body, rest)])
            said = words.format(source.line(second))
            yield source.edit(first, code_of(swapped), Fault.WRONG_PLACE, said)


def _comparisons(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.Compare):
        return
    for index, old in enumerate(map(type, node.ops)):
        for new in _COMPARISONS[old]:
            if old is ast.Eq and new is not ast.NotEq and _is_text(node.comparators[index]):
                continue  # `>= "#"` might work, but it would explain nothing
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
            yield _wrong(source, node, changed, words, by_one=by_one, pattern=(old, new))


def _constants(source: Editable, node: ast.AST) -> Iterator[Edit]:
    above = source.parent.get(node)
    holder = source.parent.get(above) if isinstance(above, ast.Tuple | ast.List) else above
    starts = isinstance(holder, ast.Assign | ast.AnnAssign | ast.arguments)
    match node:
        case ast.Constant(bool(truth)):
            options = [str(not truth)]
        case ast.Constant(int(number)):
            options = [str(number + 1), str(number - 1)]
            options += ["float('inf')", "-float('inf')", "None"] * starts
            options += ["-1"] * (number == 1)
            if number == 1 and isinstance(getattr(above, "op", None), ast.Add | ast.Sub):
                options.remove("0")  # `_removals` says that better
        case ast.UnaryOp(ast.USub(), ast.Constant(int())) if starts:
            options = ["-float('inf')"]
        case ast.Constant(None):
            options = [] if isinstance(above, ast.Compare) else ["0", "[]", "False"]
        case ast.Constant(str(text)):
            known = (n.value for n in source.nodes if isinstance(n, ast.Constant))
            options = sorted({repr(other) for other in known if isinstance(other, str)})
            options = [o for o in options if o != repr(text)][:6] + source.variables(node)
        case ast.List([]):
            options = ["[[]]", "[()]", "['']", "None"]
        case _:
            return
    for option in options:
        role = "the wrong value to start with" if starts else "not the right value"
        is_number = code_of(node).isdigit() and option.lstrip("-").isdigit()
        by_one = is_number and not starts and not isinstance(above, ast.Return)
        words = f"`{code_of(node)}` is {role}"
        if option.isidentifier() and option in source.variables(node):
            words = f"`{code_of(node)}` is always the same, but it should depend on `{option}`"
        elif by_one and isinstance(above, ast.BinOp | ast.Compare):
            words = f"the number in `{code_of(above)}` is not right"
        yield _wrong(source, node, option, f"{words}.", by_one=by_one)


def _operators(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.BinOp(left, op, right):
            words = f"`{code_of(node)}` uses the wrong operator."
            for new in _OPERATORS.get(type(op), ()):
                changed = ast.BinOp(left, new(), right)
                if new is not ast.Mult or "1" not in (code_of(left), code_of(right)):
                    yield _wrong(source, node, changed, words, pattern=(type(op), new))
        case ast.AugAssign(target, op, value):
            for new in _OPERATORS.get(type(op), ()):
                changed_line = ast.AugAssign(target, new(), value)
                yield _wrong(source, node, changed_line, "the operator is the wrong one.")
            words = f"the new value should replace `{code_of(target)}`, and not be added to it."
            yield _wrong(source, node, f"{code_of(target)} = {code_of(value)}", words)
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
            yield _wrong(source, test, _opposite(test), "the test is the wrong way round.")


def _function_names(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Name(name, ast.Load()) | ast.Attribute(_, name, ast.Load()):
            start = code_of(node).removesuffix(name)
            others = _OTHER_NAMES.get(name, ())
            if name in source.function_names and not start:
                others = tuple(sorted(n for n in source.function_names if n.isidentifier()))
            for other in others:
                words = f"`{name}` is the wrong one to use.{_NAME_HINTS.get(name, '')}"
                if other != name:
                    yield _wrong(source, node, start + other, words, pattern=(name, other))


def _swaps(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(args=parts) | ast.Tuple(parts) | ast.List(parts) if len(parts) < 6:
            pass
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


def _range_ends(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if _is_value(source, node) and called_name(source.parent[node]) == "range":
        yield from _one_more_or_less(source, node)


def _rows_for_columns(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(ast.Name("len"), [ast.Name(name)]):
            words = f"`len({name})` is the number of rows, but the number of columns is needed."
            yield _wrong(source, node, f"len({name}[0])", words)


def _plus_or_minus_one(source: Editable, node: ast.AST) -> Iterator[Edit]:
    above = source.parent.get(node)
    is_indexed = isinstance(above, ast.Subscript) and above.value is node
    is_tried = called_name(above) == "range"  # by `_range_ends`
    if _is_value(source, node) and not (is_indexed or is_tried):
        yield from _one_more_or_less(source, node)


def _one_more_or_less(source: Editable, node: ast.AST) -> Iterator[Edit]:
    callee, text = called_name(source.parent[node]), code_of(node)
    for sign, size in [("+", "small"), ("-", "large")]:
        words = f"`{text}` is 1 too {size}."
        if callee == "range":
            words += " A `range` stops before its last number."
        elif callee == source.scope(node).name and isinstance(node, ast.Name):
            words = f"`{text}` is passed on unchanged, but the next call needs `{text} {sign} 1`."
        yield _wrong(source, node, f"({text}) {sign} 1", words, by_one=True, pattern=sign)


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
        case ast.If(orelse=orelse):
            words = "The case {line} is not always right, and the other lines do not need it."
            yield source.edit(node, code_of(*orelse), Fault.SMALL_MISTAKE, words)
        case (
            ast.Expr()
            | ast.Assign()
            | ast.AugAssign()
            | ast.Break()
            | ast.Continue()
            | ast.Return()
        ):
            yield source.edit(node, "", Fault.SMALL_MISTAKE, "The line {line} should not be there.")


def _other_results(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Return(ast.Constant() | ast.UnaryOp(_, ast.Constant()) | ast.Name("inf") as old):
            for new in ("None", "0", "[]", "False"):
                words = f"`{code_of(old)}` is not the result that the exercise asks for."
                yield _wrong(source, old, new, words)


def wrong_forms(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if _is_value(source, node):
        text = code_of(node)
        for form, words in _FORMS.items():
            words = f"In {{line}}, `{text}` {words}."
            yield source.edit(node, form.format(text), Fault.WRONG_TYPE, words, pattern=form)


# The earlier in these lists, the more likely an edit is to be the one that the student needs.
COMMON_CHANGES: list[Proposer] = [
    _order_of_tests,
    _comparisons,
    _function_names,
    _swaps,
    _range_ends,
    _operators,
    _other_results,
    _constants,
]
OTHER_CHANGES: list[Proposer] = [
    _rows_for_columns,
    _removals,
    _plus_or_minus_one,
    _slices,
    _variables,
]
