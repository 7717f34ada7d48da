"""What lectures 1a and 4d build, against Python's own functions and parser."""

import ast
import math
from itertools import product

import pytest

from tests.lectures.built import built

SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**"}


def test_the_five_functions_of_the_recipe():
    lecture = built("01a_design")
    for n in range(100):
        assert lecture.binary(n) == f"{n:b}"
        assert lecture.slow_power(3, n) == lecture.fast_power(3, n) == 3**n
        assert lecture.power_twice(3, n) == 3**n
        assert lecture.is_prime(n) == (sum(n % d == 0 for d in range(1, n + 1)) == 2)
        assert lecture.two_climbs(n)[0] == sum(math.comb(n - twos, twos) for twos in range(n + 1))
        assert lecture.sum_loop(n) == lecture.sum_calls(n, 0) == sum(range(n + 1))
    for a, b in product(range(30), repeat=2):
        assert lecture.gcd(a, b) == lecture.gcd_loop(a, b) == math.gcd(a, b)


def test_the_figures_of_lecture_1a():
    lecture = built("01a_design")
    run = lecture.gcd.trace(1071, 462)
    assert (run.result, run.calls) == (21, 4)
    powers = lecture.fast_power, lecture.slow_power, lecture.power_twice
    assert [power.trace(2, 100).calls for power in powers] == [8, 101, 255]
    assert min(n for n in range(1000) if lecture.digit_count(n) != len(str(n))) == 10


def as_python_groups_it(node):
    if isinstance(node, ast.Constant):
        return str(node.value)
    left, right = map(as_python_groups_it, (node.left, node.right))
    return f"({left} {SIGNS[type(node.op)]} {right})"


def test_every_short_row_of_tokens_is_read_or_refused_as_python_does():
    parse, read = built("04d_parsing").parse, 0
    rows = (row for length in range(6) for row in product(["7", *"-*()", "**"], repeat=length))
    for text in map(" ".join, rows):
        try:
            wanted = as_python_groups_it(ast.parse(text, mode="eval").body)
        except (SyntaxError, AttributeError):  # or it has a sign in front, a call or a tuple
            with pytest.raises(ValueError, match="expected"):
                parse(text)
        else:
            assert str(parse(text)) == wanted
            read += 1
    assert read > 20


@pytest.mark.parametrize(
    ("text", "value"),
    [("2 + 3 * 4", 14), ("(2 + 3) * 4", 20), ("8 - 3 - 2", 3), ("2**3**2", 512), ("12/3/2", 2)],
)
def test_the_values_of_formulas(text, value):
    lecture = built("04d_parsing")
    assert lecture.evaluate(lecture.parse(text)) == value


def test_an_error_points_at_the_token():
    with pytest.raises(ValueError) as error:
        built("04d_parsing").parse("20*(3+)-1")
    assert str(error.value) == "expected a number\n20 * ( 3 + ) - 1 \n           ^"
