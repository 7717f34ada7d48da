"""Questions or their keys as a PDF, in black and white. paper.typ sets out the pages."""

import re
from collections.abc import Iterable
from pathlib import Path

from lecturekit.classroom.sheets.model import Question
from lecturekit.pictures.saving.pdf import typeset
from lecturekit.pictures.svg.shapes import Art


def sheets(questions: Iterable[Question], version: str, origin: str | None = None) -> bytes:
    """With `origin`, the command that made them, the keys. A student must not see its seed."""
    pages = []
    for question in questions:
        picture = question.filled if origin else question.blank
        words = {"title": question.title, "statement": question.statement, "code": question.code}
        parts = [part._asdict() for part in question.parts]
        pages.append(words | {"parts": parts, "alt": picture.alt} | in_greys(picture.art)._asdict())
    data = {"questions": pages, "version": version, "origin": origin}
    return typeset(Path(__file__).with_name("paper.typ"), data)


def in_greys(art: Art) -> Art:
    """Lines and text become black, the background white, and other fills a light grey."""

    def grey(colour: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(colour[1])
        light = 0.3 * red + 0.59 * green + 0.11 * blue
        return '"#ffffff"' if light > 245 else '"#ececec"' if light > 160 else '"#000000"'

    return art._replace(svg=re.sub(r'"#([0-9a-f]{6})"', grey, art.svg))
