import gc
import random
import signal
import sys
import threading
import time
from dataclasses import dataclass, replace
from fractions import Fraction

import pytest

from lecturekit.common import progress
from lecturekit.tournament import local, playing
from lib import best_move, solve, steps, tournament
from lib.games import ConnectFour, Mancala, Nim, TicTacToe
from tests.two_player import Boxes, Coins, Rethrow


def first(game):
    return game.moves()[0]


def last(game):
    return game.moves()[-1]


def perfect(game):
    return solve(game).move


@dataclass(frozen=True)
class Race:
    """Each player may throw a loaded coin once: heads is worth 5."""

    turn: int = 0
    throwing: bool = False
    first_lead: int = 0

    def to_move(self):
        return self.turn % 2

    def moves(self):
        return [] if self.turn == 2 else [0, 5] if self.throwing else ["throw", "pass"]

    def chances(self):
        return {0: Fraction(1, 5), 5: Fraction(4, 5)} if self.throwing else {}

    def play(self, move):
        if move == "throw":
            return replace(self, throwing=True)
        gain = move if self.throwing else 0
        return Race(self.turn + 1, False, self.first_lead + (-gain if self.turn else gain))

    def outcome(self):
        return self.first_lead


def test_the_winner_of_mancala_has_more_seeds_and_the_table_adds_up():
    league = tournament(Mancala(), {"first": first, "last": last, "twin": last}, seed=1)
    assert len(league.games) == 18
    points = dict.fromkeys(league.names, 0)
    for game in league.games:
        board = game.positions[-1].board()
        lead = board.south_store + sum(board.south) - board.north_store - sum(board.north)
        assert game.lead == lead
        points[game.players[0]] += (lead > 0) + (lead == 0) / 2
        points[game.players[1]] += (lead < 0) + (lead == 0) / 2
    assert {row.name: row.points for row in league.standings} == points
    assert [row.place for row in league.standings] == [1, 1, 3]


@pytest.mark.parametrize("start", [Nim([2, 3, 4]), Coins((3, 9, 1, 2, 7, 4)), Boxes(1, 2)])
def test_perfect_players_get_the_value_of_the_game(start):
    league = tournament(start, {"a": perfect, "b": perfect}, opening_moves=0, openings=1)
    assert [game.lead for game in league.games] == [solve(start).value] * 2


def test_openings_differ_follow_the_seed_and_are_played_from_both_sides():
    def openings(seed):
        league = tournament(Mancala(), {"a": first, "b": last}, seed=seed, openings=10)
        return [(game.moves[: game.opening], game.players) for game in league.games]

    assert len(set(openings(1))) == 20
    assert len({moves for moves, _ in openings(1)}) == 10
    assert openings(1) == openings(1) != openings(2)


def test_an_opening_never_ends_the_game():
    league = tournament(Nim([1, 1]), {"a": first, "b": last})
    assert {(game.opening, len(game.moves)) for game in league.games} == {(1, 2)}


def test_dice_follow_their_probabilities_and_no_player_throws_them():
    league = tournament(Race(), {"bold": first, "shy": last}, openings=200, opening_moves=0)
    bold, shy = league.standings
    assert (bold.name, bold.lost, shy.forfeits) == ("bold", 0, 0)
    assert 0.7 < bold.won / 400 < 0.9


def test_random_players_repeat_and_the_notebooks_own_seed_is_kept():
    players = {"a": lambda game: random.choice(game.moves()), "b": first}
    state = random.getstate()
    games = tournament(Mancala(), players).games
    assert random.getstate() == state
    random.random()
    assert tournament(Mancala(), players).games == games


def test_a_game_that_never_ends_is_a_draw(monkeypatch):
    class Stuck(Coins):
        def play(self, end):
            return self

    monkeypatch.setattr(playing, "MOST_MOVES", 30)
    league = tournament(Stuck((1, 2)), {"a": first, "b": last}, openings=1)
    assert [(len(game.moves), game.winner) for game in league.games] == [(30, None)] * 2


def divides(game):
    return 1 / 0


def steals(game):
    object.__setattr__(game, "my_store", 40)
    return game.moves()[0]


def loops(game):
    while True: pass  # fmt: skip  # noqa: E701


def swallows(game):
    while True:
        try:
            loops(game)
        except:  # noqa: E722
            continue


def recurses(game):
    return recurses(game)


FAULTS = [
    (divides, r"raised ZeroDivisionError: division by zero. See line"),
    (recurses, "raised RecursionError"),
    (lambda game: 9, "returned 9, which is not a legal move"),
    (lambda game: None, "Is a return missing?"),
    (lambda game: best_move(game, depth=1), "Return its .move"),
    (lambda game: game.play(9), "raised ValueError: 9 is not a legal move"),
    (steals, "changed the position"),
    (lambda game: input(), "called input()"),
    (lambda game: sys.exit(), "called exit()"),
    (loops, "took more than 0.3 s for a move"),
    (swallows, "took more than 0.3 s for a move"),
    (lambda game: time.sleep(600), "took more than 0.3 s for a move"),
]


