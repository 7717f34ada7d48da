import pytest

from lecturekit.limits import deadline
from lib import monte_carlo, show
from lib.errors import LimitError
from lib.games import ConnectFour, Nim, TicTacToe
from lib.search import monte_carlo as module
from tests.two_player import (
    Boxes,
    Coins,
    PigTurn,
    Rethrow,
    Sticks,
    expectimax,
    minimax,
    reachable,
    steady_clock,
)


def best_moves(game):
    return [m for m in game.moves() if -minimax(game.play(m))[0] == minimax(game)[0]]


def test_it_finds_the_only_good_move_in_tic_tac_toe():
    games = [g for g in reachable(TicTacToe()) if len(g.moves()) > 2 and len(best_moves(g)) == 1]
    for game in games[:5] + games[5::150]:
        assert [monte_carlo(game, playouts=1500, seed=1).move] == best_moves(game)


def test_scores_extra_turns_and_chance():
    def search(game):
        return monte_carlo(game, playouts=2000, seed=1)

    coins = search(Coins((8, 15, 3, 7)))
    assert (coins.move, coins.value) == (-1, pytest.approx(11, abs=1))
    assert [search(PigTurn(total)).move for total in (4, 60)] == ["roll", "hold"]
    die = search(Rethrow(2))
    assert (die.move, die.value) == (None, pytest.approx(4.25, abs=0.25))
    boxes = Boxes(1, 2).play((0, 1)).play((1, 0)).play((2, 1))
    assert search(boxes).move == expectimax(boxes)[1] == (1, 2)


def test_the_size_of_the_scores_does_not_change_the_search():
    small, big = (
        monte_carlo(Coins((n, 4 * n, 2 * n, n, 3 * n)), playouts=99, seed=1) for n in (1, 64)
    )
    assert [c.playouts for c in small.children] == [c.playouts for c in big.children]


def test_a_seed_and_a_count_always_give_the_same_tree():
    first, again, other = (monte_carlo(ConnectFour(), playouts=200, seed=s) for s in (1, 1, 2))
    assert repr(first.children) == repr(again.children) != repr(other.children)
    assert first.playouts == sum(child.playouts for child in first.children) == 200


def test_it_keeps_to_its_time_and_always_has_a_move(monkeypatch):
    clock = steady_clock(monkeypatch, deadline, module)
    assert monte_carlo(TicTacToe(), seconds=0.01).playouts > 100
    assert clock() < 0.011
    assert monte_carlo(TicTacToe(), seconds=1e-9).move == 0


def test_a_finished_game_and_a_huge_one():
    over = monte_carlo(TicTacToe("XXXOO...."))
    assert (over.move, over.value, over.children) == (None, -1, [])
    assert monte_carlo(Nim([10**12]), playouts=3).playouts == 3


def test_the_tree_can_be_drawn():
    assert "take 2 from 2" in repr(show(monte_carlo(Nim([2]), playouts=9, seed=0)))


def test_play_that_never_ends_is_named(monkeypatch):
    monkeypatch.setattr(module, "LONGEST_PLAYOUT", 50)
    with pytest.raises(LimitError, match=r"50 moves.*best_move"):
        monte_carlo(Sticks(10**9))


@pytest.mark.parametrize("options", [{"playouts": 0}, {"playouts": 1.5}, {"seconds": -1}])
def test_bad_input_is_named(options):
    with pytest.raises((TypeError, ValueError), match=f"^{next(iter(options))} must be"):
        monte_carlo(TicTacToe(), **options)
