"""Everything that is tried from the sandbox is aimed at what the test itself has made."""

import os
import socket
import sys
from pathlib import Path

import pytest

from lecturekit import course
from lecturekit.classroom import pool, proof
from lecturekit.limits import worker as workers
from lecturekit.limits.stopped import Stopped
from lecturekit.limits.worker import Worker


@pytest.fixture(scope="module")
def sandbox():
    with Worker(hidden=course.INSTALLED) as worker:
        yield worker


def run(worker, code, **variables):
    return worker.call(exec, f"import os, shutil, socket\n{code}", variables, seconds=30)


def test_the_proof_finds_every_breach_without_a_sandbox_and_none_with_it(sandbox):
    with Worker() as trusted:
        assert len(proof.breaches(trusted)) == 7
    assert proof.breaches(sandbox) == []


@pytest.mark.parametrize(
    "code",
    [
        "os.listdir(os.path.dirname(file))",
        "os.remove(file)",
        "os.truncate(file, 0)",
        "os.open(file, os.O_RDONLY | os.O_TRUNC)",
        "os.rename(file, 'mine')",
        "os.link(file, 'mine')",
        "os.symlink(file, 'mine'); open('mine')",
        "os.chown(file, -1, -1)",
        "open(f'/proc/{os.getppid()}/environ')",
        "open(os.__file__, 'a')",
        "os.fork() or os._exit(0)",
        "socket.socket(type=socket.SOCK_DGRAM)",
        "socket.socket(socket.AF_UNIX).connect(server)",
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's ways out")
def test_other_ways_out_are_shut(sandbox, tmp_path, monkeypatch, code):
    (file := tmp_path / "notes").write_text("exam")
    monkeypatch.chdir(tmp_path)
    with socket.socket(socket.AF_UNIX) as server, pytest.raises(Stopped, match="PermissionError"):
        server.bind("server")
        server.listen()
        run(sandbox, code, file=str(file), server=str(tmp_path / "server"))
    assert file.read_text() == "exam"


def test_a_files_mode_and_date_cannot_be_changed(sandbox, tmp_path):
    (file := tmp_path / "notes").touch()
    before = file.stat()
    run(sandbox, "os.chmod(file, 0); os.utime(file, (0, 0))", file=file)
    assert file.stat() == before


def test_ordinary_programs_work(sandbox):
    code = """
os.makedirs('a/b'); open('a/b/c', 'w').write('x'); shutil.copytree('a', 'd'); shutil.move('d', 'a')
assert open('a/d/b/c').read() == 'x'; shutil.rmtree('a')
import concurrent.futures, decimal, hashlib, sqlite3, tempfile, time
assert concurrent.futures.ThreadPoolExecutor().submit(max, 1, 2).result() == 2
tempfile.TemporaryFile().close(); time.sleep(0.01); os.urandom(4)
from lib import *
from lib.games import Nim
assert solve(Nim([1, 2])).value == 1 and '<svg' in show(Nim([1, 2])).svg"""
    run(sandbox, code)


def test_a_hidden_folder_inside_a_readable_one_stays_hidden():
    """As the references are in an installed copy of the course."""
    kit = Path(workers.__file__).parents[1]
    with Worker(hidden=kit / "authoring" / "decks") as worker:
        run(worker, "open(file)", file=kit / "authoring" / "__init__.py")
        with pytest.raises(Stopped, match="PermissionError"):
            run(worker, "open(file)", file=kit / "authoring" / "decks" / "__init__.py")


def test_the_scratch_folder_goes_whatever_is_in_it():
    with Worker(hidden=course.INSTALLED) as worker:
        run(worker, "os.mkdir('shut', 0)\nfor _ in range(300): os.mkdir('a'); os.chdir('a')")
    assert not os.path.exists(worker.folder)


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("child.confine = lambda *_: None", "could still read your files"),
        ("sys.platform = 'unknown'", "This system has none"),
    ],
)
def test_a_sandbox_that_does_not_hold_is_refused(monkeypatch, program, words):
    start = f"import sys; from lecturekit.limits import child; {program}; child.main()"
    monkeypatch.setattr(workers, "_PROGRAM", start)
    with pytest.raises(course.Refusal, match=rf"{words}[\s\S]*--trusted"):
        pool.Pool(500, trusted=False)
    with pool.Pool(500, trusted=True) as trusted:
        assert trusted.worker().call(max, 1, 2, seconds=20) == 2
