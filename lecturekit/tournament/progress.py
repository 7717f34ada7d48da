"""The line that says how far a tournament has got."""

import sys
from time import monotonic, process_time
from typing import Self

from lecturekit.limits.budget import QUIET_SECONDS

_SECONDS_BETWEEN_LINES = 0.5


class Progress:
    """Silent during short work, and erased at the end, so a notebook's stored output is steady."""

    def __init__(self, quiet_seconds: float = QUIET_SECONDS) -> None:
        self._quiet_seconds = quiet_seconds
        self._started, self._processor_at_start = monotonic(), process_time()
        self._next_line, self._width = 0.0, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)

    def show(self, line: str) -> None:
        now = monotonic()
        # Processor time decides, so that a busy machine adds no line.
        worked = process_time() - self._processor_at_start
        if now >= self._next_line and max(worked, (now - self._started) / 5) > self._quiet_seconds:
            self._next_line, self._width = now + _SECONDS_BETWEEN_LINES, max(self._width, len(line))
            print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)
