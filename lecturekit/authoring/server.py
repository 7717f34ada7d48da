"""A JupyterLab server on the loopback address, for as long as a `with` block lasts."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

from jupyter_server.serverapp import list_running_servers

from lecturekit.jupyter.lab import lab_options
from lecturekit.jupyter.talk import trust

START_SECONDS = 90
# These keep a server away from the user's own settings and trusted notebooks.
_OWN_FOLDERS = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")


@dataclass(frozen=True)
class Server:
    folder: Path
    address: str
    token: str
    jupyter_data: Path

    def url(self, route: str) -> str:
        return f"{self.address}{quote(route)}?token={self.token}"

    def ask(self, method: str, route: str) -> Any:
        """One call of Jupyter's REST API."""
        request = Request(self.url(f"api/{route}"), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return json.loads(response.read() or "null")

    def trust(self, name: str) -> None:
        trust(self.folder / name, self.jupyter_data)

    def close_sessions(self) -> None:
        for session in self.ask("GET", "sessions"):
            with suppress(HTTPError):  # a deck that has just been closed ends its own
                self.ask("DELETE", f"sessions/{session['id']}")


def copy_course(folder: Path, scratch: Path) -> Path:
    """A copy to open in a browser, which saves what it opens without being asked."""
    return Path(shutil.copytree(folder, scratch / "course", ignore=shutil.ignore_patterns(".*")))


@contextmanager
def serve(folder: Path, scratch: Path, command: Sequence[str] = ()) -> Iterator[Server]:
    """Plain JupyterLab, unless the command names another module that starts it."""
    command = command or ["jupyterlab", *lab_options(folder)]
    token = secrets.token_hex(24)
    home, log = scratch / "jupyter", scratch / "server.log"
    variables = os.environ | dict.fromkeys(_OWN_FOLDERS, str(home)) | {"JUPYTER_TOKEN": token}
    # The system picks the port: two servers that start together would both find 8888 free.
    options = ["--port=0", "--no-browser", "--expose-app-in-browser", "-y"]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", *command, *options],
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        yield Server(folder, _address(process, home, log), token, home)
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def _address(process: "subprocess.Popen[bytes]", runtime: Path, log: Path) -> str:
    """The server notes its address in a file."""
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if "is running at" in log.read_text(errors="replace"):
            for server in list_running_servers(str(runtime)):
                return str(server["url"])
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text(errors='replace')}")
