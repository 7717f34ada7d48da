"""A notebook in the reader's language: the English one, with other words and its own outputs."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import polib
from nbformat import NotebookNode, from_dict

from lecturekit._support import reading
from lecturekit.classroom import fingerprint, passages
from lecturekit.classroom.passages import Passage, Reword
from lecturekit.common import language
from lecturekit.course import Refusal

KEY = "course_language"  # in the metadata of a notebook that is not in English


def translated(path: Path) -> NotebookNode:
    """The stored outputs stay English unless they were made from just this code."""
    notebook, stored = with_english_outputs(path), stored_outputs(path)
    if stored and stored["code"] == code_and_outputs(notebook):
        for place, outputs in stored["outputs"].items():
            code_cells(notebook)[int(place)].outputs = from_dict(outputs)
    return notebook


def with_english_outputs(path: Path) -> NotebookNode:
    notebook = reading.file(path)
    if language.current() != language.ENGLISH:
        words = translations(_locale(path) / f"{path.stem}.po")
        if _is_solutions(path):  # their own words are apart, since they may be kept back
            words |= translations(_locale(path) / "solutions" / f"{path.stem}.po")
        reword(notebook, words.get)
        notebook.metadata[KEY] = language.current()
    return notebook


def stored_outputs(path: Path) -> dict[str, Any]:
    """Those that differ from the English, by the place of their cell among the code cells."""
    with reading.naming_the_cause():
        return dict(json.loads(reading.contents(outputs_of(path)) or "{}"))


def reword(notebook: NotebookNode, new_words: Reword) -> None:
    for cell in notebook.cells:
        walk = passages.in_code if cell.cell_type == "code" else passages.in_markdown
        cell.source = walk(cell.source, new_words)


def outputs_of(path: Path) -> Path:
    return _locale(path) / "outputs" / ("solutions" * _is_solutions(path)) / f"{path.stem}.json"


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def code_and_outputs(notebook: NotebookNode) -> str:
    return fingerprint.digest([[cell.source, cell.outputs] for cell in code_cells(notebook)])


def translations(catalogue: Path) -> dict[Passage, str]:
    """Without those that are marked as fuzzy: their English has changed."""
    entries = read(catalogue).translated_entries()
    return {Passage(entry.msgctxt, entry.msgid): entry.msgstr for entry in entries}


def read(catalogue: Path) -> polib.POFile:
    try:
        return _parsed(catalogue.read_text("utf-8-sig") if catalogue.exists() else "")
    except (OSError, UnicodeError) as error:
        raise Refusal(f"{catalogue} cannot be read as a catalogue: {error}") from None


@cache
def _parsed(text: str) -> polib.POFile:
    return polib.pofile(text, encoding="utf-8")


def _locale(path: Path) -> Path:
    return path.parents[_is_solutions(path)] / "locale" / language.current()


def _is_solutions(path: Path) -> bool:
    return path.parent.name == "solutions"
