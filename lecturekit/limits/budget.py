"""How much a search may do before it gives up, and its progress line meanwhile."""

import gc
from math import inf
from time import monotonic
from traceback import clear_frames
from types import TracebackType
from typing import Self

from lecturekit.common.arguments import whole_number
from lecturekit.common.printing import figure
from lecturekit.common.progress import Progress
from lecturekit.limits.meter import Meter
from lib.errors import LimitError

MEGABYTES = 800
SECONDS = 30.0  # ordinary rules reach the count in under a third of this
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class Budget:
    """Counts a search's work inside a `with` block, and raises LimitError past `limit`.

    A count alone does not stop positions that keep growing, so memory and processor time are
    watched too. A limit above `default` allows memory in proportion, and any amount of time.
    """

    def __init__(
        self,
        tool: str,
        limit: int,
        *,
        default: int,
        advice: str,
        unit: str = "positions",
        timed: bool = True,
    ) -> None:
        self.tool, self.advice, self.unit = tool, advice, unit
        self.limit = whole_number(limit, "The limit", least=1)
        self._default = default
        self._meter = Meter(
            SECONDS if timed and self.limit <= default else inf,
            MEGABYTES * max(self.limit, default) // default,
        )

    def __enter__(self) -> Self:
        self.spent = 0
        self._meter.restart()
        self._next_look = self._meter.next_look
        self._progress = Progress(self.tool, self.unit)
        self._refused = False
        # Look for garbage among new objects only: going through the search's tables is slow.
        self._thresholds = gc.get_threshold()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 10**6)
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if self._refused:  # a notebook keeps the last traceback, and with it the search's tables
            clear_frames(traceback)
        gc.set_threshold(*self._thresholds)
        self._progress.__exit__()

    def spend(self, amount: int = 1) -> None:
        """Count some work. Spending 0 only keeps the watch on time and memory."""
        self.spent += amount
        if self.spent > self.limit:
            raise self._refusal(f"at its limit of {figure(self.limit)} {self.unit}")
        if monotonic() > self._next_look:
            self._look()

    def _look(self) -> None:
        meter = self._meter
        match meter.exceeded():
            case "memory":
                raise self._refusal(f"at its limit of {meter.megabytes:,} MB of memory")
            case "time":
                raise self._refusal(f"at its limit of {meter.seconds:g} seconds")
        self._next_look = meter.next_look
        self._progress.show(self.spent)

    def _refusal(self, where: str) -> LimitError:
        self._refused = True
        higher = figure(max(2 * self.limit, self._default), "_")
        return LimitError(
            f"{self.tool} stopped {where}: {self.advice}; to go further, pass limit={higher}."
        )
