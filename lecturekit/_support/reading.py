"""Reads text and notebooks, however an editor or another system saved them."""

import codecs
import json
import os
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nbformat import NotebookNode

_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class Unreadable(ValueError):
    """The file is damaged, or is not of the kind that its name says."""


def contents(path: Path) -> bytes | None:
    """None if there is nothing to lose: no file, or a blank one, as a full disk leaves."""
    if not os.path.lexists(path):
        return None
    try:
        data = path.read_bytes()
    except OSError:
        return b"\xff"  # not text, so it is left alone like any damaged file
    with suppress(Unreadable):
        if not text(data).strip():
            return None
    return data


def has_byte_order_mark(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF8, *_UTF16_MARKS))


def text(data: bytes) -> str:
    try:
        decoded = data.decode("utf-16" if data.startswith(_UTF16_MARKS) else "utf-8-sig")
    except UnicodeError as error:
        raise Unreadable("It is not saved as UTF-8.") from error
    return decoded.replace("\r\n", "\n").replace("\r", "\n")


def stored_cells(data: bytes) -> Any:
    """For a kernel: nbformat takes seconds to import, and a browser's kernel lacks it."""
    return json.loads(data)["cells"]


def notebook(data: bytes) -> "NotebookNode":
    """The notebook in an .ipynb file. It is not validated, which would be slow."""
    import nbformat

    try:
        with warnings.catch_warnings(action="ignore"):
            found: NotebookNode = nbformat.convert(nbformat.reader.reads(text(data)), 4)
        parts = [found, *found.cells]
        if all(isinstance(part.metadata, dict) for part in parts) and all(
            isinstance(cell.source, str) and cell.cell_type for cell in found.cells
        ):
            return found
    except Exception as error:  # JSON and nbformat each have errors of their own
        raise Unreadable(str(error)) from error
    raise Unreadable("It is not a notebook.")
