"""The question that asks for the calls of a short recursive function."""

from collections.abc import Iterator

from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.drawing import BLANK, box, tree_picture
from lecturekit.classroom.sheets.model import Candidate, Part, Question, commas
from lecturekit.classroom.sheets.running import Run, run_code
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
    parts = [
        Part(
            f"The tree has a box for each call that {call} leads to, with the earlier call on "
            "the left. Fill in each argument, and the value that each call returns.",
            f"{call} returns {run.results[0]}.",
            points=6,
        ),
        Part(
            f"Which numbers does {call} print, and in what order?",
            f"{commas(run.printed)}. A call prints only after its "
            f"{'two calls have' if code.index('print') > code.index('b =') else 'first call has'}"
            " returned, and a base case prints nothing.",
            points=4,
            lines=1,
        ),
    ]
    statement = f"Trace the call {call} by hand."
    return Question("Recursive calls", statement, parts, _tree(run, False), _tree(run, True), code)


def _tree(run: Run, filled: bool) -> Picture:
    diagram, cards = Diagram(edges=run.edges), []
    for index, n in enumerate(run.arguments):
        argument = str(n) if filled or index == 0 else BLANK
        result = str(run.results[index]) if filled else BLANK
        diagram.nodes.append(node := Node(f"f({argument})", result=result))
        lines = [
            row([text("f("), _gap(argument) if index else text(argument), text(")")], 1),
            row([text("returns", SMALL_SIZE, theme.MUTED), _gap(result)]),
        ]
        cards.append(box(node, column(lines), 100, 60))
    told = "; ".join(f"{node.label} returns {node.result}" for node in diagram.nodes)
    alt = f"A tree of {CALLS} calls" + (f": {told}." if filled else ", with blanks to fill in.")
    return tree_picture(diagram, cards, alt, gap=14)


def _gap(answer: str) -> Art:
    """A short line to write on, with the answer on it if that is known."""
    line = element("path", d=path("M", 0, 22, "h", 34), fill="none", stroke=theme.LINE)
    words = text("" if answer == BLANK else answer, 18, theme.ACCENT, bold=True)
    return Art(line + words.around(17, 12), 34, 24)
