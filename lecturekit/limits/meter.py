"""Watches the processor time and the memory that a piece of work uses."""

import sys
from math import inf
from time import monotonic, process_time
from typing import Literal

try:
    import psutil
except ImportError:  # as in a browser
    psutil = None  # type: ignore[assignment]

HAS_PSUTIL = psutil is not None
slowdown = 1  # limits on time are multiplied by this, which a browser raises
_SECONDS_BETWEEN_LOOKS = 0.01
_BYTES_IN_A_BLOCK = 64  # about the size of a small Python object


def bytes_in_use() -> int:
    """The memory of this process; without psutil, an estimate from the number of its objects."""
    if psutil is None:
        return sys.getallocatedblocks() * _BYTES_IN_A_BLOCK
    return psutil.Process().memory_info().rss


class Meter:
    """`seconds` is processor time, and `deadline` a time on the clock, as `monotonic()` gives it.

    Looking is slow, so call `exceeded()` only once `monotonic()` has passed `next_look`.
    """

    def __init__(self, seconds: float, megabytes: float, deadline: float = inf) -> None:
        self.seconds, self.megabytes, self._deadline = seconds, megabytes, deadline
        self.restart()

    def restart(self) -> None:
        """Count from now."""
        self.next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
        self._processor_at_start = process_time()
        self._bytes_at_start: int | None = None  # measured late, so short work never pays for it

    def seconds_used(self) -> float:
        return process_time() - self._processor_at_start

    def exceeded(self) -> Literal["time", "memory"] | None:
        """The limit that the work has passed, if any."""
        in_use = bytes_in_use()
        self.next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
        if self._bytes_at_start is None:
            self._bytes_at_start = in_use
        if in_use - self._bytes_at_start > self.megabytes * 10**6:
            return "memory"
        late = self.seconds_used() > self.seconds * slowdown or monotonic() > self._deadline
        return "time" if late else None
