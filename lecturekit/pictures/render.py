"""Step 4: put the parts of a diagram in their places, as one SVG."""

from dataclasses import dataclass, replace

from wcwidth import wrap

from lecturekit.pictures.diagram.levels import level_names, turns
from lecturekit.pictures.diagram.model import Diagram, Edge
from lecturekit.pictures.layout.choice import MARGIN, best_layout, has_layers
from lecturekit.pictures.layout.geometry import Route
from lecturekit.pictures.sizes import SMALL_SIZE
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.bands import level_bands
from lecturekit.pictures.svg.cards import Tag, arrowhead, key
from lecturekit.pictures.svg.shapes import (
    Art,
    Box,
    Point,
    bounds,
    column,
    document,
    element,
    flow,
    stroked,
    text,
    translate,
)


@dataclass(frozen=True)
class Drawing:
    """The groups of `svg` carry data-node, data-edge and data-result, by index in the diagram."""

    svg: str
    width: float
    height: float
    nodes: list[Box]
    edges: list[Box]
    sideways: bool
    levels: list[Box]  # the named bands, which are in the group with data-part="levels"

    @property
    def art(self) -> Art:
        return Art(self.svg, self.width, self.height)


def render(diagram: Diagram, sideways: bool | None = None, room: Point | None = None) -> Drawing:
    """Arranged to read largest in `room`, a width and a height; by default, on a slide."""
    names = level_names(diagram) if has_layers(diagram) else None
    if names is None:
        diagram = _with_turns_as_notes(diagram)
    layout = best_layout(diagram, sideways, room)
    (boxes, routes, width, height), sideways = layout.arrangement, layout.way.sideways
    edges = list(zip(diagram.edges, routes, layout.tags, strict=True))

    # Chosen edges come last, to lie on top where they leave a parent with their siblings.
    svg = ""
    for index, (edge, route, tag) in sorted(enumerate(edges), key=lambda item: item[1][0].chosen):
        svg += element("g", _line(edge, route) + tag.move.around(*route.tag), data_edge=index)
    for index, (_, route, tag) in enumerate(edges):
        if tag.result.svg:
            svg += element("g", tag.result.around(*route.tag), data_result=index)
    for index, (art, box) in enumerate(zip(layout.cards, boxes, strict=True)):
        svg += element("g", art.svg, data_node=index, transform=translate(box.x, box.y))

    entries = [*key(diagram), *(text(line, SMALL_SIZE) for line in wrap(diagram.remark, 80))]
    footer = flow(entries, max(width, 420), across=20, down=4)
    footer = footer._replace(svg=element("g", footer.svg, data_part="key"))
    side, top = layout.padding
    extent = Box(-side, -top, width + 2 * side, height + top)
    bands: list[Box] = []
    if names and any(names):
        behind, bands, extent = level_bands(names, diagram.layers(), boxes, extent, sideways)
        svg = element("g", behind, data_part="levels") + svg
    body = Art(Art(svg).at(-extent.x, -extent.y), extent.width, extent.height)
    corner = MARGIN - extent.x + max(0, footer.width - body.width) / 2, MARGIN - extent.y
    return Drawing(
        *document(column([body, footer], 10), MARGIN),
        nodes=[box.moved(*corner) for box in boxes],
        edges=[_extent(route, tag).moved(*corner) for _, route, tag in edges],
        sideways=sideways,
        levels=[band.moved(*corner) for band in bands],
    )


def _with_turns_as_notes(diagram: Diagram) -> Diagram:
    """Where a level has no one name, each node says whose turn it is."""
    nodes = [
        replace(node, note=f"{turn}\n{node.note}".strip()) if turn and not node.is_chance else node
        for node, turn in zip(diagram.nodes, turns(diagram), strict=True)
    ]
    return replace(diagram, nodes=nodes)


def _line(edge: Edge, route: Route) -> str:
    stroke = theme.stroke_of(edge)
    svg = stroked(route.line, stroke)
    colour, size = theme.ACCENT if edge.chosen else theme.MUTED, 7 + stroke.weight * 1.2
    return svg + "".join(arrowhead(neck, tip, size, colour) for neck, tip in route.tips)


def _extent(route: Route, tag: Tag) -> Box:
    return bounds([tag.move.box_around(*route.tag), *(Box(x, y, 0, 0) for x, y in route.points)])
