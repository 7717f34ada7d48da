"""The kernel's half of play(); tests/browser/test_play.py clicks on the other."""

import sys
from dataclasses import dataclass

import pytest

from lecturekit.engine import deepening
from lecturekit.limits import deadline
from lecturekit.pictures.play import move_values
from lib import hanoi, play, solve
from lib.boards import Grid, Heaps, Pits
from lib.games import ConnectFour, Nim, Queens, TicTacToe
from tests.lectures.built import built
from tests.two_player import Sticks, minimax, steady_clock

# ipywidgets 8.1.2 calls a method that traitlets has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:Deprecated in traitlets")

AMPLE = 60  # seconds: these games are solved long before, however busy the machine is


def click(board, name):
    board.act("move", board.view["moves"].index(name), board.view["turn"])


def values(position, seconds=AMPLE):
    board = play(position, seconds=seconds)
    board.act("values", True)
    assert board.view["error"] == ""
    return dict(zip(board.view["moves"], (w["short"] for w in board.view["values"]), strict=True))


@pytest.mark.parametrize("starter", [pytest.param("you", marks=pytest.mark.exhaustive), "machine"])
def test_no_line_of_play_beats_the_machine_at_tic_tac_toe(starter):
    board = play(TicTacToe(), seconds=AMPLE)
    board.act("restart", starter)
    endings, seen = set(), set()

    def try_everything():
        here = board.view["label"]
        if here in seen:
            return
        seen.add(here)
        if not board.view["moves"]:
            endings.add(board.view["headline"])
        for name in board.view["moves"]:
            click(board, name)
            try_everything()
            board.act("undo")
            assert board.view["label"] == here

    try_everything()
    assert endings == {"A draw", "The machine wins"}


def test_the_verdict_follows_the_outcome_and_who_started():
    board = play(Nim([1], misere=True))
    click(board, "take 1 from 1")
    assert board.view["headline"] == "The machine wins"
    board.act("restart", "machine")
    assert (board.view["headline"], board.view["canUndo"]) == ("You win", False)
    board.act("restart", "nobody")
    click(board, "take 1 from 1")
    assert board.view["headline"] == "Player 2 wins"


def test_a_second_click_on_the_same_view_is_dropped():
    board = play(Sticks(20), seconds=AMPLE)
    turn = board.view["turn"]
    board.act("move", 0, turn)
    board.act("move", 0, turn)
    assert board.view["label"] == "Sticks(left=16)"


def test_a_value_is_minimaxs_value_for_whoever_moves():
    game = TicTacToe("X...O...X")
    words = {1: "▲ win", 0: "= draw", -1: "▼ loss"}
    assert values(game) == {str(m): words[-minimax(game.play(m))[0]] for m in game.moves()}
    assert values(Sticks(6)) == {"1": "▼ loss", "2": "▲ win", "3": "▼ loss"}


def test_a_game_too_big_gets_guesses_beside_what_is_certain(monkeypatch):
    class Generic(ConnectFour):
        def solve_within(self, seconds):
            return None

    steady_clock(monkeypatch, deadline, deepening, move_values)
    found = values(Generic.from_moves("17171"), seconds=0.2)
    assert -1 < float(found.pop("1").replace("\N{MINUS SIGN}", "-")) < 1  # the block
    assert list(found.values()) == ["▼ loss"] * 6


def test_a_value_in_a_puzzle_is_the_moves_left():
    start = hanoi.State("SSSSSS")
    goal = hanoi.State("GGGGGG")
    left = {start.move_name(m): hanoi.distance(start.play(m), goal) for m in start.moves()}
    assert left == {"1: S→G": 63, "1: S→B": 62}
    assert values(start) == {"1: S→G": "63", "1: S→B": "▲ 62"}
    assert list(values(Queens(4)).values()) == ["✕ fails", "▲ 3", "▲ 3", "✕ fails"]
    assert set(values(hanoi.State("S" * 30), seconds=0.05).values()) == {"?"}


@pytest.mark.parametrize("game", ["Pig", "TicTacToe"])
def test_only_a_game_for_two_offers_a_choice_of_who_starts(game):
    board = play(getattr(built("13_chance" if game == "Pig" else "10_minimax"), game)())
    assert board.view["starter"] == (None if game == "Pig" else "you")


