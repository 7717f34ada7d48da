"""The code, the lines and the variables that the player shows."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib import show, steps, trace
from tests.traced import (
    TEXTBOOK,
    Hanoi,
    Node,
    divide,
    factorial,
    fib,
    fill,
    grid,
    orders,
    pruned,
    size,
    subsets,
)


def words(step):
    return "".join(map(str, step.words))


def marked(story, step):
    place = step.stack[-1].place
    return " ".join(story.listings[place.listing].lines[line].strip() for line in place.lines)


def told(player):
    return [(marked(player.story, step), words(step)) for step in player.story.steps]


def step_that_says(player, text):
    return next(step for step in player.story.steps if text in words(step))


def test_each_call_has_its_own_variables_and_work_goes_on_after_a_call():
    player = steps(factorial.trace(1))
    assert told(player) == [
        ("def factorial(n):", "Call factorial(1)"),
        ("if n == 0:", "n == 0 is false: n is 1"),
        ("def factorial(n):", "factorial(1) calls factorial(0)"),
        ("if n == 0:", "n == 0 is true: n is 0"),
        ("return 1", "factorial(0) returns 1 to factorial(1)"),
        ("return n * factorial(n - 1)", "Back in factorial(1): factorial(n - 1) gave 1"),
        ("return n * factorial(n - 1)", "factorial(1) returns 1"),
    ]
    deepest = step_that_says(steps(size.trace(Node(2, Node(1), Node(4)))), "size(Node 4) returns")
    assert [row.variables for row in deepest.stack] == [
        {"tree": "Node 2", "left": "1"},
        {"tree": "Node 4", "left": "0", "right": "0"},
    ]


def test_each_result_is_written_over_the_call_that_gave_it():
    story = steps(fib.trace(3)).story
    answers = story.steps[-1].stack[-1].place.answers
    lines = story.listings[0].lines
    assert [(lines[line][start:end], text) for (line, start, end), text in answers] == [
        ("fib(n - 1)", "1"),
        ("fib(n - 2)", "1"),
    ]


def test_the_window_closes_at_the_cut_off():
    player = steps(pruned.trace(TEXTBOOK, -inf, inf), cuts=True)
    story = told(player)
    cut = story.index(("break", "pruned(rb, …) cuts off: it never tries moves b, c"))
    assert story[cut - 2 : cut] == [
        ("beta = min(beta, found[-1])", "beta becomes 2"),
        ("if alpha >= beta:", "alpha >= beta is true: alpha is 3, beta is 2"),
    ]
    assert [row.window for row in player.story.steps[cut].stack] == [(3, inf), (3, 2)]


def test_a_shared_list_is_one_object_as_it_is_now():
    player = steps(orders.trace("ABC", []))
    paths = [row.variables["path"] for row in step_that_says(player, "yields 'ACB'").stack]
    assert len(paths) == 4
    assert len({path.identity for path in paths}) == 1
    assert {path.text for path in paths} == {"['A', 'C', 'B']"}
    assert ("path.pop()", "path becomes ['A', 'B']") in told(player)


def test_equal_lists_are_not_shared():
    @trace
    def copies(n, path):
        return n and copies(n - 1, path[:])

    step = step_that_says(steps(copies.trace(2, [7])), "calls copies(0")
    assert [row.variables["path"] for row in step.stack] == ["[7]"] * 3


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.recursive(st.integers(0, 9), lambda trees: st.lists(trees, max_size=3), max_leaves=8))
def test_the_variables_are_those_that_the_program_itself_prints(tree):
    @trace
    def total(node, seen):
        so_far = node if isinstance(node, int) else 0
        for child in node if isinstance(node, list) else ():
            so_far += total(child, seen)
        seen.append(so_far)
        print(so_far, seen)
        return so_far

    printing = [step for step in steps(total.trace(tree, [])).story.steps if step.printed]
    assert printing
    for step in printing:
        own = step.stack[-1].variables
        assert f"{own['so_far']} {getattr(own['seen'], 'text', own['seen'])}" == step.printed
        assert all(row.variables["seen"] == own["seen"] for row in step.stack)


MEMO, MISSES = {}, 0


def test_a_memo_outside_the_calls_is_shown_and_a_constant_is_not():
    coins = [1, 2]

    class Counter:
        def __init__(self):
            self.calls, self.name = 0, "c"

        @trace
        def ways(self, n):
            global MISSES
            self.calls += len(self.name)
            if n not in MEMO:
                MISSES += 1
                MEMO[n] = sum(self.ways(n - coin) for coin in coins if coin <= n) or 1
            return MEMO[n]

    MEMO.clear()
    last = steps(Counter().ways.trace(2)).story.steps[-1]
    assert last.stack[0].variables == {"n": "2"}
    assert {each.name: each.text for each in last.outside} == {
        "self.calls": "4",
        "MISSES": "3",
        "MEMO": "{0: 1, 1: 1, 2: 2}",
    }


def test_comprehensions_and_long_statements_are_one_step_on_every_python():
    @trace
    def sums(n):
        """A docstring that is too long

        to be worth its room."""
        squares = [
            k * k  # a comment keeps this on several lines
            for k in range(n)
        ]
        try:
            return {k: sums(k) for k in squares}[n]
        except KeyError:
            return "é", len(squares)

    player = steps(sums.trace(1))
    assert list(player.story.listings[0].lines.values())[:2] == ["def sums(n):", "    squares = ["]
    assert [text for _, text in told(player)] == [
        "Call sums(1)",
        "squares becomes [0]",
        "sums(1) calls sums(0)",
        "squares becomes []",
        "KeyError is raised",
        "The error is caught",
        "sums(0) returns ('é', 0) to sums(1)",
        "Back in sums(1): sums(k) gave ('é', 0)",
        "KeyError is raised",
        "The error is caught",
        "sums(1) returns ('é', 1)",
    ]
    assert {name for step in player.story.steps for name in step.stack[-1].variables} == {
        "n",
        "squares",
    }


def test_a_match_and_an_if_on_one_line():
    @trace
    def sign(n):
        if n == 0: return 0  # fmt: skip # noqa: E701
        match n > 0:
            case True:
                return 1

    assert [text for _, text in told(steps(sign.trace(0)))] == ["Call sign(0)", "sign(0) returns 0"]
    (_, test), (heading, _), last = told(steps(sign.trace(5)))[1:]
    assert (test, heading, last[0]) == ("n == 0 is false: n is 5", "match n > 0:", "return 1")


def test_an_error_marks_the_line_that_raised_it_and_no_other_statement_is_lost():
    @trace
    def late(n):
        half = n // 2
        return divide(half)

    assert told(steps(late.trace(0)))[1:] == [
        ("half = n // 2", "half becomes 0"),
        ("def divide(n):", "late(0) calls divide(0)"),
        (
            "return 1 + divide(n - 1) if n else 1 // n",
            f"divide(0) raises {divide.trace(0).root.result}",
        ),
        ("return divide(half)", "late(0) is ended by the ZeroDivisionError"),
    ]


def test_a_cache_hit_marks_the_cache_and_runs_no_line():
    @trace
    @cache
    def f(n):
        return n if n < 2 else f(n - 1) + f(n - 2)

    assert [line for line, text in told(steps(f.trace(3))) if "from the cache" in text] == [
        "@cache"
    ]


def test_a_nested_helper_is_shown_inside_its_function():
    player = steps(subsets.trace("a"))
    assert len(player.story.listings) == 1
    assert ("path.append(items[i])", "path becomes ['a']") in told(player)


def test_a_change_to_the_board_is_one_step_on_the_line_that_makes_it():
    moves = [pair for pair in told(steps(Hanoi(1).solve.trace(1))) if "moves disk" in pair[1]]
    assert moves == [
        ("self.pegs[target].append(self.pegs[source].pop())", "solve(1) moves disk 1 from S to G")
    ]
    player = steps(fill.trace(grid("#.", "##"), 0, 0))
    step = step_that_says(player, "writes '*' in row 1, column 0")
    assert marked(player.story, step) == 'grid[row][col] = "*"'
    assert (step.board.rows, [row.square for row in step.stack]) == (["*.", "*#"], [(0, 0), (1, 0)])


def test_a_call_with_a_grid_of_its_own_is_not_said_to_change_its_callers():
    @trace
    def paint(grid, col):
        if col < 2:
            paint([[*grid[0][:col], "*", *grid[0][col + 1 :]]], col + 1)

    player = steps(paint.trace(grid(".."), 0))
    assert not [step for step in player.story.steps if "writes" in words(step)]
    assert step_that_says(player, "Back in paint(grid, 0)").board.rows == [".."]


@pytest.mark.parametrize(
    "run",
    [
        lambda: fib.trace(12),
        lambda: orders.trace("ABC", []),
        lambda: factorial.trace(-1),
        lambda: Hanoi(2).solve.trace(2),
        lambda: fill.trace(grid("##", "##"), 0, 0),
        lambda: pruned.trace(TEXTBOOK, -inf, inf),
    ],
)
def test_the_text_form_and_the_calls_do_not_depend_on_the_lines(run):
    found = run()
    with_code, without = steps(found), steps(found, code=False)
    assert len(with_code.story.steps) > len(without.story.steps)
    assert (repr(with_code), without.story.listings) == (repr(without), [])
    assert len(with_code.html) < 120_000


def test_with_no_source_the_calls_are_shown_alone():
    scope = {"trace": trace}
    exec("@trace\ndef f(n):\n    return n and f(n - 1)", scope)
    for function in scope["f"], trace(lambda n: n):
        assert steps(function.trace(2)).html == steps(function.trace(2), code=False).html


def test_a_run_that_is_too_long_to_follow_says_so_and_shows_no_stale_variables():
    @trace
    def count(n):
        total = 0
        for k in range(n):
            total += k
        return total

    player = steps(count.trace(100_000))
    *_, notice, last = player.story.steps
    assert "too long to follow" in words(notice)
    assert (words(last), last.stack[0].variables) == (
        "count(100000) returns 4999950000",
        {"n": "100000"},
    )
    assert len(player.html) < 200_000


def test_calls_on_a_game_of_chance_carry_the_probabilities():
    @dataclass(frozen=True)
    class Coin:
        face: str = "coin"

        def moves(self):
            return "HT" if self.face == "coin" else ""

        def play(self, move):
            return Coin(move)

        def to_move(self):
            return 1

        def chances(self):
            return dict.fromkeys(self.moves(), Fraction(1, 2))

    @trace
    def walk(game):
        for move in game.moves():
            walk(game.play(move))

    assert show(walk.trace(Coin())).text.count("1/2") == 2
    assert "“H”, with probability 1/2, leads to" in repr(steps(Coin()))


def test_it_takes_the_trees_that_show_takes():
    assert "down to the right, to 4" in repr(steps(Node(2, Node(1), Node(4))))
    assert "5 nodes, 3 leaves" in repr(steps(4, children=lambda n: [n // 2, 1] if n > 1 else []))
    assert "The tree is empty" in repr(steps(None))
    assert "Min" in repr(steps([[3, 12], [2]], levels=("Max", "Min")))
    assert "The first 9 of 465 calls" in repr(steps(fib.trace(12), limit=9))


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"by": "lines"}, 'by must be "line" or "call"'),
        ({"limit": 201}, "limit must be a whole number from 1 to 200"),
        ({"limit": 0}, "limit"),
        ({"levels": "Max"}, "levels must be a list"),
    ],
)
def test_bad_options(option, message):
    with pytest.raises((TypeError, ValueError), match=message):
        steps(fib.trace(2), **option)


def test_a_listing_is_cut_into_coloured_pieces_that_lose_nothing():
    @trace
    def greet(n):
        text = """é
        b"""  # 日本
        return text * 2

    [listing] = steps(greet.trace(1)).story.listings
    lines = list(listing.coloured())
    assert all("".join(text for *_, text in line["pieces"]) == line["text"] for line in lines)
    assert [piece for line in lines for piece in line["pieces"] if piece[1]] == [
        (0, "keyword", "def"),
        (11, "string", '"""é'),
        (0, "string", '    b"""'),
        (10, "comment", "# 日本"),
        (4, "keyword", "return"),
        (18, "number", "2"),
    ]


@pytest.mark.exhaustive
def test_a_method_added_by_add_to_has_its_code(kernel):
    kernel.quietly(
        "from lib import steps, trace\nclass Tower: ...",
        "%%add_to Tower\n@trace\ndef down(self, n: int) -> int:\n    return n and self.down(n - 1)",
        "story = steps(Tower().down.trace(1)).story",
        "[_, body] = story.listings[0].lines.values()",
        "assert body == '    return n and self.down(n - 1)'",
        "assert 'self.down(n - 1)' in map(str, story.steps[-2].words)",
    )
