"""`%load_ext lib`: loads jdc and nb_mypy into a shell, and makes them work together."""

from typing import Any

import nb_mypy
from IPython.core.interactiveshell import ExecutionInfo

from lecturekit.exercises import checking
from lecturekit.kernel import progress, startup
from lecturekit.kernel.add_to import Additions, misplaced
from lecturekit.kernel.replacing import replaced
from lecturekit.kernel.typecheck.checker import Checker


def load_ipython_extension(shell: Any) -> None:
    if "type_checker" in shell.meta:
        return
    startup.load_ipython_extension(shell)
    checking.listeners.append(progress.note)
    journal = shell.meta["journal"]
    shell.register_magic_function(Additions(shell, journal).add_to, "cell")
    for name in ("add_to", "%add_to"):  # with one % sign, and below some code
        shell.register_magic_function(misplaced, "line", name)

    checker_class = shell.meta.get("checker_class", Checker)  # a browser has its own
    checker = shell.meta["type_checker"] = checker_class(shell, journal)
    extensions = shell.extension_manager
    extensions.unload_extension("nb_mypy")  # one loaded earlier would complain as well
    with (
        replaced(nb_mypy, "MypyIPython", lambda: checker),
        replaced(checker, "version", lambda: None),  # which nb_mypy prints as it loads
    ):
        extensions.load_extension("nb_mypy")
    shell.events.register("post_run_cell", checker.remember)
    shell.ast_transformers.append(checker.stop_request)

    def load_again_quietly(info: ExecutionInfo) -> None:
        """Running a lecture's first cell again should not print "already loaded"."""
        if "%load_ext lib" in (info.raw_cell or ""):
            extensions.loaded.discard("lib")

    shell.events.register("pre_run_cell", load_again_quietly)
