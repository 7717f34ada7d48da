"""A trace by hand, and code to start from."""

import pytest

from lecturekit.exercises.definition import catalogue
from tests.answers import checked, words_of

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
        ('["2"]', "Item 1 should be a number"),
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


def test_a_change_to_a_given_helper_is_an_attempt():
    source = catalogue()["longest_walk"].start.replace("best = 0", "best = 1")
    assert checked("longest_walk", f"Squares = list{source}").verdict == "not right yet"
