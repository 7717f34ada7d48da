"""What lectures 13 to 15 build, against lib, published values and brute force."""

import re
from fractions import Fraction
from itertools import product
from math import log, sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lecturekit.authoring import pairs
from lecturekit.course import NOTEBOOKS
from lib import games, minimax, solve
from tests.kernel_session import new_session
from tests.lectures.built import built

quick = settings(derandomize=True, max_examples=40, deadline=None)


@quick
@given(st.lists(st.integers(0, 20), max_size=7))
def test_the_coins_agree_with_lib(row):
    lecture = built("13_chance")
    assert lecture.negamax(lecture.Coins(tuple(row))) == minimax(lecture.Coins(tuple(row)))


def test_the_greedy_coin_loses():
    lecture = built("13_chance")
    coins = lecture.Coins((8, 15, 3, 7))
    assert [-lecture.negamax(coins.play(end)) for end in coins.moves()] == [-3, 11]


@pytest.mark.parametrize(("size", "lead"), [((1, 1), -1), ((1, 2), 0), ((1, 3), -1), ((2, 2), 2)])
def test_dots_and_boxes(size, lead):
    lecture = built("13_chance")
    assert lecture.best_lead(lecture.Boxes(*size)) == solve(lecture.Boxes(*size)).value == lead


@pytest.mark.parametrize(("throws", "value"), [(1, "7/2"), (2, "17/4"), (3, "14/3")])
def test_a_die_is_worth_its_best_rule_for_stopping(throws, value):
    def average(enough):
        """Over every series of throws, keeping the first that reaches its threshold."""
        series = list(product(range(1, 7), repeat=throws))
        kept = [next(f for f, e in zip(faces, enough, strict=True) if f >= e) for faces in series]
        return Fraction(sum(kept), len(series))

    lecture = built("13_chance")
    best = max(average([*rule, 1]) for rule in product(range(1, 7), repeat=throws - 1))
    game = lecture.Throws(throws)
    assert lecture.expectimax(game) == solve(game).value == best == Fraction(value)


def test_pig_holds_at_twenty():
    lecture = built("13_chance")
    assert lecture.expectimax(lecture.Pig()) == Fraction(492303203, 60466176)
    for points in range(40):
        gain = lecture.expectimax(lecture.Pig(points, "throw")) - points
        assert (gain > 0, gain < 0) == (points < 20, points > 20)


def test_the_chances_of_random_tic_tac_toe():
    lecture, dice = built("14_monte_carlo"), Random(0)
    samples = [lecture.playout(games.TicTacToe(), dice) for _ in range(3000)]
    for result, chance in {1: "737/1260", -1: "121/420", 0: "8/63"}.items():
        assert lecture.chance_of(result, games.TicTacToe()) == Fraction(chance)
        assert samples.count(result) / 3000 == pytest.approx(float(Fraction(chance)), abs=0.03)


def test_sampling_walks_into_the_trap_and_the_tree_search_does_not():
    lecture, trap = built("14_monte_carlo"), games.TicTacToe("X...O...X")
    averages = lecture.averages(trap, 3000, Random(0))
    assert solve(trap.play(max(averages, key=averages.get))).value == 1
    for seed in range(5):
        assert solve(trap.play(lecture.Node(trap).grow(2000, Random(seed)).favourite())).value == 0


def test_only_the_corrected_search_is_right_about_extra_turns():
    lecture = built("14_monte_carlo")
    mistakes = {lecture.Node: 0, lecture.CarefulNode: 0}
    for a, b, c, d in product((1, 2), repeat=4):
        game = games.Mancala(mine=(a, b), theirs=(c, d))
        for kind in mistakes:
            child = game.play(kind(game).grow(300, Random(0)).favourite())
            gets, best = lecture.for_me(game, child, minimax(child)), minimax(game)
            mistakes[kind] += gets <= 0 < best or gets < 0 <= best
    assert mistakes[lecture.CarefulNode] == 0 < mistakes[lecture.Node]


def test_the_bonus_is_the_published_ucb1_once_the_results_are_scaled():
    """Auer, Cesa-Bianchi and Fischer give mean + sqrt(2 ln N / n), for results from 0 to 1."""
    ours = built("14_monte_carlo").ucb(2 * 0.6 - 1, 16, 100, c=2 * sqrt(2))
    assert (ours + 1) / 2 == pytest.approx(0.6 + sqrt(2 * log(100) / 16))


def test_the_projects_lines_try_the_saved_file_and_not_the_notebook(tmp_path):
    cells = pairs.read(NOTEBOOKS / "15_project.py").cells
    [lines] = re.findall(r"```python\n(from runpy.*?)```", "".join(c.source for c in cells), re.S)
    with new_session(tmp_path, LECTURES_TYPE_CHECK="off") as session:
        session.quietly(
            "%load_ext lib\nfrom lib import ladder, whole_class",
            "def last(moves): return moves[-1]\ndef choose(game): return last(game.moves())",
        )
        expected = session.quietly("ladder(choose, openings=2)")
        session.run("whole_class(choose).save('your_name.py')\ndel last, choose")
        assert session.quietly(lines) == expected
