"""Scores, extra turns and chance, in every search for a game's value."""

import gc
import weakref
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import count
from math import inf

import pytest

from lecturekit.engine import deepening
from lecturekit.engine.outcomes import largest_outcome
from lecturekit.limits import deadline
from lib import GameNode, alpha_beta, best_move, explore, minimax, monte_carlo, show, solve
from lib.errors import EndlessPlayError, LimitError, RulesError
from lib.games import ConnectFour, Nim, PairSum, TicTacToe
from tests import two_player
from tests.lectures.built import built
from tests.other_engines import against_open_spiel
from tests.two_player import (
    DIE,
    Boxes,
    BoxesWithoutToMove,
    Coins,
    Graph,
    PigTurn,
    Rethrow,
    Sticks,
    expectimax,
    random_game,
    random_rich_game,
    reachable,
    steady_clock,
)

pytestmark = pytest.mark.filterwarnings("error")

EXACT = {
    "minimax": minimax,
    "alpha_beta": alpha_beta,
    "solve": lambda game: solve(game).value,
    "best_move": lambda game: best_move(game, depth=200).value,
}
SEARCHES = {**EXACT, "monte_carlo": lambda game: monte_carlo(game, playouts=50, seed=0).value}
exact = pytest.mark.parametrize("value", EXACT.values(), ids=EXACT)
every = pytest.mark.parametrize("value", SEARCHES.values(), ids=SEARCHES)


def small(games):
    return [game for game in games if explore(game).nodes < 1000]


@exact
def test_random_games_get_the_value_of_plain_recursion(value):
    plain, rich = small(map(random_game, range(100))), small(map(random_rich_game, range(200)))
    assert len(plain) + len(rich) > 200
    assert [value(game) for game in plain] == [two_player.minimax(game)[0] for game in plain]
    assert [value(game) for game in rich] == pytest.approx([expectimax(game)[0] for game in rich])


def test_solve_gives_the_first_best_move_from_every_position():
    games = [game for seed in range(160) for game in reachable(random_rich_game(seed))]
    assert [((s := solve(game)).value, s.move) for game in games] == list(map(expectimax, games))


def test_best_move_against_the_clock_plays_a_best_move(monkeypatch):
    steady_clock(monkeypatch, deadline, deepening)
    monkeypatch.setattr(deepening, "DEEPEST", 2)  # so that the solver has to finish the work
    for game in map(random_rich_game, range(300)):
        choice, (value, move) = best_move(game), expectimax(game)
        assert (choice.value, choice.exact, choice.move is None) == (value, True, move is None)
        if move is not None:
            child = game.play(choice.move)
            assert expectimax(child)[0] == (value if child.to_move() == game.to_move() else -value)


def test_a_depth_gives_the_value_of_plain_recursion_to_that_depth():
    @cache
    def looked_ahead(game, depth):
        if not game.moves() or not depth:
            return game.estimate() if game.moves() else game.outcome()
        values = [
            looked_ahead(child, depth - 1) * (1 if child.to_move() == game.to_move() else -1)
            for child in map(game.play, game.moves())
        ]
        chances = game.chances().values()
        return sum(p * v for p, v in zip(chances, values, strict=False)) if chances else max(values)

    for seed in range(300):
        game, depth = random_rich_game(seed), 1 + seed % 5
        assert best_move(game, depth=depth).value == pytest.approx(looked_ahead(game, depth))


@exact
def test_known_values(value):
    assert value(Coins((8, 15, 3, 7))) == 11
    assert [value(Boxes(1, columns)) for columns in (1, 2)] == [-1, 0]
    assert [value(Rethrow(n)) for n in (1, 2, 3)] == [3.5, 4.25, Fraction(14, 3)]
    assert value(built("11_alpha_beta").Cards((5, 8, 6, 3, 9, 7, 10, 4, 2))) == 5
    assert (value(Nim([1, 2, 3])), value(TicTacToe("XO..X...."))) == (-1, -1)


