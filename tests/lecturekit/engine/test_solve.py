import gc
import re
from dataclasses import dataclass
from functools import reduce
from itertools import count, product
from operator import xor

import pytest

from lecturekit.common import progress
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import Exercise
from lib import solve
from lib.games import ConnectFour, Nim, PairSum, Queens, TicTacToe
from tests.two_player import Graph, Sticks, minimax, random_game, reachable


def answer(game):
    solution = solve(game)
    return solution.value, solution.move


def test_every_tic_tac_toe_position_gets_minimaxs_value_and_move():
    positions = reachable(TicTacToe())
    assert len(positions) == 5478
    assert list(map(answer, positions)) == list(map(minimax, positions))


def test_random_games_with_repeated_positions_get_minimaxs_value_and_move():
    games = [position for seed in range(400) for position in reachable(random_game(seed))]
    assert {minimax(game)[0] for game in games if game.moves()} == {-1, 0, 1}
    assert list(map(answer, games)) == list(map(minimax, games))


@pytest.mark.parametrize("misere", [False, True])
def test_nim_follows_boutons_rule(misere):
    for heaps in [(), *product(range(5), repeat=3)]:
        wins = reduce(xor, heaps, 0) != 0
        if misere and max(heaps, default=0) <= 1:
            wins = not wins
        assert solve(Nim(heaps, misere)).value == (1 if wins else -1)


def test_5x4_connect_four_is_a_draw_within_the_default_limit():
    assert solve(ConnectFour(5, 4)).value == 0


def test_a_play_may_be_100_000_moves_deep():
    assert answer(Sticks(100_003)) == (1, 3)


def test_visited_counts_the_start_and_every_move_played():
    played = []

    class Counted(Sticks):
        def play(self, move):
            played.append(move)
            return super().play(move)

    assert solve(Counted(21)).visited == len(played) + 1


def test_a_cycle_is_named():
    ring = Graph(0, 1000, ([1], [2], [1]), (0, 0, 0), ())
    with pytest.raises(ValueError, match=r"never ends.*node=1.*reached again"):
        solve(ring)


def test_play_that_never_ends_stops_at_the_limit():
    class Endless(Sticks):
        def moves(self):
            return [1]

    with pytest.raises(ValueError, match=r"limit of 5,000 positions.*play always ends"):
        solve(Endless(0), limit=5000)


def test_a_game_too_big_shows_progress_and_names_best_move(monkeypatch, capsys):
    monkeypatch.setattr(progress, "process_time", count(step=10).__next__)
    with pytest.raises(ValueError, match=r"best_move\(\).*limit="):
        solve(ConnectFour(), limit=50_000)
    assert re.search(r"solve\(\): \d+ positions", capsys.readouterr().err)
    assert gc.isenabled()


def test_the_move_is_minimaxs_or_there_is_none():
    # Column 1 wins at once, but whether column 4, which comes first, also wins is out of reach.
    with pytest.raises(ValueError, match="best_move"):
        solve(ConnectFour.from_moves("121217"), limit=2000)


def test_the_limit_counts_each_position_once():
    assert solve(Sticks(100), limit=101).visited > 101
    with pytest.raises(ValueError, match="limit of 100 positions"):
        solve(Sticks(100), limit=100)


def test_an_interrupt_stops_the_search_and_spoils_nothing():
    class Interrupted(Sticks):
        def play(self, move):
            if self.left == 50:
                raise KeyboardInterrupt
            return super().play(move)

    with pytest.raises(KeyboardInterrupt):
        solve(Interrupted(100))
    assert gc.isenabled()
    assert answer(Interrupted(41)) == (1, 1)


def test_moves_may_be_generated_and_need_not_be_hashable():
    class Listed(Sticks):
        def moves(self):
            return ([taken] for taken in Sticks.moves(self))

        def play(self, move):
            return super().play(move[0])

    assert answer(Listed(15)) == (1, [3])


def test_a_finished_game_has_no_move():
    assert answer(PairSum([1, 2])) == (-1, None)


@dataclass
class Unhashable:
    moves = play = outcome = list


class Silent(Sticks):
    def outcome(self):
        return None


class Numbered(Sticks):
    def play(self, move):
        return super().play(move) if move < self.left else 0


class Forgetful(Sticks):
    def play(self, move):
        if self.left > 3:
            return super().play(move)


@pytest.mark.parametrize(
    ("game", "error", "message"),
    [
        (Queens(4), TypeError, r"no method outcome\(\)"),
        (TicTacToe, TypeError, "not the class"),
        (Unhashable(), TypeError, "frozen=True"),
        (Silent(3), ValueError, "returned None.*must return a number"),
        (Forgetful(2), TypeError, "return missing"),
        (Forgetful(500), TypeError, "return missing"),
        (Numbered(500), TypeError, "returned 0 .* a new position"),
    ],
)
def test_faulty_rules_are_named(game, error, message):
    with pytest.raises(error, match=message):
        solve(game)


def test_an_exercise_can_forbid_solve_under_any_name():
    def value(heap):
        return 1 if heap else -1

    def answer(heap, search=solve):
        return search(Nim([heap])).value

    exercise = Exercise(value, lambda _: [(0,), (2,)], forbidden=("solve",))
    assert "without `solve`" in repr(check_against(exercise, answer, {}))
