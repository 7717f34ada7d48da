"""The question that asks for the calls of a short recursive function."""

from collections.abc import Iterator

from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.drawing import BLANK, box, tree_picture
from lecturekit.classroom.sheets.model import Candidate, Part, Question
from lecturekit.classroom.sheets.running import Run, run_code
from lecturekit.common.language import tr, trc
from lecturekit.common.printing import commas, prose, with_stop
from lecturekit.pictures.diagram.model import Diagram, Node
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.sizes import SMALL_SIZE
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Art, column, element, path, row, text

CALLS, DEPTH = 9, 3
SMALLER = ("n - 1", "n - 2", "n - 3", "n - 4", "n // 2", "n // 3")
RESULTS = ("a + b + n", "2 * a + b", "a + 2 * b")


def calls(choices: Choices) -> Iterator[Candidate]:
    """Nine calls, three levels deep, of a function that prints after a call has returned."""
    result, print_after = choices.one(RESULTS), choices.one((1, 2))
    while True:
        first, second = choices.different(SMALLER, 2)
        body = [f"a = f({first})", f"b = f({second})", f"return {result}"]
        body.insert(print_after, "print(n)")
        base = [f"if n <= {choices.one((1, 2, 3))}:", f"    return n + {choices.one((1, 2, 3))}"]
        code = "\n    ".join(["def f(n: int) -> int:", *base, *body])
        run = run_code(code, "f", choices.one(range(5, 13)))
        is_plain = min(run.arguments) >= 0 and len(set(run.printed)) == len(run.printed)
        if (len(run.arguments), run.depth) == (CALLS, DEPTH) and is_plain:
            yield run.results[0], _question(code, run)


def _question(code: str, run: Run) -> Question:
    call = f"f({run.arguments[0]})"
    fill = tr(
        "The tree has a box for each call that {call} leads to, with the earlier call on "
        "the left. Fill in each argument, and the value that each call returns.",
        call=call,
    )
    prints = tr("Which numbers does {call} print, and in what order?", call=call)
    why = (
        tr("A call prints only after its two calls have returned, and a base case prints nothing.")
        if code.index("print") > code.index("b =")
        else tr(
            "A call prints only after its first call has returned, and a base case prints nothing."
        )
    )
    parts = [
        Part(fill, returns(call, run.results[0]), points=6),
        Part(prints, prose(with_stop(commas(run.printed)), why), points=4, lines=1),
    ]
    statement = tr("Trace the call {call} by hand.", call=call)
    blank, filled = _tree(run, False), _tree(run, True)
    return Question(tr("Recursive calls"), statement, parts, blank, filled, code)


def returns(call: str, result: object) -> str:
    return tr("{call} returns {result}.", call=call, result=result)


def _tree(run: Run, filled: bool) -> Picture:
    diagram, cards = Diagram(edges=run.edges), []
    label = text(trc("before a gap for a call's result", "returns"), SMALL_SIZE, theme.MUTED)
    for index, n in enumerate(run.arguments):
        argument = str(n) if filled or index == 0 else BLANK
        result = str(run.results[index]) if filled else BLANK
        diagram.nodes.append(node := Node(f"f({argument})", result=result))
        call = row([text("f("), _gap(argument) if index else text(argument), text(")")], 1)
        lines = column([call, row([label, _gap(result)])])
        cards.append(box(node, lines, max(100, lines.width + 8), 60))
    told = [tr("A tree of nine calls."), *(returns(n.label, n.result) for n in diagram.nodes)]
    alt = prose(*told) if filled else tr("A tree of nine calls, with blanks to fill in.")
    return tree_picture(diagram, cards, alt, gap=14)


def _gap(answer: str) -> Art:
    """A short line to write on, with the answer on it if that is known."""
    line = element("path", d=path("M", 0, 22, "h", 34), fill="none", stroke=theme.LINE)
    words = text("" if answer == BLANK else answer, 18, theme.ACCENT, bold=True)
    return Art(line + words.around(17, 12), 34, 24)
