"""Slow answers, what counts as recursion, names that clash, and the wording of a repair."""

from random import Random

import pytest

from lecturekit.exercises import Fault
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.definition import Exercise
from lecturekit.exercises.equality import alike
from lecturekit.exercises.running.tasks import demands, tasks_for
from lecturekit.exercises.values import safe_copy
from tests.answers import checked, notebook, words_of
from tests.kernel_session import new_session
from tests.lectures.cells import original_exercises


def triangle(n):
    return n * (n + 1) // 2


def report_on(source, most=12, **options):
    exercise = Exercise(triangle, lambda _: [(n,) for n in range(most)], **options)
    variables = notebook(source)
    return check_against(exercise, variables["triangle"], variables)


@pytest.mark.parametrize(
    "source",
    [
        "def triangle(n): return n and n + min(triangle(n - 1) for _ in range(2 if n < 19 else 1))",
        "def triangle(n):\n k = 0\n while k < 900_000 * (n == 19): k += 1\n"
        " return sum(range(n + 1))",
    ],
)
def test_a_slow_answer_is_right_where_no_limit_is_set(source):
    assert report_on(source, most=20).passed


def test_a_slow_answer_may_still_be_wrong():
    source = "def triangle(n): return sum(range(n + 1)) + any(k > 900_000 for k in range(n**13))"
    assert report_on(source, most=4).rows[-1] == ("Got", "7")


@pytest.mark.parametrize(
    "source",
    [
        "def triangle(n): return n and n + triangle(n - 1)",
        "triangle = lambda n: n and n + triangle(n - 1)",
        "def triangle(n): return (lambda f: f(f, n))(lambda f, k: k and k + f(f, k - 1))",
        "def triangle(n):\n down = lambda k: (j for i in [k] if k for j in [i, *down(i - 1)])\n"
        " return sum(down(n))",
        "def down(n):\n if n:\n  yield n\n  yield from down(n - 1)\n"
        "triangle = lambda n: sum(down(n))",
        "def odd(n): return n + triangle(n - 1)\ndef triangle(n): return n and odd(n)",
        "def triangle(n, memo={0: 0}):\n if n not in memo: memo[n] = n + triangle(n - 1)\n"
        " return memo[n]\ntriangle(50)",
    ],
)
def test_recursion_that_does_the_work(source):
    assert report_on(source, recursive=True).passed


@pytest.mark.parametrize(
    "extra",
    [
        "if again: triangle(0, False)",
        "if again: return sum(range(n + 1)) + triangle(0, False)",
        "if again: return triangle(n, False)",
        "if n: triangle(n - 1)",
        "if n < 0: return triangle(n + 1)",
    ],
)
def test_recursion_that_is_only_for_show(extra):
    source = f"def triangle(n, again=True):\n {extra}\n return sum(range(n + 1))"
    assert report_on(source, recursive=True).fault is Fault.RULE


def test_no_reference_of_the_course_has_effects_by_accident():
    with_effects = [
        name for name, each in original_exercises().items() if demands(each).has_effects
    ]
    draw = ["stairs", "comb", "triangle_spiral", "corner_squares", "bush", "square_curve"]
    draw += ["dust", "gasket", "hilbert"]
    use_files = ["count_files", "has_file", "largest_file", "empty_folders"]
    in_place = ["hide_passwords", "drop_repeats", "add_playout"]
    assert sorted(with_effects) == sorted(draw + use_files + in_place)


def test_floats_at_any_depth_and_in_any_order():
    rng = Random(0)
    for _ in range(200):
        numbers = [rng.choice([0.3, 2.45, 1e-5, 1e20]) for _ in range(5)]
        wanted = [{"at": (x, {x})} for x in numbers]
        for error, is_alike in [(1e-14, True), (1e-6, False)]:
            got = [
                {"at": [y, {y}]} for x in numbers for y in [x * (1 + rng.choice([-1, 1]) * error)]
            ]
            assert alike(safe_copy(got), safe_copy(wanted)) == is_alike
            assert alike(safe_copy(rng.sample(got, 5)), safe_copy(wanted), 1) == is_alike
    assert not alike(2.9999999999999996, 3)


