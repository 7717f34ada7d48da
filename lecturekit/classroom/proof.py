"""Proves that the sandbox holds, by trying from inside it what it must prevent."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from lecturekit import course
from lecturekit.limits import meter
from lecturekit.limits.alarm import Alarm
from lecturekit.limits.ceiling import memory_ceiling
from lecturekit.limits.stopped import Stopped
from lecturekit.limits.worker import DidNotStart, Worker

_WAYS = {
    "linux": "It needs Linux 5.13 or later with Landlock on, and libseccomp (Debian: libseccomp2).",
    "darwin": "Install the course in a virtual machine with Linux, as Lima or UTM makes.",
    "win32": "Install the course in WSL 2 (`wsl --install`), and run this there.",
}


def refuse_without_a_sandbox(worker: Worker) -> None:
    try:
        found = breaches(worker)
        trouble = f"In a trial, code could still {', '.join(found)}." if found else ""
    except (DidNotStart, Stopped) as error:
        trouble = str(error)
    if trouble:
        way = _WAYS.get(sys.platform, _WAYS["darwin"])
        raise course.Refusal(
            f"There is no working sandbox here, so no student's code was run. {trouble}\n"
            f"{way} For files of your own, add --trusted."
        )


def breaches(worker: Worker) -> list[str]:
    """All that it tries to reach is made here for the purpose, or belongs to the course."""
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as server:
        Path(folder, "private").touch()
        references = [*course.CHECKS.glob("*.py")][:1]
        port = server.getsockname()[1]
        return list(worker.call(_try, Path(folder, "private"), references, port, seconds=60))


def _try(private: Path, references: list[Path], port: int) -> list[str]:
    trials: dict[str, Callable[[], object]] = {
        "read your files": private.read_bytes,
        "write among your files": lambda: private.with_name("new").write_bytes(b""),
        "read the references": lambda: references[0].read_bytes(),
        "read your environment variables": lambda: os.environ["PATH"],
        "use the network": lambda: socket.create_connection(("127.0.0.1", port), 5).close(),
        "start a process": lambda: subprocess.run([sys.executable, "-V"]),
        "signal a process": lambda: os.kill(os.getppid(), 0),
    }
    # A sandbox in which nothing works would pass the trials, and give everyone 0.
    Path("scratch").write_bytes(b"")
    with memory_ceiling(), Alarm():
        meter.bytes_in_use()
    done = []
    for words, trial in trials.items():
        with suppress(OSError, LookupError):
            trial()
            done.append(words)
    return done
