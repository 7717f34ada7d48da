"""The manual's wrappers, around games in the styles of CS50 and of easyAI."""

import re
from pathlib import Path

import pytest

from lib import explore, solve
from lib.errors import RulesError
from tests.two_player import reachable

MANUAL = (Path(__file__).parents[3] / "docs/students/solving.md").read_text(encoding="utf-8")
SQUARES = [(row, column) for row in range(3) for column in range(3)]
LINES = [
    *([(row, column) for column in range(3)] for row in range(3)),
    *([(row, column) for row in range(3)] for column in range(3)),
    [(0, 0), (1, 1), (2, 2)],
    [(0, 2), (1, 1), (2, 0)],
]


def wrapped(wrapper, **names):
    [code] = [c for c in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL) if wrapper in c]
    exec(code, names)
    return names["start"]


class Functions:
    """Tic-tac-toe as functions of a list of lists."""

    def initial_state(self):
        return [[None] * 3 for _ in range(3)]

    def player(self, board):
        return None if self.terminal(board) else "OX"[len(self.actions(board)) % 2]

    def actions(self, board):
        return {(row, column) for row, column in SQUARES if board[row][column] is None}

    def result(self, board, action):
        after = [row[:] for row in board]
        after[action[0]][action[1]] = self.player(board)
        return after

    def winner(self, board):
        lines = [{board[row][column] for row, column in line} for line in LINES]
        return "X" if {"X"} in lines else "O" if {"O"} in lines else None

    def terminal(self, board):
        return bool(self.winner(board)) or not self.actions(board)

    def utility(self, board):
        return {"X": 1, "O": -1, None: 0}[self.winner(board)]


RULES = Functions()


def value_for_x(board):
    if RULES.terminal(board):
        return RULES.utility(board)
    best = max if RULES.player(board) == "X" else min
    return best(value_for_x(RULES.result(board, action)) for action in RULES.actions(board))


def test_cs50s_tic_tac_toe_has_the_published_figures():
    start = wrapped("FromCS50", rules=RULES)
    tree = explore(start)
    assert (solve(start).value, tree.leaves, tree.positions) == (0, 255_168, 5_478)


def test_cs50s_tic_tac_toe_has_the_values_of_brute_force():
    games = reachable(wrapped("FromCS50", rules=RULES).play((0, 0)).play((1, 1)).play((2, 2)))
    found = [solve(game).value * (1 if game.player == "X" else -1) for game in games]
    assert found == [value_for_x(game.lists()) for game in games]
    assert set(found) == {-1, 0, 1}


def test_cs50s_utility_is_refused_as_an_outcome():
    start = wrapped("FromCS50", rules=RULES)
    type(start).outcome = lambda self: RULES.utility(self.lists())
    with pytest.raises(RulesError, match="not for the first player"):
        solve(start)


class Heaps:
    """Nim as one object that changes. Who takes the last counter loses."""

    def __init__(self, *heaps):
        self.heaps, self.current_player = list(heaps), 1

    def possible_moves(self):
        return [(i, taken + 1) for i, heap in enumerate(self.heaps) for taken in range(heap)]

    def make_move(self, move):
        self.heaps[move[0]] -= move[1]

    def switch_player(self):
        self.current_player = 3 - self.current_player

    def is_over(self):
        return not any(self.heaps)

    def scoring(self):
        return 100 if self.is_over() else 0

    def ttentry(self):
        return tuple(self.heaps)


def wins_by_brute_force(heaps):
    return not any(heaps) or any(
        not wins_by_brute_force([*heaps[:i], left, *heaps[i + 1 :]])
        for i, heap in enumerate(heaps)
        for left in range(heap)
    )


def test_easyais_nim_has_boutons_values_and_those_of_brute_force():
    game = Heaps(2, 3, 3)
    for position in reachable(wrapped("FromEasyAI", game=game)):
        a, b, c = position.key
        by_bouton = bool(a ^ b ^ c) == (max(a, b, c) > 1)
        assert wins_by_brute_force([a, b, c]) == by_bouton
        assert solve(position).value == (1 if by_bouton else -1)
    assert (game.heaps, game.current_player) == ([2, 3, 3], 1)


@pytest.mark.exhaustive
def test_the_nim_that_comes_with_easyai_has_the_values_of_brute_force():
    from easyAI.games import Nim

    positions = reachable(wrapped("FromEasyAI", game=Nim(piles=[2, 3, 3])))
    wins = [solve(position).value == 1 for position in positions]
    assert wins == [wins_by_brute_force(position.key) for position in positions]
    assert set(wins) == {True, False}
