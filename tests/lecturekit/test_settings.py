"""course.toml, as teachers write it and as they mistype it."""

import re

import pytest

from lecturekit import course, settings
from tests.adapted import SIX, use_settings


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(text):
        use_settings(text, tmp_path, monkeypatch)
        return settings.load(course.NOTEBOOKS)

    return load


def numbers(paths):
    return " ".join(map(course.number, paths))


def test_with_no_keys_everything_is_out_but_the_projects_solutions(load):
    own = load("")
    assert own.lectures == course.lectures() and own.title == "Recursion and Game Trees"
    kept_back = set(course.all_notebooks()) - set(own.notebooks)
    assert kept_back == {course.NOTEBOOKS / "solutions" / "15_project.ipynb"}


@pytest.mark.parametrize(
    "text",
    [
        SIX.encode(),
        b"\xef\xbb\xbf" + SIX.encode().replace(b"\n", b"\r\n"),
        b'lectures = [10, 5, 4, "2", "01_recursion", 0, "99", "05_game_trees.ipynb",]',
    ],
)
def test_ordinary_ways_to_write_a_choice(load, text):
    own = load(text)
    assert numbers(own.lectures) == "00 01 02 04 05 10 99"
    assert numbers(own.solutions) == "01 02 04 05 10"


@pytest.mark.parametrize(("listed", "out"), [("[]", ""), ('["15", "00", "1b"]', "01b 15")])
def test_only_the_listed_solutions_are_out(load, listed, out):
    assert numbers(load(f"solutions = {listed}").solutions) == out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('\n\ntecher = "Ada"', "line 3: There is no key `techer`. The nearest is `teacher`."),
        ('# Title\nTitle = "A"', "line 2: There is no key `Title`. The nearest is `title`."),
        ('term = ""\n[course]\ntitle = "A"', "line 2: There is no key `course`"),
        ('term = ""\ntitel = Trees', "line 2: Invalid value. The nearest key is `title`."),
        (
            "teacher = “Ada”",
            "line 1: Invalid value. The nearest key is `teacher`. Write it once, with",
        ),
        ('term = "A"\nterm = "B"\n', "line 2: Cannot overwrite a value"),
        ('lectures = [\n"00"\n"01"\n]', "line 3: Unclosed array. The nearest key is `lectures`"),
        ('term = ""\nlectures = ["00",\n\n', "line 2: Invalid value"),
        ("term = 2027", "line 1: `term` must be text"),
        (f'title = "{"x" * 81}"', "at most 80 characters"),
        (r'title = "A \b"', "has a control character"),
        ('lectures = "01"', "must be a list"),
        ("lectures = []", "`lectures` is empty"),
        ('lectures = [\n"00", # not 17\n"17",\n]', "line 3: There is no lecture '17'"),
        (f'{SIX}solutions = ["07"]', "line 2: There is no lecture '07'"),
        ('lectures = ["00", "01", "05"]', '05_game_trees needs 04_trees: add "04"'),
        ('logo = "crest.png"', "There is no PNG, JPEG or SVG file 'crest.png'"),
        ('logo = "../logo.svg"', "beside course.toml"),
        ('title = "Università"'.encode("cp1252"), "not saved as UTF-8"),
    ],
)
def test_a_mistake_gets_its_line(load, text, words):
    with pytest.raises(course.Refusal, match=re.escape(words)):
        load(text)


def test_the_courses_own_file_can_be_read(monkeypatch):
    monkeypatch.delenv(settings.OTHER_FILE)
    assert settings.load(course.NOTEBOOKS).file == course.NOTEBOOKS / "course.toml"
