"""The teacher's changes, written answers, the gradebooks, and notes on likeness."""

import csv
import io
import threading
import zipfile

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lecturekit.classroom import folder
from lecturekit.classroom.homework import source
from lecturekit.classroom.homework.assign import assign
from lecturekit.classroom.homework.changes import Changes
from lecturekit.classroom.homework.command import mark
from lecturekit.classroom.homework.gradebook import Gradebook
from lecturekit.classroom.homework.likeness import note_likeness
from lecturekit.classroom.homework.result import Result
from lecturekit.classroom.homework.submissions import Submission, find
from lecturekit.course import Refusal
from tests.homework import EXAMPLE, RIGHT, WRONG, marks_in, notebook_of

DOUBLE = """from lib.exercises import exercise
@exercise(lambda rng: [(n,) for n in range(9)], examples=[(4,)], points=3)
def double(n):
    return 2 * n"""
ENGLISH = (
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments"
)
ITALIAN = (
    "Identificativo,Nome completo,Codice,Stato,Gruppo,Valutazione,Voto massimo,Modificabile,"
    "Ultima modifica (consegna),Ultima modifica (valutazione)"
)
CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Week 2 (8),Current Score"


def saved(path, *lines):
    path.write_text("\r\n".join(lines), "utf-8-sig")
    return path


