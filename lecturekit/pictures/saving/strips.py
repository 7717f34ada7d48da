"""Cutting a long, thin picture into strips, for a PNG."""

import math

from lecturekit.pictures.sizes import SMALL_SIZE
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Art, column, contents, document, element, row, text

LONG, THIN = 3000, 8  # pixels, and length over breadth: beyond both, a picture is cut into strips
OVERLAP = 120  # of one strip with the next, so that a node that is cut is also seen whole


def in_strips(picture: Art) -> Art:
    """A long, thin picture cut into strips that fill a page. Any other is left as it is."""
    breadth, length = sorted((picture.width, picture.height))
    if length <= max(LONG, THIN * breadth):
        return picture
    wide = picture.width > picture.height
    count = round(math.sqrt(length / (breadth + 20)))
    step = math.ceil((length - OVERLAP) / count)
    size = (step + OVERLAP, breadth) if wide else (breadth, step + OVERLAP)
    strips = []
    for index in range(count):
        x, y = (index * step, 0) if wide else (0, index * step)
        view = f"{x} {y} {size[0]} {size[1]}"
        copy = element("use", href="#whole")
        window = element("svg", copy, width=size[0], height=size[1], viewBox=view)
        frame = element("rect", width=size[0], height=size[1], fill="none", stroke=theme.FAINT)
        number = text(f"{index + 1}/{count}", SMALL_SIZE, theme.MUTED)
        strips.append(column([number, Art(window + frame, *size)]))
    page = (column if wide else row)(strips, 12)
    whole = element("defs", element("g", contents(picture).svg, id="whole"))
    return document(page._replace(svg=whole + page.svg))
