"""A tree as `show` draws it, but with boxes to write in and straight branches to cross out."""

from collections.abc import Sequence

from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node
from lecturekit.pictures.diagram.text_form import text_form
from lecturekit.pictures.layout.geometry import Orientation
from lecturekit.pictures.layout.trees import arrange_tree
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.sizes import SMALL_SIZE
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.bands import level_bands
from lecturekit.pictures.svg.cards import cut_mark
from lecturekit.pictures.svg.shapes import Art, Box, document, framed, path, stroked, text

BLANK = "?"  # stands for an empty box, in the text form


def box(node: Node, content: Art, width: float, height: float) -> Art:
    """`content` in the middle of a frame of this size, with the look of `node`."""
    style = theme.NODES[node.look]
    return framed(
        Art(content.around(width / 2, height / 2), width, height),
        0,
        0,
        rx=height / 2 if node.look is Look.CHANCE else style.corner or None,
        fill=theme.PAPER if node.look is Look.CHANCE else style.fill,
        stroke=theme.ACCENT if node.chosen else style.stroke,
        stroke_width=theme.CHOSEN_WIDTH if node.chosen else style.weight,
        stroke_dasharray=style.dashes,
    )


def tree_picture(
    diagram: Diagram, cards: Sequence[Art], alt: str, gap: float, levels: Sequence[str] = ()
) -> Picture:
    """`cards` has the drawing of each node, and `gap` is the space to add between neighbours."""
    way = Orientation(sideways=False, across=gap, along=20)
    boxes, _, width, height = arrange_tree(diagram, cards, [Art()] * len(diagram.edges), way)
    svg = "".join(_branch(diagram, edge, boxes) for edge in diagram.edges)
    svg += "".join(card.at(place.x, place.y) for card, place in zip(cards, boxes, strict=True))
    extent = Box(0, 0, width, height)
    if levels:
        bands, _, extent = level_bands(levels, diagram.layers(), boxes, extent, sideways=False)
        svg = bands + svg
    art = document(Art(Art(svg).at(-extent.x, -extent.y), extent.width, extent.height))
    return Picture(art, alt, text_form(diagram))


def _branch(diagram: Diagram, edge: Edge, boxes: Sequence[Box]) -> str:
    parent, child = boxes[edge.tail], boxes[edge.head]
    start, end = (parent.centre[0], parent.y + parent.height), (child.centre[0], child.y)
    svg = stroked(path("M", *start, "L", *end), theme.stroke_of(edge))
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    if edge.look is Look.CUT and diagram.nodes[edge.tail].look is not Look.CUT:
        svg += cut_mark(sideways=False).around(x, y)
    if edge.probability:
        beside = 26 if end[0] > start[0] else -26
        svg += text(edge.probability, SMALL_SIZE, theme.PINK).around(x + beside, y - 3)
    return svg
