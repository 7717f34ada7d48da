"""Homework, feedback and a class's tournament, in a made-up language."""

import json
import shutil

import nbformat
import polib
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lecturekit import course
from lecturekit.classroom import translating
from lecturekit.classroom.homework import copies
from lecturekit.classroom.homework.assign import assign
from lecturekit.classroom.homework.command import mark
from lecturekit.common import language
from lecturekit.common.language import speaking, tr
from lecturekit.common.message import translated
from lecturekit.exercises.source import is_set_up
from lecturekit.limits import worker
from lecturekit.limits.stopped import NO_REPLY, Stopped, from_reply
from lecturekit.tournament.command.run import run_tournament
from lib import load_league
from tests.homework import filled_in, marks_in
from tests.lecturekit.classroom.homework.test_assign import DOUBLE, IMPORT, checked

CODE, LECTURE = "qq", course.NOTEBOOKS / "01_recursion.ipynb"
WORDS = {
    "*Double-click here, and write your answer.*": "*答えを書く*",
    "Its code was not written.": "未記入",
    "The marking uses many more inputs, so try some of your own too.": "もっと試す",
    "The file is empty.": "空のファイル",
    "Line {line} of cell {cell} failed.": "セル{cell}の{line}行目",
    "It raised {error}.": "{error}が発生",
    "Is a return missing?": "return忘れ",
    "It has no function choose(game).": "関数がない",
    "Tournament": "大会",
    "no answer": "解答なし",
}


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("locale") / CODE).mkdir()
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    catalogue.extend(polib.POEntry(msgid=text, msgstr=new) for text, new in WORDS.items())
    catalogue.save(str(folder / "checks.po"))
    return folder.parent


@pytest.fixture(autouse=True)
def made_up(locale, monkeypatch):
    """Children find it too. In a lecture, all prose and all comments are in other words."""
    finding = f"from lecturekit.common import language as l; l.FOLDERS += [l.Path({str(locale)!r})]"
    monkeypatch.setattr(worker, "_PROGRAM", f"{finding}; {worker._PROGRAM}")
    monkeypatch.setattr(language, "FOLDERS", [*language.FOLDERS, locale])
    monkeypatch.setenv(language.VARIABLE, "en")

    class AllButStrings(dict):
        def get(self, passage):
            return None if passage.context == "string" else "訳 l'a"

    monkeypatch.setattr(translating, "translations", lambda _: AllButStrings())