def test_known_values_of_bigger_games():
    assert [solve(Boxes(*size)).value for size in [(1, 3), (2, 2)]] == [-1, 2]
    assert solve(PigTurn()).value == Fraction(492303203, 60466176)
    assert [solve(PigTurn(total)).move for total in (19, 21)] == ["roll", "hold"]


@against_open_spiel
@pytest.mark.parametrize("size", [(1, 1), (1, 2), (2, 1), (1, 3)])
def test_dots_and_boxes_has_open_spiels_values(size):
    import pyspiel
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    options = {"num_rows": size[0], "num_cols": size[1], "utility_margin": True}
    value, _ = alpha_beta_search(pyspiel.load_game("dots_and_boxes", options))
    assert solve(Boxes(*size)).value == value


def test_the_trees_of_a_game_with_chance():
    assert explore(Rethrow(2)).nodes == GameNode(Rethrow(2)).generate().size() == 1 + 6 * (3 + 6)


def test_a_score_is_not_missed_behind_a_win():
    game = Graph(0, 2000, ([1, 2], [], [3], []), (0, -1, 0, 5), (0,) * 4)
    assert (solve(game).move, best_move(game).move, solve(game).value) == (2, 2, 5)


@exact
def test_a_score_is_noticed_in_a_position_of_another_class(value):
    class Opening(Sticks):
        def play(self, move):
            return Coins((), -move)

    assert value(Opening(3)) == 3


def test_what_cannot_be_proved_is_refused():
    class Computed(Sticks):
        def play(self, move):
            return Computed(0 if (self.left, move) == (5, 1) else self.left + move)

        def outcome(self):
            return self.left - 1

    with pytest.raises(LimitError, match=r"rule out a bigger score.*plain 1, 0 or -1.*limit=1_0"):
        solve(Computed(5), limit=500)


@pytest.mark.parametrize(
    ("body", "largest"),
    [
        ("return -1", 1),
        ("return -1 if self.a else 0", 1),
        ("return 1 if self.a and self.b else -1.0 if self.b else 0", 1),
        ("if self.a:\n  return 1\n else:\n  return -1", 1),
        ("for a in self.a:\n  if a: return -1\n return 0", 1),
        ("for a in self.a:\n  return a if a else 1\n return 0", inf),
        ("for a in self.a:\n  return 1 if a else a\n return 0", inf),
        ("return 2 if self.a else 0", inf),
        ("return self.a if self.b else 0", inf),
        ("return 0 if self.b else self.a", inf),
        ("return self.a or 1", inf),
        ("return self.a and 1", inf),
        ("return (self.a if self.b else 1) if self.c else 0", inf),
        ("return 1 + self.a", inf),
        ("return self.a * (1 if self.b else -1)", inf),
        ("try:\n  return self.a\n except KeyError:\n  return 0", inf),
    ],
)
def test_only_plain_returns_rule_out_a_score(body, largest):
    namespace = {}
    exec(f"def outcome(self):\n {body}", namespace)
    assert largest_outcome(type("Game", (), namespace)()) == largest


def test_the_librarys_games_are_seen_to_keep_no_score():
    assert set(map(largest_outcome, [Nim([1]), PairSum([1]), TicTacToe(), ConnectFour()])) == {1}


class Turn(Sticks):
    def turn(self):
        return "AB"[max(self.left, 2) % 2]


@every
@pytest.mark.parametrize(
    ("game", "name"), [(BoxesWithoutToMove(1, 1), "player"), (Turn(5), "turn")]
)
def test_an_extra_turn_without_to_move_is_refused(value, game, name):
    with pytest.raises(RulesError, match=rf"`{name}` stays the same.*to_move\(\)"):
        value(game)


