"""Writes the chosen definitions as the text of one file."""

import ast
import builtins
import sys
from collections import defaultdict
from collections.abc import Iterable

from lecturekit.kernel.gathering.definitions import Definition, Definitions
from lecturekit.kernel.gathering.excerpts import INDENT, Excerpt
from lecturekit.kernel.names import Function, bound_by, uses


def source_of(names: list[str], definitions: Definitions) -> str:
    """A Python file that defines these names as the notebook does."""
    chosen = definitions.needed_for(names)
    ordered = definitions.in_order(chosen)
    imports = [definition for definition in ordered if definition.is_import]
    rest = [definition for definition in ordered if not definition.is_import]
    used = {*names, *(use.name for definition in rest for use, _ in definition.reads())}
    top = _imports(imports, used)
    if _annotations_look_ahead(imports, rest):
        top.insert(0, "from __future__ import annotations")
    if missing := definitions.missing(chosen):
        top.insert(0, f"# Still to be defined: {', '.join(missing)}")
    blocks = [("\n\n".join(top), False)] if top else []
    blocks += [(_text(definition), _stands_apart(definition.node)) for definition in rest]
    if top and rest and not blocks[1][1]:
        blocks[0] = blocks[0][0] + "\n", False
    return _joined(blocks, "\n\n\n") + "\n"


def _imports(imports: list[Definition], used: set[str]) -> list[str]:
    """Only the names that are used, in two groups: the standard library, and the rest."""
    plain, taken = set(), defaultdict(set)
    for definition in imports:
        node = definition.node
        assert isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names:
            if bound_by([alias]) & used:
                if isinstance(node, ast.Import):
                    plain.add(ast.unparse(alias))
                else:
                    taken[node.module or ""].add(ast.unparse(alias))
    lines = [f"import {module}" for module in sorted(plain)]
    lines += [f"from {name} import {', '.join(sorted(taken[name]))}" for name in sorted(taken)]
    standard = [s for s in lines if s.split()[1].partition(".")[0] in sys.stdlib_module_names]
    others = [line for line in lines if line not in standard]
    return ["\n".join(group) for group in (standard, others) if group]


def _annotations_look_ahead(imports: list[Definition], rest: list[Definition]) -> bool:
    """Whether an annotation names what is not defined yet, or what a method's name now hides."""
    defined = {*vars(builtins), *bound_by(definition.node for definition in imports)}
    for definition in rest:
        methods = bound_by(m.node for m in definition.members if isinstance(m.node, Function))
        for use in uses(ast.Module([part.node for part in definition.members], [])):
            if use.in_annotation and not use.late and use.name in methods:
                return True
        for use, _ in definition.reads():
            if use.in_annotation and not use.late and use.name not in defined:
                return True
        defined |= definition.changes
    return False


def _text(definition: Definition) -> str:
    excerpt = definition.excerpt
    if definition.owner:
        names = sorted(bound_by([excerpt.node]))
        if len(names) == 1 and (text := excerpt.text()).startswith(f"{names[0]} = "):
            return f"{definition.owner}.{text}"
        # A class of its own keeps the member's name out of the globals.
        lines = [f"{definition.owner}.{name} = vars(_Added)[{name!r}]" for name in names]
        return "\n".join(["class _Added:", excerpt.text(INDENT), "", "", *lines])
    if not definition.members:
        return excerpt.text()
    members = [member for member in definition.members if not _is_placeholder(member)]
    blocks = [
        (member.text(INDENT), _stands_apart(member.node) or isinstance(member.node, ast.Expr))
        for member in members or definition.members
    ]
    return excerpt.heading() + "\n" + _joined(blocks, "\n\n")


def _joined(blocks: Iterable[tuple[str, bool]], gap: str) -> str:
    """Each block is a text, and whether it has the gap on both sides."""
    text, after_gap = "", False
    for block, apart in blocks:
        text += (gap if apart or after_gap else "\n") * bool(text) + block
        after_gap = apart
    return text


def _stands_apart(node: ast.stmt) -> bool:
    return isinstance(node, Function | ast.ClassDef)


def _is_placeholder(member: Excerpt) -> bool:
    return member.text() in ("pass", "...")
