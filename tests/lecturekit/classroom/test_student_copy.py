"""`lectures open` and `lectures update`, on a small course."""

import codecs
import errno
import json
import os
import shutil
from itertools import count
from pathlib import Path

import nbformat
import pytest

from lecturekit import cli
from lecturekit.classroom import backups, record
from lecturekit.classroom import folder as folders
from lecturekit.classroom.homework import submissions
from lecturekit.jupyter import lab
from tests import student
from tests.samples import markdown
from tests.student import answer, as_given, last_cell, run, save_in_lab, snapshot, sources, visible

BACKUP = f"{backups.FOLDER}/01_a_backup1.ipynb"


def test_open_copies_once_and_then_changes_nothing(lectures, copy, releases):
    assert visible(copy).keys() == {"01_a.ipynb", "02_b.ipynb", "solutions/01_a.ipynb", "rise.css"}
    given = student.opened(copy / "01_a.ipynb")
    assert [cell.source for cell in given.cells] == ["# Café 木", "%load_ext lib", "a = 1"]
    assert json.loads((copy / ".lectures.json").read_text())["format"] == 2
    before = snapshot(copy)
    assert "lectures update" not in lectures("open", copy, 1)
    assert "lectures update" in lectures("open", copy, 2)
    assert lectures("update", copy, 1).endswith(": 4 up to date\n")
    assert snapshot(copy) == before


@pytest.mark.parametrize("typed", ['def f():\n    """Count the plays.""', "a\n# %% ask\nb\n"])
def test_what_is_typed_stays_as_typed_and_in_one_file(copy, typed):
    names = visible(copy).keys()
    save_in_lab(copy / "01_a.ipynb", lambda notebook: notebook.cells[1].update(source=typed))
    assert [cell.source for cell in student.opened(copy / "01_a.ipynb").cells[1:]] == [
        typed,
        "a = 1",
    ]
    assert visible(copy).keys() == names


def test_a_checkout_with_windows_line_ends_is_the_same_course(lectures, copy, releases, tmp_path):
    checkout = shutil.copytree(releases[1], tmp_path / "checkout")
    for path in checkout.rglob("*.*"):
        path.write_bytes(RESAVES["crlf"](path.read_bytes()))
    assert "changed" not in lectures("open", copy, checkout)
    assert lectures("update", copy, checkout).endswith(": 4 up to date\n")


def test_update_adds_refreshes_and_restores_and_says_so(lectures, copy, releases):
    save_in_lab(copy / "01_a.ipynb", run)
    for path in copy.glob("02_b.*"):
        path.unlink()
    said = lectures("update", copy, 3)
    assert visible(copy) == as_given(releases[3])
    assert [line.split() for line in said.splitlines()[:-2]] == [
        ["refreshed", "01_a.ipynb"],
        ["restored", "02_b.ipynb"],
        ["added", "03_c.ipynb"],
        ["refreshed", "solutions/01_a.ipynb"],
        ["refreshed", "rise.css"],
    ]
    assert last_cell(copy / "01_a.ipynb") == "a = 3"
    assert "lectures update" not in lectures("open", copy, 3)


def test_a_run_is_kept_until_the_course_has_new_outputs(lectures, copy, releases, tmp_path):
    save_in_lab(copy / "01_a.ipynb", run)
    save_in_lab(copy / "02_b.ipynb", answer)
    before = snapshot(copy)
    lectures("update", copy, 1)
    assert snapshot(copy) == before
    redrawn = shutil.copytree(releases[1], tmp_path / "redrawn")
    for path in redrawn.glob("*.ipynb"):
        student.change_notebook(path, lambda notebook: notebook.cells[1].update(execution_count=1))
    lectures("update", copy, redrawn)
    assert visible(copy)["01_a.ipynb"] == as_given(redrawn)["01_a.ipynb"]
    cells = student.opened(copy / "02_b.ipynb").cells
    assert cells[1].execution_count == 1 and cells[-1].source == "mine = 42"


