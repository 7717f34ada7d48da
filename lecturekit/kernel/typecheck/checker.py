"""nb_mypy's checker, taught about `%%add_to` and about the way that notebooks are used."""

import ast
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from IPython.core.interactiveshell import ExecutionResult, InteractiveShell
from nb_mypy import MypyIPython

from lecturekit.common.language import tr, trn
from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.earlier_cells import lost_member
from lecturekit.kernel.journal import Journal
from lecturekit.kernel.refusals import own_class
from lecturekit.kernel.typecheck import complaints
from lecturekit.kernel.typecheck.fold import fold
from lecturekit.kernel.typecheck.history import TypeHistory, unknown
from lecturekit.kernel.typecheck.mypy_client import Message, Mypy
from lecturekit.kernel.typecheck.wording import worded

SWITCH = "LECTURES_TYPE_CHECK"
_MOST_SHOWN = 5
_FLAGS = ["--allow-redefinition-new", "--local-partial-types", "--allow-empty-bodies"]


class Query(NamedTuple):
    """What mypy is to check for one cell, and how to put its messages into words."""

    program: str
    explain: Callable[[list[Message]], list[str]]


class StopRequest(ast.NodeTransformer):
    """Carries a press of Stop from the type check to the cell.

    IPython runs a cell even if the check before it is interrupted. So the cell's code is replaced.
    """

    pending = False

    def visit(self, node: ast.AST) -> ast.AST:
        if not self.pending:
            return node
        self.pending = False
        message = tr("stopped before the cell began to run")
        return ast.parse(f"raise KeyboardInterrupt({message!r})")


class Checker(MypyIPython):
    """nb_mypy calls this before each cell, and `%nb_mypy` switches it off and on.

    Its own memory of past cells, and its cold start of mypy for each one, are replaced.
    """

    def __init__(self, shell: InteractiveShell, journal: Journal) -> None:
        super().__init__()
        self.shell, self.journal = shell, journal
        self.stop_request = StopRequest()
        self.history = TypeHistory()
        self.identities: dict[str, int] = {}
        self.mypy: Mypy | None = None
        self.mypy_typecheck = False
        if os.environ.get(SWITCH, "on").lower() not in ("off", "0"):
            self.start()

    def start(self) -> None:
        super().start()
        self.warm_mypy()

    def stop(self) -> None:
        super().stop()
        if self.mypy:
            self.mypy.close()

    @property
    def flags(self) -> list[str]:
        return _FLAGS + self.additional_args

    def warm_mypy(self) -> Mypy:
        if not (self.mypy and self.mypy.running and self.mypy.flags == self.flags):
            self.mypy = Mypy(self.flags)
        return self.mypy

    def type_check_cell(self, cell: str) -> None:
        try:
            said = self.complaints_about(cell)
        except KeyboardInterrupt:
            self.stop_request.pending, said = True, []
        except OSError:
            said = self.after_failure()
        if said:
            print("\n".join(said), file=sys.stderr, flush=True)

    def after_failure(self) -> list[str]:
        """Drop any options that may have stopped mypy, and give the words for that."""
        said = [tr("This cell's types were not checked: mypy stopped.")]
        if self.additional_args:
            options = " ".join(self.additional_args)
            said.append(tr("Its options {options} have been dropped.", options=options))
            self.additional_args = []
        return said

    def complaints_about(self, source: str) -> list[str]:
        query = self.query_about(source)
        return query.explain(self.warm_mypy().check(query.program)) if query else []

    def query_about(self, source: str) -> Query | None:
        # A copy, since in a browser the answer may come after the cell has run.
        cell, namespace = read_cell(source), dict(self.shell.user_ns)
        if not cell or (cell.target is not None and not own_class(cell.target, namespace)):
            return None
        try:
            program = fold(self.history.after(cell))
        except RecursionError:
            sys.stderr.write(
                tr("This cell's types were not checked: it is nested too deeply.") + "\n"
            )
            return None
        if self.debug:
            self.logger.debug("Program before typechecking:\n%s", program.text)
        if not (self.additional_args or complaints.has_types(program.tree)):
            return None

        def explain(messages: list[Message]) -> list[str]:
            found = complaints.about_cell(messages, program)
            said = []
            for complaint in complaints.for_beginners(found, cell, program, namespace):
                hint = lost_member(self.journal, *complaint.lacks) if complaint.lacks else None
                said.append(worded(complaint, cell, hint))
            said = list(dict.fromkeys(said))
            if (more := len(said) - _MOST_SHOWN) > 0:
                said[-more:] = [trn("... and {count} more.", "... and {count} more.", more)]
            return said

        return Query(program.text, explain)

    def remember(self, result: ExecutionResult | None) -> None:
        """Record what a cell did, even while checking is off: it may be switched on again."""
        self.stop_request.pending = False  # a cell with a syntax error never took it up
        bound: set[str] = set()
        with suppress(RecursionError):  # an expression hundreds of levels deep
            self.history = self.history.after(self.journal.cells[-1])
            bound = {name for statement in self.history.latest for name in statement.names}
        # A magic, a function or half a statement may have bound a name without our seeing it.
        namespace = self.shell.user_ns
        now = {name: id(namespace.get(name)) for name in self.history.makers}
        changed = {name for name, was in self.identities.items() if now[name] != was} - bound
        self.identities = now
        if changed:
            self.history = self.history.after(unknown(*sorted(changed)))
