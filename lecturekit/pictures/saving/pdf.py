"""PDF files, made by Typst: vector graphics, and real text in the fonts of this machine."""

import json
import sys
from functools import cache
from pathlib import Path
from typing import Any

from lecturekit.course import Refusal
from lecturekit.pictures.svg.shapes import Art

LONGEST_SIDE = 14_400  # points: some readers refuse a larger page


def as_pdf(picture: Art) -> bytes:
    """One page, of the picture's own size."""
    scale = min(1, LONGEST_SIDE / max(picture.width, picture.height))
    size = {"width": picture.width * scale, "height": picture.height * scale}
    return typeset(Path(__file__).with_name("picture.typ"), {"svg": picture.svg, **size})


def typeset(template: Path, data: object) -> bytes:
    """The template reads `data` as JSON, so no text in it is ever taken for markup."""
    inputs = {"data": json.dumps(data)}
    pdf: bytes = _compiler().compile(template.read_bytes(), sys_inputs=inputs)
    return pdf


@cache  # it looks through all the fonts of the machine
def _compiler() -> Any:
    try:
        import typst
    except ModuleNotFoundError:
        raise Refusal(
            "A PDF needs the package typst. To install it, type this in a terminal: "
            f"{sys.executable} -m pip install typst"
        ) from None
    return typst.Compiler()
