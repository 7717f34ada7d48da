"""Notes where two students' work is the same but for names and layout. It changes no mark."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations

from lecturekit.classroom.homework.result import Standing
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.kernel.cells import read_cell

# The sizes count names, numbers, operators and statements.
_TOO_SHORT = 15  # to count for anything
_ENOUGH = 80  # over all that a pair shares; a wrong answer counts double
_FEW, _SHARE_OF_THE_CLASS = 3, 0.05  # what more students have written is the obvious answer


def note_likeness(rows: Sequence[Submission]) -> None:
    writers: dict[tuple[str, str, int], list[Submission]] = defaultdict(list)
    counted = [row for row in rows if row.counts]
    for row in {row.file: row for row in counted}.values():  # a group hands in one file
        for name, result in row.results.items():
            form, size = _form(result.code)
            if size >= _TOO_SHORT and result.standing != Standing.MISSING:
                writers[name, form, size * (1 if result.standing == Standing.RIGHT else 2)] += [row]
    shared: dict[tuple[Submission, Submission], dict[str, int]] = defaultdict(dict)
    for (name, _, size), own in writers.items():
        if len(own) <= max(_FEW, _SHARE_OF_THE_CLASS * len(counted)):
            for one, other in permutations(own, 2):
                shared[one, other][name] = size
    for (one, other), sizes in shared.items():
        if sum(sizes.values()) >= _ENOUGH:
            names = ", ".join(f"`{name}`" for name in sizes)
            one.notes.append(f"But for names and layout, {other.student} has the same {names}.")


def _form(code: str) -> tuple[str, int]:
    """The code with numbers for its own names, and without annotations and docstrings."""
    cell = read_cell(code)
    tree, numbers = ast.Module(cell.body if cell else [], []), dict[str, int]()
    parts: list[object] = []
    waiting: list[ast.AST] = [tree]
    for node in waiting:
        match node:
            case ast.Expr(ast.Constant()) | ast.expr_context():
                continue
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                is_used = isinstance(node, ast.Name) and name not in numbers
                is_pythons = is_used and hasattr(builtins, name)
                parts.append(name if is_pythons else numbers.setdefault(name, len(numbers)))
            case ast.Constant(value) | ast.Attribute(attr=value):
                parts.append([value])
            case _:
                parts.append(type(node).__name__)
        types = getattr(node, "annotation", None), getattr(node, "returns", None)
        waiting += [child for child in ast.iter_child_nodes(node) if child not in types]
    return repr(parts), len(parts)
