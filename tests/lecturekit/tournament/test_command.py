import csv
import signal
import subprocess
import sys
import time
import zipfile
from contextlib import redirect_stdout
from io import StringIO

import psutil
import pytest

from lecturekit.cli import main
from lecturekit.course import ROOT
from lecturekit.tournament.command import entries, run
from lecturekit.tournament.command.schedule import Plan
from lib import load_league, steps, tournament
from lib.games import Mancala
from tests.homework import notebook_of

FIRST = "def choose(game):\n    return game.moves()[0]\n"
LAST = (
    "print('hello')\ndef choose(game):\n    return game.moves()[-1]\nif __name__ == '__main__': 1/0"
)
CANNOT_PLAY = {
    "syntax.py": ("def choose(game)\n", "SyntaxError: expected ':' (tournament_entry.py, line 1)"),
    "wide.py": ("\0".join(FIRST), "is not saved as UTF-8"),
    "empty.py": ("", "file is empty"),
    "other.py": ("def pick(game): pass", "has no function choose"),
    "loop.py": ("while True: pass", "took more than 2 s. That was while it was loading"),
    "asks.py": ("name = input()", "called input()"),
    "needs.py": ("import not_installed", "raised ModuleNotFoundError"),
    "notebook.ipynb": ("{}", "is damaged"),
}
FORFEITS = {
    "slow.py": ("def choose(game):\n    while True: pass", "took more than 0.2 s for a move"),
    "exits.py": ("import os\ndef choose(game): os._exit(7)", "exit code 7"),
    "prints.py": ("def choose(game):\n    while True: print('x' * 10**5)", "printed more than"),
    "hoards.py": ("def choose(game): return [0] * 10**11", "too much memory"),
}


def folder_of(folder, files):
    for name, source in files.items():
        (folder / name).write_text(source, "utf-8")
    return str(folder)


