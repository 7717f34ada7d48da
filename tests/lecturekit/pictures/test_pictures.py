"""Boards, sketches, charts and tables, and what every picture promises."""

import base64
import io
import itertools
import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from lecturekit.pictures.svg import theme
from lib import arrows, bars, draw, hanoi, plot, show, sketch, table
from lib.boards import Grid, Heaps, Pegs
from lib.games import ConnectFour, Queens, TicTacToe

AWKWARD = "<b>&\"'\\N $x$ 木é"
SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]


def leaf(label):
    return SimpleNamespace(position=label, children=[])


def texts(picture):
    elements = ElementTree.fromstring(picture.svg).findall(".//{*}text")
    return ["".join(element.itertext()) for element in elements]


def tags(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def pixels(picture, folder):
    picture.save(folder / "picture.png")
    return Image.open(io.BytesIO((folder / "picture.png").read_bytes())).convert("RGB")


def colour_at(image, across, down):
    return "#{:02x}{:02x}{:02x}".format(
        *image.getpixel((image.width * across, image.height * down))
    )


@pytest.mark.parametrize(
    "make",
    [
        lambda words, **options: show(leaf(words), **options),
        lambda words, **options: show(leaf("a"), note=lambda _: words, **options),
        lambda words, **options: draw([TicTacToe()], labels=[words], **options),
        lambda words, **options: bars({words: 1}, unit="u", **options),
        lambda words, **options: plot({words: {1: 2}}, x="x", y="y", **options),
    ],
)
def test_labels_stay_text_in_an_image_that_an_untrusted_notebook_shows(make):
    picture = make(AWKWARD, caption=AWKWARD)
    assert AWKWARD in texts(picture)
    found = tags(picture._repr_html_())
    assert [tag for tag, _ in found] == ["figure", "div", "img", "figcaption"]
    image = found[2][1]
    kind, data = image["src"].split(",")
    assert (kind, base64.b64decode(data).decode()) == ("data:image/svg+xml;base64", picture.svg)
    assert image["alt"].startswith(AWKWARD + ". ")


def test_labels_that_are_endless_or_not_xml_are_tamed():
    assert texts(show(leaf("x" * 10_000))) == ["x" * 43 + "…"]
    assert texts(show(leaf("a\n" * 10_000))) == [*"aaaaaaaa…"]
    picture = show(leaf("a\x00\x1b\ud800b"))
    assert texts(picture) == ["a\ufffd\ufffd\ufffdb"]
    assert "a\ufffd\ufffd\ufffdb".encode() in repr(picture).encode()


def test_saving(tmp_path):
    picture = show(Queens(4))
    picture.save(tmp_path / "木.svg")
    picture.save(str(tmp_path / "tree.PDF"))
    assert (tmp_path / "木.svg").read_text(encoding="utf-8") == picture.svg
    assert (tmp_path / "tree.PDF").read_bytes().startswith(b"%PDF")
    image = pixels(picture, tmp_path)
    assert image.size == (2 * picture.width, 2 * picture.height)
    assert colour_at(image, 0.05, 0.05) == theme.GROUND
    with pytest.raises(ValueError, match=r"tree\.gif.*\.svg, \.png or \.pdf"):
        picture.save(tmp_path / "tree.gif")
    assert not (tmp_path / "tree.gif").exists()


SCRIPT = """
import hashlib, sys
from lib import arrows, bars, draw, plot, show
from lib.hanoi import State

class Words(str):
    def moves(self): return set("abc") - set(self)
    def play(self, move): return Words("".join(sorted(self + move)))

pictures = [show(Words()), show(Words(), folded=True), show(State("SS"), folded=True)]
pictures += [draw(State("SG")), arrows(dict(zip("abcd", "badd")))]
pictures += [plot({"a": {1: 1, 2: 4}}, x="x", y="y"), bars({"a": 1}, unit="u")]
print(hashlib.sha256("".join(p.html + repr(p) for p in pictures).encode()).hexdigest())
"""


def test_pictures_are_silent_and_the_same_bytes_under_any_hash_seed():
    first, second = (
        subprocess.run(
            [sys.executable, "-c", SCRIPT],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            text=True,
        )
        for seed in "12"
    )
    assert first.stderr == second.stderr == ""
    assert first.stdout == second.stdout


def test_a_gallery_lists_its_boards_and_numbers_its_disks():
    picture = draw((hanoi.state_at(2, k) for k in range(4)), labels="wxyz")
    assert repr(picture).splitlines()[1:] == [
        "w: S[2 1] G[] B[]",
        "x: S[2] G[] B[1]",
        "y: S[] G[2] B[1]",
        "z: S[] G[2 1] B[]",
    ]
    assert texts(picture).count("2") == 4


def test_the_pegs_of_a_gallery_share_a_scale():
    svg = ElementTree.fromstring(draw([Pegs({"S": [1]}), Pegs({"S": range(20, 0, -1)})]).svg)
    small, large = (disk.attrib for disk in svg.findall(".//*[@data-disk='1']/{*}rect"))
    assert small == large


def test_queens_are_shapes_and_columns_of_discs_are_named():
    assert texts(draw(Queens(4, (1, 3)))) == []
    assert draw(Grid(["Q."], "chess")).svg != draw(Grid([".Q"], "chess")).svg
    assert texts(draw(ConnectFour())) == list("1234567")


def test_galleries_that_are_empty_or_endless_and_a_heap_that_is_huge():
    assert "No boards" in draw([]).alt
    assert "Only the first 128 are drawn." in texts(draw(itertools.repeat(TicTacToe())))
    assert texts(draw(Heaps([10**9]))) == ["1000000000", "…"]


def test_a_sketch_has_y_up_and_fills_shapes_whichever_way_they_wind(tmp_path):
    corner = pixels(sketch([[(0, 0), (1, 0), (0, 1)]], fill=True), tmp_path)
    assert (colour_at(corner, 0.2, 0.7), colour_at(corner, 0.7, 0.2)) == (
        theme.ACCENT,
        theme.GROUND,
    )
    both = pixels(sketch([SQUARE, SQUARE[::-1]], fill=True), tmp_path)
    assert colour_at(both, 0.5, 0.5) == theme.ACCENT


def test_the_text_of_a_sketch_notices_a_moved_point_but_not_a_rounding_error():
    def zigzag(nudge):
        return repr(sketch([[(x, x % 2 + (nudge if x == 50 else 0)) for x in range(99)]]))

    assert zigzag(0) == zigzag(1e-13) != zigzag(0.9)
    assert repr(sketch([[(0, 0), (2, 1)]])).endswith("(0, 0) (2, 1)")
    assert "0 lines" in sketch([]).alt


def test_arrows_are_grouped_by_cycle():
    picture = arrows({"B": "E", "D": "C", "A": "B", "E": "A", "C": "D", "F": "F", "G": "H"})
    assert repr(picture).splitlines()[1:] == [
        "G → H",
        "B → E, E → A, A → B",
        "D → C, C → D",
        "F → F",
    ]
    assert sorted(texts(picture)) == list("ABCDEFGH")


def test_charts_state_their_data():
    lines = plot({"all": {1: 1, 64: 2**64}, "few": {2: 0.5}}, x="disks", y="moves", log=True)
    assert repr(lines).splitlines() == [
        "A line chart of moves (log scale) against disks.",
        "all: 1: 1; 64: 18,446,744,073,709,551,616",
        "few: 2: 0.5",
    ]
    assert {"all", "few", "disks", "moves (log scale)"} <= set(texts(lines))
    chart = bars({"tree": 549946, "graph": 5478}, unit="nodes")
    assert repr(chart).splitlines()[1:] == ["tree: 549,946", "graph: 5,478"]
    assert {"549,946", "5,478", "nodes"} <= set(texts(chart))


def test_a_bar_is_as_long_as_its_figure(tmp_path):
    image = pixels(bars({"a": 100, "b": 25}, unit="u"), tmp_path)
    accent = tuple(bytes.fromhex(theme.ACCENT[1:]))
    long, short = (
        sum(image.getpixel((x, image.height * down)) == accent for x in range(image.width))
        for down in (0.2, 0.55)
    )
    assert long / short == pytest.approx(4, rel=0.02)


@pytest.mark.parametrize(
    "points", [{1: 0}, {1: -3, 2: -3}, {"one": 1, "two": 2}, {0.1: 1e-9, 0.2: 1e150}]
)
@pytest.mark.filterwarnings("error")
def test_odd_data_is_charted_without_a_warning(points):
    assert "only" in texts(plot({"only": points}, x="x", y="y"))
    assert "u" in texts(bars(points, unit="u"))


def test_a_table():
    shown = table(["name", "count"], [("<i>", 1234567), ("pi", 3.14159265)], caption="A & B")
    assert repr(shown) == "A & B\nname      count\n<i>   1,234,567\npi      3.14159"
    assert "i" not in dict(tags(shown._repr_html_()))
    assert "first 200 rows" in repr(table(["n"], itertools.count()))


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda: draw("SSG"), TypeError, "Cannot draw 'SSG'"),
        (lambda: draw([TicTacToe()] * 2, labels=["a"]), ValueError, "to draw: 2, not 1"),
        (lambda: draw(TicTacToe(), columns=0), ValueError, "not 0"),
        (lambda: draw(hanoi.State("S" * 65)), ValueError, "the most is 64 disks"),
        (lambda: sketch(SQUARE), TypeError, "list of (x, y) points, not (0, 0)"),
        (lambda: sketch([[(0, float("nan"))]]), ValueError, "finite"),
        (lambda: sketch(itertools.repeat(SQUARE)), ValueError, "at most 100,000 points"),
        (lambda: arrows([1]), TypeError, "needs a dictionary"),
        (lambda: arrows(dict.fromkeys(range(41))), ValueError, "from 0 to 40, not 41"),
        (lambda: plot({1: 2}, x="x", y="y"), TypeError, "{x: y}, not 2"),
        (lambda: plot({"a": {1: 0}}, x="x", y="y", log=True), ValueError, "above 0, not 0"),
        (lambda: bars({}, unit="u"), ValueError, "not 0"),
        (lambda: bars({"a": "1"}, unit="u"), TypeError, "not '1'"),
        (lambda: bars({"a": 2**5000}, unit="u"), ValueError, "below 1e200"),
        (lambda: table("ab", []), TypeError, "list of headings"),
        (lambda: table(["a", "b"], [[1]]), ValueError, "each heading, 2 in all"),
    ],
)
def test_bad_input(make, error, words):
    with pytest.raises(error, match=re.escape(words)):
        make()


