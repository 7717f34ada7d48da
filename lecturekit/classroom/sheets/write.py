"""The question that asks the student to write a recursive function, and its marking scheme."""

from collections.abc import Iterator

from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.model import Candidate, Part, Question
from lecturekit.classroom.sheets.running import run_code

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
    "count": ("It returns how many {things} there are.", "1 + rest", "rest"),
    "keep": ("It returns a copy with only the {things}.", "{first} + rest", "rest"),
    "remove": ("It returns a copy without the {things}.", "rest", "{first} + rest"),
    "skip": ("It returns a copy without the {things} at the start.", "rest", "{items}"),
    "leading": ("It returns only the {things} at the start.", "{first} + rest", "{empty}"),
    "repeat": (
        "It returns a copy in which each of the {things} comes twice.",
        "{first} * 2 + rest",
        "{first} + rest",
    ),
}
LIST = {"items": "numbers", "type": "list[int]", "empty": "[]", "first": "[numbers[0]]"}
STRING = {"items": "text", "type": "str", "empty": '""', "first": "text[0]"}
# For each end of a function's name: the things in words, their test, and an example.
Things = dict[str, tuple[str, str, object]]
NUMBERS: Things = {
    "odd": ("odd numbers", "numbers[0] % 2 == 1", [7, 3, 4, 9, 2]),
    "negative": ("negative numbers", "numbers[0] < 0", [-4, -1, 7, -2, 0]),
    "large": ("numbers above 9", "numbers[0] > 9", [12, 30, 9, 10, 5]),
    "fives": ("multiples of 5", "numbers[0] % 5 == 0", [10, 5, 8, 25, 1]),
}
LETTERS: Things = {
    "vowels": ("vowels (a, e, i, o and u)", 'text[0] in "aeiou"', "eaten"),
    "digits": ("digits (0 to 9)", 'text[0] in "0123456789"', "12h5m"),
    "marks": ('marks "!" and "?"', 'text[0] in "!?"', "?!a!b"),
    "brackets": ('brackets "(" and ")"', 'text[0] in "()"', "((a)b)"),
}


def write(choices: Choices) -> Iterator[Candidate]:
    """Seven lines that test each item. A seed has lists or strings, and each version its task."""
    sequence, options = choices.one(((LIST, NUMBERS), (STRING, LETTERS)))
    for task in choices.different(TASKS, len(TASKS)):
        ending = choices.one(list(options))
        things, test, example = options[ending]
        words = sequence | {"name": f"{task}_{ending}", "things": things, "test": test}
        words["purpose"], words["yes"], words["no"] = (t.format(**words) for t in TASKS[task])
        words["returns"] = "int" if task == "count" else sequence["type"]
        words["base"] = "0" if task == "count" else sequence["empty"]
        yield task, _question(words, example)


def _question(words: dict[str, str], example: object) -> Question:
    name, solution = words["name"], CODE.format(**words)
    result = run_code(solution, name, example).results[0]
    statement = (
        f"You will write the function {name}. {words['purpose']} "
        f"For example, {name}({example!r}) returns {result!r}."
    )
    scheme = (
        "Base case, 2 points: for {empty}, it returns {base}.\n"
        "Smaller call, 2 points: it calls itself on {items}[1:], and uses the result.\n"
        "Test, 2 points: it asks whether {test}.\n"
        "Combining, 1 point: if the test is true, it returns {yes}.\n"
        "Combining, 1 point: if the test is false, it returns {no}.\n"
        "Any other right answer that uses recursion and no loop earns all 8 points."
    )
    parts = [
        Part("Write it with recursion, and no loop.", scheme.format(**words), points=8, lines=12),
        Part(
            "Explain why your function ends for every input.",
            "Each call gets a shorter input than its caller (1 point). So the calls reach the "
            "empty input, which is the base case and makes no call (1 point).",
            points=2,
            lines=3,
        ),
    ]
    heading = solution.splitlines()[0]
    return Question("Write a function", statement, parts, code=heading, solution=solution)
