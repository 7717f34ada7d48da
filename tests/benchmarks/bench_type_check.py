"""What type checking adds to a cell of the longest lecture, beside nb_mypy on its own."""

import contextlib
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from nb_mypy import MypyIPython

from lecturekit.course import NOTEBOOKS
from lecturekit.kernel.typecheck.checker import SWITCH
from lecturekit.kernel.typecheck.fold import fold
from tests.benchmarks.measure import print_table
from tests.lectures.cells import code_cells

REPEATS = 3


def milliseconds(work: Callable[[], object], repeats: int = REPEATS) -> float:
    """By the wall clock, since mypy has a process of its own; the least of several runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


def main() -> None:
    lectures = {path.stem: code_cells(path) for path in NOTEBOOKS.glob("*.py")}
    name = max(lectures, key=lambda name: len(lectures[name]))
    loading, *cells = (cell.source for cell in lectures[name])
    os.environ[SWITCH] = "on"
    shell: Any = InteractiveShell.instance()
    costs = []
    with capture_output():
        shell.run_cell(loading)
        checker = shell.meta["type_checker"]
        checker.stop()
        starting = milliseconds(lambda: (checker.warm_mypy().check(""), checker.stop()))
        checker.warm_mypy().check("")
        shell.events.unregister("post_run_cell", checker.remember)
        for cell in cells:
            checking = milliseconds(partial(checker.complaints_about, cell))
            costs.append(
                checking + milliseconds(partial(checker.remember, shell.run_cell(cell)), 1)
            )

    # nb_mypy is given the folded lecture, which is the most that it could be asked to understand.
    history = checker.history
    history.latest = [statement for makers in history.makers.values() for statement in makers]
    history.drops_body = lambda statement: False
    lecture = fold(history).text
    alone = MypyIPython()
    alone.logger.disabled = True

    def check_alone() -> None:
        alone.mypy_cells = lecture
        alone.type_check_cell(cells[-1])

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        baseline = milliseconds(check_alone)

    rows = {
        "first ten cells, mean": statistics.mean(costs[:10]),
        "last ten cells, mean": statistics.mean(costs[-10:]),
        "slowest cell": max(costs),
        "starting mypy, once, in the background": starting,
        "nb_mypy alone, last cell, cache warm": baseline,
    }
    print_table(
        f"Type checking in {name} ({len(cells) + 1} code cells)",
        ["What", "Milliseconds", "Share of nb_mypy alone"],
        [(what, f"{cost:,.1f}", f"{cost / baseline:.1%}") for what, cost in rows.items()],
    )


if __name__ == "__main__":
    main()
