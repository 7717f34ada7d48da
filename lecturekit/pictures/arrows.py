"""`arrows`: a small mapping, with its cycles as rings."""

import math
from collections.abc import Hashable, Mapping
from typing import Any

from lecturekit.common.arguments import whole_number
from lecturekit.common.language import N_, tr
from lecturekit.pictures.labels import one_line, short_label
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.refusals import refusal
from lecturekit.pictures.sizes import NOTEBOOK_WIDTH
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.cards import arrowhead
from lecturekit.pictures.svg.shapes import Art, Point, document, element, flow, path, text

MOST_ARROWS = 40
LETTER_SIZE = 22
WEIGHT = 2.5


def arrows(mapping: Mapping[Any, Any], *, caption: str | None = None) -> Picture:
    """Draw an arrow from each key of `mapping` to its value."""
    if not isinstance(mapping, Mapping) or not all(
        isinstance(value, Hashable) for value in mapping.values()
    ):
        raise refusal(
            N_("arrows needs a dictionary whose values could be keys, not {value}."), mapping
        )
    whole_number(len(mapping), "len(mapping)", most=MOST_ARROWS)
    groups = _groups(mapping)
    rings = [_ring(group, mapping) for group in groups] or [text(tr("No arrows."))]
    lines = [
        ", ".join(one_line(f"{item} → {mapping[item]}") for item in group if item in mapping)
        for group in groups
    ]
    art = document(flow(rings, NOTEBOOK_WIDTH - 40, across=44, down=20), margin=16)
    alt = tr("Arrows: {arrows}.", arrows="; ".join(lines)) if lines else tr("No arrows.")
    return Picture(art, alt, "\n".join([tr("Arrows:"), *lines]), caption)


def _groups(mapping: Mapping[Any, Any]) -> list[list[Any]]:
    """The items that arrows connect, each group in the order in which its arrows are followed."""
    groups: list[list[Any]] = []
    group_of: dict[Any, list[Any]] = {}
    targets = set(mapping.values())
    for item in sorted(mapping, key=targets.__contains__):  # the starts of chains first
        walk = []
        while item not in group_of and item not in walk:
            walk.append(item)
            item = mapping.get(item, item)
        group = group_of.get(item)
        if group is None:
            groups.append(group := [])
        group += walk
        group_of.update(dict.fromkeys(walk, group))
    return groups


def _ring(items: list[Any], mapping: Mapping[Any, Any]) -> Art:
    labels = [text(short_label(str(item), 12, 1), LETTER_SIZE) for item in items]
    size = max(21, *(label.width / 2 + 7 for label in labels))  # the radius of an item
    count = len(items)
    radius = size * 1.25 if count == 1 else (size + 24) / math.sin(math.pi / count)
    loops = count > 1 and any(item in mapping and mapping[item] == item for item in items)
    middle = radius + size * (2.6 if loops else 1)
    start = math.pi / 2 if count == 1 else math.pi if count == 2 else -math.pi / 2
    angles = {item: start + 2 * math.pi * index / count for index, item in enumerate(items)}

    def spot(angle: float, reach: float = radius) -> Point:
        return middle + reach * math.cos(angle), middle + reach * math.sin(angle)

    svg = ""
    for index, item in enumerate(items):
        if item not in mapping:
            continue
        angle, target = angles[item], mapping[item]
        if target == items[(index + 1) % count]:
            svg += _arc((middle, middle), radius, angle, angle + 2 * math.pi / count, size)
        elif target == item:
            back = angle + math.pi
            svg += _arc(
                spot(angle, radius + size * 1.2), size * 1.2, back, back + 2 * math.pi, size
            )
        else:
            svg += _chord(spot(angle), spot(angles[target]), size)
    for item, label in zip(items, labels, strict=True):
        x, y = spot(angles[item])
        svg += element(
            "circle", cx=x, cy=y, r=size, fill=theme.PAPER, stroke=theme.LINE, stroke_width=1.5
        )
        svg += label.around(x, y)
    if count == 1:
        return Art(Art(svg).at(radius - middle, -size / 2), 2 * radius, 2 * middle - size / 2)
    return Art(svg, 2 * middle, 2 * middle)


def _arc(centre: Point, radius: float, start: float, end: float, clear: float) -> str:
    """An arrow clockwise round a circle, that stays `clear` of both its ends."""

    def spot(angle: float) -> Point:
        return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)

    margin = 2 * math.asin((clear + 3) / (2 * radius))
    start, end = start + margin, end - margin
    neck = end - 9 / radius
    line = path("M", *spot(start), "A", radius, radius, 0, neck - start > math.pi, 1, *spot(neck))
    return _arrow(line, spot(neck), spot(end))


def _chord(start: Point, end: Point, clear: float) -> str:
    def before_end(distance: float) -> Point:
        share = distance / math.dist(start, end)
        return end[0] + (start[0] - end[0]) * share, end[1] + (start[1] - end[1]) * share

    neck = before_end(clear + 12)
    return _arrow(path("M", *start, "L", *neck), neck, before_end(clear + 3))


def _arrow(line: str, neck: Point, tip: Point) -> str:
    shaft = element("path", d=line, fill="none", stroke=theme.ACCENT, stroke_width=WEIGHT)
    return shaft + arrowhead(neck, tip, 13, theme.ACCENT)
