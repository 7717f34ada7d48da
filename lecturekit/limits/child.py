"""The program of a Worker's process: it reads pickled calls, and answers each in a line of JSON."""

import json
import os
import pickle
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from traceback import format_exception_only
from typing import Any, BinaryIO

from lecturekit.common.printing import shorten
from lecturekit.limits.ceiling import SPARE_MEGABYTES


def main(megabytes: int) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # From here on, input() finds nothing to read, and print() cannot spoil a reply.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform == "linux":
        import resource

        # The parent watches the memory. This stops a huge request between two of its looks.
        with suppress(ValueError, OSError):
            most = (megabytes + SPARE_MEGABYTES) * 10**6
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()
    reply = json.dumps({"result": os.getpid()})
    while True:
        replies.write(reply.encode() + b"\n")
        replies.flush()
        reply = _answer(calls.get())


def _listen(requests: BinaryIO, calls: SimpleQueue[bytes]) -> None:
    """Ends the process when the parent has gone, even in the middle of an endless loop."""
    while size := int.from_bytes(requests.read(8)):
        calls.put(requests.read(size))
    os._exit(0)


def _answer(call: bytes) -> str:
    reply: dict[str, Any]
    try:
        function, arguments = pickle.loads(call)
        return json.dumps({"result": function(*arguments)})
    except MemoryError:
        reply = {"reason": "memory"}
    except SystemExit:
        reply = {"reason": "exit", "words": "called exit()"}
    except BaseException as error:
        words = shorten(format_exception_only(error)[-1], 100)
        reply = {"reason": "error", "words": f"raised {words}"}
    return json.dumps(reply)


if __name__ == "__main__":
    main(int(sys.argv[1]))
