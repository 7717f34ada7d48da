"""The question that asks what a function stores in its memo."""

from collections.abc import Iterator, Mapping

from lecturekit.classroom.sheets.calls import RESULTS, SMALLER, returns
from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.drawing import box
from lecturekit.classroom.sheets.model import Candidate, Part, Question
from lecturekit.classroom.sheets.running import Run, run_code
from lecturekit.common.language import tr, trn
from lecturekit.common.printing import commas, prose, with_stop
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
    call, without = f"f({start})", run_code(code.replace("n not in memo", "True"), "f", start)
    fill = tr(
        "Fill in the memo as it is when the call has returned. "
        "Leave a box empty if nothing is stored for its n."
    )
    size = trn("The memo has {count} entry.", "The memo has {count} entries.", ENTRIES)
    which = tr("Which calls are cache hits? Give them in order.")
    how_many = tr(
        "How many calls would there be without a memo? Count {call} too. Show your work.", call=call
    )
    cost = tr(
        "There would be {many} calls, in place of {few}. A base case "
        "costs 1 call. Any other n costs 1 call plus the costs of its two smaller calls.",
        many=len(without.arguments),
        few=CALLS,
    )
    parts = [
        Part(fill, prose(returns(call, stored[start]), size), points=4),
        Part(tr("In which order are the keys n stored?"), commas(stored), points=2, lines=1),
        Part(which, commas(hits), points=2, lines=1),
        Part(how_many, cost, points=2, lines=5),
    ]
    statement = tr("The memo starts empty. Trace the call {call} by hand.", call=call)
    return Question(tr("A memo table"), statement, parts, _table({}), _table(stored), code)


def _table(stored: Mapping[int, int]) -> Picture:
    columns = [column([text("n"), framed(text("memo[n]"), 4, 10, fill="none")])]
    for n in range(LARGEST + 1):
        answer = text(str(stored.get(n, "")), bold=True)
        columns.append(column([text(str(n)), box(Node(""), answer, 42, 38)]))
    entries = commas(f"memo[{n}] = {stored[n]}" for n in sorted(stored))
    words = tr("A table with a box for each n from 0 to {last}.", last=LARGEST)
    words = prose(words, with_stop(entries) or tr("Its boxes are empty."))
    return Picture(document(row(columns)), words, words)
