import random
from functools import cache

import pytest

from lecturekit.engine import deepening
from lecturekit.limits import deadline
from lib import best_move
from lib.games import ConnectFour, Nim, TicTacToe
from tests.two_player import (
    Sticks,
    minimax,
    random_game,
    random_play,
    reachable,
    score_by_brute_force,
    steady_clock,
)


@pytest.fixture
def clock(monkeypatch):
    return steady_clock(monkeypatch, deadline, deepening)


@cache
def negamax(game, depth):
    if not game.moves():
        return game.outcome()
    if depth == 0:
        return game.estimate()
    return max(-negamax(game.play(move), depth - 1) for move in game.moves())


@pytest.mark.parametrize("cycles", [False, True])
def test_a_depth_gives_the_value_of_plain_negamax(cycles):
    for seed in range(300):
        game, depth = random_game(seed, cycles), 1 + seed % 7
        choice = best_move(game, depth=depth)
        assert choice.value == negamax(game, depth)
        if game.moves():
            assert -negamax(game.play(choice.move), depth - 1) == choice.value
        if choice.exact:
            assert choice.value == negamax(game, 45)


def test_a_depth_gives_the_value_of_plain_negamax_on_connect_four():
    game = ConnectFour.from_moves("4453")
    choice = best_move(game, depth=4, seconds=1e-9)
    assert (choice.value, choice.depth, choice.exact) == (negamax(game, 4), 4, False)


def test_it_wins_soonest_and_loses_latest():
    rng = random.Random(3)
    games = [random_play(ConnectFour(5, 4), 11, rng) for _ in range(25)]
    assert len(set(map(score_by_brute_force, games))) > 3
    for game in games:
        move = best_move(game, depth=20).move
        assert -score_by_brute_force(game.play(move)) == score_by_brute_force(game)


def test_against_the_clock_it_plays_small_games_perfectly(clock):
    for game in [*reachable(TicTacToe())[::40], Nim([4, 6, 7]), Nim([4, 6, 7], True)]:
        choice = best_move(game)
        assert choice.exact
        assert choice.value == minimax(game)[0]
        if game.moves():
            assert -minimax(game.play(choice.move))[0] == choice.value


def test_it_solves_a_game_deeper_than_it_can_look(clock):
    choice = best_move(Sticks(1003))
    assert (choice.move, choice.value, choice.exact) == (3, 1, True)


def test_it_keeps_to_its_time_where_it_cannot_solve(clock):
    choice = best_move(Sticks(10**9), seconds=0.5)
    assert 0.5 <= clock() < 0.51
    assert not choice.exact
    assert choice.depth > 1


def test_it_makes_progress_where_positions_recur(clock):
    won = [game for seed in range(200) if negamax(game := random_game(seed, cycles=True), 9) == 1]
    assert len(won) > 20
    for game in won:
        turn = 0
        while game.moves() and turn < 9:
            game, turn = game.play(best_move(game, seconds=0.05).move), turn + 1
        assert not game.moves()
        assert game.outcome() == (-1) ** turn


def test_it_blocks_and_wins_on_the_full_board_however_short_the_time():
    assert best_move(ConnectFour.from_moves("17171"), depth=2).move == 1
    assert best_move(ConnectFour.from_moves("171717"), seconds=1e-9).move == 1


def test_any_game_may_bring_its_own_solver(clock):
    class Clever(Sticks):
        def solve_within(self, seconds):
            return 1, self.left % 4

    choice = best_move(Clever(10**9 + 2))
    assert (choice.move, choice.value, choice.exact) == (2, 1, True)


class Boastful(Sticks):
    def estimate(self):
        return 5


class Muddled(Sticks):
    def solve_within(self, seconds):
        return "a win"


@pytest.mark.parametrize(
    ("game", "options", "error", "message"),
    [
        (Sticks(9), {"depth": 0}, ValueError, "depth.*not 0"),
        (Sticks(9), {"depth": 2.5}, TypeError, "depth.*not 2.5"),
        (Sticks(9), {"depth": 201}, ValueError, "1 to 200, not 201"),
        (Sticks(9), {"seconds": 0}, ValueError, "seconds.*not 0"),
        (Sticks(9), {"seconds": float("nan")}, ValueError, "not nan"),
        (Sticks(9), {"seconds": "1"}, TypeError, "not '1'"),
        (
            ConnectFour(),
            {"depth": 30, "limit": 500},
            ValueError,
            r"500 positions\. Lower the depth",
        ),
        (Boastful(9), {"depth": 1}, ValueError, "returned 5.*between -1 and 1"),
        (Muddled(10**9), {}, ValueError, "returned 'a win'"),
        (7, {}, TypeError, "needs a position"),
    ],
)
def test_bad_input_is_named(game, options, error, message, clock):
    with pytest.raises(error, match=message):
        best_move(game, **options)
