"""Edits for lines that are legal Python, but do not do what a beginner expects."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import replace

from lecturekit.exercises.diagnosis.repairs.edits import Changes, Edit, Editable, code_of
from lecturekit.exercises.report import Fault

_IN_PLACE = ("append", "extend", "insert", "reverse", "sort")
_METHODS = ("moves", "outcome", "to_move", "winner", "chances", "height", "size", "pop", "copy")

Slip = tuple[str | Changes, str]  # the change, and what was wrong


def slips(source: Editable, node: ast.AST) -> Iterator[Edit]:
    for change, words in [*_in_expression(source, node), *_in_statement(source, node)]:
        edit = source.edit(node, change, Fault.SLIP, f"In {{line}}, {words}", pattern=words[:12])
        yield replace(edit, is_slip=True)


def _in_expression(source: Editable, node: ast.AST) -> Iterator[Slip]:
    above = source.parent.get(node)
    match node:
        case ast.BinOp(left, ast.BitXor(), right) if "2" in (code_of(left), code_of(right)):
            yield code_of(ast.BinOp(left, ast.Pow(), right)), "`^` is exclusive or, not a power."
        case ast.UnaryOp(ast.USub(), ast.BinOp(ast.Constant(base), ast.Pow(), power)):
            words = "the power is worked out before the minus sign. Add brackets."
            yield f"(-{base!r}) ** ({code_of(power)})", words
        case ast.BinOp(ast.List([ast.List() | ast.ListComp() | ast.BinOp(ast.List())]), ast.Mult()):
            row, times = code_of(node.left)[1:-1], code_of(node.right)
            words = "the outer `*` repeats the same list, so a change to one row shows in all."
            yield f"[{row} for _ in range({times})]", words
        case ast.Call(ast.Name("Fraction"), [ast.BinOp(top, ast.Div(), bottom)]):
            words = "the `/` makes a rounded `float` before `Fraction` gets it."
            yield f"Fraction({code_of(top)}, {code_of(bottom)})", words
        case ast.BoolOp(ast.Or(), [ast.Compare(left, ops) as test, ast.Constant(value) as other]):
            words = f"`{value!r}` after the `or` is a test of its own. Nothing is compared with it."
            yield f"{code_of(test)} or {code_of(ast.Compare(left, ops, [other]))}", words
        case ast.BoolOp(_, [ast.Name() | ast.Attribute() as lone, ast.Compare(_, [op], [to])]):
            if isinstance(op, ast.Eq | ast.Is) and isinstance(to, ast.Constant):
                words = f"`{code_of(lone)}` is a test of its own. It is compared with nothing."
                if code_of(lone) not in code_of(node.values[1]):  # else it only guards that test
                    yield {lone: code_of(ast.Compare(lone, [op], [to]))}, words
        case ast.Call(ast.Attribute(_, "replace"), [_, ast.Constant("")]):
            yield f"{code_of(node)[:-1]}, 1)", "`replace` removes every copy, and not just one."
        case ast.Attribute(_, name) if name in _METHODS and getattr(above, "func", 0) is not node:
            yield f"{code_of(node)}()", f"the method `{name}` is never called. It needs `()`."
        case ast.Subscript(ast.Name(name), ast.Slice() as part) if name in source.function_names:
            words = f"`{name}` is sliced, but it is a function. Call it on a slice instead."
            first, *others = [each.arg for each in source.scope(node).args.args] or [""]
            yield f"{name}({', '.join([f'{first}[{code_of(part)}]', *others])})", words
        case ast.Compare(ast.Name(name), [ast.Eq() | ast.Is()], [ast.Name("list" | "int" as kind)]):
            yield f"isinstance({name}, {kind})", f"`{name}` is compared with the type itself."
        case ast.Compare(ast.Call(ast.Name("type")), _, [ast.Constant("list" | "int") as text]):
            yield {text: str(text.value)}, "the quotes make a string, and a type is never a string."
        case ast.BinOp(ast.Constant(1), ast.LShift(), ast.BinOp(n, ast.Sub(), ast.Constant(1))):
            yield f"(1 << ({code_of(n)})) - 1", "the `- 1` is worked out before the `<<`."
        case ast.Call(ast.Attribute(owner, "append"), [item]) if isinstance(above, ast.ListComp):
            yield f"{code_of(owner)} + [{code_of(item)}]", "`append` gives back `None`."


def _in_statement(source: Editable, node: ast.AST) -> Iterator[Slip]:
    match [node, *source.after(node)[:1]]:
        case [ast.Assign([a], b), ast.Assign([c], d) as back] if code_of(a, b) == code_of(d, c):
            swap = "{0}, {1} = {1}, {0}".format(code_of(a), code_of(b))
            yield {node: swap, back: ""}, "a value is lost that the next line needs for the swap."
    match node:
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            yield f"{code_of(left)} = {code_of(right)}", "`==` only compares. `=` gives a value."
        case ast.Assign([target], ast.UnaryOp(ast.UAdd(), value)):
            yield f"{code_of(target)} += {code_of(value)}", "`=+` does not add, as `+=` does."
        case ast.For(iter=ast.Name(name) as items) if f"{name}.remove(" in code_of(node):
            yield {items: f"{name}[:]"}, f"the loop skips items, since it also changes `{name}`."
        case ast.For(ast.Tuple(), ast.Name(name) as items):
            yield {items: f"{name}.items()"}, "a loop over a dictionary gives only its keys."
        case ast.Assign([_, _, *_] as targets, ast.List() | ast.Dict() | ast.Set() as value):
            lines = "\n".join(f"{code_of(target)} = {code_of(value)}" for target in targets)
            yield lines, "all the names get the same object, so a change to one shows in all."
        case ast.Return(ast.Call(ast.Attribute(owner, name)) as call) if name in _IN_PLACE:
            words = f"`{name}` changes its list, and gives back `None`."
            yield f"{code_of(call)}\nreturn {code_of(owner)}", words
        case ast.Assign([target], ast.Call(ast.Attribute(owner, name)) as call) if (
            name in _IN_PLACE
        ):
            words = f"`{name}` changes its list, and gives back `None`."
            yield f"{code_of(call)}\n{code_of(target)} = {code_of(owner)}", words
        case ast.Return(value) if value and source.yields(node):
            words = "the value never reaches a loop over this generator. Give it with `yield`."
            yield from (
                (f"{how} {code_of(value)}\nreturn", words) for how in ("yield", "yield from")
            )
        case ast.If(ast.UnaryOp(ast.Not(), ast.Name(name)) as test, [ast.Assign(_, ast.List([]))]):
            words = f"`not {name}` is true of an empty list too, so the caller's list is replaced."
            yield {test: f"{name} is None"}, words


def early_returns(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.For | ast.While):
        return
    last = node.body[-1]
    last = last.orelse[-1] if isinstance(last, ast.If) and last.orelse else last
    if isinstance(last, ast.Return):
        words = "{line} is inside the loop, so the loop ends too soon. It belongs after the loop."
        moved = f"{source.changed(node, {last: ''})}\n{code_of(last)}"
        yield replace(source.edit(last, {node: moved}, Fault.SLIP, words), is_slip=True)


def prints(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [*_, value])):
            words = "{line} shows a value to you, but the caller gets nothing. Give it back."
            is_generator = source.code.co_flags & inspect.CO_GENERATOR
            for how in ["yield"] if is_generator else ["return", "yield"]:
                yield source.edit(node, f"{how} {code_of(value)}", Fault.PRINTS, words, pattern=how)
