"""`to_move()` and `winner()` in place of `outcome()`, wherever a game is taken."""

import json
from dataclasses import dataclass, replace

import pytest

from lecturekit.classroom.homework import examples
from lecturekit.classroom.homework.handout import Handout
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import Exercise
from lib import best_move, monte_carlo, play, show, solve, steps, tournament
from lib.errors import RulesError
from tests.lecturekit.engine.test_any_game import every, exact
from tests.lecturekit.pictures.play.test_play import AMPLE, click, values
from tests.two_player import Boxes, Sticks, expectimax, random_rich_game, reachable


@dataclass(frozen=True)
class Pile:
    """Take 1, 2 or 3; who takes the last has won."""

    left: int
    mover: int = 0

    def moves(self):
        return [taken for taken in (1, 2, 3) if taken <= self.left]

    def play(self, move):
        return replace(self, left=self.left - move, mover=1 - self.mover)

    def to_move(self):
        return self.mover

    def winner(self):
        return 1 - self.mover


@dataclass(frozen=True)
class Named:
    """Any game with `to_move()`, with its outcome turned into a winner."""

    game: object

    def moves(self):
        return self.game.moves()

    def play(self, move):
        return type(self)(self.game.play(move))

    def chances(self):
        return getattr(self.game, "chances", dict)()

    def to_move(self):
        return "Ann" if self.game.to_move() else "Bob"

    def winner(self):
        outcome = self.game.outcome()
        return (
            None if not outcome else "Ann" if (outcome > 0) == bool(self.game.to_move()) else "Bob"
        )


@exact
def test_a_winner_gives_the_value_that_an_outcome_gives(value):
    games = [random_rich_game(seed) for seed in range(120) if seed % 8 < 2]  # those with no scores
    games = [game for start in games for game in reachable(start)[-12:]]
    assert [value(Named(game)) for game in games] == pytest.approx(
        [expectimax(g)[0] for g in games]
    )
    assert [value(Pile(left)) for left in range(6)] == [-1, 1, 1, 1, -1, 1]
    assert [value(Named(Boxes(1, columns))) for columns in (1, 2)] == [-1, 0]


def test_a_search_stops_at_a_win_and_sampling_finds_it():
    assert solve(Pile(40)).visited < 400
    assert ((choice := best_move(Pile(7), depth=3)).move, choice.exact) == (3, True)
    assert monte_carlo(Pile(6), playouts=300, seed=0).move == 2


def with_methods(base, **methods):
    return type(base.__name__, (base,), methods)


def for_the_first_player(game):
    return 1 if Pile.winner(game) == 0 else -1


@every
@pytest.mark.parametrize("turn", ["to_move", "player"])
def test_an_outcome_for_the_first_player_is_refused(value, turn):
    methods = {"to_move": None, turn: Pile.to_move, "outcome": for_the_first_player}
    with pytest.raises(RulesError, match=r"disagree.*winner\(\) is 0.*not for the first player"):
        value(with_methods(Pile, **methods)(5))


@exact
@pytest.mark.parametrize(
    "winner",
    [
        Pile.winner,
        for_the_first_player,
        lambda self: True,
        lambda self: f"Player {2 - self.mover} has won",
        lambda self, player: player != self.mover,
    ],
)
def test_a_winner_that_agrees_or_means_something_else_is_no_fault(value, winner):
    game = with_methods(Pile, outcome=lambda self: -1, winner=winner)
    assert [value(game(left)) for left in (4, 5)] == [-1, 1]


@exact
def test_a_games_own_word_for_a_draw_is_no_fault_beside_an_outcome(value):
    game = with_methods(Pile, outcome=lambda self: 0, winner=lambda self: -1)
    assert [value(game(left)) for left in (0, 3)] == [0, 0]


@every
@pytest.mark.parametrize("left", [0, 3])
def test_a_winner_that_names_nobody_is_refused(value, left):
    game = with_methods(Pile, to_move=lambda self: "XO"[self.mover], winner=lambda self: "draw")
    with pytest.raises(RulesError, match=r"winner\(\) returned 'draw'.*None for a draw"):
        value(game(left))


def test_a_winner_needs_to_move():
    with pytest.raises(TypeError, match=r"both of the methods to_move\(\) and winner\(\)"):
        solve(with_methods(Pile, to_move=None)(3))


def test_the_board_plays_it_and_names_the_winner():
    assert values(Pile(5)) == values(Sticks(5))
    board = play(Pile(4), seconds=AMPLE)
    click(board, "1")
    assert board.view["headline"] == "The machine wins"
    board = play(Pile(3), opponent=lambda game: 1)
    click(board, "3")
    assert board.view["headline"] == "You win"


def test_its_pictures_are_those_of_the_same_game_with_an_outcome():
    same = with_methods(Pile, winner=None, outcome=lambda self: -1)
    assert repr(show(Pile(3), levels=("A", "B"))) == repr(show(same(3), levels=("A", "B")))
    assert repr(steps(Pile(3))) == repr(steps(same(3)))


PLAYERS = {"perfect": lambda game: solve(game).move, "slow": lambda game: 1}


def test_a_tournament_scores_it():
    leagues = [tournament(start, PLAYERS, seed=1) for start in (Pile(21), Sticks(21))]
    ours, theirs = ([game.winner for game in league.games] for league in leagues)
    assert ours == theirs and set(ours) == {"perfect"}


@pytest.mark.parametrize("use", [play, lambda game: tournament(game, PLAYERS)])
def test_the_board_and_a_tournament_refuse_a_disagreement(use):
    with pytest.raises(RulesError, match="disagree"):
        use(with_methods(Pile, outcome=lambda self: 1)(5))


def passes(exercise, **methods):
    return check_against(exercise, with_methods(Pile, **methods), {}).passed


def exercise_on(reference):
    return Exercise(reference, lambda _: [], [(2, 0), (0, 0), (0, 1)])


def test_an_exercise_may_ask_for_a_winner_and_so_may_a_homework(tmp_path):
    exercise = exercise_on(Pile)
    description = Handout([exercise], [], tmp_path).descriptions["Pile"]
    sent = examples.from_description("Pile", json.loads(json.dumps(description)), {}, {})
    for each in exercise, sent:
        assert passes(each)
        assert not passes(each, winner=Pile.to_move)


def test_a_winner_answers_an_exercise_that_asks_for_an_outcome():
    exercise = exercise_on(with_methods(Pile, outcome=lambda self: -1))
    assert passes(exercise)
    assert not passes(exercise, winner=Pile.to_move)
