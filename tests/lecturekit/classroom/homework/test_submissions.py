"""Who handed in what, however the files were named, packed or saved."""

import io
import zipfile

import pytest

from lecturekit.classroom.homework.submissions import find
from lecturekit.course import Refusal
from tests.homework import notebook_of

NOTEBOOK = notebook_of("name = 'Zoë'")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


@pytest.fixture(params=["zip", "folder", "zipped folder"])
def found(request, tmp_path):
    def pack(files):
        if request.param == "zipped folder":
            files = {f"week 3/{name}": text for name, text in files.items()}
        (tmp_path / "all.zip").write_bytes(zipped(files))
        if request.param != "folder":
            return find(tmp_path / "all.zip")
        with zipfile.ZipFile(tmp_path / "all.zip") as archive:
            archive.extractall(tmp_path / "all")
        return find(tmp_path / "all")

    return pack


def test_moodle(found):
    rows = found(
        {
            "Ana Silva_11_assignsubmission_file_/hw.ipynb": NOTEBOOK,
            "Ana Silva_11_assignsubmission_onlinetext_/onlinetext.html": "<p>Sorry!</p>",
            "Ana Silva_12_assignsubmission_file/Untitled (3).ipynb": NOTEBOOK,
            "山田 太郎_13_assignsubmission_file_hw.ipynb": NOTEBOOK,
            "Ben_14_assignsubmission_file_/work.zip": zipped({"a/hw.ipynb": NOTEBOOK}),
        }
    )
    assert [(row.student, row.id, row.problem) for row in rows] == [
        ("Ana Silva", "11", ""),
        ("Ana Silva", "12", ""),
        ("Ben", "14", ""),
        ("山田 太郎", "13", ""),
    ]
    assert "onlinetext.html" in rows[0].notes[0]


def test_canvas(found):
    names = ["silvaana_1234_98765_hw-1.ipynb", "liwei_LATE_4321_98766_my_hw.ipynb"]
    rows = found(dict.fromkeys(names, NOTEBOOK))
    assert [(row.student, row.id, len(row.notes)) for row in rows] == [
        ("liwei", "4321", 1),
        ("silvaana", "1234", 0),
    ]


def test_nobody_is_dropped(found):
    rows = found(
        {
            "a.ipynb": "",
            "b.ipynb": NOTEBOOK[:60],
            "c.pdf": "%PDF",
            "d/": "",
            "e.ipynb.txt": NOTEBOOK.encode("utf-16"),
            "f.py": "name = 'Zoë'",
            "g.ipynb": NOTEBOOK.encode("cp1252"),
            "h.zip": "not a zip",
            "i.ipynb": "[]",
            "j.py": "name = 'Zoë'".encode("cp1252"),
            ".ipynb_checkpoints/a-checkpoint.ipynb": NOTEBOOK,
            "._a.ipynb": "\0",
        }
    )
    reasons = ["empty", "damaged", "not a notebook", "No file", "", ""]
    reasons += ["not saved as UTF-8", "opened", "damaged", "not saved as UTF-8"]
    assert [row.student for row in rows] == list("abcdefghij")
    for row, reason in zip(rows, reasons, strict=True):
        assert reason in row.problem
        assert row.cells == ([] if reason else [("code", "name = 'Zoë'")])


def test_a_script_is_read_as_python_reads_it(tmp_path):
    (tmp_path / "ana.py").write_bytes("# coding: cp1252\r\nname = 'Zoë'".encode("cp1252"))
    assert find(tmp_path)[0].cells == [("code", "# coding: cp1252\nname = 'Zoë'")]


def zipped_with_a_bare_name(name):
    """As a Mac or Windows does, with no word of the name's encoding."""
    stand_in = "#" * len(name)
    return zipped({stand_in: NOTEBOOK}).replace(stand_in.encode(), name)


def test_the_names_in_a_zip_are_read_as_utf_8(tmp_path):
    (tmp_path / "all.zip").write_bytes(zipped_with_a_bare_name("田中圭太.ipynb".encode()))
    assert [row.student for row in find(tmp_path / "all.zip")] == ["田中圭太"]
    (tmp_path / "all.zip").write_bytes(zipped_with_a_bare_name("田中圭太.ipynb".encode("cp932")))
    with pytest.raises(Refusal, match=r"not in UTF-8\. Unpack it"):
        find(tmp_path / "all.zip")


def test_a_students_own_zip_opens_whatever_its_names(tmp_path):
    (tmp_path / "ana.zip").write_bytes(zipped_with_a_bare_name("宿題.ipynb".encode("cp932")))
    [row] = find(tmp_path)
    assert (row.student, row.cells) == ("ana", [("code", "name = 'Zoë'")])


def test_a_missing_or_damaged_zip_is_refused(tmp_path):
    with pytest.raises(Refusal, match="no folder or zip"):
        find(tmp_path / "all.zip")
    (tmp_path / "all.zip").write_bytes(zipped({"a.ipynb": NOTEBOOK})[:50])
    with pytest.raises(Refusal, match="damaged"):
        find(tmp_path / "all.zip")
