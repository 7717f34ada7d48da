"""A graph whose nodes have places of their own, joined by straight lines."""

import math
from collections.abc import Sequence
from itertools import combinations

from lecturekit.pictures.diagram.model import Diagram
from lecturekit.pictures.layout.geometry import LOOP, Arrangement, Route, loop_on
from lecturekit.pictures.svg.shapes import Art, Box, Point, path

MOST_SPREAD = 4000  # places that nearly coincide must not blow the picture up


def arrange_network(
    diagram: Diagram,
    cards: Sequence[Art],
    tags: Sequence[Art],
    places: Sequence[Point],
    gap: float,
    least_height: float = 280,
) -> Arrangement:
    """Scale `places` until the cards are `gap` apart."""
    xs, ys = [x for x, _ in places], [-y for _, y in places]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    scale = least_height / max(height, width / 2.2) if width or height else 0
    for a, b in combinations(range(len(cards)), 2):
        dx, dy = abs(xs[a] - xs[b]), abs(ys[a] - ys[b])
        if dx or dy:
            beside = ((cards[a].width + cards[b].width) / 2 + gap) / dx if dx else math.inf
            above = ((cards[a].height + cards[b].height) / 2 + gap) / dy if dy else math.inf
            scale = max(scale, min(beside, above, MOST_SPREAD / max(width, height)))
    boxes = [
        card.box_around(x * scale, y * scale) for card, x, y in zip(cards, xs, ys, strict=True)
    ]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    boxes = [box.moved(-left, -top) for box in boxes]
    routes = []
    right = max(box.x + box.width for box in boxes)
    for edge, tag in zip(diagram.edges, tags, strict=True):
        tail, head = boxes[edge.tail], boxes[edge.head]
        if tail.centre == head.centre:
            routes.append(loop_on(tail, tag))
            right = max(right, tail.x + tail.width + LOOP + tag.width)
            continue
        start, end = _edge_of(tail, head.centre), _edge_of(head, tail.centre)
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        line = path("M", *tail.centre, "L", *(head.centre if edge.both_ways else end))
        routes.append(Route(line, middle, () if edge.both_ways else ((start, end),), (start, end)))
    return Arrangement(boxes, routes, right, max(box.y + box.height for box in boxes))


def _edge_of(box: Box, towards: Point) -> Point:
    x, y = box.centre
    dx, dy = towards[0] - x, towards[1] - y
    share = 1 / max(abs(dx) / box.width, abs(dy) / box.height) / 2
    return x + dx * share, y + dy * share
