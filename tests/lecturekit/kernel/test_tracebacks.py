import re

import pytest

from tests.kernel_session import new_session


@pytest.fixture(scope="module")
def unchecked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    (folder / "mine.py").write_text("def fail():\n    raise KeyError(1)\n")
    with new_session(folder, LECTURES_TYPE_CHECK="off") as session:
        session.quietly("%load_ext lib\nclass Box: pass")
        yield session


def told(session, *cells):
    *_, outcome = map(session.run, cells)
    assert ".py" not in outcome.error_value
    return re.sub(r"In\[\d+\]", "In[]", outcome.traceback).splitlines()


@pytest.mark.parametrize("decorator", ["# plain", "@classmethod"])
def test_an_added_method_is_shown_on_its_line(unchecked, decorator):
    cell = f"%%add_to Box\ndef f(self): pass\n{decorator}\ndef g(self):\n\n    return 1 // 0"
    assert told(unchecked, cell, "Box().g()")[:-1] == [
        "Cell In[], line 1",
        "    Box().g()",
        "Cell In[], line 6, in g",
        "    return 1 // 0",
    ]


def test_runaway_recursion_takes_a_few_lines(unchecked):
    lines = told(unchecked, "def a(n): return b(n)\ndef b(n): return a(n)\na(1)")
    assert len(lines) == 10
    assert re.fullmatch(r"\.\.\. [\d,]{3,} more calls of a and b \.\.\.", lines[6])
    assert lines[-1].startswith("RecursionError")


def test_a_library_is_named_and_not_listed(unchecked):
    lines = told(unchecked, "from lib import hanoi\nhanoi.move_at(3, 0)")
    assert lines[:3] == ["Cell In[], line 2", "    hanoi.move_at(3, 0)", "Inside lib.hanoi.move_at"]
    assert len(lines) == 4 and lines[3].startswith("ValueError")


def test_a_students_module_is_shown_without_its_folder(unchecked):
    assert told(unchecked, "import mine\nmine.fail()")[2:] == [
        "mine.py, line 2, in fail",
        "    raise KeyError(1)",
        "KeyError: 1",
    ]


@pytest.mark.parametrize("first_line", ["x = 1", "%%add_to Box"])
def test_a_syntax_error_points_at_its_place(unchecked, first_line):
    assert told(unchecked, f"{first_line}\ndef f(self):\n  return 1 +* 2") == [
        "Line 3",
        "    return 1 +* 2",
        "              ^",
        "SyntaxError: invalid syntax",
    ]


def test_an_error_while_handling_another_shows_both(unchecked):
    lines = told(unchecked, "try:\n    {}[1]\nexcept KeyError:\n    [][1]")
    assert [line for line in lines if "Error" in line] == [
        "KeyError: 1",
        "IndexError: list index out of range",
    ]


def test_a_group_of_errors_lists_its_members(unchecked):
    outcome = unchecked.run("raise ExceptionGroup('g', [KeyError(7)])")
    assert "KeyError: 7" in outcome.stderr + outcome.traceback


def test_verbose_mode_is_ipythons_own(unchecked):
    lines = told(unchecked, "%xmode Verbose", "1 / 0")
    unchecked.quietly("%xmode Context")
    assert any("Traceback (most recent call last)" in line for line in lines)


def test_warnings_name_the_cell_and_come_once(unchecked):
    said = unchecked.run("import warnings\nwarnings.warn('careful')\nx = 1\nx is 1").stderr
    headings = re.findall(r"^(\S.*?): (\w+):", re.sub(r"\[\d+\]", "[]", said), re.MULTILINE)
    assert headings == [
        ("Cell In[], line 2", "UserWarning"),
        ("Cell In[], line 4", "SyntaxWarning"),
    ]
