"""A copy of format 1 becomes plain notebooks, and keeps every edit."""

import errno
import json
import os
import shutil
from itertools import count

import jupytext
import nbformat
import pytest

from tests import student
from tests.samples import code
from tests.student import (
    answer,
    change_notebook,
    last_cell,
    save_in_lab,
    snapshot,
    sources,
    visible,
)

BOTH_COMMANDS = pytest.mark.parametrize("command", ["open", "update"])


@pytest.fixture
def old(tmp_path):
    """Never remake this fixture: it stands for the folders that students already have."""
    return shutil.copytree(student.FIXTURES / "student_copy_format_1", tmp_path / "old")


def endings(folder, pattern="[!.]*.*"):
    paths = [path for path in folder.glob(pattern) if path.suffix != ".css"]
    return {path.name: last_cell(path) for path in paths}


def add_to_script(path, source):
    with path.open("a", encoding="utf-8") as script:
        script.write(f"\n# %%\n{source}\n")


def test_open_converts_and_takes_no_new_release(lectures, old):
    before = {path: nbformat.read(path, 4).cells for path in old.rglob("*.ipynb")}
    said = lectures("open", old, 3)
    assert "one file" in said and "lectures update" in said
    assert list(old.rglob("*.py")) == []
    for path, cells in before.items():
        notebook = nbformat.read(path, 4)
        assert notebook.cells == cells
        assert "jupytext" not in notebook.metadata
    assert json.loads((old / ".lectures.json").read_text())["format"] == 2
    converted = snapshot(old)
    assert "one file" not in lectures("open", old, 3)
    assert snapshot(old) == converted


@pytest.mark.parametrize("opened_first", [False, True])
def test_the_fingerprints_of_format_1_still_tell_what_was_edited(lectures, old, opened_first):
    if opened_first:
        lectures("open", old, 3)
    said = lectures("update", old, 3)
    assert "lost or damaged" not in said
    assert endings(old) == {
        "01_a.ipynb": "mine = 42",
        "01_a_new.ipynb": "a = 2",
        "02_b.ipynb": "b = 1",
        "03_c.ipynb": "c = 3",
    }
    # Its ids were not made from the text, so nothing says who wrote "a = 1".
    assert sources(old / "01_a.ipynb") == ["a = 1", "note: a = 3", "mine = 42"]
    assert "refreshed  rise.css" in said


@BOTH_COMMANDS
@pytest.mark.parametrize("older", [".py", ".ipynb"])
@pytest.mark.parametrize(
    ("in_notebook", "in_script", "expected"),
    [
        (True, False, {"02_b.ipynb": "mine = 42"}),
        (False, True, {"02_b.ipynb": "other = 7"}),
        (True, True, {"02_b.ipynb": "mine = 42", "02_b_from_py.ipynb": "other = 7"}),
    ],
)
def test_an_edit_on_either_side_or_both_is_kept(
    lectures, old, command, older, in_notebook, in_script, expected
):
    if in_notebook:
        change_notebook(old / "02_b.ipynb", answer)
    if in_script:
        add_to_script(old / "02_b.py", "other = 7")
    os.utime(old / f"02_b{older}", (1e9, 1e9))
    said = lectures(command, old, 2)
    assert endings(old, "02_b*") == expected
    assert ("02_b_from_py.ipynb" in said) == (in_notebook and in_script)
    nbformat.validate(nbformat.read(old / "02_b.ipynb", 4))


@pytest.mark.parametrize("typed", ['def f():\n    """Count the plays.""', "a\n# %% ask\nb"])
def test_a_cell_that_the_script_garbled_comes_back_as_typed(lectures, old, typed):
    save_in_lab(old / "02_b.ipynb", lambda notebook: notebook.cells.insert(1, code(typed)))
    assert typed not in [cell.source for cell in jupytext.read(old / "02_b.py").cells]
    lectures("open", old, 2)
    assert list(endings(old, "02_b*")) == ["02_b.ipynb"]
    assert student.opened(old / "02_b.ipynb").cells[1].source == typed


