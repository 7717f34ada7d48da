"""Writes the chosen statements as the text of one file."""

import ast
import builtins
import sys
from collections import defaultdict
from collections.abc import Iterable

from lecturekit.common.language import tr
from lecturekit.kernel.gathering.definitions import Definitions
from lecturekit.kernel.gathering.excerpts import heading_of, text_of
from lecturekit.kernel.names import Function, Import, bound_by
from lecturekit.kernel.needs import CellStatement

_INDENT = "    "
_STANDS_APART = Function | ast.ClassDef


def source_of(names: list[str], definitions: Definitions) -> str:
    """A Python file that defines these names as the notebook does."""
    chosen = definitions.needed_for(names)
    imports = [each.node for each in chosen if isinstance(each.node, Import)]
    rest = [each for each in definitions.in_order(chosen) if each.node not in imports]
    used = {*names, *(use.name for statement in rest for use, _ in statement.reads())}
    top = _imports(imports, used)
    if _annotations_look_ahead(rest, {*vars(builtins), *bound_by(imports)}):
        top.insert(0, "from __future__ import annotations")
    if missing := definitions.missing(chosen):
        top.insert(0, "# " + tr("Still to be defined: {names}", names=", ".join(missing)))
    blocks = [(_text(each), isinstance(each.node, _STANDS_APART)) for each in rest]
    if top and blocks and blocks[0][1]:
        top[-1] += "\n"  # two blank lines above a function or a class
    return "\n\n".join([*top, _joined(blocks, "\n\n\n")]) + "\n"


def _imports(imports: list[Import], used: set[str]) -> list[str]:
    """Only the names that are used, in two groups: the standard library, and the rest."""
    plain, taken = set(), defaultdict(set)
    for node in imports:
        for alias in (alias for alias in node.names if bound_by([alias]) & used):
            if isinstance(node, ast.Import):
                plain.add(ast.unparse(alias))
            else:
                taken[node.module or ""].add(ast.unparse(alias))
    lines = [f"import {module}" for module in sorted(plain)]
    lines += [f"from {name} import {', '.join(sorted(taken[name]))}" for name in sorted(taken)]
    standard = [s for s in lines if s.split()[1].partition(".")[0] in sys.stdlib_module_names]
    others = [line for line in lines if line not in standard]
    return ["\n".join(group) for group in (standard, others) if group]


def _annotations_look_ahead(statements: list[CellStatement], defined: set[str]) -> bool:
    """Whether an annotation names what is not defined yet, or what a member's name now hides."""
    for statement in statements:
        visible = defined - {name for member in statement.members for name in member.names}
        for part in (statement, *statement.members):
            for use, _ in part.mentions:
                if use.in_annotation and not use.late and use.name not in visible:
                    return True
        defined = defined | statement.changes
    return False


def _text(statement: CellStatement) -> str:
    if owner := statement.owner:
        names = sorted(statement.names)
        if len(names) == 1 and (text := text_of(statement)).startswith(f"{names[0]} = "):
            return f"{owner}.{text}"
        # A class of its own keeps the member's name out of the globals.
        lines = [f"{owner}.{name} = vars(_Added)[{name!r}]" for name in names]
        return "\n".join(["class _Added:", text_of(statement, _INDENT), "", "", *lines])
    if not statement.members:
        return text_of(statement)
    members = [member for member in statement.members if text_of(member) not in ("pass", "...")]
    blocks = [
        (text_of(member, _INDENT), isinstance(member.node, _STANDS_APART | ast.Expr))
        for member in members or statement.members
    ]
    return heading_of(statement) + "\n" + _joined(blocks, "\n\n")


def _joined(blocks: Iterable[tuple[str, bool]], gap: str) -> str:
    """Each block is a text, and whether it has the gap on both sides."""
    text, after_gap = "", False
    for block, apart in blocks:
        text += (gap if apart or after_gap else "\n") * bool(text) + block
        after_gap = apart
    return text
