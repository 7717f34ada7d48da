"""What `check` gives back, as text and as HTML."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from html import escape
from textwrap import indent, wrap
from typing import NamedTuple

import wcwidth

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import prose, with_stop
from lecturekit.exercises.running.tasks import Task
from lecturekit.pictures.labels import printable


class Fault(StrEnum):
    """A mistake for which there is evidence. The value is its heading, in English."""

    UNFINISHED = N_("Not finished yet")
    PARAMETERS = N_("The parameters do not fit")
    RULE = N_("A rule of the exercise")
    DROPPED_RESULT = N_("A result is thrown away")
    NO_RETURN = N_("Nothing is returned")
    PRINTS = N_("Printed, but not returned")
    BASE_CASE = N_("The recursion does not stop")
    EMPTY_INPUT = N_("The smallest case is missed")
    MISSING_CASE = N_("A case is missing")
    BASE_VALUE = N_("A base case gives the wrong result")
    RUNS_ON = N_("It goes on after the base case")
    CHANGED_ARGUMENT = N_("An argument is changed")
    LEFTOVER_STATE = N_("Something is left over from an earlier call")
    SHARED_LIST = N_("One list is used in two places")
    USED_UP = N_("A generator is used up")
    NO_UNDO = N_("A choice is not undone")
    GIVES_UP = N_("It stops too soon")
    MEMO_KEY = N_("The memo's key leaves something out")
    QUEUE_ORDER = N_("The search takes from the wrong end")
    NOT_VISITED = N_("The search goes back to the same places")
    POINT_OF_VIEW = N_("A value is for the other player")
    NONE_OR_EMPTY = N_("`None` is mixed up with 0 or empty")
    OVERWRITTEN = N_("Earlier results are lost")
    WRONG_PLACE = N_("A line is in the wrong place")
    OFF_BY_ONE = N_("Off by one")
    WRONG_TYPE = N_("A value has the wrong form")
    FLOATS = N_("Exact numbers have turned into floats")
    SLIP = N_("A line does not do what it seems to")
    SMALL_MISTAKE = N_("A small mistake")
    WRONG_IDEA = N_("A likely cause")
    ERROR = N_("Why Python stopped")
    TOO_MUCH_WORK = N_("Too much work")
    ENDLESS = N_("It does not finish in time")
    FLOOD = N_("It never stops printing")
    MEMORY = N_("It never stops growing")
    INPUT = N_("It waits for the keyboard")
    EXIT = N_("It tries to end Python")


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
        parts = [_filled(prose(self._heading(self.name), self.summary))]
        parts += [indent(self._table(), "    ")] if self.rows else []
        parts += [
            _filled(prose(with_stop(tr(fault)), words) if fault else words)
            for fault, words in self.findings
        ]
        if self.repair:
            parts.append(tr(_REPAIR_KEY) + "\n" + indent(self.repair, "    "))
        if self.figure and self.figure.text:
            parts.append(f"{self.figure.title}:\n{indent(self.figure.text, '    ')}")
        parts += map(_filled, self.notes)
        return "\n".join(map(printable, "\n\n".join(parts).split("\n")))

    def _repr_html_(self) -> str:
        # Only inherited colours, for the dark theme; only inline styles, for an untrusted notebook.
        def said(heading: str, words: str) -> str:
            start = heading and f"<strong>{_html(heading)}</strong> "
            return f'<p style="margin:0.5em 0">{start}{_html(words)}</p>'

        parts = [said(self._heading(f"`{self.name}`"), self.summary)]
        parts += [_block(self._table(), [label for label, _ in self.rows])] if self.rows else []
        parts += [
            said(with_stop(tr(fault)) if fault else "", words) for fault, words in self.findings
        ]
        if self.repair:  # folded, so that the student can think first
            offer = _html(tr("Still stuck? Show a change to try"))
            summary = f'<summary style="cursor:pointer">{offer}</summary>'
            change = said("", tr(_REPAIR_KEY)) + _block(self.repair)
            parts.append(f"<details>{summary}{change}</details>")
        for title, _, picture in filter(None, [self.picture, self.figure]):
            parts.append(f"<details open><summary>{_html(title)}</summary>{picture}</details>")
        parts += [said("", note) for note in self.notes]
        colour = _MARKS.get(self.verdict, _MARKS[NOT_ATTEMPTED])[1]
        style = f"border-left:4px solid {colour};padding:1px 12px"
        return f'<div class="course-check course-own-layout" style="{style}">{"".join(parts)}</div>'

    def _heading(self, name: str) -> str:
        """`verdict_in` reads its start, which is the same in every language."""
        mark = _MARKS.get(self.verdict, _MARKS[NOT_ATTEMPTED])[0]
        return f"{mark} {name}: {with_stop(tr(self.verdict))}"

    def _table(self) -> str:
        width = max(wcwidth.width(label) for label, _ in self.rows) + 2
        return "\n".join(
            wcwidth.ljust(label, width) + text.replace("\n", "\n" + " " * width)
            for label, text in self.rows
        )


PASSED, FAILED, NOT_ATTEMPTED = N_("passed"), N_("not right yet"), N_("not attempted yet")
NOT_CHECKED, UNKNOWN = N_("not checked"), N_("no exercise has this name")
# Translators: the labels of the right result, and of the student's.
EXPECTED, GOT = N_("Expected"), N_("Got")
_REPAIR_KEY = N_("A change for this mistake (- is a line to remove, + one to add):")
_MARKS = {PASSED: ("✓", "#2e9e5b"), FAILED: ("✗", "#d9731a"), NOT_ATTEMPTED: ("○", "#8a8f98")}


def verdict_in(text: str, name: str) -> str:
    """Of a report on this exercise, from its stored text. Empty if the text is something else."""
    return next((each for each in _MARKS if text.startswith(f"{_MARKS[each][0]} {name}:")), "")


def _filled(text: str) -> str:
    # Unicode's rules would break inside code, so they are only for text that may have no spaces.
    lines = wcwidth.wrap if wcwidth.width(text) > len(text) else wrap
    return "\n".join(lines(text, 96, break_long_words=False, break_on_hyphens=False))


def _escaped(text: str) -> str:
    return escape("\n".join(map(printable, text.split("\n"))))


def _html(sentence: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", _escaped(sentence))


def _block(text: str, labels: Sequence[str] = ()) -> str:
    html = _escaped(text)
    for label in labels:
        if (columns := wcwidth.width(label)) > len(label):  # few fonts give a kanji just two
            box = f'<span style="display:inline-block;width:{columns}ch">{escape(label)}</span>'
            html = re.sub(f"(?m)^{re.escape(escape(label))}(?= )", box, html)
    style = "margin:0.5em 0 0.5em 1em;white-space:pre-wrap;background-color:transparent"
    return f'<pre style="{style}">{html}</pre>'
