"""Choosing the layout in which a diagram reads largest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from lecturekit.pictures.diagram.board_facts import largest_disk
from lecturekit.pictures.diagram.model import Diagram
from lecturekit.pictures.labels import short_label
from lecturekit.pictures.layout.fixed_places import arrange_network
from lecturekit.pictures.layout.geometry import Arrangement, Orientation
from lecturekit.pictures.layout.graphs import arrange_graph
from lecturekit.pictures.layout.graphviz import spring_places
from lecturekit.pictures.layout.trees import arrange_tree
from lecturekit.pictures.sizes import LABEL_SIZE, NOTEBOOK_WIDTH, UNSCROLLED, legibility
from lecturekit.pictures.svg.cards import Tag, card, dot, edge_tags
from lecturekit.pictures.svg.shapes import Art, Point, text

MARGIN = 8
KEY_HEIGHT = 24
LARGE_ENOUGH = 1.1  # a layout that fits at this scale is not improved on
USUAL_WAY_BONUS = 1.1  # a diagram is turned only for a clear gain,
SMALL = 0.87  # unless its scale is below this
SMALLEST_PLACED = 0.8  # below this scale, boards give way to labels, and labels to dots
MOST_CROSSINGS = 300  # of edges over layers; with more, Graphviz is slow
MOST_TRIED = 300  # nodes and crossings; a larger diagram is laid out once for each direction
MOST_NAMED_LINES = 16  # in a network, where more labels would collide
SPACE_ACROSS = {False: (24, 12, 4), True: (14, 8, 4)}  # by whether it is sideways
SPACE_ALONG = {False: (10, 5), True: (24, 12, 4)}


class Layout(NamedTuple):
    """The drawn nodes (cards) and edge labels (tags), and where each of them goes."""

    cards: Sequence[Art]
    tags: Sequence[Tag]
    arrangement: Arrangement
    way: Orientation = Orientation(sideways=False)
    padding: Point = (0, 0)  # at each side and at the top, for what spills out of the cards

    def scale(self, room: Point | None = None) -> float:
        """How large it reads in `room`, or else on a slide and in a notebook."""
        width, height = self.arrangement.width + 2 * MARGIN, self.arrangement.height + 2 * MARGIN
        if room:
            return min(LARGE_ENOUGH, room[0] / width, room[1] / height)
        return min(LARGE_ENOUGH, legibility(width, height + KEY_HEIGHT))


def has_layers(diagram: Diagram) -> bool:
    """False if its nodes have fixed places, or if layers would hide its shape."""
    undone = sum(edge.both_ways for edge in diagram.edges)
    tangled = _crossings(diagram) > MOST_CROSSINGS or 2 * undone > len(diagram.edges)
    return not diagram.places and not tangled


def _crossings(diagram: Diagram) -> int:
    layers = diagram.layers()
    return sum(abs(layers[edge.head] - layers[edge.tail]) - 1 for edge in diagram.edges)


def best_layout(diagram: Diagram, sideways: bool | None, room: Point | None) -> Layout:
    if not has_layers(diagram):
        return _placed(diagram, diagram.places) if diagram.places else _by_springs(diagram)
    if sideways is None and any(edge.side for edge in diagram.edges):
        sideways = False  # so that left is on the left

    # The labels of a graph's edges crowd each other least when they are read along the lines.
    named_graph = not diagram.is_tree() and any(edge.label for edge in diagram.edges)
    directions = (named_graph, not named_graph) if sideways is None else (sideways,)

    def score(layout: Layout) -> float:
        scale = layout.scale(room)
        usual = layout.way.sideways == directions[0] and scale >= SMALL
        return scale * (USUAL_WAY_BONUS if usual else 1)

    thorough = len(diagram.nodes) + 3 * _crossings(diagram) <= MOST_TRIED
    layouts = _layered(diagram, directions, thorough)
    best = next(layouts)
    while best.scale(room) < LARGE_ENOUGH and (layout := next(layouts, None)):
        if score(layout) > score(best) * 1.03:
            best = layout
    return _with_more_space(diagram, best, room) if thorough else best


def _cards(diagram: Diagram, wide: bool, sideways: bool = False) -> list[Art]:
    disks = max(largest_disk(node.board) for node in diagram.nodes)
    scores = diagram.has_scores()
    return [
        card(node, wide=wide, sideways=sideways, disks=disks, scores=scores)
        for node in diagram.nodes
    ]


def _layout(
    diagram: Diagram, cards: Sequence[Art], tags: Sequence[Tag], way: Orientation
) -> Layout:
    arrange = arrange_tree if diagram.is_tree() else arrange_graph
    return Layout(cards, tags, arrange(diagram, cards, [tag.move for tag in tags], way), way)


def _layered(diagram: Diagram, directions: Sequence[bool], thorough: bool) -> Iterator[Layout]:
    """The ways to arrange it, at their tightest, the most usual first."""
    for turned in directions:
        tags = edge_tags(diagram.edges, turned)
        usual = _cards(diagram, turned, turned)
        yield _layout(diagram, usual, tags, Orientation(turned))
        if thorough and (other := _cards(diagram, not turned, turned)) != usual:
            yield _layout(diagram, other, tags, Orientation(turned))
        if thorough and turned and diagram.is_tree() and any(tag.move.width for tag in tags):
            yield _layout(diagram, usual, tags, Orientation(turned, raised=True))


def _with_more_space(diagram: Diagram, tight: Layout, room: Point | None) -> Layout:
    """Move the nodes further apart, as far as that does not make the picture read smaller."""
    least = min(tight.scale(room) * 0.97, 1.02)
    width = tight.arrangement.width
    widest = max(NOTEBOOK_WIDTH - 2 * MARGIN, width + 4, min(width * 1.04, UNSCROLLED - 2 * MARGIN))

    def first_to_fit(ways: Iterable[Orientation], fallback: Layout) -> Layout:
        layouts = (_layout(diagram, tight.cards, tight.tags, way) for way in ways)
        fitting = (p for p in layouts if p.scale(room) >= least and p.arrangement.width <= widest)
        return next(fitting, fallback)

    way = tight.way
    wide = first_to_fit((way._replace(across=a) for a in SPACE_ACROSS[way.sideways]), tight)
    return first_to_fit((wide.way._replace(along=a) for a in SPACE_ALONG[way.sideways]), wide)


def _network(
    diagram: Diagram, cards: list[Art], places: Sequence[Point], gap: float, height: float = 280
) -> Layout:
    """With no labels on its edges."""
    blank = [Art()] * len(diagram.edges)
    return Layout(
        cards,
        list(map(Tag, blank, blank)),
        arrange_network(diagram, cards, blank, places, gap, height),
    )


def _placed(diagram: Diagram, places: Sequence[Point], least: float = SMALLEST_PLACED) -> Layout:
    """With boards if they can be read, else with labels, else with dots."""
    plain = replace(diagram, nodes=[replace(node, board=None) for node in diagram.nodes])
    for version, gap, smallest in ((diagram, 14, SMALLEST_PLACED), (plain, 9, least)):
        layout = _network(diagram, _cards(version, wide=False), places, gap)
        if layout.scale() >= smallest:
            return layout
    layout = _network(diagram, [dot(node) for node in diagram.nodes], places, gap=2, height=360)
    return _with_corners_named(diagram, layout)


def _with_corners_named(diagram: Diagram, dots: Layout) -> Layout:
    """Label the leftmost, rightmost and topmost dots, where there is always room."""
    boxes = dots.arrangement.nodes
    cards = list(dots.cards)
    spill = 0.0
    for dx, dy in ((-1, 0), (1, 0), (0, -1)):
        reach = [dx * box.centre[0] + dy * box.centre[1] for box in boxes]
        index = reach.index(max(reach))
        name, art = text(short_label(diagram.nodes[index].label, 16, 1)), cards[index]
        x = art.width / 2 + dx * (name.width + art.width + 10) / 2
        y = art.height / 2 + dy * (name.height + art.height + 4) / 2
        cards[index] = art._replace(svg=art.svg + name.around(x, y))
        spill = max(spill, name.width + 6)
    return dots._replace(cards=cards, padding=(spill, LABEL_SIZE + 4))


def _by_springs(diagram: Diagram) -> Layout:
    """A layout with no layers, as if the edges were springs, stretched to a slide's shape."""
    links = [(edge.tail, edge.head) for edge in diagram.edges]
    places = [(x * 1.8, y) for x, y in spring_places(len(diagram.nodes), links)]
    if len(links) <= MOST_NAMED_LINES:
        tags = edge_tags(diagram.edges, sideways=False)
        cards = _cards(diagram, wide=False)
        moves = [tag.move for tag in tags]
        gap = max(24, *(move.width * 0.8 for move in moves))
        layout = Layout(cards, tags, arrange_network(diagram, cards, moves, places, gap))
        if layout.scale() >= SMALLEST_PLACED:
            return layout
    return _placed(diagram, places, least=0.35)  # dots would say little here: rather scroll
