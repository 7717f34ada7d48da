"""Edits for a memo that gives one question the answer to another."""

import ast
from collections.abc import Iterator
from itertools import product

from lecturekit.common.language import N_
from lecturekit.common.printing import listed
from lecturekit.exercises.diagnosis.repairs.edits import Changes, Edit, Editable, code_of, names_in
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
    assignments = (part for part in source.nodes if isinstance(part, ast.Assign))
    values = [part.value for part in assignments if code_of(part.targets[0]) == code_of(stored)]
    used = {memo, *names_in(stored, *values)}
    missing = [p.arg for scope in scopes for p in scope.args.args if p.arg not in used]
    choices = [*([name] for name in missing), missing] if missing else []
    words = N_(
        "The key in `{line}` leaves out {names}. So the answer to one question is used "
        "again for a different question."
    )
    for form, extra in product(("{}", "str([{}])"), choices):  # a list cannot be in a key
        new: Changes = {key: f"{code_of(key)}, {form.format(', '.join(extra))}" for key in keys}
        yield source.edit(stored, new, Fault.MEMO_KEY, words, names=listed(f"`{n}`" for n in extra))


def _key_tested(node: ast.AST, memo: str) -> ast.expr | None:
    match node:
        case ast.Compare(key, [ast.In() | ast.NotIn()], [ast.Name(name)]) if name == memo:
            return key
        case ast.Call(ast.Attribute(ast.Name(name), "get"), [key, *_]) if name == memo:
            return key
    return None
