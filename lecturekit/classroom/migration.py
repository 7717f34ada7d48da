"""Turns the Jupytext pairs of a format 1 copy into plain notebooks.

It goes by what the files hold, not by the record's format. A pair can come back later: from a tab
that was left open, from a checkpoint, or from a backup.
"""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import count
from pathlib import Path

from nbformat import NotebookNode

from lecturekit._support import reading
from lecturekit.classroom import fingerprint, writing
from lecturekit.classroom.outcome import Action, Outcome
from lecturekit.classroom.record import Entry, Record
from lecturekit.classroom.release import Item
from lecturekit.classroom.stamp import Stamp, stamp_of

# What the course's pairs say of themselves. A pair that a student set up is left alone.
_FILTER = "rise,-jupytext.text_representation.jupytext_version"
_PAIRING = {"formats": "ipynb,py:percent", "notebook_metadata_filter": _FILTER}


def migrate(folder: Path, record: Record, items: list[Item]) -> Iterator[Outcome]:
    """Copies that the student made of a lecture are converted too, whatever their names."""
    ours = {text for entry in record.entries.values() for text in entry.texts}
    ours |= {item.version for item in items}
    files = [
        file
        for parent in (folder, folder / "solutions")
        for pattern in ("[!.]*.py", "[!.]*.ipynb")
        for file in parent.glob(pattern)
    ]
    for path in sorted({file.with_suffix(".ipynb") for file in files if _may_be_paired(file)}):
        name = path.relative_to(folder).as_posix()
        pair = _Pair(path, record.entries.get(name, Entry()), ours)
        if pair.is_the_courses:
            try:
                record.save(folder)  # as format 2, so that an older release leaves the copy alone
                yield Outcome(Action.CONVERTED, name, tuple(pair.convert()))
            except OSError as error:
                yield Outcome.failure(name, error)


class _Pair:
    def __init__(self, path: Path, entry: Entry, ours: set[str]) -> None:
        self.path, self.script_path = path, path.with_suffix(".py")
        self.ours = ours
        self.notebook, self.script = _read(self.path), _read(self.script_path)
        # Only format 1 gave out pairs, so this one started as the oldest text in its entry.
        self.stamp = Stamp(next(iter(entry.texts), ""))
        for side in (self.script, self.notebook):
            if side is not None and fingerprint.of_notebook(side) in ours:
                self.stamp = Stamp.for_lecture(side)

    @property
    def is_the_courses(self) -> bool:
        return any(_is_paired(side) for side in (self.notebook, self.script) if side is not None)

    def convert(self) -> Iterator[str]:
        """The .py goes last, so that a run that is cut short can start again."""
        notebook, script = self.notebook, self.script
        if script is not None and reading.contents(self.path) is None:
            self._save(script, self.path)
        elif script is not None and (notebook is None or self._script_has_more(notebook, script)):
            if notebook is not None and fingerprint.of_notebook(notebook) in self.ours:
                self._save(_with_outputs(script, notebook), self.path)
                notebook = None
                yield f"It now has the edits that were only in {self.script_path.name}."
            else:
                name = self._save_beside(script)
                yield f"{self.script_path.name} differed from it, and is now {name}."
        if notebook is not None and _is_paired(notebook):
            self._save(notebook, self.path)
        if script is None and reading.contents(self.script_path) is not None:
            yield f"{self.script_path.name} cannot be read, and was left as it is."
        else:
            self.script_path.unlink(missing_ok=True)

    def _script_has_more(self, notebook: NotebookNode, script: NotebookNode) -> bool:
        text = fingerprint.of_notebook(script)
        if text in self.ours or text == fingerprint.of_notebook(notebook):
            return False
        # Jupytext misreads some cells, such as one with an unclosed docstring. If this .py is what
        # it wrote for the notebook, then the notebook has the cells as they were typed.
        paired = deepcopy(notebook)
        paired.metadata.jupytext = dict(_PAIRING)
        with suppress(reading.Unreadable):
            return text != fingerprint.of_notebook(_read_script(_write_script(paired)))
        return True

    def _save_beside(self, script: NotebookNode) -> str:
        for number in count(1):
            path = self.path.with_stem(f"{self.path.stem}_from_py{number if number > 1 else ''}")
            if reading.contents(path) is None:
                self._save(script, path)
            there = _read(path)
            if there and fingerprint.of_notebook(there) == fingerprint.of_notebook(script):
                break
        return path.name

    def _save(self, notebook: NotebookNode, path: Path) -> None:
        (stamp_of(notebook) or self.stamp).put_on(notebook)
        writing.write(path, writing.as_bytes(notebook))


def _may_be_paired(path: Path) -> bool:
    """A quick look, so that a copy with no pairs never waits for Jupytext to load."""
    with suppress(reading.Unreadable):
        return _FILTER in reading.text(reading.contents(path) or b"")
    return False


def _is_paired(notebook: NotebookNode) -> bool:
    pairing = notebook.metadata.get("jupytext")
    return isinstance(pairing, dict) and _PAIRING.items() <= pairing.items()


def _read(path: Path) -> NotebookNode | None:
    """None for a file that is missing, blank or damaged."""
    with suppress(reading.Unreadable):
        if data := reading.contents(path):
            is_script = path.suffix == ".py"
            return _read_script(reading.text(data)) if is_script else reading.notebook(data)
    return None


def _read_script(text: str) -> NotebookNode:
    import jupytext

    if "\0" in text:
        raise reading.Unreadable("It is not text.")
    try:
        with warnings.catch_warnings(action="ignore"):
            notebook: NotebookNode = jupytext.reads(text, "py:percent")
    except Exception as error:  # YAML and Jupytext each have errors of their own
        raise reading.Unreadable(str(error)) from error
    return notebook


def _write_script(notebook: NotebookNode) -> str:
    import jupytext

    try:
        with warnings.catch_warnings(action="ignore"):
            return str(jupytext.writes(notebook, "py:percent"))
    except Exception as error:
        raise reading.Unreadable(str(error)) from error


def _with_outputs(script: NotebookNode, notebook: NotebookNode) -> NotebookNode:
    """The script's cells, each with its id and stored outputs if it was not changed."""
    stored = {(cell.cell_type, cell.source): cell for cell in reversed(notebook.cells)}
    for cell in script.cells:
        if old := stored.pop((cell.cell_type, cell.source), None):
            cell.update({key: old[key] for key in old.keys() - {"metadata"}})
    return script
