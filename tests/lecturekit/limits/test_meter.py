"""The watcher of time and memory."""

from math import inf

import pytest

from lecturekit.limits import meter


@pytest.mark.parametrize("with_psutil", [True, False])
def test_memory_is_watched_with_or_without_psutil(monkeypatch, with_psutil):
    if not with_psutil:
        monkeypatch.setattr(meter, "psutil", None)
    watcher = meter.Meter(inf, 5)
    assert watcher.exceeded() is None
    kept = []
    while watcher.exceeded() is None and len(kept) < 300:
        kept.append([(n,) for n in range(10_000)])
    assert watcher.exceeded() == "memory"


def test_time_is_counted_from_the_last_restart(monkeypatch):
    monkeypatch.setattr(meter, "process_time", lambda: 0)
    watcher = meter.Meter(4, inf)
    monkeypatch.setattr(meter, "process_time", lambda: 5)
    assert watcher.exceeded() == "time"
    watcher.restart()
    assert watcher.exceeded() is None
