"""The students' files, and the processes in which they play."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import repeat
from pathlib import Path
from time import monotonic
from typing import Any

from lecturekit import course
from lecturekit.classroom.homework import submissions
from lecturekit.classroom.homework.program import StudentCode
from lecturekit.classroom.pool import Pool
from lecturekit.common.language import N_
from lecturekit.common.message import message
from lecturekit.engine.referee import moves_of
from lecturekit.limits.stopped import Stopped, from_reply
from lecturekit.limits.worker import Worker
from lecturekit.tournament.asking import slow_move, with_grace
from lecturekit.tournament.command import in_process
from lecturekit.tournament.command.games import file_of
from lecturekit.tournament.command.in_process import NO_CHOOSE, Program
from lecturekit.tournament.playing import Chooser

SECONDS_TO_LOAD = 10


def find_entries(
    place: Path, ignored: Container[Path]
) -> tuple[dict[str, Program], dict[str, str]]:
    """The program of each student; and for everything else that was handed in, why it is none."""
    programs: dict[str, Program] = {}
    others: dict[str, str] = {}
    rows = submissions.find(place, ignored, _lecture_with_the_project())
    namesakes = Counter(student for student, _ in {(row.student, row.owner) for row in rows})
    for row in rows:
        name = f"{row.student} {row.id}" if namesakes[row.student] > 1 else row.student
        code, file = StudentCode([], row.cells), row.file.lower()
        if row.problem:
            others[name] = row.problem
        elif name in programs and code.defines("choose"):
            others[row.file] = message(N_("It is a second player from {name}."), name=name)
        elif code.defines("choose") or not (name in programs or file.endswith(".ipynb")):
            is_script = file.endswith(".py")
            programs[name] = (
                row.cells[0][1] if is_script else code.answer("choose", ["choose"]).needs
            )
        else:
            others[name] = NO_CHOOSE
    return programs, {name: why for name, why in others.items() if name not in programs}


def _lecture_with_the_project() -> str:
    """In a whole course folder, the one notebook that counts."""
    lectures = course.lectures(course.INSTALLED)
    return next((p.stem for p in reversed(lectures) if b"def choose(" in p.read_bytes()), "")


class Entry:
    """One player. If it is in two games at once, it gets a process for each."""

    def __init__(self, program: Program, game: str, seconds: float, pool: Pool) -> None:
        self._program, self._seconds, self._pool = program, seconds, pool
        self._rules = (file.stem, file.read_bytes()) if (file := file_of(game)) else None
        self._idle: list[Worker] = []
        self.most_idle = 1
        self.share = 1.0  # the part of the usual processor time that a move may use
        self.cannot_play, self.overran, self.usual_seconds = "", False, 0.0  # found by `try_out`

    def try_out(self, positions: Sequence[Any]) -> None:
        self._idle.append(worker := self._pool.worker())
        try:
            self._load(worker)
        except Stopped as stopped:
            self.cannot_play = stopped.reason
            return
        started = monotonic()
        try:
            for position in positions:
                self._choose(worker, repeat(""), position, moves_of(position))
            self.usual_seconds = (monotonic() - started) / max(1, len(positions))
        except Stopped as stopped:  # it may do better elsewhere, and a lost game is soon over
            self.overran = stopped.fault == "time"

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
            worker.call(in_process.load, self._program, self._rules, seconds=SECONDS_TO_LOAD)
        except Stopped as stopped:
            if stopped.fault == "error":
                raise
            when = N_("That was while it was loading.")
            raise Stopped(stopped.fault, stopped.reason, when) from None

    def _choose(self, worker: Worker, seeds: Iterator[str], position: Any, moves: Any) -> int:
        seed, seconds = next(seeds), self.share * with_grace(self._seconds)
        if not worker.is_running:
            self._load(worker)
        try:
            reply = worker.call(in_process.choose, position, list(moves), seed, seconds=seconds)
        except Stopped as stopped:
            raise (slow_move(self._seconds) if stopped.fault == "time" else stopped) from None
        if isinstance(reply, int) and 0 <= reply < len(moves):
            return reply
        raise from_reply(reply)
