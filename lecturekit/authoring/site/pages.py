"""Writes the index, and a page for each lecture and for its solutions, in each language."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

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
from lecturekit.common import language
from lecturekit.common.language import tr, trc
from lecturekit.exercises.in_notebook import exercises_in
from lecturekit.exercises.report import NOT_ATTEMPTED
from lecturekit.kernel.earlier_cells import LOADS_LIB
from lecturekit.settings import Settings

_HERE = Path(__file__).parent
_ASSETS = [_HERE / "book.css", _HERE / "print.css", _HERE / "scrolling.js", maths.FONT]
# "5. Game trees", "Lab 9b: Grids"
_NUMBERED = re.compile(r"(?:([^\W\d]+) ?)?(\d+[a-z]?)(?:[.:] |\N{FULLWIDTH COLON})(.+)")
_AFTER_THE_COLON = re.compile(r"\A(#.*?)[:\N{FULLWIDTH COLON}].*")
_NOT_FOR_READERS = {"notebook-only", "unrun"}
_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.globals |= {"tr": tr, "trc": trc, "own_name": language.own_name}
_TEMPLATES.filters |= {
    # IPython's lexer would leave the body of an %%add_to cell uncoloured.
    "coloured": Highlight2HTML("python", extra_formatter_options={"nowrap": True}),  # type: ignore[no-untyped-call]
    # Each letter as an escape, so that none can end the string or the style sheet.
    "css_text": lambda text: "".join(f"\\{ord(letter):06x}" for letter in text),
    "strip_ansi": strip_ansi,
}


class Chapter:
    """One notebook, as HTML. A lab's title names its kind. The glossary's has no number."""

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
        self.title = tr("Start here") if is_the_start else self.prose.title or path.stem
        numbered = _NUMBERED.fullmatch(self.title)
        parts = numbered.groups("") if numbered else ("", "", self.title)
        self.kind, self.number, self.name = parts


def write_pages(folder: Path, into: Path, is_runnable: bool = False) -> list[Path]:
    """Write the site's HTML and assets. Return the paths of the pages, less the indexes.

    A site that is runnable is a folder of the browser edition, and links to it.
    """
    own = settings.load(folder := folder.resolve())
    paths = own.notebooks
    if not paths:
        raise course.Refusal(f"There are no lectures in {folder}.")
    if stale := [path.relative_to(folder).as_posix() for path in paths if not pairs.agree(path)]:
        raise course.Refusal(f"Run `make notebooks` first, for {', '.join(stale)}.")
    (into / "assets").mkdir(parents=True, exist_ok=True)
    for asset in _ASSETS:
        shutil.copyfile(asset, into / "assets" / asset.name)
    pages = []
    for code in own.languages:
        with language.speaking(code):
            pages += _write_language(own, into, is_runnable)
    return pages


def folders_of(own: Settings) -> dict[str, str]:
    """What the addresses of each language start with. The first has the plain ones."""
    return {code: f"{code}/" for code in own.languages} | {own.languages[0]: ""}


def _write_language(own: Settings, into: Path, is_runnable: bool) -> list[Path]:
    chapters = {each.stem: each for each in (Chapter(path, own) for path in own.notebooks)}
    lectures = [chapter for stem, chapter in chapters.items() if "/" not in stem]
    solutions = [chapter for stem, chapter in chapters.items() if "/" in stem]
    code, folders = language.current(), folders_of(own)
    query = f"language={code}&path=" if len(folders) > 1 else "path="

    def write(stem: str, template: str, **values: object) -> Path:
        page = into / (name := f"{folders[code]}{stem}.html")
        root = "../" * name.count("/")
        text = _TEMPLATES.get_template(template).render(
            course=tr(own.title),
            language=code,
            versions={each: f"{root}{start}{quote(stem)}.html" for each, start in folders.items()},
            root=root,
            top="../" * stem.count("/"),  # the language's own index is there
            runnable=f"{root}../lab/index.html?{query}" if is_runnable else "",
            chapters=chapters,
            **values,
        )
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(text, encoding="utf-8", newline="\n")
        return page

    logo = own.logo and logo_address(own.logo)
    write("index", "index.html.j2", lectures=lectures, byline=own.byline, logo=logo)
    return [
        write(chapter.stem, "chapter.html.j2", chapter=chapter, before=before, after=after)
        for run in (lectures, solutions)
        for before, chapter, after in zip([None, *run], run, [*run[1:], None], strict=False)
    ]


def _for_readers(cells: list[NotebookNode]) -> Iterator[NotebookNode]:
    """Without the teacher's notes, and what makes sense only with a kernel."""
    for cell in cells:
        is_note = cell.metadata.get("slideshow", {}).get("slide_type") == "notes"
        tags = cell.metadata.get("tags", [])
        repeats_the_foot = "next" in tags and cell.source.count("](") == 1
        is_left_out = is_note or repeats_the_foot or not _NOT_FOR_READERS.isdisjoint(tags)
        if cell.cell_type == "code":
            is_left_out |= any(each.verdict in ("", NOT_ATTEMPTED) for each in exercises_in([cell]))
            if LOADS_LIB.search(cell.source):  # after the colon, its comment says to run it
                cell.source = _AFTER_THE_COLON.sub(r"\1", cell.source)
        if cell.source.strip() and not is_left_out:
            yield cell
