"""Questions or their keys as a PDF, in black and white. paper.typ sets out the pages."""

import re
from collections.abc import Sequence
from pathlib import Path

import typst

from lecturekit.classroom.sheets.model import Part, Question
from lecturekit.common.language import current, own_name, tr, trc, trn
from lecturekit.course import Refusal
from lecturekit.pictures.saving.pdf import typeset
from lecturekit.pictures.svg.shapes import Art
from lecturekit.settings import Settings


def sheets(
    own: Settings,
    questions: Sequence[Question],
    version: str,
    title: str,
    date: str,
    origin: str | None = None,
) -> bytes:
    """With `origin`, the command that made them, the keys. A student must not see its seed."""
    total = _points([part for question in questions for part in question.parts])
    head = {
        "names": [tr(own.title), *own.byline],
        "logo": [*own.logo.read_bytes()] if own.logo else None,
        "title": title,
        "date": date,
        "version": version and tr("Version {letter}", letter=version),
        "page": tr("Page {page} of {pages}", page="{page}", pages="{pages}"),  # Typst knows them
        "total": tr("Total: {points}", points=total),
        "date-label": trc("before a gap on a test", "Date:"),
        "name-label": trc("before a gap on a test", "Name:"),
        "number-label": trc("before a gap on a test", "Student number:"),
    }
    pages = [_page(number, each, bool(origin)) for number, each in enumerate(questions, 1)]
    language = re.split("[-_]", current())[0]
    data = {"questions": pages, "head": head, "origin": origin, "language": language}
    return typeset(Path(__file__).with_name("paper.typ"), data)


def require_font(questions: Sequence[Question]) -> None:
    """Typst would print empty boxes without a word, but it refuses them in a PDF/A."""
    words = {"words": "".join(question.asked_text for question in questions)}
    try:
        typst.compile(b"#sys.inputs.words", sys_inputs=words, pdf_standards="a-2b")
    except typst.TypstError:
        raise Refusal(
            f"No font on this computer has the letters of {own_name(current())} ({current()}). "
            "Install one, such as a Noto Sans (for Japanese on Debian: fonts-noto-cjk)."
        ) from None


def _page(number: int, question: Question, is_key: bool) -> dict[str, object]:
    names = {"number": number, "title": question.title}
    picture = question.filled if is_key else question.blank
    return {
        "heading": tr("Key to question {number}: {title}", **names)
        if is_key
        else tr("Question {number}: {title}", **names),
        "points": _points(question.parts),
        "statement": question.statement,
        "code": (is_key and question.solution) or question.code,
        "parts": [part._asdict() | {"points": _points([part])} for part in question.parts],
        "picture": picture and {"alt": picture.alt, **in_greys(picture.art)._asdict()},
    }


def _points(parts: Sequence[Part]) -> str:
    return trn("{count} point", "{count} points", sum(part.points for part in parts))


def in_greys(art: Art) -> Art:
    """Lines and text become black, the background white, and other fills a light grey."""

    def grey(colour: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(colour[1])
        light = 0.3 * red + 0.59 * green + 0.11 * blue
        return '"#ffffff"' if light > 245 else '"#ececec"' if light > 160 else '"#000000"'

    return art._replace(svg=re.sub(r'"#([0-9a-f]{6})"', grey, art.svg))
