"""Small pieces of SVG that know their size, and ways to put them together."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from wcwidth import wrap

from lecturekit.pictures.labels import language_code, printable, text_width
from lecturekit.pictures.sizes import LABEL_SIZE
from lecturekit.pictures.svg.theme import GROUND, INK, Stroke

FONT = "Arial,Helvetica,Liberation Sans,sans-serif"
MONOSPACE = "Menlo,Consolas,DejaVu Sans Mono,Liberation Mono,monospace"

_SPACE_BY_A_COMMAND = re.compile(" (?=[A-Za-z])|(?<=[A-Za-z]) ")

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)


def bounds(boxes: Sequence[Box], margin: float = 0) -> Box:
    """The box around these boxes."""
    left, top = min(box.x for box in boxes) - margin, min(box.y for box in boxes) - margin
    right = max(box.x + box.width for box in boxes) + margin
    bottom = max(box.y + box.height for box in boxes) + margin
    return Box(left, top, right - left, bottom - top)


class Art(NamedTuple):
    """SVG elements that fill a box whose top left corner is (0, 0)."""

    svg: str = ""
    width: float = 0
    height: float = 0

    def at(self, x: float, y: float) -> str:
        if number(x) == number(y) == "0" or not self.svg:
            return self.svg
        return element("g", self.svg, transform=translate(x, y))

    def around(self, x: float, y: float) -> str:
        return self.at(x - self.width / 2, y - self.height / 2)

    def box_around(self, x: float, y: float) -> Box:
        return Box(x - self.width / 2, y - self.height / 2, self.width, self.height)


# Each layout that is tried draws the same numbers, labels and squares again.
@lru_cache(maxsize=2048)
def number(value: float) -> str:
    return f"{value:z.1f}".removesuffix(".0")


def translate(x: float, y: float) -> str:
    return f"translate({number(x)} {number(y)})"


def path(*steps: str | float) -> str:
    """Path data from commands and coordinates: path("M", 0, 0, "h", 10)."""
    written = " ".join([step if isinstance(step, str) else number(step) for step in steps])
    return _SPACE_BY_A_COMMAND.sub("", written)


def element(name: str, content: str = "", **attributes: str | float | None) -> str:
    """An element. `content` and the attributes are markup: users' text goes through `text`."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def painted(data: str, fill: str = "none", **stroke: str | float | None) -> str:
    return element("path", "", d=data, fill=fill, **stroke) if data else ""


def stroked(data: str, stroke: Stroke) -> str:
    colour, weight, dashes = stroke
    return painted(data, stroke=colour, stroke_width=weight, stroke_dasharray=dashes)


@lru_cache(maxsize=512)
def text(label: str, size: float = LABEL_SIZE, colour: str = INK, bold: bool = False) -> Art:
    """Several lines are set in monospace from the left, since they are most often a board."""
    if not label:
        return Art()
    lines = printable(label).split("\n")
    block = len(lines) > 1
    width = max(text_width(line, size, block) for line in lines) * (1.06 if bold else 1)
    # With ordinary spaces, "2 7 9" reads as 279 from the back row.
    spacing = 2 if not block and re.search(r"\d [\d:]", label) else None
    width += (spacing or 0) * label.count(" ")
    leading = size * 1.125
    svg = "".join(
        element(
            "text",
            escape(line, quote=False),
            x=None if block else width / 2,
            y=leading * (index + 0.5) + size * 0.35,
            font_size=None if size == LABEL_SIZE else size,
            word_spacing=spacing,
            font_weight="bold" if bold else None,
            fill=None if colour == INK else colour,
            **{"xml:space": "preserve" if line != " ".join(line.split()) else None},
        )
        for index, line in enumerate(lines)
    )
    if block:
        svg = element("g", svg, font_family=MONOSPACE, text_anchor="start")
    return Art(svg, width, leading * len(lines))


def upwards(art: Art) -> Art:
    """Turned by a quarter, so that text reads from the bottom up."""
    svg = element("g", art.svg, transform=f"{translate(0, art.width)} rotate(-90)")
    return Art(svg, art.height, art.width)


def paragraph(words: str, width: float) -> Art:
    """Centred lines no wider than `width`, broken where the rules of their script allow."""
    parts = printable(words).splitlines()
    columns = int(width / LABEL_SIZE * 2.4)  # more than usually fit
    while True:
        art = column((text(line) for part in parts for line in wrap(part, columns)), 3)
        if art.width <= width or columns <= 2:
            return art
        columns -= 1 + columns // 20


def row(parts: Iterable[Art], gap: float = 4) -> Art:
    """Side by side, centred. Parts of no size take no room."""
    kept = [part for part in parts if part.width]
    height = max((part.height for part in kept), default=0)
    svg, x = "", 0.0
    for part in kept:
        svg += part.at(x, (height - part.height) / 2)
        x += part.width + gap
    return Art(svg, max(x - gap, 0), height)


def column(parts: Iterable[Art], gap: float = 2) -> Art:
    """One above another, centred. Parts of no size take no room."""
    kept = [part for part in parts if part.height]
    width = max((part.width for part in kept), default=0)
    svg, y = "", 0.0
    for part in kept:
        svg += part.at((width - part.width) / 2, y)
        y += part.height + gap
    return Art(svg, width, max(y - gap, 0))


def flow(parts: Iterable[Art], width: float, across: float, down: float) -> Art:
    """In rows no wider than `width`, like words in a centred paragraph."""
    lines: list[Art] = []
    for part in parts:
        if lines and lines[-1].width + across + part.width <= width:
            lines[-1] = row([lines[-1], part], across)
        elif part.width:
            lines.append(part)
    return column(lines, down)


def framed(art: Art, side: float, top: float, **frame: str | float | None) -> Art:
    """`art` on a rectangle, with room at the sides and at top and bottom."""
    if not art.width:
        return art
    width, height = art.width + 2 * side, art.height + 2 * top
    rectangle = element("rect", "", width=width, height=height, **frame)
    return Art(rectangle + art.at(side, top), width, height)


def contents(whole: Art) -> Art:
    """What is inside a `document`, to be put in another."""
    return whole._replace(svg=whole.svg[whole.svg.index(">") + 1 :].removesuffix("</svg>"))


def document(art: Art, margin: float = 10) -> Art:
    """A whole SVG file, with its own background so that it reads in a dark theme too."""
    width, height = round(art.width + 2 * margin), round(art.height + 2 * margin)
    svg = element(
        "svg",
        element("rect", width=width, height=height, rx=8, fill=GROUND) + art.at(margin, margin),
        xmlns="http://www.w3.org/2000/svg",
        lang=language_code(),
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        font_family=FONT,
        font_size=LABEL_SIZE,
        text_anchor="middle",
        fill=INK,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return Art(svg, width, height)
