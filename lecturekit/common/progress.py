"""The bar that says how far some long work has got."""

import sys
from time import monotonic, process_time
from typing import Any, Self

from lecturekit.common.language import tr

QUIET_SECONDS = 2.0


class Progress:
    """Silent during short work, and erased at the end, so a notebook's stored output is steady.

    Mark `unit` with `N_`. It is translated only if the bar appears, so no search waits for that.
    """

    def __init__(
        self, title: str, unit: str, total: int | None = None, quiet_seconds: float = QUIET_SECONDS
    ) -> None:
        self._unit, self._quiet_seconds = unit, quiet_seconds
        self._options: dict[str, Any] = {"desc": title, "total": total, "mininterval": 0.5}
        self._started, self._processor_at_start = monotonic(), process_time()
        self._bar: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar is not None:
            self._bar.close()
            sys.stderr.flush()  # tqdm does not, so a print could come in the middle of the erasing

    def show(self, done: int) -> None:
        # Processor time counts for more, so that a busy machine seldom adds a bar.
        worked = max(process_time() - self._processor_at_start, (monotonic() - self._started) / 5)
        if self._bar is not None:
            self._bar.update(done - self._bar.n)
        elif worked > self._quiet_seconds:
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # the monitor is a thread, and a browser has none
            self._bar = tqdm(initial=done, leave=False, unit=" " + tr(self._unit), **self._options)
