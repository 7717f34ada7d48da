"""Loading, switching off and on, and the life of the mypy process."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import lib
from lecturekit.kernel.typecheck.mypy_client import Mypy
from tests.kernel_session import new_session

WRONG = "x: int = 'a'"
SERVERS = "__import__('psutil').Process().children()"


def test_loading_again_is_quiet_and_checking_goes_on(kernel):
    for load in ["%load_ext lib", "%reload_ext lib"]:
        outcome = kernel.run(load)
        assert (outcome.ok, outcome.stdout, outcome.stderr) == (True, "", "")
        assert kernel.run(WRONG).complaint_lines == [1]


@pytest.mark.exhaustive
def test_a_whole_sitting(tmp_path):
    # Neither a student's files nor a stray mypy.ini may get in mypy's way.
    (tmp_path / "mypy.ini").write_text("[mypy]\nignore_errors = True\n")
    (tmp_path / "fractions.py").write_text("def (")
    files = set(tmp_path.iterdir())
    with new_session(tmp_path) as kernel:
        kernel.run("%load_ext nb_mypy\n%nb_mypy Off\nimport jdc")
        for load in ["%load_ext lib", "%load_ext lib", "%reload_ext lib"]:
            outcome = kernel.run(f"{load}\nfrom lib import hanoi")
            assert (outcome.ok, outcome.stdout, outcome.stderr) == (True, "", "")
            assert kernel.run("x: str = hanoi.move_at(1, 1)").complaint_lines == [1]
        assert kernel.quietly(f"len({SERVERS})") == "1"

        kernel.quietly("%nb_mypy Off", WRONG, "def f(n: int) -> None: pass")
        assert kernel.quietly(SERVERS) == "[]"
        kernel.quietly("%nb_mypy On")
        assert kernel.run("f('a')").complaint_lines == [1]

        kernel.run(f"{SERVERS}[0].kill()")
        kernel.run(WRONG)  # which says that it was not checked, if mypy is still dying
        assert kernel.run(WRONG).complaint_lines == [1]

        kernel.quietly("%nb_mypy mypy-options --no-such-flag")
        assert "--no-such-flag have been dropped" in kernel.run(WRONG).stderr
        kernel.quietly("%nb_mypy mypy-options --disallow-untyped-defs")
        assert kernel.run("def g(n): pass").complaint_lines == [1]
    assert set(tmp_path.iterdir()) == files


def test_the_environment_switches_checking_off(tmp_path):
    with new_session(tmp_path, LECTURES_TYPE_CHECK="off") as kernel:
        assert kernel.quietly("%load_ext lib", WRONG, SERVERS) == "[]"


@pytest.mark.exhaustive
@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache with XDG_CACHE_HOME")
def test_kernels_share_a_cache_and_survive_its_damage(tmp_path, monkeypatch):
    def codes(*servers):
        return [[message.code for message in server.check(WRONG)] for server in servers]

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert codes(Mypy([]), Mypy([])) == [["assignment"]] * 2
    (stored,) = tmp_path.rglob("builtins.data.*")
    was = stored.stat()
    stored.write_bytes(bytes(was.st_size))
    os.utime(stored, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert codes(Mypy([])) == [["assignment"]]


@pytest.mark.exhaustive
def test_the_types_of_an_installed_copy_are_seen(tmp_path):
    builder = venv.EnvBuilder(symlinks=not sysconfig.get_platform().startswith("win"))
    builder.create(tmp_path)
    python = builder.ensure_directories(tmp_path).env_exe
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(tmp_path)}))
    (packages / "others.pth").write_text(sysconfig.get_path("purelib"))
    shutil.copytree(Path(lib.__file__).parent, packages / "lib")
    shutil.copytree(Path(lib.__file__).parents[1] / "lecturekit", packages / "lecturekit")
    (packages / "lib" / "only_here.py").write_text("ANSWER = 42\n")
    script = """if True:
        from lecturekit.kernel.typecheck.mypy_client import Mypy
        print(Mypy([]).check("from lib.only_here import ANSWER\\nreveal_type(ANSWER)"))
    """
    said = subprocess.run([python, "-P", "-c", script], capture_output=True, text=True, check=True)
    assert 'Revealed type is "int"' in said.stdout


def test_stop_during_a_type_check_stops_the_cell(kernel):
    kernel.quietly(
        """
        import time
        class Box: pass
        def slow(source):
            del checker.complaints_about
            print("checking", flush=True)
            time.sleep(100)
        checker = get_ipython().meta["type_checker"]
        """
    )
    for cell in ["ran: bool = True", "%%add_to Box\nran = True"]:
        kernel.quietly("checker.complaints_about = slow")
        outcome = kernel.run(cell, stop_when="checking")
        assert not outcome.ok and "KeyboardInterrupt" in outcome.traceback
        assert kernel.quietly("'ran' in [*globals(), *vars(Box)]") == "False"
    assert kernel.run(WRONG).complaint_lines == [1]