def page(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


def test_a_sandbox_speaks_the_language_but_cannot_read_its_folder(locale):
    with speaking(CODE), worker.Worker(hidden=locale) as sandbox:
        assert sandbox.call(tr, "Tournament", seconds=30) == "大会"
        with pytest.raises(Stopped, match="PermissionError"):
            sandbox.call(open, locale / CODE / "checks.po", seconds=30)


@pytest.fixture
def own(tmp_path):
    """A teacher's notebook, and the students' in the made-up language."""
    question = new_markdown_cell(
        "## 2. Why?\nFor $n$, at $5 or $6.", metadata={"tags": ["points-1.5"]}
    )
    cells = [new_code_cell(f"{IMPORT}\n{DOUBLE}"), question]
    nbformat.write(new_notebook(cells=cells), tmp_path / "hw.ipynb")
    with speaking(CODE):
        assign(str(tmp_path / "hw.ipynb"), tmp_path / "students")
    return str(tmp_path / "hw.ipynb"), tmp_path / "students" / "hw.ipynb"


def test_a_homework_keeps_its_language_wherever_it_is_opened(own):
    texts = [cell.source for cell in nbformat.read(own[1], 4).cells]
    assert texts[-3:] == ["## 2. Why?\nFor $n$, at $5 or $6.", "*1.5 points*", "*答えを書く*"]
    assert "もっと試す" in checked(own[1], "double", "def double(n): return 8").summary


def test_feedback_is_translated_and_the_marks_are_not(own, tmp_path):
    given = tmp_path / "in"
    filled_in(own[1], {}, given / "blank.ipynb")
    filled_in(own[1], {"double": "double = 1 / 0"}, given / "broken.ipynb")
    filled_in(own[1], {"double": "def double(n): return n + n"}, given / "right.ipynb")
    (given / "empty.ipynb").touch()
    mark(own[0], given, out := tmp_path / "out")
    english = (out / "marks.csv").read_bytes()
    assert b"Line 1 of cell 3 failed." in english
    assert page(out / "feedback/blank.html").html["lang"] == "en"
    with speaking(CODE):
        rows = mark(own[0], given, out)
    assert (out / "marks.csv").read_bytes() == english
    assert not any(row.waiting for row in rows)  # the prompt is no answer
    blank, broken, empty, _ = (page(out / "feedback" / row.page) for row in rows)
    assert (blank.html["lang"], page(out / "report.html").html["lang"]) == (CODE, "en")
    assert "未記入" in blank.text and "解答なし" in blank.table.text
    assert "セル3の1行目 ZeroDivisionError: division by zeroが発生" in broken.text
    assert "空のファイル" in empty.text
    assert "2. Why?" in blank.table.text and "For n, at $5 or $6." in blank.text


def test_a_lectures_exercises_are_handed_out_in_the_language(tmp_path):
    with speaking(CODE):
        assign("01", tmp_path)
    title, set_up, *_ = nbformat.read(path := tmp_path / "01_recursion_exercises.ipynb", 4).cells
    assert title.source.startswith("# 訳") and set_up.source.startswith("# 訳")
    assert is_set_up(set_up.source)
    assert checked(path, "digit_sum").verdict == "not attempted yet"
    assert language.current() == CODE


def test_a_class_may_hand_in_a_lecture_in_any_mix_of_languages(tmp_path):
    answer = {"digit_sum": "def digit_sum(n): return n and n % 10 + digit_sum(n // 10)"}
    solutions, given = LECTURE.parent / "solutions" / LECTURE.name, tmp_path / "in"
    for name, path in {"copied": solutions, "other": LECTURE, "untouched": LECTURE}.items():
        (given / name).mkdir(parents=True)
        with speaking(CODE):
            nbformat.write(translating.translated(path), given / name / LECTURE.name)
    filled_in(given / "other" / LECTURE.name, answer, given / "other" / LECTURE.name)
    filled_in(LECTURE, answer, given / "english" / LECTURE.name)
    rows = mark("01", given, out := tmp_path / "out", follow_hand_ins=True)
    assert [row.total for row in rows] == [0, 1, 1, 0]
    assert "own notebook of solutions" in marks_in(out)["copied"]["note"]
    english, other = (page(out / "feedback" / f"{name}.html") for name in ("english", "other"))
    assert (english.html["lang"], other.html["lang"]) == ("en", CODE)
    assert "訳" in other.h1.text and "未記入" in other.text and "未記入" not in english.text
    with speaking(CODE):
        assert [row.student for row in mark("all", given, out)] == ["english", "other"]
    assert page(out / "class.html").html["lang"] == "en"


def test_a_lecture_in_which_only_a_string_has_changed_is_marked(tmp_path):
    (tmp_path / "ada").mkdir()
    text = LECTURE.read_text("utf-8").replace('end=\\" \\"', 'end=\\"\\"')
    (tmp_path / "ada" / LECTURE.name).write_text(text, "utf-8")
    assert [*copies.find(tmp_path, set(), [LECTURE.stem])[0].work] == [LECTURE.stem]


def test_a_tournaments_page_is_translated_and_its_results_are_not(tmp_path):
    players = {"a": "def choose(g): return g.moves()[0]", "b": "def choose(g): pass", "c": "x = 1"}
    for name, code in players.items():
        (tmp_path / f"{name}.py").write_text(code)
    run_tournament(tmp_path, out := tmp_path / "results", game="nim")
    english = [(out / name).read_bytes() for name in ("games.json", "table.csv")]
    shutil.rmtree(out)
    with speaking(CODE):
        run_tournament(tmp_path, out, game="nim")
        loaded = repr(load_league(out))
    assert [(out / name).read_bytes() for name in ("games.json", "table.csv")] == english
    table = page(out / "table.html")
    assert (table.html["lang"], table.h1.text) == (CODE, "大会")
    assert all(
        words in text for words in ("return忘れ", "関数がない") for text in (table.text, loaded)
    )
    assert json.loads(english[0])["format"] == 2 and "return missing" in repr(load_league(out))


@pytest.mark.parametrize(
    "reply",
    [
        None,
        ["won", []],
        ["error", [1]],
        ["error", [["x", []]]],
        ["error", [["{x}" * 300, {"x": "y" * 900}]]],
    ],
)
def test_a_reason_from_a_students_process_that_makes_no_sense_is_not_used(reply):
    assert from_reply(reply).reason == NO_REPLY


def test_braces_from_a_students_process_are_only_text():
    reply = ["error", [[1, {}], ["{x.__class__} {x:>99} {x}", {"x": 2}]]]
    with speaking(CODE):
        assert translated(from_reply(reply).reason) == "1 {x.__class__} {x:>99} 2"
