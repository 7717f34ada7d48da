"""Under `make lab`, what was typed comes back as typed, and through `make notebooks` too."""

import asyncio
import os
import shutil

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat import v4
from tornado.web import HTTPError

from lecturekit import course
from lecturekit._support import reading
from lecturekit.authoring import notebooks, pairs, script
from lecturekit.authoring.contents import PairContentsManager
from tests import student
from tests.samples import code, lecture, write_lecture

TROUBLE = [
    *('"""', '"""Count.""', "'''", '"', "\\", "# %% ask about this", "# %%", "#%% [markdown]"),
    *("%% x", "# In[3]:", "# <codecell>", "# %time f()", "%time f()", "%%bash", "%%add_to A"),
    *("!ls", "# !ls", "f?", "# why?", "cd ..", "# cd ..", "```", "~~~", "---", "a: b", "# ---"),
    *("# +", "# -", "#", "# ", "x = 1", "def f():", "    ", "\t", "\n", "\n", "\n", "\n\n"),
    *("\r", "\x0c", "\u2028", "木", "#!/bin/sh", "# -*- coding: latin-1 -*-"),
]
SOURCES = st.lists(st.sampled_from(TROUBLE) | st.text(max_size=2), max_size=6).map("".join)
CELLS = st.lists(st.tuples(st.sampled_from(["code", "markdown", "raw"]), SOURCES), max_size=5)


def typed(notebook):
    return [(cell.cell_type, cell.source) for cell in notebook.cells]


def cells_of(kinds_and_sources):
    return [getattr(v4, f"new_{kind}_cell")(source) for kind, source in kinds_and_sources]


def lab(path):
    """A new one each time, as after a restart."""
    manager = PairContentsManager(root_dir=str(path.parent))
    manager.notary.db_file, manager.notary.secret = ":memory:", b"test"
    return manager


def opened(path):
    return asyncio.run(lab(path).get(path.name, type="notebook"))["content"]


def save(path, change):
    notebook = opened(path)
    change(notebook)
    asyncio.run(lab(path).save({"type": "notebook", "content": notebook}, path.name))


def live_edit(notebook):
    notebook.cells[1].source = "x = 'bug'"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    cells = ["# Title", code("x = 1"), code("x", "fragment")]
    return write_lecture(tmp_path_factory.mktemp("built") / "01_a.ipynb", cells)


@pytest.fixture
def path(built, tmp_path):
    shutil.copytree(built.parent, tmp_path, dirs_exist_ok=True)
    return tmp_path / built.name


@pytest.mark.exhaustive
@settings(max_examples=200, deadline=None, derandomize=True)
@given(CELLS)
def test_a_script_holds_any_cells(cells):
    assert typed(script.restored(reading.script(script.write(lecture(cells_of(cells)))))) == cells


@pytest.mark.exhaustive
@settings(max_examples=10, deadline=None, derandomize=True)
@given(cells=CELLS)
def test_any_cells_are_saved_opened_and_built(built, tmp_path_factory, cells):
    test_what_is_saved_is_what_opens_and_what_is_built(built, tmp_path_factory, cells)


@pytest.mark.parametrize(
    "cells",
    [
        [("code", 'def f():\n    """Count the plays.""'), ("code", "f()\n")],
        [("code", "a = 1\n# %% ask about this\nb = 2"), ("markdown", "%% and this")],
        [("markdown", "```"), ("code", "1"), ("markdown", "```")],
    ],
)
def test_what_is_saved_is_what_opens_and_what_is_built(built, tmp_path_factory, cells):
    path = shutil.copytree(built.parent, tmp_path_factory.mktemp("lab") / "a") / built.name
    save(path, lambda notebook: notebook.update(cells=cells_of(cells)))
    assert typed(opened(path)) == typed(opened(path.with_suffix(".py"))) == cells
    pairs.save(pairs.reconcile(path), path)
    assert pairs.agree(path)
    assert typed(nbformat.read(path, 4)) == typed(opened(path)) == cells


def test_an_ordinary_cell_is_written_as_jupytext_writes_it(path):
    before = path.with_suffix(".py").read_bytes()
    save(path, live_edit)
    assert path.with_suffix(".py").read_bytes() == before.replace(b"x = 1", b"x = 'bug'")
    assert opened(path).cells[2].outputs[0].data["text/plain"] == "1"


