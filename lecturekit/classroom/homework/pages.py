"""What goes on each student's page of feedback, and in the report on the class."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from lecturekit.classroom.homework.misconceptions import commonest
from lecturekit.classroom.homework.result import Standing
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.classroom.page import page
from lecturekit.pictures.charts import bars
from lecturekit.pictures.charts.bar_chart import MOST_BARS


def feedback(homework: Homework, row: Submission, partial: float) -> bytes:
    return page("feedback", homework=homework, partial=partial, row=row, Standing=Standing)


def class_report(homework: Homework, rows: Sequence[Submission], partial: float) -> bytes:
    marked = [row for row in rows if row.counts and row.results]
    counts = {n: Counter(row.results[n].standing for row in marked) for n in homework.exercises}
    right = {name: count[Standing.RIGHT] for name, count in list(counts.items())[:MOST_BARS]}
    shares = {name: round(100 * count / max(1, len(marked))) for name, count in right.items()}
    return page(
        "report",
        homework=homework,
        partial=partial,
        rows=rows,
        marked=marked,
        median=median,
        chart=bars(shares, unit="% of students who got it right"),
        counts=counts,
        Standing=Standing,
        mistakes=commonest([row.results for row in marked]),
        zeros={name: own for name in homework.exercises if (own := _zeros(marked, name))},
    )


def _zeros(rows: Sequence[Submission], name: str) -> list[list[Submission]]:
    """Those who tried and got nothing, unless the teacher has ruled. Equal answers go together."""
    tried = (Standing.NEARLY, Standing.WRONG, Standing.DID_NOT_RUN)
    by_answer = defaultdict(list)
    for row in rows:
        result = row.results[name]
        if result.standing in tried and not row.points[name] and name not in row.changed:
            by_answer[result.code or result.doubt].append(row)
    return list(by_answer.values())
