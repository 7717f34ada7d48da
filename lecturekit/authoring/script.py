"""A notebook as a .py file and back, with every cell exactly as it was typed.

The format is Jupytext's "percent". It cannot hold every cell: an unclosed docstring swallows the
cells after it, and a comment that starts with `# %%` splits its cell in two. Such a cell is marked
`quoted=true`, and each of its lines is written as a JSON string in a comment. Jupytext also drops
the empty lines at the end of a cell, so their number is written as `final_newlines=1`.
"""

import json
import warnings
from contextlib import suppress
from copy import deepcopy

import jupytext
from nbformat import NotebookNode

from lecturekit._support import reading


def write(notebook: NotebookNode) -> bytes:
    cells = [_without_outputs(cell) for cell in notebook.cells]
    for cell in cells:
        if final_newlines := len(cell.source) - len(cell.source.rstrip("\n")):
            cell.source = cell.source[:-final_newlines]
            cell.metadata.final_newlines = final_newlines
    while True:
        draft = NotebookNode(notebook, cells=deepcopy(cells))
        with warnings.catch_warnings(action="ignore"):  # about metadata that a .py cannot hold
            data: bytes = jupytext.writes(draft, reading.SCRIPT_FORMAT).encode(errors="replace")
        misread = _first_misread(cells, data)
        if misread is None:
            return data
        _quote(misread)


def restored(notebook: NotebookNode) -> NotebookNode:
    """Undo what `write` did to any cell. Jupytext alone copies that into the .ipynb too."""
    for cell in notebook.cells:
        with suppress(ValueError, TypeError):  # if it was rewritten by hand, it stays as it is
            ending = "\n" * cell.metadata.pop("final_newlines", 0)
            if cell.metadata.pop("quoted", False):
                lines = cell.source.splitlines()
                cell.source = "\n".join(json.loads(line.removeprefix("# ")) for line in lines)
            cell.source += ending
    return notebook


def _quote(cell: NotebookNode) -> None:
    if cell.metadata.get("quoted"):
        raise ValueError(f"A .py file cannot hold a cell with this metadata: {cell.metadata}")
    comment = "# " if cell.cell_type == "code" else ""  # Jupytext comments out the other kinds
    cell.source = "\n".join(comment + json.dumps(line) for line in cell.source.split("\n"))
    cell.metadata.quoted = True


def _first_misread(cells: list[NotebookNode], data: bytes) -> NotebookNode | None:
    """Reading the text back finds every kind of trouble, with no list of kinds to keep."""
    try:
        found = [(cell.cell_type, cell.source) for cell in reading.script(data).cells]
    except reading.Unreadable:  # a cell that looks like a header or a marker can stop the reader
        return next((cell for cell in cells if not cell.metadata.get("quoted")), cells[-1])
    for place, cell in enumerate(cells):
        expected = [(cell.cell_type, cell.source)]
        if found[place : None if cell is cells[-1] else place + 1] != expected:
            return cell
    return None


def _without_outputs(cell: NotebookNode) -> NotebookNode:
    return deepcopy(NotebookNode(cell, outputs=[]) if "outputs" in cell else cell)
