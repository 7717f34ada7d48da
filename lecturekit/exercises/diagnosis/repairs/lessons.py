"""Edits for the mistakes that the lectures teach about. Each has its own explanation."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from lecturekit.exercises.diagnosis.repairs.edits import Edit, Editable, Proposer, code_of, names_in
from lecturekit.exercises.diagnosis.repairs.signs import point_of_view
from lecturekit.exercises.diagnosis.repairs.slips import early_returns, prints, slips
from lecturekit.exercises.report import Fault
from lecturekit.exercises.source import called_name

_OPPOSITES = {"add": "discard", "remove": "add", "discard": "add"}
_LOOPS = ast.For | ast.comprehension
_EMPTY_MARKS = ("None", "-1", "0", "False", '"."')


def _stops_after_base_case(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.If(body=[*_, ast.Expr(value) as last], orelse=[]) if not source.calls_own(node):
            reason = "`yield` does not end a function. " * isinstance(value, ast.Yield)
            yield source.edit(
                last,
                f"{code_of(last)}\nreturn",
                Fault.RUNS_ON,
                f"{reason}After {{line}}, the lines below run too. "
                "The base case needs a `return`, or the rest needs an `else`.",
            )


def _item_set_by(statement: ast.AST) -> str:
    """The `grid[row][col]` of `grid[row][col] = mark`."""
    match statement:
        case ast.Assign([ast.Subscript() as place]):
            return code_of(place)
    return ""


def _undoings(statement: ast.AST) -> list[str]:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(owner, "append"))):
            return [f"{code_of(owner)}.pop()"]
        case ast.Expr(ast.Call(ast.Attribute(owner, name), [item])) if name in _OPPOSITES:
            return [f"{code_of(owner)}.{_OPPOSITES[name]}({code_of(item)})"]
        case ast.AugAssign(target, ast.Add() | ast.Sub() as op, value):
            sign = "-" if isinstance(op, ast.Add) else "+"
            return [
                f"{code_of(target)} {sign}= {code_of(value)}",
                f"{code_of(target)} = {code_of(target)}[:-1]",
            ]
        case ast.Assign([ast.Tuple()], ast.Tuple()):
            return [code_of(statement)]  # a swap undoes itself
    if place := _item_set_by(statement):
        return [*(f"{place} = {mark}" for mark in _EMPTY_MARKS), f"del {place}"]
    return []


def _undo(source: Editable, choice: ast.AST) -> Iterator[Edit]:
    words = (
        "The line {line} makes a choice, and nothing undoes it after the recursive call. "
        "So the next choice starts with this one still in place."
    )
    options = [("", undoing) for undoing in _undoings(choice)]
    if place := _item_set_by(choice):
        options.append((f"before = {place}\n", f"{place} = before"))
    explores = [line for line in source.after(choice) if options and source.calls_own(line)]
    for last, (saving, undoing) in product(explores[:1] + explores[1:][-1:], options):
        after = f"{code_of(last)}\n{undoing}"
        if isinstance(last, ast.Return) and last.value:
            after = f"outcome = {code_of(last.value)}\n{undoing}\nreturn outcome"
        changes = {choice: saving + code_of(choice), last: after}
        yield source.edit(choice, changes, Fault.NO_UNDO, words, pattern="undo")


def _queue_order(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(ast.Attribute(queue, "pop"), []) if source.in_loop(node):
            words = "In {line}, `pop()` takes the newest item. Breadth-first needs the oldest."
            for oldest in ("popleft()", "pop(0)"):
                yield source.edit(node, f"{code_of(queue)}.{oldest}", Fault.QUEUE_ORDER, words)


def _lost_results(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Expr(ast.Call(function, arguments) as call) if called_name(call) != "print":
            text, options = code_of(call), []
            if called_name(call) == source.scope(node).name and not source.gives(node):
                return
            if called_name(call) in source.function_names:
                options = [
                    f"return {text}",
                    f"if {text}: return True",
                    f"if not {text}: return False",
                ]
                options += [f"yield from {text}"] * source.yields(node)
                ends = (line.value for line in source.after(node) if isinstance(line, ast.Return))
                options += [f"return {text} + ({code_of(end)})" for end in ends if end]
                options += [f"{name} += {text}" for name in source.variables(node)]
            elif isinstance(function, ast.Attribute):
                options = [f"{code_of(function.value)} = {text}"]
            elif arguments:
                options = [f"{code_of(arguments[0])} = {text}"]
        case ast.Expr(ast.BinOp(left) | ast.Subscript(left) | ast.Compare(left) as value):
            options = [f"return {code_of(value)}", f"{code_of(left)} = {code_of(value)}"]
        case _:
            return
    for option in options:
        words = "The line {line} works out a value, but does nothing with it. Return it, or use it."
        if option.startswith("yield"):
            words = "The line {line} makes a generator, but never asks it for anything."
        pattern = option.replace(code_of(node), "")
        dead: list[ast.AST] = [*source.after(node)] if option.startswith("return") else []
        changes = {node: option, **dict.fromkeys(dead, "")}
        edit = source.edit(node, changes, Fault.DROPPED_RESULT, words, pattern)
        yield replace(edit, is_slip=called_name(node.value) == source.scope(node).name)


def _none_or_empty(source: Editable, node: ast.AST) -> Iterator[Edit]:
    above = source.parent.get(node)
    is_tested = (
        getattr(above, "test", None) is node
        or node in getattr(above, "ifs", ())
        or isinstance(above, ast.BoolOp)
        or (isinstance(above, ast.UnaryOp) and isinstance(above.op, ast.Not))
    )
    if is_tested and isinstance(node, ast.Name | ast.Call | ast.NamedExpr | ast.Subscript):
        yield source.edit(
            node,
            f"({code_of(node)}) is not None",
            Fault.NONE_OR_EMPTY,
            f"In {{line}}, `{code_of(node)}` counts as false when it is `None`, but also when "
            "it is 0 or empty, which is a real result. Test with `is None` or `is not None`.",
            pattern=type(node).__name__,
        ).unless({node: f"({code_of(node)}, True)[1]"})  # it may never be None


def _shared_lists(source: Editable, node: ast.AST) -> Iterator[Edit]:
    above = source.parent.get(node)
    is_kept = isinstance(above, ast.Yield | ast.Return | ast.Assign | ast.List)
    match node:
        case ast.Name(name, ast.Load()) if name in source.variables(node):
            words = f"In {{line}}, `{name}` is not copied, so a later change shows in both places."
            if is_kept or called_name(above) in ("append", *source.function_names):
                yield source.edit(node, f"{name}.copy()", Fault.SHARED_LIST, words, pattern="copy")


def _overwriting(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Assign([ast.Name() | ast.Subscript() as target], value) if source.in_loop(node):
            old, new = code_of(target), code_of(value)
            above = source.parent[node]
            if isinstance(above, ast.If) and old in map(code_of, ast.walk(above.test)):
                return  # it does look at the old value, so the mistake is in that test
            options = [f"{old} + ({new})", f"max({old}, {new})", f"min({old}, {new})"]
            options += [f"{old} or ({new})", f"{old} and ({new})"]
            options += [f"max({old}, {new}, key=len)"]
            if isinstance(target, ast.Subscript):
                options += [f"{code_of(target.value)}.get({code_of(target.slice)}, 0) + ({new})"]
                options += [f"{code_of(target.value)}.get({code_of(target.slice)}, {new})"]
            for option in options:
                yield source.edit(
                    value,
                    option,
                    Fault.OVERWRITTEN,
                    f"Each time that {{line}} runs, it replaces `{old}`, and what was found "
                    "before is lost. Keep the old value, or combine the two.",
                )


def _gives_up(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if not (isinstance(node, ast.Return) and node.value and source.in_loop(node)):
        return
    block, result = source.block_of(node), code_of(node.value)
    if any(map(source.calls_own, block)):
        for test in ("found", "found is not None"):
            yield source.edit(
                node,
                f"found = {result}\nif {test}: return found",
                Fault.GIVES_UP,
                "The line {line} returns the result of the first choice, even if that choice "
                "fails. Return only on success. After a failure, go on to the next choice.",
            )


def _needless_undo(source: Editable, mark: ast.AST) -> Iterator[Edit]:
    undoings, place = _undoings(mark), _item_set_by(mark)
    later = source.after(mark) if undoings else []
    for index, undo in enumerate(later):
        text = code_of(undo).replace(".remove(", ".discard(")
        undoes = text in undoings or (place and place == _item_set_by(undo))
        if undoes and any(map(source.calls_own, [mark, *later[:index]])):
            yield source.edit(
                undo,
                "",
                Fault.NOT_VISITED,
                "The line {line} undoes the mark, so the same place is visited again by "
                "another way. Here a mark means “I have been here”, and it must stay.",
            )


def _reused_variable(source: Editable, node: ast.AST) -> Iterator[Edit]:
    """`game = game.play(move)` in a loop, where every turn should start from the same `game`."""
    match node:
        case ast.Assign([ast.Name(name)], value) if name in names_in(value):
            new_value = code_of(value)
        case ast.AugAssign(ast.Name(name) as target, op, value):
            new_value = code_of(ast.BinOp(target, op, value))
        case _:
            return
    later = [part for line in source.after(node) for part in ast.walk(line)]
    uses = [part for part in later if isinstance(part, ast.Name) and part.id == name]
    if source.in_loop(node) and uses:
        yield source.edit(
            node,
            {node: f"new_{name} = {new_value}", **dict.fromkeys(uses, f"new_{name}")},
            Fault.NO_UNDO,
            f"The line {{line}} replaces `{name}` inside the loop. So the next choice starts "
            f"from the changed `{name}`, and not from the first one. Use a new variable.",
        )


def _negative_indexes(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(ast.Name("range"), [ast.Constant(0), end] | [end]):
            words = "{line} starts at 0, and `- 1` makes that negative, which counts from the end."
            if any(
                code_of(n).endswith(" - 1]") for n in source.nodes if isinstance(n, ast.Subscript)
            ):
                yield source.edit(node, f"range(1, {code_of(end)})", Fault.OFF_BY_ONE, words)
    for test in [node.test] if isinstance(node, ast.If | ast.IfExp) else getattr(node, "ifs", []):
        used = (part.slice for part in source.nodes if isinstance(part, ast.Subscript))
        indexes = sorted({*map(code_of, used)} & {*map(code_of, ast.walk(test))} - {"0", "-1"})
        words = "{line} lets an index be negative. That raises no error: it counts from the end."
        for join, sign in [(" and ", ">="), (" or ", "<")] if indexes else ():
            parts = [*(f"{index} {sign} 0" for index in indexes), f"({code_of(test)})"]
            edit = source.edit(test, join.join(parts), Fault.MISSING_CASE, words, join)
            yield replace(edit, is_typical=True)


def _used_up(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call() | ast.GeneratorExp() as value):
            words = f"After {{line}}, `{name}` gives its items only once. Keep them in a list."
            edit = source.edit(value, f"list({code_of(value)})", Fault.USED_UP, words)
            if name in (code_of(loop.iter) for loop in source.nodes if isinstance(loop, _LOOPS)):
                yield edit.unless({value: f"iter(list({code_of(value)}))"})


def _outer_variables(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Name(name, ast.Load()) if name not in source.variables(node):
            is_data = not callable(source.function.__globals__.get(name, print))
            for own in (each.arg for each in source.scope(node).args.args if is_data):
                words = f"{{line}} reads `{name}`, from outside the function. Use `{own}`."
                yield source.edit(node, own, Fault.SLIP, words, pattern=f"{name} {own}")


def _resets(source: Editable, node: ast.AST) -> Iterator[Edit]:
    """Moves a line such as `total = 0` into the loop below it, or out of the one around it."""
    if not (isinstance(node, ast.Assign) and not names_in(node.value) - {"inf", "set"}):
        return
    line, name, above = code_of(node), code_of(node.targets[0]), source.parent[node]
    if isinstance(above, ast.For | ast.While):
        words = f"{{line}} is inside the loop, so `{name}` loses what earlier turns have found."
        moved = f"{line}\n{source.changed(above, {node: ''})}"
        yield source.edit(node, {above: moved}, Fault.WRONG_PLACE, words)
    for first in (loop.body[0] for loop in source.after(node) if isinstance(loop, ast.For)):
        words = f"{{line}} runs only once, but `{name}` must start afresh on each turn of the loop."
        yield source.edit(
            node, {node: "", first: f"{line}\n{code_of(first)}"}, Fault.WRONG_PLACE, words
        )


# The earlier in this list, the more exactly an edit names the mistake.
LESSONS: list[Proposer] = [
    slips,
    early_returns,
    prints,
    _outer_variables,
    _stops_after_base_case,
    _gives_up,
    _reused_variable,
    _undo,
    _needless_undo,
    _queue_order,
    point_of_view,
    _none_or_empty,
    _lost_results,
    _shared_lists,
    _overwriting,
    _resets,
    _negative_indexes,
    _used_up,
]
