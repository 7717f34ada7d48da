import random
from dataclasses import replace

import pytest

from lib import alpha_beta, best_move, solve
from lib.games import Mancala
from tests.other_engines import against_open_spiel
from tests.two_player import expectimax


@against_open_spiel
def test_random_games_go_as_in_open_spiel():
    import pyspiel

    rules, rng = pyspiel.load_game("mancala"), random.Random(0)
    for _ in range(200):
        game, state = Mancala(), rules.new_initial_state()
        while not state.is_terminal():
            board, first = game.board(), 1 if game.to_move() == "South" else 8
            pits = [board.north_store, *board.south, board.south_store, *board.north]
            assert pits == state.observation_tensor(0)[:14]
            assert [first + move for move in game.moves()] == state.legal_actions()
            move = rng.choice(game.moves())
            game = game.play(move)
            state.apply_action(first + move)
        assert not game.moves()
        assert max(-1, min(1, game.outcome())) == state.returns()[game.to_move() == "North"]


def test_an_extra_turn_a_capture_and_a_full_circle():
    assert str(Mancala().play(2)) == "(0) 4 4 4 4 4 4\n4 4 0 5 5 5 (1)\nto_move(): South"
    assert Mancala(mine=[1, 0, 2], theirs=[1, 5, 1]).play(0) == Mancala(
        mine=[1, 0, 1], theirs=[0, 0, 2], their_store=6, side="North"
    )
    assert Mancala(mine=[5, 0], theirs=[1, 1]).play(0) == Mancala(
        mine=[2, 0], theirs=[0, 1], their_store=4, side="North"
    )
    assert Mancala(mine=[0, 0], theirs=[1, 2], my_store=7).outcome() == 4


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (3, 2)])
def test_small_boards_get_the_value_of_plain_recursion(size):
    game = Mancala(*size)
    value, move = expectimax(game)
    assert (solve(game).value, solve(game).move) == (value, move)
    assert alpha_beta(game) == best_move(game, depth=100).value == value


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Mancala(0), "pits must be .* not 0"),
        (lambda: Mancala(6, 10**9), "at most 10,000 seeds"),
        (lambda: Mancala(mine=[1]), "one length"),
        (lambda: replace(Mancala(), side="East"), "not 'East'"),
        (lambda: Mancala().play(2).play(2), r"legal moves are \[0, 1, 3, 4, 5\]"),
        (lambda: Mancala(mine=[1], theirs=[0]).play(0), "play is over"),
    ],
)
def test_bad_input_is_named(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()
