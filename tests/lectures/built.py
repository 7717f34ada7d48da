"""What a lecture has built by its last cell, without the trials that it runs on the way."""

import ast
import builtins
import linecache
import sys
from functools import cache
from itertools import takewhile
from pathlib import Path
from types import ModuleType

from lecturekit.course import NOTEBOOKS
from lecturekit.kernel.attach import attach, future_flags
from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.names import Function, bound_by, uses
from tests.lectures.cells import EXERCISES_START, code_cells


@cache
def built(lecture: str, folder: Path = NOTEBOOKS, exercises: bool = False) -> ModuleType:
    """The lecture's classes, functions and constants, as in `built("05_game_trees").PairSum`.

    With `exercises`, those of its exercises alone, as a fresh kernel would have them.
    """
    module = ModuleType("lecture_" + lecture.replace("/", "_") + "_exercises" * exercises)
    sys.modules[module.__name__] = module  # dataclasses looks a class's module up
    namespace = vars(module)
    cells = code_cells(folder / f"{lecture}.py")
    taught = list(takewhile(lambda cell: not cell.source.startswith(EXERCISES_START), cells))
    for code_cell in cells[len(taught) :] if exercises else taught:
        cell = read_cell(code_cell.source)
        place = f"<{lecture}, cell {code_cell.number}>"
        lines = code_cell.source.splitlines(keepends=True)
        linecache.cache[place] = (len(code_cell.source), None, lines, place)  # for `check` to read
        if cell and cell.target:
            if "raises-exception" not in code_cell.tags:
                attach(namespace[cell.target], cell.body, place, namespace)
            continue
        for node in cell.body if cell else []:
            if _is_definition(node, namespace):
                flags = future_flags(namespace)
                exec(compile(ast.Module([node], []), place, "exec", flags), namespace)
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                for name in bound_by([node]):  # better missing than out of date
                    namespace.pop(name, None)
    return module


def _is_definition(node: ast.stmt, namespace: dict[str, object]) -> bool:
    if not isinstance(node, ast.Assign | ast.AnnAssign):
        return isinstance(node, ast.Import | ast.ImportFrom | ast.ClassDef | Function)
    names = bound_by([node])
    read = {use.name for use in uses(node) if use.action == "read" and not use.late}
    if not names or not read <= {*namespace, *vars(builtins)}:
        return False
    calls = any(isinstance(part, ast.Call) for part in ast.walk(node))
    constant = all(name[0].isupper() for name in names)
    wraps = all(name in read and callable(namespace.get(name)) for name in names)  # f = cache(f)
    return constant or wraps or not calls
