"""The program of a Worker's process: it reads pickled calls, and answers each in a line of JSON."""

import json
import os
import pickle
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO

from lecturekit.common.language import tr
from lecturekit.limits.ceiling import SPARE_MEGABYTES
from lecturekit.limits.sandbox import confine
from lecturekit.limits.stopped import caused_by

_LARGEST_FILE = 100 * 10**6

_requests: SimpleQueue[bytes] = SimpleQueue()
_replies: BinaryIO


def main() -> None:
    global _replies
    megabytes, sandbox = json.loads(sys.argv.pop())
    requests, _replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # From here on, input() finds nothing to read, and print() cannot spoil a reply.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform != "win32":
        import resource

        # The parent watches the memory. This stops a huge request between two of its looks.
        memory = (megabytes + SPARE_MEGABYTES) * 10**6
        for name, most in {"DATA": memory, "CORE": 0, "FSIZE": _LARGEST_FILE}.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))
    tr(__name__)  # reads the catalogues now: a sandbox cannot, and it must not cost a student time
    if sandbox:
        confine(*sandbox)
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    reply = json.dumps({"result": os.getpid()})
    while True:
        reply = _answer(_exchange(reply))


def ask_parent(*question: object) -> Any:
    """What the `oracle` of the call that is running gives for these arguments."""
    return pickle.loads(_exchange(json.dumps({"question": question})))


def _exchange(reply: str) -> bytes:
    _replies.write(reply.encode() + b"\n")
    _replies.flush()
    return _requests.get()


def _listen(requests: BinaryIO) -> None:
    """Ends the process when the parent has gone, even in the middle of an endless loop."""
    while size := int.from_bytes(requests.read(8)):
        _requests.put(requests.read(size))
    os._exit(0)


def _answer(call: bytes) -> str:
    try:
        function, arguments = pickle.loads(call)
        return json.dumps({"result": function(*arguments)})
    except BaseException as error:
        return json.dumps({"stopped": caused_by(error).as_reply()})