RESAVES = {
    "crlf": lambda data: data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"),
    "bom": lambda data: codecs.BOM_UTF8 + data,
    "utf-16": lambda data: data.decode().encode("utf-16"),
    "utf-16 with no mark": lambda data: data.decode().encode("utf-16-le"),
    "no last newline": bytes.rstrip,
    "emptied": lambda data: b"",
}


@pytest.mark.parametrize("way", RESAVES)
def test_saving_on_another_system_is_no_edit(lectures, copy, way):
    resave = RESAVES[way]
    for path in [*copy.glob("*.ipynb" if way.startswith("utf-16") else "[!.]*.*")]:
        path.write_bytes(resave(path.read_bytes()))
    record = copy / ".lectures.json"
    record.write_bytes(resave(record.read_bytes()) or record.read_bytes())
    assert "kept" not in lectures("update", copy, 3)
    assert last_cell(copy / "01_a.ipynb") == "a = 3"
    assert len(student.opened(copy / "02_b.ipynb").cells) == 3


def test_a_theme_that_cannot_be_read_is_left_whole_and_the_cause_is_named(lectures, copy):
    (copy / "rise.css").write_bytes(data := "/* café */".encode("utf-16"))
    assert "not saved as UTF-8" in lectures("update", copy, 3)
    assert (copy / "rise.css").read_bytes() == data


