"""The turtle: what it draws, how it is shown, and when `check` takes two drawings as the same."""

import base64
import re
from itertools import product
from random import Random

import pytest

from lecturekit.exercises.drawings import ink
from lib import Turtle, draw, example_drawings, steps, trace
from lib.turtle import MOST_LINES
from tests.answers import checked, words_of

COMB = """
def comb(turtle, teeth):
    if teeth:
        turtle.forward(10)
        turtle.left({angle})
        turtle.forward(20)
        turtle.backward(20)
        turtle.right({angle})
        comb(turtle, teeth - 1)
        {last}
"""


def test_left_is_anticlockwise_and_a_lifted_pen_draws_nothing():
    turtle = Turtle()
    turtle.forward(3)
    turtle.left(90)
    turtle.penup()
    turtle.forward(4)
    turtle.pendown()
    turtle.right(180)
    turtle.backward(1)
    ends = [number for line in turtle.lines for end in line for number in end]
    assert ends == pytest.approx([0, 0, 3, 0, 3, 4, 3, 5])
    assert repr(turtle) == "Turtle(x=3, y=5, heading=270)"


@pytest.mark.parametrize("method", ["forward", "backward", "left", "right"])
@pytest.mark.parametrize("value", ["10", None, 1j, float("inf"), float("nan"), 10**400])
def test_a_bad_number_is_refused_and_changes_nothing(method, value):
    turtle = Turtle()
    with pytest.raises((TypeError, ValueError), match=r"^(distance|angle) "):
        getattr(turtle, method)(value)
    assert turtle == Turtle()


def test_a_drawing_that_is_too_large_stops():
    turtle = Turtle()
    with pytest.raises(ValueError, match="Use fewer levels"):
        for _ in range(MOST_LINES + 1):
            turtle.forward(1)
    assert draw(turtle).width < 1000


@pytest.mark.parametrize("heading", [0, 30, 90, 180, 222.5])
def test_two_walks_have_the_same_ink_just_when_they_cover_the_same_edges_of_a_grid(heading):
    def walk(rng):
        turtle, here, way, edges = Turtle(heading=heading), 0j, 1, set()
        for _ in range(rng.randint(0, 4)):
            turns, length = rng.randrange(4), rng.choice([-1, 0, 1, 2])
            turtle.left(90 * turns)
            turtle.forward(1.5625 * length)
            way *= 1j**turns
            for _ in range(abs(length)):
                edges.add(frozenset([here, here := here + way * length / abs(length)]))
        return ink(turtle), edges

    rng = Random(1)
    walks = [walk(rng) for _ in range(200)]
    for (one_ink, one_edges), (other_ink, other_edges) in product(walks, repeat=2):
        assert (one_ink == other_ink) == (one_edges == other_edges)


@pytest.mark.parametrize(
    ("angle", "last", "words"),
    [
        (80, "turtle.backward(10)", "The drawing is different"),
        (90, "turtle.backward(10); turtle.penup()", "Ended as Turtle(pen_is_down=False)"),
        (90, "turtle.backward(10); turtle.left(7); turtle.left(7)", "Ended as Turtle(heading=14)"),
    ],
)
def test_a_wrong_drawing_is_shown_beside_the_right_one(angle, last, words):
    report = checked("comb", COMB.format(angle=angle, last=last))
    assert not report.passed and words in words_of(report)
    svg = base64.b64decode(re.search(r'base64,([^"]+)', report.picture.html)[1]).decode()
    assert re.findall(r">(Expected|Got)<", svg) == ["Expected", "Got"]


def test_a_turtle_whose_field_was_overwritten_fails_without_breaking_the_check():
    assert not checked("comb", "def comb(turtle, teeth):\n    turtle.heading = None").passed


def test_drawings_side_by_side_have_one_scale():
    short, long = Turtle(), Turtle()
    short.forward(1)
    long.forward(2)
    lines = re.findall(r'd="M12 12L([\d.]+) 12"', draw([short, long]).svg)
    assert [float(end) - 12 for end in lines] == pytest.approx(
        [(float(lines[1]) - 12) / 2, float(lines[1]) - 12], abs=0.1
    )


def test_the_player_shows_the_drawing_grow_and_a_long_trace_keeps_few_drawings():
    @trace
    def line(turtle, order):
        if order == 0:
            return turtle.forward(1)
        line(turtle, order - 1)
        line(turtle, order - 1)

    counts = [len(step.board.lines) for step in steps(line.trace(Turtle(), 2)).story.steps]
    assert counts == sorted(counts) and set(counts) == {0, 1, 2, 3, 4}
    assert sum(bool(event.board) for event in line.trace(Turtle(), 10).events) <= 400


def test_the_examples_of_an_exercise_are_drawn():
    assert re.findall(r": (\d+) lines", example_drawings("hilbert").text) == ["3", "15", "63"]
    for name in ("digit_sum", "no_such_thing"):
        with pytest.raises(ValueError, match="moves a turtle"):
            example_drawings(name)
