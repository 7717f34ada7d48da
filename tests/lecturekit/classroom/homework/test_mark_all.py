"""`lectures mark all`, on made-up students' copies of the real course."""

import shutil

import pytest
from bs4 import BeautifulSoup

from lecturekit import cli, course
from lecturekit.classroom.homework.command import mark
from tests.adapted import worked, write_answers
from tests.student import change_notebook

ONE, TWO = "01_recursion.ipynb", "02_hanoi.ipynb"
DROPS = (
    "def digit_sum(n):\n    if n == 0:\n        return 0\n    digit_sum(n // 10)\n    return n % 10"
)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    top = tmp_path_factory.mktemp("class")
    cli.main(["open", "--copy-only", str(fresh := top / "fresh")])

    def student(name, **lectures):
        copy = shutil.copytree(fresh, top / "copies" / name)
        for lecture, answers in lectures.items():
            write_answers(copy / {"one": ONE, "two": TWO}[lecture], **answers)
        return copy

    student("Ana", one=worked(ONE), two=worked(TWO))
    student("<b>Bo & 木", one={"digit_sum": DROPS})
    for name in ("Chen/my-course", "Dana"):  # as the browser edition downloads it, and renamed
        copy = student(name, one={"digit_sum": DROPS + "\n"}, two=worked(TWO))
        shutil.make_archive(copy, "zip", copy.parent, copy.name)
        shutil.rmtree(copy)
    only_read = student("Eli")
    change_notebook(only_read / ONE, lambda notebook: notebook.cells[1].update(outputs=[]))
    (only_read / "04_trees.ipynb").write_text("{")
    twice = student("Fay", two={"moves_of_disk": worked(TWO)["moves_of_disk"]})
    shutil.copy(fresh / TWO, twice / "Copy of 02_hanoi.ipynb")
    write_answers(twice / TWO, neighbour_moves="def neighbour_moves(n, a, b):\n    return [n, 7]")
    write_answers(twice / "Copy of 02_hanoi.ipynb", is_solution=worked(TWO)["is_solution"])
    (top / "copies" / "Gus.pdf").write_text("not a course")

    notebooks = mark("all", top / "copies", top / "out")
    return notebooks, BeautifulSoup((top / "out" / "class.html").read_text("utf-8"), "html.parser")


def rows(table):
    return {
        row.th.get_text(): [c.get_text() for c in row.select("td")] for row in table.select("tr")
    }


def test_only_notebooks_with_work_in_them_are_marked(marked):
    assert len(marked[0]) == 9


def test_students_against_lectures(marked):
    table = marked[1].select_one(".class")
    numbers = [each.contents[0] for each in table.select("thead th")[1:-1]]
    right = {
        name: {number: count for number, count in zip(numbers, cells, strict=False) if count}
        for name, cells in list(rows(table).items())[1:]
    }
    assert right == {
        "<b>Bo & 木": {"01": "0"},
        "Ana": {"01": "4", "02": "4"},
        "Chen": {"01": "0", "02": "4"},
        "Dana": {"01": "0", "02": "4"},
        "Eli": {},
        "Fay": {"02": "2"},
        "Gus": {},
    }


def test_who_has_stopped_and_what_could_not_be_read(marked):
    stopped = rows(marked[1].select_one(".stopped"))
    assert list(stopped)[1:] == ["Eli", "Gus", "<b>Bo & 木", "Fay"]
    assert stopped["<b>Bo & 木"] == ["1.1 Add up the digits (warm-up)"] * 2
    notes = " ".join(each.get_text() for each in marked[1].select("li"))
    assert "Eli: 04_trees.ipynb: The file is damaged" in notes and "Gus: It has none" in notes


def test_a_common_mistake_comes_with_the_slide_that_teaches_the_point(marked):
    mistake, unnamed = marked[1].select(".mistake > summary")
    assert "return [n, 7]" in unnamed.parent.pre.get_text()
    assert " ".join(mistake.get_text().split()) == (
        "3 students: A result is thrown away "
        "(See lecture 01, slide 19: Follow the result of first_digit)"
    )


def test_a_gradebook_or_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(course.Refusal, match="gradebook"):
        mark("all", tmp_path, tmp_path / "out", gradebook=tmp_path / "book.csv")
    with pytest.raises(course.Refusal, match="no copies"):
        mark("all", tmp_path, tmp_path / "out")


def test_a_zip_of_the_whole_class_is_not_taken_for_one_student(tmp_path):
    for name in ("ana", "bo"):
        (tmp_path / "both" / name).mkdir(parents=True)
        shutil.copy(course.NOTEBOOKS / ONE, tmp_path / "both" / name)
    shutil.make_archive(tmp_path / "copies" / "all", "zip", tmp_path / "both")
    with pytest.raises(course.Refusal, match="from one student, or from two"):
        mark("all", tmp_path / "copies", tmp_path / "out")
