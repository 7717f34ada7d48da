"""`make notebooks` keeps every edit, and writes the same bytes each time."""

import os
import shutil
import socket

import nbformat
import pytest
from jupyter_client.connect import LocalPortCache

from lecturekit import course
from lecturekit.authoring import notebooks, outputs, pairs
from tests.samples import code, lecture, markdown, write_lecture

CELLS = [
    "# Title é 木",
    code("x = 1"),
    code("x + 1", "fragment"),
    code("x + 1"),
    code("import json\njson.loads('')", tags=["raises-exception"]),
    markdown("The end"),
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return write_lecture(tmp_path_factory.mktemp("built") / "01_a.ipynb", CELLS)


@pytest.fixture
def path(built, tmp_path):
    shutil.copytree(built.parent, tmp_path, dirs_exist_ok=True)
    return tmp_path / built.name


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def contents(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


def sources(notebook):
    return [cell.source for cell in notebook.cells]


def test_a_second_build_changes_no_byte_even_from_nothing(path, capsys):
    before = contents(path)
    assert notebooks.build(path)
    assert "up to date" in capsys.readouterr().out
    path.unlink()
    assert notebooks.build(path)
    assert contents(path) == before


def test_the_notebook_is_valid_and_names_no_folder(path):
    notebook = pairs.read(path)
    nbformat.validate(notebook)
    assert "version" not in notebook.metadata.language_info
    assert os.path.dirname(os.__file__) not in "".join(notebook.cells[4].outputs[0].traceback)


@pytest.mark.parametrize("edited, older", [(".py", ".py"), (".py", ".ipynb"), (".ipynb", ".py")])
def test_an_edit_to_either_side_wins(path, edited, older):
    edit(path.with_suffix(edited), "x = 1", "x = 5")
    os.utime(path.with_suffix(older), (1e9, 1e9))
    assert not pairs.is_built(path)
    assert "x = 5" in sources(pairs.reconcile(path))
    assert "x = 5" in sources(pairs.read(path.with_suffix(".py")))


def test_a_slide_type_changed_in_the_notebook_reaches_the_script(path):
    script = path.with_suffix(".py")
    before = script.read_text(encoding="utf-8")
    edit(path, '"fragment"', '"skip"')
    pairs.reconcile(path)
    assert script.read_text(encoding="utf-8") == before.replace("fragment", "skip")


@pytest.mark.parametrize("old, new", [("x = 1", "x = 6"), ("The end", "Fin")])
def test_edits_to_both_sides_stop_the_build(path, capsys, old, new):
    edit(path.with_suffix(".py"), "x = 1", "x = 5")
    edit(path, old, new)
    before = contents(path)
    assert not notebooks.build(path, force=True)
    assert "both edited" in capsys.readouterr().out
    assert contents(path) == before


def test_a_cell_deleted_on_one_side_and_edited_on_the_other_stops_the_build(path):
    notebook = pairs.read(path)
    del notebook.cells[1]
    nbformat.write(notebook, path)
    edit(path.with_suffix(".py"), "x = 1", "x = 5")
    with pytest.raises(course.Refusal, match="both edited"):
        pairs.reconcile(path)


def test_a_pair_that_differs_and_was_never_built_is_left_alone(tmp_path):
    path = write_lecture(tmp_path / "01_a.ipynb", CELLS, run=False)
    edit(path, "The end", "Fin")
    with pytest.raises(course.Refusal, match="both edited"):
        pairs.reconcile(path)


def test_a_missing_script_is_written_again(path):
    before = contents(path)
    path.with_suffix(".py").unlink()
    pairs.reconcile(path)
    assert contents(path) == before


def test_windows_line_ends_are_no_edit(path):
    for file in path.parent.iterdir():
        file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert pairs.is_built(path)


def test_a_pasted_image_survives(path):
    notebook = pairs.read(path)
    image = {"a.png": {"image/png": "AAAA"}}
    notebook.cells[-1].update(source="![](attachment:a.png)", attachments=image)
    nbformat.write(notebook, path)
    assert pairs.reconcile(path).cells[-1].attachments == image


def test_a_damaged_notebook_is_left_alone(path, capsys):
    edit(path, '"cells": [', "<<<<<<< HEAD")
    before = contents(path)
    assert not notebooks.build(path)
    assert "01_a.ipynb cannot be read" in capsys.readouterr().out
    assert contents(path) == before


def test_a_failing_cell_is_reported_and_can_be_fixed_in_the_script(path, capsys):
    edit(path, "x = 1", "x = 1 / 0")
    cells = pairs.read(path).cells
    assert not notebooks.build(path)
    assert "In [1] `x = 1 / 0` raised ZeroDivisionError" in capsys.readouterr().out
    assert pairs.read(path).cells == cells
    edit(path.with_suffix(".py"), "1 / 0", "7")
    assert notebooks.build(path)
    assert pairs.read(path).cells[2].outputs[0].data["text/plain"] == "8"


# A kernel can die before it has said which cell it began. Here it never says.
SILENCE = "get_ipython().kernel._publish_execute_input = lambda *_: None\n\n# %%\n"


@pytest.mark.parametrize("cell_before", ["", SILENCE], ids=["first cell", "silent kernel"])
def test_a_dead_kernel_is_reported(path, capsys, cell_before):
    edit(path.with_suffix(".py"), "x = 1", cell_before + "import os; os._exit(1)")
    before = contents(path)
    assert not notebooks.build(path)
    assert "died in this cell:\n    import os; os._exit(1)" in capsys.readouterr().out
    assert contents(path) == before


@pytest.mark.skipif(os.name == "nt", reason="a kernel on Windows needs ports")
def test_a_build_does_not_mind_if_another_kernel_takes_a_port_that_was_free(path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(
            LocalPortCache, "find_available_port", lambda *_: other.getsockname()[1]
        )
        monkeypatch.setattr(LocalPortCache, "return_port", lambda *_: None)
        assert notebooks.build(path, force=True)


@pytest.mark.parametrize(
    "count, tags, stderr, expected",
    [
        (None, [], "", "not run"),
        (2, [], "", "not run"),
        (1, [], "Type check, line 1", "drew a complaint"),
        (1, ["type-error"], "", "drew no complaint"),
        (1, ["raises-exception"], "", "raised nothing"),
    ],
)
def test_blemishes(count, tags, stderr, expected):
    cell = code("f()", tags=tags)
    cell.execution_count = count
    cell.outputs = [nbformat.v4.new_output("stream", name="stderr", text=stderr)]
    [blemish] = outputs.blemishes(lecture([cell]))
    assert expected in blemish


def test_printing_is_joined_up_in_its_place_without_wiped_progress():
    def printed(text, stream="stdout"):
        return nbformat.v4.new_output("stream", name=stream, text=text)

    picture = nbformat.v4.new_output("display_data", data={"text/plain": "a tree"})
    progress = [printed("\r9 so far", "stderr"), printed("\r        \r", "stderr")]
    given = [printed("a"), printed("b\n"), picture, *progress, printed("c\n")]
    assert outputs.as_seen(given) == [printed("ab\n"), picture, printed("c\n")]


def test_a_progress_bar_before_a_print_leaves_nothing_to_store(tmp_path):
    source = (
        "from lecturekit.common.progress import Progress\n"
        "with Progress('work', 'steps', quiet_seconds=-1) as bar:\n"
        "    bar.show(1)\n"
        "print('done')"
    )
    notebook = nbformat.v4.new_notebook(cells=[code(source)])
    outputs.run(notebook, tmp_path)
    assert [(each.name, each.text) for each in notebook.cells[0].outputs] == [("stdout", "done\n")]