@pytest.mark.parametrize("rows", [["X1", ".O"], [["X", 1], (".", "O")], "X1\n.O"])
def test_a_grid_takes_its_rows_in_any_natural_form(rows):
    assert repr(draw(Grid(rows))) == "1 board.\nX1/.O"


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Grid([[1, 10]]), "one character for each square.*not \\[1, 10\\]"),
        (lambda: Grid(9), "must be a list.*not 9"),
        (lambda: Grid(["X"], "go"), "'chess'.*not 'go'"),
        (lambda: Pegs([[2, 1], []]), "must be a dictionary"),
        (lambda: Pegs({"S": [1.5]}), "whole number.*not 1.5"),
        (lambda: Heaps(3), "must be a list.*not 3"),
        (lambda: Heaps([-1]), "0 or more, not -1"),
        (lambda: draw(TicTacToe), "Cannot draw <class"),
    ],
)
def test_a_faulty_board_is_named(make, words):
    with pytest.raises((TypeError, ValueError), match=words):
        make()


def test_every_kind_of_square_on_a_map_differs_from_the_others_in_grey_too(tmp_path):
    image = pixels(draw(Grid(["#.*oxS"], "map")), tmp_path).convert("L")
    side = (image.width - 56) // 6
    squares = [image.crop((38 + side * n, 38, 18 + side * (n + 1), 18 + side)) for n in range(6)]
    dark = [square.point(lambda grey: 255 * (grey < 128)).tobytes() for square in squares]
    assert len(set(dark)) == 6
    assert texts(draw(Grid(["#.*ox", "SG12X"], "map"))) == list("SG12X")


