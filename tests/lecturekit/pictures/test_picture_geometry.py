"""Where things are drawn: nothing overlaps or is cut off, and all can be told apart."""

import re
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node
from lecturekit.pictures.layout.spacing import keep_apart
from lecturekit.pictures.layout.trees import SNAP
from lecturekit.pictures.render import render
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.boards import draw_board
from lib.boards import Grid, Heaps, Pegs, Pits

quick = settings(max_examples=50, deadline=None, derandomize=True, database=None)
words = st.sampled_from(["", "a", "1 13 2", "a much longer label", "木\n木"])


@st.composite
def diagrams(draw, extra_edges=0):
    count = draw(st.integers(1, 24))
    nodes = [Node(draw(words), look=draw(st.sampled_from(Look))) for _ in range(count)]
    links = [(draw(st.integers(0, head - 1)), head) for head in range(1, count)]
    anywhere = st.integers(0, count - 1)
    links += draw(st.lists(st.tuples(anywhere, anywhere), max_size=extra_edges))
    return Diagram(nodes, [Edge(tail, head, draw(words)) for tail, head in links])


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return across > 0.01 and down > 0.01


def inside(box, whole):
    return (
        min(box.x, box.y) >= -0.01
        and box.x + box.width <= whole.width + 0.01
        and box.y + box.height <= whole.height + 0.01
    )


@pytest.fixture(params=[12, pytest.param(50, marks=pytest.mark.exhaustive)])
def sampled(request):
    """Each diagram is laid out many times, so the ordinary run takes only a few."""
    return settings(quick, max_examples=request.param)


def test_nodes_do_not_overlap_and_nothing_leaves_the_picture(sampled):
    @sampled
    @given(diagrams(extra_edges=6), st.sampled_from([None, False, True]))
    def check(diagram, sideways):
        drawing = render(diagram, sideways)
        assert not any(overlap(a, b) for a, b in combinations(drawing.nodes, 2))
        assert all(inside(box, drawing) for box in drawing.nodes + drawing.edges)

    check()


def test_children_keep_their_order_beyond_their_parent_and_around_it(sampled):
    @sampled
    @given(diagrams(), st.booleans())
    def check(diagram, sideways):
        drawing = render(diagram, sideways)
        assert drawing.sideways == sideways
        along, across = (0, 1) if sideways else (1, 0)
        for index, parent in enumerate(drawing.nodes):
            family = [drawing.nodes[edge.head] for edge in diagram.edges if edge.tail == index]
            centres = [child.centre[across] for child in family]
            assert centres == sorted(centres)
            assert all(child[along] > parent[along] + parent[along + 2] for child in family)
            if family:
                middle = (centres[0] + centres[-1]) / 2
                assert abs(parent.centre[across] - middle) < (SNAP if len(family) > 2 else 0.01)

    check()


def test_a_wide_tree_turns_on_its_side_and_a_small_one_does_not():
    def fan(count):
        nodes = [Node("a rather long label") for _ in range(count + 1)]
        return render(Diagram(nodes, [Edge(0, head) for head in range(1, count + 1)]))

    assert (fan(3).sideways, fan(14).sideways) == (False, True)


def test_places_are_kept_with_y_up():
    places = [(0, 0), (4, 0), (1, 3)]
    diagram = Diagram([Node(name) for name in "abc"], [Edge(0, 1), Edge(0, 2)], places=places)
    (x, y), (right, level), (across, up) = (box.centre for box in render(diagram).nodes)
    unit = (right - x) / 4
    assert unit > 0
    assert (level, across, up) == pytest.approx((y, x + unit, y - 3 * unit))


@quick
@given(st.lists(st.integers(-50, 50), min_size=1, max_size=8))
def test_keep_apart_moves_things_only_as_far_as_it_must(wishes):
    centres = keep_apart(wishes, [10] * len(wishes))
    assert all(b - a > 9.999 for a, b in pairwise(centres))
    assert sum(centres) == pytest.approx(sum(wishes))
    assert keep_apart(centres, [10] * len(wishes)) == pytest.approx(centres)


