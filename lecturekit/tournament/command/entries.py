"""The students' files, and the processes in which they play."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import repeat
from pathlib import Path
from time import monotonic
from typing import Any

from lecturekit.classroom.pool import Pool
from lecturekit.engine.referee import moves_of
from lecturekit.limits.worker import Stopped, Worker
from lecturekit.tournament.clock import too_slow, with_grace
from lecturekit.tournament.command import in_process
from lecturekit.tournament.playing import Chooser
from lecturekit.tournament.records import Forfeit

SECONDS_TO_LOAD = 10
_NOT_FROM_A_STUDENT = ("__pycache__", "__macosx", "thumbs.db", "desktop.ini")


def find_entries(
    folder: Path, ignored: Collection[Path | None]
) -> tuple[dict[str, Path], dict[str, str]]:
    """The file of each student; and for everything else in the folder, why it is no entry."""
    files: dict[str, Path] = {}
    others: dict[str, str] = {}
    for path in sorted(folder.resolve().iterdir()):
        if path.name[0] == "." or path.name.lower() in _NOT_FROM_A_STUDENT or path in ignored:
            continue
        if path.is_dir():
            others[f"{path.name}/"] = "is a folder, and not a .py file"
        elif path.suffix.lower() != ".py":
            others[path.name] = "is not a .py file"
        else:
            files[path.name if path.stem in files else path.stem] = path
    return files, others


class Entry:
    """One file. If it is in two games at once, it gets a process for each."""

    def __init__(self, file: Path, game: str, seconds: float, pool: Pool) -> None:
        self._file, self._game, self._seconds, self._pool = file, game, seconds, pool
        self._idle: list[Worker] = []
        self._loaded: set[Worker] = set()
        self.most_idle = 1
        self.share = 1.0  # the part of the usual processor time that a move may use
        self.cannot_play, self.overran, self.usual_seconds = "", False, 0.0  # found by `try_out`

    def try_out(self, positions: Sequence[Any]) -> None:
        self._idle.append(worker := self._pool.worker())
        try:
            self._load(worker)
        except Forfeit as forfeit:
            self.cannot_play = forfeit.reason
            return
        started = monotonic()
        try:
            for position in positions:
                self._choose(worker, repeat(""), position, moves_of(position))
            self.usual_seconds = (monotonic() - started) / max(1, len(positions))
        except Forfeit as forfeit:  # it may do better elsewhere, and a lost game is soon over
            self.overran = forfeit.fault == "time"

    @contextmanager
    def chooser(self, seeds: Iterator[str]) -> Iterator[Chooser]:
        """For one game. Each move takes the next seed for the `random` module."""
        try:
            worker = self._idle.pop()
        except IndexError:  # to look first would let another thread take it in between
            worker = self._pool.worker()
        yield partial(self._choose, worker, seeds)
        if len(self._idle) < self.most_idle:
            self._idle.append(worker)
        else:
            worker.close()

    def _load(self, worker: Worker) -> None:
        try:
            _call(worker, in_process.load, self._file, self._game, seconds=SECONDS_TO_LOAD)
        except Stopped as stopped:
            raise Forfeit(stopped.reason, f"{stopped} while it was loading") from None
        self._loaded.add(worker)

    def _choose(self, worker: Worker, seeds: Iterator[str], position: Any, moves: Any) -> int:
        seed, seconds = next(seeds), self.share * with_grace(self._seconds)
        if worker not in self._loaded:
            self._load(worker)
        try:
            return _call(worker, in_process.choose, position, list(moves), seed, seconds=seconds)
        except Stopped as stopped:
            self._loaded.remove(worker)  # its next call starts a new process
            if stopped.reason == "time":
                raise too_slow(self._seconds) from None
            raise Forfeit(stopped.reason, str(stopped)) from None


def _call(worker: Worker, work: Callable[..., object], *arguments: object, seconds: float) -> int:
    reply = worker.call(work, *arguments, seconds=seconds)
    if isinstance(reply, int):
        return reply
    raise Forfeit(*reply)