@pytest.mark.parametrize("name", ["Digit_Sum", "digits_sum", "digitsum"])
def test_an_answer_under_a_near_name_is_pointed_out(name):
    source = f"def digit_sum(n): raise NotImplementedError\ndef {name}(n): return n"
    assert f"If your answer is `{name}`" in words_of(checked("digit_sum", source))
    assert "Nearest to it: `digit_sum`" in words_of(checked(name, source))


def test_a_helper_called_check(tmp_path):
    helper = "def check(a, b): return a == b\ndef digit_sum(n): return 0 if check(n, 0) else 1"
    with new_session(tmp_path, LECTURES_TYPE_CHECK="off") as session:
        session.quietly("%load_ext lib\nfrom lib import check")
        for cell in (helper, "check(digit_sum)"):
            assert "Your own `check` has replaced" in session.run(cell).stderr
        said = session.quietly("from lib import check", "check(digit_sum)")
        assert "uses the name `check`" in " ".join(said.split())
        assert "`digit_sum`" in str(session.run("check(Digit_sum)"))


def test_a_repair_keeps_the_students_spelling():
    source = """
    def count_letter(text,letter):
        if text=="" : return 0
        return (text[0]==letter)+count_letter(text[2:],letter)
    """
    assert checked("count_letter", source).repair.splitlines()[-2:] == [
        "-     return (text[0]==letter)+count_letter(text[2:],letter)",
        "+     return (text[0]==letter) + count_letter(text[1:], letter)",
    ]


def test_the_methods_of_the_notebooks_tree_count_only_if_the_answer_uses_them():
    tree = "class Tree:\n def size(self): return 1 + sum(c.size() for c in self.children)\n"
    by_loop = "def digit_sum(n): return sum(n // 10**k % 10 for k in range(n.bit_length()))"
    assert "No function here ever calls itself" in words_of(checked("digit_sum", tree + by_loop))


@pytest.mark.parametrize("base", ["int", "float", "str", "Fraction", "tuple", "list", "object"])
def test_a_result_that_equals_everything_is_wrong(base):
    yes = f"class Yes({base}):\n __hash__ = lambda self: 0\n __eq__ = lambda self, other: True\n"
    report = checked("digit_sum", f"{yes}def digit_sum(n): return Yes()")
    assert sum(report.small_inputs.values()) <= 1  # `int()` is right for 0


def test_a_subclass_counts_by_its_value():
    answer = "def digit_sum(n): return Sum(n and n % 10 + digit_sum(n // 10))"
    assert checked("digit_sum", f"class Sum(int): pass\n{answer}").passed


@pytest.mark.parametrize(
    "definition",
    [
        "class Box:\n def __init__(self, n): self.n = n",
        "@dataclass(frozen=True)\nclass Box:\n n: int",
        "@dataclass(frozen=True, slots=True)\nclass Box:\n n: int",
        "from typing import NamedTuple\nclass Box(NamedTuple):\n n: int",
        "from enum import Enum\nBox = Enum('Box', 'a b c')",
    ],
)
def test_inputs_are_of_the_notebooks_own_class_at_any_depth(definition):
    def boxes(shelf):
        return len(shelf["row"])

    box = notebook(definition)["Box"]
    exercise = Exercise(boxes, lambda _: [({"row": [box(1), box(n)]},) for n in (2, 3)])
    answer = "def boxes(shelf): return sum(type(each) is Box for each in shelf['row'])"
    variables = notebook(f"{definition}\n{answer}")
    assert check_against(exercise, variables["boxes"], variables).passed
    assert type(tasks_for(exercise)[0].arguments[0]["row"][0]) is box


@pytest.mark.parametrize("broken", [lambda n: n // 0, lambda n: iter(int, 1)])
def test_a_wrong_idea_that_cannot_run_is_passed_over(broken):
    def ones(n):
        return n.bit_count()

    ideas = {"Never true.": broken, "It counts all the bits.": int.bit_length}
    exercise = Exercise(ones, lambda _: [(n,) for n in range(20)], ideas=ideas)
    variables = notebook("def ones(n): return n.bit_length()")
    report = check_against(exercise, variables["ones"], variables)
    assert "It counts all the bits." in words_of(report)
