"""Presents a lecture from a throw-away copy, so that a talk can never change it."""

import shutil
import tempfile
from collections.abc import Callable
from datetime import date
from pathlib import Path

import nbformat
from jupyter_core.paths import jupyter_data_dir
from nbformat.sign import NotebookNotary

from lecturekit import course
from lecturekit._support import reading
from lecturekit.common.language import tr
from lecturekit.common.printing import prose
from lecturekit.jupyter.lab import open_lab

EDITS = "talks"  # the folder in which the deck's copy.js saves live edits


def present(
    notebook: Path, options: list[str], read: Callable[[Path], nbformat.NotebookNode] = reading.file
) -> None:
    """Serve the deck until Ctrl+C. The options are JupyterLab's own."""
    try:
        folder = _make_copy(notebook, read(notebook))
        trust(folder / notebook.name, Path(jupyter_data_dir()))
    except reading.Unreadable as cause:
        words = tr("{name} cannot be read as a notebook.", name=notebook.name)
        raise course.Refusal(prose(words, str(cause))) from None
    except OSError as error:
        words = tr("{name} could not be copied for the talk: {why}", name=notebook.name, why=error)
        raise course.Refusal(words) from None
    at_start = _files(folder)
    words = tr(
        "Presenting a copy of {name}, so the lecture itself will not change.\n"
        'Edits that you make on the slides are kept in "{folder}".\n'
        "Keep this window open; Ctrl+C ends the talk.",
        name=notebook.name,
        folder=folder / EDITS,
    )
    print(words, flush=True)
    try:
        open_lab(folder, f"rise/{notebook.name}", options)
    finally:
        made = sorted({path for path, _ in _files(folder) - at_start})
        for path in made:
            print(tr('Kept from this talk: "{path}"', path=path))
        if not made:
            shutil.rmtree(folder, ignore_errors=True)


def trust(notebook: Path, jupyter_data: Path) -> None:
    """Let the notebook's stored players run their scripts, as `jupyter trust` does."""
    jupyter_data.mkdir(parents=True, exist_ok=True)
    notary = NotebookNotary(data_dir=str(jupyter_data))
    notary.sign(reading.file(notebook))
    notary.store.close()


def _make_copy(notebook: Path, lecture: nbformat.NotebookNode) -> Path:
    """A new folder with the lecture, the modules and styles beside it, and what its cells name."""
    copies = Path(jupyter_data_dir()) / "lecture-copies"
    copies.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{date.today()}_{notebook.stem}_", dir=copies))
    text = "\n".join(cell.source for cell in lecture.cells)
    lectures = {path.stem for path in course.lectures(notebook.parent)}
    for path in notebook.parent.iterdir():
        if path.is_dir():
            if f"{path.name}/" in text and path.name not in (EDITS, "solutions"):
                shutil.copytree(path, folder / path.name, ignore_dangling_symlinks=True)
        elif path.suffix in (".py", ".ipynb") and path.stem in lectures:
            continue
        elif path.is_file() and (path.suffix in (".py", ".css") or path.name in text):
            shutil.copyfile(path, folder / path.name)
    lecture.metadata.pop("jupytext", None)  # the copy has no .py to pair with
    nbformat.write(lecture, folder / notebook.name)
    return folder


def _files(folder: Path) -> set[tuple[Path, int]]:
    """Each file with the time of its last change, leaving out Python's and Jupyter's own."""
    litter = {*folder.glob("**/.*/**/*"), *folder.glob("**/__pycache__/*")}
    shown = set(folder.rglob("[!.]*")) - litter
    return {(path, path.stat().st_mtime_ns) for path in shown if path.is_file()}
