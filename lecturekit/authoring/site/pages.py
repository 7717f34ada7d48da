"""Writes the index, and a page for each lecture and for its solutions."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from nbconvert.filters.ansi import strip_ansi
from nbconvert.filters.highlight import Highlight2HTML
from nbformat import NotebookNode

from lecturekit import course, settings
from lecturekit.authoring import pairs
from lecturekit.authoring.site import maths
from lecturekit.authoring.site.body import finish_body
from lecturekit.authoring.site.prose import Prose
from lecturekit.classroom.adapting import Adapter, logo_address
from lecturekit.exercises.in_notebook import exercises_in
from lecturekit.exercises.report import NOT_ATTEMPTED
from lecturekit.kernel.earlier_cells import LOADS_LIB
from lecturekit.settings import Settings

_HERE = Path(__file__).parent
_ASSETS = [_HERE / "book.css", _HERE / "print.css", _HERE / "scrolling.js", maths.FONT]
_NUMBERED = re.compile(r"(?:(\w+) )?(\d+[a-z]?)[.:] (.+)")  # "5. Game trees", "Lab 9b: Grids"
_ONLY_A_LINK = re.compile(r"\w+: \[[^\]]*\]\([^)]*\)\.?\s*")
_NOT_FOR_READERS = {"notebook-only", "unrun"}
_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.filters |= {
    # IPython's lexer would leave the body of an %%add_to cell uncoloured.
    "coloured": Highlight2HTML("python", extra_formatter_options={"nowrap": True}),  # type: ignore[no-untyped-call]
    # Each letter as an escape, so that none can end the string or the style sheet.
    "css_text": lambda text: "".join(f"\\{ord(letter):06x}" for letter in text),
    "strip_ansi": strip_ansi,
}


class Chapter:
    """One notebook, as HTML. The introduction and the glossary have no kind and no number."""

    def __init__(self, path: Path, own: Settings) -> None:
        name = path.relative_to(own.folder)
        self.stem, self.prose = name.with_suffix("").as_posix(), Prose(path, own.notebooks)
        cells = _for_readers(Adapter(own).adapted(path).cells)
        try:
            html = _TEMPLATES.get_template("cells.html.j2").render(cells=cells, prose=self.prose)
        except course.Refusal as refusal:
            raise course.Refusal(f"{name}: {refusal}") from refusal
        self.body, self.paper_keys = finish_body(html)
        is_the_start = course.number(path) == settings.START
        self.title = "Start here" if is_the_start else self.prose.title or path.stem
        numbered = _NUMBERED.fullmatch(self.title)
        parts = numbered.groups("Lecture") if numbered else ("", "", self.title)
        self.kind, self.number, self.name = parts


def write_pages(folder: Path, into: Path, runnable: str = "") -> list[Path]:
    """Write the site's HTML and assets. Return the paths of the pages, less the index.

    `runnable` and a notebook's name make its address in the browser edition, seen from the index.
    """
    own = settings.load(folder := folder.resolve())
    paths = own.notebooks
    if not paths:
        raise course.Refusal(f"There are no lectures in {folder}.")
    if stale := [path.relative_to(folder).as_posix() for path in paths if not pairs.agree(path)]:
        raise course.Refusal(f"Run `make notebooks` first, for {', '.join(stale)}.")
    chapters = {each.stem: each for each in (Chapter(path, own) for path in paths)}
    lectures = [chapter for stem, chapter in chapters.items() if "/" not in stem]
    solutions = [chapter for stem, chapter in chapters.items() if "/" in stem]

    def write(stem: str, template: str, **values: object) -> Path:
        page = into / f"{stem}.html"
        page.parent.mkdir(parents=True, exist_ok=True)
        text = _TEMPLATES.get_template(template).render(
            course=own.title,
            runnable=runnable,
            top="../" * stem.count("/"),
            chapters=chapters,
            **values,
        )
        page.write_text(text, encoding="utf-8", newline="\n")
        return page

    (into / "assets").mkdir(parents=True, exist_ok=True)
    for asset in _ASSETS:
        shutil.copyfile(asset, into / "assets" / asset.name)
    write(
        "index",
        "index.html.j2",
        lectures=lectures,
        own=own,
        logo=own.logo and logo_address(own.logo),
    )
    return [
        write(chapter.stem, "chapter.html.j2", chapter=chapter, before=before, after=after)
        for run in (lectures, solutions)
        for before, chapter, after in zip([None, *run], run, [*run[1:], None], strict=False)
    ]


def _for_readers(cells: list[NotebookNode]) -> Iterator[NotebookNode]:
    """Without the teacher's notes, and what makes sense only with a kernel."""
    if cells and cells[-1].cell_type == "markdown" and _ONLY_A_LINK.fullmatch(cells[-1].source):
        cells = cells[:-1]  # the page's own foot leads to the next lecture
    for cell in cells:
        is_note = cell.metadata.get("slideshow", {}).get("slide_type") == "notes"
        is_left_out = is_note or not _NOT_FOR_READERS.isdisjoint(cell.metadata.get("tags", []))
        if cell.cell_type == "code":
            is_left_out |= any(each.verdict in ("", NOT_ATTEMPTED) for each in exercises_in([cell]))
            if LOADS_LIB.search(cell.source):  # after the colon, its comment says to run it
                cell.source = re.sub(r"\A(#.*?):.*", r"\1", cell.source)
        if cell.source.strip() and not is_left_out:
            yield cell
