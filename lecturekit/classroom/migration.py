"""Turns the Jupytext pairs of a format 1 copy into plain notebooks.

It goes by what the files hold, not by the record's format. A pair can come back later: from a tab
that was left open, from a checkpoint, or from a backup.
"""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

from nbformat import NotebookNode

from lecturekit._support import reading
from lecturekit.classroom import fingerprint, writing
from lecturekit.classroom.outcome import Action, Outcome
from lecturekit.classroom.record import Entry, Record
from lecturekit.classroom.release import Item
from lecturekit.classroom.stamp import Stamp, stamp_of
from lecturekit.common.language import tr

# What the course's pairs say of themselves. A pair that a student set up is left alone.
_FILTER = "rise,-jupytext.text_representation.jupytext_version"
_PAIRING = {"formats": "ipynb,py:percent", "notebook_metadata_filter": _FILTER}


def migrate(folder: Path, record: Record, items: list[Item]) -> Iterator[Outcome]:
    """Copies that the student made of a lecture are converted too, whatever their names."""
    ours = {text for entry in record.entries.values() for text in entry.texts}
    ours |= {item.version for item in items}
    files = [*folder.glob("[!.]*"), *folder.glob("solutions/[!.]*")]
    for path in sorted({file.with_suffix(".ipynb") for file in files if _may_be_paired(file)}):
        name = path.relative_to(folder).as_posix()
        try:
            pair = _Pair(path, record.entries.get(name, Entry()), ours)
            if _is_paired(pair.notebook) or _is_paired(pair.script):
                record.save(folder)  # as format 2, so that an older release leaves the copy alone
                yield Outcome(Action.CONVERTED, name, tuple(pair.convert()))
        except OSError as error:
            yield Outcome.failure(name, error)


class _Pair:
    def __init__(self, path: Path, entry: Entry, ours: set[str]) -> None:
        self.path, self.script_path = path, path.with_suffix(".py")
        self.ours = ours
        self.damage: dict[Path, reading.Unreadable] = {}
        self.notebook, self.script = self._read(self.path), self._read(self.script_path)
        # Only format 1 gave out pairs, so this one started as the oldest text in its entry.
        self.stamp = Stamp(next(iter(entry.texts), ""))
        for side in (self.script, self.notebook):
            if side and not self._is_edited(side):
                self.stamp = Stamp.for_lecture(side)

    def convert(self) -> Iterator[str]:
        """The .py goes last, so that a run that is cut short can start again."""
        notebook, script = self.notebook, self.script
        for path, cause in self.damage.items():
            yield tr(
                "{name} cannot be read, and was left as it is. {why}", name=path.name, why=cause
            )
        if script and not notebook and not self.damage:
            self._save(script, self.path)
        elif script and (not notebook or self._script_has_more(notebook, script)):
            if notebook and not self._is_edited(notebook):
                from jupytext.combine import combine_inputs_with_outputs

                notebook = combine_inputs_with_outputs(script, notebook, reading.SCRIPT_FORMAT)
                self._save(notebook, self.path)
                yield tr(
                    "It now has the edits that were only in {name}.", name=self.script_path.name
                )
            else:
                old, new = self.script_path.name, self._save_beside(script)
                yield tr("{old} differed from it, and is now {new}.", old=old, new=new)
        if notebook and _is_paired(notebook):
            self._save(notebook, self.path)
        if self.script_path not in self.damage:
            self.script_path.unlink(missing_ok=True)

    def _read(self, path: Path) -> NotebookNode | None:
        """None for a file that is missing, blank or damaged."""
        try:
            return reading.file(path) if reading.contents(path) else None
        except reading.Unreadable as cause:
            self.damage[path] = cause
            return None

    def _is_edited(self, side: NotebookNode) -> bool:
        return fingerprint.of_notebook(side) not in self.ours

    def _script_has_more(self, notebook: NotebookNode, script: NotebookNode) -> bool:
        import jupytext

        if not self._is_edited(script) or _is_same(script, notebook):
            return False
        # Jupytext misreads some cells, such as one with an unclosed docstring. If this .py is what
        # it wrote for the notebook, then the notebook has the cells as they were typed.
        paired = deepcopy(notebook)
        paired.metadata.jupytext = dict(_PAIRING)
        with suppress(reading.Unreadable), reading.naming_the_cause():
            written = jupytext.writes(paired, reading.SCRIPT_FORMAT)
            return not _is_same(script, reading.script(written.encode()))
        return True

    def _save_beside(self, script: NotebookNode) -> str:
        for path in writing.names_beside(self.path, "from_py"):
            if reading.contents(path) is None:
                self._save(script, path)
                break
            with suppress(reading.Unreadable):
                if _is_same(script, reading.file(path)):
                    break
        return path.name

    def _save(self, notebook: NotebookNode, path: Path) -> None:
        (stamp_of(notebook) or self.stamp).put_on(notebook)
        writing.write(path, writing.as_bytes(notebook))


def _may_be_paired(path: Path) -> bool:
    """A quick look, so that a copy with no pairs never waits for Jupytext to load."""
    with suppress(OSError):
        return path.suffix in (".py", ".ipynb") and _FILTER.encode() in path.read_bytes()
    return False


def _is_paired(notebook: NotebookNode | None) -> bool:
    pairing = notebook and notebook.metadata.get("jupytext")
    return isinstance(pairing, dict) and _PAIRING.items() <= pairing.items()


def _is_same(one: NotebookNode, other: NotebookNode) -> bool:
    return fingerprint.of_notebook(one) == fingerprint.of_notebook(other)
