"""An error is explained by the values in the operation that raised it."""

import pytest

from tests.answers import checked, words_of

HELPERS = """
def nothing(n):
    pass
@cache
def remembered(items):
    return 0
"""


def report_on(line):
    body = f"row, memo, seen, gap = [4, 5], {{}}, set(), None\n    {line}"
    return checked("digit_sum", f"{HELPERS}\ndef digit_sum(n):\n    {body}")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("return row[n + 2]", "asks for index 2, but `row` is `[4, 5]`, and its last index is 1"),
        ("return row[len(row) :][0]", "`row[len(row):]` is empty"),
        ("return memo[n]", "`memo` has no key `0` yet"),
        ("return seen.pop()", "`seen` is empty here, so there is nothing to `pop`"),
        ("return max(seen)", "`max` has nothing to choose from"),
        ("return gap + 1", "`gap` is `None` here"),
        ("gap += 1", "`gap` is `None` here"),
        ("return gap[0]", "`gap` is `None` here"),
        ("return n + nothing(n)", "`nothing(n)` is `None` here"),
        ("return len(nothing(n))", "`nothing(n)` is `None` here"),
        ("for item in gap: pass", "`gap` is `None` here"),
        ("return min([n, gap])", "`[n, gap]` holds `None`"),
        ("memo[n, row] = 1", "`(n, row)` is `(0, [4, 5])`. What can change cannot be in a set"),
        ("return row in memo", "Use a tuple"),
        ("seen.add(row)", "Use a tuple"),
        ("return remembered(row)", "Use a tuple"),
    ],
)
def test_the_value_at_fault_is_named(line, words):
    assert words in words_of(report_on(line))


@pytest.mark.parametrize("line", ["return nothing(gap, 1)", "return row[row]", "return row.pop(7)"])
def test_no_value_is_blamed_for_another_mistake(line):
    said = words_of(report_on(line))
    assert "Error" in said
    assert not any(words in said for words in ("is `None`", "Use a tuple", "is empty"))
