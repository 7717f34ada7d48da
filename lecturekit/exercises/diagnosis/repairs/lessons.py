"""Edits for the mistakes that the lectures teach about. Each has its own explanation."""

import ast
from collections.abc import Iterator
from itertools import product

from lecturekit.exercises.diagnosis.repairs.edits import Edit, Editable, Proposer, code_of, names_in
from lecturekit.exercises.diagnosis.repairs.signs import point_of_view
from lecturekit.exercises.report import Fault
from lecturekit.exercises.source import called_name

_OPPOSITES = {"add": "discard", "remove": "add", "discard": "add"}
_LARGE = 99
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
        "So the next choice starts with this one still in place. Choose, explore, and then undo."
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
        case ast.Call(ast.Attribute(queue, "pop"), []) if any(
            isinstance(loop, ast.While) for loop in source.around(node)
        ):
            for oldest in ("popleft()", "pop(0)"):
                yield source.edit(
                    node,
                    f"{code_of(queue)}.{oldest}",
                    Fault.QUEUE_ORDER,
                    "In {line}, `pop()` takes the newest item, so the search is depth-first, "
                    "and the first way that it finds may not be the shortest. "
                    f"Breadth-first search takes the oldest item, with `{oldest}`.",
                )


def _lost_results(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Expr(ast.Call(function, arguments) as call):
            text, options = code_of(call), []
            if called_name(call) in source.function_names:
                options = [f"return {text}", f"yield from {text}", f"if {text}: return True"]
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
        yield source.edit(
            node,
            option,
            Fault.DROPPED_RESULT,
            "The line {line} works out a new value, but does nothing with it. "
            "Return it, or keep it in a variable and use it.",
            pattern=option.replace(code_of(node), ""),
        )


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
    match node:
        case ast.BoolOp(ast.Or(), [first, other]):
            yield source.edit(
                node,
                f"({code_of(other)}) if (found := {code_of(first)}) is None else found",
                Fault.NONE_OR_EMPTY,
                f"In {{line}}, `or` passes over `{code_of(first)}` when it is `None`, but also "
                "when it is 0 or empty, which is a real result. Test with `is None`.",
            ).unless({node: code_of(first)})


def _shared_lists(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if not (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)):
        return
    above = source.parent.get(node)
    is_passed_on = isinstance(above, ast.Yield | ast.Return | ast.Assign | ast.List) or (
        called_name(above) in ("append", *source.function_names)
    )
    if is_passed_on and node.id in source.variables(node):
        yield source.edit(
            node,
            f"{node.id}.copy()",
            Fault.SHARED_LIST,
            f"In {{line}}, `{node.id}` is passed on, but not copied. It is still one "
            "object, so a later change to it shows in both places. Pass on a copy.",
            pattern="copy",
        )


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
    tests = [node.test] if isinstance(node, ast.If | ast.IfExp) else getattr(node, "ifs", [])
    for test in tests:
        indexes = {
            code_of(part.slice): None
            for part in ast.walk(source.scope(node))
            if isinstance(part, ast.Subscript) and isinstance(part.slice, ast.Name | ast.BinOp)
            if code_of(part.slice) in map(code_of, ast.walk(test))
        }
        if not indexes:
            continue
        words = (
            f"{{line}} lets {' or '.join(f'`{index}`' for index in indexes)} be negative. "
            "A negative index raises no error in Python: it counts from the other end."
        )
        for join, comparison in [(" and ", ">= 0"), (" or ", "< 0")]:
            parts = [*(f"{index} {comparison}" for index in indexes), f"({code_of(test)})"]
            yield source.edit(test, join.join(parts), Fault.MISSING_CASE, words, join)


def _used_up(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call() | ast.GeneratorExp() as value):
            if name in (code_of(loop.iter) for loop in source.nodes if isinstance(loop, _LOOPS)):
                yield source.edit(
                    value,
                    f"list({code_of(value)})",
                    Fault.USED_UP,
                    f"After {{line}}, `{name}` gives each of its items only once. The second time "
                    "that you go through it, it is empty. Keep the items in a list.",
                ).unless({value: f"iter(list({code_of(value)}))"})


def _made_up_infinity(source: Editable, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Constant(int(number)) if number >= _LARGE:
            pass
        case ast.Attribute(attr="maxsize") | ast.BinOp(ast.Constant(), ast.Pow(), ast.Constant()):
            pass
        case _:
            return
    text = code_of(node)
    words = f"In {{line}}, `{text}` stands for infinity, but a real value can be as large."
    yield source.edit(node, "float('inf')", Fault.SMALL_MISTAKE, words, pattern=text)


# The earlier in this list, the more exactly an edit names the mistake.
LESSONS: list[Proposer] = [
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
    _made_up_infinity,
]
