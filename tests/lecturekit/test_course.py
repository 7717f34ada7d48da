"""How the commands find the lectures, and choose among them."""

import re
import subprocess
import sys

import pytest

from lecturekit import course

IN_ORDER = ["01_a", "01b_lab", "02_b", "10_c", "99_glossary", "solutions/01_a", "solutions/01b_lab"]


@pytest.fixture
def chosen(tmp_path):
    (tmp_path / "solutions").mkdir()
    for stem in reversed(IN_ORDER):
        (tmp_path / f"{stem}.py").touch()

    def stems(*names):
        paths = course.choose(course.all_notebooks(tmp_path), names)
        return [path.relative_to(tmp_path).with_suffix("").as_posix() for path in paths]

    return stems


def test_a_lab_comes_after_its_lecture(chosen):
    assert chosen() == IN_ORDER
    assert chosen("99", "2", "10") == ["02_b", "10_c", "99_glossary"]


@pytest.mark.parametrize("name", ["1", "01", "01_", "1_a", "01_a", "notebooks/01_a.py"])
def test_a_lectures_number_does_not_choose_its_lab(chosen, name):
    assert chosen(name) == ["01_a", "solutions/01_a"]


@pytest.mark.parametrize("name", ["1b", "01b", "01B", "01b_l", "01b_lab.ipynb"])
def test_a_lab_has_a_number_of_its_own(chosen, name):
    assert chosen(name) == ["01b_lab", "solutions/01b_lab"]


@pytest.mark.parametrize("name", ["7", "9", "2b", "", "01_x"])
def test_an_unknown_lecture_is_refused(chosen, name):
    with pytest.raises(course.Refusal, match="the lectures are 01, 01b, 02, 10, 99"):
        chosen(name)


@pytest.mark.parametrize("target", ["lab", "slides", "notebooks", "shots", "site"])
def test_the_manuals_command_without_make_is_the_one_that_make_runs(target, tmp_path):
    manual = (course.ROOT / "docs/contributors/building.md").read_text(encoding="utf-8")
    [module] = re.findall(rf"`make {target}` \| `python -m ([\w.]+)", manual)
    makefile = (course.ROOT / "Makefile").read_text(encoding="utf-8")
    assert re.findall(rf"\n{target}:.*\n\t\$\(RUN\) (\S+)", makefile) == [module]
    said = subprocess.check_output(
        [sys.executable, "-m", module, "--help"], cwd=tmp_path, text=True
    )
    assert ("JupyterLab" if target == "lab" else f"usage: python -m {module}") in said
