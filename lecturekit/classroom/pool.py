"""Runs a whole class's code at once, each student's in sandboxes of their own."""

from collections.abc import Callable, Iterable
from compileall import compile_dir
from concurrent.futures import ThreadPoolExecutor, wait
from math import ceil
from threading import Lock
from typing import Self, TypeVar

from lecturekit import course
from lecturekit.classroom.proof import refuse_without_a_sandbox
from lecturekit.common.progress import Progress
from lecturekit.limits.worker import Worker, cores

T = TypeVar("T")
R = TypeVar("R")


class Pool:
    """The end of its `with` block ends every process, even one that is in use after Ctrl+C."""

    def __init__(self, megabytes: float, trusted: bool) -> None:
        for package in "lib", "lecturekit":  # a sandbox cannot save what it compiles
            compile_dir(course.ROOT / package, quiet=2)
        self.is_trusted = trusted
        self._hidden = None if trusted else course.INSTALLED
        if self._hidden:
            with Worker(hidden=self._hidden) as worker:
                refuse_without_a_sandbox(worker)
        self.megabytes = ceil(megabytes)  # for each process
        self._workers: list[Worker] = []
        self._lock, self.is_closed = Lock(), False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self.is_closed = True
        for worker in self._workers:
            worker.close()

    def worker(self, for_the_teacher: bool = False) -> Worker:
        with self._lock:
            if self.is_closed:
                raise RuntimeError("The command has been stopped.")
            new = Worker(2000) if for_the_teacher else Worker(self.megabytes, self._hidden)
            self._workers.append(new)
            return new

    def map(
        self, work: Callable[[T], R], tasks: Iterable[T], title: str, unit: str, at_once: int = 0
    ) -> list[R]:
        """`work(task)` for each, with a progress bar. The threads only wait for the processes."""
        threads = ThreadPoolExecutor(at_once or cores())
        try:
            futures = [threads.submit(work, task) for task in tasks]
            with Progress(title, unit, len(futures), quiet_seconds=0.2) as progress:
                while waiting := wait(futures, timeout=0.5).not_done:
                    progress.show(len(futures) - len(waiting))
            return [future.result() for future in futures]
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
