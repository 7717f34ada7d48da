"""The example in the style of an exam, from handing it out to the feedback."""

import html
import re
from typing import NamedTuple

import nbformat
import pytest

from lecturekit import cli
from lecturekit.authoring import outputs
from lecturekit.classroom.homework import source
from lecturekit.course import ROOT
from lecturekit.exercises.definition import catalogue
from tests.homework import filled_in, marks_in

EXAMPLE = ROOT / "examples" / "homework_2.ipynb"
DATA = ROOT / "examples" / "homework_2_data"
POINTS = {"top_earners": 4, "not_saved": 5, "remove_people": 4, "final_rows": 4}

PLAIN = {
    "top_earners": """def top_earners(boss, highest=-1):
    names = [boss.name] if boss.pay > highest else []
    for member in boss.team:
        names += top_earners(member, max(highest, boss.pay))
    return names""",
    "not_saved": """import os
def text_of(path):
    with open(path) as file:
        return file.read()
def not_saved(folder, backup):
    paths = []
    for name in os.listdir(folder):
        mine, copy = os.path.join(folder, name), os.path.join(backup, name)
        if os.path.isdir(mine):
            paths += [name + "/" + path for path in not_saved(mine, copy)]
        elif not os.path.exists(copy) or text_of(mine) != text_of(copy):
            paths.append(name)
    return sorted(paths)""",
    "remove_people": """def remove_people(boss, names):
    team = []
    for member in boss.team:
        remove_people(member, names)
        if member.name in names:
            team += member.team
        else:
            team.append(member)
    boss.team = team""",
    "final_rows": """def final_rows(row):
    counts = {}
    for i in range(len(row) - 2):
        if row[i:i + 3] in ("oo.", ".oo"):
            after = "..o" if row[i] == "o" else "o.."
            for leaf, count in final_rows(row[:i] + after + row[i + 3:]).items():
                counts[leaf] = counts.get(leaf, 0) + count
    return counts or {row: 1}""",
}
WITH_HELPERS = {
    "top_earners": """def top_earners(boss):
    found, path = [], []
    def visit(person):
        if all(pay < person.pay for pay in path):
            found.append(person.name)
        path.append(person.pay)
        for member in person.team:
            visit(member)
        path.pop()
    visit(boss)
    return found""",
    "not_saved": """from pathlib import Path
def files_in(folder):
    for path in folder.iterdir():
        if path.is_file():
            yield path
        else:
            yield from files_in(path)
def not_saved(folder, backup):
    found = []
    for path in files_in(Path(folder)):
        inside = path.relative_to(folder)
        try:
            if (backup / inside).read_bytes() == path.read_bytes():
                continue
        except FileNotFoundError:
            pass
        found.append(inside.as_posix())
    found.sort()
    return found""",
    "remove_people": """def remove_people(boss, names):
    i = 0
    while i < len(boss.team):
        if boss.team[i].name in names:
            boss.team[i:i + 1] = boss.team[i].team
        else:
            remove_people(boss.team[i], names)
            i += 1
    return boss""",
    "final_rows": """from collections import Counter
def leaves(squares):
    found = []
    for start in range(len(squares)):
        for step in (-1, 1):
            over, end = start + step, start + 2 * step
            if 0 <= end < len(squares) and squares[start] == squares[over] == "o" != squares[end]:
                child = list(squares)
                child[start], child[over], child[end] = ".", ".", "o"
                found += leaves(child)
    return found or ["".join(squares)]
def final_rows(row):
    return Counter(leaves(list(row)))""",
}


class Mistake(NamedTuple):
    """One change to a plain answer, and words from the feedback on it."""

    old: str
    new: str
    words: str


