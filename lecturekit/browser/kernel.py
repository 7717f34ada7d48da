"""Fits JupyterLite's kernel for the course, before its first cell."""

import importlib
import json
import sys
import time
from typing import Any

from lecturekit._support.platform import page
from lecturekit.browser.checker import BrowserChecker
from lecturekit.browser.memory import HeapGauge
from lecturekit.browser.stack import free_traceback, limit_stack
from lecturekit.kernel import startup
from lecturekit.limits import meter

SLOWDOWN = 8  # a browser's Python is slower, and its clock also counts other programs' time
_NAP = 0.1  # seconds
_usual_sleep = time.sleep


def sleep(seconds: float, /) -> None:
    """Pyodide's own `time.sleep` runs the event loop, which would swallow the signal of Stop."""
    end = time.monotonic() + seconds
    try:
        page().setSleeping(True)
        _usual_sleep(min(seconds, _NAP))
        while not page().isStopped():
            if (left := end - time.monotonic()) <= 0:
                return
            _usual_sleep(min(left, _NAP))
    finally:
        page().setSleeping(False)
    raise KeyboardInterrupt


def start(kernel: Any) -> None:
    shell, usual_run = kernel.interpreter, kernel.run
    shell.meta["checker_class"] = BrowserChecker
    shell.Completer.use_jedi = False
    meter.bytes_in_use, meter.slowdown = HeapGauge(), SLOWDOWN
    time.sleep = sleep  # type: ignore[assignment]
    sys.path.append("")  # the student's own modules; last, since each look at that folder is slow
    limit_stack()  # for widgets' callbacks
    shell.events.register("pre_run_cell", limit_stack)
    startup.load_ipython_extension(shell)
    shell.events.register("post_run_cell", free_traceback)

    async def run(code: str) -> Any:
        header = kernel.get_parent()["header"]
        if path := json.loads(await page().beginCell(header["session"])):
            shell.user_ns["__session__"] = path  # as a Jupyter server would
        importlib.invalidate_caches()  # or a module that was just saved is not found
        if checker := shell.meta.get("type_checker"):
            await checker.check_ahead(code, header["msg_id"])
        page().watchForStop(True)
        try:
            reply = await usual_run(code)
        finally:
            page().watchForStop(False)
        if "ename" in reply:  # JupyterLite gives "<class 'lib.errors.TooBig'>"
            reply["ename"] = (
                reply["ename"].removeprefix("<class '").removesuffix("'>").split(".")[-1]
            )
        return reply

    kernel.run = run
