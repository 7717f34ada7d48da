"""The throw-away copy from which a talk is given."""

import nbformat
import pytest

from lecturekit import course
from lecturekit.jupyter import talk
from lecturekit.jupyter.kernels import KERNEL_OPTION, CourseKernels
from tests.samples import code, lecture


@pytest.fixture
def notebook(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    path = tmp_path / "私の course" / "05_a.ipynb"
    (path.parent / "images").mkdir(parents=True)
    (path.parent / "venv").mkdir()
    for name in ["rise.css", "mine.py", "words.txt", "film.mp4", "06_b.py", "images/a.png"]:
        (path.parent / name).write_text(name)
    nbformat.write(lecture(["![](images/a.png)", code("open('words.txt')")]), path)
    return path


def test_the_copy_has_what_the_lecture_needs_and_goes_if_unchanged(notebook, monkeypatch, capsys):
    seen = {}

    def look(folder, route, options):
        files = {path.relative_to(folder).as_posix() for path in folder.rglob("*")}
        seen.update(folder=folder, route=route, files=files)
        assert "jupytext" not in nbformat.read(folder / notebook.name, as_version=4).metadata
        for litter in (".mypy_cache/3.11/a.json", "images/__pycache__/a.pyc", ".hidden"):
            (folder / litter).parent.mkdir(parents=True, exist_ok=True)
            (folder / litter).touch()

    monkeypatch.setattr(talk, "open_lab", look)
    talk.present(notebook, [])
    needed = {"05_a.ipynb", "rise.css", "mine.py", "words.txt", "images", "images/a.png"}
    assert (seen["route"], seen["files"]) == ("rise/05_a.ipynb", needed)
    assert str(seen["folder"]) in capsys.readouterr().out
    assert not seen["folder"].exists()


@pytest.mark.parametrize("text", ["", "{", "[]", '{"cells": 3}', '{"nbformat": 4}'])
def test_a_damaged_lecture_is_refused(notebook, text):
    notebook.write_text(text)
    with pytest.raises(course.Refusal, match=r"05_a\.ipynb cannot be read as a notebook"):
        talk.present(notebook, [])


def test_python_kernels_start_with_the_help_for_beginners():
    assert CourseKernels().get_kernel_spec("python3").argv[-1] == KERNEL_OPTION
