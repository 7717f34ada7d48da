"""How much a search may do before it gives up, and its progress line meanwhile."""

import gc
from math import inf
from time import monotonic
from traceback import clear_frames
from types import TracebackType
from typing import Self

from lecturekit.common.arguments import whole_number
from lecturekit.common.language import N_, tr, trn
from lecturekit.common.printing import figure, prose
from lecturekit.common.progress import Progress
from lecturekit.limits.meter import Meter
from lib.errors import LimitError

MEGABYTES = 800
SECONDS = 30.0  # ordinary rules reach the count in under a third of this
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
# Translators: what a progress bar counts, as in "1200 positions".
POSITIONS, NODES, STEPS = N_("positions"), N_("nodes"), N_("steps")
_NO_EQUALITY = N_(
    "No two {kind} objects are equal, so a repeated position goes unnoticed until the class is a "
    "@dataclass(frozen=True)."
)


class Budget:
    """Counts a search's work inside a `with` block, and raises LimitError past `limit`.

    A count alone does not stop positions that keep growing, so memory and processor time are
    watched too. A limit above `default` allows memory in proportion, and any amount of time.
    `advice` is marked with `N_`. A search that looks for repeated positions gives its `start`.
    """

    def __init__(
        self,
        tool: str,
        limit: int,
        *,
        default: int,
        advice: str,
        unit: str = POSITIONS,
        start: object = None,
    ) -> None:
        self.tool, self.advice, self.unit = tool, advice, unit
        self.limit = whole_number(limit, "limit", least=1)
        self._default, self._kind = default, None if start is None else type(start)
        megabytes = MEGABYTES * max(self.limit, default) // default
        self._meter = Meter(SECONDS if self.limit <= default else inf, megabytes)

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
            raise self._refusal(_at_the_limit(self.tool, self.limit, self.unit))
        if monotonic() > self._next_look:
            self._look()

    def _look(self) -> None:
        meter = self._meter
        match meter.exceeded():
            case "memory":
                text = N_("{tool} stopped at its limit of {limit:,} MB of memory.")
                raise self._refusal(tr(text, tool=self.tool, limit=meter.megabytes))
            case "time":
                text = N_("{tool} stopped at its limit of {limit:g} seconds.")
                raise self._refusal(tr(text, tool=self.tool, limit=meter.seconds))
        self._next_look = meter.next_look
        self._progress.show(self.spent)

    def _refusal(self, reason: str) -> LimitError:
        self._refused = True
        said = [reason]
        if self._kind and self._kind.__eq__ is object.__eq__:
            said.append(tr(_NO_EQUALITY, kind=self._kind.__name__))
        higher = figure(max(2 * self.limit, self._default), "_")
        said += [tr(self.advice), tr("To go further, pass limit={limit}.", limit=higher)]
        return LimitError(prose(*said))


def _at_the_limit(tool: str, limit: int, unit: str) -> str:
    return {
        # Translators: {tool} is a function, such as solve().
        POSITIONS: trn(
            "{tool} stopped at its limit of {count:,} position.",
            "{tool} stopped at its limit of {count:,} positions.",
            limit,
            tool=tool,
        ),
        NODES: trn(
            "{tool} stopped at its limit of {count:,} node.",
            "{tool} stopped at its limit of {count:,} nodes.",
            limit,
            tool=tool,
        ),
        STEPS: trn(
            "{tool} stopped at its limit of {count:,} step.",
            "{tool} stopped at its limit of {count:,} steps.",
            limit,
            tool=tool,
        ),
    }[unit]
