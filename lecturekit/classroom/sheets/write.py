"""The question that asks the student to write a recursive function, and its marking scheme."""

from collections.abc import Iterator

from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.model import Candidate, Part, Question
from lecturekit.classroom.sheets.running import run_code
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import prose

CODE = """\
def {name}({items}: {type}) -> {returns}:
    if not {items}:
        return {base}
    rest = {name}({items}[1:])
    if {test}:
        return {yes}
    return {no}"""
# The purpose, and what is returned if the first item passes the test, and if it does not.
TASKS = {
    "count": (N_("It returns how many such items there are."), "1 + rest", "rest"),
    "keep": (N_("It returns a copy with only those items."), "{first} + rest", "rest"),
    "remove": (N_("It returns a copy without those items."), "rest", "{first} + rest"),
    "skip": (
        N_("It returns a copy without the run of such items at the start."),
        "rest",
        "{items}",
    ),
    "leading": (
        N_("It returns only the run of such items at the start."),
        "{first} + rest",
        "{empty}",
    ),
    "repeat": (
        N_("It returns a copy in which each such item comes twice."),
        "{first} * 2 + rest",
        "{first} + rest",
    ),
}
LIST = {"items": "numbers", "type": "list[int]", "empty": "[]", "first": "[numbers[0]]"}
STRING = {"items": "text", "type": "str", "empty": '""', "first": "text[0]"}
# For each end of a function's name: what it looks for, the test, and an example.
Things = dict[str, tuple[str, str, object]]
NUMBERS: Things = {
    "odd": (N_("It looks for odd numbers."), "numbers[0] % 2 == 1", [7, 3, 4, 9, 2]),
    "negative": (N_("It looks for negative numbers."), "numbers[0] < 0", [-4, -1, 7, -2, 0]),
    "large": (N_("It looks for numbers above 9."), "numbers[0] > 9", [12, 30, 9, 10, 5]),
    "fives": (N_("It looks for multiples of 5."), "numbers[0] % 5 == 0", [10, 5, 8, 25, 1]),
}
LETTERS: Things = {
    "vowels": (N_("It looks for vowels (a, e, i, o and u)."), 'text[0] in "aeiou"', "eaten"),
    "digits": (N_("It looks for digits (0 to 9)."), 'text[0] in "0123456789"', "12h5m"),
    "marks": (N_('It looks for the marks "!" and "?".'), 'text[0] in "!?"', "?!a!b"),
    "brackets": (N_('It looks for the brackets "(" and ")".'), 'text[0] in "()"', "((a)b)"),
}


def write(choices: Choices) -> Iterator[Candidate]:
    """Seven lines that test each item. A seed has lists or strings, and each version its task."""
    sequence, options = choices.one(((LIST, NUMBERS), (STRING, LETTERS)))
    for task in choices.different(TASKS, len(TASKS)):
        ending = choices.one(list(options))
        things, test, example = options[ending]
        purpose, yes, no = TASKS[task]
        pieces = sequence | {"name": f"{task}_{ending}", "test": test}
        pieces["yes"], pieces["no"] = yes.format(**sequence), no.format(**sequence)
        pieces["returns"] = "int" if task == "count" else sequence["type"]
        pieces["base"] = "0" if task == "count" else sequence["empty"]
        yield task, _question(pieces, prose(tr(things), tr(purpose)), example)


def _question(pieces: dict[str, str], purpose: str, example: object) -> Question:
    name, solution = pieces["name"], CODE.format(**pieces)
    call, result = f"{name}({example!r})", repr(run_code(solution, name, example).results[0])
    opening = tr("You will write the function {name}.", name=name)
    closing = tr("For example, {call} returns {result}.", call=call, result=result)
    # Translators: each place is a piece of Python.
    scheme = tr(
        "Base case, 2 points: for {empty}, it returns {base}.\n"
        "Smaller call, 2 points: it calls itself on {items}[1:], and uses the result.\n"
        "Test, 2 points: it asks whether {test}.\n"
        "Combining, 1 point: if the test is true, it returns {yes}.\n"
        "Combining, 1 point: if the test is false, it returns {no}.\n"
        "Any other right answer that uses recursion and no loop earns all 8 points.",
        **pieces,
    )
    why = tr(
        "Each call gets a shorter input than its caller (1 point). So the calls reach the "
        "empty input, which is the base case and makes no call (1 point)."
    )
    parts = [
        Part(tr("Write it with recursion, and no loop."), scheme, points=8, lines=12),
        Part(tr("Explain why your function ends for every input."), why, points=2, lines=3),
    ]
    statement, heading = prose(opening, purpose, closing), solution.splitlines()[0]
    return Question(tr("Write a function"), statement, parts, code=heading, solution=solution)
