"""What goes on each student's page of feedback, and in the report on the class."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import mean, median
from urllib.parse import quote

from markupsafe import Markup, escape

from lecturekit.classroom.homework.misconceptions import commonest
from lecturekit.classroom.homework.result import Standing
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.submissions import Submission
from lecturekit.classroom.page import page
from lecturekit.common.language import tr
from lecturekit.pictures.charts import bars
from lecturekit.pictures.charts.bar_chart import MOST_BARS
from lecturekit.pictures.table import Cell, Table

_MISCONCEPTIONS_EXPLAINED = 10
_CODE_OR_FORMULA = re.compile(r"`([^`]+)`|\$(?! )([^$`]+)(?<! )\$(?!\d)")


def feedback(homework: Homework, row: Submission, partial: float) -> bytes:
    scores = {name: _score(row, name, most) for name, most in homework.most.items()}
    summary = [
        [_cell(sentence(f"`{name}`"), f"#{name}"), tr(result.standing), scores[name]]
        for name, result in row.results.items()
    ]
    summary += [
        [_cell(sentence(each.heading)), "", scores[name]]
        for name, each in homework.questions.items()
    ]
    return _page("feedback", homework, partial, row=row, scores=scores, summary=summary)


def _score(row: Submission, name: str, most: float) -> str:
    if name in row.waiting:
        return tr("not marked yet")
    if name in row.changed:
        return tr("{points:g} of {most:g}, from your teacher", points=row.points[name], most=most)
    return tr("{points:g} of {most:g}", points=row.points[name], most=most)


def _zeros(rows: Sequence[Submission], name: str) -> list[list[Submission]]:
    """Those who tried and got nothing, unless the teacher has ruled. Equal answers go together."""
    tried = (Standing.NEARLY, Standing.WRONG, Standing.DID_NOT_RUN)
    by_answer = defaultdict(list)
    for row in rows:
        result = row.results[name]
        if result.standing in tried and not row.points[name] and name not in row.changed:
            by_answer[result.code or result.doubt].append(row)
    return list(by_answer.values())


def class_report(homework: Homework, rows: Sequence[Submission], partial: float) -> bytes:
    marked = [row for row in rows if row.counts and row.results]
    counts = {n: Counter(row.results[n].standing for row in marked) for n in homework.exercises}
    right = {name: count[Standing.RIGHT] for name, count in list(counts.items())[:MOST_BARS]}
    shares = {name: round(100 * count / max(1, len(marked))) for name, count in right.items()}
    found = commonest([row.results for row in marked])
    explained = found[:_MISCONCEPTIONS_EXPLAINED]
    mistakes = [
        [_cell(sentence(each.title), f"#mistake-{number}" * (each in explained)), each.students]
        for number, each in enumerate(found, 1)
    ]
    return _page(
        "report",
        homework,
        partial,
        students=sum(row.counts for row in rows),
        totals=[row.total for row in marked],
        mean=mean,
        median=median,
        chart=bars(shares, unit="% of students who got it right"),
        standings=[[name, *(count[each] for each in Standing)] for name, count in counts.items()],
        mistakes=mistakes,
        explained=explained,
        noted=[[_student(row), _cell(sentence(" ".join(row.notes)))] for row in rows if row.notes],
        zeros={name: own for name in homework.exercises if (own := _zeros(marked, name))},
        marked=marked,
        exercises=list(homework.most),
        marks=[[_student(row), *row.points.values(), row.total] for row in rows],
    )


def _page(template: str, homework: Homework, partial: float, **values: object) -> bytes:
    values |= {"Standing": Standing, "sentence": sentence, "table": _table}
    values |= {"questions": homework.questions, "link": lambda row: _student(row).markup}
    return page(template, title=homework.title, most=homework.points, partial=partial, **values)


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> Markup:
    return Markup(Table([header, *rows])._repr_html_())


def _student(row: Submission) -> Cell:
    return _cell(escape(row.student), f"feedback/{quote(row.page)}")


def _cell(words: Markup, link: str = "") -> Cell:
    return Cell("", markup=Markup('<a href="{}">{}</a>').format(link, words) if link else words)


def sentence(text: str) -> Markup:
    """Backticks mark code. A page has no script to set a formula, so that is in italics."""

    def marked(found: re.Match[str]) -> str:
        return f"<code>{found[1]}</code>" if found[1] else f"<var>{found[2]}</var>"

    return Markup(_CODE_OR_FORMULA.sub(marked, str(escape(text))))
