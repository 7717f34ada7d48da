"""A student and a teacher edit the real lectures at random, through three corrections.

The test follows each cell by a number that the merge never sees, and so knows what must come out.
"""

import random
import uuid
from collections import Counter
from copy import deepcopy
from itertools import count

import nbformat
import pytest

from lecturekit import course
from lecturekit._support import reading
from lecturekit.classroom.merge import merge
from tests.samples import code, markdown
from tests.student import is_note, released

LECTURES = course.lectures()
SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(4, 20))]


class Editor:
    """Holds a notebook as a list of (number, cell), and remembers what was done to which."""

    def __init__(self, name, chance, numbers):
        self.name, self.chance, self.numbers = name, chance, numbers
        self.typed, self.moved = set(), set()

    def edit(self, cells):
        for _ in range(self.chance.randint(1, 8)):
            at, words = self.chance.randrange(len(cells)), f"{self.name}_{next(self.numbers)}"
            number, cell = cells[at]
            match self.chance.choice(["type", "type", "type", "add", "add", "delete", "move"]):
                case "type":
                    cell.source = cell.source.replace("NotImplementedError", words) + f"\n# {words}"
                    self.typed.add(number)
                case "add":
                    new = self.chance.choice([code, markdown])(words)
                    new.id = str(uuid.UUID(int=self.chance.getrandbits(128)))
                    cells.insert(at, (words, new))
                    self.typed.add(words)
                case "delete":
                    del cells[at]
                case "move":
                    cells.insert(self.chance.randrange(len(cells)), cells.pop(at))
                    self.moved.add(number)


def with_cells(notebook, numbered):
    return nbformat.NotebookNode(notebook, cells=[cell for _, cell in numbered])


def play(seed):
    chance, numbers = random.Random(seed), count()
    lecture = reading.notebook(LECTURES[seed % len(LECTURES)].read_bytes())
    for cell in lecture.cells:
        cell.update({"outputs": []} if "outputs" in cell else {})  # only for speed
    # Nobody could say which of two identical cells was meant. test_merge.py has those.
    theirs = list(enumerate({cell.source: cell for cell in lecture.cells}.values()))
    work = released(with_cells(lecture, theirs))
    mine = deepcopy(theirs)
    student = Editor("student", chance, numbers)
    for _ in range(3):
        teacher = Editor("teacher", chance, numbers)
        student.moved.clear()
        student.edit(mine)
        teacher.edit(theirs)
        work, latest = with_cells(work, mine), released(with_cells(lecture, theirs))
        merged = merge(work, latest).notebook
        assert merge(work, latest).notebook == merged
        assert merge(merged, latest).notebook.cells == merged.cells
        assert len({cell.id for cell in merged.cells}) == len(merged.cells)
        mine = judge(dict(mine), dict(theirs), merged.cells, student, teacher)
        work = merged
    nbformat.validate(work)


def judge(mine, theirs, merged, student, teacher):
    """Returns the merged cells with their numbers."""
    typed = {number: cell for number, cell in mine.items() if number in student.typed}
    expected = typed | {
        number: cell
        for number, cell in theirs.items()
        if number not in typed and (number in mine or number in teacher.typed)
    }
    student.typed &= typed.keys()
    live = [cell for cell in merged if not is_note(cell)]
    assert Counter(c.source for c in live) == Counter(c.source for c in expected.values())
    assert all(cell in live for cell in typed.values())

    for number in typed.keys() & theirs.keys() & teacher.typed:
        below = merged[merged.index(typed[number]) + 1]
        assert is_note(below) and theirs[number].source in below.source

    number_of = {cell.source: number for number, cell in expected.items()}
    order = [number_of[cell.source] for cell in live]
    for own in (number for number in typed if str(number).startswith("student")):
        was, now = neighbours(list(mine), own), neighbours(order, own)
        assert was[0] == now[0] or was[1] == now[1] or not set(was) <= {*order, None}
    return list(zip(order, live, strict=True))


def neighbours(order, number):
    padded = [None, *order, None]
    at = padded.index(number)
    return padded[at - 1], padded[at + 1]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_typed_cell_is_lost_and_every_correction_arrives(seed):
    play(seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_where_the_merge_must_guess_it_still_drops_no_new_text(seed):
    """Cells are written again from nothing, ids are lost, and the stamp may have no parts."""
    chance, numbers = random.Random(seed), count()
    lecture = released(reading.notebook(LECTURES[seed % len(LECTURES)].read_bytes()))
    work, latest = deepcopy(lecture), deepcopy(lecture)
    for name, notebook in [("student", work), ("teacher", latest)]:
        cells = list(enumerate(notebook.cells))
        Editor(name, chance, numbers).edit(cells)
        notebook.cells = [cell for _, cell in cells]
        for cell in chance.sample(notebook.cells, len(cells) // 3):
            cell.source = f"{name}_{next(numbers)}"
            cell.id = chance.choice([cell.id, cell.id, f"{chance.getrandbits(32):08x}"])
    if chance.random() < 0.3:
        work.metadata.course_version.parts = ""
    merged = merge(work, released(latest)).notebook
    nbformat.validate(merged)
    assert all(cell in merged.cells for cell in work.cells if "student_" in cell.source)
    text = "\n".join(cell.source for cell in merged.cells) + "\n"
    assert all(f"{cell.source}\n" in text for cell in latest.cells if "teacher_" in cell.source)
