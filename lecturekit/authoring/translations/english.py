"""Gathers the English of each catalogue: from the notebooks, the checks, the pages and the kit."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

from babel.messages.extract import extract
from jinja2.ext import babel_extract
from polib import POEntry

from lecturekit import course
from lecturekit._support import reading
from lecturekit.classroom import passages, translating
from lecturekit.classroom.passages import Passage
from lecturekit.exercises.definition import catalogue

KIT_LOCALE = course.ROOT / "lecturekit" / "locale"
PAGES = [
    course.ROOT / f"docs/students/{name}.md" for name in ("install", "browser", "troubleshooting")
]
_CALLS: Any = {"tr": None, "N_": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
_NOTE = "Translators:"
_IN_TEMPLATES: Any = {"parse_template_string": True, "silent": "false"}


def by_catalogue(folder: Path, language: str) -> dict[Path, list[POEntry]]:
    """Each passage once, in the order of reading."""
    own, kit = folder / "locale" / language, KIT_LOCALE / language
    found = {
        kit / "kit.po": [*_marked("lib", ".py"), *_marked("lecturekit", ".py", ".j2")],
        kit / "page.po": [*_marked("lecturekit", ".js")],
        own / "checks.po": [*_of_exercises(), *_marked("notebooks/checks", ".py")],
        own / "pages.po": [*_of_pages()],
    }
    for path in course.all_notebooks(folder):
        shared = {each.msgid_with_context for each in found.get(own / f"{path.stem}.po", [])}
        entries = [e for e in _of_notebook(path, folder) if e.msgid_with_context not in shared]
        found[own / path.relative_to(folder).with_suffix(".po")] = entries
    return {path: _once_each(entries) for path, entries in found.items()}


def _marked(folder: str, *suffixes: str) -> Iterator[POEntry]:
    for path in sorted((course.ROOT / folder).rglob("*")):
        if path.suffix not in suffixes:
            continue
        with path.open("rb") as file:
            found = list(extract(_READERS[path.suffix], file, _CALLS, [_NOTE], _IN_TEMPLATES))
        for _, text, comments, context in found:
            one, many = (text, "") if isinstance(text, str) else text
            yield POEntry(
                msgctxt=context,
                msgid=one,
                msgid_plural=many,
                comment=" ".join(comments),
                occurrences=[(path.relative_to(course.ROOT).as_posix(), "")],
                flags=["python-brace-format"] * ("{" in one + many),
            )


def _in_python(
    file: BinaryIO, *_: object, options: object
) -> Iterator[tuple[int, str, list[str | None], list[str]]]:
    """Babel's own reader misses a call inside another, or beside an f-string."""
    source = file.read().decode()
    lines, last = source.split("\n"), 0
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [getattr(each, "value", None) for each in call.args]
        if (name := getattr(call.func, "id", "")) in _CALLS and isinstance(texts[0], str):
            above = "\n".join(lines[max(call.lineno - 4, last) : call.lineno])
            last = call.lineno  # a note is for one message
            notes = re.findall(rf"# ({_NOTE}.*(?:\n *#.*)*)", above)
            words = [text if isinstance(text, str) else None for text in texts]
            yield call.lineno, name, words, [re.sub(r"\n *#", "", note) for note in notes]


_READERS: dict[str, Any] = {".py": _in_python, ".j2": babel_extract, ".js": "javascript"}


def _of_exercises() -> Iterator[POEntry]:
    for exercise in catalogue().values():
        texts = [*exercise.ideas, exercise.advice, *(big.text for big in exercise.big)]
        yield from (POEntry(msgid=text, comment=exercise.name) for text in texts if text)


def _of_pages() -> Iterator[POEntry]:
    for page in PAGES:
        found: list[Passage] = []
        passages.in_markdown(page.read_text("utf-8"), found.append)
        yield from _entries(found, page.name)


def _of_notebook(path: Path, folder: Path) -> Iterator[POEntry]:
    found: list[Passage] = []
    translating.reword(reading.file(path), found.append)
    return _entries(found, path.with_suffix(".py").relative_to(folder).as_posix())


def _entries(found: list[Passage], file: str) -> Iterator[POEntry]:
    return (POEntry(msgctxt=kind, msgid=text, occurrences=[(file, "")]) for kind, text in found)


def _once_each(entries: Iterable[POEntry]) -> list[POEntry]:
    first: dict[str, POEntry] = {}
    for entry in entries:
        first.setdefault(entry.msgid_with_context, entry)
    return list(first.values())
