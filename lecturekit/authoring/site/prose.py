"""The Markdown cells of one page, as HTML."""

import re
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode

from lecturekit.authoring.site import typography
from lecturekit.authoring.site.maths import mathml
from lecturekit.common.language import tr

_OPTION = re.compile(r"\([a-z]\)\s")


class _Renderer(IPythonRenderer):
    def block_html(self, html: str) -> str:
        """Unchanged: nbconvert would close a <details> before the Markdown inside it."""
        return html

    def inline_html(self, html: str) -> str:
        return html

    def inline_math(self, body: str) -> str:
        return mathml(body, block=False)

    def block_math(self, body: str) -> str:
        return mathml(body, block=True)

    def latex_environment(self, name: str, body: str) -> str:
        return mathml(rf"\begin{{{name}}}{body}\end{{{name}}}", block=True)


@dataclass(frozen=True)
class Fold:
    """A group of <details>: options or hints. A handout prints their contents at the back."""

    id: str
    title: str  # HTML
    parts: list[tuple[str, str]]  # the HTML of each summary, and of what it hides


class Prose:
    """Renders the cells in order, and gathers what the rest of the page needs from them."""

    def __init__(self, notebook: Path, published: Collection[Path]) -> None:
        self.notebook, self.published = notebook, published
        self.title = ""
        self.descriptions: dict[str, str] = {}  # what its tables say of other pages, as HTML
        self.sections: dict[str, str] = {}  # the HTML of each heading, by its id
        self.answers: list[Fold] = []
        self.hints: list[Fold] = []
        self._heading = ""
        self._ids: set[str] = set()

    def to_html(self, markdown: str, attachments: NotebookNode | None = None) -> str:
        renderer = _Renderer(
            escape=False,
            embed_images=True,
            exclude_anchor_links=True,
            path=str(self.notebook.parent),
            attachments=attachments or {},
        )
        return MarkdownWithMath(renderer=renderer).render(markdown)

    def render(self, cell: NotebookNode) -> str:
        soup = BeautifulSoup(self.to_html(cell.source, cell.get("attachments")), "html.parser")
        for note in soup.select(".teacher-note"):
            note.decompose()
        for link in soup.select("a[href]"):
            self._relink(link)
        typography.tie_formulas(soup)
        for table in soup.select("table"):
            table.wrap(soup.new_tag("div", attrs={"class": "table"}))
        for heading in soup.select("h1, h2, h3, h4"):
            heading["id"] = self._anchor(heading.get_text())
        typography.curl_quotes(soup)
        for tag in soup.select("h1, h2, h3, h4, details"):
            if tag.name != "details":
                self._note_heading(tag)
            elif not tag.find_parent(class_="folds"):
                self._gather_folds(soup, tag)
        for link in soup.select("td a[href]"):
            if beside := link.find_parents("td")[0].find_next_sibling("td"):
                self.descriptions[str(link["href"])] = beside.decode_contents()
        return str(soup)

    def _relink(self, link: Tag) -> None:
        address = urlsplit(str(link["href"]))
        if address.scheme or not address.path:
            return
        target = (self.notebook.parent / unquote(address.path)).resolve()
        if target.suffix in (".ipynb", ".py") and target.with_suffix(".ipynb") in self.published:
            link["href"] = address._replace(path=address.path.rsplit(".", 1)[0] + ".html").geturl()
        else:
            print(f"{self.notebook.name}: {link['href']} is not on the site, so it is not linked.")
            link.unwrap()

    def _note_heading(self, heading: Tag) -> None:
        self._heading = heading.decode_contents()
        if heading.name == "h1" and not self.title:  # the page's own header shows it
            self.title = heading.extract().get_text()
        elif heading.name in ("h1", "h2"):  # a later h1 is the title slide of a second sitting
            heading.name = "h2"
            self.sections[str(heading["id"])] = self._heading

    def _anchor(self, title: str) -> str:
        name = title.strip().replace(" ", "-")  # as JupyterLab spells it
        while name in self._ids:
            name += "-"
        self._ids.add(name)
        return name

    def _gather_folds(self, soup: BeautifulSoup, first: Tag) -> None:
        group = [first]
        while (following := group[-1].find_next_sibling()) and following.name == "details":
            group.append(following)
        is_prediction = bool(_OPTION.match(first.get_text().strip()))
        kind, folds = ("answer", self.answers) if is_prediction else ("hints", self.hints)
        fold = Fold(f"{kind}-{len(folds) + 1}", self._heading, [_parts(one) for one in group])
        folds.append(fold)
        box = first.wrap(soup.new_tag("div", attrs={"class": f"folds {kind}"}))
        box.extend(group[1:])
        pointer = soup.new_tag("a", attrs={"class": "pointer", "href": f"#{fold.id}"})
        pointer.string = (
            tr("Choose one, then see answer {number} at the back.", number=len(folds))
            if is_prediction
            else tr("Hints are at the back.")
        )
        box.append(pointer)


def _parts(details: Tag) -> tuple[str, str]:
    hidden = copy(details)
    summary = hidden.summary.extract().decode_contents() if hidden.summary else ""
    return summary, hidden.decode_contents()
