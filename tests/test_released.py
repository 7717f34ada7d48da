"""Programs that follow the first release's manual still run. Change nothing here to pass."""

import subprocess
import sys
from importlib import import_module

import pytest

NAMES = {
    "lib": "Game GameNode Picture Position Puzzle Trace arrows bars best_move check draw explore "
    "games hanoi load_ipython_extension play plot shortest_solution show sketch solve steps table "
    "trace",
    "lib.boards": "Grid Heaps Pegs",
    "lib.exercises": "Big Fault Report check exercise",
    "lib.games": "Anagram Change ConnectFour Nim PairSum Queens TicTacToe",
    "lib.hanoi": "Move State distance frame_stewart index_of move_at moves state_at",
}
PROGRAM = """
from lib import *
from lib.exercises import exercise
from lib.games import Change, ConnectFour, Nim, PairSum

assert solve(Nim([3, 4, 5])).move == (0, 2)
assert best_move(ConnectFour.from_moves("4455"), depth=3).value == 1
assert ConnectFour(7, 6, mine=0, taken=1).taken == 1
assert Change(200, [1, 2, 5, 10, 20, 50, 100, 200]).count() == 73_682

@exercise(lambda dice: [(n,) for n in range(5)])
def square(n):
    return n**2

def square(n):
    return n * n

assert check(square).passed
for ending in ("svg", "png", "pdf"):
    show(PairSum([1, 3, 2])).save(f"tree.{ending}")
    bars({"a": 1, "b": 4}, unit="calls").save(f"chart.{ending}")
"""


@pytest.mark.parametrize("module", NAMES)
def test_every_name_is_where_it_was(module):
    assert [
        name for name in NAMES[module].split() if not hasattr(import_module(module), name)
    ] == []


def python(*words, folder):
    ran = subprocess.run([sys.executable, *words], cwd=folder, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def test_a_program_runs_and_saves_its_pictures(tmp_path):
    python("-c", PROGRAM, folder=tmp_path)
    assert len([file for file in tmp_path.iterdir() if file.stat().st_size > 500]) == 6
