"""The students' files, and the processes in which they play."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

from lecturekit.limits.worker import Stopped, Worker
from lecturekit.tournament.clock import too_slow, with_grace
from lecturekit.tournament.command import in_process
from lecturekit.tournament.records import Forfeit

SECONDS_TO_LOAD = 10
_NOT_FROM_A_STUDENT = ("__pycache__", "__macosx", "thumbs.db", "desktop.ini")


class Rules(NamedTuple):
    game: str  # as `load_game` takes it
    seconds: float
    megabytes: int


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


class EntryProcess:
    """Loads its file when it is first needed, and again after it has been stopped."""

    def __init__(self, file: Path, rules: Rules) -> None:
        self._file, self._rules = file, rules
        self.worker, self._loaded = Worker(rules.megabytes), False

    def load(self) -> None:
        if not self._loaded:
            try:
                self._call(in_process.load, self._file, self._rules.game, seconds=SECONDS_TO_LOAD)
            except Stopped as stopped:
                raise Forfeit(stopped.reason, f"{stopped} while it was loading") from None
            self._loaded = True

    def choose(self, position: Any, moves: Sequence[Any], seed: str, share: float = 1) -> int:
        """`share` is the part of the usual processor time that this move may use."""
        self.load()
        seconds = self._rules.seconds
        try:
            question = position, list(moves), seed
            return self._call(in_process.choose, *question, seconds=share * with_grace(seconds))
        except Stopped as stopped:
            self._loaded = False
            if stopped.reason == "time":
                raise too_slow(seconds) from None
            raise Forfeit(stopped.reason, str(stopped)) from None

    def _call(self, function: Callable[..., object], *arguments: object, seconds: float) -> int:
        reply = self.worker.call(function, *arguments, seconds=seconds)
        if isinstance(reply, int):
            return reply
        raise Forfeit(*reply)


class Entries:
    """Lends out processes. An entry that is in two games at once gets a process for each."""

    def __init__(self, files: dict[str, Path], rules: Rules) -> None:
        self._files, self._rules = files, rules
        self.most_idle = 1  # for each entry
        self._idle: defaultdict[str, list[EntryProcess]] = defaultdict(list)
        self._all: set[EntryProcess] = set()
        self._lock, self._closed = threading.Lock(), False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._closed = True
        for process in list(self._all):
            process.worker.close()

    @contextmanager
    def borrow(self, name: str) -> Iterator[EntryProcess]:
        with self._lock:
            if self._closed:
                raise RuntimeError("The tournament has been stopped.")
            idle = self._idle[name]
            process = idle.pop() if idle else EntryProcess(self._files[name], self._rules)
            self._all.add(process)
        yield process
        with self._lock:
            if len(idle) < self.most_idle:
                idle.append(process)
                return
        process.worker.close()
        self._all.discard(process)
