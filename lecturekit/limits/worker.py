"""Runs a student's code in a child process, with limits on time, memory and printing."""

import json
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from time import monotonic
from typing import IO, Any, Self

import psutil

from lecturekit.common import language
from lecturekit.common.language import N_
from lecturekit.common.message import message
from lecturekit.limits.sandbox import python_and_the_course
from lecturekit.limits.stopped import NO_REPLY, Stopped, from_reply, too_big, too_slow

MOST_PRINTED = 10**6  # bytes, in one call
_LONGEST_REPLY = 10**8
_SECONDS_BETWEEN_LOOKS = 0.05
_SECONDS_TO_START = 120
_OPEN_FILES = 4096
_MOST_QUESTIONS = 50_000
_IDLE_SECONDS = 0.5  # even a busy machine gives a process that is awake some time in this long
_WAIT_FOR_EACH_SECOND, _EXTRA_WAIT = 30, 10  # by the clock, whatever the process does
_PROGRAM = "from lecturekit.limits.child import main; main()"
_NEEDED_TO_START = ("LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class DidNotStart(RuntimeError):
    """The message is the last line that the process printed."""


class Worker:
    """A Python process in a scratch folder of its own, which keeps its state between calls.

    After `Stopped` the process is gone, and the next call starts a new one. With `hidden`, it
    is in a sandbox, and cannot read that folder even if it is one of Python's.
    """

    def __init__(self, megabytes: int = 500, hidden: Path | None = None) -> None:
        self.megabytes, self._hidden = megabytes, hidden
        self._scratch = tempfile.TemporaryDirectory(prefix="lectures-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        self._child: _Child | None = None
        self._closed = False
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def is_running(self) -> bool:
        """If not, the next call finds none of the state that earlier calls left."""
        return self._child is not None

    def call(
        self,
        function: Callable[..., object],
        *arguments: object,
        seconds: float,
        oracle: Callable[..., object] | None = None,
    ) -> Any:
        """`function(*arguments)`, in the process. The call must suit pickle, and its result JSON.

        `seconds` is processor time, or time asleep, so a busy machine does not stop a call.
        `oracle` answers the function's calls of `ask_parent`.
        """
        request = pickle.dumps((function, arguments))
        with self._lock:
            if self._closed:
                raise RuntimeError("This Worker has been closed.")
            child = self._child = self._child or _Child(self.folder, self.megabytes, self._hidden)
        try:
            return child.call(request, seconds, oracle)
        except BaseException:
            self._child = None
            child.end()
            raise

    def close(self) -> None:
        """End the process and remove its folder. Another thread may do this during a call."""
        with self._lock:
            self._closed = True
            if child := self._child:
                child.end()
            self._scratch.cleanup()


class _Child:
    def __init__(self, folder: Path, megabytes: int, hidden: Path | None) -> None:
        _allow_open_files()
        self._megabytes = megabytes
        sandbox = hidden and [python_and_the_course(), str(hidden.resolve())]
        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, json.dumps([megabytes, sandbox])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env=_environment(folder, is_trusted=not hidden),
            # In a group of its own, so that Ctrl+C reaches only the parent.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._process: psutil.Process | None = None
        self._replies: Queue[bytes] = Queue(3)  # so that a flood of them cannot fill our memory
        self._printed, self._last_printed = 0, b""
        self._ending = threading.Lock()
        self._counter = threading.Thread(target=self._count, args=[self._popen.stderr], daemon=True)
        self._counter.start()
        threading.Thread(target=self._read, args=[self._popen.stdout], daemon=True).start()

    def call(self, request: bytes, seconds: float, oracle: Callable[..., object] | None) -> Any:
        try:
            process = self._process = self._process or self._started()
            self._printed, before = 0, _processor_seconds(process)
            for _ in range(_MOST_QUESTIONS):
                assert self._popen.stdin
                self._popen.stdin.write(len(request).to_bytes(8) + request)
                self._popen.stdin.flush()
                match json.loads(self._wait(process, seconds, before)):
                    case {"result": result}:
                        return result
                    case {"question": list(question)} if oracle:
                        request = pickle.dumps(oracle(*question))
                    case {"stopped": ["memory", _]}:
                        raise too_big(self._megabytes)
                    case {"stopped": reply}:
                        raise from_reply(reply)
                    case _:
                        break
        except (psutil.Error, OSError, ValueError, RecursionError):
            raise Stopped("exit", self._how_it_ended()) from None
        raise Stopped("error", NO_REPLY)

    def end(self) -> None:
        """End the process, and any that it has started."""
        if not self._ending.acquire(blocking=False):
            return
        with suppress(psutil.Error):
            for process in psutil.Process(self._popen.pid).children(recursive=True):
                with suppress(psutil.Error):
                    process.kill()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._popen.pid, signal.SIGKILL)
        self._popen.kill()
        self._popen.wait()
        with suppress(OSError):
            assert self._popen.stdin
            self._popen.stdin.close()

    def _started(self) -> psutil.Process:
        """The child gives its own id, because on Windows `python.exe` may be only a launcher."""
        with suppress(Empty):
            if greeting := self._replies.get(timeout=_SECONDS_TO_START):
                return psutil.Process(json.loads(greeting)["result"])
        self._counter.join(1)
        raise DidNotStart(self._last_printed.decode(errors="replace").strip().rpartition("\n")[2])

    def _wait(self, process: psutil.Process, seconds: float, processor_before: float) -> bytes:
        started = last_look = last_work = monotonic()
        asleep, used, reply = 0.0, 0.0, None
        while reply is None:
            with suppress(Empty):
                reply = self._replies.get(timeout=_SECONDS_BETWEEN_LOOKS)
            with process.oneshot():
                used_before, used = used, _processor_seconds(process) - processor_before
                memory = process.memory_info().rss
                says_so = process.status() == psutil.STATUS_SLEEPING  # only Linux ever does
            now = monotonic()
            last_work = now if used > used_before else last_work
            is_asleep = reply is None and (says_so or now - last_work > _IDLE_SECONDS)
            # This process may itself have been held up, and then it cannot know what it missed.
            asleep += is_asleep * min(now - last_look, 2 * _SECONDS_BETWEEN_LOOKS)
            last_look = now
            if self._printed > MOST_PRINTED:
                raise Stopped("output", N_("It printed more than 1 MB."))
            if memory > self._megabytes * 10**6:
                raise too_big(self._megabytes)
            waited_long = now - started > _WAIT_FOR_EACH_SECOND * seconds + _EXTRA_WAIT
            if max(used, asleep) > seconds or (waited_long and reply is None):
                raise too_slow(seconds)
        return reply

    def _how_it_ended(self) -> str:
        try:
            code = self._popen.wait(timeout=5)
        except subprocess.TimeoutExpired:
            return NO_REPLY
        if code < 0:
            return message(N_("It crashed Python (signal {number})."), number=-code)
        return message(N_("It ended its process (exit code {number})."), number=code)

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while line := pipe.readline(_LONGEST_REPLY):
                self._replies.put(line)
        self._replies.put(b"")

    def _count(self, pipe: IO[bytes]) -> None:
        with pipe:
            while printed := os.read(pipe.fileno(), 2**16):
                self._printed += len(printed)
                self._last_printed = printed[-2000:]


def _processor_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def _allow_open_files() -> None:
    """Each child takes three, and macOS starts by allowing only 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))


def _environment(folder: Path, is_trusted: bool) -> dict[str, str]:
    kept = {name: os.environ[name] for name in os.environ if is_trusted or name in _NEEDED_TO_START}
    return kept | {
        **({} if is_trusted else {"HOME": str(folder), "TMPDIR": str(folder)}),
        language.VARIABLE: language.current(),
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "PYTHONHASHSEED": "0",  # so that a set has the same order in every run
        "PYTHONUTF8": "1",
        "PYTHONDONTWRITEBYTECODE": "1",
        "OPENBLAS_NUM_THREADS": "1",  # or NumPy takes memory for a thread on every core
    }
