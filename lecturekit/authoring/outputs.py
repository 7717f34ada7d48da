"""Runs a notebook, and judges what its cells gave."""

import os
import re
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode, v4
from traitlets.config import Config

from lecturekit.course import ROOT, Refusal
from lecturekit.exercises.in_notebook import exercises_in
from lecturekit.exercises.report import PASSED

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
CELL_SECONDS = 300
UNRUN = "unrun"  # the tag of a cell whose output is each reader's own
_WIPED = re.compile(r"^.*\r(?!\n)", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def run(notebook: NotebookNode, folder: Path) -> None:
    """Fill in the outputs, leaving out whatever would differ on another day or machine."""
    sent: list[str] = []  # a kernel may die before it says which cell it began
    client = NotebookClient(
        notebook,
        on_cell_execute=lambda cell, cell_index: sent.append(cell.source),
        timeout=CELL_SECONDS,
        interrupt_on_timeout=True,
        allow_errors=True,
        skip_cells_with_tag=UNRUN,
        record_timing=False,
        store_widget_state=False,
        extra_arguments=["--log-level=ERROR"],
    )
    with tempfile.TemporaryDirectory() as profile:  # without the author's own IPython settings
        environment = os.environ | {"PYTHONHASHSEED": "0", "IPYTHONDIR": profile}
        client.config = own_sockets(profile)
        try:
            client.execute(cwd=folder, env=environment)
        except DeadKernelError:
            raise Refusal("\n".join(["The kernel died in this cell:", *sent[-1:]])) from None
    notebook.metadata.language_info.pop("version", None)
    for cell in _code_cells(notebook):
        cell.outputs = as_seen(as_seen(cell.outputs))  # a wiped line may have split a block
        for output in cell.outputs:
            # A widget's view is an error message once its kernel has gone; its still remains.
            output.get("data", {}).pop(WIDGET_VIEW, None)
            if output.output_type == "error":
                output.traceback = [_without_folders(line) for line in output.traceback]


def own_sockets(folder: str) -> Config:
    """Files in place of ports: kernels that start together may find the same port free."""
    files = {"transport": "ipc", "ip": os.path.join(folder, "kernel")}
    return Config(KernelManager={} if os.name == "nt" else files)


def as_seen(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Printed text in whole blocks, less any progress line that was wiped: both depend on speed."""
    seen = []
    for stream, group in groupby(outputs, key=lambda output: output.get("name")):
        if stream is None:
            seen += list(group)
        elif text := _WIPED.sub("", "".join(output.text for output in group)):
            seen.append(v4.new_output("stream", name=stream, text=text))
    return seen


def problems(notebook: NotebookNode, path: Path) -> list[str]:
    """Why the outputs of this run must not be stored."""
    if found := list(failures(notebook)):
        # Later failures mostly follow from the first, so a line is enough for each.
        return [found[0], *(failure.splitlines()[0] for failure in found[1:])]
    return list(wrong_solutions(notebook)) if path.parent.name == "solutions" else []


def failures(notebook: NotebookNode) -> Iterator[str]:
    """A report on each cell that raised and is not tagged as meant to."""
    for cell in _code_cells(notebook):
        for output in cell.outputs:
            if output.output_type == "error" and not _tagged(cell, "raises-exception"):
                traceback = _COLOUR.sub("", "\n".join(output.traceback))
                yield f"{_name(cell)} raised {output.ename}: {output.evalue}\n{traceback}"


def wrong_solutions(notebook: NotebookNode) -> Iterator[str]:
    """For a notebook of worked solutions: what each check that did not pass has said."""
    for cell in _code_cells(notebook):
        for each in exercises_in([cell]):
            if each.verdict != PASSED:
                said = (output.get("data", {}).get("text/plain", "") for output in cell.outputs)
                yield f"The worked solution of `{each.name}` does not pass.\n{''.join(said)}"


def blemishes(notebook: NotebookNode) -> Iterator[str]:
    """What else a reader should not find: a cell not run, a stray complaint, an idle tag."""
    for count, cell in enumerate(_code_cells(notebook), start=1):
        raised = any(output.output_type == "error" for output in cell.outputs)
        stderr = "".join(output.text for output in cell.outputs if output.get("name") == "stderr")
        if cell.execution_count != count:
            yield f"{_name(cell)} was not run in its turn"
        if _tagged(cell, "raises-exception") and not raised:
            yield f"{_name(cell)} is tagged raises-exception but raised nothing"
        if _tagged(cell, "type-error") and not stderr:
            yield f"{_name(cell)} is tagged type-error but drew no complaint"
        if stderr and not _tagged(cell, "type-error"):
            yield f"{_name(cell)} drew a complaint:\n{_COLOUR.sub('', stderr).rstrip()}"


def _code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    code = [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]
    return [cell for cell in code if not _tagged(cell, UNRUN)]


def _tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def _name(cell: NotebookNode) -> str:
    opening = " ".join(cell.source.split())[:60]
    return f"In [{cell.execution_count or ' '}] `{opening}`"


def _without_folders(line: str) -> str:
    """A traceback's line with lib/hanoi.py in place of the path that leads there."""
    for folder in (sysconfig.get_path("purelib"), sysconfig.get_path("stdlib"), ROOT, sys.prefix):
        full = f"{folder}{os.sep}"
        line = line.replace(full, "").replace(full.replace(str(Path.home()), "~", 1), "")
    return line
