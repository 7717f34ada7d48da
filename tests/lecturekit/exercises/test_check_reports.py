"""Finding the exercise, the form of a report, and the manual's example."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from lecturekit.exercises import Fault, definition, exercise
from lib import check
from tests.answers import checked, notebook, words_of

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs/teachers/exercises.md").read_text("utf-8")
RIGHT = "def digit_sum(n): return n and n % 10 + digit_sum(n // 10)"
DROPS = """
def digit_sum(n):
    if n == 0:
        return 0
    digit_sum(n // 10)
    return n % 10
"""


@pytest.fixture
def own_catalogue(monkeypatch):
    monkeypatch.setattr(definition, "EXERCISES", dict(definition.catalogue()))


@pytest.mark.parametrize("body", ["raise NotImplementedError", "...", "pass", '"""To do."""'])
@pytest.mark.parametrize("decorator", ["", "@cache", "@trace"])
def test_a_stub_is_not_attempted_yet(decorator, body):
    report = checked("digit_sum", f"{decorator}\ndef digit_sum(n: int) -> int:\n    {body}")
    assert repr(report).startswith("○ digit_sum: not attempted yet.")
    assert not report.passed and report.fault is None


@pytest.mark.parametrize("body", ["raise NotImplementedError", "...", "pass"])
def test_a_class_of_stubs_is_not_attempted_yet(body):
    methods = "".join(
        f"    def {name}(self, *_): {body}\n" for name in ("moves", "play", "outcome")
    )
    source = f"@dataclass(frozen=True)\nclass Kayles:\n    pins: str\n{methods}"
    assert checked("Kayles", source).verdict == "not attempted yet"


def test_a_constant_is_an_attempt():
    assert checked("digit_sum", "def digit_sum(n): return 0").verdict == "not right yet"


def test_the_name_may_be_a_string():
    assert checked("'digit_sum'", RIGHT).passed
    assert "Run the cell that defines it" in words_of(check("digit_sum"))


def test_an_unknown_name_gets_the_nearest():
    for report in (checked("digits_sum", "def digits_sum(n): return 0"), check("sum_digit")):
        assert not report.passed
        assert "Nearest to it: `digit_sum`" in words_of(report)


def test_a_result_in_place_of_the_function_is_refused():
    with pytest.raises(TypeError, match="your function itself, not 13"):
        check(13)


def test_the_smallest_failure_is_the_one_reported():
    source = "def digit_sum(n): return n and n % 10 + digit_sum(n // 10) + (n % 100 in (17, 23))"
    assert checked("digit_sum", source).rows == [
        ("Call", "digit_sum(17)"),
        ("Expected", "8"),
        ("Got", "9"),
    ]


def test_an_undecorated_recursion_is_drawn():
    html = checked("digit_sum", DROPS)._repr_html_()
    assert '<img class="course-picture" src="data:image/svg+xml' in html
    assert not re.search(r"<(script|style|svg)", html)


@pytest.mark.parametrize("body", ["return '<b>&'", "print('<b>&')", "raise OSError('<b>&')"])
def test_the_students_text_stays_text(body):
    html = checked("digit_sum", f"def digit_sum(n): {body}")._repr_html_()
    assert "&lt;b&gt;&amp;" in html and "<b>" not in html


def test_an_unknown_name_stays_text():
    assert "<b>" not in check("<b>")._repr_html_()


@pytest.mark.parametrize(
    "body",
    [
        "return random.Random(next(seeds)).randrange(5)",
        "return n % 7",
        "return 10**6000",
        "row = []; row += [row, row]; return row",
        "return {frozenset({1}), (1, frozenset())}",
        "return float('nan')",
        "return Stubborn()",
        "return {n, frozenset({n})}",
    ],
)
def test_no_fault_is_named_without_evidence(body):
    source = f"""
        import itertools, random
        seeds = itertools.count()
        class Stubborn:
            def __eq__(self, other=None):
                while True: pass
            __repr__ = __str__ = __eq__
        def digit_sum(n):
            {body}
    """
    report = checked("digit_sum", source)
    assert report.verdict == "not right yet" and report.fault is None
    assert len(repr(report)) < 1_500


def test_a_debugging_print_is_not_taken_for_the_answer():
    source = "def digit_sum(n):\n    print('called with', n)\n    total = sum(map(int, str(n)))"
    assert checked("digit_sum", source).fault == Fault.NO_RETURN


@pytest.mark.exhaustive
def test_the_text_does_not_depend_on_the_hash_seed():
    script = """
from tests.answers import checked, samples
for sample in samples():
    if sample.name in ("legal_moves", "spaced_bits", "Kayles", "plays_by_length"):
        print(ascii(checked(sample.name, sample.source)))
"""
    texts = {
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(texts) == 1 and b"Should not be there" in texts.pop()


def test_the_manual_shows_a_real_report_and_lists_every_fault():
    assert repr(checked("digit_sum", DROPS)) in MANUAL
    assert [fault for fault in Fault if f"`{fault.name}`" not in MANUAL] == []


def test_the_manuals_exercise_works(own_catalogue):
    defining, right, wrong = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    notebook(defining)
    assert checked("count_ones", right).passed
    assert "This counts all the bits" in words_of(checked("count_ones", wrong))


def test_a_name_cannot_be_taken_twice(own_catalogue):
    with pytest.raises(ValueError, match="01_recursion already has an exercise digit_sum"):
        exercise(lambda rng: [(1,)])(notebook(RIGHT)["digit_sum"])


def test_an_input_must_be_a_tuple(own_catalogue):
    @exercise(lambda rng: range(3))
    def double(n):
        return 2 * n

    with pytest.raises(TypeError, match=r"such as \(0,\), not 0"):
        check(double)