@pytest.mark.parametrize(
    ("lecture", "game", "moves"),
    [
        ("10_minimax", TicTacToe, "03142"),
        ("10_minimax", TicTacToe, "01438"),
        ("12_connect_four", ConnectFour, "1212121"),
        ("12_connect_four", ConnectFour, "112244553"),
        ("12_connect_four", ConnectFour, "12233434474"),
        ("12_connect_four", ConnectFour, "76655454414"),
    ],
)
def test_the_lectures_boards_mark_the_line_and_number_the_moves(lecture, game, moves):
    views = []
    for start in getattr(built(lecture), game.__name__)(), game():
        board = play(start)
        board.act("restart", "nobody")
        for move in moves:
            click(board, move)
        lines = {tuple(mark["box"]) for mark in board.view["winningLine"]}
        views.append((lines, {number["text"] for number in board.view["numbers"]}))
    (lines, numbers), from_lib = views
    assert (lines, numbers) == from_lib
    assert len(lines) >= 3 and set(moves) <= numbers


@dataclass(frozen=True)
class Plain:
    left: int
    moves, play = Sticks.moves, Sticks.play


def test_a_plain_position_is_played_alone():
    assert values(Plain(4)) == {"1": "1 to 3", "2": "1 to 2", "3": "1"}
    board = play(Plain(4))
    assert board.view["starter"] is None
    click(board, "3")
    click(board, "1")
    assert board.view["headline"] == "Over after 2 moves"


def test_a_position_that_recurs_has_no_value_and_no_error():
    class Ring(Plain):
        def play(self, move):
            return self

    assert values(Ring(1)) == {"1": "?"}


def test_a_puzzle_ends_at_its_goal_or_a_dead_end():
    board = play(hanoi.State("S"))
    click(board, "1: S→G")
    assert (board.view["headline"], board.view["moves"]) == ("Solved in 1 move", [])
    board = play(Queens(2))
    click(board, "0")
    assert board.view["headline"] == "A dead end"


def test_a_column_is_one_target_marked_where_the_disc_lands():
    targets = play(ConnectFour.from_moves("44")).view["targets"]
    centre, beside = targets[:2]
    assert len(targets) == 7
    assert centre["box"][1::2] == beside["box"][1::2]
    assert beside["mark"][1] - centre["mark"][1] == pytest.approx(2 * centre["mark"][3])


@pytest.mark.parametrize(
    "drawn", [Grid(["X."]), Heaps([3]), Heaps([1] * 99), Grid(["."], clicks={(5, 5): 1})]
)
def test_a_board_without_usable_clicks_leaves_the_moves_to_buttons(drawn):
    class Drawn(Sticks):
        def board(self):
            return drawn

    view = play(Drawn(3)).view
    assert (view["moves"], view["targets"]) == (["1", "2", "3"], [])