@pytest.mark.parametrize("unit", [17, 40, 64])
@pytest.mark.parametrize(
    ("board", "spots"),
    [
        (Grid(["XO.", "Q*7"]), {(row, column) for row in range(2) for column in range(3)}),
        (Grid(["X", "O"], "holes"), {(0, 0), (1, 0)}),
        (Grid(["+-+", "|*."], "dots"), {(row, column) for row in range(2) for column in range(3)}),
        (Pits([1], [2]), {(side, pit) for side in ("South", "North") for pit in (0, "store")}),
        (Heaps([2, 0, 1]), {(0, 1), (0, 2), (2, 1)}),
        (Pegs({"S": [3], "G": [], "B": [2, 1]}), set("SGB")),
    ],
)
def test_everything_on_a_board_has_a_place_of_its_own(board, spots, unit):
    drawn = draw_board(board, unit)
    assert set(drawn.spots) == spots
    assert all(inside(box, drawn) for box in drawn.spots.values())
    assert not any(overlap(a, b) for a, b in combinations(drawn.spots.values(), 2))


@pytest.mark.parametrize("count", [1, 4, 13, 64])
def test_disks_stand_on_their_peg_smaller_on_larger(count):
    drawn = draw_board(Pegs({"S": [], "G": range(count, 0, -1)}))
    disks = [drawn.disks[disk] for disk in range(1, count + 1)]
    assert all(inside(disk, drawn) for disk in disks)
    assert all(disk.centre[0] == pytest.approx(drawn.spots["G"].centre[0]) for disk in disks)
    for upper, lower in pairwise(disks):
        assert upper.width < lower.width
        assert upper.y + upper.height == pytest.approx(lower.y)


def test_no_two_looks_differ_by_colour_alone():
    shapes = [
        (style.corner, style.dashes, style.double, style.sign, style.stroke == "none")
        for style in map(theme.NODES.get, Look)
    ]
    assert len(set(shapes)) == len(Look)
    assert len({(marker, dashes) for _, marker, dashes in theme.SERIES}) == len(theme.SERIES)


def test_text_has_the_contrast_that_wcag_asks_for():
    def luminance(colour):
        parts = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return sum(c * share for c, share in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    pairs = [(style.ink, style.fill) for style in theme.NODES.values()]
    pairs += [(theme.MUTED, style.fill) for style in theme.NODES.values() if style.ink == theme.INK]
    pairs += [(theme.PAPER, badge) for badge in (theme.WIN, theme.DRAW, theme.LOSS)]
    pairs += [(theme.INK, disk) for disk in theme.DISKS]
    pairs += [(colour, theme.GROUND) for colour, _, _ in theme.SERIES]
    for pair in [*pairs, (theme.TEAL, theme.TEAL_TINT)]:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("unit", [17, 52])
def test_sowing_goes_anticlockwise_from_the_bottom_left(unit):
    spots = draw_board(Pits([4, 0, 30], [1, 2, 3], 5, 6), unit).spots
    order = [(side, pit) for side in ("South", "North") for pit in (0, 1, 2, "store")]
    xs, ys = zip(*(spots[spot].centre for spot in order), strict=True)
    assert xs[7] < xs[0] < xs[1] < xs[2] < xs[3]
    assert xs[4:7] == pytest.approx(xs[2::-1])
    assert ys[0] > ys[3] > ys[4]


def test_dots_and_boxes_draws_only_the_lines_that_are_taken():
    drawn = draw_board(Grid(["+-+.+", "|A|..", "+-+.+"], "dots"))
    lines = re.search(rf'd="([^"]*)" fill="none" stroke="{theme.ACCENT}"', drawn.svg)[1]
    ends = [list(map(float, line)) for line in re.findall(r"M(\S+) (\S+)L(\S+) ([\d.]+)", lines)]
    middles = [((a + c) / 2, (b + d) / 2) for a, b, c, d in ends]
    assert middles == [drawn.spots[spot].centre for spot in [(0, 1), (1, 0), (1, 2), (2, 1)]]
    assert ">A<" in drawn.svg
