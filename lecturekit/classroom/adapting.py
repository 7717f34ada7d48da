"""Makes a notebook follow course.toml, in the reader's language.

The files in notebooks/ always hold the whole course, in English.
"""

import re
from base64 import b64encode
from functools import partial
from pathlib import Path
from string import punctuation

from nbformat import NotebookNode

from lecturekit import course
from lecturekit._support import reading
from lecturekit.classroom import fingerprint
from lecturekit.classroom.translating import KEY, translated
from lecturekit.common.language import tr
from lecturekit.settings import GLOSSARY, LOGOS, TITLE, Settings

_LINK = re.compile(
    r"\[((?:`[^`]*`|[^\[\]`])*)\]"
    r"\((?:\./)?((?:\.\./|solutions/)?\d\d[^\s()/]*\.ipynb)(?:[#\s][^)]*)?\)"
)
_HEADING = re.compile(r"\A# +(.*)")
_FOR_THE_KIT = ("needs", "teaches")  # in a cell's metadata


class Adapter:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._published = {path.resolve() for path in settings.notebooks}

    def adapted(self, path: Path) -> NotebookNode:
        notebook = translated(path)
        as_written = [cell.source for cell in reading.file(path).cells]
        self._complete_the_map([cell for cell in notebook.cells if _tagged(cell, "map")])
        for cell in notebook.cells:
            for key in _FOR_THE_KIT:
                cell.metadata.pop(key, None)
            if _tagged(cell, "next"):
                cell.source = self._way_on(cell.source, path)
            if _tagged(cell, "map") or course.number(path) == GLOSSARY:
                cell.source = self._without_dead_rows(cell.source, path)
            if cell.cell_type == "markdown":
                cell.source = _LINK.sub(lambda link: self._link_or_text(link, path), cell.source)
        for first in notebook.cells[:1]:
            if first.cell_type == "markdown":
                first.source = _HEADING.sub(partial(self._title, as_written[0]), first.source)
        kept = []
        for cell, source in zip(notebook.cells, as_written, strict=True):
            if cell.source != source:  # an open tab knows new text by its new id
                new = fingerprint.short([cell.get("id"), cell.source])
                # A merge knows a cell in any language by the start of its id.
                cell.id = (
                    f"{cell.get('id', new)[:8]}-{int(new, 16)}" if KEY in notebook.metadata else new
                )
            kept += [cell] if cell.source or not source else []
        notebook.cells = kept
        return notebook

    def _title(self, english: str, heading: re.Match[str]) -> str:
        settings, is_the_courses = self._settings, english.startswith(f"# {TITLE}\n")
        names = [settings.title] * (settings.title != TITLE and not is_the_courses)
        parts = [" · ".join(map(as_text, names + settings.byline))]
        if settings.logo:
            address = logo_address(settings.logo)
            parts.insert(0, f'<img src="{address}" alt="" style="height:40px;width:auto"> ')
        title = (
            f"# {as_text(settings.title)}"
            if is_the_courses and settings.title != TITLE
            else heading[0]
        )
        return (
            f'{title}\n\n<p class="course-byline">{"".join(parts)}</p>\n' if any(parts) else title
        )

    def _is_live(self, target: str, path: Path) -> bool:
        return (path.parent / target).resolve() in self._published

    def _link_or_text(self, link: re.Match[str], path: Path) -> str:
        if self._is_live(link[2], path):
            return link[0]
        # Translators: {solutions} is the text of a link to solutions that the teacher keeps back.
        kept_back = tr("{solutions} (not out yet)", solutions=link[1])
        return kept_back if link[2].startswith("solutions/") else link[1]

    def _without_dead_rows(self, text: str, path: Path) -> str:
        """A row goes if all its links do, and the whole cell goes if all its rows do."""

        def has_only_dead_links(part: str) -> bool:
            return {self._is_live(link[2], path) for link in _LINK.finditer(part)} == {False}

        lines = text.split("\n")
        kept = [line for line in lines if not (line.startswith("|") and has_only_dead_links(line))]
        rows = sum(line.startswith("|") for line in kept)
        return "" if kept != lines and rows <= 2 else "\n".join(kept)

    def _complete_the_map(self, cells: list[NotebookNode]) -> None:
        """A teacher's own lecture gets a row, below that of the lecture before it."""
        for lecture in self._settings.lectures[1:] if cells else ():
            rows = {
                link[2]: (cell, line)
                for cell in cells
                for line in cell.source.split("\n")
                if line.startswith("|") and (link := _LINK.search(line))
            }
            if rows and lecture.name not in rows and course.number(lecture) != GLOSSARY:
                near = max((name for name in rows if name < lecture.name), default=min(rows))
                cell, line = rows[near]
                question = re.findall(r"\*\*([^*]+[?\uff1f])\*\*", _opening(lecture))[-1:]
                words = [self._link_to(lecture), " ".join("".join(question).split())]
                row = "| " + " | ".join(each.replace("|", "&#124;") for each in words) + " |"
                both = [line, row] if near < lecture.name else [row, line]
                cell.source = cell.source.replace(line, "\n".join(both))

    def _way_on(self, text: str, path: Path) -> str:
        """It stays as written if it names the lectures that really do come next."""
        later = [each for each in self._settings.lectures if each.name > path.name]
        named = [link[2] for link in _LINK.finditer(text)]
        if named and named == [each.name for each in later[: len(named)]]:
            return text
        return tr("Next: {title}", title=self._link_to(later[0])) if later else ""

    def _link_to(self, lecture: Path) -> str:
        heading = _HEADING.match(_opening(lecture))
        title = (heading[1] if heading else lecture.stem).replace("[", "(").replace("]", ")")
        return f"[{title}]({lecture.name})"


def as_text(text: str) -> str:
    """For a Markdown cell. A `$` or `\\` in an element of its own cannot start a formula."""
    coded = "".join(f"&#{ord(letter)};" if letter in punctuation else letter for letter in text)
    return re.sub(r"&#(36|92);", r"<span>\g<0></span>", coded)


def logo_address(logo: Path) -> str:
    """The picture itself, so that it needs no file beside the notebook or the page."""
    return f"data:{LOGOS[logo.suffix.lower()]};base64,{b64encode(logo.read_bytes()).decode()}"


def _opening(lecture: Path) -> str:
    return "".join(cell.source for cell in translated(lecture).cells[:1])


def _tagged(cell: NotebookNode, tag: str) -> bool:
    return cell.cell_type == "markdown" and tag in cell.metadata.get("tags", [])
