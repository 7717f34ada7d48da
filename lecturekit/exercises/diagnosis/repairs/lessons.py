"""Edits for the mistakes that the lectures teach about. Each has its own explanation."""

import ast
from collections.abc import Iterator
from itertools import product

from lecturekit.common.language import N_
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
            words = N_(
                "After `{line}`, the lines below run too. "
                "The base case needs a `return`, or the rest needs an `else`."
            )
            if isinstance(value, ast.Yield):
                words = N_(
                    "`yield` does not end a function, so `{line}` needs a `return` after it."
                )
            yield source.edit(last, f"{code_of(last)}\nreturn", Fault.RUNS_ON, words)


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
    words = N_(
        "The line `{line}` makes a choice, and nothing undoes it after the recursive call. "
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
            words = N_(
                "In `{line}`, `pop()` takes the newest item. Breadth-first needs the oldest."
            )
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
        words = N_(
            "The line `{line}` works out a value, but does nothing with it. Return it, or use it."
        )
        if option.startswith("yield"):
            words = N_("The line `{line}` makes a generator, but never asks it for anything.")
        pattern = option.replace(code_of(node), "")
        dead: list[ast.AST] = [*source.after(node)] if option.startswith("return") else []
        changes = {node: option, **dict.fromkeys(dead, "")}
        slip = called_name(node.value) == source.scope(node).name
        yield source.edit(node, changes, Fault.DROPPED_RESULT, words, pattern=pattern, is_slip=slip)


def _none_or_empty(source: Editable, node: ast.AST) -> Iterator[Edit]:
    above = source.parent.get(node)
    is_tested = (
        getattr(above, "test", None) is node
        or node in getattr(above, "ifs", ())
        or isinstance(above, ast.BoolOp)
        or (isinstance(above, ast.UnaryOp) and isinstance(above.op, ast.Not))
    )
    if is_tested and isinstance(node, ast.Name | ast.Call | ast.NamedExpr | ast.Subscript):
        words = N_(
            "In `{line}`, `{code}` counts as false when it is `None`, but also when "
            "it is 0 or empty, which is a real result. Test with `is None` or `is not None`."
        )
        new, kind = f"({code_of(node)}) is not None", type(node)
        control = {node: f"({code_of(node)}, True)[1]"}  # it may never be None
        yield source.edit(node, new, Fault.NONE_OR_EMPTY, words, pattern=kind, control=control)


def _shared_lists(source: Editable, node: ast.AST) -> Iterator[Edit]:
    above = source.parent.get(node)
    is_kept = isinstance(above, ast.Yield | ast.Return | ast.Assign | ast.List)
    match node:
        case ast.Name(name, ast.Load()) if name in source.variables(node):
            words = N_(
                "In `{line}`, `{code}` is not copied, so a later change shows in both places."
            )
            if is_kept or called_name(above) in ("append", *source.function_names):
                yield source.edit(node, f"{name}.copy()", Fault.SHARED_LIST, words, pattern="copy")


def _overwriting(source: Editable, node: ast.AST) -> Iterator[Edit]:
    words = N_(
        "Each time that `{line}` runs, it replaces `{name}`, and what was found "
        "before is lost. Keep the old value, or combine the two."
    )
    match node:
        case ast.Assign([ast.Name() | ast.Subscript() as target], value) if source.in_loop(node):
            old, new = code_of(target), code_of(value)
            above = source.parent[node]
            if isinstance(above, ast.If) and old in map(code_of, ast.walk(above.test)):
                return  # it does look at the old value, so the mistake is in that test
            options = [f"{old} + ({new})", f"max({old}, {new})", f"min({old}, {new})"]
            options += [f"{old} or ({new})", f"{old} and ({new})", f"max({old}, {new}, key=len)"]
            if isinstance(target, ast.Subscript):
                start = f"{code_of(target.value)}.get({code_of(target.slice)}"
                options += [f"{start}, 0) + ({new})", f"{start}, {new})"]
            for option in options:
                yield source.edit(value, option, Fault.OVERWRITTEN, words, name=old)


def _gives_up(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if not (isinstance(node, ast.Return) and node.value and source.in_loop(node)):
        return
    result, own = code_of(node.value), source.scope(node)
    values = (each.value for each in ast.walk(own) if isinstance(each, ast.Return) and each.value)
    if all(called_name(each) == own.name or code_of(each) == "None" for each in values):
        words = N_("The line `{line}` ends the loop too soon. Make the call without `return`.")
        yield source.edit(node, result, Fault.GIVES_UP, words, pattern="no result")
    elif any(map(source.calls_own, source.block_of(node))):
        words = N_(
            "The line `{line}` returns the result of the first choice, even if that choice "
            "fails. Return only on success. After a failure, go on to the next choice."
        )
        for test in ("found", "found is not None"):
            new = f"found = {result}\nif {test}: return found"
            yield source.edit(node, new, Fault.GIVES_UP, words)


def _needless_undo(source: Editable, mark: ast.AST) -> Iterator[Edit]:
    words = N_(
        "The line `{line}` undoes the mark, so the same place is visited again by "
        "another way. Here a mark means “I have been here”, and it must stay."
    )
    undoings, place = _undoings(mark), _item_set_by(mark)
    later = source.after(mark) if undoings else []
    for index, undo in enumerate(later):
        text = code_of(undo).replace(".remove(", ".discard(")
        undoes = text in undoings or (place and place == _item_set_by(undo))
        if undoes and any(map(source.calls_own, [mark, *later[:index]])):
            yield source.edit(undo, "", Fault.NOT_VISITED, words)


def _reused_variable(source: Editable, node: ast.AST) -> Iterator[Edit]:
    """`game = game.play(move)` in a loop, where every turn should start from the same `game`."""
    words = N_(
        "The line `{line}` replaces `{name}` inside the loop. So the next choice starts "
        "from the changed `{name}`, and not from the first one. Use a new variable."
    )
    match node:
        case ast.Assign([ast.Name(name)], value) if name in names_in(value):
            later = [part for line in source.after(node) for part in ast.walk(line)]
            uses = [part for part in later if isinstance(part, ast.Name) and part.id == name]
            new: dict[ast.AST, str] = dict.fromkeys(uses, f"new_{name}")
            new[node] = f"new_{name} = {code_of(value)}"
            if source.in_loop(node) and uses:
                yield source.edit(node, new, Fault.NO_UNDO, words, name=name)


def _negative_indexes(source: Editable, node: ast.AST) -> Iterator[Edit]:
    words = N_("`{line}` lets an index be negative. That raises no error: it counts from the end.")
    for test in [node.test] if isinstance(node, ast.If | ast.IfExp) else getattr(node, "ifs", []):
        used = (part.slice for part in source.nodes if isinstance(part, ast.Subscript))
        indexes = sorted({*map(code_of, used)} & {*map(code_of, ast.walk(test))} - {"0", "-1"})
        for join, sign in [(" and ", ">="), (" or ", "<")] if indexes else ():
            new = join.join([*(f"{index} {sign} 0" for index in indexes), f"({code_of(test)})"])
            yield source.edit(test, new, Fault.MISSING_CASE, words, pattern=join, is_typical=True)


def _used_up(source: Editable, node: ast.AST) -> Iterator[Edit]:
    words = N_("After `{line}`, `{name}` gives its items only once. Keep them in a list.")
    match node:
        case ast.Assign([ast.Name(name)], ast.Call() | ast.GeneratorExp() as value):
            new, control = f"list({code_of(value)})", {value: f"iter(list({code_of(value)}))"}
            if name in (code_of(loop.iter) for loop in source.nodes if isinstance(loop, _LOOPS)):
                yield source.edit(value, new, Fault.USED_UP, words, control=control, name=name)


def _outer_variables(source: Editable, node: ast.AST) -> Iterator[Edit]:
    words = N_("`{line}` reads `{code}`, from outside the function. Use `{name}`.")
    match node:
        case ast.Name(name, ast.Load()) if name not in source.variables(node):
            is_data = not callable(source.function.__globals__.get(name, print))
            for own in (each.arg for each in source.scope(node).args.args if is_data):
                yield source.edit(node, own, Fault.SLIP, words, pattern=(name, own), name=own)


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
    _negative_indexes,
    _used_up,
]