def table(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def page(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


@pytest.fixture
def homework(tmp_path, capsys):
    """It has been assigned and handed in, with a written answer from Ana and none from Bo."""
    question = new_markdown_cell("Why does it stop?", metadata={"tags": ["points-2"]})
    model = new_markdown_cell("Model answer", metadata={"tags": ["for-teacher"]})
    cells = [new_markdown_cell("# Doubles"), question, model, new_code_cell(DOUBLE)]
    nbformat.write(new_notebook(cells=cells), tmp_path / "hw.ipynb")
    assign(str(tmp_path / "hw.ipynb"), tmp_path / "students")
    given, kept = capsys.readouterr().out.split("Kept back:")
    assert "Why does it stop?" in given and "Model answer" in kept and "inputs of double" in kept
    with zipfile.ZipFile(tmp_path / "moodle.zip", "w") as archive:
        notebook = nbformat.read(tmp_path / "students" / "hw.ipynb", 4)
        notebook.cells.append(new_code_cell("def double(n): return n + n"))
        archive.writestr("Bo Li_12_assignsubmission_file/hw.ipynb", nbformat.writes(notebook))
        [place] = [i for i, cell in enumerate(notebook.cells) if cell.metadata.get("tags")]
        notebook.cells[place].source = "Since <b>n</b> shrinks."
        notebook.cells.insert(place + 1, new_markdown_cell("And 0 ends it."))
        archive.writestr("Ana Sá_11_assignsubmission_file/hw.ipynb", nbformat.writes(notebook))
    return str(tmp_path / "hw.ipynb"), tmp_path / "moodle.zip", tmp_path / "out"


def test_from_a_written_question_to_moodles_worksheet(homework, tmp_path):
    worksheet = saved(
        tmp_path / "worksheet.csv",
        ENGLISH,
        "Participant 11,Ana Sá,a@example.org,Submitted for grading,,10.00,Yes,-,-,",
        "Participant 12,Bo Li,b@example.org,Submitted for grading - 2 hours late,,10.00,Yes,-,-,",
        "Participant 13,Cy,c@example.org,No submission,,10.00,Yes,-,-,",
        "Participant 14,Di,d@example.org,No submission,4.00,10.00,Yes,-,-,",
    )
    out = homework[2]
    mark(*homework, gradebook=worksheet)
    assert [row[4] for row in table((out / "gradebook.csv").read_bytes())[1:]] == [
        "",
        "6",
        "",
        "4.00",
    ]
    assert "2 hours late" in marks_in(out)["Bo Li"]["note"]
    assert "No points yet" in marks_in(out)["Ana Sá"]["note"]
    assert marks_in(out)["Cy"]["note"] == "Nothing was handed in."
    answers = page(out / "report.html").select(".written .code")
    assert [each.text for each in answers] == ["Since <b>n</b> shrinks.\n\nAnd 0 ends it."]

    changes = table((out / "changes.csv").read_bytes())
    assert changes[0] == ["student", "id", "double", "question 1", "comment"]
    changes[1][3:], changes[3][2] = ["1,5", "x < y, così"], "3"
    saved(out / "changes.csv", *(";".join(row) for row in changes))
    as_saved = (out / "changes.csv").read_bytes()
    mark(*homework, gradebook=worksheet)
    assert (out / "changes.csv").read_bytes() == as_saved
    book, before = table((out / "gradebook.csv").read_bytes()), table(worksheet.read_bytes())
    before[1][4], before[2][4], before[3][4] = "9", "6", "6"
    before[1][9] = "<p>x &lt; y, così</p>"
    assert book == before
    with zipfile.ZipFile(out / "feedback_for_moodle.zip") as archive:
        feedback = archive.read("Ana Sá_11_assignsubmission_file_feedback.html").decode()
        assert len(archive.namelist()) == 2
    assert "4.5 of 5 points" in feedback and "x &lt; y, così" in feedback


def test_a_second_run_on_one_folder_waits(homework, monkeypatch):
    waits = threading.Event()
    monkeypatch.setattr(folder, "print", lambda *_, **__: waits.set(), raising=False)
    second = threading.Thread(target=mark, args=homework)
    with folder.locked(homework[2].resolve()):
        second.start()
        assert waits.wait(120) and not homework[2].exists()
    second.join()
    assert (homework[2] / "marks.csv").exists()


def row_of(student, id="", site="", total=3):
    row = Submission(student, id, f"{student}.ipynb", f"{student} {id}", site)
    row.points, row.results = {"double": total}, {"double": Result("right", "")}
    return row


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_changes_as_spreadsheets_save_them(tmp_path, encoding, delimiter):
    lines = [
        "id,Student, comment,double,my notes",
        ",Zoe\N{COMBINING DIAERESIS},Good, 1.5 ",
        ",,,,",
        ",007,,\N{FULLWIDTH DIGIT ZERO},seen",
    ]
    path = tmp_path / "changes.csv"
    path.write_bytes("\n".join([*lines, ",Gone,Hi"]).replace(",", delimiter).encode(encoding))
    rows = [row_of("Zoë"), row_of("007"), row_of("=New")]
    for _ in range(2):
        changes = Changes(path, {"double": 3, "question 1": 2})
        assert changes.apply(rows) == ["Gone"] and changes.other_columns == ["my notes"]
        assert [(row.total, row.comment) for row in rows] == [(1.5, "Good"), (0, ""), (3, "")]
        changes.make_room_for(rows, decimal_comma=False)
        assert path.read_bytes().decode(encoding).count("'=New") == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("student,id,double\nAna,,4", "from 0 to 3"),
        ("student,id,double\nAna,,-1", "from 0 to 3"),
        ("student,id,double\nAna,,01-May", '"01-May" for double'),
        ("student,id,double\nAna,,1,5", "column 4"),
        ("student,id,double,Double\nAna,,1,2", "repeated"),
        ("student,id,double\nAna,,1\nAna,,2", "two rows"),
        ("name,double\nAna,1", "headings"),
        ("student,id,double\nZoë,,1", "CSV UTF-8"),
    ],
)
def test_a_mistake_in_the_changes_is_named(tmp_path, text, words):
    (tmp_path / "changes.csv").write_bytes(text.encode("cp1252"))
    with pytest.raises(Refusal, match=words):
        Changes(tmp_path / "changes.csv", {"double": 3})


@pytest.fixture(scope="module")
def example():
    return source.read(str(EXAMPLE))


def test_a_group_gets_its_mark_in_an_italian_worksheet(example, tmp_path):
    """The group's number is also that of a student in another group."""
    path = saved(
        tmp_path / "voti.csv",
        ITALIAN,
        'Partecipante1,Ana,501,Consegnato,Gruppo A,,"30,00",Sì,-,-',
        'Partecipante2,Bo,502,Consegnato,Gruppo A,,"30,00",Sì,-,-',
        'Partecipante3,Cy,503,Nessuna consegna,Gruppo B,,"30,00",Sì,-,-',
    )
    book = Gradebook(path, example, None)
    for row in book.everyone([row_of("Gruppo A", "3", "Moodle")]):
        row.points = {"double": 3}
    assert [row[5] for row in table(book.filled_in()[0])[1:]] == ["7,5", "7,5", ""]


