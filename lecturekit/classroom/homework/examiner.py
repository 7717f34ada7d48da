"""Speaks for the teacher's process, to which all the threads that mark bring their questions."""

from base64 import b64decode
from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import Any

from lecturekit.classroom.homework import references
from lecturekit.classroom.homework.source import Homework
from lecturekit.limits.worker import Worker

_SECONDS_TO_PREPARE, _SECONDS_TO_ANSWER = 120, 30


class Examiner:
    def __init__(self, homework: Homework, worker: Worker) -> None:
        self._start = homework.definitions, homework.folder, homework.files
        self._worker, self._lock = worker, Lock()
        self.packed = cache(self._packed)

    def call(
        self, work: Callable[..., object], *arguments: object, seconds: float = _SECONDS_TO_PREPARE
    ) -> Any:
        """`work` is a function of `references`."""
        with self._lock:
            if not self._worker.is_running:
                self._worker.call(references.start, *self._start, seconds=_SECONDS_TO_PREPARE)
            return self._worker.call(work, *arguments, seconds=seconds)

    def oracle(self, name: str, question: str, number: int, detail: object) -> Any:
        """What a sandbox may ask about one task of the exercise that it is checking."""
        work = references.judged if question == "judged" else references.outcome_of_idea
        return self.call(work, name, number, detail, seconds=_SECONDS_TO_ANSWER)

    def first_wrong(self, name: str, outcomes: object) -> Any:
        return self.call(references.first_wrong, name, outcomes, seconds=_SECONDS_TO_ANSWER)

    def _packed(self, name: str, with_outcomes: bool) -> bytes:
        """The exercise, pickled for a sandbox."""
        return b64decode(self.call(references.packed, name, with_outcomes))
