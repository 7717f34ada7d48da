"""A trace by hand, and code to start from."""

import linecache
from dataclasses import replace

import pytest
from IPython.core.inputtransformer2 import TransformerManager

from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import catalogue
from lecturekit.exercises.diagnosis.repairs.edits import editables
from lecturekit.exercises.source import EXERCISES_SET_UP, is_set_up
from tests.answers import checked, notebook, words_of
from tests.lectures.cells import code_cells, original_lectures

BUGGY = catalogue()["count_sevens"].start


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("[]", "not attempted yet"),
        ("[2, 5, 13]", "passed"),
        ("2, 5, 13", "passed"),
        ("[2, 6, 7]", "Item 2, `6`, is the first that is wrong"),
        ("[2, 5]", "more come after them"),
        ("[2, 5, 13, 1]", "should end there"),
        ('["2"]', "is the first that is wrong. A number is needed"),
        ('"2 5"', "Return a list"),
        ("[two]", "NameError"),
    ],
)
def test_a_trace_is_judged_without_giving_it_away(answer, words):
    report = checked("weigh_prints", f"def weigh_prints():\n    return {answer}")
    assert words in words_of(report)
    assert "13" not in repr(report) + report._repr_html_()


@pytest.mark.parametrize("source", [BUGGY, f"@trace{BUGGY}", BUGGY.replace("7:", "7:  # hm\n")])
def test_the_given_code_is_not_an_attempt(source):
    assert checked("count_sevens", source).verdict == "not attempted yet"


def test_the_given_code_is_known_with_its_comments_and_docstrings_translated():
    source = catalogue()["sum_of_squares"].start.replace("the missing line", "足りない行")
    source = source.replace("int:\n", 'int:\n    """二乗の和。"""\n').replace(
        "n - 1)", "n - 1) + 0"
    )
    assert checked("sum_of_squares", source).verdict == "not right yet"
    assert checked("sum_of_squares", source.replace(" + 0", "")).verdict == "not attempted yet"


@pytest.mark.parametrize("path", original_lectures(), ids=lambda path: path.stem)
def test_the_set_up_cell_is_known_in_any_language_as_typed_and_as_run(path):
    for cell in code_cells(path):
        translated = cell.source.replace(EXERCISES_SET_UP, "# 演習の準備\n# 最初に実行します")
        for source in (translated, TransformerManager().transform_cell(translated)):
            assert is_set_up(source) == cell.source.startswith(EXERCISES_SET_UP)


def test_a_change_to_a_given_helper_is_an_attempt():
    source = catalogue()["longest_walk"].start.replace("best = 0", "best = 1")
    assert checked("longest_walk", f"Squares = list{source}").verdict == "not right yet"


def test_a_repair_never_changes_the_set_up_cell():
    variables = notebook("def prefix_value(text):\n    return given(text)")
    set_up = f"{EXERCISES_SET_UP}\ndef given(text):\n    return 0\n"
    linecache.cache["<set-up>"] = (len(set_up), None, set_up.splitlines(True), "<set-up>")
    exec(compile(set_up, "<set-up>", "exec"), variables)
    functions = [variables["prefix_value"], variables["given"]]
    assert [each.code.co_name for each in editables(functions)] == ["prefix_value"]


def test_a_forbidden_module_is_noticed():
    exercise = replace(catalogue()["in_base"], forbidden=["operator"])
    variables = notebook("""
        import operator
        def in_base(n, base):
            return str(n) if n < base else in_base(n // base, base) + str(operator.mod(n, base))
    """)
    assert "without `operator`" in words_of(
        check_against(exercise, variables["in_base"], variables)
    )
