"""A tree, arranged in layers with every parent over the middle of its children."""

import math
from collections import Counter
from collections.abc import Sequence

from lecturekit.pictures.diagram.model import Diagram
from lecturekit.pictures.layout.geometry import Arrangement, Orientation, Route, largest, stack
from lecturekit.pictures.layout.graphviz import Link, spread
from lecturekit.pictures.layout.spacing import from_zero
from lecturekit.pictures.svg.shapes import Art, Box, path

STUB = 4  # of line between an edge's tag and its child
LEAST_GAP = 56  # in place of a missing child, so that the other clearly hangs to one side
SNAP = 14  # a parent this close to a child's line moves onto it


def arrange_tree(
    diagram: Diagram, cards: Sequence[Art], tags: Sequence[Art], way: Orientation
) -> Arrangement:
    """Each tag is just before its child or, if raised, over it, which shortens a deep tree."""
    layers = diagram.layers()
    depth = max(layers) + 1
    links = [(edge.tail, edge.head) for edge in diagram.edges]
    own = [Art()] * len(cards)
    for (_, head), tag in zip(links, tags, strict=True):
        own[head] = tag
    length, breadth = way.measure(cards)
    tag_length, tag_breadth = way.measure(own)

    gap = way.across + (7 if way.raised else 3)
    binary = not way.sideways and all(edge.side for edge in diagram.edges)
    if way.raised:
        room = [max(breadth) + max(tag_breadth) + gap] * len(cards)
        thick, band = largest(list(map(max, length, tag_length)), layers, depth), [0.0] * depth
    else:
        room = [size + gap for size in map(max, breadth, tag_breadth)]
        thick, band = largest(length, layers, depth), largest(tag_length, layers, depth)
    across = _centres(diagram, room, layers)
    across, total = from_zero(across, [size - gap for size in room])
    if way.raised:
        across = [centre + max(tag_breadth) / 2 for centre in across]

    stub = STUB + way.along / 4
    band = [size and size + stub for size in band]
    swings = [abs(across[tail] - across[head]) for tail, head in links]
    swing = largest(swings, [layers[head] for _, head in links], depth)
    bare = 0 if way.raised else 8
    starts, ends = stack([way.bend(swing[n]) + (band[n] or bare) for n in range(depth)], thick)

    boxes = [
        Box(*way.turn(starts[layer], across[node] - breadth[node] / 2), card.width, card.height)
        for node, (layer, card) in enumerate(zip(layers, cards, strict=True))
    ]
    routes = []
    for (tail, head), tag in zip(links, tags, strict=True):
        layer = layers[head]
        points = [
            (starts[layer - 1] + length[tail], across[tail]),
            (ends[layer - 1], across[tail]),
            (starts[layer] - band[layer], across[head]),
            (starts[layer], across[head]),
        ]
        if way.raised:
            centre = boxes[head].x + tag.width / 2, boxes[head].y - tag.height / 2 - 1.5
        else:
            centre = way.turn(starts[layer] - stub - tag_length[head] / 2, across[head])
        if binary:  # the slope of a straight line shows best which side a child is on
            start, end = boxes[tail].centre, boxes[head].centre
            routes.append(Route(path("M", *start, "L", *end), centre, (), (start, end)))
        else:
            routes.append(way.curve(points, centre))
    return Arrangement(boxes, routes, *way.turn(ends[-1], total))


def _centres(diagram: Diagram, room: Sequence[float], layers: Sequence[int]) -> list[float]:
    """Each node's place along its layer. In a binary tree, a missing child keeps its room."""
    room, layers = list(room), list(layers)
    children = Counter(edge.tail for edge in diagram.edges)
    links: list[Link] = []
    for edge in diagram.edges:
        pair = [(edge.tail, edge.head)]
        if edge.side and children[edge.tail] == 1:
            pair.insert(edge.side == "left", (edge.tail, len(room)))
            room.append(max(room[edge.head], room[edge.tail], LEAST_GAP))
            layers.append(layers[edge.head])
        links += pair
    centres = spread(room, links, in_order=True)
    _centre_parents(centres, room, layers, links)
    return centres[: len(diagram.nodes)]


def _centre_parents(
    centres: list[float], room: Sequence[float], layers: Sequence[int], links: Sequence[Link]
) -> None:
    """Move each parent to the middle of its children. Graphviz puts it anywhere between them."""
    children: list[list[int]] = [[] for _ in room]
    for tail, head in links:
        children[tail].append(head)
    order, waiting = [], [0]
    while waiting:
        order.append(waiting.pop())
        waiting += children[order[-1]]
    order.reverse()  # each subtree is now a run that ends with its root, and they go left to right

    taken = [-math.inf] * (max(layers) + 1)  # how far each layer is filled
    sizes = [1] * len(room)
    for place, node in enumerate(order):
        family = children[node]
        for left, child, right in zip(family, family[1:], family[2:], strict=False):
            if not children[child]:
                least = centres[left] + (room[left] + room[child]) / 2
                most = centres[right] - (room[right] + room[child]) / 2
                centres[child] = min(max((centres[left] + centres[right]) / 2, least), most)
        if family:
            sizes[node] += sum(sizes[child] for child in family)
            middle = (centres[family[0]] + centres[family[-1]]) / 2
            inner = (centres[child] for child in family[1:-1])
            centres[node] = next((x for x in inner if abs(x - middle) < SNAP), middle)
        push = max(0, taken[layers[node]] + room[node] / 2 - centres[node])
        for moved in order[place + 1 - sizes[node] : place + 1] if push else [node]:
            centres[moved] += push
            taken[layers[moved]] = centres[moved] + room[moved] / 2
