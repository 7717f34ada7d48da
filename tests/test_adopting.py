"""docs/teachers/adopting.md, followed from a fresh copy of the project to week 5."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from lecturekit import course, settings
from lecturekit.classroom import record
from tests.adapted import LOGO, dead_links, prose, worked, write_answers
from tests.wheel import install

PAGE = (course.ROOT / "docs" / "teachers" / "adopting.md").read_text(encoding="utf-8")
pytestmark = pytest.mark.exhaustive


class Fork:
    """Runs what each target of the Makefile runs, with this environment's packages."""

    def __init__(self, folder):
        self.folder = folder
        litter = shutil.ignore_patterns(".*", "__pycache__", "build", "tests", "sample_*")
        shutil.copytree(course.ROOT, folder, ignore=litter)

    def make(self, target, *words):
        assert f"make {target}" in PAGE
        makefile = (self.folder / "Makefile").read_text()
        module = re.search(rf"(?m)^{target}:.*\n\t\$\(RUN\) (\S+)", makefile)[1]
        return subprocess.run(
            [sys.executable, "-m", module, *words],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(self.folder)},
            capture_output=True,
            text=True,
        )

    def edit(self, name, old, new):
        path = self.folder / "notebooks" / name
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")


def installed_from(fork, scratch, monkeypatch):
    """As a student does it. Gives all the bytes that they were sent."""
    assert fork.make("zip").returncode == 0
    with zipfile.ZipFile(fork.folder / "build" / "course.zip") as archive:
        archive.extractall(scratch)
        sent = b"".join(map(archive.read, archive.namelist()))
    [wheel] = WheelBuilder(str(scratch / "course")).build(directory=scratch, versions=["standard"])
    install(wheel, scratch, monkeypatch)
    return sent


def lectures(*words):
    subprocess.run([sys.executable, "-m", "lecturekit.cli", *map(str, words)], check=True)


def notebooks_in(copy):
    paths = course.all_notebooks(copy)
    return {path.relative_to(copy).as_posix(): json.loads(path.read_bytes()) for path in paths}


def test_a_course_of_six_lectures_from_a_fork_to_a_correction(tmp_path, monkeypatch):
    monkeypatch.delenv(settings.OTHER_FILE)
    fork, mine = Fork(tmp_path / "fork"), tmp_path / "class" / "Ana"
    own = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]
    (fork.folder / "notebooks" / "course.toml").write_text(own, "utf-8")
    fork.edit("course.toml", "# logo", "logo")
    (fork.folder / "notebooks" / "logo.svg").write_text(LOGO)

    made = fork.make("lecture", "4e_heaps")
    assert made.returncode == 0 and 'add "04e" to `lectures`' in made.stdout, made
    assert "taken by 04e_heaps" in fork.make("lecture", "04e_other").stderr
    fork.edit("course.toml", '"04", ', '"04", "04e", ')

    fork.edit("checks/04e_heaps.py", "n * (n + 1) // 2", "n * n")
    built = fork.make("notebooks", "04e")
    assert built.returncode == 1 and "solution of `triangle_04e` does not pass" in built.stdout
    fork.edit("checks/04e_heaps.py", "n * n", "sum(range(n + 1))")
    built = fork.make("notebooks", "04e")
    assert built.returncode == 0 and built.stdout.count(".ipynb: rebuilt") == 2, built

    for name, right, wrong, words in [
        ("04e_heaps.py", "triangle_04e", "heap_size", "checks `heap_size`, but no file"),
        ("04e_heaps.py", "for the exercises:", "for these:", "need a cell above them"),
        ("04e_heaps.py", "(99_glossary", "(99_glosary", "99_glosary.ipynb, which does not exist"),
        ("04e_heaps.py", "A note", '<a href="06_anagrams.ipynb">', "do not get 06_anagrams"),
        ("solutions/04e_heaps.py", "check(triangle_04e)", "triangle_04e(1)", "need a line `check("),
    ]:
        fork.edit(name, right, wrong)
        built = fork.make("notebooks", "04e")
        assert built.returncode == 1 and words in built.stderr, built
        fork.edit(name, wrong, right)
    fork.edit("04e_heaps.py", "### 4e.1", "## 4e.1")
    fork.edit("04e_heaps.py", "A note", '[`x[0]`](./06_anagrams.ipynb "Swaps")')
    assert fork.make("notebooks", "04e").returncode == 0

    sent = installed_from(fork, tmp_path / "week_1", monkeypatch)
    assert b"Towers of Hanoi: solutions" not in sent and b"1. Recursion: solutions" in sent
    lectures("open", "--copy-only", mine)
    first = notebooks_in(mine)
    assert [name.partition("_")[0] for name in first] == [
        *("00", "01", "01a", "02", "04", "04e", "05", "99", "solutions/01")
    ]
    assert list(dead_links(first)) == []
    row = "| [4e. Heaps](04e_heaps.ipynb) | How many calls does a countdown make? |"
    assert f"in common? |\n{row}" in prose(first["00_start_here.ipynb"])
    assert prose(first["04_trees.ipynb"]).endswith("Next: [4e. Heaps](04e_heaps.ipynb)")
    assert prose(first["04e_heaps.ipynb"]).endswith("Next: [5. Game trees](05_game_trees.ipynb)")
    write_answers(mine / "02_hanoi.ipynb", **worked("02_hanoi.ipynb"))
    write_answers(mine / "04e_heaps.ipynb", triangle_04e="def triangle_04e(n):\n    return n")

    fork.edit("02_hanoi.py", "priests are moving", "monks are moving")
    fork.edit("course.toml", 'solutions = ["01"]', 'solutions = ["01", "01a", "02"]')
    assert fork.make("notebooks", "02").returncode == 0
    installed_from(fork, tmp_path / "week_5", monkeypatch)
    lectures("update", mine)
    later = notebooks_in(mine)
    assert "solutions/02_hanoi.ipynb" in later and list(dead_links(later)) == []
    assert "monks are moving" in prose(later["02_hanoi.ipynb"])
    assert record.load(mine).edition

    lectures("mark", "all", mine.parent, "--out", tmp_path / "marks")
    page = (tmp_path / "marks" / "class.html").read_text("utf-8")
    assert '<td class="done">4</td>' in page and "04e, slide 2: Give each slide one idea" in page