def table_in(folder):
    with open(folder / "results" / "table.csv", encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def test_a_file_that_cannot_play_or_forfeits_is_listed_with_the_reason(tmp_path):
    bad = {name: (CANNOT_PLAY | FORFEITS)[name] for name in ("syntax.py", "wide.py", "exits.py")}
    files = {name: source for name, (source, _) in bad.items()} | {"good.py": FIRST}
    main(["tournament", folder_of(tmp_path, files), "--game", "nim"])
    for file, (_, reason) in bad.items():
        assert reason in table_in(tmp_path)[file.removesuffix(".py")]["reason"]


@pytest.mark.exhaustive
def test_nobody_is_dropped_in_silence(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(entries, "SECONDS_TO_LOAD", 2)
    monkeypatch.setattr(run, "make_plan", lambda *_: Plan(False, 1, 2, 0))
    bad = CANNOT_PLAY | FORFEITS
    files = {name: source for name, (source, _) in bad.items()} | {"good.py": FIRST}
    main(["tournament", folder_of(tmp_path, files), "--seconds", "0.2"])
    printed, table = capsys.readouterr().out, table_in(tmp_path)
    assert len(table) == len(files)
    assert (table["good"]["place"], table["good"]["won"]) == ("1", "8")
    for file, (_, reason) in bad.items():
        assert reason in table[file.partition(".")[0]]["reason"] and reason in printed


def test_files_play_as_functions_do_and_their_games_can_be_loaded(tmp_path):
    files = {"=SUM(1,2).py": FIRST, "007.py": LAST, "random.py": FIRST, "Zoë.py": LAST}
    with redirect_stdout(StringIO()):
        main(["tournament", folder_of(tmp_path, files), "--seed", "4"])
    players = {}
    for file, source in files.items():
        exec(source, names := {})
        players[file.removesuffix(".py")] = names["choose"]
    saved, expected = load_league(tmp_path / "results"), tournament(Mancala(), players, seed=4)
    assert len(saved.games) == 36 and set(saved.games) == set(expected.games)
    assert set(table_in(tmp_path)) == {"'=SUM(1,2)", "'007", "random", "Zoë"}
    assert saved._repr_html_() in (tmp_path / "results" / "table.html").read_text("utf-8")
    assert "Zoë" in repr(steps(saved.between("Zoë", "007")[0]))


def test_a_moodle_zip_with_notebooks_plays_in_a_sandbox(tmp_path):
    (private := tmp_path / "notes.txt").write_text("exam")
    cells = ["%load_ext lib", "class P: pass", "%%add_to P\ndef pick(self, moves): return moves[0]"]
    cells += ["1 / 0", "def choose(game): return P().pick(game.moves())", "ladder(choose)"]
    files = {
        "Ana_1_assignsubmission_file/project.ipynb": notebook_of(*cells),
        "Ana_2_assignsubmission_file/ana.py": FIRST,
        "Bo_3_assignsubmission_file/bo.py": f"open({str(private)!r})\n{FIRST}",
        "Cy_4_assignsubmission_file/other.ipynb": notebook_of("x = 1"),
    }
    with zipfile.ZipFile(tmp_path / "moodle.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    main(["tournament", str(tmp_path / "moodle.zip"), "--game", "nim"])
    league = load_league(tmp_path / "results")
    assert {row.name: row.points for row in league.standings} == {"Ana 1": 3, "Ana 2": 3}
    assert not any(game.fault for game in league.games)
    assert "PermissionError" in league.absent["Bo"] and "no function" in league.absent["Cy"]


@pytest.mark.parametrize("format", [1, 2])
def test_stored_results_open(format):
    league = load_league(ROOT / "tests" / "fixtures" / f"tournament_format_{format}")
    assert "It returned None, which is not a legal move. Is a return missing?" in repr(league)
    points = {row.name: row.points for row in league.standings}
    assert points == {"Zoë <b>": 9, "ana": 9, "bo": 0} and list(league.absent) == ["cleo.txt"]
    assert not league.between("ana", "Zoë <b>")[0].positions[-1].moves()


def test_a_league_needs_no_jinja_which_a_browser_lacks():
    code = "import sys; sys.modules['jinja2'] = None; from lib import ladder, load_league, table"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_swiss_tournament_that_runs_out_of_time_keeps_its_rounds(tmp_path, capsys):
    files = {f"p{number}.py": FIRST for number in range(7)}
    main(["tournament", folder_of(tmp_path, files), "--game", "Nim", "--minutes", "0.0001"])
    league = load_league(tmp_path / "results")
    assert (len(league.games), len(league.byes)) == (6, 1)
    assert "Time ran out after round 1 of 3" in capsys.readouterr().out


def test_a_table_that_cannot_be_saved_is_still_printed(tmp_path, capsys):
    (tmp_path / "results" / "table.csv").mkdir(parents=True)
    with pytest.raises(SystemExit, match="Not all results could be saved"):
        main(["tournament", folder_of(tmp_path, {"a.py": FIRST, "b.py": LAST})])
    assert "6 games. A win" in capsys.readouterr().out


@pytest.mark.exhaustive
def test_a_shared_core_does_not_hide_a_player_that_overran_its_trial(tmp_path, monkeypatch):
    """In its games this one uses half of the limit, as it would with a part of a core."""
    greedy = (
        "import os, time\n"
        "def choose(game):\n"
        "    stop = time.process_time() + (0.2 if os.path.exists('tried') else 100)\n"
        "    open('tried', 'w').close()\n"
        "    while time.process_time() < stop: pass\n"
        "    return game.moves()[0]"
    )
    monkeypatch.setattr(run, "cores", lambda: 1)
    monkeypatch.setattr(run, "make_plan", lambda *_: Plan(False, 1, 8, 0))
    main(["tournament", folder_of(tmp_path, {"a.py": greedy, "b.py": FIRST}), "--seconds", "0.4"])
    assert [game.fault for game in load_league(tmp_path / "results").games] == ["time"] * 2


def test_a_teachers_own_game(tmp_path, monkeypatch):
    boxes = (ROOT / "tests" / "two_player.py").read_text("utf-8")
    rules = f"{boxes}\nclass Own(Boxes): pass\nstart = Own(1, 2)"
    clever = "from lib import solve\nimport class_game\ndef choose(game): return solve(game).move"
    folder = folder_of(tmp_path, {"class_game.py": rules, "a.py": FIRST, "b.py": clever})
    monkeypatch.setitem(sys.modules, "class_game", None)
    main(["tournament", folder, "--game", f"{folder}/class_game.py:start"])
    with pytest.raises(ValueError, match="pass its starting position"):
        load_league(tmp_path / "results")
    league = load_league(tmp_path / "results", game=sys.modules["class_game"].start)
    assert [(len(game.moves), game.fault) for game in league.games] == [(7, None)] * 6
    assert not league.games[0].positions[-1].moves()
    assert not league.absent


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["missing"], "no folder"),
        (["."], "has only a"),
        ([".", "--game", "chess"], "choose mancala"),
        ([".", "--game", "a.py:start"], "cannot be loaded"),
        ([".", "--seconds", "0"], "above 0"),
        ([".", "--minutes", "nan"], "above 0"),
        ([".", "--colour"], "--colour"),
    ],
)
def test_bad_input_gets_a_sentence(tmp_path, monkeypatch, capsys, words, message):
    monkeypatch.chdir(folder_of(tmp_path, {"a.py": FIRST}))
    monkeypatch.setitem(sys.modules, "a", None)
    with pytest.raises(SystemExit) as stopped:
        main(["tournament", *words])
    assert message in str(stopped.value) + capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_ends_every_process(tmp_path):
    mark = tmp_path / ".thinking"
    slow = f"def choose(game):\n    open({str(mark)!r}, 'w')\n    while True: pass"
    folder = folder_of(tmp_path, {"a.py": slow, "b.py": slow})
    command = [sys.executable, "-m", "lecturekit.cli", "tournament", folder, "--seconds", "600"]
    command.append("--trusted")  # so that it can leave its mark
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not mark.exists():
            assert process.poll() is None
            time.sleep(0.05)
        children = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert children and not any(child.is_running() for child in children)
