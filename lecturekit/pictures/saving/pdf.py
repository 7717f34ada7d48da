"""PDF and PNG files, made by Typst with the fonts of this machine. A PDF has real text."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from lecturekit.common.language import tr
from lecturekit.pictures.svg.shapes import Art

LONGEST_PAGE = 14_400  # points: some readers refuse a larger one
LONGEST_PNG = 8000  # pixels
SMALLEST_SCALE = 0.75  # below this, labels cannot be read


def as_pdf(picture: Art) -> bytes:
    """One page, of the picture's own size."""
    return _page(picture, min(1, LONGEST_PAGE / max(picture.width, picture.height)))


def as_png(picture: Art) -> bytes:
    """At twice the size, or less for a large picture, which would take long to draw."""
    longest = max(picture.width, picture.height)
    scale = min(2, max(1, LONGEST_PNG / 2 / longest), LONGEST_PNG / longest)
    if scale < SMALLEST_SCALE:
        message = tr(
            "This picture is too large for a PNG whose labels can be read. Save it as .svg or "
            ".pdf, or draw less of it with depth= or limit=."
        )
        raise ValueError(message)
    return _page(picture, scale, format="png", ppi=72)


def _page(picture: Art, scale: float, **options: object) -> bytes:
    data = {"svg": picture.svg, "width": picture.width * scale, "height": picture.height * scale}
    return typeset(Path(__file__).with_name("picture.typ"), data, **options)


def typeset(template: Path, data: object, **options: object) -> bytes:
    """The template reads `data` as JSON, so no text in it is ever taken for markup."""
    inputs = {"data": json.dumps(data)}
    made: bytes = _compiler().compile(template.read_bytes(), sys_inputs=inputs, **options)
    return made


@cache  # it looks through all the fonts of the machine
def _compiler() -> Any:
    import typst  # not in a browser

    return typst.Compiler()
