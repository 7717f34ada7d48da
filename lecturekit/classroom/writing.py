"""Writes files so that an interruption leaves each of them whole, old or new."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import nbformat
from nbformat import NotebookNode

DRAFT = ".lectures-draft"


def write(path: Path, data: bytes) -> None:
    """Write a draft beside the file, and then swap it in."""
    draft = path.with_name(f".{path.name}{DRAFT}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def names_beside(path: Path, word: str) -> Iterator[Path]:
    """a_word.txt, a_word2.txt and so on, for a file that must not replace a.txt."""
    for number in count(1):
        yield path.with_stem(f"{path.stem}_{word}{number if number > 1 else ''}")


def sweep(folder: Path) -> None:
    """Remove the drafts of a run that was killed."""
    for draft in folder.glob(f".*{DRAFT}"):
        with suppress(OSError):
            draft.unlink()


def as_bytes(notebook: NotebookNode) -> bytes:
    """As Jupyter writes it, except that a cell's metadata keeps its order.

    Jupytext compares the two files of a pair as text, so to it the order is a difference.
    """
    fields = json.loads(nbformat.v4.writes(notebook))
    for written, cell in zip(fields["cells"], notebook.cells, strict=True):
        written["metadata"] = {
            key: value for key, value in cell.metadata.items() if key in written["metadata"]
        }
    text = json.dumps(fields, indent=1, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")  # half an emoji is valid JSON, but not UTF-8