MISTAKES = {
    "top_earners": [
        Mistake("max(highest, boss.pay)", "boss.pay", "compared only with their parent"),
        Mistake("> highest", ">= highest", "Equal pay is not enough"),
        Mistake("in boss.team", "in boss.team if names else []", "The search stops"),
        Mistake("highest=-1", "highest=0", 'Employee("Al", 0'),
        Mistake("return names", "return sorted(names)", "in the wrong order"),
    ],
    "not_saved": [
        Mistake(" or text_of(mine) != text_of(copy)", "", "Compare the two texts"),
        Mistake('name + "/" + path', "path", "names of its subfolders"),
        Mistake(
            "not_saved(mine, copy)]",
            "os.path.exists(copy) and not_saved(mine, copy) or []]",
            "is skipped",
        ),
        Mistake("os.path.isdir(mine)", '"." not in name', "hidden/dotted"),
        Mistake("file.read()", "len(file.read())", "cat.txt"),
    ],
    "remove_people": [
        Mistake("team += member.team", "pass", "Their team must move up"),
        Mistake(
            "boss.team = team",
            "boss.team = sorted(team, key=lambda e: e not in boss.team)",
            "end of the list",
        ),
        Mistake(
            "boss.team = team", "return Employee(boss.name, boss.pay, team)", "Change it in place"
        ),
        Mistake(
            "        remove_people(",
            "        if member.name not in names: remove_people(",
            '["Al", "Jo"]',
        ),
        Mistake(
            "team += member.team",
            "team += member.team; names.remove(member.name)",
            "should stay as it was",
        ),
    ],
    "final_rows": [
        Mistake("counts.get(leaf, 0) + count", "count", "Earlier results are lost"),
        Mistake('in ("oo.", ".oo")', '== "oo."', "only to the right"),
        Mistake(
            'in ("oo.", ".oo")',
            'in ("oo.", ".oo") and row.find(row[i:i + 3]) == i',
            "Only the first jump",
        ),
        Mistake("len(row) - 2", "len(row) - 3", "Off by one"),
        Mistake("+ count", "+ 1", 'final_rows("oooo.o")'),
    ],
}
WRONG = range(5)  # each of these students makes one mistake in each question


def with_mistakes(student):
    mistakes = {name: each[student] for name, each in MISTAKES.items()}
    assert all(PLAIN[name].count(old) == 1 for name, (old, _, _) in mistakes.items())
    return {name: PLAIN[name].replace(old, new) for name, (old, new, _) in mistakes.items()}


@pytest.fixture(scope="module")
def handed_out(tmp_path_factory):
    out = tmp_path_factory.mktemp("students")
    cli.main(["assign", str(EXAMPLE), "--out", str(out)])
    return out / EXAMPLE.name


@pytest.fixture(scope="module")
def marked(handed_out, tmp_path_factory):
    handed_in, out = tmp_path_factory.mktemp("handed_in"), tmp_path_factory.mktemp("marks")
    students = {"plain": PLAIN, "helpers": WITH_HELPERS}
    students |= {f"wrong{student}": with_mistakes(student) for student in WRONG}
    for student, answers in students.items():
        filled_in(handed_out, answers, handed_in / f"{student}.ipynb")
    cli.main(["mark", str(EXAMPLE), str(handed_in), "--out", str(out)])
    return out


def test_the_questions_are_new_and_have_the_points_that_it_says():
    homework = source.read(str(EXAMPLE))
    assert list(homework.most.values()) == [*POINTS.values(), 3]
    assert f"{homework.points:g} points in all" in homework.cells[0].source
    assert not homework.exercises.keys() & catalogue().keys()


def test_students_get_no_hidden_data_reference_or_wrong_idea(handed_out):
    homework = source.read(str(EXAMPLE))
    text = "\n".join(cell.source for cell in nbformat.read(handed_out, 4).cells)
    hidden = [path.read_text() for path in (DATA / "hidden").rglob("*") if path.is_file()]
    secrets = [
        "hidden",
        "For the teacher",
        *(line for data in hidden for line in data.splitlines()),
        *(words for exercise in homework.exercises.values() for words in exercise.ideas),
        *(
            line
            for cell in homework.kept_back
            for line in cell.source.splitlines()
            if len(line) > 60
        ),
    ]
    assert hidden and not [secret for secret in secrets if secret in text]


def test_the_students_notebook_runs_alone_in_a_new_folder(handed_out, tmp_path, monkeypatch):
    monkeypatch.setattr(outputs, "CELL_SECONDS", 120)
    filled_in(handed_out, PLAIN, tmp_path / "mine.ipynb")
    notebook = nbformat.read(tmp_path / "mine.ipynb", 4)
    outputs.run(notebook, tmp_path)
    assert list(outputs.failures(notebook)) == []
    checks = [cell for cell in notebook.cells if cell.source.startswith("check(")]
    assert [cell.outputs[-1].data["text/plain"][0] for cell in checks] == ["✓"] * len(POINTS)
    assert [path.name for path in (tmp_path / DATA.name).iterdir()] == ["example"]


@pytest.mark.parametrize("student", ["plain", "helpers"])
def test_right_answers_get_full_marks(marked, student):
    assert {name: float(marks_in(marked)[student][name]) for name in POINTS} == POINTS


@pytest.mark.parametrize("student", WRONG)
@pytest.mark.parametrize("name", POINTS)
def test_a_wrong_answer_loses_points_and_is_told_why(marked, name, student):
    assert float(marks_in(marked)[f"wrong{student}"][name]) < POINTS[name]
    page = (marked / "feedback" / f"wrong{student}.html").read_text(encoding="utf-8")
    assert MISTAKES[name][student].words in html.unescape(re.sub("<[^>]*>", "", page))
