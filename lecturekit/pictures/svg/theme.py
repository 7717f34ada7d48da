"""The visual language. Whatever differs in colour also differs in shape, line or sign."""

from typing import NamedTuple

from lecturekit.pictures.diagram.model import Edge, Look

GROUND = "#fcfcfa"
PAPER = "#ffffff"
INK = "#1c2430"
MUTED = "#566070"
LINE = "#8993a1"
FAINT = "#dde1e7"
BANDS = ("#e6ecf4", "#f4f0e6", "#e7f2ea")  # behind the levels of a game tree

# Hues after Okabe and Ito's set for colour-blind readers, darkened so that text on them reads.
ACCENT, ACCENT_TINT = "#1f5fa8", "#dbe9fa"
AMBER, AMBER_TINT = "#996300", "#ffeab0"
GREEN, GREEN_TINT = "#007556", "#cdeee0"
RED, RED_TINT = "#b8400a", "#fce3d7"
PURPLE, PURPLE_TINT = "#87489c", "#f0e2f6"
PINK, PINK_TINT = "#a52a68", "#fde9f2"
TEAL, TEAL_TINT = "#0a6470", "#dcf1f3"

WIN, DRAW, LOSS = GREEN, MUTED, RED
CHOSEN_WIDTH = 3

# Signs are strokes in a box of 10 by 10, not letters, which would depend on the reader's fonts.
TICK = "M.5 5.5l3 3.5l6-8"
CROSS = "M1 1l8 8m0-8l-8 8"
WARNING = "M5 0v6m0 3.9v.1"
DIE = "M-1-1h12v12h-12zM2.4 2.4v.1M5 5v.1M7.6 7.6v.1"
BOLT = "M6.5 0l-4.5 5h6l-4.5 5"
UP = "M5 10v-10m-3.5 3.5l3.5-3.5l3.5 3.5"
LEFT = "M10 5h-10m3.5-3.5l-3.5 3.5l3.5 3.5"
RESULTS = {1: (WIN, "M5 1.5l4 7h-8z"), 0: (DRAW, "M1.5 3h7m0 4h-7"), -1: (LOSS, "M5 8.5l4-7h-8z")}


class Style(NamedTuple):
    fill: str
    stroke: str
    corner: float = 8  # round where play goes on, square where it ends
    weight: float = 1.2
    dashes: str | None = None
    double: bool = False
    sign: str = ""
    ink: str = INK


NODES = {
    Look.INNER: Style(PAPER, LINE),
    Look.CHANCE: Style(PINK_TINT, PINK, corner=11, weight=1.6, sign=DIE),
    Look.LEAF: Style(AMBER_TINT, AMBER, corner=0, weight=1.6),
    Look.GOAL: Style(GREEN_TINT, GREEN, corner=0, weight=1.6, sign=TICK),
    Look.DEAD_END: Style(RED_TINT, RED, corner=0, weight=1.6, sign=CROSS),
    Look.REPEATED: Style(PURPLE_TINT, PURPLE, double=True),
    Look.CACHED: Style(PURPLE_TINT, PURPLE, double=True, sign=BOLT),
    Look.CUT: Style(GROUND, LINE, dashes="4 4", ink=MUTED),
    Look.UNEXPANDED: Style(PAPER, MUTED, dashes="1 3"),  # and the stumps of its branches
    Look.LEFT_OUT: Style(FAINT, "none", ink=MUTED),
    Look.EMPTY: Style(GROUND, LINE, corner=0, dashes="4 4", ink=MUTED),
    Look.ERROR: Style(RED, RED, corner=0, weight=1.6, sign=WARNING, ink=PAPER),
}


class Stroke(NamedTuple):
    colour: str
    weight: float
    dashes: str | None = None


PLAIN_EDGE = Stroke(LINE, 1.4)
CHOSEN_EDGE = Stroke(ACCENT, 3.5)
EDGES = {
    Look.CUT: Stroke(LINE, 1.4, "4 4"),
    Look.LEFT_OUT: Stroke(LINE, 1.6, "1 4"),
    Look.ERROR: Stroke(RED, 2.5, "7 4"),
}


def stroke_of(edge: Edge) -> Stroke:
    return EDGES.get(edge.look, CHOSEN_EDGE if edge.chosen else PLAIN_EDGE)


# Boards. Disks take these colours in turn, and are told apart by their width and number too.
DISKS = ("#f6c445", "#7cc4ee", "#f29a6b", "#6fcfac", "#d9a6d4", "#b5c0cf")
WOOD = "#8a7358"
DARK_SQUARE, LIGHT_SQUARE = "#d8c8aa", "#faf4e6"
RACK, FIRST_DISC, SECOND_DISC = "#8db2e0", "#c23f0a", "#f9d24d"
OWNERS = (AMBER_TINT, ACCENT_TINT)  # of the boxes in dots and boxes, which also have a letter
WALL, MAP_LINES = "#3d4756", "#b4bcc8"
MAP_SQUARES = {".": PAPER, " ": PAPER, "#": WALL, "*": "#9fdcc2", "o": ACCENT_TINT, "x": RED_TINT}


class Series(NamedTuple):
    """A line of a chart."""

    colour: str
    marker: str  # path data, which starts from the marker's centre
    dashes: str | None


SERIES = (
    Series(ACCENT, "m-3.5 0a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0z", None),
    Series(RED, "m-3.3-3.3h6.6v6.6h-6.6z", "7 6.5"),
    Series(GREEN, "m0-4.3l4 7.5h-8z", "13 6.5 .5 6.5"),
    Series(PURPLE, "m0-4.7l4.7 4.7l-4.7 4.7l-4.7-4.7z", ".5 6"),
    Series(AMBER, "m0 4.3l4-7.5h-8z", None),
    Series(INK, "m-1.2-4.2h2.4v3h3v2.4h-3v3h-2.4v-3h-3v-2.4h3z", "7 6.5"),
)
