"""A student's copy of the real course, in each of its languages."""

import json

import pytest

from lecturekit import cli, course
from lecturekit._support import reading
from lecturekit.classroom import commands
from lecturekit.common.language import speaking
from tests import adapted
from tests.samples import code
from tests.student import as_given, change_notebook, visible

LECTURE = "01_recursion.ipynb"
ANSWER = "def digit_sum(n):\n    return n and n % 10 + digit_sum(n // 10)  # mine"


@pytest.fixture(autouse=True)
def short_course(tmp_path, monkeypatch):
    adapted.use_settings('lectures = ["00", "01"]', tmp_path, monkeypatch)


def open_in(copy, *language):
    with speaking(""):
        cli.main(["open", str(copy), "--copy-only", *(f"--language={each}" for each in language)])


def new_copy(language):
    with speaking(language):
        return as_given(course.NOTEBOOKS)


def test_a_copy_remembers_its_language_even_without_its_record(tmp_path):
    open_in(copy := tmp_path / "copy", "it")
    assert "ricorsione" in reading.title(reading.file(copy / LECTURE).cells[0]).lower()
    open_in(copy)
    cli.main(["update", str(copy)])
    (copy / ".lectures.json").unlink()
    open_in(copy)
    assert visible(copy) == new_copy("it") != new_copy("en")


def test_the_first_language_is_for_new_copies_only(tmp_path, monkeypatch):
    open_in(tmp_path / "old")
    assert "language" not in json.loads((tmp_path / "old/.lectures.json").read_bytes())
    adapted.use_settings('lectures = ["00", "01"]\nlanguages = ["ja"]', tmp_path, monkeypatch)
    open_in(tmp_path / "new")
    cli.main(["update", str(tmp_path / "old")])
    assert (visible(tmp_path / "old"), visible(tmp_path / "new")) == (
        new_copy("en"),
        new_copy("ja"),
    )
    with pytest.raises(SystemExit, match="no language 'it': the languages are ja, en"):
        open_in(tmp_path / "old", "it")


def test_a_change_of_language_keeps_every_answer_where_it_was(tmp_path):
    def work(notebook):
        for place in range(len(notebook.cells), 0, -7):
            notebook.cells.insert(place, code(f"mine = {place}"))

    def expected(language):
        notebook = reading.notebook(adapted.answered(new_copy(language)[LECTURE], answers))
        work(notebook)
        return [cell.source for cell in notebook.cells]

    answers = {"digit_sum": ANSWER}
    open_in(copy := tmp_path / "copy")
    adapted.write_answers(copy / LECTURE, **answers)
    change_notebook(copy / LECTURE, work)
    for language in ("ja", "it", "en"):
        with speaking(language):
            talk = commands.for_a_talk(copy / LECTURE)
        open_in(copy, language)
        for notebook in (talk, reading.file(copy / LECTURE)):
            assert [cell.source for cell in notebook.cells] == expected(language)
        assert (copy / "00_start_here.ipynb").read_bytes() == new_copy(language)[
            "00_start_here.ipynb"
        ]