def test_canvas_asks_for_its_column_and_gets_its_feedback(tmp_path):
    path = saved(
        tmp_path / "canvas.csv",
        CANVAS,
        "    Points Possible,,,,,5.00,12.00,(read only)",
        '"Silva, Ana",1234,s1,ana,A,5.00,,100',
        '"Li, Bo",1235,s2,bo,A,4.00,,80',
    )
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "silvaana_LATE_1234_98765_hw.ipynb").write_text(notebook_of(RIGHT["gaps"]))
    with pytest.raises(Refusal, match=r"--column.*Quiz \(7\); Week 2 \(8\)"):
        mark(str(EXAMPLE), tmp_path / "in", tmp_path / "out", gradebook=path)
    mark(str(EXAMPLE), tmp_path / "in", tmp_path / "out", gradebook=path, column="Week 2")
    expected = table(path.read_bytes())
    expected[2][6] = "2"
    assert table((tmp_path / "out" / "gradebook.csv").read_bytes()) == expected
    assert "late" in marks_in(tmp_path / "out")["silvaana"]["note"]
    with zipfile.ZipFile(tmp_path / "out" / "feedback_for_canvas.zip") as archive:
        assert archive.namelist() == ["silvaana_LATE_1234_98765_feedback.html"]


def test_plain_files_fit_by_name_or_login_and_never_by_guess(example, tmp_path):
    people = ["Ana Sá,ana@example.org", "Bo Li,bo1@example.org", "Bo Li,bo2@example.org"]
    lines = (f"Participant {n},{who},Submitted,,12,Yes,-,-," for n, who in enumerate(people, 1))
    path = saved(tmp_path / "worksheet.csv", ENGLISH, *lines)
    book = Gradebook(path, example, None)
    rows = book.everyone([row_of("sá_ana", total=1), row_of("Bo Li"), row_of("bo2", total=2)])
    assert [row[4] for row in table(book.filled_in()[0])[1:]] == ["1", "", "2"]
    assert rows[1].notes == ["No one row of the gradebook is this student's."]
    with pytest.raises(Refusal, match="both fit Ana Sá"):
        Gradebook(path, example, None).everyone([row_of("ana"), row_of("Ana Sá")])
    with pytest.raises(Refusal, match="Is it for this assignment"):
        Gradebook(path, example, None).everyone([row_of("Someone Else", "1", "Moodle")])


def test_too_much_code_is_refused(tmp_path):
    (tmp_path / "ana.py").write_text("x = 1\n" * 200_000)
    assert "more than 1,000,000 characters" in find(tmp_path)[0].problem


def notes_on(*works):
    rows = [row_of(f"s{number}") for number in range(len(works))]
    for row, work in zip(rows, works, strict=True):
        standings = {
            n: "right" if n in RIGHT and code != WRONG[n][0] else "not right"
            for n, code in work.items()
        }
        row.results = {name: Result(standings[name], "", "", work[name]) for name in work}
    note_likeness(rows)
    return [row.notes for row in rows]


def test_work_that_differs_only_in_names_and_layout_gets_a_note():
    def disguised(code):
        code = code.replace("text", "s").replace("weights", "ws").replace("rest", "others")
        return code.replace("):\n", ') -> object:\n    """Mine."""  # really\n\n', 1)

    one, other, third = notes_on(RIGHT, {n: disguised(c) for n, c in RIGHT.items()}, {})
    assert "s1 has the same `even_digits`, `squeeze`" in one[0] and "s0" in other[0] and not third


def test_a_short_answer_or_a_common_one_gets_none():
    assert not any(notes_on(*[{"squeeze": RIGHT["squeeze"]}] * 2))
    assert not any(notes_on(*[RIGHT] * 4))
