"""Edits that give a base case another value, or add a case that is missing."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product, takewhile
from typing import Any

from lecturekit.common.language import N_
from lecturekit.exercises.diagnosis.repairs.edits import Edit, Editable, Proposer, code_of
from lecturekit.exercises.report import Fault
from lecturekit.exercises.source import called_name

# For each function's name, the arguments of its calls in the failing run, by parameter.
CallsMade = Mapping[str, Sequence[Mapping[str, Any]]]

_USUAL = re.compile(r"not \S+|\w+ (is None|[<=]=? 0)")  # tests for a base case
_NUMBERS = ("0", "1", "-1", "None", "float('inf')", "-float('inf')")
_COLLECTIONS = ("[]", "[[]]", "[()]", "['']", "''", "()", "{0: 1}", "{}", "(0, 0)", "(-1, 0)")


def _plain_results(source: Editable, scope: ast.FunctionDef) -> list[str]:
    """What a base case of this function might return."""
    says_yes_or_no = any(
        isinstance(node, ast.Return) and re.search(r"\b(True|False|any|all)\b", code_of(node))
        for node in source.nodes
    )
    results = [*("False", "True") * says_yes_or_no, *_NUMBERS, *_COLLECTIONS]
    results += [*("False", "True") * (not says_yes_or_no)]
    for name in (parameter.arg for parameter in scope.args.args):
        results += [name, f"[{name}]", f"{name} == 0"]
    first = scope.args.args[0].arg if scope.args.args else ""
    fields = {node.attr for node in source.nodes if isinstance(node, ast.Attribute)}
    if "moves" in fields:
        results += [f"{first}.outcome(){test}" for test in ("", " > 0", " < 0")]
        results += [f"0 if {first}.outcome() > 0 else None"]
        results += [f"{first}.outcome() >= {other.arg}" for other in scope.args.args[1:2]]
    for field in sorted(fields & {"value", "label"}):
        results += [f"{first}.{field}", f"[{first}.{field}]"]
    return results


def _base_cases(source: Editable, node: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    """Each result that this `if` gives with no recursive call, and the test that leads to it."""
    if not isinstance(node, ast.If | ast.IfExp) or source.calls_own(node.test):
        return
    if source.in_loop(node) or not source.calls_own(source.scope(node)):
        return
    test = code_of(node.test)
    for branch, when in [(node.body, test), (node.orelse, f"not ({test})")]:
        parts = branch if isinstance(branch, list) else [branch]
        if any(map(source.calls_own, parts)):
            continue
        match parts:
            case [*_, ast.Expr(ast.Yield() as result), ast.Return(None)]:
                yield result, when
            case [*_, ast.Expr(ast.Yield() as result) | (ast.Return() as result)]:
                yield result, when
            case [ast.expr() as result] if isinstance(source.parent[node], ast.Return):
                yield result, when


def _base_values(source: Editable, branching: ast.AST) -> Iterator[Edit]:
    words = N_("When `{test}`, the line `{line}` gives the wrong result. Check it and its test.")
    for node, test in _base_cases(source, branching):
        form = "yield {}" if isinstance(node, ast.Yield) else "{}"
        if isinstance(node, ast.Return):
            form = "yield {}\nreturn" if source.yields(node) else "return {}"
        for result in _plain_results(source, source.scope(node)):
            yield source.edit(node, form.format(result), Fault.BASE_VALUE, words, test=test)


def _tests_that_hold(arguments: Mapping[str, Any]) -> Iterator[str]:
    """The usual tests for a base case that are true of these arguments."""
    for name, value in arguments.items():
        if value is None:
            yield f"{name} is None"
        elif type(value) is int:
            yield from [f"{name} < 0"] * (value < 0) + [f"{name} == {value}"] * (value in (0, 1))
        elif isinstance(value, str | list | tuple | set):
            yield from [f"not {name}"] * (not value) + [f"len({name}) == 1"] * (len(value) == 1)
        elif hasattr(value, "moves"):
            yield from [f"not {name}.moves()"] * (not value.moves())
        elif hasattr(value, "children"):
            yield from [f"not {name}.children"] * (not value.children)
        elif hasattr(value, "left") and not (value.left or value.right):
            yield f"{name}.left is None and {name}.right is None"
    for (name, value), (other_name, other) in permutations(arguments.items(), 2):
        if type(value) is type(other) and value == other and name < other_name:
            yield f"{name} == {other_name}"
        if type(value) is int and type(other) is int and value > other:
            yield f"{name} > {other_name}"
        if type(value) is int and isinstance(other, str | list | tuple) and value == len(other):
            yield f"{name} == len({other_name})"
        if type(value) is int and isinstance(other, set) and value in other:
            yield f"{name} in {other_name}"


def new_cases(source: Editable, scope: ast.AST, calls: CallsMade) -> Iterator[Edit]:
    """Add `if test: return result`, for a test that was true in the failing run."""
    if not isinstance(scope, ast.FunctionDef):
        return
    tests = {test: None for call in calls.get(scope.name, ()) for test in _tests_that_hold(call)}
    actions = [f"return {result}" for result in _plain_results(source, scope)]
    if source.yields(scope.body[0]):
        actions = ["return", *(f"yield {result}; return" for result in ("''", "()", "[]"))]
        actions += [f"yield {parameter.arg}; return" for parameter in scope.args.args]
    body = [line for line in scope.body if line in source.nodes]
    cases = [*takewhile(lambda line: isinstance(line, ast.If) and not line.orelse, body[:-1])]
    is_recursive = any(called_name(node) == scope.name for node in ast.walk(scope))
    for line in dict.fromkeys(body[len(cases) :][:1] + body[:1]):
        words = N_("`{name}` has no case for `{test}`. What should the result be then?")
        if line in cases:
            words = N_(
                "`{name}` has no case for `{test}` before `{line}`. What should the result be then?"
            )
        elif is_recursive:
            words = N_("`{name}` has no base case for `{test}`. What should the result be then?")
        absent = [test for test in tests if not code_of(line).startswith(f"if {test}:")]
        absent.sort(key=lambda test: test.endswith("== 1"))
        for test, action in product(absent, actions):
            new = f"if {test}: {action}\n{code_of(line)}"
            luck = not (is_recursive and _USUAL.fullmatch(test))
            yield source.edit(
                line, new, Fault.MISSING_CASE, words, fits_by_luck=luck, name=scope.name, test=test
            )


def _missing_results(source: Editable, node: ast.AST) -> Iterator[Edit]:
    """Add a `return` at the end of a function."""
    match node:
        case ast.FunctionDef(name, body=[*_, last]) if not isinstance(last, ast.Return):
            words = N_("`{name}` can reach its end without a `return`. Then it gives `None`.")
            for result in [*source.variables(last), "False", "True", "0", "[]"]:
                new = f"{code_of(last)}\nreturn {result}"
                yield source.edit(last, new, Fault.NO_RETURN, words, name=name)


ENDS: list[Proposer] = [_base_values, _missing_results]
