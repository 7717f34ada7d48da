"""The question that asks what a function stores in its memo."""

from collections.abc import Iterator, Mapping

from lecturekit.classroom.sheets.calls import RESULTS, SMALLER
from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.drawing import box
from lecturekit.classroom.sheets.model import Candidate, Part, Question, commas
from lecturekit.classroom.sheets.running import Run, run_code
from lecturekit.pictures.diagram.model import Node
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.svg.shapes import column, document, framed, row, text

CALLS, ENTRIES, LARGEST = 13, 8, 12
CODE = """\
memo: dict[int, int] = {{}}

def f(n: int) -> int:
    if n not in memo:
        if n <= {}:
            memo[n] = n + {}
        else:
            a = f({})
            b = f({})
            memo[n] = {}
    return memo[n]"""


def memo(choices: Choices) -> Iterator[Candidate]:
    """Thirteen calls, of which eight store an answer and five are cache hits."""
    result = choices.one(RESULTS)
    while True:
        base = choices.one((1, 2, 3)), choices.one((1, 2, 3))
        code = CODE.format(*base, *choices.different(SMALLER, 2), result)
        run = run_code(code, "f", choices.one(range(9, LARGEST + 1)))
        is_plain = min(run.arguments) >= 0 and run.results[0] < 200
        if (len(run.arguments), len(set(run.arguments))) == (CALLS, ENTRIES) and is_plain:
            yield run.results[0], _question(code, run)


def _question(code: str, run: Run) -> Question:
    start = run.arguments[0]
    stored = {run.arguments[index]: result for index, result in run.results.items()}
    hits = [f"f({n})" for index, n in enumerate(run.arguments) if n in run.arguments[:index]]
    without = run_code(code.replace("n not in memo", "True"), "f", start)
    parts = [
        Part(
            "Fill in the memo as it is when the call has returned. "
            "Leave a box empty if nothing is stored for its n.",
            f"f({start}) returns {stored[start]}. The memo has {ENTRIES} entries.",
            points=4,
        ),
        Part("In which order are the keys n stored?", commas(stored), points=2, lines=1),
        Part("Which calls are cache hits? Give them in order.", commas(hits), points=2, lines=1),
        Part(
            f"How many calls would there be without a memo? Count f({start}) too. Show your work.",
            f"There would be {len(without.arguments)} calls, in place of {CALLS}. A base case "
            "costs 1 call. Any other n costs 1 call plus the costs of its two smaller calls.",
            points=2,
            lines=5,
        ),
    ]
    statement = f"The memo starts empty. Trace the call f({start}) by hand."
    return Question("A memo table", statement, parts, _table({}), _table(stored), code)


def _table(stored: Mapping[int, int]) -> Picture:
    columns = [column([text("n"), framed(text("memo[n]"), 4, 10, fill="none")])]
    for n in range(LARGEST + 1):
        answer = text(str(stored.get(n, "")), bold=True)
        columns.append(column([text(str(n)), box(Node(""), answer, 42, 38)]))
    entries = commas(f"memo[{n}] = {stored[n]}" for n in sorted(stored))
    words = f"A table with a box for each n from 0 to {LARGEST}: {entries or 'all are empty'}."
    return Picture(document(row(columns)), words, words)
