"""The question that asks for the one wrong line of a recursive function.

Each function takes a whole number, so "the smallest input that fails" has only one meaning.
None takes a list or a string, so none shows the answer to the question in write.py.
"""

from collections.abc import Iterator
from itertools import count

from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.model import Candidate, Part, Question
from lecturekit.classroom.sheets.running import run_code
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import prose

CODE = """\
def {name}(n: int) -> {returns}:
    if {}:
        return {}
    rest = {name}({})
    {}"""
# For each name and type: the purpose, what fills lines 2 to 5, and a bug for some of those lines.
FUNCTIONS = {
    ("digit_product", "int"): (
        N_("It should return the product of the digits of n."),
        ("n < 10", "n", "n // 10", "return rest * (n % 10)"),
        {2: "n <= 10", 4: "n // 100", 5: "return rest + (n % 10)"},
    ),
    ("largest_digit", "int"): (
        N_("It should return the largest digit of n."),
        ("n < 10", "n", "n // 10", "return max(rest, n % 10)"),
        {3: "0", 4: "n % 10", 5: "return max(rest, n // 10)"},
    ),
    ("count_fives", "int"): (
        N_("It should return how many digits of n are 5."),
        ("n == 0", "0", "n // 10", "return rest + 1 if n % 10 == 5 else rest"),
        {2: "n < 10", 4: "n // 100", 5: "return rest + 1 if n % 10 == 5 else 0"},
    ),
    ("backwards", "str"): (
        N_("It should return the digits of n as a string, from the last digit to the first."),
        ("n < 10", "str(n)", "n // 10", "return str(n % 10) + rest"),
        {2: "n == 0", 4: "n % 10", 5: "return rest + str(n % 10)"},
    ),
    ("add_squares", "int"): (
        N_("It should return the sum of the squares of the numbers from 0 to n."),
        ("n == 0", "0", "n - 1", "return rest + n * n"),
        {2: "n <= 1", 4: "n // 2", 5: "return n * n"},
    ),
    ("weeks", "int"): (
        N_("It should return the number of full weeks in n days."),
        ("n < 7", "0", "n - 7", "return rest + 1"),
        {2: "n <= 7", 4: "n // 7", 5: "rest + 1"},
    ),
    ("boxes", "int"): (
        N_("It should return how many boxes you need for n eggs. A box holds up to 6 eggs."),
        ("n <= 0", "0", "n - 6", "return rest + 1"),
        {2: "n == 0", 4: "n - 5", 5: "return rest + n"},
    ),
    ("count_down", "list[int]"): (
        N_("It should return the list n, n - 4, n - 8 and so on, with only the numbers above 0."),
        ("n <= 0", "[]", "n - 4", "return [n] + rest"),
        {2: "n < 4", 4: "n // 4", 5: "return rest + [n]"},
    ),
}


def bug(choices: Choices) -> Iterator[Candidate]:
    """Five lines that are right for n = 0. Each version has its own function and failing input."""
    used: set[str | int] = set()
    # Six functions have a failing input that no other has, so there are always six versions.
    bugs = [(key, line) for key, (_, _, mistakes) in FUNCTIONS.items() for line in mistakes]
    for (name, returns), line in choices.different(bugs, len(bugs)):
        purpose, pieces, mistakes = FUNCTIONS[name, returns]
        changed = [mistakes[at] if at == line else piece for at, piece in enumerate(pieces, 2)]
        right, wrong = (CODE.format(*p, name=name, returns=returns) for p in (pieces, changed))
        n = next(n for n in count() if _result(wrong, name, n) != _result(right, name, n))
        if used.isdisjoint((name, n)):
            used.update((name, n))
            yield n, _question(name, purpose, right, wrong, line, n)


def _result(code: str, name: str, n: int) -> str | None:
    """As Python writes it, or None if the calls never end."""
    try:
        return repr(run_code(code, name, n).results[0])
    except RecursionError:
        return None


def _question(name: str, purpose: str, right: str, wrong: str, line: int, n: int) -> Question:
    call, result = f"{name}({n})", _result(wrong, name, n)
    does = tr("As it is, {call} returns {result}.", call=call, result=result)
    endless = N_("As it is, {call} never reaches the base case, and stops with a RecursionError.")
    should = tr("With no bug, {call} returns {result}.", call=call, result=_result(right, name, n))
    both = f"{does if result else tr(endless, call=call)}\n{should}"
    others = tr(
        "Any other change to one line that makes the function right for every n "
        "earns all the points of (c) and (d)."
    )
    fix = f"{right.splitlines()[line - 1].strip()}\n{others}"
    parts = [
        Part(tr("What is the smallest n for which it fails?"), f"n = {n}", points=3, lines=3),
        Part(tr("What does it do for that n, and what should it do?"), both, points=2, lines=3),
        Part(tr("Which line is wrong?"), tr("Line {n} is wrong.", n=line), points=2, lines=1),
        Part(tr("Write that line as it should be."), fix, points=3, lines=2),
    ]
    told = [tr("This function takes a whole number n ≥ 0."), tr(purpose), tr("One line has a bug.")]
    numbered = enumerate(wrong.splitlines(), 1)
    code = "\n".join(f"{each:48}# " + tr("line {n}", n=at) for at, each in numbered)
    return Question(tr("Find the bug"), prose(*told), parts, code=code)
