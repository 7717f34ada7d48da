"""Questions or their keys as a PDF, in black and white. paper.typ sets out the pages."""

import re
from collections.abc import Iterable
from pathlib import Path

from lecturekit.classroom.sheets.model import Question
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.saving.pdf import typeset
from lecturekit.pictures.svg.shapes import Art
from lecturekit.settings import Settings


def sheets(
    own: Settings,
    questions: Iterable[Question],
    version: str,
    title: str,
    date: str,
    origin: str | None = None,
) -> bytes:
    """With `origin`, the command that made them, the keys. A student must not see its seed."""
    pages = [
        {
            "title": question.title,
            "statement": question.statement,
            "code": (origin and question.solution) or question.code,
            "parts": [part._asdict() for part in question.parts],
            "picture": _picture(question.filled if origin else question.blank),
        }
        for question in questions
    ]
    head = {"course": own.title, "title": title, "date": date, "version": version}
    logo = [*own.logo.read_bytes()] if own.logo else None
    data = {"questions": pages, "head": head, "byline": own.byline, "logo": logo, "origin": origin}
    return typeset(Path(__file__).with_name("paper.typ"), data)


def _picture(picture: Picture | None) -> dict[str, object] | None:
    return {"alt": picture.alt, **in_greys(picture.art)._asdict()} if picture else None


def in_greys(art: Art) -> Art:
    """Lines and text become black, the background white, and other fills a light grey."""

    def grey(colour: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(colour[1])
        light = 0.3 * red + 0.59 * green + 0.11 * blue
        return '"#ffffff"' if light > 245 else '"#ececec"' if light > 160 else '"#000000"'

    return art._replace(svg=re.sub(r'"#([0-9a-f]{6})"', grey, art.svg))
