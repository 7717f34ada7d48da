"""Edits for lines that are legal Python, but do not do what a beginner expects."""

import ast
import inspect
from collections.abc import Iterator

from lecturekit.common.language import N_
from lecturekit.exercises.diagnosis.repairs.edits import Changes, Edit, Editable, code_of
from lecturekit.exercises.report import Fault
from lecturekit.exercises.source import called_name

_IN_PLACE = ("append", "extend", "insert", "reverse", "sort")
_METHODS = ("moves", "outcome", "to_move", "winner", "chances", "height", "size", "pop", "copy")

Slip = tuple[str | Changes, str]  # the change, and what was wrong


def slips(source: Editable, node: ast.AST) -> Iterator[Edit]:
    name = _name_in(node)
    for new, words in [*_in_expression(source, node), *_in_statement(source, node)]:
        yield source.edit(node, new, Fault.SLIP, words, pattern=words, is_slip=True, name=name)


def _name_in(node: ast.AST) -> str:
    """The method or variable that a message speaks of."""
    match node:
        case ast.Attribute(_, name) | ast.Compare(ast.Name(name)) | ast.For(iter=ast.Name(name)):
            return name
    return called_name(getattr(node, "value", None))


def _in_expression(source: Editable, node: ast.AST) -> Iterator[Slip]:
    above = source.parent.get(node)
    match node:
        case ast.BinOp(left, ast.BitXor(), right) if "2" in (code_of(left), code_of(right)):
            words = N_("In `{line}`, `^` is exclusive or, not a power.")
            yield code_of(ast.BinOp(left, ast.Pow(), right)), words
        case ast.UnaryOp(ast.USub(), ast.BinOp(ast.Constant(base), ast.Pow(), power)):
            words = N_("In `{line}`, the power is worked out before the minus sign. Add brackets.")
            yield f"(-{base!r}) ** ({code_of(power)})", words
        case ast.BinOp(ast.List([ast.List() | ast.ListComp() | ast.BinOp(ast.List())]), ast.Mult()):
            words = N_(
                "In `{line}`, the outer `*` repeats the same list, so a change to one row "
                "shows in all."
            )
            yield f"[{code_of(node.left)[1:-1]} for _ in range({code_of(node.right)})]", words
        case ast.Call(ast.Name("Fraction"), [ast.BinOp(top, ast.Div(), bottom)]):
            words = N_("In `{line}`, the `/` makes a rounded `float` before `Fraction` gets it.")
            yield f"Fraction({code_of(top)}, {code_of(bottom)})", words
        case ast.Call(ast.Attribute(_, "replace"), [_, ast.Constant("")]):
            words = N_("In `{line}`, `replace` removes every copy, and not just one.")
            yield f"{code_of(node)[:-1]}, 1)", words
        case ast.Attribute(_, name) if name in _METHODS and getattr(above, "func", 0) is not node:
            words = N_("In `{line}`, the method `{name}` is never called. It needs `()`.")
            yield f"{code_of(node)}()", words
        case ast.Compare(ast.Name(name), [ast.Eq() | ast.Is()], [ast.Name("list" | "int" as kind)]):
            words = N_("In `{line}`, `{name}` is compared with the type itself.")
            yield f"isinstance({name}, {kind})", words
        case ast.Compare(ast.Call(ast.Name("type")), _, [ast.Constant("list" | "int") as text]):
            words = N_("In `{line}`, the quotes make a string, and a type is never a string.")
            yield {text: str(text.value)}, words
        case ast.Call(ast.Attribute(owner, "append"), [item]) if isinstance(above, ast.ListComp):
            words = N_("In `{line}`, `append` gives back `None`.")
            yield f"{code_of(owner)} + [{code_of(item)}]", words
        case ast.UnaryOp(ast.Not(), ast.Name(name)) if isinstance(above, ast.If):
            words = N_(
                "In `{line}`, `{code}` is true of an empty list too, so the caller's list "
                "is replaced."
            )
            if code_of(*above.body) == f"{name} = []":
                yield f"{name} is None", words


def _in_statement(source: Editable, node: ast.AST) -> Iterator[Slip]:
    match [node, *source.after(node)[:1]]:
        case [ast.Assign([a], b), ast.Assign([c], d) as back] if code_of(a, b) == code_of(d, c):
            words = N_("In `{line}`, a value is lost that the next line needs for the swap.")
            yield {node: "{0}, {1} = {1}, {0}".format(code_of(a), code_of(b)), back: ""}, words
    match node:
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            words = N_("In `{line}`, `==` only compares. `=` gives a value.")
            yield f"{code_of(left)} = {code_of(right)}", words
        case ast.For(iter=ast.Name(name) as items) if f"{name}.remove(" in code_of(node):
            words = N_("In `{line}`, the loop skips items, since it also changes `{name}`.")
            yield {items: f"{name}[:]"}, words
        case ast.For(ast.Tuple(), ast.Name(name) as items):
            words = N_("In `{line}`, a loop over a dictionary gives only its keys.")
            yield {items: f"{name}.items()"}, words
        case ast.Return(call) | ast.Assign(_, call) if called_name(call) in _IN_PLACE:
            words = N_("In `{line}`, `{name}` changes its list, and gives back `None`.")
            if call and (owner := getattr(getattr(call, "func", None), "value", None)):
                yield f"{code_of(call)}\n{source.changed(node, {call: code_of(owner)})}", words
        case ast.Return(value) if value and source.yields(node):
            words = N_(
                "In `{line}`, the value never reaches a loop over this generator. "
                "Give it with `yield`."
            )
            for how in ("yield", "yield from"):
                yield f"{how} {code_of(value)}\nreturn", words


def early_returns(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.For | ast.While):
        return
    last = node.body[-1]
    last = last.orelse[-1] if isinstance(last, ast.If) and last.orelse else last
    if isinstance(last, ast.Return):
        words = N_(
            "`{line}` is inside the loop, so the loop ends too soon. It belongs after the loop."
        )
        moved = f"{source.changed(node, {last: ''})}\n{code_of(last)}"
        yield source.edit(last, {node: moved}, Fault.SLIP, words, is_slip=True)


def prints(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [*_, value])):
            words = N_("`{line}` shows a value to you, but the caller gets nothing. Give it back.")
            is_generator = source.code.co_flags & inspect.CO_GENERATOR
            for how in ["yield"] if is_generator else ["return", "yield"]:
                yield source.edit(node, f"{how} {code_of(value)}", Fault.PRINTS, words, pattern=how)
