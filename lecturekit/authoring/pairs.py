"""Keeps a lecture's .py and .ipynb in step without losing an edit to either.

File times say little after a clone, so the .ipynb records a fingerprint of each cell as it was
when the two last agreed. Whichever side differs from that record is the one that was edited.
"""

from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

from nbformat import NotebookNode

from lecturekit._support import reading
from lecturekit.authoring import script
from lecturekit.classroom import fingerprint, writing
from lecturekit.course import Refusal

RECORD = "built_from"


def read(path: Path) -> NotebookNode:
    """Either file of a pair."""
    try:
        notebook = reading.file(path)
    except reading.Unreadable as cause:
        raise Refusal(f"{path.name} cannot be read, so nothing was changed. {cause}") from cause
    notebook.metadata.get("jupytext", {}).pop("text_representation", None)  # its own version
    return script.restored(notebook)


def agree(path: Path) -> bool:
    """Whether both files of the pair exist, and hold the same cells."""
    sides = [path, path.with_suffix(".py")]
    return all(map(Path.exists, sides)) and len({script.write(read(side)) for side in sides}) == 1


def is_built(path: Path) -> bool:
    """Whether the pair agrees, and the .ipynb and its checks are as the last build left them."""
    if not agree(path):
        return False
    notebook = read(path)
    saved_by_jupyter = "version" in notebook.metadata.get("language_info", {})
    return notebook.metadata.get(RECORD) == _build_record(notebook, path) and not saved_by_jupyter


def reconcile(path: Path) -> NotebookNode:
    """The cells to run. An edit that is only in the .ipynb is first written to the .py."""
    script_path = path.with_suffix(".py")
    if not path.exists():
        return read(script_path)
    stored = read(path)
    if notebook_leads(path, stored):
        writing.write(script_path, script.write(stored))
        print(f"{script_path.name}: took the edits made in {path.name}")
    source = read(script_path)
    if _fingerprints(source) == _fingerprints(stored) != _last_agreed(stored):
        # Recorded before the run, so that fixing a cell that fails is not taken for a clash.
        note_agreement(stored)
        writing.write(path, writing.as_bytes(stored))
    _keep_attachments(stored, source)
    return source


def note_agreement(notebook: NotebookNode) -> None:
    """Record that the .py holds what the notebook now does."""
    if (now := _fingerprints(notebook)) != _last_agreed(notebook):
        notebook.metadata[RECORD] = {"cells": " ".join(now)}


def save(notebook: NotebookNode, path: Path) -> None:
    """Write a notebook that has just run, with ids that depend on nothing but each cell's text."""
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        name = fingerprint.short(cell.source)
        cell.id = f"{name}-{seen[name]}" if seen[name] else name
        seen[name] += 1
    notebook.metadata[RECORD] = _build_record(notebook, path)
    writing.write(path, writing.as_bytes(notebook))


def notebook_leads(path: Path, stored: NotebookNode) -> bool:
    """Whether the .ipynb has edits that the .py should take. Refuses if that is not certain."""
    script_path = path.with_suffix(".py")
    if not script_path.exists():
        return True
    agreed, now = _last_agreed(stored), _fingerprints(stored)
    if stored.metadata.get(RECORD, {}).get("run") == fingerprint.short(stored.cells):
        agreed[1:] = now[1:]  # the cells are as built, perhaps by a release with other fingerprints
    in_script = _edits(agreed, _fingerprints(read(script_path)))
    in_notebook = _edits(agreed, now)
    # Jupytext saves both files, so an edit may well be on both sides.
    if in_notebook <= in_script:
        return False
    if not in_script <= in_notebook:
        trouble = f"{script_path.name} and {path.name} were both edited"
    elif script_path.stat().st_mtime_ns > path.stat().st_mtime_ns:
        # As after `git checkout` of the .py alone: the edit may be one that is no longer wanted.
        trouble = f"{path.name} has an edit that the newer {script_path.name} lacks"
    else:
        return True
    raise Refusal(
        f"{trouble}, so neither was changed.\n"
        f'See how they differ with: jupytext --diff "{script_path}" "{path}"\n'
        "Copy what you want to keep into one of them, delete the other, and try again."
    )


def _edits(old: list[str], new: list[str]) -> set[tuple[object, ...]]:
    """Each old cell that was deleted or replaced, and each new one with the place where it came."""
    edits: set[tuple[object, ...]] = set()
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    for kind, start, stop, new_start, new_stop in matcher.get_opcodes():
        if kind != "equal":
            edits.update((kind, place) for place in range(start, stop))
            edits.update(("came", start, *cell) for cell in enumerate(new[new_start:new_stop]))
    return edits


def _fingerprints(notebook: NotebookNode) -> list[str]:
    """Of as much of the notebook as the .py can hold."""
    return fingerprint.of_parts(script.restored(reading.script(script.write(notebook))))


def _build_record(notebook: NotebookNode, path: Path) -> dict[str, str]:
    record = {"cells": " ".join(_fingerprints(notebook)), "run": fingerprint.short(notebook.cells)}
    checks = (path.parents[1] if path.parent.name == "solutions" else path.parent) / "checks"
    if (own := checks / f"{path.stem}.py").exists():
        shared = sorted(checks.glob("[!0-9]*.py"))
        texts = [each.read_bytes().replace(b"\r\n", b"\n") for each in [own, *shared]]
        record["checks"] = fingerprint.short(b"".join(texts))
    return record


def _last_agreed(notebook: NotebookNode) -> list[str]:
    return str(notebook.metadata.get(RECORD, {}).get("cells", "")).split()


def _keep_attachments(stored: NotebookNode, source: NotebookNode) -> None:
    """An image pasted into a Markdown cell is held by the .ipynb alone."""
    for old in stored.cells:
        for name, image in old.get("attachments", {}).items():
            for cell in source.cells:
                if cell.cell_type == "markdown" and f"attachment:{name}" in cell.source:
                    cell.setdefault("attachments", {})[name] = image
