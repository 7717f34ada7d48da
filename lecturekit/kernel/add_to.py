"""The `%%add_to` magic: jdc attaches plain methods, and `attach` whatever jdc would break."""

import ast
import re
from typing import Any

from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import no_var_expand

from lecturekit.common.language import N_, tr
from lecturekit.kernel.attach import attach, changing, future_flags, is_private, visible_members
from lecturekit.kernel.cells import add_to_first, parse_below_magic
from lecturekit.kernel.journal import Journal
from lecturekit.kernel.names import bound_by
from lecturekit.kernel.refusals import own_class, why_not_class, why_not_member
from lecturekit.kernel.replacing import replaced

# jdc takes these for the start of a method wherever they stand, even inside a string.
_CONFUSES_JDC = re.compile(r"^(@|def(?! \w+\())", re.MULTILINE)


class Additions:
    def __init__(self, shell: InteractiveShell, journal: Journal) -> None:
        import jdc  # which can be imported only while a shell is running

        self.shell, self.journal = shell, journal
        self.jdc: Any = jdc

    @no_var_expand
    def add_to(self, line: str, cell: str) -> None:
        """Add the methods and attributes in this cell to the class named after `%%add_to`."""
        name, namespace = line.partition("#")[0].strip(), self.shell.user_ns
        cls = own_class(name, namespace)
        if cls is None:
            raise UsageError(why_not_class(name, namespace))
        source = f"%%add_to {line}\n{cell}"
        filename = self.file_for(source)
        body = self.transformed(ast.Module(parse_below_magic(cell, filename), [])).body
        for node in body:
            if reason := why_not_member(node, cls):
                raise UsageError(tr("Line {line}", line=node.lineno) + f": {reason}")
        if all(map(_suits_jdc, body)) and not _CONFUSES_JDC.search(cell):
            with changing(cls, body):
                for method in body:
                    self.attach_with_jdc(cls, method, source, filename)
        else:
            attach(cls, body, filename, namespace)

    def file_for(self, source: str) -> str:
        """Register the cell's text for tracebacks and inspect.getsource, and return its file name.

        The debugger names a cell's file by a hash of the text exactly as typed, which IPython
        has tidied by the time that a magic sees it.
        """
        typed = self.journal.source
        if not "".join(add_to_first(typed.splitlines(keepends=True))).startswith("%%add_to"):
            typed = source  # other code has called the magic
        return self.shell.compile.cache(source, self.shell.execution_count - 1, raw_code=typed)

    def attach_with_jdc(self, cls: type, method: ast.stmt, source: str, filename: str) -> None:
        """Let jdc attach the method, with the cell's line numbers and without a new global name."""

        def run(text: str, namespace: dict[str, Any]) -> None:
            tree = self.transformed(ast.parse("\n" * (method.lineno - 1) + text, filename))
            for node in ast.walk(tree.body[-1]):  # jdc's `Peg.top = top` is on no line of the cell
                vars(node).update(lineno=method.lineno, end_lineno=method.lineno)
            code = compile(tree, filename, "exec", future_flags(namespace), dont_inherit=True)
            exec(code, namespace, visible_members(cls, namespace))

        lines = source.split("\n")[method.lineno - 1 : method.end_lineno]
        with replaced(self.jdc, "exec", run), replaced(self.jdc, "ip", self.shell):
            self.jdc.jdc_magics(self.shell).add_to(cls.__name__, "\n".join(lines))
        (name,) = bound_by([method])
        vars(cls)[name].__qualname__ = f"{cls.__qualname__}.{name}"

    def transformed(self, tree: ast.Module) -> ast.Module:
        """Apply IPython's transformers, as for any cell. nb_mypy's removes `reveal_type`."""
        for transformer in self.shell.ast_transformers:
            tree = transformer.visit(tree)
        return ast.fix_missing_locations(tree)


def misplaced(line: str) -> None:
    """`%%add_to` is a cell magic, and must open its cell."""
    text = N_("Write `%%add_to {cls}` on the first line of a cell of its own.")
    raise UsageError(tr(text, cls=line or "Name"))


def _suits_jdc(node: ast.stmt) -> bool:
    """Whether this is a plain method: jdc can read it, and it works compiled outside a class."""
    if not isinstance(node, ast.FunctionDef) or node.decorator_list or node.col_offset:
        return False
    words = (value for part in ast.walk(node) for _, value in ast.iter_fields(part))
    return not any(
        word in ("super", "__class__") or is_private(word) or "\ndef" in word
        for word in words
        if isinstance(word, str)
    )
