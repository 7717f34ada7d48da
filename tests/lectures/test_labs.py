"""What the labs build, against Python's own functions, published values and brute force."""

import json
import re
from itertools import permutations, product
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lecturekit.course import ROOT
from lib import Turtle
from tests.lectures.built import built

quick = settings(derandomize=True, max_examples=60, deadline=None)
numbers = st.lists(st.integers(-9, 9), max_size=12)
maps = st.integers(1, 5).flatmap(
    lambda width: st.lists(st.text("#.", min_size=width, max_size=width), min_size=1, max_size=5)
)


@quick
@given(numbers, st.text("ABC", max_size=7), st.integers(-10, 10))
def test_the_patterns_on_lists_and_strings(items, text, wanted):
    lab = built("01b_lists_and_strings")
    assert lab.total(items) == lab.add_up(items) == lab.add_up_in_a_loop(items) == sum(items)
    assert lab.deep_total([items[:2], [[items[2:]], []]]) == sum(items)
    assert lab.mystery(text) == lab.reverse(text) == text[::-1]
    assert lab.contains(sorted(items), wanted) == (wanted in items)


def test_twenty_looks_are_enough_for_a_million_numbers():
    search, million = built("01b_lists_and_strings").search, range(10**6)
    for wanted in (-1, 0, 499_999, 777_777, 10**6):
        run = search.trace(million, wanted, 0, 10**6)
        assert run.calls - (not run.result) <= 20


@pytest.mark.parametrize("order", range(6))
def test_the_lines_and_the_length_of_kochs_curve(order):
    turtle = Turtle()
    built("01c_fractals").koch(turtle, order, 1)
    assert len(turtle.lines) == 4**order
    assert sum(dist(*line) for line in turtle.lines) == pytest.approx((4 / 3) ** order)
    assert repr(turtle) == "Turtle(x=1)"


@pytest.mark.parametrize("levels", range(8))
def test_a_tree_has_its_branches_and_brings_the_turtle_back(levels):
    turtle = Turtle(3, 4, 50)
    built("01c_fractals").tree(turtle, levels, 100)
    ends = ({(round(x, 6), round(y, 6)) for x, y in line} for line in turtle.lines)
    assert len(set(map(frozenset, ends))) == 2**levels - 1
    assert repr(turtle) == "Turtle(x=3, y=4, heading=50)"


@pytest.mark.parametrize("order", range(1, 6))
def test_hilberts_curve_visits_each_point_of_its_grid_once(order):
    turtle = Turtle()
    built("solutions/01c_fractals").hilbert(turtle, order, 1)
    points = [(0, 0), *((round(x / 10), round(y / 10)) for _, (x, y) in turtle.lines)]
    assert len(turtle.lines) == 4**order - 1
    assert sorted(points) == list(product(range(2**order), repeat=2))


def test_the_walks_through_folders_agree_with_pathlib(capsys):
    lab, top = built("04c_nested_data"), ROOT / "docs"
    files = [path for path in top.rglob("*") if path.is_file()]
    assert lab.folder_size(top) == sum(len(path.read_bytes()) for path in files)
    assert sorted(lab.search(top, ".md")) == sorted(path.name for path in top.rglob("*.md"))
    lab.listing(top, 0)
    lines = ["    " * len(path.relative_to(top).parts) + path.name for path in top.rglob("*")]
    assert sorted(capsys.readouterr().out.splitlines()) == sorted(["docs", *lines])


@quick
@given(st.lists(st.recursive(st.integers(0, 99), st.lists, max_leaves=8), max_size=4))
def test_a_new_tree_and_a_change_in_place_give_the_same_numbers(items):
    lab, text = built("04c_nested_data"), json.dumps(items)
    twice = json.loads(text, parse_int=lambda digits: 2 * int(digits))
    assert lab.leaves({"all": items}) == [*map(int, re.findall(r"\d+", text))]
    assert lab.deep_total(items) == sum(lab.leaves(items))
    assert lab.doubled_all(items) == twice and items == json.loads(text)
    assert lab.double_all(items) is None and items == twice


def test_the_shapes_are_the_catalan_numbers():  # OEIS A000108
    lab = built("04b_binary_trees")
    assert [len(set(lab.shapes(n))) for n in range(6)] == [1, 1, 2, 5, 14, 42]
    assert {lab.size(shape) for shape in lab.shapes(4)} == {4}


@quick
@given(numbers, st.integers(-10, 10))
def test_a_search_tree_is_a_sorted_set(values, wanted):
    lab = built("04b_binary_trees")
    tree = lab.build(values)
    assert lab.inorder(tree) == sorted(set(values))
    assert lab.contains(tree, wanted) == (wanted in values)
    assert lab.quicksort(values) == sorted(values)


def test_a_formula_is_worth_what_python_makes_of_its_text():
    lab = built("04b_binary_trees")
    for a, b, c in product("+-*", repeat=3):
        left, right = (lab.Node(sign, lab.Node(7), lab.Node(2)) for sign in (b, c))
        formula = lab.Node(a, left, right)
        assert lab.evaluate(formula) == eval(lab.written(formula))


def areas(rows, mark):
    """The connected areas, by joining sets, with no search."""
    found = []
    for r, c in product(range(len(rows)), range(len(rows[0]))):
        if rows[r][c] in mark:
            touching = [area for area in found if {(r - 1, c), (r, c - 1)} & area]
            found = [area for area in found if area not in touching] + [{(r, c)}.union(*touching)]
    return found


@quick
@given(maps)
def test_islands_and_mazes(rows):
    lab = built("09b_grids")
    assert lab.count_islands(rows) == len(areas(rows, "#"))
    grid = lab.make_grid(rows)
    grid[0][0], grid[-1][-1] = ".", "G"
    ends = {(0, 0), (len(rows) - 1, len(rows[0]) - 1)}
    joined = any(ends <= area for area in areas(grid, ".G"))
    assert lab.escape(grid, 0, 0) == joined


@pytest.mark.parametrize(("n", "count"), list(enumerate([1, 2, 12, 184, 8512], start=1)))
def test_paths_between_opposite_corners(n, count):  # OEIS A007764
    lab = built("09b_grids")
    assert lab.paths(lab.make_grid(["." * n] * n), 0, 0) == count


def test_sudoku():
    lab = built("09b_grids")
    assert lab.count_solutions(lab.make_grid(["...."] * 4)) == 288
    grid = lab.make_grid(lab.PUZZLE)
    assert lab.count_solutions(grid) == 1
    assert lab.solve(grid)
    boxes = [grid[r][c : c + 2] + grid[r + 1][c : c + 2] for r in (0, 2) for c in (0, 2)]
    assert set(map(tuple, [*grid, *zip(*grid, strict=True), *boxes])) <= set(permutations("1234"))
