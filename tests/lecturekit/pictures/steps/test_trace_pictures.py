"""A trace as a picture, and the story that the player tells."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from lib import GameNode, show, steps, trace
from lib.games import PairSum, Queens, TicTacToe
from tests.traced import TEXTBOOK, Hanoi, Search, count_up, divide, echo, fib, solutions


def said(player):
    return ["".join(map(str, step.words)) for step in player.story.call_steps]


def rows(picture):
    return [line.strip() for line in picture.text.splitlines()[1:]]


def test_a_trace_displays_as_its_tree_with_results_coming_back():
    assert fib.trace(2)._repr_mimebundle_()["text/plain"].splitlines()[1:] == [
        "fib(2) (returns 1)",
        "  [returns 1] fib(1) (makes no calls)",
        "  [returns 0] fib(0) (makes no calls)",
    ]


def test_folding_and_repeats_go_by_the_arguments():
    assert "graph of 6 nodes and 8 edges" in show(fib.trace(5), folded=True).text
    assert "graph of 21 nodes and 38 edges" in show(fib.trace(20), folded=True).text
    assert show(fib.trace(5), repeats=True).text.count("(repeated call)") == 15 - 6


def test_cache_hits_are_marked():
    @trace
    @cache
    def f(n):
        return n if n < 2 else f(n - 1) + f(n - 2)

    assert rows(show(f.trace(4)))[-1] == "[returns 1] f(2) (cache hit)"
    f.cache_clear()
    assert "graph of 7 nodes and 10 edges" in show(f.trace(6), folded=True).text


def test_none_is_drawn_only_where_a_result_may_have_been_dropped():
    @trace
    def dropped(n):
        if n == 0:
            return 1
        dropped(n - 1)

    assert rows(show(dropped.trace(1)))[0] == "dropped(1) (returns None)"
    assert "None" not in show(count_up.trace(2)).text


def test_an_error_is_found_even_in_a_tree_that_is_trimmed():
    @trace
    def late():
        return fib(9) + divide(12)

    drawn = rows(show(late.trace()))
    assert sum(row.startswith("[error]") for row in drawn) == 13
    assert drawn[-1].startswith("[error] divide(0) (error, ZeroDivisionError")
    assert "divide(0) raised ZeroDivisionError" in show(divide.trace(200)).text


def test_a_runaway_shows_its_first_calls_and_why():
    found = divide.trace(-1)
    assert "n keeps falling, away from 0" in show(found).text
    assert len(rows(show(found))) == 6
    assert said(steps(found))[-2:] == ["divide(-4) calls divide(-5)", str(found).splitlines()[-1]]


def test_positions_carry_moves_bounds_and_cuts():
    found = Search().value.trace(TEXTBOOK)
    drawn = rows(show(found, cuts=True))
    assert drawn[0] == "r (returns 3, α=-∞ β=∞)"  # noqa: RUF001
    assert [row for row in drawn if "cut off" in row] == [
        "[b, cut off] rbb (cut off)",
        "[c, cut off] rbc (cut off)",
    ]
    assert "cut off" not in show(found).text
    words = said(steps(found, cuts=True))
    cut = words.index("value(rb, …) cuts off: it never tries moves b, c")
    assert words[cut - 1] == "value(rba, …) returns 2 to value(rb, …)"


def test_a_depth_limit_is_no_cut():
    @trace
    def look(position, depth):
        for move in position.moves() if depth else ():
            look(position.play(move), depth - 1)

    assert "cut off" not in show(look.trace(TEXTBOOK, 1), cuts=True).text


def test_the_story_of_a_trace():
    assert said(steps(fib.trace(2))) == [
        "Call fib(2)",
        "fib(2) calls fib(1)",
        "fib(1) returns 1 to fib(2)",
        "fib(2) calls fib(0)",
        "fib(0) returns 0 to fib(2)",
        "fib(2) returns 1",
    ]
    assert said(steps(count_up.trace(1)))[3] == "count_up(1) prints 1"
    assert said(steps(divide.trace(1)))[-1] == "divide(1) is ended by the ZeroDivisionError"


def test_each_disk_moves_in_the_call_that_moves_it():
    player = steps(Hanoi(2).solve.trace(2))
    moves = [
        (words, step.board.disks)
        for words, step in zip(said(player), player.story.call_steps, strict=True)
        if "moves" in words
    ]
    assert moves == [
        ("solve(1, 'S', 'B', 'G') moves disk 1 from S to B", {"S": (2,), "G": (), "B": (1,)}),
        ("solve(2) moves disk 2 from S to G", {"S": (), "G": (2,), "B": (1,)}),
        ("solve(1, 'B', 'G', 'S') moves disk 1 from B to G", {"S": (), "G": (2, 1), "B": ()}),
    ]


def test_a_solution_is_yielded_once_on_the_board_that_shows_it():
    player = steps(solutions.trace(Queens(4)))
    yields = [step for step in player.story.steps if step.tag == "yields"]
    assert [[row.index("Q") for row in step.board.rows] for step in yields] == [
        [1, 3, 0, 2],
        [2, 0, 3, 1],
    ]
    assert len(player.story.calls) == 17


def test_a_game_tree_grows_depth_first():
    def walk(position):
        yield str(position)
        for move in position.moves():
            yield from walk(position.play(move))

    start = PairSum([1, 13, 2, 7, 9])
    for thing in start, GameNode(start).generate():
        story = steps(thing).story
        grown = [story.diagram.nodes[node].label for step in story.steps for node in step.adds]
        assert grown == list(walk(start))


@pytest.mark.exhaustive
def test_what_is_large_is_trimmed_and_says_so():
    @trace
    def chatter():
        for line in range(50_000):
            print(line)

    big = steps(fib.trace(20))
    assert "of 21,891 calls are shown" in repr(big)
    assert said(big)[-1] == "fib(20) returns 6765"
    others = [steps(TicTacToe()), steps(chatter.trace())]
    assert all("left out" in repr(player).splitlines()[0].lower() for player in others)
    assert all(len(player.html) < 150_000 for player in [big, *others])


def test_a_label_cannot_end_the_script():
    html = steps(echo.trace("</script><!--<b>\ud800"), caption="<b>").html
    assert (html.count("</script>"), html.count("<!--")) == (1, 0)
    assert "&lt;b&gt;</figcaption>" in html.encode().decode()


def test_bad_input():
    for forgot_to_trace in fib, fib(3):
        with pytest.raises(TypeError, match=r"f\.trace\(3\)"):
            steps(forgot_to_trace)


@pytest.mark.exhaustive
def test_the_same_bytes_whatever_the_hash_seed():
    program = (
        "from lib import steps; from tests.traced import *\n"
        "for found in echo.trace({'a', 'b', 'c', object()}), Hanoi(2).solve.trace(2):\n"
        "    print(ascii(steps(found).html), ascii(steps(found)))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program],
            env=os.environ | {"PYTHONHASHSEED": seed},
            cwd=Path(__file__).parents[4],
        )
        for seed in "12"
    )
    assert first == second