def test_a_real_lecture_saved_with_no_edit_changes_no_byte(tmp_path):
    for file in course.NOTEBOOKS.glob("05_game_trees.*"):
        shutil.copy(file, tmp_path)
    before = student.visible(tmp_path)
    save(tmp_path / "05_game_trees.ipynb", lambda notebook: None)
    assert student.visible(tmp_path) == before


def test_other_peoples_pairs_are_left_to_jupytext(tmp_path):
    content = {"type": "notebook", "content": lecture([code("x = 1")])}
    asyncio.run(lab(tmp_path / "theirs.ipynb").save(content, "theirs.ipynb"))
    assert "x = 1" in (tmp_path / "theirs.py").read_text()
    assert pairs.RECORD not in nbformat.read(tmp_path / "theirs.ipynb", 4).metadata


def test_an_unclosed_docstring_is_built_as_typed(path):
    cell = code('def f():\n    """Count.""', tags=["raises-exception"])
    save(path, lambda notebook: notebook.cells.insert(1, cell))
    assert notebooks.build(path) and pairs.is_built(path)
    assert [cell.source for cell in opened(path).cells[1:]] == [cell.source, "x = 1", "x"]


def test_a_restored_script_wins_over_a_live_edit(path):
    before = student.visible(path.parent)
    save(path, live_edit)
    path.with_suffix(".py").write_bytes(before["01_a.py"])
    os.utime(path.with_suffix(".py"), (1e9, 1e9))
    assert opened(path).cells[1].source == "x = 1"
    assert notebooks.build(path)
    assert before.items() <= student.visible(path.parent).items()


def test_a_restored_script_is_not_overwritten_after_a_save_by_jupytext_alone(path):
    before = path.with_suffix(".py").read_bytes()
    student.save_in_lab(path, live_edit)
    os.utime(path, (1e9, 1e9))
    path.with_suffix(".py").write_bytes(before)
    with pytest.raises(course.Refusal, match="neither was changed"):
        pairs.reconcile(path)
    assert path.with_suffix(".py").read_bytes() == before


def test_an_edit_in_the_lab_and_then_in_the_script_is_no_clash(path):
    save(path, live_edit)
    file = path.with_suffix(".py")
    file.write_bytes(file.read_bytes().replace(b"'bug'", b"'fixed'"))
    assert pairs.reconcile(path).cells[1].source == "x = 'fixed'"


def test_a_cell_added_to_the_notebook_alone_opens_and_is_saved_to_both(path):
    student.change_notebook(path, student.answer)
    save(path, lambda notebook: None)
    assert pairs.read(path.with_suffix(".py")).cells[-1].source == "mine = 42"
    assert pairs.agree(path)


def test_a_clash_does_not_open_and_says_what_to_do(path):
    student.change_notebook(path, student.answer)
    file = path.with_suffix(".py")
    file.write_bytes(file.read_bytes().replace(b"x = 1", b"x = 2"))
    with pytest.raises(HTTPError, match="both edited"):
        opened(path)


def test_a_rename_takes_both_files(path):
    asyncio.run(lab(path).rename_file(path.name, "02_b.ipynb"))
    assert sorted(file.name for file in path.parent.glob("0*")) == ["02_b.ipynb", "02_b.py"]


SLIDE, FOLD = 'slideshow={"slide_type": "fragment"}', 'jupyter={"source_hidden": true}'


@pytest.mark.parametrize(
    "options",
    [
        pytest.param(f"{SLIDE} {FOLD}", marks=pytest.mark.exhaustive),
        pytest.param(f"{FOLD} {SLIDE}", marks=pytest.mark.exhaustive),
        f'tags=["b", "a"] {SLIDE} jupyter={{"source_hidden": true, "outputs_hidden": false}}',
    ],
)
def test_a_cells_options_may_come_in_any_order(path, options):
    file = path.with_suffix(".py")
    file.write_bytes(file.read_bytes().replace(SLIDE.encode(), options.encode()))
    written = file.read_bytes()
    assert notebooks.build(path) and pairs.is_built(path)
    assert file.read_bytes() == written
    os.utime(file, (1e9, 1e9))  # which is when Jupytext compares the two
    for notebook in (opened(path), student.opened(path)):
        assert notebook.cells[2].metadata.jupyter.source_hidden
