"""The wheel carries the course, and its command works away from the checkout."""

import os
import subprocess
import sys
import zipfile

from lecturekit import course
from lecturekit.jupyter import lab
from tests.student import as_given, visible
from tests.wheel import build_wheel, install


def test_the_installed_wheel_gives_the_whole_course_and_no_litter(tmp_path, monkeypatch):
    litter = [
        "notebooks/.ipynb_checkpoints/01_recursion-checkpoint.ipynb",
        "notebooks/solutions/.ipynb_checkpoints/01_recursion-checkpoint.py",
        "notebooks/checks/.ipynb_checkpoints/01_recursion-checkpoint.py",
        "notebooks/Untitled.ipynb",
        "lib/__pycache__/cli.pyc",
    ]
    wheel = build_wheel(tmp_path, litter)
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    lectures = {"rise.css"} | {
        path.relative_to(course.NOTEBOOKS).as_posix()
        for path in [*course.all_notebooks(), *course.CHECKS.glob("*.py")]
    } - {"solutions/15_project.ipynb"}
    lectures |= {
        f"locale/{name}"
        for name in visible(course.NOTEBOOKS / "locale")
        if not name.endswith(("README.md", "pages.po")) and "solutions/15_" not in name
    }
    code = {
        f"{package}/{name}"
        for package in ("lib", "lecturekit")
        for name in visible(course.ROOT / package)
        if "__pycache__" not in name
    }
    for_jupyter = {name.partition(".data/data/")[2] for name in packed if ".data/" in name}
    packed = {name for name in packed if ".data/" not in name}
    assert packed == code | {f"lecturekit/classroom/lectures/{name}" for name in lectures}
    assert for_jupyter == {
        "etc/jupyter/jupyter_server_config.d/lecturekit.json",
        *(f"share/jupyter/labextensions/{name}" for name in visible(lab.EXTENSIONS)),
    }

    site = install(wheel, tmp_path, monkeypatch)
    (site / "lecturekit/classroom/lectures/rise.css").write_text("/* only in the wheel */")
    [script] = (site / "bin").glob("lectures*")
    command = [script] if os.name == "nt" else [sys.executable, script]
    subprocess.run([*command, "open", "--copy-only", "mine"], check=True)
    expected = as_given(course.NOTEBOOKS) | {"rise.css": b"/* only in the wheel */"}
    assert visible(tmp_path / "mine") == expected
