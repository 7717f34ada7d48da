"""Turns one huge request for memory into a MemoryError. A meter looks too seldom to see it come."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from lecturekit.limits import meter

SPARE_MEGABYTES = 1000


@contextmanager
def memory_ceiling() -> Iterator[None]:
    """Only Linux keeps such a limit."""
    if sys.platform != "linux" or not meter.HAS_PSUTIL:
        yield
        return
    import resource

    import psutil

    before = resource.getrlimit(resource.RLIMIT_DATA)
    wanted = psutil.Process().memory_info().data + SPARE_MEGABYTES * 10**6
    most = min([wanted, *(limit for limit in before if limit != resource.RLIM_INFINITY)])
    resource.setrlimit(resource.RLIMIT_DATA, (most, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)
