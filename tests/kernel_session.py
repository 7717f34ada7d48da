"""A real kernel to type cells into."""

import os
from contextlib import contextmanager
from dataclasses import dataclass, field
from textwrap import dedent

import pytest
from nbval.kernel import start_new_kernel

from lecturekit.kernel.typecheck.checker import SWITCH


@dataclass
class Outcome:
    ok: bool = True
    stdout: str = ""
    stderr: str = ""
    value: str | None = None
    traceback: str = ""
    error_value: str = ""
    displays: list = field(default_factory=list)
    formats: dict = field(default_factory=dict)  # of the value

    @property
    def complaint_lines(self):
        headings = (line for line in self.stderr.splitlines() if line.startswith("Type check, "))
        return [int(heading.split()[3].rstrip(":")) for heading in headings]


class Session:
    def __init__(self, manager, client):
        self.manager, self.client = manager, client

    def run(self, source, stop_when=None):
        """Run a cell. One that starts with a line break is dedented first.

        Stop is pressed as soon as the cell has printed the text `stop_when`.
        """
        outcome = Outcome()

        def collect(message):
            nonlocal stop_when
            content = message["content"]
            match message["msg_type"]:
                case "stream":
                    vars(outcome)[content["name"]] += content["text"]
                    if stop_when and stop_when in outcome.stdout + outcome.stderr:
                        stop_when = None
                        self.manager.interrupt_kernel()
                case "display_data":
                    outcome.displays.append(content["data"])
                case "execute_result":
                    outcome.formats = content["data"]
                    outcome.value = content["data"]["text/plain"]
                case "error":
                    outcome.traceback = "\n".join(content["traceback"])
                    outcome.error_value = content["evalue"]

        source = dedent(source[1:]) if source.startswith("\n") else source
        reply = self.client.execute_interactive(
            source, output_hook=collect, timeout=120, stop_on_error=False
        )
        outcome.ok = reply["content"]["status"] == "ok"
        return outcome

    def quietly(self, *sources):
        """Run cells that must neither fail nor draw a complaint; give the last one's value."""
        for source in sources:
            outcome = self.run(source)
            assert outcome.ok and not outcome.stderr, (source, outcome)
        return outcome.value


@contextmanager
def new_session(folder, *options, **variables):
    environment = {**os.environ, SWITCH: "on", **variables}
    manager, client = start_new_kernel(
        cwd=str(folder),
        env=environment,
        extra_arguments=["--HistoryManager.enabled=False", *options],
    )
    try:
        yield Session(manager, client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    with new_session(tmp_path_factory.mktemp("student")) as session:
        session.quietly("%load_ext lib")
        yield session


@pytest.fixture
def kernel(loaded):
    """The module's kernel, with the last test's names gone."""
    loaded.quietly("[globals().pop(name) for name in get_ipython().run_line_magic('who_ls', '')];")
    return loaded
