"""The board with scores, extra turns and dice."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction

import pytest

from lib import play
from lib.errors import RulesError
from tests.lecturekit.pictures.play.test_play import AMPLE, click, first_move, sides, values

pytestmark = pytest.mark.filterwarnings("ignore:Deprecated in traitlets")


@dataclass(frozen=True)
class Coins:
    """Take a coin from either end. A coin of 1 gives another turn."""

    row: tuple
    player: str = "Ann"
    lead: int = 0

    def moves(self):
        return ["left", "right"][: len(self.row)]

    def play(self, move):
        coin, *rest = self.row if move == "left" else self.row[::-1]
        rest = tuple(rest if move == "left" else rest[::-1])
        if coin == 1:
            return Coins(rest, self.player, self.lead + coin)
        return Coins(rest, "Bob" if self.player == "Ann" else "Ann", -self.lead - coin)

    def to_move(self):
        return self.player

    def outcome(self):
        return self.lead


@dataclass(frozen=True)
class Die:
    """For one player: keep the throw, or throw again while throws are left."""

    throws: int
    face: int = 0  # 0 while the die is in the air

    def moves(self):
        return [1, 2, 3, 4, 5, 6] if not self.face else ["keep", "throw"] if self.throws else []

    def chances(self):
        return {} if self.face else dict.fromkeys(self.moves(), Fraction(1, 6))

    def play(self, move):
        if move == "keep":
            return replace(self, throws=0)
        return replace(self, face=0) if move == "throw" else Die(self.throws - 1, move)

    def to_move(self):
        return "me"

    def outcome(self):
        return self.face


def test_scores_are_shown_as_numbers_and_decide_the_winner():
    assert values(Coins((8, 15, 3, 7))) == {"left": "\N{MINUS SIGN}3", "right": "▲ +11"}
    board = play(Coins((8, 15, 3, 7)), seconds=AMPLE)
    click(board, "left")
    assert board.view["remark"].endswith("It can force a win by 3.")
    click(board, "right")
    assert board.view["headline"] == "The machine wins by 3"


def test_an_extra_turn_stays_with_whoever_earned_it():
    assert values(Coins((1, 9, 2))) == {"left": "▲ +8", "right": "\N{MINUS SIGN}8"}
    board = play(Coins((1, 5, 1, 1, 2, 9)), opponent=first_move)
    assert sides(board) == ["You play Ann", "first_move() plays Bob"]
    click(board, "left")
    assert (board.view["headline"], board.view["played"]) == ("Your move", 1)
    click(board, "left")
    assert board.view["remark"].count("The machine played") == 3
    click(board, "left")
    assert board.view["headline"] == "You win by 11"
    for played in 5, 1, 0:
        board.act("undo")
        assert board.view["played"] == played


def test_the_board_throws_the_die_and_a_game_for_one_ends_with_a_score():
    assert values(Die(2, face=4)) == {"keep": "+4", "throw": "▲ +4.25"}
    board = play(Die(3))
    assert (board.view["moves"], board.view["canUndo"]) == (["keep", "throw"], False)
    assert sides(board) == []
    assert repr(board).startswith("Run this cell to play.")
    click(board, "throw")
    you, chance, probability = board.view["remark"].split("\n")
    assert (you, probability) == ("You played: throw", "Its probability was 1/6.")
    click(board, "keep")
    assert board.view["headline"] == f"Final score: {chance.removeprefix('Chance gave: ')}"


def test_throws_follow_their_probabilities():
    class Loaded(Die):
        def chances(self):
            return {} if self.face else {1: 0.1, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0.9}

    board, scores = play(Loaded(1)), Counter()
    board._match._dice.seed(1)
    for _ in range(200):
        board.act("restart")
        scores[board.view["headline"][-1]] += 1
    assert scores.keys() == {"1", "6"}
    assert 8 < scores["1"] < 35


def test_a_turn_that_never_comes_back_is_stopped():
    class Selfish(Coins):
        def play(self, move):
            return self

    board = play(Selfish((1, 1)), opponent=first_move)
    board.act("restart", "machine")
    assert "your turn never came" in board.view["error"]


def test_an_extra_turn_with_no_to_move_is_refused_in_the_cell():
    class Unmarked(Coins):
        to_move = None

    with pytest.raises(RulesError, match=r"add a method to_move\(\)"):
        play(Unmarked((1, 1, 2)))
