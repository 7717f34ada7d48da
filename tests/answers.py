"""Answers such as students write, run as if they had been typed into a cell.

In FOLDER each starts with `=== exercise right`, or with `=== exercise FAULT: words`,
where the words must be in the report, and FAULT is `nothing` if none may be named.
"""

import ast
import linecache
import re
from itertools import count
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import jupytext
import pytest

from lecturekit.course import NOTEBOOKS
from lecturekit.exercises.running.tasks import tasks_for
from lib import check

FOLDER = Path(__file__).parent / "lecturekit" / "exercises" / "answers"
EARLIER_CELLS = r"""
import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from math import inf, log, sqrt
from lib import Turtle, trace
from lib.hanoi import Move

def value(game):
    return max(-value(game.play(m)) for m in game.moves()) if game.moves() else game.outcome()

@dataclass(frozen=True)
class Node:
    value: object
    left: object = None
    right: object = None

@dataclass
class Link:
    first: int
    rest: object = None

class Tokens:
    def __init__(self, text):
        self.tokens = re.findall(r"[0-9]+|\S", text) + [""]
        self.place = 0

    def peek(self):
        return self.tokens[self.place]

    def take(self):
        self.place += 1
        return self.tokens[self.place - 1]

@dataclass
class Tally:
    visits: int = 0
    total: int = 0
    children: dict = field(default_factory=dict)

def make_grid(rows):
    return [list(row) for row in rows]

def neighbours(grid, row, col):
    around = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
    return [(r, c) for r, c in around if 0 <= r < len(grid) and 0 <= c < len(grid[0])]

def store_lead(game):
    return game.my_store - game.their_store

def xor(heaps):
    return heaps[0] ^ xor(heaps[1:]) if heaps else 0
"""
_numbers = count(1)


class Sample(NamedTuple):
    name: str
    verdict: str
    words: str
    source: str


def samples():
    for path in sorted(FOLDER.glob("*.txt")):
        for block in re.split(r"^=== ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            heading, _, source = block.partition("\n")
            subject, _, words = heading.partition(": ")
            yield Sample(*subject.split(), words, source)


def sweep(cases):
    """Parameters of which one in ten is in the ordinary run, and the rest are exhaustive."""
    return [
        pytest.param(case, marks=pytest.mark.exhaustive if number % 10 else ())
        for number, case in enumerate(cases)
    ]


def worked_solutions():
    """For each exercise, its solutions notebook's code without trials, or loops that make files."""
    found = {}
    for path in sorted((NOTEBOOKS / "solutions").glob("*.py")):
        cells = [cell.source for cell in jupytext.read(path).cells if cell.cell_type == "code"]
        text = re.sub(r"^%.*", "", "\n".join(cells), flags=re.MULTILINE)
        lines = [line for line in ast.parse(text).body if not isinstance(line, ast.Expr | ast.For)]
        names = re.findall(r"^check\((\w+)\)", text, flags=re.MULTILINE)
        found |= dict.fromkeys(names, "\n".join(map(ast.unparse, lines)))
    return found


def notebook(source):
    """The variables of a notebook in which this cell has run."""
    variables = {"__name__": "__main__"}
    for cell in (EARLIER_CELLS, dedent(source)):
        place = f"<answer {next(_numbers)}>"
        linecache.cache[place] = (len(cell), None, cell.splitlines(keepends=True), place)
        exec(compile(cell, place, "exec"), variables)
    return variables


def checked(name, source):
    return eval(f"check({name})", notebook(source) | {"check": check})


def teachers_classes(exercise):
    """Those of its inputs' classes that its own file defines, by name."""
    kinds = {kind for task in tasks_for(exercise) for kind in task.kinds}
    return {k.__name__: k for k in kinds if k.__module__ == exercise.reference.__module__}


def words_of(report):
    return " ".join(repr(report).split())
