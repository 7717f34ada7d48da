"""The parts of a diagram: a node's card, an edge's label and result, and the key."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from lecturekit.common.language import trc
from lecturekit.pictures.diagram.board_facts import can_draw
from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node
from lecturekit.pictures.labels import short_label, value_text
from lecturekit.pictures.sizes import SMALL_SIZE
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.boards import draw_board
from lecturekit.pictures.svg.shapes import Art, Point, column, element, framed, path, row, text

NODE_UNIT = 17  # the side of a square, on a board that is a node
NARROW_TAG = 72  # up to this width, a move and its result share a line


class Tag(NamedTuple):
    """What is written on an edge: two pieces of the same size, one laid over the other."""

    move: Art
    result: Art


def sign(shape: str, colour: str, filled: bool = False) -> Art:
    if not shape:
        return Art()
    fill = colour if filled else "none"
    return Art(element("path", d=shape, fill=fill, stroke=colour, stroke_width=2), 10, 10)


def _minus(words: str) -> str:
    """A hyphen is too short to be seen as the sign of a number."""
    return re.sub(r"(?<![\w)\]])-(?=[\d∞])", "\N{MINUS SIGN}", words)


def score_badge(value: float) -> Art:
    figure = text(_minus(value_text(value, score=True)), colour=theme.PAPER, bold=True)
    return framed(figure, max(6, 12 - figure.width / 2), 0.5, rx=9, fill=theme.INK)


def badge(value: float, words: bool = True) -> Art:
    """A win, draw or loss: 1, 0 or -1."""
    colour, shape = theme.RESULTS[int(value)]
    figure = text(_minus(value_text(value, score=False)), SMALL_SIZE, theme.PAPER, bold=True)
    content = row([sign(shape, theme.PAPER, filled=True), figure if words else Art()], 3)
    return framed(content, 5, 1 if words else 3, rx=9, fill=colour)


def result_tag(result: str, sideways: bool) -> Art:
    """What a call gave back, with an arrow that points the way it goes."""
    if not result:
        return Art()
    arrow = sign(theme.LEFT if sideways else theme.UP, theme.TEAL)
    words = text(_minus(short_label(result, 48, 3)), SMALL_SIZE + 1, theme.TEAL)
    return framed(row([arrow, words], 4 if sideways else 2), 4, 0.5, rx=8, fill=theme.TEAL_TINT)


def edge_tags(edges: Sequence[Edge], sideways: bool) -> list[Tag]:
    """A move and its result share a line if, on all these edges, they are short."""
    pairs = [(_move_tag(edge, sideways), result_tag(edge.result, sideways)) for edge in edges]
    short = all(move.width + result.width <= NARROW_TAG for move, result in pairs)
    join = row if sideways or short else column
    return [Tag(join([a, _blank(b)], 1), join([_blank(a), b], 1)) for a, b in pairs]


def _move_tag(edge: Edge, sideways: bool) -> Art:
    colour = theme.ACCENT if edge.chosen else theme.MUTED
    label = edge.name if sideways else edge.label
    words = text(short_label(label, 24, 2), SMALL_SIZE, colour, bold=edge.chosen)
    words = row([words, text(edge.probability and f"({edge.probability})", SMALL_SIZE, theme.PINK)])
    move = framed(words, 2, 0, rx=4, fill=theme.GROUND)
    if edge.look is Look.CUT:
        return (row if sideways else column)([cut_mark(sideways), move], 1)
    return move


def _blank(art: Art) -> Art:
    return art._replace(svg="")


def cut_mark(sideways: bool) -> Art:
    """Two strokes across a branch."""
    strokes = "M1 14l4-14m4 0l-4 14" if sideways else "M0 5l14-4m0 4l-14 4"
    svg = element("path", d=strokes, stroke=theme.RED, stroke_width=2)
    return Art(svg, 10, 14) if sideways else Art(svg, 14, 10)


def arrowhead(neck: Point, tip: Point, size: float, colour: str) -> str:
    angle = math.atan2(neck[1] - tip[1], neck[0] - tip[0])
    left, right = (
        (tip[0] + size * math.cos(angle + turn), tip[1] + size * math.sin(angle + turn))
        for turn in (-0.42, 0.42)
    )
    return element("path", d=path("M", *tip, "L", *left, *right, "z"), fill=colour)


def card(
    node: Node, *, wide: bool, sideways: bool = False, disks: int = 0, scores: bool = False
) -> Art:
    """A node in its frame. What goes with its label is beside it if `wide`, else beneath."""
    style = theme.NODES[node.look]
    if node.board is not None and can_draw(node.board):
        board = draw_board(node.board, NODE_UNIT, disks)
        svg = element("g", board.svg, opacity=0.5) if node.look is Look.CUT else board.svg
        face, side, top = Art(svg, board.width, board.height), 4.0, 4.0
    else:
        face, side, top = text(short_label(node.label) or " ", colour=style.ink), 5.0, 2.0
    mark = _mark(theme.NODES[node.sign or node.look])
    result = result_tag(node.result, sideways)
    note = _minus(short_label(node.note, lines=3))
    if wide and face.height > 30 and re.fullmatch(r"\S+=\S+( \S+=\S+){1,2}", note):
        lines = note.split()  # bounds beside a board stand one above the other
    else:
        lines = note.split("\n")
    ink = theme.MUTED if style.ink == theme.INK else style.ink
    extras = [
        *(text(line, SMALL_SIZE, ink) for line in lines),
        _value_badge(node, scores),
        result._replace(svg=element("g", result.svg, data_part="result")),
    ]
    if not wide:
        content = column([row([face, mark]), *extras])
        top = max(top, 3) if any(extra.width for extra in extras) else top
    elif face.height > 30:
        content = row([face, column([mark, *extras], 1)], 5)
    else:
        content = row([face, mark, *extras], 6)
    return _frame(content, node, max(side, (24 - content.width) / 2), top, sideways)


def _value_badge(node: Node, scores: bool) -> Art:
    if node.value is None:
        return Art()
    if not scores:
        return badge(node.value)
    said = node.board is None and node.label == value_text(node.value, score=True)
    return Art() if said else score_badge(node.value)


def _mark(style: theme.Style) -> Art:
    art = sign(style.sign, style.stroke if style.ink == theme.INK else style.ink)
    if style.sign == theme.DIE:  # it is larger than the other signs
        return Art(art.at(2, 0), 15, 10)
    return art


def dot(node: Node) -> Art:
    """A node where there is no room for its label."""
    style = theme.NODES[node.look]
    size = 13 if node.chosen or style.sign else 9
    frame = element(
        "rect",
        width=size,
        height=size,
        rx=size / 2 if style.corner else None,
        fill=theme.ACCENT if node.chosen else style.fill,
        stroke=theme.ACCENT if node.chosen else style.stroke,
        stroke_width=1.6,
        stroke_dasharray=style.dashes,
    )
    mark = sign(style.sign, theme.PAPER if node.chosen else style.stroke)
    inside = element("g", mark.svg, transform="translate(3 3) scale(.7)") if mark.svg else ""
    return Art(frame + inside, size, size)


def _frame(content: Art, node: Node, side: float, top: float, sideways: bool) -> Art:
    style = theme.NODES[node.look]
    if style.double:
        side, top = side + 2, top + 1.5
    art = framed(
        content,
        side,
        top,
        rx=style.corner or None,
        fill=theme.ACCENT_TINT if node.chosen and style.fill == theme.PAPER else style.fill,
        stroke=theme.ACCENT if node.chosen else style.stroke,
        stroke_width=theme.CHOSEN_WIDTH if node.chosen else style.weight,
        stroke_dasharray=style.dashes and ("3 6" if node.chosen else style.dashes),
    )
    if node.look is Look.UNEXPANDED:
        stumps = "M0 5l9-4M0 9h10M0 13l9 4" if sideways else "M7 0l-6 8M12 0v9M17 0l6 8"
        svg = element("path", d=stumps, stroke=style.stroke, stroke_width=style.weight)
        return row([art, Art(svg, 10, 18)], 0) if sideways else column([art, Art(svg, 24, 9)], 0)
    if not style.double:
        return art
    inside = Art("", art.width - 5, art.height - 5)
    second = framed(inside, 0, 0, x=2.5, y=2.5, rx=5.5, fill="none", stroke=style.stroke)
    return art._replace(svg=art.svg + second.svg)


def key(diagram: Diagram) -> list[Art]:
    """The entries of the key. A tree with only inner nodes and leaves has none."""
    used = {look for node in diagram.nodes for look in node.all_looks} - {Look.INNER, Look.LEFT_OUT}
    samples = [(_sample(look), diagram.word_for(look)) for look in Look if look in used]
    values = set() if diagram.has_scores() else {node.value for node in diagram.nodes} - {None}
    words = {
        1: trc("a game's result", "win"),
        0: trc("a game's result", "draw"),
        -1: trc("a game's result", "loss"),
    }
    samples += [(badge(value, words=False), words[value]) for value in words if value in values]
    if used == {Look.LEAF} and not values:
        return []
    return [row([art, text(word, SMALL_SIZE, theme.MUTED)], 6) for art, word in samples]


def _sample(look: Look) -> Art:
    if look is Look.CUT:
        colour, _, dashes = theme.EDGES[look]
        line = element("path", d="M0 7h30", stroke=colour, stroke_dasharray=dashes)
        return Art(line + cut_mark(sideways=True).at(10, 0), 30, 14)
    mark = _mark(theme.NODES[look])
    return _frame(Art(mark.svg, max(10, mark.width), 10), Node("", look=look), 7, 3, sideways=True)