def test_a_fault_in_the_rules_is_shown_and_the_game_goes_on():
    class Faulty(Sticks):
        def play(self, move):
            return super().play(move + 0 // (move - 3))

    board = play(Faulty(9))
    board.act("restart", "nobody")
    click(board, "3")
    assert board.view["error"].startswith("ZeroDivisionError")
    assert "in play(): return super().play(move + 0 // (move - 3))" in board.view["error"]
    click(board, "2")
    assert (board.view["error"], board.view["played"]) == ("", 1)
    board.act("restart", "machine")
    assert board.view["headline"] == "The machine cannot move"
    board.act("restart", "you")
    assert board.view["headline"] == "Your move"


def test_a_play_that_changes_its_position_is_reported_at_the_first_move():
    class Changing:
        left = 3
        moves, outcome = Sticks.moves, Sticks.outcome

        def play(self, move):
            self.left -= move
            return self

    board = play(Changing())
    assert board.view["moves"] == ["1", "2", "3"]
    click(board, "1")
    assert "must leave self as it is" in board.view["error"]


def test_a_position_that_cannot_be_shown_is_taken_back():
    class Shy(Plain):
        def __str__(self):
            return ["a", "b"][self.left - 3]

    board = play(Shy(3))
    click(board, "3")
    assert board.view["error"].startswith("IndexError")
    click(board, "1")
    assert (board.view["played"], board.view["label"]) == (1, "b")


def first_move(game):
    return game.moves()[0]


def test_the_machine_plays_the_opponents_moves_on_either_side():
    board = play(TicTacToe(), opponent=first_move)
    for square in "48":
        click(board, square)
    assert board.view["label"] == "OO./.X./..X"
    assert board.view["remark"] == "You played: 8\nThe machine played: 1"
    board.act("restart", "machine")
    assert board.view["label"] == "X../.../..."
    assert sides(board) == ["You play O", "first_move() plays X"]


def forgets_to_return(game):
    game.moves()


def divides_by_zero(game):
    return 1 // 0


@pytest.mark.parametrize(
    ("player", "message"),
    [
        (lambda game: 4, "opponent() returned 4, which is not a legal move here. The legal "),
        (forgets_to_return, "forgets_to_return() returned None"),
        (forgets_to_return, "[0, 1, 2, 3, 5, 6, 7, 8]. Is a return missing?"),
        (solve, "Return its .move instead."),
        (lambda game: (-1, 0), "Return only the move."),
        (divides_by_zero, "by zero\nin divides_by_zero(): return 1 // 0"),
        (lambda: 0, "takes 0 positional arguments but 1 was given"),
        (lambda game: sys.exit(), "SystemExit"),
    ],
)
def test_a_faulty_opponent_is_reported_and_the_move_can_be_undone(player, message):
    board = play(TicTacToe(), opponent=player)
    click(board, "4")
    assert message in board.view["error"]
    assert board.view["headline"] == "The machine cannot move"
    assert board.view["label"] == ".../.X./..."
    board.act("undo")
    assert (board.view["headline"], board.view["error"]) == ("Your move", "")


@dataclass(frozen=True)
class Strip:
    """A student's own game: two of a kind, side by side, win."""

    squares: str = "....."

    def line(self):
        at = max(self.squares.find("AA"), self.squares.find("BB"))
        return [(0, at), (0, at + 1)] if at >= 0 else []

    def moves(self):
        return [] if self.line() else [i for i, mark in enumerate(self.squares) if mark == "."]

    def play(self, i):
        mark = "A" if self.squares.count(".") % 2 else "B"
        return Strip(self.squares[:i] + mark + self.squares[i + 1 :])

    def outcome(self):
        return -1 if self.line() else 0

    def board(self):
        clicks = {(0, i): i for i in self.moves()}
        return Grid([self.squares], clicks=clicks, winning_line=self.line())


def sides(board):
    return [line["words"] for line in board.view["sides"]]


def test_a_students_game_has_its_sides_last_move_and_winning_line():
    board = play(Strip(), opponent=first_move)
    square = [target["box"] for target in board.view["targets"]]
    assert sides(board)[0] == "You play A"
    click(board, "2")
    assert [mark["box"] for mark in board.view["lastMove"]] == [square[0]]
    assert board.view["winningLine"] == []
    click(board, "3")
    assert [mark["box"] for mark in board.view["lastMove"]] == [square[3]]
    assert [mark["box"] for mark in board.view["winningLine"]] == square[2:4]


def test_a_pit_is_clicked_and_the_emptied_one_is_marked():
    class Sown(Sticks):
        def board(self):
            return Pits([4, self.left], [1, 1], clicks={("South", 0): 1, ("South", 1): 2})

    board = play(Sown(5))
    board.act("restart", "nobody")
    _, second_pit = board.view["targets"]
    click(board, "2")
    assert [mark["box"] for mark in board.view["lastMove"]] == [second_pit["box"]]


def test_counters_taken_and_a_disk_moved_are_marked():
    nim = play(Nim([2, 5]))
    nim.act("restart", "nobody")
    assert sides(nim) == ["Player 1 plays first", "Player 2 plays second"]
    places = {nim.view["moves"][target["move"]]: target["box"] for target in nim.view["targets"]}
    click(nim, "take 2 from 5")
    marked = [mark["box"] for mark in nim.view["lastMove"]]
    assert marked == [places["take 1 from 5"], places["take 2 from 5"]]

    towers = play(hanoi.State("SS"))
    click(towers, "1: S→G")
    [(left, _, width, _)] = [mark["box"] for mark in towers.view["lastMove"]]
    [(peg_left, _, peg_width, _)] = [p["box"] for p in towers.view["pegs"] if p["name"] == "G"]
    assert left + width / 2 == pytest.approx(peg_left + peg_width / 2)


def test_without_a_kernel_there_is_a_still_of_the_start(monkeypatch):
    outputs = []
    monkeypatch.setattr("lecturekit.pictures.play.widget.publish_display_data", outputs.append)
    play(TicTacToe())._ipython_display_()
    data, _ = outputs
    assert data["text/plain"] == (
        "Run this cell to play against the machine.\nThe board to play on: .../.../..."
    )
    assert 'src="data:image/svg+xml' in data["text/html"]
    assert "Run this cell" in data["text/html"]


@pytest.mark.parametrize(
    ("position", "options", "error", "message"),
    [
        (TicTacToe, {}, TypeError, "not the class"),
        (TicTacToe(), {"opponent": 4}, TypeError, "must be a function .* not 4"),
        (Queens(4), {"opponent": min}, TypeError, r"opponent=\.+\) needs .* no method outcome"),
    ],
)
def test_bad_input_is_named(position, options, error, message):
    with pytest.raises(error, match=message):
        play(position, **options)