@pytest.mark.parametrize(("player", "reason"), FAULTS)
def test_a_faulty_player_loses_with_the_reason_and_the_rest_goes_on(player, reason):
    handler, tracer, start = signal.getsignal(signal.SIGINT), sys.gettrace(), Mancala()
    players = {"faulty": player, "first": first, "last": last}
    league = tournament(start, players, openings=1, seconds=0.3 if "took" in reason else 60)
    assert len(league.lost_by("faulty")) == league.standings[-1].forfeits == 4
    assert reason in repr(league) and reason in league.games[0].result
    assert [game.fault for game in league.between("last", "first")] == [None, None]
    assert sys.exception() is None
    assert (signal.getsignal(signal.SIGINT), sys.gettrace(), start) == (handler, tracer, Mancala())


def test_a_fault_costs_only_its_own_game():
    def north_only(game):
        return game.moves()[0] if game.to_move() == "North" else None

    league = tournament(Mancala(), {"north": north_only, "b": first}, openings=1)
    assert [game.fault for game in league.games] == ["illegal", None]


def test_a_flood_of_memory_is_stopped(monkeypatch):
    def hoards(game):
        kept = []
        while len(kept) < 1000:
            kept.append("x" * 10**6)
            time.sleep(0.001)

    monkeypatch.setattr(local, "MEGABYTES", 20)
    league = tournament(Mancala(), {"a": hoards, "b": first}, openings=1, seconds=60)
    assert [game.fault for game in league.games] == ["memory"] * 2


def test_an_endless_loop_is_stopped_where_there_are_no_signals():
    found, players = [], {"a": loops, "b": swallows}

    def run():
        found.extend(tournament(Nim([9]), players, openings=1, seconds=0.1).games)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(60)
    assert [game.fault for game in found] == ["time"] * 2


def test_a_player_runs_with_no_tracer_to_slow_it():
    tracers = set()

    def looks(game):
        tracers.add(sys.gettrace())
        return first(game)

    tournament(Nim([9]), {"a": looks, "b": looks}, openings=1)
    assert tracers == {sys.gettrace()}


def test_a_search_that_is_stopped_still_tidies_up():
    thresholds = gc.get_threshold()
    league = tournament(ConnectFour(), {"a": perfect, "b": first}, openings=1, seconds=0.1)
    assert [game.fault for game in league.games] == ["time"] * 2
    assert gc.get_threshold() == thresholds


def test_the_user_can_interrupt():
    with pytest.raises(KeyboardInterrupt):
        tournament(Mancala(), {"a": lambda game: signal.raise_signal(signal.SIGINT), "b": first})


def test_long_work_shows_progress_and_erases_it(monkeypatch, capsys):
    monkeypatch.setattr(progress, "process_time", iter(range(0, 10**6, 10)).__next__)
    tournament(Mancala(), {"a": first, "b": last})
    shown = capsys.readouterr().err
    assert "tournament()" in shown and "0/6" in shown and shown.endswith(" \r")


def test_the_table_as_text_and_with_names_that_look_like_html():
    players = {"<b>&": perfect, "日本": lambda game: "?"}
    league = tournament(TicTacToe(), players, openings=1)
    assert repr(league).replace("\N{EN DASH}", "-").splitlines() == [
        "Place  Player  Points  Won  Drawn  Lost  v <b>&  v 日本",
        "    1  <b>&         2    2      0     0    ·      2-0",
        "    2  日本         0    0      0     2   0-2      ·",
        "",
        "2 games. A win is 1 point, and a draw is ½.",
        'The player "日本" lost 2 games because its code went wrong, first in games[0]. '
        "It returned '?', which is not a legal move.",
    ]
    assert "<b>" not in league._repr_html_() and "&lt;b&gt;&amp;" in league._repr_html_()


def test_steps_names_the_players_and_shows_each_board():
    game = tournament(Mancala(), {"Ana": lambda g: g.moves()[2 % len(g.moves())], "Bo": last},
                      opening_moves=0).games[0]  # fmt: skip
    player = steps(game)
    assert [step.board for step in player.story.steps[:-1]] == [p.board() for p in game.positions]
    assert repr(player).splitlines()[1:3] == [
        "0. Ana (South) plays first, against Bo (North)",
        "1. Ana (South) plays 2, and moves again",
    ]
    assert f"The end: {game.winner} wins by {abs(game.lead)}" in repr(player)


def test_steps_through_a_game_with_dice_and_no_board():
    text = repr(steps(tournament(Race(), {"a": first, "b": first}, opening_moves=0).games[0]))
    assert "1. a plays throw\n2. Chance gives" in text and "throwing=True" in text


@pytest.mark.parametrize(
    ("game", "players", "options", "words"),
    [
        (Mancala, {"a": first, "b": last}, {}, "not the class Mancala"),
        (Nim([0]), {"a": first, "b": last}, {}, "already over"),
        (Rethrow(2), {"a": first, "b": last}, {}, "game for one"),
        (Mancala(), [first, last], {}, "dictionary from names"),
        (Mancala(), {"a": first}, {}, "two players or more"),
        (Mancala(), {"a": first, "b": 3}, {}, "no brackets"),
        (Mancala(), {"a": first, "b": last}, {"openings": 0}, "1 or more"),
        (Mancala(), {"a": first, "b": last}, {"seconds": 0}, "above 0"),
    ],
)
def test_bad_input_gets_a_sentence(game, players, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        tournament(game, players, **options)


def test_an_unknown_name_is_refused():
    with pytest.raises(ValueError, match="no player 'c'"):
        tournament(Nim([5]), {"a": first, "b": last}).between("a", "c")
