"""Gathers the English of each catalogue: from the notebooks, the checks, the pages and the kit."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages.extract import extract_from_dir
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
_CALLS = {"tr": None, "N_": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
_PYTHON = [("**.py", "python"), ("**.j2", "jinja2.ext:babel_extract")]


def by_catalogue(folder: Path, language: str) -> dict[Path, list[POEntry]]:
    """Each passage once, in the order of reading."""
    own, kit = folder / "locale" / language, KIT_LOCALE / language
    found = {
        kit / "kit.po": [*_marked("lib", _PYTHON), *_marked("lecturekit", _PYTHON)],
        kit / "page.po": [*_marked("lecturekit", [("**.js", "javascript")])],
        own / "checks.po": [*_of_exercises(), *_marked("notebooks/checks", _PYTHON)],
        own / "pages.po": [*_of_pages()],
    }
    for path in course.all_notebooks(folder):
        found.setdefault(own / f"{path.stem}.po", []).extend(_of_notebook(path, folder))
    return {path: _once_each(entries) for path, entries in found.items()}


def _marked(package: str, kinds: list[tuple[str, str]]) -> Iterator[POEntry]:
    for name, _, text, comments, context in extract_from_dir(
        course.ROOT / package, kinds, keywords=_CALLS, comment_tags=["Translators:"]
    ):
        one, many = (text, "") if isinstance(text, str) else text
        yield POEntry(
            msgctxt=context,
            msgid=one,
            msgid_plural=many,
            comment=" ".join(comments),
            occurrences=[(f"{package}/{name}", "")],
            flags=["python-brace-format"] * ("{" in one + many),
        )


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
