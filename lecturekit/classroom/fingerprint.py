"""Fingerprints of what a person wrote, which running or saving a notebook does not change.

Students' folders hold these. If they are computed differently, every untouched lecture looks
edited: such a change needs a new record format.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from nbformat import NotebookNode

# What editors and our own tools add by themselves. Any other key came from a person, and counts.
_NOTEBOOK_NOISE = {
    *("built_from", "colab", "course_version", "interpreter", "jupytext", "kernelspec"),
    *("language_info", "orig_nbformat", "signature", "toc", "vscode", "widgets"),
}
_CELL_NOISE = {
    *("ExecuteTime", "autoscroll", "cell_marker", "collapsed", "colab", "editable", "execution"),
    *("executionInfo", "id", "jp-MarkdownHeadingCollapsed", "jupyter", "lines_to_next_cell"),
    *("lines_to_end_of_cell_marker", "outputId", "pycharm", "scrolled", "trusted", "vscode"),
}
SHORT = 8  # hexadecimal digits: enough to tell apart the cells of one notebook


def digest(value: object) -> str:
    """Of bytes, or of anything that JSON can hold."""
    if not isinstance(value, bytes):
        value = json.dumps(value, sort_keys=True, default=str).encode()
    return hashlib.sha256(value).hexdigest()[:16]


def of_text(text: str) -> str:
    return digest(_trimmed(text))


def of_notebook(notebook: NotebookNode) -> str:
    return digest(_parts(notebook))


def of_parts(notebook: NotebookNode) -> list[str]:
    """One for the notebook's settings, then one for each of its `written_cells`."""
    return [*map(short, _parts(notebook))]


def of_cell(cell: NotebookNode) -> str:
    return short(_part(cell))


def short(value: object) -> str:
    return digest(value)[:SHORT]


def settings(notebook: NotebookNode) -> dict[str, Any]:
    """The metadata that a person chose."""
    return _chosen(notebook.metadata, _NOTEBOOK_NOISE)


def cell_settings(cell: NotebookNode) -> dict[str, Any]:
    return _chosen(cell.metadata, _CELL_NOISE)


def written_cells(notebook: NotebookNode) -> list[NotebookNode]:
    """Empty cells do not count: Shift+Enter on the last cell adds one."""
    return [cell for cell in notebook.cells if _trimmed(cell.source)]


def _parts(notebook: NotebookNode) -> list[object]:
    return [settings(notebook), *map(_part, written_cells(notebook))]


def _part(cell: NotebookNode) -> object:
    metadata = cell_settings(cell)
    return [cell.cell_type, _trimmed(cell.source), metadata, cell.get("attachments") or {}]


def _chosen(metadata: Mapping[str, Any], noise: set[str]) -> dict[str, Any]:
    """JupyterLab's property inspector fills in blanks for any cell that is only looked at."""
    blanks: tuple[object, ...] = ([], "", {"slide_type": ""})
    return {
        key: value for key, value in metadata.items() if key not in noise and value not in blanks
    }


def _trimmed(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")