def sticks_with(name, turn, left=9):
    """Sticks with a method `name`, which gives `turn` of the moves made and the sticks left."""

    @dataclass(frozen=True)
    class Counting(Sticks):
        made: int = 0

        def play(self, move):
            return Counting(self.left - move, self.made + 1)

    setattr(Counting, name, lambda self: turn(self.made, self.left))
    return Counting(left)


@every
@pytest.mark.parametrize("name", ["player", "turn", "current_player"])
@pytest.mark.parametrize("players", [(0, 1, 2), "ABC", (1, 2, 3, 4)])
def test_a_third_player_is_refused(value, name, players):
    with pytest.raises(RulesError, match=rf"`{name}` takes the values.*two players.*to_move"):
        value(sticks_with(name, lambda made, _: players[made % len(players)], left=12))


@exact
@pytest.mark.parametrize(
    ("name", "turn"),
    [
        ("turn", lambda made, left: made),
        ("turn", lambda made, left: 20 - made),
        ("to_play", lambda made, left: left),
        ("turn", lambda made, left: made % 2 if left else -1),
        ("player", lambda made, left: "XO"[made % 2] if left else None),
        ("player", lambda made, left: "XO"[made % 2] if left else "nobody"),
    ],
)
def test_a_counter_or_a_mark_for_the_end_is_no_third_player(value, name, turn):
    assert [value(sticks_with(name, turn, left)) for left in (8, 9)] == [-1, 1]


def test_a_player_that_means_something_else_is_left_alone():
    class Names(Sticks):
        def player(self, number):
            return "AB"[number]

    assert solve(Names(5)).value == 1


def with_chances(chances):
    return type("Loaded", (Rethrow,), {"chances": lambda self: chances})(1)


@pytest.mark.parametrize("search", [*SEARCHES.values(), explore, lambda g: GameNode(g).generate()])
@pytest.mark.parametrize(
    ("chances", "message"),
    [
        (dict.fromkeys(DIE, 0.16), "add up to 1, not to 0.96"),
        (dict.fromkeys(DIE, 1), "add up to 1, not to 6"),
        ({**dict.fromkeys(DIE, 0.25), 6: -0.25}, "from 0 to 1"),
        ({1: 0.5, 2: 0.5}, r"each of the moves \[1, 2, 3, 4, 5, 6\]"),
        ([1 / 6] * 6, "a dictionary from each move"),
    ],
)
def test_faulty_chances_are_named(search, chances, message):
    with pytest.raises(ValueError, match=message):
        search(with_chances(chances))


@every
def test_other_faults_in_turns_and_chances_are_named(value):
    class Nobody(Rethrow):
        to_move = None

    class Three(Sticks):
        def to_move(self):
            return self.left % 3

    class Unlisted(Rethrow):
        def moves(self):
            return super().moves() if self.face else []

    with pytest.raises(TypeError, match=r"no method to_move\(\)"):
        value(Nobody(1))
    with pytest.raises(ValueError, match="one of two players"):
        value(Three(7))
    for throws in 1, 2:
        with pytest.raises(RulesError, match=r"chances\(\) but no moves\(\)"):
            value(Unlisted(throws))


@dataclass(frozen=True)
class Race:
    """Throw 1 or 2, and go that far or one step. `chances()` takes no notice of the end."""

    mine: int
    theirs: int
    player: int = 0
    face: int = 0

    def to_move(self):
        return self.player

    def chances(self):
        return {} if self.face else {1: Fraction(1, 2), 2: Fraction(1, 2)}

    def moves(self):
        return [] if self.theirs <= 0 else list(self.chances()) or ["go", "step"]

    def play(self, move):
        if not self.face:
            return replace(self, face=move)
        return Race(self.theirs, self.mine - (self.face if move == "go" else 1), 1 - self.player)

    def outcome(self):
        return -1


@exact
def test_chances_after_the_end_of_play_are_no_fault(value):
    games = reachable(Race(3, 3))
    assert [value(game) for game in games] == [expectimax(game)[0] for game in games]