@pytest.mark.parametrize(("size", "thick"), [(4, [0, 2, 4]), (9, [0, 3, 6, 9])])
def test_a_sudoku_has_thick_lines_round_its_boxes(size, thick, tmp_path):
    image = pixels(draw(Grid(["." * size] * size, "sudoku")), tmp_path)
    side = (image.width - 56) / size
    middles = [(28 + side * line, 28 + side / 2) for line in range(size + 1)]
    assert [line for line, at in enumerate(middles) if max(image.getpixel(at)) < 80] == thick


@pytest.mark.parametrize(
    ("log", "heights", "ticks"),
    [
        (False, [-10, 0, 50], ["\N{MINUS SIGN}10", "0", "50"]),
        (True, [1, 10, 100], ["1", "10", "100"]),
    ],
)
def test_a_plotted_point_is_level_with_its_tick(log, heights, ticks):
    chart = plot({"a": dict(zip("pqr", heights, strict=True))}, x="x", y="y", log=log)
    line = re.search(r'd="M([^"]*)" fill="none"', chart.svg)[1].split()
    for y, tick in zip(line[1::2], ticks, strict=True):
        top = re.search(rf'translate\(\S+ (\S+)\)"><text[^>]*>{tick}<', chart.svg)[1]
        assert float(top) + 9 == pytest.approx(float(y), abs=0.2)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.dictionaries(*[st.floats(-1e199, 1e199) | st.integers()] * 2, min_size=1), st.booleans())
def test_any_numbers_are_plotted_inside_the_chart(points, log):
    points = {x: abs(y) or 1 for x, y in points.items()} if log else points
    chart = plot({"a": points}, x="x", y="y", log=log)
    line = [float(n) for n in re.search(r'd="M([^"]*)" fill="none"', chart.svg)[1].split()]
    assert all(0 <= x <= chart.width for x in line[::2])
    assert all(0 <= y <= chart.height for y in line[1::2])
    chart = bars(points, unit="u", log=log)
    for x, width in re.findall(r'<rect x="(\S+)" y="\S+" width="(\S+)"', chart.svg):
        assert 0 <= float(x) <= float(x) + float(width) <= chart.width
