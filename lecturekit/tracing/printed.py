"""Sends what each thread prints to that thread's own trace."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lecturekit.tracing.running import this_thread


class _Router:
    """Stands in for `sys.stdout`, which all threads share, while any of them is tracing."""

    def __init__(self) -> None:
        self.stream: Any = None
        self.traces = 0

    def write(self, text: str, /) -> Any:
        return (this_thread.run.write or self.stream.write)(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


_router, _lock = _Router(), threading.Lock()


@contextmanager
def routing_stdout() -> Iterator[None]:
    with _lock:
        if not _router.traces and sys.stdout is not _router:
            _router.stream, sys.stdout = sys.stdout, _router
        _router.traces += 1
    try:
        yield
    finally:
        with _lock:
            _router.traces -= 1
            if not _router.traces and sys.stdout is _router:
                sys.stdout = _router.stream