@every
def test_a_second_kind_of_chance_must_be_listed_too(value):
    class Cards(Rethrow):
        def chances(self):
            return {"king": 1} if self.face == 6 else super().chances()

        def moves(self):
            return [] if self.face == 6 else super().moves()

        def play(self, move):
            return Cards(0, 13) if move == "king" else super().play(move)

    with pytest.raises(RulesError, match=r"chances\(\) but no moves\(\)"):
        value(Cards(1))


class Fibonacci(Nim):
    """Take at most twice what was last taken."""

    def __init__(self, heap, most=None):
        super().__init__([heap])
        self.most = heap - 1 if most is None else most

    def moves(self):
        return [move for move in super().moves() if move[1] <= self.most]

    def play(self, move):
        return Fibonacci(self.heaps[0] - move[1], 2 * move[1])


@pytest.mark.parametrize("search", [solve, explore, best_move])
def test_an_attribute_that_equality_ignores_gives_no_wrong_value(search):
    with pytest.raises(ValueError, match=r"differ in `most`.*field"):
        search(Fibonacci(13))


def test_the_advice_for_such_an_attribute_works():
    @dataclass(frozen=True)
    class Fixed(Nim):
        most: int

        def moves(self):
            return [move for move in super().moves() if move[1] <= self.most]

        def play(self, move):
            return replace(super().play(move), most=2 * move[1])

    lost = [n for n in range(2, 15) if solve(Fixed((n,), False, n - 1)).value < 0]
    assert lost == [2, 3, 5, 8, 13]


def test_an_attribute_that_may_matter_only_later_is_refused_where_positions_merge():
    class Scoring(Nim):
        def play(self, move):
            child = super().play(move)
            child.turns = getattr(self, "turns", 0) + 1
            return child

    for merging in solve, lambda game: show(game, folded=True):
        with pytest.raises(RulesError, match="differ in `turns`"):
            merging(Scoring([3, 3]))
    assert minimax(Scoring([3, 3])) == -1
    assert repr(show(Scoring([2, 2]))) == repr(show(Nim([2, 2])))


def test_an_attribute_that_never_changes_is_no_fault():
    class Capped(Nim):
        def __init__(self, heap):
            super().__init__([heap])
            self.most = 3

        moves = lambda self: Nim.moves(self)[: self.most]  # noqa: E731

    assert [solve(Capped(heap)).value for heap in (20, 21)] == [-1, 1]


@pytest.mark.parametrize(
    "search", [solve, explore, lambda g, limit: GameNode(g).generate(limit=limit)]
)
def test_a_huge_heap_reaches_the_limit(search):
    with pytest.raises(LimitError, match="limit of 500 "):
        search(Nim([10**12]), limit=500)


def test_best_move_does_not_list_the_moves_of_a_huge_heap(monkeypatch):
    asked = count()

    def move_at(self, index):
        assert next(asked) < 5000
        return 0, index + 1

    monkeypatch.setattr(Nim, "_move_at", move_at)
    with pytest.raises(LimitError, match="limit of 500 "):
        best_move(Nim([10**12]), depth=2, limit=500)


@pytest.mark.parametrize("search", [solve, explore])
def test_endless_play_in_a_game_points_to_best_move(search):
    with pytest.raises(EndlessPlayError, match=r"use best_move\(\)"):
        search(Graph(0, 2001, ([1], [0]), (0, 0), ()))


def test_garbage_is_collected_during_a_search():
    class Ring:
        pass

    alive, most = weakref.WeakSet(), 0

    class Untidy(Sticks):
        def moves(self):
            nonlocal most
            for _ in range(100):
                ring = Ring()
                ring.itself = ring
            alive.add(ring)
            most = max(most, len(alive))
            return super().moves()

    before = gc.get_threshold()
    solve(Untidy(3000))
    assert most < 1000
    assert gc.get_threshold() == before
