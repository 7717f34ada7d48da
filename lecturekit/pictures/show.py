"""`show`: the picture of a game tree, a tree of nodes, or a trace."""

import math
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from numbers import Real
from typing import Any

from lecturekit.common.arguments import whole_number
from lecturekit.common.language import N_, tr
from lecturekit.pictures.diagram.call_views import explain, path_to_error
from lecturekit.pictures.diagram.data_views import Children, ForestView, is_graph
from lecturekit.pictures.diagram.highlight import path_to
from lecturekit.pictures.diagram.levels import checked_levels
from lecturekit.pictures.diagram.model import Look
from lecturekit.pictures.diagram.selection import Outline, outline
from lecturekit.pictures.diagram.text_form import summary, text_form
from lecturekit.pictures.diagram.views import view_of
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.refusals import refusal
from lecturekit.pictures.render import render
from lecturekit.pictures.svg.shapes import Point
from lecturekit.tracing import Trace

# Graphviz cannot be interrupted, and beyond these it takes many seconds.
MOST_NODES, MOST_FOLDED = 2000, 500
WHOLE_WHEN_PLACED = 250


def show(
    thing: object,
    *,
    children: Children | None = None,
    depth: int | None = None,
    folded: bool | None = None,
    repeats: bool = False,
    highlight: object = None,
    levels: Iterable[object] | None = None,
    label: Callable[[Any], object] | None = None,
    mark: Callable[[Any], object] | None = None,
    note: Callable[[Any], object] | None = None,
    value: Callable[[Any], float | Fraction | None] | None = None,
    place: Callable[[Any], Point] | None = None,
    cuts: bool = False,
    boards: bool = True,
    sideways: bool | None = None,
    limit: int | None = None,
    caption: str | None = None,
) -> Picture:
    """Draw a tree: a position's game tree, a trace, a nested list, a dictionary such as
    {"a": ["b", "c"]}, or a node with `.children` or with `.left` and `.right`.

    children   for any other tree, a function that gives a node's children
    depth      how many levels to draw beneath the root
    folded     draw each position or call once, as a graph; the default for a dictionary
    repeats    give later appearances of a position or call a look of their own
    highlight  a list of moves from the root, or a node of the tree: its path stands out
    levels     whose turn it is on each level, such as ("Max", "Min")
    label      a function that gives the text of each position (or node)
    mark       a function of a position (or node): those for which it is true stand out
    note       a function that gives a small label for each position, or None
    value      a function that gives each position's value: 1, 0 or -1, or a score
    place      with folded, a function that gives each position's (x, y)
    cuts       for a trace, also draw the moves that a call never tried
    boards     False labels positions by str() even if they offer a board()
    sideways   left to right, or top down; by default whichever reads larger
    limit      the most nodes to draw; by default a big tree is trimmed to fit a slide
    """
    root = view_of(thing, cuts, bool(folded), children)
    if folded is None:
        folded = is_graph(root) and not repeats
    if depth is not None:
        depth = whole_number(depth, "depth")
    if limit is not None:
        whole_number(limit, "limit", 1, MOST_FOLDED if folded else MOST_NODES)
    functions = {"label": label, "mark": mark, "note": note, "value": value, "place": place}
    for name, function in functions.items():
        if function is not None and not callable(function):
            raise refusal(N_("{name} must be a function, not {value}."), function, name=name)
    if place and not folded:
        raise ValueError(tr("place needs folded=True, since a position has only one place."))

    path = [] if highlight is None else path_to(root, highlight)
    if isinstance(thing, Trace) and highlight is None and depth is None and not folded:
        path = path_to_error(thing)
    limit = limit or (WHOLE_WHEN_PLACED if place else None)
    drawn = outline(
        root, depth=depth, folded=folded, limit=limit, path=path, boards=boards, stubs=not place
    )
    diagram = drawn.diagram
    diagram.levels = checked_levels(levels)
    if isinstance(thing, Trace):
        explain(diagram, thing)
    if repeats:
        _mark_repeats(drawn)
    for node, view in zip(diagram.nodes, drawn.views, strict=True):
        if view is None or node.look in (Look.LEFT_OUT, Look.EMPTY):
            continue
        if isinstance(view, ForestView):
            continue  # it is not one of the user's nodes
        if label:
            node.label, node.board = str(label(view.subject)), None
        node.chosen = bool(mark and mark(view.subject))
        if note and (words := note(view.subject)) is not None:
            node.note = f"{node.note} {words}".strip()
        if value and node.look is not Look.CUT:
            node.value = _value(value(view.subject))
    for edge in diagram.edges:
        edge.chosen = diagram.nodes[edge.tail].chosen and diagram.nodes[edge.head].chosen
    if highlight is not None:
        diagram.nodes[0].chosen = True
        for edge in (diagram.edges[index] for index in drawn.path):
            edge.chosen = diagram.nodes[edge.tail].chosen = diagram.nodes[edge.head].chosen = True
    if place:
        diagram.places = [_point(place(view.subject)) for view in drawn.views if view]
    return Picture(render(diagram, sideways).art, summary(diagram), text_form(diagram), caption)


def _value(value: Any) -> float | None:
    if value is None:
        return None
    if not isinstance(value, Real) or value != value:  # NaN alone differs from itself
        raise refusal(N_("value must give a number or None, not {value}."), value)
    exact: Any = value  # whole numbers and fractions stay exact
    return exact if isinstance(value, int | Fraction) else float(value)


def _point(point: Any) -> Point:
    match point:
        case (Real() as x, Real() as y) if math.isfinite(x) and math.isfinite(y):
            return float(x), float(y)
    raise refusal(N_("place must give a pair of numbers (x, y), not {value}."), point)


def _mark_repeats(drawn: Outline) -> None:
    seen: set[Hashable] = set()
    for node, view in zip(drawn.diagram.nodes, drawn.views, strict=True):
        if view is None or node.look is Look.CUT:
            continue
        if view.key() in seen and node.look not in (Look.CACHED, Look.ERROR):
            node.change_look(Look.REPEATED)
        seen.add(view.key())
