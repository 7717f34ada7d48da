"""What happens to a student's copy as their server starts. tests/hub tries it on a real hub."""

import os

import pytest

from lecturekit import hub
from lecturekit.classroom import commands, release
from tests.student import FIRST, SECOND, answer, save_in_lab, sources, write_course


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a server with these lectures installed, and returns its options and first page."""
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)})
    started = []
    monkeypatch.setattr(os, "execv", lambda program, words: started.append(words))

    def start(lectures):
        source = write_course(tmp_path / f"release{len(started)}", lectures)
        monkeypatch.setattr(release, "installed", lambda: source)
        hub.main(["--debug"])
        return started[-1], os.environ.pop("JUPYTERHUB_DEFAULT_URL")

    return start


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "recursion-and-game-trees"


def test_the_first_start_makes_a_copy_and_the_next_updates_it(start, copy):
    options, page = start(FIRST)
    assert page == "/lab/tree/01_a.ipynb"
    assert f"--ServerApp.root_dir={copy}" in options and options[-1] == "--debug"
    assert not any(option.startswith(("--ip", "--allow-root")) for option in options)
    save_in_lab(copy / "01_a.ipynb", answer)
    assert start(SECOND) == (options, "/lab")
    assert sources(copy / "01_a.ipynb") == ["a = 2", "mine = 42"]
    assert sources(copy / "solutions/01_a.ipynb") == ["answer = 2"]


def test_a_file_in_the_way_is_kept_and_the_home_folder_is_served(start, copy, capsys):
    copy.write_text("mine")
    options, _ = start(FIRST)
    assert f"--ServerApp.root_dir={copy.parent}" in options
    assert copy.read_text() == "mine"
    assert "is a file" in capsys.readouterr().err


def test_a_failed_update_does_not_lock_the_student_out(start, monkeypatch, capsys):
    def fail(folder):
        raise OSError("Disk quota exceeded")

    options, _ = start(FIRST)
    monkeypatch.setattr(commands, "update_copy", fail)
    assert start(SECOND) == (options, "/lab")
    assert "Disk quota exceeded" in capsys.readouterr().err