@pytest.mark.parametrize("lost", [".py", ".ipynb"])
@pytest.mark.parametrize("lose", [os.remove, lambda path: path.write_bytes(b"")])
def test_one_file_of_a_pair_is_enough(lectures, old, lost, lose):
    lose(old / f"01_a{lost}")
    lectures("update", old, 3)
    assert endings(old, "01_a.*") == {"01_a.ipynb": "mine = 42"}


@pytest.mark.parametrize(
    ("damaged", "working"), [("01_a.py", "01_a.ipynb"), ("01_a.ipynb", "01_a_from_py.ipynb")]
)
def test_a_damaged_side_is_left_and_the_other_opens(lectures, old, damaged, working):
    data = "私の答え".encode("shift_jis")
    (old / damaged).write_bytes(data)
    said = lectures("open", old, 2)
    assert f"{damaged} cannot be read" in said and "not saved as UTF-8" in said
    assert (old / damaged).read_bytes() == data
    assert last_cell(old / working) == "mine = 42"


def test_work_in_a_new_copy_or_a_duplicate_is_kept_and_own_files_are_left(lectures, old):
    add_to_script(old / "01_a_new.py", "other = 7")
    for suffix in (".py", ".ipynb"):
        shutil.copy(old / f"01_a{suffix}", old / f"my answers{suffix}")
    pairing = {"jupytext": {"formats": "ipynb,py:percent"}}
    for name in ("own.py", "own.ipynb"):
        jupytext.write(nbformat.v4.new_notebook(cells=[code("1")], metadata=pairing), old / name)
    own = snapshot(old, "own.*")
    lectures("update", old, 3)
    assert endings(old, "01_a*") | endings(old, "my*") == {
        "01_a.ipynb": "mine = 42",
        "01_a_new.ipynb": "other = 7",
        "my answers.ipynb": "mine = 42",
    }
    assert snapshot(old, "own.*") == own


def test_a_tab_from_before_the_conversion_may_still_be_saved(lectures, old):
    tab = student.opened(old / "03_c.ipynb")
    lectures("update", old, 3)
    answer(tab)
    save_in_lab(old / "03_c.ipynb", lambda notebook: notebook.update(tab))
    assert (old / "03_c.py").exists()
    lectures("open", old, 3)
    assert list(endings(old, "03_c*")) == ["03_c.ipynb"]
    assert sources(old / "03_c.ipynb") == ["c = 2", "note: c = 3", "mine = 42"]


def test_an_edit_in_the_script_alone_is_merged_with_the_next_correction(lectures, old):
    add_to_script(old / "03_c.py", "other = 7")
    lectures("update", old, 3)
    assert sources(old / "03_c.ipynb") == ["c = 3", "other = 7"]


def test_it_converts_without_its_record(lectures, old):
    (old / ".lectures.json").unlink()
    add_to_script(old / "02_b.py", "other = 7")
    lectures("open", old, 2)
    assert endings(old, "0[12]_?.*") == {"01_a.ipynb": "mine = 42", "02_b.ipynb": "other = 7"}


@pytest.mark.parametrize(
    "error",
    [
        pytest.param(student.Killed, marks=pytest.mark.exhaustive),
        OSError(errno.ENOSPC, "Disk full"),
    ],
)
def test_a_conversion_that_fails_at_any_write_is_finished_later(
    lectures, old, tmp_path, monkeypatch, error
):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    add_to_script(old / "01_a.py", "other = 7")
    add_to_script(old / "02_b.py", "other = 8")
    expected = {"01_a.ipynb": "mine = 42", "01_a_from_py.ipynb": "other = 7"}
    expected |= {"01_a_new.ipynb": "a = 2", "02_b.ipynb": "other = 8", "03_c.ipynb": "c = 3"}
    for number in count():
        folder = shutil.copytree(old, tmp_path / str(number))
        with monkeypatch.context() as patch:
            student.fail_at(patch, number, error)
            try:
                lectures("open", folder, 3)
                break
            except (student.Killed, SystemExit):
                pass
        lectures("update", folder, 3)
        assert endings(folder) == expected, number
        assert not any(name.endswith(".py") for name in visible(folder))
    assert number > 10
