"""The `lectures` command as a process: how it starts, how it stops, and two at once."""

import os
import signal
import subprocess
import sys

import pytest

from lecturekit import cli, course
from lecturekit.classroom import folder as folders
from lecturekit.jupyter import talk
from tests.student import as_given, visible

LECTURES = [sys.executable, "-m", "lecturekit.cli"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.mark.parametrize("words", [["--help"], ["open", "--help"], ["opne"]])
def test_help_and_mistakes_wait_for_no_other_package(words):
    program = (
        "import atexit, sys; before = set(sys.modules)\n"
        "atexit.register(lambda: print('\\n', *set(sys.modules) - before))\n"
        "from lecturekit.cli import main; main()"
    )
    done = subprocess.run([sys.executable, "-c", program, *words], **PIPES)
    assert "usage: lectures" in done.stdout + done.stderr
    packages = {name.partition(".")[0] for name in done.stdout.splitlines()[-1].split()}
    assert packages - sys.stdlib_module_names == {"lecturekit"}


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
@pytest.mark.parametrize("module", ["nbformat", "jupyterlab"])
def test_ctrl_c_during_an_import_prints_no_traceback(tmp_path, module):
    command = [sys.executable, "-X", "importtime", *LECTURES[1:], "open", tmp_path, "--no-browser"]
    with subprocess.Popen(command, **PIPES) as process:
        next(line for line in process.stderr if f" {module}." in line)
        process.send_signal(signal.SIGINT)
        complaints = process.stderr.read()
    assert process.returncode == cli.INTERRUPTED
    assert "Traceback" not in complaints and "No work was lost" in complaints


def test_two_at_once_take_turns_on_a_japanese_path_from_an_ascii_console(tmp_path):
    folder = tmp_path / "私の 講義"
    command = [*LECTURES, "open", "--copy-only", folder]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    with folders.locked(folder):
        both = [subprocess.Popen(command, env=environment, **PIPES) for _ in range(2)]
        assert all(process.stdout.readline().startswith("Waiting") for process in both)
    said = [process.communicate() for process in both]
    assert [
        (process.returncode, errors) for process, (_, errors) in zip(both, said, strict=True)
    ] == [(0, "")] * 2
    assert sorted(printed.split()[0] for printed, _ in said) == ["Made", "Your"]
    assert visible(folder) == as_given(course.NOTEBOOKS)


@pytest.mark.parametrize(
    ("name", "expected"), [("5", "05_a"), ("05b", "05b_lab"), ("05_a_new", "05_a_new")]
)
def test_present_takes_the_lecture_that_was_named(tmp_path, monkeypatch, name, expected):
    for stem in ("05_a", "05_a_new", "05_a-Copy1", "05b_lab"):
        (tmp_path / f"{stem}.ipynb").touch()
    presented = []
    monkeypatch.setattr(talk, "present", lambda *arguments: presented.append(arguments[:2]))
    cli.main(["present", str(tmp_path), name, "--port=8890"])
    assert presented == [(tmp_path / f"{expected}.ipynb", ["--port=8890"])]
    with pytest.raises(SystemExit, match="no lecture '7'"):
        cli.main(["present", str(tmp_path), "7"])
    with pytest.raises(SystemExit, match="no lectures in"):
        cli.main(["present", str(tmp_path / "typo"), name])
