"""A page of feedback for each student, and the report on the class. Each is one whole file."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from statistics import mean, median
from urllib.parse import quote

from lecturekit.classroom.homework.marking import Result, Standing
from lecturekit.classroom.homework.misconceptions import Misconception, commonest
from lecturekit.classroom.homework.rows import Row, rule
from lecturekit.classroom.homework.source import Homework
from lecturekit.common.printing import counted
from lecturekit.pictures.charts import bars
from lecturekit.pictures.charts.bar_chart import MOST_BARS
from lecturekit.pictures.labels import printable
from lecturekit.pictures.table import table

_MISCONCEPTIONS_SHOWN, _LINES_SHOWN = 10, 200
_STYLE = Path(__file__).with_name("pages.css").read_text(encoding="utf-8")
_NO_SCRIPTS = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def feedback(homework: Homework, row: Row, partial: float) -> bytes:
    """It names no other student, so it can be sent as it is."""
    parts = [
        f"<h1>{_text(homework.title)}</h1>",
        f'<p class="lead">{_text(row.student)}: '
        f"<strong>{row.total:g} of {homework.points:g} points</strong></p>",
        f'<p class="quiet">From the file {_text(row.submission.file)}</p>',
    ]
    if not row.counts:
        parts.append("<p>You handed in more than one file. This is not the one that counts.</p>")
    if not row.results:
        parts.append(f"<p>{_text(row.submission.problem)} Please speak to your teacher.</p>")
        return _page(f"{homework.title}: {row.student}", parts)
    scores = {n: f"{row.points[n]:g} of {e.points:g}" for n, e in homework.exercises.items()}
    lines = [
        [f'<a href="#{_text(name)}"><code>{_text(name)}</code></a>', result.standing, scores[name]]
        for name, result in row.results.items()
    ]
    parts.append(_linked_table(["Exercise", "Result", "Points"], lines))
    for name, result in row.results.items():
        score = f'<span class="quiet">{scores[name]}</span>'
        parts.append(f'<h2 id="{_text(name)}"><code>{_text(name)}</code> {score}</h2>')
        parts.append(_answer(name, result))
    parts.append(f"<h2>How the points are given</h2><p>{rule(partial)}</p>")
    return _page(f"{homework.title}: {row.student}", parts)


def class_report(homework: Homework, rows: Sequence[Row], partial: float) -> bytes:
    marked = [row for row in rows if row.counts and row.results]
    students = sum(row.counts for row in rows)
    lead = f"A report on {counted(students, 'student')}."
    if len(marked) < students:
        lead += f" {students - len(marked)} handed in nothing that could be marked."
    parts = [f"<h1>{_text(homework.title)}</h1>"]
    if marked:
        totals = [row.total for row in marked]
        lead += (
            f" {'For the others, the' if len(marked) < students else 'The'} mean is "
            f"<strong>{mean(totals):.1f} of {homework.points:g} points</strong>, "
            f"and the median is {median(totals):g}."
        )
    parts.append(f'<p class="lead">{lead}</p>')
    if marked:
        parts += [*_exercises(homework, marked), *_misconceptions(commonest(marked))]
    # The names are folded away, since the teacher may show this page in class.
    noted = [[_link(row), _sentence(" ".join(row.notes))] for row in rows if row.notes]
    parts.append("<h2>The students</h2>")
    if noted:
        title = f"{counted(len(noted), 'file')} to look at before you return the marks"
        parts.append(_folded(title, _linked_table(["Student", "Why"], noted)))
    everyone = [
        [_link(row), *(f"{p:g}" for p in [*row.points.values(), row.total])] for row in rows
    ]
    header = ["Student", *map(_text, homework.exercises), "Total"]
    parts.append(_folded("All the marks, and each page", _linked_table(header, everyone)))
    parts.append(f"<h2>How the points are given</h2><p>{rule(partial)}</p>")
    return _page(f"{homework.title}: the class", parts)


def _exercises(homework: Homework, rows: Sequence[Row]) -> list[str]:
    counts = {n: Counter(row.results[n].standing for row in rows) for n in homework.exercises}
    names = list(counts)[:MOST_BARS]
    shares = {name: round(100 * counts[name][Standing.RIGHT] / len(rows)) for name in names}
    lines = [
        [name, *(counts[name][standing] for standing in Standing)] for name in homework.exercises
    ]
    header = ["Exercise", *(standing.capitalize() for standing in Standing)]
    return [
        "<h2>How each exercise went</h2>",
        bars(shares, unit="% of students who got it right").html,
        table(header, lines)._repr_html_(),
    ]


def _misconceptions(found: Sequence[Misconception]) -> list[str]:
    parts = ["<h2>The commonest misconceptions</h2>"]
    if not found:
        return [*parts, "<p>None was found.</p>"]
    shown = list(enumerate(found[:_MISCONCEPTIONS_SHOWN], 1))
    lines = [
        [f'<a href="#mistake-{number}">{_sentence(each.title)}</a>', str(each.students)]
        for number, each in shown
    ]
    lines += [[_sentence(each.title), str(each.students)] for each in found[len(shown) :]]
    parts.append(_linked_table(["Misconception", "Students"], lines))
    for number, each in shown:
        places = ", ".join(f"`{name}` ({count})" for name, count in each.exercises.most_common())
        _, name, result = each.example
        places = places if len(each.exercises) > 1 else f"`{name}`"
        parts += [
            f'<h3 id="mistake-{number}">{number}. {_sentence(each.title)}</h3>',
            f"<p>{counted(each.students, 'student')}, in {_sentence(places)}. "
            "Here is one answer. Ask the class what is wrong with it.</p>",
            _code(result.code),
            _folded("What the check says", _diagnosis(name, result)),
        ]
    return parts


def _answer(name: str, result: Result) -> str:
    if result.standing == Standing.RIGHT:
        return _diagnosis(name, result) + _folded("Your code", _code(result.code))
    return _code(result.code) + _diagnosis(name, result)


def _diagnosis(name: str, result: Result) -> str:
    return result.report(name)._repr_html_()


def _code(code: str) -> str:
    lines = code.split("\n")
    shown = "\n".join(map(_text, lines[:_LINES_SHOWN] + ["…"] * (len(lines) > _LINES_SHOWN)))
    return f'<pre class="code" tabindex="0">{shown}</pre>' if code else ""


def _link(row: Row) -> str:
    return f'<a href="feedback/{quote(row.page)}">{_text(row.student)}</a>'


def _folded(title: str, html: str) -> str:
    return f"<details><summary>{title}</summary>{html}</details>"


def _linked_table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """The cells are HTML already, which `table` does not allow."""
    head = "".join(f"<th>{cell}</th>" for cell in header)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f'<div class="wide"><table><thead><tr>{head}</tr></thead>{body}</table></div>'


def _text(text: str) -> str:
    return escape(printable(text))


def _sentence(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", _text(text))


def _page(title: str, parts: Sequence[str]) -> bytes:
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_NO_SCRIPTS}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{_text(title)}</title>\n<style>\n{_STYLE}</style>\n<main>",
            *parts,
            "</main>\n</html>\n",
        ]
    ).encode(errors="replace")
