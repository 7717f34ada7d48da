"""Edits for a memo that gives one question the answer to another."""

import ast
from collections.abc import Iterator
from itertools import product

from lecturekit.exercises.diagnosis.repairs.edits import Edit, Editable, code_of, names_in
from lecturekit.exercises.report import Fault


def memo_keys(source: Editable, node: ast.AST) -> Iterator[Edit]:
    """Where a result is stored, add the missing parameters to each of that memo's keys."""
    match node:
        case ast.Subscript(ast.Name(memo), stored, ast.Store()):
            keys = [key for part in source.nodes if (key := _key_tested(part, memo))]
        case _:
            return
    if not (keys and source.calls_own(source.scope(node))):
        return
    items = (part for part in source.nodes if isinstance(part, ast.Subscript))
    keys += [item.slice for item in items if code_of(item.value) == memo]
    scopes = [part for part in source.around(node) if isinstance(part, ast.FunctionDef)]
    used = {memo, *_names_behind(source, stored)}
    missing = [p.arg for scope in scopes for p in scope.args.args if p.arg not in used]
    choices = [*([name] for name in missing), missing] if missing else []
    for form, extra in product(("{}", "str([{}])"), choices):  # a list cannot be in a key
        names = " and ".join(f"`{name}`" for name in extra)
        yield source.edit(
            stored,
            {key: f"{code_of(key)}, {form.format(', '.join(extra))}" for key in keys},
            Fault.MEMO_KEY,
            f"The key in {{line}} leaves out {names}. So the answer to one question is used "
            "again for a different question.",
        )


def _key_tested(node: ast.AST, memo: str) -> ast.expr | None:
    match node:
        case ast.Compare(key, [ast.In() | ast.NotIn()], [ast.Name(name)]) if name == memo:
            return key
        case ast.Call(ast.Attribute(ast.Name(name), "get"), [key, *_]) if name == memo:
            return key
    return None


def _names_behind(source: Editable, key: ast.expr) -> set[str]:
    """The names in the key, or in the value that was given to it."""
    values = [
        node.value
        for node in source.nodes
        if isinstance(node, ast.Assign) and code_of(node.targets[0]) == code_of(key)
    ]
    return names_in(key, *values)
