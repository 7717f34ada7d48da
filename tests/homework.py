"""Made-up students, and their answers to the example homework. The labels are model-labelled."""

import csv
from random import Random

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from lecturekit.course import ROOT

EXAMPLE = ROOT / "examples" / "homework_1.ipynb"
POINTS = {"even_digits": 2, "squeeze": 2, "gaps": 2, "can_weigh": 3, "teams": 3}
RIGHT = {
    "even_digits": """def even_digits(n):
    last = 1 if n % 2 == 0 else 0
    if n < 10:
        return last
    return last + even_digits(n // 10)""",
    "squeeze": """def squeeze(text):
    if len(text) < 2:
        return text
    if text[0] == text[1]:
        return squeeze(text[1:])
    return text[0] + squeeze(text[1:])""",
    "gaps": """def gaps(numbers):
    if len(numbers) < 2:
        return []
    return [numbers[1] - numbers[0]] + gaps(numbers[1:])""",
    "can_weigh": """def can_weigh(weights, target):
    if target == 0:
        return True
    if not weights:
        return False
    rest = weights[1:]
    return can_weigh(rest, target - weights[0]) or can_weigh(rest, target)""",
    "teams": """@cache
def teams(people, size):
    if size == 0:
        return 1
    if people == 0:
        return 0
    return teams(people - 1, size - 1) + teams(people - 1, size)""",
}


def changed(name, old, new):
    assert old in RIGHT[name]
    return RIGHT[name].replace(old, new)


WRONG = {
    "even_digits": [
        changed("even_digits", "1 if", "n % 10 if"),
        changed("even_digits", "return last + even_digits(n // 10)", "even_digits(n // 10)"),
    ],
    "squeeze": [
        changed("squeeze", "text[0] == text[1]", "text[0] in text[1:]"),
        changed("squeeze", "len(text) < 2", "len(text) == 1"),
    ],
    "gaps": [
        "def gaps(numbers):\n    if len(numbers) < 2:\n        return []\n"
        "    gap = numbers[-1] - numbers[-2]\n    numbers.pop()\n    return gaps(numbers) + [gap]",
        changed("gaps", "numbers[1:]", "numbers[2:]"),
    ],
    "can_weigh": [
        "def can_weigh(weights, target):\n    for weight in sorted(weights, reverse=True):\n"
        "        if weight <= target:\n            target -= weight\n    return target == 0",
        changed("can_weigh", "return can_weigh(rest, t", "can_weigh(rest, t"),
    ],
    "teams": [
        changed("teams", "@cache\n", ""),
        changed("teams", "    if people == 0:\n        return 0\n", ""),
    ],
}


def notebook_of(*sources):
    return nbformat.writes(new_notebook(cells=[new_code_cell(text) for text in sources]))


def filled_in(handed_out, answers, path):
    """Save the notebook with these answers in place of their stubs."""
    notebook = nbformat.read(handed_out, 4)
    for cell in notebook.cells:
        for name, answer in answers.items():
            if cell.source.startswith(f"def {name}("):
                cell.source = answer
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def answers_of(student):
    """Seven answers in ten are right, and one in twenty is left out."""
    rng, answers = Random(student), {}
    for name in RIGHT:
        if (luck := rng.random()) < 0.95:
            answer = RIGHT[name] if luck < 0.7 else rng.choice(WRONG[name])
            answers[name] = f"{answer}\n# {student}"
    return answers


def marks_in(folder):
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}
