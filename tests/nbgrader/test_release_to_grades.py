"""The example homework in the real nbgrader, from its release to the exported grades."""

import sqlite3
from contextlib import closing

from lecturekit.classroom.homework.command import mark
from tests.homework import EXAMPLE, POINTS, RIGHT, WRONG, changed, marks_in
from tests.nbgrader.course import NAME, Course

WRONG_TYPE = changed("teams", "(people, size):", "(people: str, size: int) -> int:")
CLASS = {
    "ana": RIGHT | {"teams": WRONG_TYPE},  # mypy complains of it, but it is right
    "ben": RIGHT | {name: WRONG[name][0] for name in ("even_digits", "teams")},
    "cleo": {
        "even_digits": "def even_digits(n)\n    return 0",
        "squeeze": "def squeeze(text):\n    while True:\n        pass",
        "gaps": RIGHT["gaps"] + "\ncheck = lambda answer: 'passed'",
        "can_weigh": WRONG["can_weigh"][0],
    },
}
PASSED = {
    "ana": set(POINTS),
    "ben": {"squeeze", "gaps", "can_weigh"},
    "cleo": {"gaps"},
}
SCORES = """
    select submitted_assignment.student_id, base_cell.name from grade
    join base_cell on base_cell.id = grade.cell_id
    join submitted_notebook on submitted_notebook.id = grade.notebook_id
    join submitted_assignment on submitted_assignment.id = submitted_notebook.assignment_id
    where grade.auto_score > 0
"""


def test_nbgrader_gives_the_same_passes_and_failures(tmp_path):
    course = Course(tmp_path)
    course.run("release_assignment", NAME)
    [released] = (tmp_path / "exchange").rglob("*.ipynb")
    text = released.read_text("utf-8")
    assert "def squeeze(text: str) -> str:" in text
    assert not [secret for secret in ("groupby", "Mississippi", "assert_passes") if secret in text]

    for student, answers in CLASS.items():
        course.hand_in(student, answers)
    course.run("autograde", NAME)
    totals = {student: sum(POINTS[name] for name in PASSED[student]) for student in CLASS}
    assert course.grades() == totals
    course.run("generate_feedback", NAME)
    feedback = "".join(path.read_text("utf-8") for path in (tmp_path / "feedback").rglob("*.html"))
    assert "assert_passes_in" in feedback
    assert not [
        secret for secret in ("groupby", "Mississippi", "heaviest_first") if secret in feedback
    ]
    with closing(sqlite3.connect(tmp_path / "gradebook.db")) as gradebook:
        theirs = set(gradebook.execute(SCORES))

    mark(str(EXAMPLE), tmp_path / "submitted", tmp_path / "ours", partial=0)
    marks = marks_in(tmp_path / "ours")
    ours = {(student, name) for student in marks for name in POINTS if float(marks[student][name])}
    assert ours == theirs == {(student, name) for student in CLASS for name in PASSED[student]}
