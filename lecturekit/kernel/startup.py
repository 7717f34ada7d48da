"""The light part of `%load_ext lib`, which our own servers load as soon as a kernel starts.

So a student who has not yet run a lecture's first cell is still told what to run.
"""

from typing import Any

from IPython.core.error import UsageError

from lecturekit.kernel.cells import add_to_first
from lecturekit.kernel.clash import CheckClash
from lecturekit.kernel.earlier_cells import EarlierCells
from lecturekit.kernel.journal import Journal
from lecturekit.kernel.output_limit import OutputLimit
from lecturekit.kernel.tracebacks import ShortTracebacks


def load_ipython_extension(shell: Any) -> None:
    if "journal" in shell.meta:
        return
    journal = shell.meta["journal"] = Journal(shell)
    earlier_cells = EarlierCells(shell.user_ns, journal)
    ShortTracebacks(shell, earlier_cells.hint_for).install()
    OutputLimit(shell).install()
    shell.events.register("post_run_cell", CheckClash(shell.user_ns).after_cell)

    def add_to(line: str, cell: str) -> None:
        """Stands in for the real magic until `%load_ext lib` has run."""
        raise UsageError(earlier_cells.how_to_load())

    shell.register_magic_function(add_to, "cell")
    shell.input_transformers_cleanup.insert(0, add_to_first)