EDITS = {
    "source": lambda notebook: notebook.cells[-1].update(source="a = 100"),
    "indentation": lambda notebook: notebook.cells[-1].update(source=" a = 1"),
    "added cell": answer,
    "added note": lambda notebook: notebook.cells.insert(1, markdown("Ask about this")),
    "deleted cell": lambda notebook: notebook.cells.pop(),
    "order": lambda notebook: notebook.cells.reverse(),
    "slide type": lambda notebook: notebook.cells[0].metadata.slideshow.update(slide_type="skip"),
    "deck setting": lambda notebook: notebook.metadata.rise.update(center=True),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edited_file_takes_the_correction_and_its_backup_is_exact(lectures, copy, edit):
    save_in_lab(copy / "01_a.ipynb", edit)
    before = snapshot(copy)
    assert "holds your work" in lectures("update", copy, 1)
    assert snapshot(copy) == before
    said = lectures("update", copy, 2)
    assert "merged     01_a.ipynb" in said and BACKUP in said and "Overwrite" not in said
    assert visible(copy).keys() - before.keys() == {"03_c.ipynb", BACKUP}
    assert visible(copy)[BACKUP] == before["01_a.ipynb"][0]
    assert "a = 2" in (copy / "01_a.ipynb").read_text(encoding="utf-8")
    merged = snapshot(copy)
    assert "merged" not in lectures("update", copy, 2) + lectures("open", copy, 2)
    assert snapshot(copy) == merged


def test_each_correction_has_its_own_backup_and_none_is_taken_for_work(lectures, copy):
    path, before = copy / "01_a.ipynb", []
    save_in_lab(path, lambda notebook: notebook.cells[-1].update(source="a = 100"))
    for installed in (2, 3):
        before.append(path.read_bytes())
        lectures("update", copy, installed)
    assert sources(path) == ["a = 100", "note: a = 3"]
    assert [*map(Path.read_bytes, sorted((copy / backups.FOLDER).iterdir()))] == before
    assert [path.stem for path in folders.notebooks(copy)] == ["01_a", "02_b", "03_c"]
    zipped = shutil.make_archive(str(copy.parent / "class" / "ana"), "zip", copy.parent, copy.name)
    handed_in = submissions.find(Path(zipped).parent, homework="01_a")
    assert len(handed_in) == 1 and handed_in[0].cells and backups.FOLDER not in str(handed_in)


def test_with_no_backup_there_is_no_merge(lectures, copy):
    save_in_lab(copy / "01_a.ipynb", answer)
    (copy / backups.FOLDER).write_text("a file in the way")
    with pytest.raises(SystemExit, match="Not everything"):
        lectures("update", copy, 2)
    assert sources(copy / "01_a.ipynb") == ["a = 1", "mine = 42"]


@pytest.mark.parametrize("installed", [1, 2])
def test_an_edited_notebook_with_a_byte_order_mark_is_made_to_open(lectures, copy, installed):
    path = copy / "01_a.ipynb"
    save_in_lab(path, answer)
    path.write_bytes(saved := RESAVES["utf-16"](path.read_bytes()))
    lectures("open" if installed == 1 else "update", copy, installed)
    assert sources(path) == [f"a = {installed}", "mine = 42"]
    assert installed == 1 or (copy / BACKUP).read_bytes() == saved


def test_commas_in_stored_outputs_are_no_edit_and_go_with_the_next_edition(lectures, tmp_path):
    """A browser once saved the lines of an output with a comma between them."""

    def print_lines(text):
        output = nbformat.v4.new_output("stream", text=text)
        return lambda notebook: notebook.cells[2].update(outputs=[output])

    copy, names = tmp_path / "copy", ["01_a.ipynb", "02_b.ipynb"]
    source = student.write_course(tmp_path / "course", student.FIRST)
    for name in names:
        student.change_notebook(source / name, print_lines("one\ntwo\n"))
    lectures("open", copy, source)
    for name in names:
        save_in_lab(copy / name, print_lines("one\n,two\n"))
    save_in_lab(copy / "02_b.ipynb", answer)
    assert lectures("update", copy, source).endswith("1 kept, 3 up to date\n")
    for name in names:
        student.change_notebook(source / name, lambda book: book.cells[1].update(execution_count=1))
    assert "1 refreshed, 1 merged" in lectures("update", copy, source)
    for name in names:
        assert student.opened(copy / name).cells[2].outputs[0].text == "one\ntwo\n"


@pytest.mark.parametrize("command", ["open", "update"])
@pytest.mark.parametrize(
    ("change", "expected"),
    [(run, ["a = 2"]), (answer, ["a = 2", "mine = 42"])],
)
def test_a_correction_comes_back_after_an_open_tab_saved_over_it(
    lectures, copy, command, change, expected
):
    tab = student.opened(copy / "01_a.ipynb")
    lectures("update", copy, 2)
    change(tab)
    save_in_lab(copy / "01_a.ipynb", lambda notebook: notebook.update(tab))
    assert "01_a.ipynb" in lectures(command, copy, 2)
    assert sources(copy / "01_a.ipynb") == expected
    assert "01_a" not in lectures("open", copy, 2)


def test_a_save_in_the_middle_of_an_update_is_kept(lectures, copy, monkeypatch):
    saving = record.Record.save

    def student_saves_first(*arguments):
        monkeypatch.setattr(record.Record, "save", saving)
        save_in_lab(copy / "01_a.ipynb", answer)
        saving(*arguments)

    monkeypatch.setattr(record.Record, "save", student_saves_first)
    lectures("update", copy, 2)
    assert sources(copy / "01_a.ipynb") == ["a = 2", "mine = 42"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"cells": [\n{"source": "my wo', "damaged at line 2"),
        (b"[]", "not a notebook"),
        (b'{"nbformat": 4, "metadata": {}, "cells": [{"metadata": {}}]}', "not a notebook"),
        (b'{"nbformat": 4, "metadata": [], "cells": []}', "not a notebook"),
        ("私の答え".encode("shift_jis"), "not saved as UTF-8"),
    ],
)
def test_a_damaged_file_goes_to_the_backups_and_the_lecture_comes_back(lectures, copy, data, cause):
    (copy / "01_a.ipynb").write_bytes(data)
    said = lectures("open", copy, 1)
    assert "could not be read" in said and cause in said and BACKUP in said
    assert (copy / BACKUP).read_bytes() == data
    assert last_cell(copy / "01_a.ipynb") == "a = 1"


def test_a_file_that_cannot_be_opened_is_not_replaced(lectures, copy):
    (path := copy / "01_a.ipynb").unlink()
    path.symlink_to(copy / "on a drive that is not plugged in")
    with pytest.raises(SystemExit, match="Not everything"):
        lectures("update", copy, 2)
    assert path.is_symlink()


def test_own_files_and_dropped_lectures_stay(lectures, copy):
    mine = nbformat.writes(nbformat.v4.new_notebook(cells=[markdown("Mine")])).encode()
    own = {"01_a.py": b"x = 1\n", "03_c.ipynb": mine, "03_c_new.ipynb": mine, "rise.css": b"p {}"}
    for name, data in own.items():
        (copy / name).write_bytes(data)
    assert lectures("update", copy, 3).count("rename your file and update again") == 2
    assert own.items() <= visible(copy).items()
    assert "kept" not in lectures("open", copy, 3)
    for name in ("03_c.ipynb", "rise.css"):
        (copy / name).rename(copy / f"my {name}")
    lectures("update", copy, 3)
    assert last_cell(copy / "03_c.ipynb") == "c = 3"
    assert "teal" in (copy / "rise.css").read_text()
    other = copy.with_name("other")
    lectures("open", other, 2)
    assert "no longer part" in lectures("update", other, 1)
    assert last_cell(other / "03_c.ipynb") == "c = 2"


@pytest.mark.parametrize(
    "damage", [None, b"", b'{"format": 1, "cou', b"[1]", b"\xff\xfe\x00", b'{"format": "1"}']
)
def test_without_its_record_a_copy_loses_nothing_and_gets_a_new_one(lectures, copy, damage):
    save_in_lab(copy / "01_a.ipynb", answer)
    lectures("update", copy, 2)
    record = copy / ".lectures.json"
    record.unlink() if damage is None else record.write_bytes(damage)
    before = visible(copy)
    assert "lost or damaged" in lectures("update", copy, 2)
    assert visible(copy) == before
    assert "refreshed  03_c.ipynb" in lectures("update", copy, 3)
    assert sources(copy / "01_a.ipynb") == ["a = 3", "mine = 42"]


@pytest.fixture
def format_2(tmp_path):
    """Never remake this fixture: it stands for the folders that students already have."""
    return shutil.copytree(student.FIXTURES / "student_copy_format_2", tmp_path / "old")


@pytest.mark.parametrize("in_the_new_file", [run, answer])
def test_a_folder_of_format_2_is_understood(lectures, format_2, in_the_new_file):
    save_in_lab(format_2 / "01_a_new.ipynb", in_the_new_file)
    beside = snapshot(format_2, "*_new*")
    said = lectures("update", format_2, 3)
    assert "lost or damaged" not in said and "no longer part" not in said
    assert {path.stem: sources(path) for path in format_2.glob("0?_?.ipynb")} == {
        "01_a": ["a = 3", "mine = 42"],
        "02_b": ["b = 1"],
        "03_c": ["c = 3"],
    }
    assert "refreshed  rise.css" in said
    assert snapshot(format_2, "*_new*") == beside
    assert "01_a_new.ipynb is left as it is" in said


def test_a_new_file_that_takes_the_lectures_name_is_the_lecture(lectures, format_2, releases):
    (format_2 / "01_a_new.ipynb").replace(format_2 / "01_a.ipynb")
    lectures("update", format_2, 3)
    assert visible(format_2)["01_a.ipynb"] == as_given(releases[3])["01_a.ipynb"]


@pytest.mark.parametrize("command", ["open", "update"])
@pytest.mark.parametrize("inside", [".", "solutions"])
@pytest.mark.parametrize("typed", ["course", "./course/", "my 講義 [1]/course"])
def test_from_inside_a_copy_its_name_still_means_it(
    lectures, copy, monkeypatch, command, inside, typed
):
    before = snapshot(copy)
    monkeypatch.chdir(copy / inside)
    assert f'"{copy}"' in lectures(command, typed, 1)
    assert snapshot(copy) == before


def test_a_second_copy_is_announced_with_its_full_path(lectures, copy, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert f'new copy of the course in "{tmp_path / "course"}"' in lectures("open", "course", 1)


@pytest.mark.parametrize("command", ["open", "update"])
def test_what_is_not_ours_is_left_alone(lectures, copy, command, releases, tmp_path):
    student.change_record(copy, format=3, entries="in some later form")
    other = tmp_path / "another course"
    other.mkdir()
    for name in ("01_a.py", "rise.css", ".lectures.json"):
        (other / name).write_text("{}")
    before = snapshot(tmp_path), snapshot(releases[2])
    for folder, reason in [
        (copy, "later release"),
        (other, "something other than the course"),
        (copy / "solutions", "something other than the course"),
        (other / "01_a.py", "is a file"),
        (releases[2], "installed course"),
    ]:
        with pytest.raises(SystemExit, match=reason):
            lectures(command, folder, 2)
    assert (snapshot(tmp_path), snapshot(releases[2])) == before


def test_a_mistyped_command_makes_no_folder(lectures, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="no copy to update"):
        lectures("update", "typo", 1)
    for words in (["open", "my", "course"], ["open", ""], ["update", "here", "--force"]):
        with pytest.raises(SystemExit, match="2"):
            cli.main(words)
    assert "put quotes" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
    (tmp_path / ".DS_Store").touch()
    assert "new copy" in lectures("open", ".", 1)


def test_what_cannot_be_written_is_named_and_the_rest_is_done(lectures, copy, monkeypatch, capsys):
    opening = Path.open

    def read_only(path, mode="r", *rest, **options):  # permissions would not stop root
        if "w" in mode and locked in path.parents:
            raise PermissionError(errno.EACCES, "Permission denied")
        return opening(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", read_only)
    locked = copy.parent
    assert "up to date" in lectures("update", copy, 1)
    with pytest.raises(SystemExit, match="Permission denied"):
        lectures("open", locked / "second", 1)
    locked = copy / "solutions"
    with pytest.raises(SystemExit, match="Not everything"):
        lectures("update", copy, 2)
    assert "failed solutions/01_a.ipynb Permission denied" in " ".join(
        capsys.readouterr().out.split()
    )
    assert last_cell(copy / "03_c.ipynb") == "c = 2"
    started = []
    monkeypatch.setattr(lab, "open_lab", lambda *arguments: started.append(arguments))
    cli.main(["open", str(copy), "--port=8890"])
    assert started == [(copy, "lab/tree/01_a.ipynb", ["--port=8890"])]


@pytest.mark.parametrize(
    "error",
    [
        student.Killed,
        pytest.param(KeyboardInterrupt, marks=pytest.mark.exhaustive),
        pytest.param(OSError(errno.ENOSPC, "Disk full"), marks=pytest.mark.exhaustive),
    ],
)
@pytest.mark.parametrize("command", ["open", "update"])
def test_a_failure_at_any_write_is_put_right_even_by_a_later_release(
    lectures, copy, releases, tmp_path, monkeypatch, command, error
):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    save_in_lab(copy / "solutions/01_a.ipynb", answer)
    expected = as_given(releases[3])
    if command == "update":
        finished = shutil.copytree(copy, tmp_path / "finished")
        assert "merged     solutions/01_a.ipynb" in lectures("update", finished, 3)
        expected = visible(finished)
    for number in count():
        folder = tmp_path / str(number)
        if command == "update":
            shutil.copytree(copy, folder)
        with monkeypatch.context() as patch:
            student.fail_at(patch, number, error)
            try:
                lectures(command, folder, 2)
                break
            except (student.Killed, SystemExit):
                pass
        if command == "update" and error is student.Killed:
            assert last_cell(folder / "01_a.ipynb") in ("a = 1", "a = 2")
        assert "lost or damaged" not in lectures("open", folder, 3)
        lectures("update", folder, 3)
        assert visible(folder) == expected, number
        assert list(snapshot(folder, ".*")) == [".lectures.json"]
    assert number > 15
