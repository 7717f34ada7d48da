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


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["hw1_2026_1001_ana.ipynb", "hw1_2026_1002_bo.ipynb"], None),
        (["hw1_2026_1001_ana.ipynb", "HW1_2026_1002_bo.ipynb", "cy_555_1003_a.ipynb"], None),
        (["ana.py", "bo.py"], None),
        (["ana.ipynb", "bo.py"], None),
        (["a/b/ana.ipynb", "a/b/bo.ipynb"], ["ana", "bo"]),
        (
            ["team_101_2001_98770_hw.ipynb", "team_102_2002_98771_hw.ipynb"],
            ["team_101 2001", "team_102 2002"],
        ),
        (
            ["ana_123_98765_20261001_hw.ipynb", "bo_124_98766_20261002_hw.ipynb"],
            ["ana 123", "bo 124"],
        ),
        (["a_1_201_2001_98770_hw.ipynb", "bo_124_98766_hw.ipynb"], ["a_1_201 2001", "bo 124"]),
        (
            ["anon_aB3xZ_98765_hw.ipynb", "LATE_anon_q7777_98766_hw.ipynb"],
            ["anon_aB3xZ aB3xZ", "anon_q7777 q7777"],
        ),
        (
            ["ana_777_text.html", "ana_777_98765_hw.ipynb", "bo_778_98766_hw.ipynb"],
            ["ana 777", "bo 778"],
        ),
    ],
)
def test_two_students_are_never_merged(found, names, students):
    rows = found(dict.fromkeys(names, NOTEBOOK))
    expected = students or sorted((name.partition(".")[0] for name in names), key=str.casefold)
    assert [f"{row.student} {row.id}".strip() for row in rows] == expected
    assert len({row.owner for row in rows}) == len(rows)


def test_a_folder_of_zips(found):
    rows = found(dict.fromkeys(["ana.zip", "bo.zip"], zipped({"hw.ipynb": NOTEBOOK})))
    assert [row.student for row in rows] == ["ana", "bo"]


@pytest.mark.parametrize("folder", ["", "download/"])
def test_moodles_worksheet_is_no_student(found, folder):
    names = (f"{folder}{who}_assignsubmission_file_/hw.ipynb" for who in ("Ana_1", "Bo_2"))
    rows = found({"Grades.csv": "Identifier", **dict.fromkeys(names, NOTEBOOK)})
    assert [(row.student, row.site) for row in rows] == [("Ana", "Moodle"), ("Bo", "Moodle")]


@pytest.mark.parametrize(
    "files",
    [
        {"class.zip": zipped({"ana.ipynb": NOTEBOOK, "bo.ipynb": NOTEBOOK})},
        {
            "late.ipynb": NOTEBOOK,
            "moodle.zip": zipped(
                {f"A_{n}_assignsubmission_file_/a.ipynb": NOTEBOOK for n in (1, 2)}
            ),
        },
        dict.fromkeys(
            ["hw_2026_101_a.ipynb", "hw_2026_102_b.ipynb", "my_2025_103_c.ipynb"], NOTEBOOK
        ),
    ],
)
def test_a_layout_that_may_merge_two_students_is_refused(found, files):
    with pytest.raises(Refusal, match="from one student, or from two"):
        found(files)
