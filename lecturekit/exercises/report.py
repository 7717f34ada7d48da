"""What `check` gives back, as text and as HTML."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from html import escape
from textwrap import fill, indent
from typing import NamedTuple

from lecturekit.exercises.running.tasks import Task
from lecturekit.pictures.labels import printable


class Fault(StrEnum):
    """A mistake for which there is evidence. The value is its heading in the report."""

    UNFINISHED = "Not finished yet"
    PARAMETERS = "The parameters do not fit"
    RULE = "A rule of the exercise"
    DROPPED_RESULT = "A result is thrown away"
    NO_RETURN = "Nothing is returned"
    PRINTS = "Printed, but not returned"
    BASE_CASE = "The recursion does not stop"
    EMPTY_INPUT = "The smallest case is missed"
    MISSING_CASE = "A case is missing"
    BASE_VALUE = "A base case gives the wrong result"
    RUNS_ON = "It goes on after the base case"
    CHANGED_ARGUMENT = "An argument is changed"
    LEFTOVER_STATE = "Something is left over from an earlier call"
    SHARED_LIST = "One list is used in two places"
    USED_UP = "A generator is used up"
    NO_UNDO = "A choice is not undone"
    GIVES_UP = "It stops too soon"
    MEMO_KEY = "The memo's key leaves something out"
    QUEUE_ORDER = "The search takes from the wrong end"
    NOT_VISITED = "The search goes back to the same places"
    POINT_OF_VIEW = "A value is for the other player"
    NONE_OR_EMPTY = "`None` is mixed up with 0 or empty"
    OVERWRITTEN = "Earlier results are lost"
    WRONG_PLACE = "A line is in the wrong place"
    OFF_BY_ONE = "Off by one"
    WRONG_TYPE = "A value has the wrong form"
    FLOATS = "Exact numbers have turned into floats"
    SLIP = "A line does not do what it seems to"
    SMALL_MISTAKE = "A small mistake"
    WRONG_IDEA = "A likely cause"
    ERROR = "Why Python stopped"
    TOO_MUCH_WORK = "Too much work"
    ENDLESS = "It does not finish in time"
    FLOOD = "It never stops printing"
    MEMORY = "It never stops growing"
    INPUT = "It waits for the keyboard"
    EXIT = "It tries to end Python"


class Finding(NamedTuple):
    fault: Fault | None  # None for a remark that names no mistake
    words: str


class Figure(NamedTuple):
    title: str
    text: str
    html: str


@dataclass(repr=False)
class Report:
    """Shows itself as a cell's result. In its sentences, `backticks` mark code."""

    name: str
    verdict: str
    summary: str
    rows: list[tuple[str, str]] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    figure: Figure | None = None  # of the calls
    picture: Figure | None = None  # of the data
    notes: list[str] = field(default_factory=list)
    repair: str = ""  # a change to the code, with "-" and "+" before the lines that go and come
    is_nearly_right: bool = False  # one small change, or two, would make it right
    never_returns: bool = False  # on every input, it raises an error or has to be stopped
    small_inputs: dict[Task, bool] = field(default_factory=dict)  # whether each was right

    @property
    def passed(self) -> bool:
        return self.verdict == PASSED

    @property
    def fault(self) -> Fault | None:
        return next((finding.fault for finding in self.findings if finding.fault), None)

    def __repr__(self) -> str:
        parts = [_filled(f"{self._mark} {self.name}: {self.verdict}. {self.summary}")]
        parts += [indent(self._table(), "    ")] if self.rows else []
        parts += [
            _filled(f"{fault}. {words}" if fault else words) for fault, words in self.findings
        ]
        if self.repair:
            parts.append(f"{_REPAIR_KEY}\n{indent(self.repair, '    ')}")
        if self.figure and self.figure.text:
            parts.append(f"{self.figure.title}:\n{indent(self.figure.text, '    ')}")
        parts += map(_filled, self.notes)
        return "\n".join(map(printable, "\n\n".join(parts).split("\n")))

    def _repr_html_(self) -> str:
        # Only inherited colours, for the dark theme; only inline styles, for an untrusted notebook.
        heading = f"<strong>{self._mark} {_html(f'`{self.name}`')}: {self.verdict}.</strong>"
        parts = [_paragraph(f"{heading} {_html(self.summary)}")]
        if self.rows:
            parts.append(_block(self._table()))
        for fault, words in self.findings:
            parts.append(
                _paragraph((f"<strong>{_html(fault)}.</strong> " if fault else "") + _html(words))
            )
        if self.repair:  # folded, so that the student can think first
            summary = '<summary style="cursor:pointer">Still stuck? Show a change to try</summary>'
            parts.append(
                f"<details>{summary}{_paragraph(_REPAIR_KEY)}{_block(self.repair)}</details>"
            )
        for title, _, picture in filter(None, [self.picture, self.figure]):
            parts.append(f"<details open><summary>{title}</summary>{picture}</details>")
        parts += [_paragraph(_html(note)) for note in self.notes]
        colour = _MARKS.get(self.verdict, _WAITING)[1]
        style = f"border-left:4px solid {colour};padding:1px 12px"
        return f'<div class="course-check course-own-layout" style="{style}">{"".join(parts)}</div>'

    @property
    def _mark(self) -> str:
        return _MARKS.get(self.verdict, _WAITING)[0]

    def _table(self) -> str:
        width = max(len(label) for label, _ in self.rows) + 2
        return "\n".join(
            label.ljust(width) + text.replace("\n", "\n" + " " * width) for label, text in self.rows
        )


PASSED, FAILED, NOT_ATTEMPTED = "passed", "not right yet", "not attempted yet"
NOT_CHECKED = "not checked"
_REPAIR_KEY = "A change for this mistake (- is a line to remove, + one to add):"
_MARKS = {PASSED: ("✓", "#2e9e5b"), FAILED: ("✗", "#d9731a")}
_WAITING = ("○", "#8a8f98")


def verdict_in(text: str, name: str) -> str:
    """Of a report on this exercise, from its stored text. Empty if the text is something else."""
    by_mark = {mark: verdict for verdict, (mark, _) in _MARKS.items()} | {
        _WAITING[0]: NOT_ATTEMPTED
    }
    return by_mark.get(text[:1], "") if text[1:].startswith(f" {name}:") else ""


def word_count(sentences: str) -> int:
    """A piece of code is one word."""
    return len(re.sub(r"`[^`]+`", "code", sentences).split())


def _filled(text: str) -> str:
    return fill(text, 96, break_long_words=False, break_on_hyphens=False)


def _escaped(text: str) -> str:
    return escape("\n".join(map(printable, text.split("\n"))))


def _html(sentence: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", _escaped(sentence))


def _block(text: str) -> str:
    style = "margin:0.5em 0 0.5em 1em;white-space:pre-wrap;background-color:transparent"
    return f'<pre style="{style}">{_escaped(text)}</pre>'


def _paragraph(html: str) -> str:
    return f'<p style="margin:0.5em 0">{html}</p>'
